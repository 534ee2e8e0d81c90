"""What a battle of either game has: two sides of units, a turn, a step and a count of dice."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.json import encode
from msgspec.structs import replace

from umpire.faults import Fault, excerpt, repeated, repeats, unclear
from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding, objection
from umpire.rules.values import Closed, Id, T, Turn, doc
from umpire.rules.work import Work, count

MAX_UNITS = 50
"""In a side."""
MAX_MEMBERS = 100
"""Teams or stands in a unit."""
MAX_BATTLE_MEMBERS = 1000
MAX_DICE_THROWN = 1_000_000_000

MemberId = Annotated[str, Meta(max_length=205)]
"""A group's name, and its number."""
Members = Annotated[tuple[T, ...], Meta(min_length=1, max_length=MAX_MEMBERS)]
AnyMembers = Annotated[tuple[T, ...], Meta(max_length=MAX_MEMBERS)]
Units = Annotated[tuple[T, ...], Meta(min_length=1, max_length=MAX_UNITS)]
Sides = Annotated[tuple[T, ...], Meta(min_length=2, max_length=2)]


class Stored(Closed, frozen=True, omit_defaults=True):
    """A part of a battle. Defaults are left out, so it never holds an empty list or object."""


class Named(Stored, frozen=True):
    """A side or a unit."""

    id: Annotated[Id, doc("Your name for it, which no other in the battle has.")]


class GroupBase(Stored, frozen=True):
    """Teams or stands that are alike."""

    name: Annotated[Id, doc('What they are called. "T-26" gives the ids "T-26 #1" and so on.')]
    count: Annotated[int, Meta(ge=1, le=MAX_MEMBERS), doc("How many there are.")] = 1


NUMBERS = [f" #{number}" for number in range(1, MAX_MEMBERS + 1)]
"""What follows a group's name in the ids of its teams or stands."""


def member_ids(groups: Iterable[GroupBase]) -> list[str]:
    """The id of each team or stand in some groups."""
    return [group.name + number for group in groups for number in NUMBERS[: group.count]]


GroupT = TypeVar("GroupT", bound=GroupBase)


def with_groups(members: Iterable[T], groups: Iterable[GroupT]) -> Iterator[tuple[T, GroupT]]:
    """Each team or stand of a roster, with the group that holds its ratings."""
    each: list[GroupT] = []
    for group in groups:
        each += [group] * group.count
    count(Work.MEMBER, len(each))
    return zip(members, each, strict=True)


UnitT = TypeVar("UnitT", bound=Named)


class SideBase(Named, Generic[UnitT], frozen=True, kw_only=True):
    """One player's force."""

    units: Annotated[Units[UnitT], doc("Its units.")]


SideT = TypeVar("SideT", bound=SideBase[Any])
StepT = TypeVar("StepT", bound=str)


class _Versioned(Stored, frozen=True):
    format: Annotated[int, Meta(ge=1, le=1), doc("The version of this object's layout.")]


class BattleBase(
    _Versioned, Generic[StepT, SideT, UnitT], frozen=True, kw_only=True, dict=True, gc=True
):
    """A game in progress."""

    over_rule: ClassVar[Rule]
    """The rule that nothing is played once it has ended."""

    turn: Annotated[Turn, doc("The game turn.")]
    step: Annotated[StepT, doc("The step now being played.")]
    dice_thrown: Annotated[
        int, Meta(ge=0, le=MAX_DICE_THROWN), doc("Dice so far. A seed carries on from here.")
    ]
    sides: Annotated[Sides[SideT], doc("The two sides, in the order that they were sent.")]
    winner: Annotated[Id | UnsetType, doc("The side that has won.")] = UNSET
    drawn: Annotated[bool, doc("The battle has ended with no winner.")] = False

    @cached_property
    def as_json(self) -> bytes:
        """The battle as it is sent."""
        return encode(self)

    @cached_property
    def units(self) -> tuple[UnitT, ...]:
        """The units of both sides."""
        return self.sides[0].units + self.sides[1].units

    def find(self, unit_id: str) -> UnitT | None:
        """The unit with this id, if there is one."""
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        return None

    def unit(self, unit_id: str) -> UnitT:
        """The unit with an id that has been checked."""
        if unit := self.find(unit_id):
            return unit
        raise KeyError(unit_id)

    def side_of(self, unit: UnitT) -> SideT:
        """The side that a unit is on."""
        first, second = self.sides
        for each in first.units:
            if each.id == unit.id:
                return first
        return second

    def side_named(self, side_id: str) -> SideT:
        """The side with an id that has been checked."""
        return self.sides[self.sides[0].id != side_id]

    def with_side(self, side: SideT) -> Self:
        """The battle with one side changed."""
        return replace(self, sides=_swapped(self.sides, side))

    def with_unit(self, unit: UnitT) -> Self:
        """The battle with one unit changed."""
        side = self.side_of(unit)
        return self.with_side(replace(side, units=_swapped(side.units, unit)))

    @property
    def period(self) -> str:
        """What decides the kinds of action that may be played: the step, or a stage within it."""
        return self.step

    def ending(self) -> Finding | None:
        """Why nothing more is played, if the battle is over."""
        if self.winner is UNSET and not self.drawn:
            return None
        result = "The battle is drawn" if self.drawn else f"{self.winner} has won"
        return objection(self.over_rule, f"{result}, so nothing more is played.")


AnyBattle = BattleBase[Any, Any, Any]
BattleT = TypeVar("BattleT", bound=AnyBattle)


def _swapped(items: tuple[UnitT, ...], new: UnitT) -> tuple[UnitT, ...]:
    return tuple([new if old.id == new.id else old for old in items])


Rosters = Sequence[tuple[str, Sequence[tuple[str, Sequence[GroupBase]]]]]
"""Each side's id, with the id and the groups of each of its units."""


def new_roster_faults(sides: Rosters, field: str) -> Iterator[Fault]:
    """The `roster_faults`, and blank or look-alike names, which only a stored battle may have."""
    yield from roster_faults(sides, field)
    units = {
        f"/sides/{s}/units/{u}": unit
        for s, (_, its_units) in enumerate(sides)
        for u, unit in enumerate(its_units)
    }
    yield from unclear([(f"/sides/{s}/id", name) for s, (name, _) in enumerate(sides)], "side")
    yield from unclear([(f"{at}/id", name) for at, (name, _) in units.items()], "unit")
    for at, (_, groups) in units.items():
        names = [(f"{at}/{field}/{g}/name", group.name) for g, group in enumerate(groups)]
        yield from unclear(names, "group")


def roster_faults(sides: Rosters, field: str) -> Iterator[Fault]:
    """Repeated ids and oversized forces. `field` is where a unit lists its groups."""
    yield from repeats([side_id for side_id, _ in sides], "/sides/{}/id", "side")
    seen: set[str] = set()
    total = 0
    for s, (_, units) in enumerate(sides):
        for u, (unit_id, groups) in enumerate(units):
            if unit_id in seen:
                yield repeated(f"/sides/{s}/units/{u}/id", "unit", unit_id)
            seen.add(unit_id)
            if len({group.name for group in groups}) < len(groups):
                pointer = f"/sides/{s}/units/{u}/{field}/{{}}/name"
                yield from repeats([group.name for group in groups], pointer, "group")
            size = sum([group.count for group in groups])
            if size > MAX_MEMBERS:
                detail = f"These come to {size}, and a unit holds at most {MAX_MEMBERS}."
                yield Fault(f"/sides/{s}/units/{u}/{field}", detail)
            total += size
    count(Work.CHECKED_UNIT, len(seen))
    count(Work.CHECKED_MEMBER, total)
    if total > MAX_BATTLE_MEMBERS:
        detail = f"The forces come to {total:,}, and a battle holds at most {MAX_BATTLE_MEMBERS:,}."
        yield Fault("/sides", detail)


def roster_mismatch(ids: list[str], groups: Sequence[GroupBase], pointer: str) -> Fault | None:
    """The fault of a roster that is not what its groups make, if it is not."""
    expected = member_ids(groups)
    if ids == expected:
        return None
    for index, (given, due) in enumerate(zip(ids, expected, strict=False)):
        if given != due:
            detail = f'Its groups put "{excerpt(due)}" here, not "{excerpt(given)}".'
            return Fault(f"{pointer}/{index}/id", detail)
    return Fault(pointer, f"Its groups come to {len(expected)}, and this lists {len(ids)}.")
