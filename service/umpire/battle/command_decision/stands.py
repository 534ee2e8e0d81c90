"""What actions share in dealing with stands: naming, grouping and checking them."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec import UNSET, UnsetType

from umpire.battle.action import naming_faults
from umpire.battle.command_decision.state import StandState, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.faults import Fault, unknown
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.prose import listed

GONE = rule(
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


def unit_offer(verb: str, unit: UnitState, stands: Iterable[StandState]) -> Offer:
    """A unit's option, with the stands that are able to take part."""
    return Offer(label=f"{verb} {unit.id}", unit=unit.id, stands=ids_of(stands))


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
    if not unit.has_stand_left:
        yield objection(GONE, f"{unit.id} has no stand left.")
