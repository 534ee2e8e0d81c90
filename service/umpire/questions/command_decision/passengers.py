"""The question `passenger-modifier`."""

from typing import Annotated

from msgspec import Meta

from umpire.calls.operation import Operation
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.passengers import IncomingFire, PassengerPosition, protection
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Open, doc


class PassengerModifierRequest(CdRequest, frozen=True):
    """Passengers under fire."""

    fire: Annotated[IncomingFire, doc("What is fired at them.")]
    position: Annotated[PassengerPosition, doc("Where they are.")]


class PassengerModifierResult(Open, frozen=True):
    """Their protection."""

    modifier: Annotated[int, Meta(ge=-3, le=0), doc("The modifier to fire against them.")]


def passenger_modifier(request: PassengerModifierRequest) -> Answer[PassengerModifierResult]:
    """How safe are the passengers?

    Gives the modifier for fire at troops in or on a vehicle.
    """
    trace = Trace()
    return trace.answer(PassengerModifierResult(protection(request.position, request.fire, trace)))


PASSENGER_MODIFIER = Operation(
    "cd_passenger_modifier", passenger_modifier, {"fire": "small_arms", "position": "in_halftrack"}
)
