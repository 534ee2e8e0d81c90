"""The question `morale-check`."""

from functools import partial
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.faults import refuse_any, repeats
from umpire.questions.command_decision.requests import CdDiceRequest
from umpire.rules.command_decision.house_rules import MoraleEffect
from umpire.rules.command_decision.morale import (
    CheckOutcome,
    Hits,
    Morale,
    OtherModifier,
    UnitMorale,
    check_unit,
    losses_of,
    odds_of_check,
)
from umpire.rules.dice import Dice
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, Items, Open, doc

_Modified = Annotated[int, Meta(ge=-1100, le=120)]
ModifiedMorale = Annotated[_Modified, doc("The highest roll that passes.")]
FailedBy = Annotated[int, Meta(ge=0, le=1110), doc("How far over it the roll was; 0 on a pass.")]
Effect = Annotated[
    MoraleEffect | UnsetType, doc("What the failure does, under the house rule `morale_failures`.")
]
Outcome = Annotated[CheckOutcome, doc("How the check went.")]


class Stand(Closed, frozen=True):
    """One stand, and what it has suffered in this turn."""

    id: Annotated[Id, doc("Your name for the stand.")]
    hits: Annotated[Hits, doc("Hits that it took in this turn.")] = 0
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


def morale_check(request: MoraleCheckRequest) -> DiceAnswer[MoraleCheckResult]:
    """Does the unit hold?

    Works out the modifier for this turn's hits and losses, and rolls the check.
    """
    refuse_any(repeats([stand.id for stand in request.stands], "/stands/{}/id", "stand"))
    unit = UnitMorale("The unit", request.morale, losses_of(request.stands), request.other_modifier)

    def resolve(dice: Dice, trace: Trace) -> MoraleCheckResult:
        outcome, morale, failed_by, effect = check_unit(unit, request.house_rules, dice, trace)
        return MoraleCheckResult(outcome, sum(unit.modifiers), morale, failed_by, effect)

    return answer_with_dice(request, resolve, partial(odds_of_check, unit))


MORALE_CHECK = Operation(
    "cd_morale_check",
    morale_check,
    {
        "morale": 9,
        "stands": [{"id": "1st Platoon", "eliminated": True}, {"id": "2nd Platoon", "hits": 1}],
        "dice": {"seed": "71e8b95c"},
        "include_odds": True,
    },
)
