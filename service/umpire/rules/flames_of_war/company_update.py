"""Recording what happened to a company, so that an app never edits one."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, Meta
from msgspec.structs import asdict, replace

from umpire.questions.flames_of_war.requests import FowRequest
from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.company import (
    MAX_TEAMS,
    NEW_ARRIVAL,
    NO_TEAMS,
    ON_TABLE,
    Company,
    CompanyStatus,
    ReturnedCompany,
    StoredCompany,
    Strength,
    ThisStep,
    TurnStep,
    is_below_half,
    is_newly_arrived,
    moment,
)
from umpire.rules.flames_of_war.waves import is_wave_roll_due
from umpire.rules.prose import counted, words
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Closed, Items, Open, ThisTurn, doc

RESERVES = rule(
    "fow.company.reserves",
    "Arriving from reserve",
    "A company in reserve may arrive, and is then on the table. No other company can.",
    because("The mission says when reserves come; Umpire only records that they did."),
)
CHANGES = rule(
    "fow.company.changes",
    "Losses and remounting",
    "Changes apply in order, each moving teams from one count to another. One that needs more "
    "teams than there are refuses them all.",
    because("A company must never be left half updated."),
)


class ChangeKind(StrEnum):
    """What happened to some teams. `destroyed` and `bailed_out` befall fighting teams."""

    DESTROYED = auto()
    BAILED_OUT = auto()
    REMOUNTED = auto()
    DESTROYED_WHILE_BAILED_OUT = auto()


_FROM_AND_TO = {
    ChangeKind.DESTROYED: ("fighting", "destroyed"),
    ChangeKind.BAILED_OUT: ("fighting", "bailed_out"),
    ChangeKind.REMOUNTED: ("bailed_out", "fighting"),
    ChangeKind.DESTROYED_WHILE_BAILED_OUT: ("bailed_out", "destroyed"),
}


class TeamChange(Closed, frozen=True):
    """One thing that happened to some of a company's teams. Shooting returns these ready made."""

    change: Annotated[ChangeKind, doc("What happened.")]
    teams: Annotated[int, Meta(ge=1, le=MAX_TEAMS), doc("To how many teams.")] = 1
    attached: Annotated[bool, doc("They are attachments, not the company's own teams.")] = False


def changes_for(teams: dict[ChangeKind, int]) -> tuple[TeamChange, ...]:
    """The changes that record so many of each kind."""
    return tuple([TeamChange(kind, count) for kind, count in teams.items() if count])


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
    trace = Trace()
    company = _arrive(request.company, trace) if request.arrives_from_reserve else request.company
    if request.changes:
        company = _change(company, request.changes, trace)
    if trace.reasons:
        company = request.company
    trace.note(ON_TABLE, f"{company.whereabouts}.")
    if not trace.reasons:
        company = replace(company, status=company.standing).storable()

    turn, step = request.turn, request.step
    below_half = is_below_half(company, trace)
    may_act, may_contest = _freedom(company, turn, step, trace)
    roll_due = is_wave_roll_due(company, turn, step, trace)
    return trace.answer(
        CompanyUpdateResult(
            not trace.reasons, trace.reasons, company, below_half, roll_due, may_act, may_contest
        )
    )


def _arrive(company: Company, trace: Trace) -> Company:
    if company.status != CompanyStatus.IN_RESERVE:
        trace.forbid(RESERVES, f"{company.whereabouts}, so it cannot arrive from reserve.")
        return company
    trace.note(RESERVES, f"{company.id} is in reserve, so it may arrive.")
    return replace(company, status=CompanyStatus.ON_TABLE)


def _change(company: Company, changes: tuple[TeamChange, ...], trace: Trace) -> Company:
    if not company.on_table:
        trace.forbid(ON_TABLE, f"{company.whereabouts}, so nothing can happen to its teams.")
    own, attached = asdict(company.teams), asdict(company.attachments or NO_TEAMS)
    told = []
    for change in changes:
        counts = attached if change.attached else own
        source, destination = _FROM_AND_TO[change.change]
        teams = counted(change.teams, "attached team" if change.attached else "team")
        event = f"{teams} {words(change.change)}"
        if counts[source] < change.teams:
            trace.forbid(
                CHANGES,
                f"{company.id} cannot have {event} with {counts[source]} {words(source)}, "
                "so nothing is recorded.",
            )
            return company
        counts[source] -= change.teams
        counts[destination] += change.teams
        told.append(event)
    if not trace.reasons:
        trace.note(CHANGES, f"Recorded for {company.id}: {', then '.join(told)}.")
    attachments = UNSET if company.attachments is UNSET else Strength(**attached)
    return replace(company, teams=Strength(**own), attachments=attachments)


def _freedom(company: Company, turn: int, step: TurnStep, trace: Trace) -> tuple[bool, bool]:
    """Whether it may act, and whether it may contest objectives."""
    arrival = company.arrival_turn
    if arrival is UNSET or not company.on_table:
        return company.on_table, company.on_table
    may_act = not is_newly_arrived(company, turn, step)
    may_contest = moment(turn, step) >= moment(arrival + 1, TurnStep.STARTING)
    if may_contest:
        verdict = "may now act and contest objectives"
    else:
        acting = "may now act, but" if may_act else "takes no action in that turn, and"
        verdict = f"{acting} cannot contest an objective until Soviet turn {arrival + 1} starts"
    trace.note(
        NEW_ARRIVAL,
        f"{company.id} deployed as a new wave in turn {arrival}, so it {verdict}.",
        ruled=may_act and not may_contest,
    )
    return may_act, may_contest
