"""Pinning stands, by choice or by force."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, UnitAction, names
from umpire.battle.command_decision.stands import (
    check_any_left,
    check_not_destroyed,
    grouped,
    list_faults,
    unit_offer,
    who,
)
from umpire.battle.command_decision.state import Battle, StandState, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.command_decision import pinning
from umpire.rules.command_decision.pinning import PinCause, pin_after
from umpire.rules.findings import Finding
from umpire.rules.values import MAX_TURN, doc


class Pin(UnitAction[Battle, UnitState], frozen=True):
    """Stands of a unit pin themselves, or are pinned."""

    cause: Annotated[PinCause, doc("What pins them.")]
    stands: Annotated[
        Members[MemberId] | UnsetType, names("team"), doc("Who is pinned. If absent, all of them.")
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.units_left

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_any_left(unit)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return unit_offer("Pin", unit, unit.left_ids)

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return list_faults("/stands", self.stands, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_not_destroyed(unit, unit.named(self.stands or ()))

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        stands = unit.named(self.stands) if self.stands else unit.left
        return battle.with_unit(pin_by(self.cause, unit, stands, battle.turn, referee))


def pin_by(
    cause: PinCause, unit: UnitState, stands: Sequence[StandState], turn: int, referee: Referee
) -> UnitState:
    """The unit once some of its stands have taken a new pin."""
    new_pin = partial(pin_after, causes=[cause], turn=turn, trace=referee.trace)
    unit = with_pins(unit, stands, new_pin)
    show_pins(unit, ids_of(stands), referee)
    return unit


def show_pins(unit: UnitState, ids: Iterable[str], referee: Referee) -> None:
    """Show how long some stands are now pinned for."""
    for last_turn, same in grouped((stand.pinned_through_turn, stand) for stand in unit.named(ids)):
        referee.show("pinned", unit=unit.id, stands=ids_of(same), turn=last_turn)


def with_pins(
    unit: UnitState, stands: Iterable[StandState], rule: Callable[[str, pinning.Pin], pinning.Pin]
) -> UnitState:
    """The unit with some stands' pins replaced by `rule(who, pin)`, up to the last turn allowed."""
    changed = []
    for old, same in grouped((stand.pinned_through_turn, stand) for stand in stands):
        new = rule(who(unit, same), old)
        new = new if new is UNSET else min(new, MAX_TURN)
        changed += [replace(stand, pinned_through_turn=new) for stand in same]
    return unit.with_stands(changed)
