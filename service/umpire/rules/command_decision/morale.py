"""A unit's morale: what its losses do to it, its check, and the checks before a close combat."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, NamedTuple, Protocol

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.house_rules import CdHouseRules, MoraleEffect
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.dice import Dice, Die
from umpire.rules.odds import Odds, Trial, count_yes, trial
from umpire.rules.prose import counted, listed, words
from umpire.rules.trace import Trace
from umpire.rules.values import doc

CHECK_OWED = rule(
    "cd.battle.morale",
    "When a unit checks morale",
    "A unit with a stand left checks once in the morale step, if any of its stands was hit or "
    "destroyed in this turn. The step is entered only if a check is owed.",
    because("The newsletter gives modifiers for hits and losses, but not when to check."),
)
MODIFIER = rule(
    "cd.morale.modifier",
    "Losses and morale",
    "Each stand that is eliminated gives -2, and each other stand that is hit gives -1. One stand "
    "never gives both.",
    newsletter("question 6"),
    ruling="A stand gives -1 however often it is hit, and only this turn's hits and losses count.",
)
ROLL = rule(
    "cd.morale.roll",
    "The morale roll",
    "A ten-sided die at or under the modified morale passes.",
    because("The newsletter does not print the roll, and its losses lower the number to beat."),
)
EFFECT = rule(
    "cd.morale.effect",
    "The effect of failing",
    "An effect is named only under the house rule `morale_failures`, by the margin of failure.",
    because("The newsletter prints no table of effects, and Umpire adds none from memory."),
)

MAX_HITS = 100

Hits = Annotated[int, Meta(ge=0, le=MAX_HITS)]
Morale = Annotated[int, Meta(ge=0, le=20), doc("The unit's printed morale. Higher is better.")]
OtherModifier = Annotated[
    int,
    Meta(ge=-100, le=100),
    doc("Added to its morale: -1 makes an 8 a 7. Leave out hits and losses, which are counted."),
]


class CheckOutcome(StrEnum):
    """How a morale check went."""

    PASSED = auto()
    FAILED = auto()


class StandInTurn(Protocol):
    """What one stand has suffered in this turn."""

    @property
    def hits(self) -> int: ...
    @property
    def eliminated(self) -> bool: ...


class Losses(NamedTuple):
    """How many of a unit's stands were eliminated in this turn, and how many others were hit."""

    eliminated: int
    hit: int
    any_hit_twice: bool


class UnitMorale(NamedTuple):
    """All that a unit's morale check depends on."""

    name: str
    printed: int
    losses: Losses
    other_modifier: int

    @property
    def modifiers(self) -> tuple[int, int, int]:
        """For stands eliminated, for stands hit, and for anything else."""
        return -2 * self.losses.eliminated, -self.losses.hit, self.other_modifier

    @property
    def modified(self) -> int:
        """The highest roll that passes."""
        return self.printed + sum(self.modifiers)

    @property
    def fails_on(self) -> Die[bool]:
        """For each face from 1 to 10, whether its check fails."""
        modified = self.modified
        return tuple(face > modified for face in range(1, 11))


class Check(NamedTuple):
    """How one morale check went."""

    outcome: CheckOutcome
    modified_morale: int
    failed_by: int = 0
    effect: MoraleEffect | UnsetType = UNSET


def losses_of(stands: Sequence[StandInTurn]) -> Losses:
    """A unit's losses. A stand counts as eliminated or as hit, and only once."""
    hits = [stand.hits for stand in stands if stand.hits and not stand.eliminated]
    return Losses(sum(stand.eliminated for stand in stands), len(hits), sum(hits) > len(hits))


def check_unit(unit: UnitMorale, house: CdHouseRules, dice: Dice, trace: Trace) -> Check:
    """Roll one check for a whole unit."""
    _explain_modifiers(unit, trace)
    die, morale = unit.fails_on, unit.modified
    [face] = dice.throw(die, 1, _purpose(f"{unit.name} checks morale", morale))
    return _judge("It", die, morale, face, house, trace)


def check_stands(
    unit: UnitMorale, stands: Sequence[str], house: CdHouseRules, dice: Dice, trace: Trace
) -> list[Check]:
    """Roll a check for each of some stands of a unit, in one handful."""
    _explain_modifiers(unit, trace)
    die, morale = unit.fails_on, unit.modified
    purpose = _purpose(f"Each stand of {unit.name} in contact checks morale", morale)
    faces = dice.throw(die, len(stands), purpose, labels=stands)
    return [
        _judge(stand, die, morale, face, house, trace)
        for stand, face in zip(stands, faces, strict=True)
    ]


def odds_of_check(unit: UnitMorale) -> Odds:
    """The weights of a whole unit's check."""
    passes, fails = trial(unit.fails_on)
    return {"outcome": {CheckOutcome.FAILED.value: fails, CheckOutcome.PASSED.value: passes}}


def _explain_modifiers(unit: UnitMorale, trace: Trace) -> None:
    eliminated, hit, any_hit_twice = unit.losses
    causes = (
        f"{counted(eliminated, 'stand')} eliminated",
        f"{counted(hit, 'stand')} hit",
        "other modifiers",
    )
    parts = zip(unit.modifiers, causes, strict=True)
    applied = [f"{amount:+} for {cause}" for amount, cause in parts if amount]
    sum_up = f"; {listed(applied)} makes it {unit.modified}" if applied else ", with no modifier"
    trace.note(MODIFIER, f"{unit.name} has morale {unit.printed}{sum_up}.", ruled=any_hit_twice)


def _purpose(checking: str, morale: int) -> str:
    needs = f"passes on {morale} or less" if morale > 0 else f"at {morale} no roll can pass"
    return f"{checking}, and {needs}. The face marked 0 counts as ten."


def _judge(
    who: str, fails_on: Die[bool], morale: int, face: int, house: CdHouseRules, trace: Trace
) -> Check:
    if not fails_on[face - 1]:
        trace.note(ROLL, f"{who} rolled {face}, at or under {morale}, and passes.")
        return Check(CheckOutcome.PASSED, morale)
    margin = face - morale
    trace.note(ROLL, f"{who} rolled {face}, over {morale}, and fails by {margin}.")
    if house.morale_failures is UNSET:
        return Check(CheckOutcome.FAILED, morale, margin)
    effect = house.morale_failures[min(margin, len(house.morale_failures)) - 1]
    trace.note(EFFECT, f"Failing by {margin} leaves it {words(effect)}.", house=True)
    return Check(CheckOutcome.FAILED, morale, margin, effect)


CLOSE_COMBAT = rule(
    "cd.morale.close_combat",
    "Morale before close combat",
    "Every stand in contact with an enemy stand checks morale before close combat is resolved.",
    newsletter("Close Combat Morale"),
    ruling="Both sides check, each stand that is not eliminated in the order sent, against its "
    "own unit's modified morale.",
)


class InContact(NamedTuple):
    """A unit, and one or more of its surviving stands that touch the enemy."""

    unit: UnitMorale
    stands: Sequence[str]


def check_contact(
    contacts: Sequence[InContact], house: CdHouseRules, dice: Dice, trace: Trace
) -> list[tuple[str, str, Check]]:
    """Check every stand in contact. Each check comes with the names of its unit and stand."""
    count = sum(len(stands) for _, stands in contacts)
    text = f"{counted(count, 'stand')} in contact must check morale before the close combat."
    trace.note(CLOSE_COMBAT, text if count else "No surviving stand is in contact.", ruled=True)
    return [
        (unit.name, stand, check)
        for unit, stands in contacts
        for stand, check in zip(stands, check_stands(unit, stands, house, dice, trace), strict=True)
    ]


def odds_of_contact(contacts: Sequence[InContact]) -> Odds:
    """The weights of how many stands fail."""
    trials: Counter[Trial] = Counter()
    for unit, stands in contacts:
        trials[trial(unit.fails_on)] += len(stands)
    return {"stands_failed": count_yes(trials)}
