"""Platoon Morale: whether one company fights on. The rulebook calls a Soviet company a platoon."""

from collections.abc import Iterator

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import (
    AnyCompany,
    check_on_table,
    explain_strength,
    object_to_role,
)
from umpire.rules.flames_of_war.motivation import Attempt, Motivation, take_test
from umpire.rules.flames_of_war.sources import BATTLE_REPORT, RULES_QUESTIONS
from umpire.rules.trace import Trace

PLATOON_CHECK = rule(
    "fow.platoon_morale.due",
    "When a company checks",
    "A company below half strength takes a Platoon Morale check in any step in which it has a "
    "team destroyed or bailed out.",
    RULES_QUESTIONS,
    ruling="In a battle, only losses in a shooting or an assault step call for one.",
)
COMPANY_BREAKS = rule(
    "fow.platoon_morale.failed",
    "A broken company",
    "A company that fails its Platoon Morale check is destroyed, with all its teams and a "
    "commander who has joined it.",
    BATTLE_REPORT,
)


def check_platoon_morale_due(company: AnyCompany, took_losses: bool) -> Iterator[Finding]:
    """Object unless it has to check as this step ends."""
    if absent := check_on_table(company, "it takes no check"):
        yield from absent
        return
    if not_a_platoon := object_to_role(company, "takes no check"):
        yield not_a_platoon
        return
    yield explain_strength(company)
    if not company.strength.below_half:
        yield objection(PLATOON_CHECK, "Only a company below half strength checks its morale.")
    elif not took_losses:
        yield objection(PLATOON_CHECK, "It took no losses in this step, so no check is due.")
    else:
        text = "It took losses in this step, so a Platoon Morale check is due."
        yield Finding(PLATOON_CHECK, text)


def take_platoon_morale(
    name: str,
    motivation: Motivation,
    dice: Dice,
    trace: Trace,
    *,
    commander_joined: bool,
    victim: str | None,
) -> Attempt:
    """Take the check. Failure destroys the company."""
    who = f"{name} tests its morale"
    attempt = take_test(
        who, motivation, dice, trace, commander_joined=commander_joined, victim=victim
    )
    if not attempt.passed:
        commander = ", with the commander who joined it" if commander_joined else ""
        trace.note(COMPANY_BREAKS, f"{name} breaks, and all its teams are destroyed{commander}.")
    return attempt
