"""Which of a company's teams may shoot."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.requests import FowRequest
from umpire.rules.findings import Finding, reasons_in
from umpire.rules.flames_of_war.clock import Moment, TurnStep
from umpire.rules.flames_of_war.company import Company, check_may_act
from umpire.rules.flames_of_war.distance import Unit
from umpire.rules.flames_of_war.hen_and_chicks import BOUND, MovedTeam, check_moves, explain_exempt
from umpire.rules.flames_of_war.teams import CREW_OUT, object_to_bailed_out
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Id, Items, Open, ThisTurn, doc


class FireEligibilityRequest(FowRequest, frozen=True):
    """How one company's teams moved."""

    turn: ThisTurn
    distance_unit: Unit
    teams: Annotated[Items[MovedTeam], doc("The teams of one company.")]
    company: Annotated[
        Company | UnsetType, doc("Their company, to check also that it may act this turn.")
    ] = UNSET


class TeamVerdict(Open, frozen=True):
    """Whether one team may shoot."""

    id: Annotated[Id, doc("Your name for the team.")]
    may_shoot: Annotated[bool, doc("Whether it may shoot in this shooting step.")]
    reasons: Reasons


class FireEligibilityResult(Open, frozen=True):
    """Who may shoot."""

    teams: Annotated[Items[TeamVerdict], doc("A verdict for each team, in the order sent.")]
    triggered_by: Annotated[Items[Id], doc("The tank and transport teams that moved too far.")]


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """Who may shoot?

    Applies Hen and Chicks to one company in the shooting step. A battle also checks
    range and rate of fire.
    """
    trace = Trace()
    of_company = list(_check_company(request))
    of_moves, too_far = check_moves(request.teams, request.distance_unit, request.house_rules)
    trace.tell([*of_company, of_moves, *explain_exempt(request.teams), *_check_crews(request)])

    for_all, for_bound = reasons_in(of_company), reasons_in([*of_company, of_moves])
    verdicts = []
    for team in request.teams:
        reasons = for_bound if team.type in BOUND else for_all
        if team.bailed_out and CREW_OUT.id not in reasons:
            reasons += (CREW_OUT.id,)
        verdicts.append(TeamVerdict(team.id, not reasons, reasons))
    triggers = tuple([team.id for team in too_far])
    return trace.answer(FireEligibilityResult(tuple(verdicts), triggers))


def _check_company(request: FireEligibilityRequest) -> Iterator[Finding]:
    if request.company is not UNSET:
        now = Moment(request.turn, TurnStep.SHOOTING)
        yield from check_may_act(request.company, now, "none of its teams may shoot")


def _check_crews(request: FireEligibilityRequest) -> Iterator[Finding]:
    if out := [team.id for team in request.teams if team.bailed_out]:
        yield object_to_bailed_out(out, "shoot")


FIRE_ELIGIBILITY = Operation(
    "fow_fire_eligibility",
    fire_eligibility,
    {
        "turn": 2,
        "distance_unit": "inches",
        "teams": [
            {"id": "T-26 #1", "type": "tank", "moved": 4},
            {"id": "T-26 #3", "type": "tank", "moved": 7},
            {"id": "Riders", "type": "tankodesantniki", "moved": 7},
        ],
    },
)
