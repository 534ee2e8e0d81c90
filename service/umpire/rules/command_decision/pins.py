"""The question `pin-status`. The rules that it asks are in `pinning`.

It is not with the other questions because the 1.0 manual has programs import it from here.
"""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.faults import at_most
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.pinning import Pin, PinCause, pin_after
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import MAX_TURN, Items, Open, ThisTurn, Turn, doc

__all__ = ["PinCause", "PinStatusRequest", "PinStatusResult", "pin_status"]

StoredPin = Annotated[Turn | UnsetType, doc("The last turn of its pin, as last returned.")]
ReturnedPin = Annotated[
    Turn | UnsetType, doc("The last turn of its pin. Store it. Absent when it is not pinned.")
]


class PinStatusRequest(CdRequest, frozen=True):
    """A unit's pins, old and new."""

    turn: ThisTurn
    new_pins: Annotated[Items[PinCause], doc("What has just pinned it, if anything.")]
    pinned_through_turn: StoredPin = UNSET


class PinStatusResult(Open, frozen=True):
    """Whether it is pinned, and until when."""

    pinned: Annotated[bool, doc("Whether it is pinned now.")]
    pinned_through_turn: ReturnedPin = UNSET


def pin_status(request: PinStatusRequest) -> Answer[PinStatusResult]:
    """Is the unit pinned?

    Adds any new pins to the one that a unit has, and says when it is free again.
    """
    trace = Trace()
    pin = pin_after("The unit", request.pinned_through_turn, request.new_pins, request.turn, trace)
    return trace.answer(PinStatusResult(pin is not UNSET, storable(pin)))


def storable(pin: Pin) -> Pin:
    """Pass a pin on into returned state, unless it ends after the last turn that can be named."""
    return pin if pin is UNSET else at_most(MAX_TURN, pin, "/turn")
