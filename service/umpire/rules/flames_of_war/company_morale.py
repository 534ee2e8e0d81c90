"""Company Morale: whether a whole force fights on. A Soviet force is a battalion."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from umpire.rules.catalogue import because, rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.clock import TurnStep, step_name
from umpire.rules.flames_of_war.company import (
    LOST,
    NOT_A_PLATOON,
    AnyCompany,
    CompanyStatus,
    is_platoon,
)
from umpire.rules.flames_of_war.motivation import Motivation, take_test
from umpire.rules.flames_of_war.sources import BATTLE_REPORT, QUICK_REFERENCE, SHEET_WAVES
from umpire.rules.flames_of_war.waves import check_company_has_waves
from umpire.rules.prose import counted, listed
from umpire.rules.trace import Trace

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
NOTHING_LEFT = rule(
    "fow.morale.nothing_left",
    "Nothing left",
    "A side with nothing on the table, in reserve or coming as a wave fails its Company Morale "
    "check without a roll.",
    because("It could otherwise hold for ever, with no team to play."),
)
BATTLE_LOST = rule(
    "fow.morale.battle_lost",
    "A broken battalion",
    "A battalion that fails its Company Morale check loses the battle.",
    QUICK_REFERENCE,
)


class Tally(NamedTuple):
    """A force's companies, as Company Morale counts them."""

    destroyed: int
    on_table: int


def tally(companies: Sequence[AnyCompany]) -> Tally:
    """Count the companies, and every wave that was lost."""
    platoons = list(filter(is_platoon, companies))
    standings = [company.standing for company in platoons]
    destroyed = _waves_lost(platoons) + sum(map(standings.count, LOST))
    return Tally(destroyed, standings.count(CompanyStatus.ON_TABLE))


def check_company_morale_due(
    force: str, companies: Sequence[AnyCompany], step: TurnStep, *, soviet: bool = True
) -> Iterator[Finding]:
    """Give the tally, and object unless it calls for a check now."""
    destroyed, on_table = tally(companies)
    platoons = list(filter(is_platoon, companies))
    standings = [company.standing for company in platoons]
    waves, awaited = _waves_lost(platoons), standings.count(CompanyStatus.AWAITING_WAVE)
    noun = ("company", "companies") if soviet else ("platoon", "platoons")
    replaced = f" (with {counted(waves, 'replaced wave')})" if waves else ""
    to_come = f", not counting {counted(awaited, 'wave')} yet to deploy" if awaited else ""
    yield Finding(
        TALLY,
        f"{force} has {counted(destroyed, *noun)} destroyed{replaced} and "
        f"{on_table} on the table{to_come}.",
        ruled=standings != [company.status for company in platoons],
    )
    if others := [company.id for company in companies if not is_platoon(company)]:
        yield Finding(NOT_A_PLATOON, f"That counts only platoons, and not {listed(others)}.")
    if reserves := standings.count(CompanyStatus.IN_RESERVE):
        text = f"That leaves out {counted(reserves, *noun)} in reserve."
        yield Finding(RESERVES_NOT_COUNTED, text)
    if step != TurnStep.STARTING:
        text = f"{force} checks only in its starting step, and this is {step_name(step)}."
        yield objection(BATTALION_CHECK, text)
        return
    due = destroyed > on_table
    if not due and _has_nothing_left(companies):
        yield Finding(NOTHING_LEFT, f"{force} has nothing left, so a Company Morale check is due.")
        return
    yield Finding(
        BATTALION_CHECK,
        f"{destroyed} destroyed is {'' if due else 'not '}more than {on_table} on the table, so "
        f"{'a' if due else 'no'} Company Morale check is due.",
        forbids=not due,
        ruled=destroyed == on_table,
    )


def force_holds(
    force: str,
    companies: Sequence[AnyCompany],
    motivation: Motivation,
    has_commander: bool,
    dice: Dice,
    trace: Trace,
) -> bool:
    """Take the check."""
    if _has_nothing_left(companies):
        trace.note(NOTHING_LEFT, f"{force} has nothing left, so it fails without a roll.")
    elif not has_commander:
        trace.note(NO_COMMANDER, f"{force} has no commander, so it fails without a roll.")
    elif take_test(f"{force} tests its morale", motivation, dice, trace).passed:
        return True
    trace.note(BATTLE_LOST, f"{force} breaks, and the battle is lost.")
    return False


def _has_nothing_left(companies: Sequence[AnyCompany]) -> bool:
    return bool(companies) and all(map(_is_gone, companies))


def _is_gone(company: AnyCompany) -> bool:
    """Whether it is lost, with no wave that it has yet to roll for."""
    if company.standing is CompanyStatus.DESTROYED:
        return check_company_has_waves(company).forbids
    return company.standing is CompanyStatus.PERMANENTLY_DESTROYED


def _waves_lost(companies: Sequence[AnyCompany]) -> int:
    return sum(company.waves_lost for company in companies)
