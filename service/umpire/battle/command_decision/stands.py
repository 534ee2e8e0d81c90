"""What actions share: naming, grouping and checking stands, and acting for one or a whole unit."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from umpire.battle.action import WithinUnit, names, naming_faults
from umpire.battle.command_decision.state import Battle, Owed, StandState, Step, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import MemberId
from umpire.faults import Fault, unknown
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.prose import listed
from umpire.rules.values import doc

DESTROYED_IS_GONE = rule(
    "cd.battle.destroyed",
    "A destroyed stand is gone",
    "A destroyed stand loses its pin and morale marks. It takes no further part, except to fire "
    "in the phase that destroyed it or to regroup. A disabled vehicle is still on the table.",
    because("The newsletter counts a stand as lost once."),
)
DUE = rule(
    "cd.battle.due",
    "What is due comes first",
    "While a morale check, its effect or the report of a thrown hit is due, nothing else is "
    "played. They may come in any order. Checks and effects are played at no other time.",
    because("A check that could wait would be held back until it was safe."),
)

KeyT = TypeVar("KeyT", bound=Hashable)


def who(unit: UnitState, stands: Sequence[StandState]) -> str:
    """Open a sentence about some stands: "In Tanks, T-34 #1", or "Each stand of Tanks"."""
    if len(stands) == 1:
        return f"In {unit.id}, {stands[0].id}"
    if len(stands) == len(unit.stands):
        return f"Each stand of {unit.id}"
    return f"In {unit.id}, each of {listed(ids_of(stands))}"


def grouped(keyed: Iterable[tuple[KeyT, StandState]]) -> Collection[tuple[KeyT, list[StandState]]]:
    """Gather the stands that have the same key, so that a rule is explained once for them all."""
    kinds = defaultdict(list)
    for key, stand in keyed:
        kinds[key].append(stand)
    return kinds.items()


def unit_offer(verb: str, unit: UnitState, ids: tuple[str, ...]) -> Offer:
    """A unit's option, with the stands that are able to take part."""
    return Offer(label=f"{verb} {unit.id}", unit=unit.id, stands=ids)


def stand_faults(pointer: str, given: str | UnsetType, unit: UnitState) -> Iterator[Fault]:
    """The fault, if any, in a field that names one stand."""
    if given is not UNSET and given not in (known := unit.stand_ids):
        yield unknown(pointer, "stand", given, known)


def list_faults(pointer: str, given: Sequence[str] | UnsetType, unit: UnitState) -> Iterable[Fault]:
    """The faults in a field that names several stands."""
    return naming_faults({pointer: given}, "stand", unit.stand_ids) if given else ()


def check_not_destroyed(unit: UnitState, stands: Iterable[StandState]) -> Iterator[Finding]:
    """Forbid an action to any stands that are gone."""
    if gone := [stand for stand in stands if stand.destroyed]:
        yield objection(
            DESTROYED_IS_GONE, f"{who(unit, gone)} is destroyed, and takes no further part."
        )


def check_any_left(unit: UnitState) -> Iterable[Finding]:
    """Forbid an action to a unit that is gone."""
    if unit.has_stand_left:
        return ()
    return [objection(DESTROYED_IS_GONE, f"{unit.id} has no stand left.")]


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
        return unit_offer(verb, unit, unit.left_ids)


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
