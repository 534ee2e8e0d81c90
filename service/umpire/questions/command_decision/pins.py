"""The questions `pin-status` and `forced-back`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET

from umpire.operation import Operation
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.pinning import fall_back, stay_surrounded
from umpire.rules.command_decision.pins import ReturnedPin, StoredPin, pin_status, storable
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Open, ThisTurn, doc


class ForcedBackRequest(CdRequest, frozen=True):
    """A stand that has a forced-back result."""

    turn: ThisTurn
    surrounded: Annotated[bool, doc("It has nowhere to fall back to.")]
    in_open: Annotated[bool, doc("It is in the open, not in cover.")] = True
    pinned_through_turn: StoredPin = UNSET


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

    Resolves a forced-back result for a stand that may be surrounded.
    """
    trace, turn, pin = Trace(), request.turn, request.pinned_through_turn
    if request.surrounded:
        pin = stay_surrounded("The stand", pin, turn, trace, in_open=request.in_open)
        return trace.answer(ForcedBackResult(ForcedBackOutcome.STAYS_PINNED, storable(pin)))
    pin = fall_back("The stand", pin, turn, trace)
    return trace.answer(ForcedBackResult(ForcedBackOutcome.FALLS_BACK, pin))


PIN_STATUS = Operation("cd_pin_status", pin_status, {"turn": 4, "new_pins": ["fire"]})
FORCED_BACK = Operation("cd_forced_back", forced_back, {"turn": 4, "surrounded": True})
