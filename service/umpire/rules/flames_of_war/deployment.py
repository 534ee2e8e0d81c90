"""Where and when a wave comes on: marking its form-up point, and deploying round it."""

from collections.abc import Iterator, Sequence

from msgspec import UNSET

from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection, requirement
from umpire.rules.flames_of_war.clock import Moment, TurnStep, step_name
from umpire.rules.flames_of_war.company import NEW_ARRIVAL, AnyCompany, CompanyStatus, whereabouts
from umpire.rules.flames_of_war.distance import WITHIN, DistanceUnit, Limit, length
from umpire.rules.flames_of_war.sources import SHEET_WAVES
from umpire.rules.trace import Trace

FORM_UP_POINT = rule(
    "fow.wave.form_up_point",
    "Marking the form-up point",
    "The form-up point is marked within 6 in (15 cm) of the command team as the company deploys.",
    SHEET_WAVES,
    ruling=WITHIN,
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


def check_form_up_point(distance: float, unit: DistanceUnit) -> Finding:
    """Whether the point may be marked so far from the command team."""
    return requirement(
        FORM_UP_POINT,
        FROM_COMMAND_TEAM.covers(distance, unit),
        f"The point is {length(distance, unit)} from the command team, "
        f"{FROM_COMMAND_TEAM.compare(distance, unit)}",
        "it cannot go there",
        ruled=FROM_COMMAND_TEAM.needs_ruling(distance, unit),
    )


def check_deployment_due(company: AnyCompany, now: Moment) -> Iterator[Finding]:
    """Object unless it has a wave to deploy, and its time has come."""
    if company.status == CompanyStatus.AWAITING_WAVE:
        yield Finding(AWAITED, f"{whereabouts(company)}.")
    else:
        yield objection(AWAITED, f"{whereabouts(company)}, so it has no new wave to deploy.")
    turn, step = now
    due = turn if company.arrival_turn is UNSET else company.arrival_turn
    if turn < due:
        yield objection(DEPLOYMENT_TIME, f"The wave is due in turn {due}, and this is turn {turn}.")
    elif step != TurnStep.MOVEMENT:
        text = f"A wave deploys in the Soviet movement step, and this is {step_name(step)}."
        yield objection(DEPLOYMENT_TIME, text)
    else:
        late = f", and the wave has been due since turn {due}" if turn > due else ""
        text = f"This is the movement step of turn {turn}{late}."
        yield Finding(DEPLOYMENT_TIME, text, ruled=bool(late))


def check_deployment_place(distances: Sequence[float], teams: int, unit: DistanceUnit) -> Finding:
    """Whether a wave of so many teams may stand at these distances from its form-up point."""
    farthest = max(distances)
    which = f" ({len(distances)} of {teams} were measured)" if len(distances) < teams else ""
    if len(distances) > 1:
        which += f", number {distances.index(farthest) + 1},"
    return requirement(
        DEPLOYMENT_PLACE,
        FROM_FORM_UP_POINT.covers(farthest, unit),
        f"The farthest team{which} is {length(farthest, unit)} from the form-up point, "
        f"{FROM_FORM_UP_POINT.compare(farthest, unit)}",
        "the wave cannot deploy there",
        ruled=len(distances) > 1 or FROM_FORM_UP_POINT.needs_ruling(farthest, unit),
    )


def explain_deployment(name: str, turn: int, trace: Trace) -> None:
    """Say that a wave has come on."""
    trace.note(NEW_ARRIVAL, f"{name} deploys, and takes no action in turn {turn}.")
