"""Morale: the battalion's Company Morale check, and a single company's Platoon Morale check."""

from enum import StrEnum, auto
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from umpire.dice_answer import DiceAnswer, answer_with_dice
from umpire.questions.flames_of_war.requests import FowDiceRequest
from umpire.rules.catalogue import Rule, rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.company import (
    MAX_WAVES,
    ON_TABLE,
    STEP_NAME,
    Company,
    CompanyStatus,
    ReturnedCompany,
    StoredCompany,
    ThisStep,
    TurnStep,
    is_below_half,
)
from umpire.rules.flames_of_war.d6 import MOTIVATION_SCORE, Motivation, at_least, throw
from umpire.rules.flames_of_war.sources import (
    BATTLE_REPORT,
    QUICK_REFERENCE,
    RULES_QUESTIONS,
    SHEET_WAVES,
    SOVIET_RULES,
)
from umpire.rules.odds import outcome_odds
from umpire.rules.prose import counted
from umpire.rules.trace import Trace
from umpire.rules.values import MAX_ITEMS, Items, Open, doc

TALLY = rule(
    "fow.morale.tally",
    "Counting companies",
    "Every wave that was lost counts as a destroyed company, even after it is replaced. A new "
    "wave is not on the table until it deploys.",
    SHEET_WAVES,
    ruling="A company on the table with no team left is destroyed.",
)
RESERVES_NOT_COUNTED = rule(
    "fow.morale.reserves",
    "Reserves do not steady a battalion",
    "A company in reserve does not count as on the table.",
    BATTLE_REPORT,
)
BATTALION_CHECK = rule(
    "fow.morale.due",
    "When a battalion checks",
    "A battalion takes a Company Morale check at the start of its turn if it has more companies "
    "destroyed than on the table.",
    SHEET_WAVES,
    ruling="A tie needs no check.",
)
NO_COMMANDER = rule(
    "fow.morale.no_commander",
    "No commander",
    "A battalion with no commander fails its check without a roll.",
    BATTLE_REPORT,
)
BATTLE_LOST = rule(
    "fow.morale.battle_lost",
    "A broken battalion",
    "A battalion that fails its Company Morale check loses the battle.",
    QUICK_REFERENCE,
)
MOTIVATION_TEST = rule(
    "fow.motivation",
    "Motivation test",
    "Fearless troops pass on 3+, confident on 4+ and reluctant on 5+.",
    QUICK_REFERENCE,
)
PLATOON_CHECK = rule(
    "fow.platoon_morale.due",
    "When a company checks",
    "A company below half strength takes a Platoon Morale check in any step in which it has a "
    "team destroyed or bailed out.",
    RULES_QUESTIONS,
)
COMMANDER = rule(
    "fow.platoon_morale.commander",
    "A commander's re-roll",
    "A commander who has joined the company re-rolls a failed test.",
    QUICK_REFERENCE,
)
KOMISSAR = rule(
    "fow.platoon_morale.komissar",
    "The komissar",
    "When the test has failed, a komissar may destroy one of the company's teams to roll again.",
    SOVIET_RULES,
    ruling="This third-edition rule is used here too, and needs two of the company's own teams "
    "to be fighting.",
)
COMPANY_BREAKS = rule(
    "fow.platoon_morale.failed",
    "A broken company",
    "A company that fails its Platoon Morale check is destroyed, with all its teams.",
    BATTLE_REPORT,
)

_LOST = (CompanyStatus.DESTROYED, CompanyStatus.PERMANENTLY_DESTROYED)


class MoraleOutcome(StrEnum):
    """How a morale check went, if one was due."""

    NOT_REQUIRED = auto()
    PASSED = auto()
    FAILED = auto()


Outcome = Annotated[MoraleOutcome, doc("How the check went, if one was due.")]


class MoraleCheckRequest(FowDiceRequest, frozen=True):
    """A battalion, as it stands."""

    companies: Annotated[Items[Company], doc("Every company in the battalion, lost ones too.")]
    step: ThisStep
    motivation: Annotated[Motivation, doc("The battalion commander's motivation.")]
    has_commander: Annotated[bool, doc("The battalion still has a commander.")] = True


class MoraleCheckResult(Open, frozen=True):
    """Whether the battalion fights on."""

    outcome: Outcome
    companies_destroyed: Annotated[
        int, Meta(ge=0, le=MAX_ITEMS * (MAX_WAVES + 1)), doc("Companies lost, every wave included.")
    ]
    companies_on_table: Annotated[int, Meta(ge=0, le=MAX_ITEMS), doc("Companies on the table.")]
    battle_lost: Annotated[bool, doc("Whether the battalion has lost the battle.")]


class PlatoonMoraleCheckRequest(FowDiceRequest, frozen=True):
    """A company at the end of a step."""

    company: StoredCompany
    took_losses_this_step: Annotated[bool, doc("A team was destroyed or bailed out in this step.")]
    motivation: Annotated[Motivation, doc("The company's motivation.")]
    commander_joined: Annotated[bool, doc("A higher commander has joined the company.")] = False
    use_komissar: Annotated[bool, doc("If all else fails, sacrifice a team to roll again.")] = False


class PlatoonMoraleCheckResult(Open, frozen=True):
    """Whether the company fights on."""

    outcome: Outcome
    company: ReturnedCompany


def morale_check(request: MoraleCheckRequest) -> DiceAnswer[MoraleCheckResult]:
    """Does the battalion hold?

    Counts companies lost and on the table, and takes the Company Morale check if one is due.
    """
    return answer_with_dice(
        request,
        partial(_battalion, request),
        lambda: outcome_odds(lambda *a: _battalion(request, *a).outcome),
    )


def platoon_morale_check(
    request: PlatoonMoraleCheckRequest,
) -> DiceAnswer[PlatoonMoraleCheckResult]:
    """Does the company hold?

    Takes the Platoon Morale check of one Soviet company after losses, if one is due.
    """
    return answer_with_dice(
        request,
        partial(_storable, request),
        lambda: outcome_odds(lambda *a: _company(request, *a).outcome),
    )


def _passes(test: Rule, who: str, motivation: Motivation, dice: Dice, trace: Trace) -> bool:
    """Take one motivation test. Where its rule has a ruling, the test itself depends on it."""
    score = MOTIVATION_SCORE[motivation]
    roll = throw(dice, at_least(score), 1, f"{who}: {score}+ passes.")
    passed = roll.results[0]
    trace.note(
        test,
        f"{who}, needing {score}+ as {motivation} troops: {roll}, which "
        f"{'passes' if passed else 'fails'}.",
        ruled=bool(test.ruling),
    )
    return passed


def _battalion(request: MoraleCheckRequest, dice: Dice, trace: Trace) -> MoraleCheckResult:
    destroyed, on_table = _tally(request.companies, trace)
    if not _is_battalion_check_due(destroyed, on_table, request.step, trace):
        return MoraleCheckResult(MoraleOutcome.NOT_REQUIRED, destroyed, on_table, False)
    if not request.has_commander:
        trace.note(NO_COMMANDER, "The battalion has no commander, so it fails without a roll.")
    elif _passes(
        MOTIVATION_TEST, "The battalion tests its morale", request.motivation, dice, trace
    ):
        return MoraleCheckResult(MoraleOutcome.PASSED, destroyed, on_table, False)
    trace.note(BATTLE_LOST, "The battalion breaks, and the battle is lost.")
    return MoraleCheckResult(MoraleOutcome.FAILED, destroyed, on_table, True)


def _tally(companies: tuple[Company, ...], trace: Trace) -> tuple[int, int]:
    """Companies destroyed, and companies on the table."""
    standings = [company.standing for company in companies]
    waves = sum([company.waves_lost for company in companies])
    destroyed = waves + sum(map(standings.count, _LOST))
    on_table = standings.count(CompanyStatus.ON_TABLE)
    replaced = f" (with {counted(waves, 'replaced wave')})" if waves else ""
    awaited = standings.count(CompanyStatus.AWAITING_WAVE)
    to_come = f", not counting {counted(awaited, 'wave')} yet to deploy" if awaited else ""
    trace.note(
        TALLY,
        f"The battalion has {counted(destroyed, 'company', 'companies')} destroyed{replaced} and "
        f"{on_table} on the table{to_come}.",
        ruled=standings != [company.status for company in companies],
    )
    if reserves := standings.count(CompanyStatus.IN_RESERVE):
        text = f"That leaves out {counted(reserves, 'company', 'companies')} in reserve."
        trace.note(RESERVES_NOT_COUNTED, text)
    return destroyed, on_table


def _is_battalion_check_due(destroyed: int, on_table: int, step: TurnStep, trace: Trace) -> bool:
    if step != TurnStep.STARTING:
        text = f"A battalion checks only in its starting step, and this is {STEP_NAME[step]}."
        trace.note(BATTALION_CHECK, text)
        return False
    due = destroyed > on_table
    trace.note(
        BATTALION_CHECK,
        f"{destroyed} destroyed is {'' if due else 'not '}more than {on_table} on the table, so "
        f"{'a' if due else 'no'} Company Morale check is due.",
        ruled=destroyed == on_table,
    )
    return due


def _storable(
    request: PlatoonMoraleCheckRequest, dice: Dice, trace: Trace
) -> PlatoonMoraleCheckResult:
    """Limits bind the result that is returned, not those that the odds only visit."""
    result = _company(request, dice, trace)
    result.company.storable()
    return result


def _company(
    request: PlatoonMoraleCheckRequest, dice: Dice, trace: Trace
) -> PlatoonMoraleCheckResult:
    company, motivation = request.company, request.motivation
    if not _is_company_check_due(request, trace):
        return PlatoonMoraleCheckResult(MoraleOutcome.NOT_REQUIRED, company)

    passed = _passes(MOTIVATION_TEST, f"{company.id} tests its morale", motivation, dice, trace)
    if not passed and request.commander_joined:
        passed = _passes(COMMANDER, "The commander re-rolls the test", motivation, dice, trace)
    if not passed and request.use_komissar:
        own = company.teams
        if own.fighting > 1:
            own = replace(own, fighting=own.fighting - 1, destroyed=own.destroyed + 1)
            company = replace(company, teams=own)
            who = "The komissar destroys a team and rolls again"
            passed = _passes(KOMISSAR, who, motivation, dice, trace)
        else:
            text = f"The komissar needs 2 of its own teams fighting, and it has {own.fighting}."
            trace.note(KOMISSAR, text, ruled=True)
    if passed:
        return PlatoonMoraleCheckResult(MoraleOutcome.PASSED, company)
    trace.note(COMPANY_BREAKS, f"{company.id} breaks, and all its teams are destroyed.")
    return PlatoonMoraleCheckResult(
        MoraleOutcome.FAILED, company.wiped_out(CompanyStatus.DESTROYED)
    )


def _is_company_check_due(request: PlatoonMoraleCheckRequest, trace: Trace) -> bool:
    company = request.company
    if not company.on_table:
        trace.note(ON_TABLE, f"{company.whereabouts}, so it takes no check.")
        return False
    if not is_below_half(company, trace):
        trace.note(PLATOON_CHECK, "Only a company below half strength checks its morale.")
        return False
    if not request.took_losses_this_step:
        trace.note(PLATOON_CHECK, "It took no losses in this step, so no check is due.")
        return False
    trace.note(PLATOON_CHECK, "It took losses in this step, so a Platoon Morale check is due.")
    return True
