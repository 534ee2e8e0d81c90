"""What a player does round a wave: mark its form-up point, give a company up, deploy the next."""

from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.faults import turn_after
from umpire.questions.flames_of_war.requests import FowRequest
from umpire.rules.catalogue import Rule, rule
from umpire.rules.flames_of_war.company import (
    NEW_ARRIVAL,
    ON_TABLE,
    STEP_NAME,
    CompanyStatus,
    CompanyType,
    ReturnedCompany,
    StoredCompany,
    ThisStep,
    TurnStep,
    is_below_half,
)
from umpire.rules.flames_of_war.distance import WITHIN, Limit, Unit, length
from umpire.rules.flames_of_war.sources import SHEET_WAVES
from umpire.rules.flames_of_war.waves import ELIGIBLE, ROLL_TURN, WAVE_TYPES, check_has_waves
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Distance, OneOrMore, Open, ThisTurn, doc

FORM_UP_POINT = rule(
    "fow.wave.form_up_point",
    "Marking the form-up point",
    "The form-up point is marked within 6 in (15 cm) of the command team as the company deploys.",
    SHEET_WAVES,
    ruling=WITHIN,
)
VOLUNTARY = rule(
    "fow.voluntary.below_half",
    "Giving a company up",
    "A player may choose to destroy any company that is below half strength.",
    SHEET_WAVES,
)
VOLUNTARY_STEP = rule(
    "fow.voluntary.step",
    "When a company is given up",
    "A company is given up in its player's movement step.",
    SHEET_WAVES,
)
AWAITED = rule(
    "fow.deployment.awaited",
    "Only a new wave deploys",
    "A company deploys at its form-up point only after a successful wave roll.",
    SHEET_WAVES,
)
DEPLOYMENT_TIME = rule(
    "fow.deployment.time",
    "When a wave deploys",
    "A new wave deploys at the start of the first Soviet movement step after its roll.",
    SHEET_WAVES,
    ruling="A wave that was overlooked then may deploy in a later movement step.",
)
DEPLOYMENT_PLACE = rule(
    "fow.deployment.place",
    "Where a wave deploys",
    "A new wave deploys within 6 in (15 cm) of its form-up point.",
    SHEET_WAVES,
    ruling=f"Every team must be that near. {WITHIN}",
)

FROM_COMMAND_TEAM = Limit(inches=6, cm=15)
FROM_FORM_UP_POINT = Limit(inches=6, cm=15)

Allowed = Annotated[bool, doc("Whether the rules allow it.")]


class FormUpPointRequest(FowRequest, frozen=True):
    """Where a player wants to mark the form-up point."""

    company_type: Annotated[CompanyType, doc("What kind of company it is.")]
    distance_unit: Unit
    distance_to_command_team: Annotated[Distance, doc("From the point to the command team.")]


class FormUpPointResult(Open, frozen=True):
    """Whether the point may go there."""

    allowed: Allowed
    reasons: Reasons


class VoluntaryDestructionRequest(FowRequest, frozen=True):
    """A company that its player wants to give up."""

    company: StoredCompany
    turn: ThisTurn
    step: ThisStep


class WaveDeploymentRequest(FowRequest, frozen=True):
    """Where a player wants to put a new wave."""

    company: StoredCompany
    turn: ThisTurn
    step: ThisStep
    distance_unit: Unit
    team_distances: Annotated[
        OneOrMore[Distance], doc("How far each team is from the form-up point.")
    ]


class CompanyActionResult(Open, frozen=True):
    """Whether it is allowed, and the company afterwards: unchanged if it is not."""

    allowed: Allowed
    reasons: Reasons
    company: ReturnedCompany


def form_up_point(request: FormUpPointRequest) -> Answer[FormUpPointResult]:
    """May the form-up point go here?

    Checks the marker at which a company's later waves will form up.
    """
    trace = Trace()
    unit, distance = request.distance_unit, request.distance_to_command_team
    check_has_waves(request.company_type, trace)
    trace.require(
        FORM_UP_POINT,
        distance <= FROM_COMMAND_TEAM.on(unit),
        f"The point is {length(distance, unit)} from the command team, "
        f"{FROM_COMMAND_TEAM.compare(distance, unit)}",
        "it cannot go there",
        ruled=FROM_COMMAND_TEAM.needs_ruling(distance, unit),
    )
    return trace.answer(FormUpPointResult(not trace.reasons, trace.reasons))


def voluntary_destruction(request: VoluntaryDestructionRequest) -> Answer[CompanyActionResult]:
    """May I give this company up?

    Destroys a company that is below half strength, usually to bring on its next wave.
    """
    trace, company = Trace(), request.company
    if request.step != TurnStep.MOVEMENT:
        _forbid_outside_movement(VOLUNTARY_STEP, "A company is given up", request.step, trace)
    if not company.on_table:
        trace.forbid(ON_TABLE, f"{company.whereabouts}, so it cannot be given up.")
    if not is_below_half(company, trace):
        trace.forbid(VOLUNTARY, "Only a company below half strength may be given up.")
    if trace.reasons:
        return trace.answer(CompanyActionResult(False, trace.reasons, company))

    trace.note(VOLUNTARY, f"{company.id} is given up, and all its teams are destroyed.")
    if company.type in WAVE_TYPES:
        due = turn_after(request.turn)
        company = replace(company.wiped_out(CompanyStatus.DESTROYED), wave_roll_turn=due)
        trace.note(ROLL_TURN, f"Roll for its next wave in the starting step of turn {due}.")
    else:
        company = company.wiped_out(CompanyStatus.PERMANENTLY_DESTROYED)
        trace.note(ELIGIBLE, "It does not attack in waves, so the loss is permanent.")
    return trace.answer(CompanyActionResult(True, (), company.storable()))


def wave_deployment(request: WaveDeploymentRequest) -> Answer[CompanyActionResult]:
    """May the new wave deploy here?

    Puts a company that won its wave roll on the table, round its form-up point.
    """
    trace, company, turn = Trace(), request.company, request.turn
    if company.status == CompanyStatus.AWAITING_WAVE:
        trace.note(AWAITED, f"{company.whereabouts}.")
    else:
        trace.forbid(AWAITED, f"{company.whereabouts}, so it has no new wave to deploy.")
    _check_time(request, trace)
    _check_place(request, trace)
    if not trace.reasons:
        company = replace(company, status=CompanyStatus.ON_TABLE, arrival_turn=turn)
        trace.note(NEW_ARRIVAL, f"{company.id} deploys, and takes no action in turn {turn}.")
    return trace.answer(CompanyActionResult(not trace.reasons, trace.reasons, company))


def _check_time(request: WaveDeploymentRequest, trace: Trace) -> None:
    turn, arrival = request.turn, request.company.arrival_turn
    due = turn if arrival is UNSET else arrival
    if turn < due:
        trace.forbid(DEPLOYMENT_TIME, f"The wave is due in turn {due}, and this is turn {turn}.")
    elif request.step != TurnStep.MOVEMENT:
        _forbid_outside_movement(DEPLOYMENT_TIME, "A wave deploys", request.step, trace)
    else:
        late = f", and the wave has been due since turn {due}" if turn > due else ""
        text = f"This is the movement step of turn {turn}{late}."
        trace.note(DEPLOYMENT_TIME, text, ruled=bool(late))


def _check_place(request: WaveDeploymentRequest, trace: Trace) -> None:
    unit, distances = request.distance_unit, request.team_distances
    farthest = max(distances)
    teams = request.company.teams.fighting
    measured = f" ({len(distances)} of {teams} were measured)" if len(distances) < teams else ""
    trace.require(
        DEPLOYMENT_PLACE,
        farthest <= FROM_FORM_UP_POINT.on(unit),
        f"The farthest team{measured}, number {distances.index(farthest) + 1}, is "
        f"{length(farthest, unit)} from the form-up point, "
        f"{FROM_FORM_UP_POINT.compare(farthest, unit)}",
        "the wave cannot deploy there",
        ruled=len(distances) > 1 or FROM_FORM_UP_POINT.needs_ruling(farthest, unit),
    )


def _forbid_outside_movement(timing: Rule, action: str, step: TurnStep, trace: Trace) -> None:
    trace.forbid(timing, f"{action} in the Soviet movement step, and this is {STEP_NAME[step]}.")
