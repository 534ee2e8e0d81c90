"""Morale checks: a unit's, and each stand's before close combat."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache, partial
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.dice_answer import DiceAnswer, answer_with_dice
from umpire.questions.command_decision.requests import CdDiceRequest, CdHouseRules, MoraleEffect
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.dice import Dice, Die
from umpire.rules.odds import Odds, Trial, count_yes, trial
from umpire.rules.prose import counted, listed, words
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, Items, Open, doc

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
CLOSE_COMBAT = rule(
    "cd.morale.close_combat",
    "Morale before close combat",
    "Every stand in contact with an enemy stand checks morale before close combat is resolved.",
    newsletter("Close Combat Morale"),
    ruling="Both sides check, each stand that is not eliminated in the order sent, against its "
    "own unit's modified morale.",
)

MAX_UNITS = 20
MAX_STANDS = 50

Morale = Annotated[int, Meta(ge=0, le=20), doc("The unit's printed morale.")]
OtherModifier = Annotated[int, Meta(ge=-100, le=100), doc("Any other modifiers, added up.")]
_Modified = Annotated[int, Meta(ge=-1100, le=120)]
ModifiedMorale = Annotated[_Modified, doc("The highest roll that passes.")]
FailedBy = Annotated[int, Meta(ge=0, le=1110), doc("How far over it the roll was; 0 on a pass.")]
Effect = Annotated[
    MoraleEffect | UnsetType, doc("What the failure does, under the house rule `morale_failures`.")
]


class CheckOutcome(StrEnum):
    """How a morale check went."""

    PASSED = auto()
    FAILED = auto()


Outcome = Annotated[CheckOutcome, doc("How the check went.")]


class Stand(Closed, frozen=True):
    """One stand, and what it has suffered in this turn."""

    id: Annotated[Id, doc("Your name for the stand.")]
    hits: Annotated[int, Meta(ge=0, le=100), doc("Hits that it took in this turn.")] = 0
    eliminated: Annotated[bool, doc("It was eliminated in this turn.")] = False


class MoraleCheckRequest(CdDiceRequest, frozen=True):
    """A unit that has to check its morale."""

    morale: Morale
    stands: Annotated[Items[Stand], doc("Its stands. Those that suffered nothing may be left out.")]
    other_modifier: OtherModifier = 0


class MoraleCheckResult(Open, frozen=True):
    """How the check went."""

    outcome: Outcome
    modifier: Annotated[_Modified, doc("The modifier for its losses, plus `other_modifier`.")]
    modified_morale: ModifiedMorale
    failed_by: FailedBy
    effect: Effect = UNSET


class CombatStand(Stand, frozen=True, kw_only=True):
    """One stand of a unit in close combat, and what it has suffered in this turn."""

    in_contact: Annotated[bool, doc("It is in contact with an enemy stand.")]


class CombatUnit(Closed, frozen=True):
    """One unit in a close combat, of either side."""

    id: Annotated[Id, doc("Your name for the unit.")]
    morale: Morale
    stands: Annotated[tuple[CombatStand, ...], Meta(max_length=MAX_STANDS), doc("Its stands.")]
    other_modifier: OtherModifier = 0

    @property
    def checking(self) -> list[CombatStand]:
        """The stands that have to check."""
        return [stand for stand in self.stands if stand.in_contact and not stand.eliminated]


class CloseCombatMoraleRequest(CdDiceRequest, frozen=True):
    """The units in a close combat."""

    units: Annotated[
        tuple[CombatUnit, ...], Meta(max_length=MAX_UNITS), doc("The units of both sides.")
    ]

    def work(self) -> int:
        """Each check repeats its unit's id, and each stand adds a longer fraction to the odds."""
        stands = sum([len(unit.stands) for unit in self.units])
        repeated = sum([len(unit.stands) * len(unit.id) for unit in self.units])
        odds = 30 + stands * (12 + stands // 10)
        return 5 * stands + repeated // 2 + odds * self.include_odds


class StandCheck(Open, frozen=True):
    """One stand's check."""

    unit: Annotated[Id, doc("Your name for its unit.")]
    stand: Annotated[Id, doc("Your name for the stand.")]
    outcome: Outcome
    modified_morale: ModifiedMorale
    failed_by: FailedBy
    effect: Effect = UNSET


class CloseCombatMoraleResult(Open, frozen=True):
    """How the checks went."""

    checks: Annotated[
        tuple[StandCheck, ...],
        Meta(max_length=MAX_UNITS * MAX_STANDS),
        doc("A check for each stand in contact, in the order sent."),
    ]
    stands_failed: Annotated[int, Meta(ge=0, le=MAX_UNITS * MAX_STANDS), doc("How many failed.")]


def morale_check(request: MoraleCheckRequest) -> DiceAnswer[MoraleCheckResult]:
    """Does the unit hold?

    Works out the modifier for this turn's hits and losses, and rolls the check.
    """
    return answer_with_dice(request, partial(_check_unit, request), partial(_unit_odds, request))


def close_combat_morale(request: CloseCombatMoraleRequest) -> DiceAnswer[CloseCombatMoraleResult]:
    """Who stands for close combat?

    Checks the morale of every stand in contact, on both sides, in one handful for each unit.
    """
    return answer_with_dice(request, partial(_check_stands, request), partial(_stand_odds, request))


@lru_cache(maxsize=64)
def _fails_over(morale: int) -> Die[bool]:
    return tuple(face > morale for face in range(1, 11))


def _modified(who: str, unit: MoraleCheckRequest | CombatUnit, trace: Trace) -> int:
    stands: Sequence[Stand] = unit.stands
    eliminated = [stand.eliminated for stand in stands].count(True)
    hits = [stand.hits for stand in stands if stand.hits and not stand.eliminated]
    parts = [
        (-2 * eliminated, f"{counted(eliminated, 'stand')} eliminated"),
        (-len(hits), f"{counted(len(hits), 'stand')} hit"),
        (unit.other_modifier, "other modifiers"),
    ]
    morale = unit.morale + sum([amount for amount, _ in parts])
    applied = [f"{amount:+} for {cause}" for amount, cause in parts if amount]
    sum_up = f"; {listed(applied)} makes it {morale}" if applied else ", with no modifier"
    trace.note(MODIFIER, f"{who} has morale {unit.morale}{sum_up}.", ruled=sum(hits) > len(hits))
    return morale


def _throw(who: str, morale: int, count: int, dice: Dice) -> list[int]:
    needs = f"{morale} or less passes" if morale > 0 else f"at {morale}, no roll can pass"
    purpose = f"Roll morale for {who}: {needs}. The face marked 0 counts as ten."
    return dice.throw(_fails_over(morale), count, purpose)


def _judge(
    who: str, morale: int, face: int, house: CdHouseRules, trace: Trace
) -> tuple[CheckOutcome, int, MoraleEffect | UnsetType]:
    """The outcome of one roll, what it failed by, and the effect of that."""
    if not _fails_over(morale)[face - 1]:
        trace.note(ROLL, f"{who} rolled {face}, at or under {morale}, and passes.")
        return CheckOutcome.PASSED, 0, UNSET
    margin = face - morale
    trace.note(ROLL, f"{who} rolled {face}, over {morale}, and fails by {margin}.")
    if house.morale_failures is UNSET:
        return CheckOutcome.FAILED, margin, UNSET
    effect = house.morale_failures[min(margin, len(house.morale_failures)) - 1]
    trace.note(EFFECT, f"Failing by {margin} leaves it {words(effect)}.", house=True)
    return CheckOutcome.FAILED, margin, effect


def _check_unit(request: MoraleCheckRequest, dice: Dice, trace: Trace) -> MoraleCheckResult:
    morale = _modified("The unit", request, trace)
    [face] = _throw("the unit", morale, 1, dice)
    outcome, margin, effect = _judge("It", morale, face, request.house_rules, trace)
    return MoraleCheckResult(outcome, morale - request.morale, morale, margin, effect)


def _unit_odds(request: MoraleCheckRequest) -> Odds:
    passes, fails = trial(_fails_over(_modified("", request, Trace())))
    return {"outcome": {CheckOutcome.FAILED.value: fails, CheckOutcome.PASSED.value: passes}}


def _check_stands(
    request: CloseCombatMoraleRequest, dice: Dice, trace: Trace
) -> CloseCombatMoraleResult:
    in_contact = [(unit, stands) for unit in request.units if (stands := unit.checking)]
    count = sum([len(stands) for _, stands in in_contact])
    text = f"{counted(count, 'stand')} in contact must check morale before the close combat."
    trace.note(CLOSE_COMBAT, text if count else "No surviving stand is in contact.", ruled=True)
    checks = []
    for unit, stands in in_contact:
        morale = _modified(unit.id, unit, trace)
        faces = _throw(f"each stand of {unit.id} in contact", morale, len(stands), dice)
        for stand, face in zip(stands, faces, strict=True):
            outcome, margin, effect = _judge(stand.id, morale, face, request.house_rules, trace)
            checks.append(StandCheck(unit.id, stand.id, outcome, morale, margin, effect))
    return CloseCombatMoraleResult(tuple(checks), sum([check.failed_by > 0 for check in checks]))


def _stand_odds(request: CloseCombatMoraleRequest) -> Odds:
    trials: Counter[Trial] = Counter()
    for unit in request.units:
        trials[trial(_fails_over(_modified("", unit, Trace())))] += len(unit.checking)
    return {"stands_failed": count_yes(trials)}
