"""Bases on a table of terrain: where they are, and how far apart.

A base is known by its index. Each method takes arrays of them, and answers for all at once.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import (
    Flags,
    Indexes,
    Numbers,
    Points,
    Shapes,
    coordinates,
    rounded,
)
from umpire.measure.geometry.sight import Sightlines
from umpire.measure.geometry.terrain import Terrain
from umpire.measure.layout import PlacedTeam
from umpire.measure.pieces import Point, TerrainPiece
from umpire.measure.rulings import SIZES, TOUCH
from umpire.rules.flames_of_war.distance import DistanceUnit

_ACROSS, _BACK = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]])
"""A base's corners, clockwise from the left of its front."""


class LayoutGeometry:
    """A layout, ready to be measured. A bare `Point` is a base of no size."""

    def __init__(
        self, places: Sequence[Point], pieces: Sequence[TerrainPiece], scale: DistanceUnit
    ) -> None:
        self._pieces, self._scale = pieces, scale
        cost.spend(cost.ARRAY_CALLS + cost.BASE * len(places))
        table = np.array([_dimensions(place, scale) for place in places]).reshape(-1, 6)
        x, y, facing, width, depth, margin = table.T
        width, depth = (np.where(size < TOUCH, 0, size) for size in (width, depth))
        self.centre: Points = x + y * 1j
        self._turn: Points = np.exp(np.radians(facing) * 1j)
        self._half_width, self._half_depth = width / 2, depth / 2
        self._corners = _corners(self.centre, self._turn, width / 2, depth / 2)
        grown = _corners(self.centre, self._turn, width / 2 + margin, depth / 2 + margin)
        self._sight_points = np.column_stack([self.centre, grown])
        self._radius = abs(grown[:, 0] - self.centre) + TOUCH

    @cached_property
    def terrain(self) -> Terrain:
        """Its terrain, which many steps never need."""
        return Terrain(self._pieces, self._scale)

    @cached_property
    def sight(self) -> Sightlines:
        """What its bases see of each other."""
        return Sightlines(self.terrain, self.shapes, self._sight_points, self._scale)

    def distances(self, a: Indexes, b: Indexes) -> Numbers:
        """Between nearest points: a row for each of `a`, and a column for each of `b`."""
        if len(a) * len(b) > cost.PAIRS_AT_ONCE:
            return np.vstack([self.distances(half, b) for half in np.array_split(a, 2)])
        cost.spend(2 * cost.ARRAY_CALLS + cost.DISTANCE * len(a) * len(b))
        gaps = np.minimum(self._from_corners(a, b), self._from_corners(b, a).T)
        # Two bases can cross, with no corner of either inside the other.
        apart = abs(self.centre[a, None] - self.centre[b])
        i, j = np.nonzero(apart < np.maximum(self._radius[a, None], self._radius[b]) * 2)
        if len(i):
            cost.spend(cost.TEST * len(i))
            crossed = shapely.intersects(self.shapes[a[i]], self.shapes[b[j]])
            gaps[i[crossed], j[crossed]] = 0
        return rounded(gaps)

    def sees_side(self, a: Indexes, b: Indexes) -> Flags:
        """Whether each of `a` is behind the line across the front of each of `b`, by rows."""
        back = ((self.centre[a, None] - self.centre[b]) * self._turn[b].conj()).imag
        return np.asarray(back > TOUCH - self._half_depth[b])

    def templates(self, a: Indexes, guns: Indexes, side: float) -> Points:
        """The corners of a square centred on each of `a`, which faces the nearest of the guns."""
        middle, half = self.centre[a], np.full(len(a), side / 2 + TOUCH)
        cost.spend(cost.ARRAY_CALLS + cost.NUMBER * len(a) * len(guns))
        to_guns = self.centre[guns] - middle[:, None]
        to_nearest = to_guns[np.arange(len(a)), rounded(np.abs(to_guns)).argmin(axis=1)]
        # A gun on the very spot gives no direction, so the square is then turned as the team is.
        turn = np.where(abs(to_nearest) > TOUCH, np.exp(np.angle(to_nearest) * 1j), self._turn[a])
        return _corners(middle, turn, half, half)

    def under(self, templates: Points, b: Indexes) -> Flags:
        """A row for each template, of those of `b` that it touches."""
        cost.spend(2 * cost.ARRAY_CALLS + len(templates) * (cost.SHAPE + cost.NUMBER * len(b)))
        middle = templates.mean(axis=1, keepdims=True)
        reach = abs(templates[:, :1] - middle) + self._radius[b]
        i, j = np.nonzero(abs(middle - self.centre[b]) < reach)
        cost.spend(cost.TEST * len(i))
        under = np.zeros((len(templates), len(b)), bool)
        if len(i):
            squares = np.asarray(shapely.polygons(coordinates(templates)))
            under[i, j] = shapely.intersects(squares[i], self.shapes[b[j]])
        return under

    @cached_property
    def shapes(self) -> Shapes:
        """Its bases. Each is a rectangle, or the line or point that it has shrunk to."""
        cost.spend(cost.HULL * len(self._corners))
        return np.asarray(shapely.convex_hull(shapely.linestrings(coordinates(self._corners))))

    def _from_corners(self, a: Indexes, b: Indexes) -> Numbers:
        """How far the nearest corner of each of `a` is from each of `b`."""
        seen = (self._corners[a].T[..., None] - self.centre[b]) * self._turn[b].conj()
        across = np.maximum(abs(seen.real) - self._half_width[b], 0)
        back = np.maximum(abs(seen.imag) - self._half_depth[b], 0)
        return np.asarray(np.sqrt((across * across + back * back).min(axis=0)))


def _dimensions(place: Point, scale: DistanceUnit) -> tuple[float, ...]:
    if not isinstance(place, PlacedTeam):
        return place.x, place.y, 0, 0, 0, 0
    usual = SIZES[scale]
    return place.x, place.y, place.facing, *usual.of(place), usual.margin


def _corners(centre: Points, turn: Points, half_width: Numbers, half_depth: Numbers) -> Points:
    upright = half_width[:, None] * _ACROSS + half_depth[:, None] * _BACK * 1j
    return np.asarray(centre[:, None] + upright * turn[:, None])
