"""The protection that a vehicle gives its passengers."""

from enum import StrEnum, auto

from umpire.rules.catalogue import rule
from umpire.rules.command_decision.damage import SOURCE_NAMES, FireSource
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.findings import Finding

INSIDE = rule(
    "cd.passengers.inside",
    "Passengers inside",
    "Passengers in a halftrack or AFV get -2 against high explosive, and those in a halftrack "
    "get -3 against small arms.",
    newsletter("questions 3 and 4"),
    ruling="An AFV gives -3 against small arms too. Modifiers for passengers never add up, and "
    "there is none against anti-tank fire.",
)
RIDERS = rule(
    "cd.passengers.riders",
    "Tank riders",
    "Troops riding on a vehicle get -1 against small arms.",
    newsletter("question 4"),
    ruling="They get nothing against any other fire.",
)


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
# The modifier, and whether it is a ruling. That the rest get none is a ruling too.
_MODIFIERS = {
    (PassengerPosition.IN_HALFTRACK, FireSource.SMALL_ARMS): (-3, False),
    (PassengerPosition.IN_HALFTRACK, FireSource.HIGH_EXPLOSIVE): (-2, False),
    (PassengerPosition.IN_AFV, FireSource.SMALL_ARMS): (-3, True),
    (PassengerPosition.IN_AFV, FireSource.HIGH_EXPLOSIVE): (-2, False),
    (PassengerPosition.RIDING, FireSource.SMALL_ARMS): (-1, False),
}


def protection(position: PassengerPosition, fire: FireSource) -> tuple[int, Finding]:
    """The modifier to fire against passengers, and the sentence that explains it."""
    cited, where = _POSITIONS[position]
    modifier, ruled = _MODIFIERS.get((position, fire), (0, True))
    text = f"Passengers {where} get {modifier or 'no modifier'} against {SOURCE_NAMES[fire]}."
    return modifier, Finding(cited, text, ruled=ruled)
