"""Being pinned, and being forced back."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.faults import turn_after
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Items, Open, ThisTurn, Turn, doc

VOLUNTARY = rule(
    "cd.pin.voluntary",
    "A voluntary pin",
    "A unit that pins itself stays pinned for the rest of this turn.",
    newsletter("Voluntary Pin"),
)
FORCED = rule(
    "cd.pin.forced",
    "Pinned by fire or morale",
    "A unit pinned by fire or morale stays pinned for the rest of this turn and all of the next.",
    newsletter("Voluntary Pin"),
)
LATEST = rule(
    "cd.pin.latest",
    "Several pins",
    "Pins never add up: a unit is pinned until the one that ends last has run out.",
    because("The newsletter dates the end of each pin from the turn in which it is received."),
)
SURROUNDED = rule(
    "cd.forced_back",
    "Forced back",
    "A stand that is forced back while surrounded in the open stays where it is, pinned.",
    newsletter("question 5"),
    ruling="The same holds in cover, and the pin lasts through the next turn. Any other stand "
    "falls back, and keeps a pin that has not run out.",
)

StoredPin = Annotated[Turn | UnsetType, doc("The last turn of its pin, as last returned.")]
ReturnedPin = Annotated[
    Turn | UnsetType, doc("The last turn of its pin. Store it. Absent when it is not pinned.")
]


class PinCause(StrEnum):
    """What pinned a unit."""

    VOLUNTARY = auto()
    FIRE = auto()
    MORALE = auto()


class PinStatusRequest(CdRequest, frozen=True):
    """A unit's pins, old and new."""

    turn: ThisTurn
    new_pins: Annotated[Items[PinCause], doc("What has just pinned it, if anything.")]
    pinned_through_turn: StoredPin = UNSET


class PinStatusResult(Open, frozen=True):
    """Whether it is pinned, and until when."""

    pinned: Annotated[bool, doc("Whether it is pinned now.")]
    pinned_through_turn: ReturnedPin = UNSET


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


def pin_status(request: PinStatusRequest) -> Answer[PinStatusResult]:
    """Is the unit pinned?

    Adds any new pins to the one that a unit has, and says when it is free again.
    """
    trace, turn, ends = Trace(), request.turn, []
    if PinCause.VOLUNTARY in request.new_pins:
        ends.append(turn)
        trace.note(VOLUNTARY, f"A voluntary pin lasts through this turn, turn {turn}.")
    for cause in (PinCause.FIRE, PinCause.MORALE):
        if cause in request.new_pins:
            ends.append(turn_after(turn))
            trace.note(FORCED, f"A pin from {cause} lasts through the next turn, turn {ends[-1]}.")
    end = _latest(ends, request.pinned_through_turn, turn, trace)
    return trace.answer(PinStatusResult(end is not UNSET, end))


def forced_back(request: ForcedBackRequest) -> Answer[ForcedBackResult]:
    """Can the stand fall back?

    Resolves a forced-back result for a stand that may be surrounded.
    """
    trace, turn = Trace(), request.turn
    if request.surrounded:
        outcome, ends = ForcedBackOutcome.STAYS_PINNED, [turn_after(turn)]
        where = "in the open" if request.in_open else "in cover"
        text = f"The stand is surrounded {where}, so it stays where it is, pinned."
        trace.note(SURROUNDED, text, ruled=not request.in_open)
        trace.note(SURROUNDED, f"That pin lasts through the next turn, turn {ends[0]}.", ruled=True)
    else:
        outcome, ends = ForcedBackOutcome.FALLS_BACK, []
        trace.note(SURROUNDED, "The stand is not surrounded, so it falls back.", ruled=True)
    end = _latest(ends, request.pinned_through_turn, turn, trace)
    return trace.answer(ForcedBackResult(outcome, end))


def _latest(
    new_ends: list[int], old_end: int | UnsetType, turn: int, trace: Trace
) -> int | UnsetType:
    """The last turn of any pin that has not run out."""
    ends = new_ends if old_end is UNSET else [old_end, *new_ends]
    if not ends:
        trace.note(LATEST, "It has no pin.")
        return UNSET
    end = max(ends)
    if end < turn:
        trace.note(LATEST, f"Its pin ran out with turn {end}, so it is free in turn {turn}.")
        return UNSET
    if len(ends) > 1:
        trace.note(LATEST, f"Pins do not add up: it is pinned through turn {end}, the latest end.")
    elif not new_ends:
        trace.note(LATEST, f"Its earlier pin lasts through turn {end}.")
    return end
