"""Wave attacks: which companies have them, and the roll that replaces one."""

from enum import StrEnum, auto
from functools import partial
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.dice_answer import DiceAnswer, answer_with_dice
from umpire.faults import turn_after
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.company import (
    NEW_ARRIVAL,
    STEP_NAME,
    Company,
    CompanyStatus,
    CompanyType,
    ReturnedCompany,
    StoredCompany,
    Strength,
    ThisStep,
    TurnStep,
    moment,
)
from umpire.rules.flames_of_war.d6 import at_least, throw
from umpire.rules.flames_of_war.distance import WITHIN, Limit, Unit, length
from umpire.rules.flames_of_war.sources import SHEET_WAVES
from umpire.rules.odds import outcome_odds
from umpire.rules.prose import counted
from umpire.rules.trace import Reasons, Trace
from umpire.rules.values import MAX_TURN, Closed, Distance, Items, Open, ThisTurn, doc

ELIGIBLE = rule(
    "fow.wave.eligible",
    "Who attacks in waves",
    "Only Strelkovaya companies, and light tank companies of T-26s or BTs, attack in waves.",
    SHEET_WAVES,
)
DESTROYED_FIRST = rule(
    "fow.wave.destroyed_first",
    "A wave follows a loss",
    "The roll for a new wave is made once, when the company is destroyed.",
    SHEET_WAVES,
    ruling="A company on the table with no team left is destroyed.",
)
ROLL_TURN = rule(
    "fow.wave.roll_turn",
    "The roll after giving a company up",
    "A company that its own player destroyed rolls for its wave at the start of the next turn.",
    SHEET_WAVES,
)
ENEMY_NEAR = rule(
    "fow.wave.enemy_near",
    "No enemy near the form-up point",
    "No wave comes if an enemy team is within 8 in (20 cm) of the form-up point.",
    SHEET_WAVES,
    ruling=WITHIN,
)
IN_VIEW = rule(
    "fow.wave.in_view",
    "The form-up point is out of sight",
    "No wave comes unless the form-up point is concealed or hidden from every enemy team.",
    SHEET_WAVES,
)
ROLL = rule(
    "fow.wave.roll",
    "The wave roll",
    "On 4+ a new company replaces the destroyed one. Otherwise the loss is permanent.",
    SHEET_WAVES,
)
NEW_COMPANY = rule(
    "fow.wave.new_company",
    "The new company",
    "The new company has all of the old one's own teams and none of its attachments, and deploys "
    "in the next Soviet movement step. The old one still counts as destroyed.",
    SHEET_WAVES,
    ruling="Waves can follow each other without limit.",
)

WAVE_SCORE = 4
ENEMY_CLEARANCE = Limit(inches=8, cm=20)
WAVE_TYPES = {
    CompanyType.STRELKOVAYA,
    CompanyType.LIGHT_TANKOVAYA_T26,
    CompanyType.LIGHT_TANKOVAYA_BT,
}
_TYPE_NAME = {
    CompanyType.STRELKOVAYA: "A Strelkovaya company",
    CompanyType.LIGHT_TANKOVAYA_T26: "A light tank company of T-26s",
    CompanyType.LIGHT_TANKOVAYA_BT: "A light tank company of BTs",
    CompanyType.LIGHT_TANKOVAYA_OTHER: "A light tank company without T-26s or BTs",
    CompanyType.TANKOVAYA: "A Tankovaya company",
    CompanyType.MOTOSTRELKOVAYA: "A Motostrelkovaya company",
    CompanyType.MACHINE_GUN: "A machine-gun company",
    CompanyType.OTHER: "A company of this type",
}


class FormUpVisibility(StrEnum):
    """How well an enemy team can see the form-up point."""

    HIDDEN = auto()
    CONCEALED = auto()
    IN_VIEW = auto()


class EnemyTeam(Closed, frozen=True):
    """One enemy team, as seen from the form-up point."""

    distance: Annotated[Distance, doc("How far it is from the form-up point.")]
    form_up_point: Annotated[FormUpVisibility, doc("How well it can see the form-up point.")]


class WaveReplacementRequest(FowDiceRequest, frozen=True):
    """A destroyed company, and the enemy round its form-up point."""

    company: StoredCompany
    turn: ThisTurn
    step: ThisStep
    distance_unit: Unit
    enemy_teams: Annotated[
        Items[EnemyTeam], doc("The enemy teams that are near the form-up point or can see it.")
    ]


class WaveOutcome(StrEnum):
    """Whether a new wave comes. `not_due` changes nothing."""

    REPLACED = auto()
    PERMANENTLY_DESTROYED = auto()
    NOT_DUE = auto()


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

    Checks the form-up point of a destroyed company, and rolls for its replacement.
    """
    return answer_with_dice(
        request, partial(_resolve, request), lambda: outcome_odds(partial(_decide, request))
    )


def check_has_waves(company_type: CompanyType, trace: Trace) -> None:
    """Forbid anything to do with waves to a type that has none."""
    if company_type in WAVE_TYPES:
        trace.note(ELIGIBLE, f"{_TYPE_NAME[company_type]} attacks in waves.")
    else:
        trace.forbid(ELIGIBLE, f"{_TYPE_NAME[company_type]} does not attack in waves.")


def is_wave_roll_due(company: Company, turn: int, step: TurnStep, trace: Trace) -> bool:
    """Destroyed, of a type with waves, and not waiting for a later turn."""
    if company.standing != CompanyStatus.DESTROYED:
        return False
    if company.type not in WAVE_TYPES:
        trace.note(ELIGIBLE, f"{_TYPE_NAME[company.type]} has no wave to roll for.")
        return False
    if wait := _wait(company, turn, step):
        trace.note(ROLL_TURN, wait)
        return False
    trace.note(DESTROYED_FIRST, f"The wave roll for {company.id} is due.")
    return True


def _wait(company: Company, turn: int, step: TurnStep) -> str | None:
    """Why the roll has to wait, if it does."""
    due = company.wave_roll_turn
    if due is UNSET or moment(turn, step) >= moment(due, TurnStep.STARTING):
        return None
    return (
        f"The wave roll for {company.id} waits for the starting step of turn {due}, and this is "
        f"{STEP_NAME[step]} of turn {turn}."
    )


def _decide(request: WaveReplacementRequest, dice: Dice, trace: Trace) -> WaveOutcome:
    company = request.company
    emptied = company.standing != company.status
    if company.standing == CompanyStatus.DESTROYED:
        trace.note(DESTROYED_FIRST, f"{company.whereabouts}.", ruled=emptied)
    else:
        trace.forbid(DESTROYED_FIRST, f"{company.whereabouts}, so no wave roll is due.")
    if wait := _wait(company, request.turn, request.step):
        trace.forbid(ROLL_TURN, wait)
    if trace.reasons:
        return WaveOutcome.NOT_DUE

    check_has_waves(company.type, trace)
    _check_form_up_point(request, trace)
    if trace.reasons:
        trace.note(ROLL, f"There is no roll, and {company.id} is permanently destroyed.")
        return WaveOutcome.PERMANENTLY_DESTROYED

    score = request.house_rules.wave_score or WAVE_SCORE
    roll = throw(dice, at_least(score), 1, f"Roll for the next wave: {score}+ brings it on.")
    replaced = roll.results[0]
    trace.note(
        ROLL,
        f"A new wave needs {score}+: {roll}, so {company.id} is "
        f"{'replaced' if replaced else 'permanently destroyed'}.",
        house=score != WAVE_SCORE,
    )
    return WaveOutcome.REPLACED if replaced else WaveOutcome.PERMANENTLY_DESTROYED


def _check_form_up_point(request: WaveReplacementRequest, trace: Trace) -> None:
    unit, enemies = request.distance_unit, request.enemy_teams
    if not enemies:
        trace.note(ENEMY_NEAR, "No enemy team is near the form-up point.")
    else:
        nearest = min([enemy.distance for enemy in enemies])
        trace.require(
            ENEMY_NEAR,
            nearest > ENEMY_CLEARANCE.on(unit),
            f"The nearest enemy team is {length(nearest, unit)} from the form-up point, "
            f"{ENEMY_CLEARANCE.compare(nearest, unit)}",
            "no wave can form up there",
            ruled=ENEMY_CLEARANCE.needs_ruling(nearest, unit),
        )
    if watching := [enemy.form_up_point for enemy in enemies].count(FormUpVisibility.IN_VIEW):
        trace.forbid(IN_VIEW, f"The form-up point is in view of {counted(watching, 'enemy team')}.")
    else:
        trace.note(IN_VIEW, "The form-up point is concealed or hidden from every enemy team.")


def _resolve(request: WaveReplacementRequest, dice: Dice, trace: Trace) -> WaveReplacementResult:
    outcome, old = _decide(request, dice, trace), request.company
    if outcome == WaveOutcome.NOT_DUE:
        return WaveReplacementResult(outcome, trace.reasons, old)
    if outcome == WaveOutcome.PERMANENTLY_DESTROYED:
        gone = replace(old, status=CompanyStatus.PERMANENTLY_DESTROYED, wave_roll_turn=UNSET)
        return WaveReplacementResult(outcome, trace.reasons, gone)

    turn = request.turn
    in_time = moment(turn, request.step) < moment(turn, TurnStep.MOVEMENT)
    arrival = turn if in_time else turn_after(turn)
    new = Company(
        old.id,
        old.type,
        CompanyStatus.AWAITING_WAVE,
        Strength(fighting=old.teams.total, destroyed=0),
        waves_lost=old.waves_lost + 1,
        arrival_turn=arrival,
    ).storable()
    attachments = " and no attachments" if old.attachments else ""
    trace.note(
        NEW_COMPANY,
        f"Wave {new.waves_lost + 1} has {counted(new.teams.fighting, 'team')}{attachments}, and "
        f"deploys in the movement step of turn {arrival}.",
        ruled=old.waves_lost > 0,
    )
    trace.note(NEW_ARRIVAL, f"It may act and contest objectives from Soviet turn {arrival + 1}.")
    return WaveReplacementResult(outcome, trace.reasons, new, arrival + 1, arrival + 1)
