"""Being forced back, or staying pinned for want of anywhere to go."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import Referee, names
from umpire.battle.command_decision.actions.morale_effect import EFFECT_FALLS
from umpire.battle.command_decision.actions.pin import show_pins, with_pins
from umpire.battle.command_decision.stands import (
    check_any_left,
    check_not_destroyed,
    list_faults,
    who,
)
from umpire.battle.command_decision.state import (
    DISABLED,
    Battle,
    Owed,
    StandState,
    UnitState,
    ids_of,
)
from umpire.battle.command_decision.unit_or_stand import (
    UnitOrStand,
    UnitOrStandAction,
    who_owes,
    with_other_units,
)
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.faults import Fault
from umpire.rules.command_decision.damage_effects import MOVEMENT
from umpire.rules.command_decision.pinning import (
    SURROUNDED,
    fall_back,
    stay_entrenched,
    stay_surrounded,
)
from umpire.rules.findings import Finding, objection
from umpire.rules.values import doc


def who_owes_forced_back(battle: Battle) -> list[UnitOrStand]:
    """Who has yet to be forced back by a failed check."""
    return who_owes(battle, Owed.FORCED_BACK)


class ForcedBack(UnitOrStandAction, frozen=True):
    """A unit, or some of it, has a forced-back result."""

    surrounded: Annotated[
        AnyMembers[MemberId], names("team"), doc("Those of them with nowhere to fall back to.")
    ] = ()
    in_open: Annotated[bool, doc("The surrounded stands are in the open, not in cover.")] = True
    entrenched: Annotated[
        AnyMembers[MemberId],
        names("team"),
        doc("Those of them that are entrenched, with no cover to fall back to."),
    ] = ()
    stands: Annotated[
        Members[MemberId] | UnsetType,
        names("team"),
        doc("Who is forced back, if it is several stands but not the whole unit."),
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitOrStand]:
        return with_other_units(battle, who_owes_forced_back(battle))

    @classmethod
    def check_actor(cls, battle: Battle, actor: UnitOrStand) -> Iterator[Finding]:
        return check_any_left(actor.unit)

    @classmethod
    def offer(cls, battle: Battle, actor: UnitOrStand) -> Offer:
        return actor.offer("Force back")

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        yield from list_faults("/surrounded", self.surrounded, unit)
        yield from list_faults("/entrenched", self.entrenched, unit)
        yield from list_faults("/stands", self.stands, unit)
        if self.stands and self.stand is not UNSET:
            yield Fault("/stands", "Give `stand` or `stands`, not both.")

    def check_facts(self, battle: Battle, actor: UnitOrStand) -> Iterator[Finding]:
        unit, forced = actor.unit, ids_of(self._forced(actor))
        yield from check_not_destroyed(unit, unit.named(dict.fromkeys(forced) | self._staying))
        others = [stand for stand in unit.left if stand.id not in forced]
        if others and unit.owes:
            text = f"The failed check forces back all of {unit.id}, and not just some stands."
            yield objection(EFFECT_FALLS, text)
        if staying := [stand for stand in others if stand.id in self._staying]:
            text = f"{who(unit, staying)} is not among those that are forced back."
            yield objection(SURROUNDED, text, ruled=True)

    def play(self, battle: Battle, actor: UnitOrStand, referee: Referee) -> Battle:
        unit, turn, trace = actor.unit_owing(UNSET), battle.turn, referee.trace
        staying = self._staying
        free = unit.named(each for each in ids_of(self._forced(actor)) if each not in staying)
        if moving := [stand for stand in free if stand.status is not DISABLED]:
            unit = with_pins(unit, moving, partial(fall_back, turn=turn, trace=trace))
            referee.show("fell_back", unit=unit.id, stands=ids_of(moving))
        if disabled := [stand for stand in free if stand.status is DISABLED]:
            text = f"{who(unit, disabled)} is disabled, so it stays where it is."
            trace.note(MOVEMENT, text, ruled=True)
            referee.show("no_effect", unit=unit.id, stands=ids_of(disabled))
        surrounded = unit.named(each for each in self.surrounded if each not in self.entrenched)
        stay = partial(stay_surrounded, turn=turn, trace=trace, in_open=self.in_open)
        unit = with_pins(unit, surrounded, stay)
        stay = partial(stay_entrenched, turn=turn, trace=trace)
        unit = with_pins(unit, unit.named(self.entrenched), stay)
        show_pins(unit, staying, referee)
        return battle.with_unit(unit)

    def _forced(self, actor: UnitOrStand) -> list[StandState]:
        return actor.unit.named(self.stands) if self.stands else actor.stands

    @property
    def _staying(self) -> dict[str, None]:
        """The stands that are surrounded or entrenched, each once."""
        return dict.fromkeys([*self.surrounded, *self.entrenched])
