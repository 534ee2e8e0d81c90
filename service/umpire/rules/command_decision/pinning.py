"""Being pinned, and being forced back."""

from collections.abc import Collection
from enum import StrEnum, auto

from msgspec import UNSET, UnsetType

from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.command_decision.sources import DESIGNERS_CLARIFICATIONS, newsletter
from umpire.rules.trace import Trace

VOLUNTARY = rule(
    "cd.pin.voluntary",
    "A voluntary pin",
    "A unit that pins itself stays pinned for the rest of this turn.",
    newsletter("Voluntary Pin"),
)
BY_FIRE_OR_MORALE = rule(
    "cd.pin.forced",
    "Pinned by fire or morale",
    "A unit pinned by fire or morale stays pinned for the rest of this turn and all of the next.",
    newsletter("Voluntary Pin"),
)
SEVERAL_PINS = rule(
    "cd.pin.latest",
    "Several pins",
    "Pins never add up: a unit is pinned until the one that ends last has run out.",
    because("The newsletter dates the end of each pin from the turn in which it is received."),
)
FORCED_BACK = rule(
    "cd.forced_back",
    "Forced back",
    "A stand that is forced back while surrounded in the open stays where it is, pinned.",
    newsletter("question 5"),
    ruling="The same holds in cover, and the pin lasts through the next turn. Any other stand "
    "falls back, and keeps a pin that has not run out.",
)
COVER = rule(
    "cd.forced_back.cover",
    "Forced back in cover",
    "A stand is never forced back out of cover. An entrenched stand with nowhere to go stays "
    "where it is, pinned.",
    DESIGNERS_CLARIFICATIONS,
    ruling="That pin lasts through the next turn.",
)

Pin = int | UnsetType
"""The last turn of a pin, if there is one."""


class PinCause(StrEnum):
    """What pinned a unit."""

    VOLUNTARY = auto()
    FIRE = auto()
    MORALE = auto()


def pin_after(who: str, pin: Pin, causes: Collection[PinCause], turn: int, trace: Trace) -> Pin:
    """The last turn of a pin, given the old pin and any new causes. Unset if it has run out."""
    ends = []
    if PinCause.VOLUNTARY in causes:
        ends.append(turn)
        trace.note(VOLUNTARY, f"{who} pins itself through this turn, turn {turn}.")
    for cause in (PinCause.FIRE, PinCause.MORALE):
        if cause in causes:
            ends.append(turn + 1)
            text = f"{who} is pinned by {cause} through the next turn, turn {turn + 1}."
            trace.note(BY_FIRE_OR_MORALE, text)
    return _latest(who, pin, ends, turn, trace)


def fall_back(who: str, pin: Pin, turn: int, trace: Trace) -> Pin:
    """The pin of a stand that is forced back, and has somewhere to go."""
    trace.note(FORCED_BACK, f"{who} is not surrounded, so it falls back.", ruled=True)
    trace.note(COVER, "If it is in cover, it goes only as far as it can without leaving it.")
    return pin if pin is UNSET else _latest("It", pin, [], turn, trace)


def stay_surrounded(who: str, pin: Pin, turn: int, trace: Trace, *, in_open: bool) -> Pin:
    """The pin of a stand that is forced back, and has nowhere to go."""
    where = "in the open" if in_open else "in cover"
    text = f"{who} is surrounded {where}, so it stays where it is, pinned."
    trace.note(FORCED_BACK, text, ruled=not in_open)
    return _pinned_in_place(FORCED_BACK, pin, turn, trace)


def stay_entrenched(who: str, pin: Pin, turn: int, trace: Trace) -> Pin:
    """The pin of an entrenched stand that is forced back, and could only go by leaving cover."""
    text = f"{who} is entrenched with no cover to fall back to, so it stays where it is, pinned."
    trace.note(COVER, text)
    return _pinned_in_place(COVER, pin, turn, trace)


def _pinned_in_place(cited: Rule, pin: Pin, turn: int, trace: Trace) -> Pin:
    trace.note(cited, f"That pin lasts through the next turn, turn {turn + 1}.", ruled=True)
    return _latest("It", pin, [turn + 1], turn, trace)


def _latest(who: str, pin: Pin, new_ends: list[int], turn: int, trace: Trace) -> Pin:
    ends = new_ends if pin is UNSET else [pin, *new_ends]
    if not ends:
        trace.note(SEVERAL_PINS, f"{who} has no pin.")
        return UNSET
    end = max(ends)
    if end < turn:
        trace.note(
            SEVERAL_PINS, f"{who} was pinned through turn {end}, so it is free in turn {turn}."
        )
        return UNSET
    if len(ends) > 1:
        trace.note(
            SEVERAL_PINS, f"Pins do not add up: it is pinned through turn {end}, the latest end."
        )
    elif not new_ends:
        trace.note(SEVERAL_PINS, f"{who} is still pinned, through turn {end}.")
    return end
