"""Where one base would touch others, as it slides about without turning.

Slide a rectangle round another, and its centre draws an octagon: the other's zone. The gap between
the bases is the distance from that centre to the zone, so a base is moved as if it were a point.
"""

from cmath import rect
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Numbers, Points

GRAZE = 0.0004
"""Bases may overlap by this much, as those do that are flush and have been rounded."""
_JUST_BEHIND = 0.01
"""A ray that starts in such an overlap has crossed the zone's outline about so far back."""
AT_ONCE = 10_000
"""The most pairs of a point and a zone that are worked on together. It bounds their memory."""


class Base(NamedTuple):
    """A rectangle."""

    centre: complex
    angle: float
    """Its facing, in radians."""
    half_width: float
    half_depth: float

    @property
    def radius(self) -> float:
        """How far its corners are from its centre."""
        return abs(complex(self.half_width, self.half_depth))

    def grown(self, by: float) -> "Base":
        """It, larger or smaller on every side."""
        half_width, half_depth = max(self.half_width + by, 0), max(self.half_depth + by, 0)
        return Base(self.centre, self.angle, half_width, half_depth)

    def covers(self, point: complex) -> bool:
        """Whether a point is on it, and not just at its edge."""
        seen = (point - self.centre) * rect(1, -self.angle)
        return max(abs(seen.real) - self.half_width, abs(seen.imag) - self.half_depth) < -GRAZE

    def overlaps(self, other: "Base") -> bool:
        """What `Zones.overlap` says, but far sooner for one pair."""
        for a, b in ((self, other), (other, self)):
            apart, turn = (b.centre - a.centre) * rect(1, -a.angle), rect(1, b.angle - a.angle)
            cosine, sine = abs(turn.real), abs(turn.imag)
            across = a.half_width + b.half_width * cosine + b.half_depth * sine - abs(apart.real)
            back = a.half_depth + b.half_width * sine + b.half_depth * cosine - abs(apart.imag)
            if min(across, back) <= GRAZE:
                return False
        return True

    def corners_at(self, centres: Points) -> Points:
        """A row for each centre."""
        corner = complex(self.half_width, self.half_depth)
        upright = np.array([corner, -corner.conjugate(), -corner, corner.conjugate()])
        return np.asarray(centres[:, None] + upright * np.exp(self.angle * 1j))


POINT = Base(0, 0, 0, 0)


class Zones:
    """The zones of some bases.

    An answer has a row for each point, and a column for each zone. In place of a point, a method
    may be given a row of them, with one for each zone.
    """

    def __init__(self, moving: list[Base], others: list[Base]) -> None:
        """Give one moving base for all the others, or one for each."""
        cost.spend(cost.ARRAY_CALLS + cost.BASE * len(others))
        ours, theirs = (np.array(each, complex).reshape(-1, 4).T for each in (moving, others))
        ours = np.broadcast_to(ours, theirs.shape)
        angles = (
            np.array([ours[1], ours[1] + np.pi / 2, theirs[1], theirs[1] + np.pi / 2]).real % np.pi
        )
        order = angles.argsort(axis=0), np.arange(len(others))
        angles, halves = angles[order], np.concatenate([ours[2:], theirs[2:]]).real[order]
        # Each array has a row for each side. Sides come in order of angle, with the inside at +j.
        directions = np.exp(angles * 1j)
        self._directions = np.concatenate([directions, -directions])
        self._lengths = 2 * np.concatenate([halves, halves])
        sides = self._directions * self._lengths
        first = theirs[0] - sides[:4].sum(axis=0) / 2
        self._ends = first + sides.cumsum(axis=0)
        # Each starts exactly where the last ends, so that no ray slips between them.
        self._starts = np.roll(self._ends, 1, axis=0)

    def overlap(self, points: Points) -> Flags:
        """Whether a base with its centre at each point lies partly on each other base."""
        depths = [self._from_sides(points[rows]).imag.min(axis=1) for rows in self._rows(points)]
        return np.asarray(np.concatenate(depths) > GRAZE)

    def gaps(self, points: Points) -> Numbers:
        """How far a base with its centre at each point is from each other base."""
        gaps = []
        for rows in self._rows(points):
            seen = self._from_sides(points[rows])
            outside = abs(seen - seen.real.clip(0, self._lengths)).min(axis=1)
            gaps.append(np.where(seen.imag.min(axis=1) > 0, 0, outside))
        return np.concatenate(gaps)

    def to_nearest(self, point: complex) -> Points:
        """The shortest step from a point into each zone."""
        [seen] = self._from_sides(np.array([point]))
        steps = (seen.real.clip(0, self._lengths) - seen) * self._directions
        steps[:, seen.imag.min(axis=0) > 0] = 0
        return np.asarray(steps[abs(steps).argmin(axis=0), np.arange(steps.shape[1])])

    def until(self, starts: Points, directions: Points, keep: Numbers) -> Numbers:
        """How far each ray goes before it is nearer to each zone than that zone's `keep`.

        A ray that starts just that near may leave, or slide along.
        """
        keep = (keep - GRAZE).clip(0)
        return np.concatenate(
            [self._until(starts[n], directions[n], keep) for n in self._rows(starts)]
        )

    @np.errstate(invalid="ignore", divide="ignore")
    def _until(self, starts: Points, directions: Points, keep: Numbers) -> Numbers:
        cost.spend(2 * cost.ARRAY_CALLS + cost.RAY_AT_A_SIDE * len(starts) * self._starts.size)
        # Seen from here, each ray is the positive x axis.
        origin, turn = _by_side(starts), _by_side(directions.conj())
        outwards = self._directions * -1j * keep
        a, b = (self._starts + outwards - origin) * turn, (self._ends + outwards - origin) * turn
        corner = (self._starts - origin) * turn
        at_side = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        at_corner = corner.real - np.sqrt(keep * keep - corner.imag**2)
        inwards = (self._directions * turn).imag < -GRAZE
        at_side[~(inwards & (a.imag >= 0) & (b.imag < 0) & (at_side > -_JUST_BEHIND))] = np.inf
        at_corner[~((at_corner >= 0) & (keep > 0))] = np.inf
        return np.asarray(np.minimum(at_side, at_corner).min(axis=1).clip(0))

    def _rows(self, points: Points) -> Iterator[slice]:
        step = AT_ONCE // max(self._starts.shape[1], 1)
        return (slice(first, first + step) for first in range(0, len(points), step))

    def _from_sides(self, points: Points) -> Points:
        """Each point as seen from each side: how far along it, and how far inside it."""
        cost.spend(cost.ARRAY_CALLS / 2 + cost.SIDE_OF_A_ZONE * len(points) * self._starts.size)
        return np.asarray((_by_side(points) - self._starts) * self._directions.conj())


def _by_side(points: Points) -> Points:
    return points[:, None, None] if points.ndim == 1 else points[:, None]
