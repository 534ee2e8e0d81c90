"""Passing through a standing mortar barrage."""

from umpire.rules.catalogue import rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import listed
from umpire.rules.trace import Trace

BARRAGE = rule(
    "cd.barrage",
    "A standing barrage",
    "Where mortars fire at the same spot as last turn, any stand that passes through it checks "
    "for casualties.",
    newsletter("question 1"),
    ruling="That holds for friend and foe alike.",
)


def caught_in_barrage(passers: tuple[str, ...], trace: Trace, *, standing: bool) -> tuple[str, ...]:
    """Who checks for casualties. A barrage is `standing` if it fell on this spot last turn too."""
    if not standing:
        text = "The mortars did not fire here last turn, so nobody checks for passing."
        trace.note(BARRAGE, text)
        return ()
    verdict = f"{listed(passers)} must check for casualties" if passers else "nobody passed through"
    trace.note(BARRAGE, f"The mortars fire at the same spot as last turn, and {verdict}.")
    return passers
