"""The question `passenger-modifier`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from umpire.calls.operation import Operation
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.damage import FireSource
from umpire.rules.command_decision.passengers import PassengerPosition, protection
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Open, doc


class IncomingFire(StrEnum):
    """The kind of fire that passengers are under."""

    SMALL_ARMS = auto()
    HIGH_EXPLOSIVE = auto()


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
    modifier, reason = protection(request.position, FireSource(request.fire))
    trace.tell([reason])
    return trace.answer(PassengerModifierResult(modifier))


PASSENGER_MODIFIER = Operation(
    "cd_passenger_modifier", passenger_modifier, {"fire": "small_arms", "position": "in_halftrack"}
)
