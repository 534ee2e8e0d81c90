"""The protection that a vehicle gives its passengers."""

from enum import StrEnum, auto

from umpire.rules.catalogue import rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import words
from umpire.rules.trace import Trace

INSIDE = rule(
    "cd.passengers.inside",
    "Passengers inside",
    "Passengers in a halftrack or AFV get -2 against high explosive, and those in a halftrack "
    "get -3 against small arms.",
    newsletter("questions 3 and 4"),
    ruling="An AFV gives -3 against small arms too. Modifiers for passengers never add up.",
)
RIDERS = rule(
    "cd.passengers.riders",
    "Tank riders",
    "Troops riding on a vehicle get -1 against small arms.",
    newsletter("question 4"),
    ruling="They get nothing against high explosive.",
)


class IncomingFire(StrEnum):
    """The kind of fire that passengers are under."""

    SMALL_ARMS = auto()
    HIGH_EXPLOSIVE = auto()


class PassengerPosition(StrEnum):
    """Where the passengers are."""

    IN_HALFTRACK = auto()
    IN_AFV = auto()
    RIDING = auto()


_POSITIONS = {
    PassengerPosition.IN_HALFTRACK: (INSIDE, "in a halftrack"),
    PassengerPosition.IN_AFV: (INSIDE, "in an AFV"),
    PassengerPosition.RIDING: (RIDERS, "riding on a vehicle"),
}
# The modifier, and whether it is a ruling.
_MODIFIERS = {
    (PassengerPosition.IN_HALFTRACK, IncomingFire.SMALL_ARMS): (-3, False),
    (PassengerPosition.IN_HALFTRACK, IncomingFire.HIGH_EXPLOSIVE): (-2, False),
    (PassengerPosition.IN_AFV, IncomingFire.SMALL_ARMS): (-3, True),
    (PassengerPosition.IN_AFV, IncomingFire.HIGH_EXPLOSIVE): (-2, False),
    (PassengerPosition.RIDING, IncomingFire.SMALL_ARMS): (-1, False),
    (PassengerPosition.RIDING, IncomingFire.HIGH_EXPLOSIVE): (0, True),
}


def protection(position: PassengerPosition, fire: IncomingFire, trace: Trace) -> int:
    """The modifier to fire against passengers."""
    cited, where = _POSITIONS[position]
    modifier, ruled = _MODIFIERS[position, fire]
    text = f"Passengers {where} get {modifier or 'no modifier'} against {words(fire)}."
    trace.note(cited, text, ruled=ruled)
    return modifier
