"""Whether a new wave replaces a destroyed company."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.questions.flames_of_war.state import (
    ReturnedCompany,
    StoredCompany,
    ThisStep,
    example_company,
    storable,
)
from umpire.rules.dice import Dice
from umpire.rules.findings import allows, reasons_in
from umpire.rules.flames_of_war.clock import Moment
from umpire.rules.flames_of_war.company import Company, CompanyStatus
from umpire.rules.flames_of_war.distance import Unit
from umpire.rules.flames_of_war.teams import Strength
from umpire.rules.flames_of_war.waves import (
    EnemyTeams,
    WaveOutcome,
    call_up_wave,
    check_may_roll,
    check_roll_due,
    roll_for_wave,
)
from umpire.rules.odds import outcome_odds
from umpire.rules.trace import Reasons, Trace
from umpire.rules.values import MAX_TURN, Open, ThisTurn, doc


class WaveReplacementRequest(FowDiceRequest, frozen=True):
    """A destroyed company, and the enemy round its form-up point."""

    company: StoredCompany
    turn: ThisTurn
    step: ThisStep
    distance_unit: Unit
    enemy_teams: EnemyTeams


_TurnAfterArrival = Annotated[int, Meta(ge=2, le=MAX_TURN + 1)] | UnsetType


class WaveReplacementResult(Open, frozen=True):
    """Whether a new wave comes. A roll that was allowed and failed has no `reasons`."""

    outcome: Annotated[WaveOutcome, doc("Whether a new wave comes.")]
    reasons: Reasons
    company: ReturnedCompany
    may_act_from_turn: Annotated[
        _TurnAfterArrival, doc("The first Soviet turn in which the new wave may act.")
    ] = UNSET
    may_contest_objectives_from_turn: Annotated[
        _TurnAfterArrival, doc("The first Soviet turn in which it can contest an objective.")
    ] = UNSET


def wave_replacement(request: WaveReplacementRequest) -> DiceAnswer[WaveReplacementResult]:
    """Does a new wave come?

    Checks the form-up point of a destroyed company, and rolls for its replacement. Ask as soon as
    the company is destroyed, and then send a new wave to `wave-deployment` in its `arrival_turn`.

    In the enemy's turn, send `enemy_turn_before` if the enemy took the game's first turn, and
    `enemy_turn_after` if the Soviets did.
    """
    company, now = request.company, Moment(request.turn, request.step)
    timing = list(check_roll_due(company, now))
    conditions = list(check_may_roll(company, request.enemy_teams, request.distance_unit))

    def decide(dice: Dice, trace: Trace) -> WaveOutcome:
        trace.tell(timing)
        if not allows(timing):
            return WaveOutcome.NOT_DUE
        return roll_for_wave(company.id, conditions, request.house_rules, dice, trace)

    def resolve(dice: Dice, trace: Trace) -> WaveReplacementResult:
        outcome = decide(dice, trace)
        if outcome == WaveOutcome.NOT_DUE:
            return WaveReplacementResult(outcome, reasons_in(timing), company)
        if outcome == WaveOutcome.REPLACED:
            return _replaced(company, now, trace)
        gone = replace(company, status=CompanyStatus.PERMANENTLY_DESTROYED, wave_roll_turn=UNSET)
        return WaveReplacementResult(outcome, reasons_in(conditions), gone)

    return answer_with_dice(request, resolve, lambda: outcome_odds(decide))


def _replaced(old: Company, now: Moment, trace: Trace) -> WaveReplacementResult:
    arrival = call_up_wave(old, old.teams.total, now, trace)
    new = Company(
        old.id,
        old.type,
        CompanyStatus.AWAITING_WAVE,
        Strength(fighting=old.teams.total, destroyed=0),
        waves_lost=old.waves_lost + 1,
        arrival_turn=arrival,
        role=old.role,
    )
    return WaveReplacementResult(WaveOutcome.REPLACED, (), storable(new), arrival + 1, arrival + 1)


WAVE_REPLACEMENT = Operation(
    "fow_wave_replacement",
    wave_replacement,
    {
        "company": example_company("destroyed", 0, 10),
        "turn": 5,
        "step": "starting",
        "distance_unit": "inches",
        "enemy_teams": [{"distance": 14, "form_up_point": "concealed"}],
        "dice": {"seed": "08a6f3b1"},
        "include_odds": True,
    },
)
