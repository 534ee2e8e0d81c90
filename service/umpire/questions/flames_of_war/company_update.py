"""Recording what happened to a company, so that an app never edits one."""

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
from umpire.rules.flames_of_war.changes import TeamChange, check_changes, make_changes
from umpire.rules.flames_of_war.clock import Moment
from umpire.rules.flames_of_war.company import (
    MUST_BE_ON_TABLE,
    NEW_ARRIVAL,
    Company,
    CompanyStatus,
    check_arrival,
    check_holds_objectives,
    check_may_act,
    explain_strength,
    whereabouts,
)
from umpire.rules.flames_of_war.waves import check_company_has_waves, check_roll_due
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Items, Open, ThisTurn, doc


class CompanyUpdateRequest(FowRequest, frozen=True):
    """What happened to a company."""

    company: StoredCompany
    turn: ThisTurn
    step: ThisStep
    arrives_from_reserve: Annotated[bool, doc("It comes on from reserve now.")] = False
    changes: Annotated[Items[TeamChange], doc("What happened to its teams, in order.")] = ()


class CompanyUpdateResult(Open, frozen=True):
    """The company afterwards. The flags describe the company returned."""

    allowed: Annotated[bool, doc("Whether all of it was possible. If not, none was recorded.")]
    reasons: Reasons
    company: ReturnedCompany
    below_half: Annotated[bool, doc("Whether it is below half strength.")]
    wave_roll_due: Annotated[bool, doc("Whether to ask for its wave replacement now.")]
    may_act: Annotated[bool, doc("Whether it may take any action now.")]
    may_contest_objectives: Annotated[bool, doc("Whether it can deny the enemy an objective.")]


def company_update(request: CompanyUpdateRequest) -> Answer[CompanyUpdateResult]:
    """Record losses or an arrival.

    Records what happened to a company, and says what it may do now. With no changes, it only
    reports. An impossible arrival or change refuses the whole request.
    """
    trace, company, now = Trace(), request.company, Moment(request.turn, request.step)
    findings = [check_arrival(company)] if request.arrives_from_reserve else []
    if findings and allows(findings):
        company = replace(company, status=CompanyStatus.ON_TABLE)
    findings += check_changes(company, request.changes)
    trace.tell(findings)
    reasons = reasons_in(findings)
    company = (
        request.company if reasons else storable(make_changes(company, request.changes, trace))
    )

    trace.note(MUST_BE_ON_TABLE, f"{whereabouts(company)}.")
    trace.tell([explain_strength(company)])
    may_act, may_contest = _may_act_and_contest(company, now, trace)
    roll_due = _is_wave_roll_due(company, now, trace)
    below_half = company.strength.below_half
    return trace.answer(
        CompanyUpdateResult(
            not reasons, reasons, company, below_half, roll_due, may_act, may_contest
        )
    )


def _may_act_and_contest(company: Company, now: Moment, trace: Trace) -> tuple[bool, bool]:
    if company.standing != CompanyStatus.ON_TABLE:
        return False, False
    acting = list(check_may_act(company, now, "it takes no action"))
    contesting = list(check_holds_objectives(company, now))
    trace.tell([*acting, *contesting])
    if allows(acting) and NEW_ARRIVAL.id in reasons_in(contesting):
        trace.note(NEW_ARRIVAL, "It may act in the enemy's turn until then.", ruled=True)
    return allows(acting), allows([*acting, *contesting])


def _is_wave_roll_due(company: Company, now: Moment, trace: Trace) -> bool:
    if company.standing != CompanyStatus.DESTROYED:
        return False
    findings = [check_company_has_waves(company), *check_roll_due(company, now)]
    trace.tell(findings)
    return allows(findings)


COMPANY_UPDATE = Operation(
    "fow_company_update",
    company_update,
    {
        "company": example_company("on_table", 6, 4),
        "turn": 3,
        "step": "enemy_turn_after",
        "changes": [{"change": "destroyed", "teams": 2}, {"change": "bailed_out", "teams": 1}],
    },
)
