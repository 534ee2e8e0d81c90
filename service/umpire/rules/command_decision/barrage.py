"""Passing through a standing mortar barrage."""

from typing import Annotated

from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.catalogue import rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import listed
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Closed, Id, Items, Open, doc

BARRAGE = rule(
    "cd.barrage",
    "A standing barrage",
    "Where mortars fire at the same spot as last turn, any stand that passes through it checks "
    "for casualties.",
    newsletter("question 1"),
    ruling="That holds for friend and foe alike.",
)


class PassingStand(Closed, frozen=True):
    """One stand near the barrage, of either side."""

    id: Annotated[Id, doc("Your name for the stand.")]
    passed_through: Annotated[bool, doc("It passed through the area under fire.")]


# `kw_only` publishes `house_rules` first. schemathesis fills an overlong batch list from a
# request's first variations; with 500 stands among them it passes 1 MiB, and faults our 413.
class MortarBarrageRequest(CdRequest, frozen=True, kw_only=True):
    """Where the mortars fired, and who moved through it."""

    same_spot_as_last_turn: Annotated[bool, doc("The mortars fire at last turn's spot again.")]
    stands: Annotated[Items[PassingStand], doc("The stands near the spot, friend and foe.")]


class MortarBarrageResult(Open, frozen=True):
    """Who is caught."""

    must_check: Annotated[Items[Id], doc("The stands that check for casualties.")]


def mortar_barrage(request: MortarBarrageRequest) -> Answer[MortarBarrageResult]:
    """Who is caught in the barrage?

    Lists the stands that must check for casualties after crossing ground that mortars keep
    under fire.
    """
    trace = Trace()
    if not request.same_spot_as_last_turn:
        trace.note(
            BARRAGE, "The mortars did not fire here last turn, so nobody checks for passing."
        )
        return trace.answer(MortarBarrageResult(()))
    caught = tuple([stand.id for stand in request.stands if stand.passed_through])
    verdict = f"{listed(caught)} must check for casualties" if caught else "nobody passed through"
    trace.note(BARRAGE, f"The mortars fire at the same spot as last turn, and {verdict}.")
    return trace.answer(MortarBarrageResult(caught))
