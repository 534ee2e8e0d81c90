"""What damage does to a vehicle's movement and fire."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import number
from umpire.rules.trace import Trace
from umpire.rules.values import measured

MOVEMENT = rule(
    "cd.damage.movement",
    "Damaged movement",
    "A damaged vehicle has half its movement allowance.",
    newsletter("Effects of Damage"),
    ruling="The half is not rounded to a whole number. A disabled or destroyed vehicle does not "
    "move.",
)
RATE_OF_FIRE = rule(
    "cd.damage.rate_of_fire",
    "Damaged rate of fire",
    "A damaged vehicle's rate of fire drops by one. A rate of 1 stays 1, but fires only in the "
    "general fire phase.",
    newsletter("Effects of Damage"),
)
CANNOT_FIRE = rule(
    "cd.damage.cannot_fire",
    "Nothing to fire with",
    "A disabled or destroyed vehicle does not fire, nor does a weapon whose rate of fire is 0.",
    because("The newsletter gives effects for damaged vehicles only, and disabled is worse."),
)

OUT_OF_ACTION = {VehicleStatus.DISABLED, VehicleStatus.DESTROYED}

RateOfFire = Annotated[int, Meta(ge=0, le=100)]


class Phase(StrEnum):
    """The fire phases of a turn. No source that we have gives their order: this one is a ruling."""

    OPPORTUNITY = auto()
    CLOSE = auto()
    GENERAL = auto()


PHASES = tuple(Phase)


def movement_left(status: VehicleStatus, printed: float) -> float:
    """How far it can move."""
    if status in OUT_OF_ACTION:
        return 0.0
    return measured(printed / 2 if status == VehicleStatus.DAMAGED else float(printed))


def rate_left(status: VehicleStatus, printed: int) -> int:
    """Its rate of fire."""
    if status in OUT_OF_ACTION:
        return 0
    return printed - 1 if status == VehicleStatus.DAMAGED and printed > 1 else printed


def phases_left(status: VehicleStatus, printed_rate: int) -> tuple[Phase, ...]:
    """The phases in which it can fire."""
    if not rate_left(status, printed_rate):
        return ()
    return (Phase.GENERAL,) if status == VehicleStatus.DAMAGED and printed_rate == 1 else PHASES


def explain_movement(status: VehicleStatus, printed: float, trace: Trace) -> None:
    """Say why it moves less than is printed, if it does."""
    if status in OUT_OF_ACTION:
        trace.note(MOVEMENT, f"A {status} vehicle does not move.", ruled=True)
    elif status == VehicleStatus.DAMAGED:
        half = movement_left(status, printed)
        text = f"Damage halves its movement from {number(printed)} to {number(half)}."
        trace.note(MOVEMENT, text, ruled=measured(printed) % 2 != 0)


def explain_rate(status: VehicleStatus, printed: int, trace: Trace) -> None:
    """Say why it fires less than is printed, or not at all, if it does."""
    rate = rate_left(status, printed)
    if status in OUT_OF_ACTION:
        trace.note(CANNOT_FIRE, f"A {status} vehicle does not fire.")
    elif not rate:
        trace.note(CANNOT_FIRE, "A weapon with a rate of fire of 0 does not fire.")
    elif rate < printed:
        trace.note(RATE_OF_FIRE, f"Damage cuts its rate of fire from {printed} to {rate}.")
    elif phases_left(status, printed) != PHASES:
        trace.note(RATE_OF_FIRE, "Damaged, with a rate of 1, it fires in the general phase only.")
