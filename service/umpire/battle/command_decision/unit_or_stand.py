"""Some actions are for a whole unit at one time, and for a single stand at another."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from umpire.battle.action import WithinUnit, names
from umpire.battle.command_decision.stands import stand_faults
from umpire.battle.command_decision.state import Battle, Owed, StandState, Step, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import MemberId
from umpire.faults import Fault
from umpire.rules.values import doc


class UnitOrStand(Struct, frozen=True):
    """A whole unit or, with `stand`, just that one of its stands."""

    unit: UnitState
    stand: StandState | None = None

    @property
    def stands(self) -> list[StandState]:
        """The one stand, or all that the unit has left."""
        return [self.stand] if self.stand else self.unit.left

    def unit_owing(self, owes: Owed | UnsetType) -> UnitState:
        """The unit, with `owes` set on the stand if there is one, and otherwise on itself."""
        if self.stand:
            return self.unit.with_stands([replace(self.stand, owes=owes)])
        return replace(self.unit, owes=owes)

    def offer(self, verb: str) -> Offer:
        """An option to do something to it."""
        unit, stand = self.unit, self.stand
        if stand:
            return Offer(label=f"{verb} {stand.id} of {unit.id}", unit=unit.id, stand=stand.id)
        return Offer(label=f"{verb} {unit.id}", unit=unit.id, stands=ids_of(unit.left))


def who_owes(battle: Battle, owed: Owed) -> list[UnitOrStand]:
    """Who owes an action after a failed check: units in the morale step, stands in close combat."""
    if battle.step != Step.CLOSE_COMBAT:
        return [UnitOrStand(unit) for unit in battle.units if unit.owes is owed]
    return [UnitOrStand(unit, s) for unit in battle.units for s in unit.stands if s.owes is owed]


def with_other_units(battle: Battle, owing: list[UnitOrStand]) -> list[UnitOrStand]:
    """Those that owe an action, and then each other unit that is still on the table."""
    listed = {each.unit.id for each in owing}
    return owing + [UnitOrStand(unit) for unit in battle.units_left if unit.id not in listed]


class UnitOrStandAction(WithinUnit[Battle, UnitState, UnitOrStand], frozen=True):
    """An action for a whole unit, or for one of its stands."""

    stand: Annotated[
        MemberId | UnsetType, names("team"), doc("The one stand, if it is not the whole unit.")
    ] = UNSET

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        return stand_faults("/stand", self.stand, unit)

    def actor(self, battle: Battle) -> UnitOrStand:
        unit = battle.unit(self.unit)
        return UnitOrStand(unit, None if self.stand is UNSET else unit.named([self.stand])[0])
