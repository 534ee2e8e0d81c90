"""Bases on a table of terrain: how far apart they are, and what they see of each other.

A base is known by its index. Each method takes arrays of them, and answers for all at once.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import shapely
from msgspec import UNSET

from umpire.measure.geometry.arrays import (
    Flags,
    Indexes,
    Numbers,
    Points,
    Shapes,
    coordinates,
    lines,
    rounded,
)
from umpire.measure.geometry.terrain import Terrain
from umpire.measure.layout import PlacedTeam
from umpire.measure.pieces import Point, TerrainPiece
from umpire.measure.rulings import SIZES, THROUGH_WOODS, TOUCH
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.work import Work, count

_AT_ONCE = 50_000
"""The most pairs of bases, times pieces, that are traced together. It bounds their memory."""

_ACROSS, _BACK = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]])
"""A base's corners, clockwise from the left of its front."""

# Lines, by the sight points that they join, where 0 is the centre. They are tried in rounds, and
# one that is clear spares a pair the rest.
_TO_THE_CENTRE = [([0], [0]), ([1, 2, 3, 4], [0, 0, 0, 0])]
_EVERY_LINE = [
    *_TO_THE_CENTRE,
    ([0, 1, 2, 3, 4] * 2, [1] * 5 + [3] * 5),
    ([0, 1, 2, 3, 4] * 2, [2] * 5 + [4] * 5),
]

_Matters = Callable[[Indexes, Indexes], Flags]
"""Whether each piece, of the second array, counts for the pair of bases in the first."""


class LayoutGeometry:
    """A layout, ready to be measured. A bare `Point` is a base of no size."""

    def __init__(
        self, places: Sequence[Point], pieces: Sequence[TerrainPiece], scale: DistanceUnit
    ) -> None:
        self._pieces, self._through_woods = pieces, THROUGH_WOODS.on(scale)
        count(Work.VERTEX, 1000 + 40 * len(places))
        table = np.array([_dimensions(place, scale) for place in places]).reshape(-1, 6)
        x, y, facing, width, depth, margin = table.T
        self._centre: Points = x + y * 1j
        self._turn: Points = np.exp(np.radians(facing) * 1j)
        self._half_width, self._half_depth = width / 2, depth / 2
        self._corners = _corners(self._centre, self._turn, width / 2, depth / 2)
        grown = _corners(self._centre, self._turn, width / 2 + margin, depth / 2 + margin)
        self.sight_points: Points = np.column_stack([self._centre, grown])
        self._radius = abs(grown[:, 0] - self._centre) + TOUCH

    @cached_property
    def terrain(self) -> Terrain:
        """Its terrain, which many steps never need."""
        return Terrain(self._pieces)

    def distances(self, a: Indexes, b: Indexes) -> Numbers:
        """Between nearest points: a row for each of `a`, and a column for each of `b`."""
        count(Work.GEOMETRY, 6)
        count(Work.VERTEX, 3 * len(a) * len(b))
        gaps = np.minimum(self._from_corners(a, b), self._from_corners(b, a).T)
        # Two bases can cross, with no corner of either inside the other.
        apart = abs(self._centre[a, None] - self._centre[b])
        i, j = np.nonzero(apart < np.maximum(self._radius[a, None], self._radius[b]) * 2)
        count(Work.VERTEX, 20 * len(i))
        crossed = shapely.intersects(self._shapes[a[i]], self._shapes[b[j]])
        gaps[i[crossed], j[crossed]] = 0
        return rounded(gaps)

    def sees_side(self, a: Indexes, b: Indexes) -> Flags:
        """Whether each of `a` is behind the line across the front of each of `b`, by rows."""
        back = ((self._centre[a, None] - self._centre[b]) * self._turn[b].conj()).imag
        return np.asarray(back > TOUCH - self._half_depth[b])

    def sees(self, a: Indexes, b: Indexes, distances: Numbers) -> Flags:
        """Whether each of `a` and the one beside it in `b`, so far away, see each other."""
        terrain, inside, far = self.terrain, self._inside, distances > self._through_woods

        def blocks(pair: Indexes, piece: Indexes) -> Flags:
            outside = ~(inside[a[pair], piece] | inside[b[pair], piece])
            return np.asarray(terrain.solid[piece] & outside | terrain.woods[piece] & far[pair])

        return ~self._all_touch(a, b, _EVERY_LINE, blocks)

    def concealed(self, a: Indexes, b: Indexes) -> Flags:
        """Whether each of `b` is concealed from the one beside it in `a`."""
        terrain, touching = self.terrain, self._touching

        def conceals(pair: Indexes, piece: Indexes) -> Flags:
            ignored: Flags = touching[a[pair], piece] & ~touching[b[pair], piece]
            return np.asarray(terrain.conceals[piece] & ~ignored)

        return self._all_touch(a, b, _TO_THE_CENTRE, conceals)

    def in_cover(self, a: Indexes, b: Indexes) -> Flags:
        """Whether the bulletproof pieces that each of `b` touches conceal it from that of `a`."""
        cover, touching = self.terrain.covers, self._touching
        return self._all_touch(
            a, b, _TO_THE_CENTRE, lambda pair, piece: cover[piece] & touching[b[pair], piece]
        )

    def in_cover_from_above(self, a: Indexes) -> Flags:
        """Whether each has its centre in a bulletproof piece that is not open."""
        return np.asarray(self._inside[a] @ self.terrain.covers)

    def under_templates(self, a: Indexes, guns: Indexes, side: float, b: Indexes) -> Flags:
        """A row for each of `a`, of those of `b` that are under a square centred on it.

        The square faces the nearest of the guns.
        """
        middle, half = self._centre[a], np.full(len(a), side / 2 + TOUCH)
        count(Work.GEOMETRY, 10)
        count(Work.VERTEX, len(a) * (40 + len(guns) + len(b) // 4))
        to_guns = self._centre[guns] - middle[:, None]
        to_nearest = to_guns[np.arange(len(a)), rounded(np.abs(to_guns)).argmin(axis=1)]
        # A gun on the very spot gives no direction, so the square is then turned as the team is.
        turn = np.where(abs(to_nearest) > TOUCH, np.exp(np.angle(to_nearest) * 1j), self._turn[a])
        squares = _outlines(_corners(middle, turn, half, half))
        i, j = np.nonzero(abs(middle[:, None] - self._centre[b]) < side + self._radius[b])
        count(Work.VERTEX, 20 * len(i))
        under = np.zeros((len(a), len(b)), bool)
        under[i, j] = shapely.intersects(squares[i], self._shapes[b[j]])
        return under

    @cached_property
    def _shapes(self) -> Shapes:
        return _outlines(self._corners)

    @cached_property
    def _touching(self) -> Flags:
        """For each base, the pieces that it touches."""
        return self.terrain.touched_by(self._shapes)

    @cached_property
    def _inside(self) -> Flags:
        """For each base, the pieces that its centre is in."""
        return self.terrain.touched_by(np.asarray(shapely.points(coordinates(self._centre))))

    def _from_corners(self, a: Indexes, b: Indexes) -> Numbers:
        """How far the nearest corner of each of `a` is from each of `b`."""
        seen = (self._corners[a].T[..., None] - self._centre[b]) * self._turn[b].conj()
        across = np.maximum(abs(seen.real) - self._half_width[b], 0)
        back = np.maximum(abs(seen.imag) - self._half_depth[b], 0)
        return np.asarray(np.sqrt((across * across + back * back).min(axis=0)))

    def _all_touch(
        self,
        a: Indexes,
        b: Indexes,
        rounds: Sequence[tuple[list[int], list[int]]],
        matters: _Matters,
    ) -> Flags:
        """Whether every line between a pair of bases touches some piece that matters to them."""
        answer, points, terrain = np.zeros(len(a), bool), self.sight_points, self.terrain
        here, there = self._centre[a], self._centre[b]
        within = np.maximum(self._radius[a], self._radius[b])
        step = _AT_ONCE // max(len(self._pieces), 25)
        for first in range(0, len(a), step):
            some = slice(first, first + step)
            pair, piece = terrain.beside(here[some], there[some], within[some])
            kept = matters(pair := pair + first, piece)
            pair, piece = pair[kept], piece[kept]
            answer[pair[terrain.spans(piece, here[pair], there[pair], within[pair])]] = True
            kept = ~answer[pair]
            for starts, ends in rounds:
                pair, piece = pair[kept], piece[kept]
                if not len(pair):
                    break
                left, firsts, row = np.unique(pair, return_index=True, return_inverse=True)
                drawn = lines(points[a[left, None], starts], points[b[left, None], ends])
                touched = np.logical_or.reduceat(terrain.touch(piece, drawn[row]), firsts)
                answer[left] = touched.all(axis=1)
                kept = answer[pair]
        return answer


def _dimensions(place: Point, scale: DistanceUnit) -> tuple[float, ...]:
    if not isinstance(place, PlacedTeam):
        return place.x, place.y, 0, 0, 0, 0
    usual = SIZES[scale]
    width = usual.width if place.width is UNSET else place.width
    depth = usual.depth if place.depth is UNSET else place.depth
    return place.x, place.y, place.facing, width, depth, usual.margin


def _corners(centre: Points, turn: Points, half_width: Numbers, half_depth: Numbers) -> Points:
    upright = half_width[:, None] * _ACROSS + half_depth[:, None] * _BACK * 1j
    return np.asarray(centre[:, None] + upright * turn[:, None])


def _outlines(corners: Points) -> Shapes:
    """A rectangle for each four corners, or the line or point that it has shrunk to."""
    count(Work.VERTEX, 30 * len(corners))
    return np.asarray(shapely.convex_hull(shapely.linestrings(coordinates(corners))))
