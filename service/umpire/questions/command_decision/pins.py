"""The questions `pin-status` and `forced-back`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.calls.operation import Operation
from umpire.faults import at_most
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.pinning import (
    Pin,
    PinCause,
    fall_back,
    pin_after,
    stay_entrenched,
    stay_surrounded,
)
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import MAX_TURN, Items, Open, ThisTurn, Turn, doc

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
    """The same pin. It is a 409 if it would end after the last turn that a request can name."""
    return pin if pin is UNSET else at_most(MAX_TURN, pin, "/turn")


class ForcedBackRequest(CdRequest, frozen=True):
    """A stand that has a forced-back result."""

    turn: ThisTurn
    surrounded: Annotated[bool, doc("It has nowhere to fall back to.")]
    in_open: Annotated[bool, doc("It is in the open, not in cover.")] = True
    pinned_through_turn: StoredPin = UNSET
    entrenched: Annotated[bool, doc("It is entrenched, with no cover to fall back to.")] = False


class ForcedBackOutcome(StrEnum):
    """What a stand that is forced back does."""

    FALLS_BACK = auto()
    STAYS_PINNED = auto()


class ForcedBackResult(Open, frozen=True):
    """What the stand does."""

    outcome: Annotated[ForcedBackOutcome, doc("Whether it falls back.")]
    pinned_through_turn: ReturnedPin = UNSET


def forced_back(request: ForcedBackRequest) -> Answer[ForcedBackResult]:
    """Can the stand fall back?

    Resolves a forced-back result for a stand that may be surrounded or entrenched.
    """
    trace, turn, pin = Trace(), request.turn, request.pinned_through_turn
    if request.entrenched:
        pin = stay_entrenched("The stand", pin, turn, trace)
    elif request.surrounded:
        pin = stay_surrounded("The stand", pin, turn, trace, in_open=request.in_open)
    else:
        pin = fall_back("The stand", pin, turn, trace)
        return trace.answer(ForcedBackResult(ForcedBackOutcome.FALLS_BACK, pin))
    return trace.answer(ForcedBackResult(ForcedBackOutcome.STAYS_PINNED, storable(pin)))


PIN_STATUS = Operation("cd_pin_status", pin_status, {"turn": 4, "new_pins": ["fire"]})
FORCED_BACK = Operation("cd_forced_back", forced_back, {"turn": 4, "surrounded": True})
