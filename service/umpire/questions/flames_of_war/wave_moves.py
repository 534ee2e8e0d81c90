"""What a player does round a wave: mark its form-up point, give a company up, deploy the next."""

from typing import Annotated

from msgspec.structs import replace

from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.requests import FowRequest
from umpire.questions.flames_of_war.state import (
    ReturnedCompany,
    StoredCompany,
    ThisStep,
    example_company,
    storable,
)
from umpire.rules.findings import allows, reasons_in
from umpire.rules.flames_of_war.clock import Moment
from umpire.rules.flames_of_war.company import CompanyStatus, CompanyType
from umpire.rules.flames_of_war.deployment import (
    check_deployment_due,
    check_deployment_place,
    check_form_up_point,
    explain_deployment,
)
from umpire.rules.flames_of_war.distance import Unit
from umpire.rules.flames_of_war.giving_up import check_giving_up, give_up
from umpire.rules.flames_of_war.waves import WAVE_TYPES, check_has_waves
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Distance, OneOrMore, Open, ThisTurn, doc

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
    findings = [
        check_has_waves(request.company_type),
        check_form_up_point(request.distance_to_command_team, request.distance_unit),
    ]
    trace.tell(findings)
    return trace.answer(FormUpPointResult(allows(findings), reasons_in(findings)))


def voluntary_destruction(request: VoluntaryDestructionRequest) -> Answer[CompanyActionResult]:
    """May I give this company up?

    Destroys a company that is below half strength, usually to bring on its next wave.
    """
    trace, company = Trace(), request.company
    findings = list(check_giving_up(company, request.step))
    trace.tell(findings)
    if reasons := reasons_in(findings):
        return trace.answer(CompanyActionResult(False, reasons, company))
    if roll_turn := give_up(company.id, company.type in WAVE_TYPES, request.turn, trace):
        company = replace(company.wiped_out(CompanyStatus.DESTROYED), wave_roll_turn=roll_turn)
    else:
        company = company.wiped_out(CompanyStatus.PERMANENTLY_DESTROYED)
    return trace.answer(CompanyActionResult(True, (), storable(company)))


def wave_deployment(request: WaveDeploymentRequest) -> Answer[CompanyActionResult]:
    """May the new wave deploy here?

    Puts a company that won its wave roll on the table, round its form-up point.
    """
    trace, company, turn = Trace(), request.company, request.turn
    findings = [
        *check_deployment_due(company, Moment(turn, request.step)),
        check_deployment_place(
            request.team_distances, company.teams.fighting, request.distance_unit
        ),
    ]
    trace.tell(findings)
    if allows(findings):
        company = replace(company, status=CompanyStatus.ON_TABLE, arrival_turn=turn)
        explain_deployment(company.id, turn, trace)
    return trace.answer(CompanyActionResult(allows(findings), reasons_in(findings), company))


FORM_UP_POINT = Operation(
    "fow_form_up_point",
    form_up_point,
    {"company_type": "strelkovaya", "distance_unit": "inches", "distance_to_command_team": 5},
)
VOLUNTARY_DESTRUCTION = Operation(
    "fow_voluntary_destruction",
    voluntary_destruction,
    {"company": example_company("on_table", 3, 7), "turn": 4, "step": "movement"},
)
WAVE_DEPLOYMENT = Operation(
    "fow_wave_deployment",
    wave_deployment,
    {
        "company": example_company("awaiting_wave", 3, 0, waves_lost=1, arrival_turn=5),
        "turn": 5,
        "step": "movement",
        "distance_unit": "inches",
        "team_distances": [2, 4, 5.5],
    },
)
