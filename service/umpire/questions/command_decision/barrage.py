"""The question `mortar-barrage`."""

from typing import Annotated

from umpire.calls.operation import Operation
from umpire.faults import refuse_any, repeats
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.barrage import caught_in_barrage
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Closed, Id, Items, Open, doc


class PassingStand(Closed, frozen=True):
    """One stand near the barrage, of either side."""

    id: Annotated[Id, doc("Your name for the stand.")]
    passed_through: Annotated[bool, doc("It passed through the area under fire.")]


class MortarBarrageRequest(CdRequest, frozen=True):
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
    refuse_any(repeats([stand.id for stand in request.stands], "/stands/{}/id", "stand"))
    trace = Trace()
    passers = tuple(stand.id for stand in request.stands if stand.passed_through)
    caught = caught_in_barrage(passers, trace, standing=request.same_spot_as_last_turn)
    return trace.answer(MortarBarrageResult(caught))


MORTAR_BARRAGE = Operation(
    "cd_mortar_barrage",
    mortar_barrage,
    {
        "same_spot_as_last_turn": True,
        "stands": [
            {"id": "1st Platoon", "passed_through": True},
            {"id": "2nd Platoon", "passed_through": False},
        ],
    },
)
