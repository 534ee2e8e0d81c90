"""Whether one company holds."""

from typing import Annotated

from msgspec.structs import replace

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.questions.flames_of_war.state import (
    ReturnedCompany,
    StoredCompany,
    example_company,
    storable,
)
from umpire.rules.dice import Dice
from umpire.rules.findings import allows
from umpire.rules.flames_of_war.company import TANK_COMPANIES, Company, CompanyStatus
from umpire.rules.flames_of_war.motivation import (
    KOMISSAR,
    MoraleOutcome,
    Motivation,
    komissar_may_shoot,
)
from umpire.rules.flames_of_war.platoon_morale import check_platoon_morale_due, take_platoon_morale
from umpire.rules.flames_of_war.teams import TeamType
from umpire.rules.odds import outcome_odds
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc


class PlatoonMoraleCheckRequest(FowDiceRequest, frozen=True):
    """A company at the end of a step."""

    company: StoredCompany
    took_losses_this_step: Annotated[bool, doc("A team was destroyed or bailed out in this step.")]
    motivation: Annotated[Motivation, doc("The company's motivation.")]
    commander_joined: Annotated[bool, doc("A higher commander has joined the company.")] = False
    use_komissar: Annotated[bool, doc("If all else fails, sacrifice a team to roll again.")] = False


class PlatoonMoraleCheckResult(Open, frozen=True):
    """Whether the company fights on."""

    outcome: Annotated[MoraleOutcome, doc("How the check went, if one was due.")]
    company: ReturnedCompany


def platoon_morale_check(
    request: PlatoonMoraleCheckRequest,
) -> DiceAnswer[PlatoonMoraleCheckResult]:
    """Does the company hold?

    Takes the Platoon Morale check of one Soviet company after losses, if one is due.
    """

    def resolve(dice: Dice, trace: Trace) -> PlatoonMoraleCheckResult:
        outcome, company = _decide(request, dice, trace)
        return PlatoonMoraleCheckResult(outcome, storable(company))

    def outcome(dice: Dice, trace: Trace) -> MoraleOutcome:
        return _decide(request, dice, trace)[0]

    return answer_with_dice(request, resolve, lambda: outcome_odds(outcome))


def _decide(
    request: PlatoonMoraleCheckRequest, dice: Dice, trace: Trace
) -> tuple[MoraleOutcome, Company]:
    company, own = request.company, request.company.teams
    findings = list(check_platoon_morale_due(company, request.took_losses_this_step))
    trace.tell(findings)
    if not allows(findings):
        return MoraleOutcome.NOT_REQUIRED, company

    has_victim = request.use_komissar and _has_victim(company, trace)
    attempt = take_platoon_morale(
        company.id,
        request.motivation,
        dice,
        trace,
        commander_joined=request.commander_joined,
        victim="a team" if has_victim else None,
    )
    if not attempt.passed:
        return MoraleOutcome.FAILED, company.wiped_out(CompanyStatus.DESTROYED)
    if attempt.victim_shot:
        own = replace(own, fighting=own.fighting - 1, destroyed=own.destroyed + 1)
    return MoraleOutcome.PASSED, replace(company, teams=own)


def _has_victim(company: Company, trace: Trace) -> bool:
    """Whether the komissar has anyone to shoot. Counts do not say what teams are: the type does."""
    fighting = company.teams.fighting
    if not komissar_may_shoot(
        TeamType.TANK if company.type in TANK_COMPANIES else TeamType.INFANTRY
    ):
        text = f"The komissar shoots only infantry or a gun team, and {company.id} has tanks."
    elif fighting < 2:
        text = f"The komissar needs 2 of its own teams fighting, and it has {fighting}."
    else:
        return True
    trace.note(KOMISSAR, text, ruled=True)
    return False


PLATOON_MORALE_CHECK = Operation(
    "fow_platoon_morale_check",
    platoon_morale_check,
    {
        "company": example_company("on_table", 4, 6) | {"type": "strelkovaya"},
        "took_losses_this_step": True,
        "motivation": "confident",
        "use_komissar": True,
        "dice": {"seed": "e7302c6d"},
        "include_odds": True,
    },
)
