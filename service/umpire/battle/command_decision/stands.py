"""What actions share in dealing with stands: naming them, and telling those that are alike."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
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

GONE = rule(
    "cd.battle.destroyed",
    "A destroyed stand is gone",
    "A destroyed stand takes no further part, and loses its pin and morale marks. A disabled "
    "vehicle is still on the table.",
    because("The newsletter counts a stand as lost once."),
)
DUE = rule(
    "cd.battle.due",
    "What is due comes first",
    "While a morale check or its effect is due, nothing else is played. Checks and effects may "
    "come in any order, and are played at no other time.",
    because("A check that could wait would be held back until it was safe."),
)

KeyT = TypeVar("KeyT", bound=Hashable)


def who(unit: UnitState, stands: Sequence[StandState]) -> str:
    """One or more stands as the singular subject that opens a sentence."""
    if len(stands) == 1:
        return f"In {unit.id}, {stands[0].id}"
    if len(stands) == len(unit.stands):
        return f"Each stand of {unit.id}"
    return f"In {unit.id}, each of {listed(ids_of(stands))}"


def alike(keyed: Iterable[tuple[KeyT, StandState]]) -> Iterable[tuple[KeyT, list[StandState]]]:
    """Stands by what a rule reads of them, so that it is applied and told once for each kind."""
    kinds = defaultdict(list)
    for key, stand in keyed:
        kinds[key].append(stand)
    return kinds.items()


def unit_offer(verb: str, unit: UnitState, stands: Iterable[str]) -> Offer:
    """A unit's option, with the stands that are able to take part."""
    return Offer(label=f"{verb} {unit.id}", unit=unit.id, stands=tuple(stands))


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
        yield objection(GONE, f"{who(unit, gone)} is destroyed, and takes no further part.")


def check_any_left(unit: UnitState) -> Iterator[Finding]:
    """Forbid an action to a unit that is gone."""
    if not unit.left:
        yield objection(GONE, f"{unit.id} has no stand left.")


class Subject(Struct, frozen=True):
    """Whom a morale check was for: a whole unit or, in close combat, one of its stands."""

    unit: UnitState
    stand: StandState | None = None

    @property
    def stands(self) -> list[StandState]:
        """The stands that its effect falls on."""
        return [self.stand] if self.stand else self.unit.left

    def owing(self, owes: Owed | UnsetType) -> UnitState:
        """Its unit, once it owes this or nothing."""
        if self.stand:
            return self.unit.with_stands([replace(self.stand, owes=owes)])
        return replace(self.unit, owes=owes)

    def offer(self, verb: str) -> Offer:
        """An option to do something to it."""
        unit, stand = self.unit, self.stand
        if stand:
            return Offer(label=f"{verb} {stand.id} of {unit.id}", unit=unit.id, stand=stand.id)
        return Offer(label=f"{verb} {unit.id}", unit=unit.id, stands=ids_of(unit.left))


def subjects_owing(battle: Battle, owed: Owed) -> list[Subject]:
    """Who owes an action after a failed check."""
    if battle.step == Step.CLOSE_COMBAT:
        units = battle.units
        return [Subject(unit, each) for unit in units for each in unit.stands if each.owes == owed]
    return [Subject(unit) for unit in battle.units if unit.owes == owed]


class SubjectAction(WithinUnit[Battle, UnitState, Subject], frozen=True):
    """An action for a whole unit, or for one of its stands."""

    stand: Annotated[
        MemberId | UnsetType, names("team"), doc("The one stand, if it is not the whole unit.")
    ] = UNSET

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        return stand_faults("/stand", self.stand, unit)

    def actor(self, battle: Battle) -> Subject:
        unit = battle.unit(self.unit)
        return Subject(unit) if self.stand is UNSET else Subject(unit, *unit.named([self.stand]))
