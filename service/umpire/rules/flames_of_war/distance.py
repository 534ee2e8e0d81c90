"""Distances, on the two scales that the rules print."""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from umpire.rules.prose import number
from umpire.rules.values import doc, is_beyond, measured

TWO_SCALES = "Inches and centimetres are separate scales, never converted."
WITHIN = f'"Within" includes the limit itself. {TWO_SCALES}'


class DistanceUnit(StrEnum):
    """The scale on the tape. The rules print both, and 6 in is 15 cm, not 15.24."""

    INCHES = auto()
    CM = auto()


Unit = Annotated[DistanceUnit, doc("The unit of every distance in this request.")]

_SYMBOL = {DistanceUnit.INCHES: "in", DistanceUnit.CM: "cm"}


def length(distance: float, unit: DistanceUnit) -> str:
    """Say "6 in" or "15.5 cm"."""
    return f"{number(distance)} {_SYMBOL[unit]}"


def converted(distance: float, given_in: DistanceUnit, unit: DistanceUnit) -> float:
    """A distance on the other scale, at the rate of the printed ones."""
    if given_in == unit:
        return distance
    return distance * 2.5 if unit == DistanceUnit.CM else distance / 2.5


class Limit(NamedTuple):
    """A distance as it is printed: once in inches and once in centimetres."""

    inches: int
    cm: int

    def on(self, unit: DistanceUnit) -> int:
        """The limit on one scale."""
        return self.cm if unit == DistanceUnit.CM else self.inches

    def covers(self, distance: float, unit: DistanceUnit) -> bool:
        """Whether a distance is within it."""
        return not is_beyond(distance, self.on(unit))

    def between_scales(self, distance: float, unit: DistanceUnit) -> bool:
        """Whether it is over the printed centimetres, but not over the inches converted."""
        return unit == DistanceUnit.CM and self.cm < measured(distance) <= measured(
            self.inches * 2.54
        )

    def needs_ruling(self, distance: float, unit: DistanceUnit) -> bool:
        """Whether "within" could be read either way for this distance."""
        return measured(distance) == self.on(unit) or self.between_scales(distance, unit)

    def compare(self, distance: float, unit: DistanceUnit) -> str:
        """Say "within 6 in" or "more than 6 in"."""
        side = "within" if self.covers(distance, unit) else "more than"
        return f"{side} {length(self.on(unit), unit)}"
