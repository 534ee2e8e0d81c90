"""Destroying one's own company, usually to bring on its next wave."""

from collections.abc import Iterator

from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.clock import TurnStep, step_name
from umpire.rules.flames_of_war.company import (
    AnyCompany,
    check_on_table,
    explain_strength,
    object_to_role,
)
from umpire.rules.flames_of_war.sources import SHEET_WAVES
from umpire.rules.flames_of_war.waves import ELIGIBLE, ROLL_TURN
from umpire.rules.trace import Trace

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


def check_giving_up(company: AnyCompany, step: TurnStep) -> Iterator[Finding]:
    """Whether a Soviet player may destroy a company now."""
    if step != TurnStep.MOVEMENT:
        text = f"A company is given up in the Soviet movement step, and this is {step_name(step)}."
        yield objection(VOLUNTARY_STEP, text)
    yield from check_on_table(company, "it cannot be given up")
    if not_a_platoon := object_to_role(company, "cannot be given up"):
        yield not_a_platoon
    yield explain_strength(company)
    if not company.strength.below_half:
        yield objection(VOLUNTARY, "Only a company below half strength may be given up.")


def give_up(name: str, has_waves: bool, turn: int, trace: Trace) -> int | None:
    """The turn of the wave roll for a company that is given up, if it gets one."""
    trace.note(VOLUNTARY, f"{name} is given up, and all its teams are destroyed.")
    if not has_waves:
        trace.note(ELIGIBLE, "It does not attack in waves, so the loss is permanent.")
        return None
    trace.note(ROLL_TURN, f"Roll for its next wave in the starting step of turn {turn + 1}.")
    return turn + 1
