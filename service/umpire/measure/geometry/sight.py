"""What bases see of each other across terrain.

Each method takes two arrays of bases, and answers for each pair that stands side by side in them.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import permutations

import numpy as np
import shapely

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Indexes, Numbers, Points, Shapes, boxes, lines
from umpire.measure.geometry.terrain import Terrain
from umpire.measure.rulings import SIZES, THROUGH_WOODS, TOUCH
from umpire.rules.flames_of_war.distance import DistanceUnit

NO_LINE = -1

_POINTS = 5
"""A base's sight points. A line is numbered by its start's, times this, plus its end's."""
_AT_ONCE = 200_000
"""The most pairs of bases, times pieces, that are traced together. It bounds their memory."""
_FEWEST_PIECES = 50
"""With fewer than this, a pair's lines take more memory than its pieces."""
_DIRECTIONS = np.array([1, 1j, 1 + 1j, 1 - 1j])

# Lines, by the sight points that they join, where 0 is the centre. They are tried in rounds, and
# one that is clear spares a pair the rest.
_Rounds = Sequence[Sequence[tuple[int, int]]]
_CORNERS = [1, 2, 3, 4]
_TO_THE_CENTRE = [[(0, 0)], [(corner, 0) for corner in _CORNERS]]
_EVERY_LINE = [
    [(0, 0)],
    [(corner, corner) for corner in _CORNERS],
    list(permutations([0, *_CORNERS], 2)),
]

_Matters = Callable[[Indexes, Indexes], Flags]
"""Whether each piece, of the second array, counts for the pair of bases in the first."""


class Sightlines:
    """Sight, concealment and cover between the bases on one table."""

    def __init__(
        self, terrain: Terrain, bases: Shapes, sight_points: Points, scale: DistanceUnit
    ) -> None:
        self._terrain, self._bases, self._scale = terrain, bases, scale
        self._centre = sight_points[:, 0]
        self._radius = abs(sight_points[:, 1] - self._centre) + TOUCH
        cost.spend(10 * cost.ARRAY_CALLS + cost.NUMBER * len(bases) * len(terrain.shapes))
        cost.spend(cost.ARRAY_CALLS * len(terrain.shapes))
        outlines = terrain.outlines
        self._middle = np.array([outline.mean() for outline in outlines], complex)
        self._extent = np.array([abs(outline - outline.mean()).max() for outline in outlines])
        self._extent += terrain.widths
        self._chords = np.array([*map(_chords, outlines)], complex).reshape(-1, 2, len(_DIRECTIONS))

        reach = self._radius + SIZES[scale].lining + TOUCH
        self._nearby = base, piece = terrain.boxes_met(boxes(self._centre, self._centre, reach))
        self.points = self._points_that_count(sight_points)
        """Each base's sight points. Its centre stands in for one that is cut off."""
        x, y = self.points[base].real, self.points[base].imag
        cost.spend(cost.TEST * x.size)
        hulls = shapely.convex_hull(terrain.shapes)
        shapely.prepare(hulls)
        in_piece = np.asarray(shapely.intersects_xy(terrain.shapes[piece, None], x, y))
        in_hull = shapely.intersects_xy(hulls[piece, None], x, y)
        self._inside = self._by_base(in_piece[:, 0])
        """The pieces that its centre is in."""
        self._deep_inside = self._by_base(np.all(in_piece, axis=1))
        """Those that all its sight points are in."""
        self._in_a_bay = self._by_base(np.any(in_hull & ~in_piece, axis=1))
        """Those that curve round one of its sight points."""
        self._level = (self._inside * terrain.level).max(axis=1, initial=0)

    def sees(self, a: Indexes, b: Indexes, distances: Numbers) -> Flags:
        """Whether each pair, which is so far apart, see each other."""
        return np.asarray(self.clear_lines(a, b, distances) != NO_LINE)

    def ends_of(self, a: Indexes, b: Indexes, line: Indexes) -> tuple[Points, Points]:
        """Where one of the lines between each pair starts and ends."""
        start, end = divmod(line, _POINTS)
        return self.points[a, start], self.points[b, end]

    def clear_lines(self, a: Indexes, b: Indexes, distances: Numbers) -> Indexes:
        """The number of a line along which each pair see each other, or `NO_LINE`."""
        terrain, inside, level = self._terrain, self._inside, self._level
        far = distances > THROUGH_WOODS.on(self._scale)
        higher = np.where(level[a] > level[b], a, b)
        top, uneven = level[higher], level[a] != level[b]

        def blocks(pair: Indexes, piece: Indexes) -> Flags:
            hill = terrain.level[piece]
            as_high = (hill == top[pair]) & uneven[pair] & ~inside[higher[pair], piece]
            woods = terrain.woods[piece] & far[pair]
            return np.asarray(terrain.solid[piece] | woods | (hill > top[pair]) | as_high)

        return self._first_clear(a, b, _EVERY_LINE, blocks, looking_out=True)

    def concealed(self, a: Indexes, b: Indexes) -> Flags:
        """Whether each of `b` is concealed from the one beside it in `a`."""
        terrain, lines_it, from_above = self._terrain, self._lined, self._level[a] > self._level[b]

        def conceals(pair: Indexes, piece: Indexes) -> Flags:
            looked_over = lines_it[a[pair], piece] | terrain.low[piece] & from_above[pair]
            return np.asarray(terrain.conceals[piece] & (lines_it[b[pair], piece] | ~looked_over))

        return np.asarray(self._first_clear(a, b, _TO_THE_CENTRE, conceals) == NO_LINE)

    def in_cover(self, a: Indexes, b: Indexes) -> Flags:
        """Whether the bulletproof pieces that each of `b` lines conceal it from that of `a`."""
        cover, answer = self._lined & self._terrain.covers, np.zeros(len(a), bool)
        cost.spend(cost.NUMBER * cover.size)
        asked = cover.any(axis=1)[b]
        a, b = a[asked], b[asked]
        clear = self._first_clear(a, b, _TO_THE_CENTRE, lambda pair, piece: cover[b[pair], piece])
        answer[asked] = clear == NO_LINE
        return answer

    def in_cover_from_above(self, a: Indexes) -> Flags:
        """Whether each has its centre in a bulletproof piece that conceals."""
        return np.asarray(self._inside[a] @ self._terrain.covers)

    @cached_property
    def _lined(self) -> Flags:
        """For each base, the pieces that it is right up to."""
        (base, piece), within = self._nearby, SIZES[self._scale].lining
        cost.spend(cost.NEARNESS_TEST * len(base))
        return self._by_base(
            shapely.dwithin(self._terrain.shapes[piece], self._bases[base], within)
        )

    def _by_base(self, nearby: Flags) -> Flags:
        """From a flag for each base and piece that are near, to a row of pieces for each base."""
        flags = np.zeros((len(self._bases), len(self._terrain.shapes)), bool)
        flags[self._nearby] = nearby
        return flags

    def _points_that_count(self, points: Points) -> Points:
        base, piece = (each[self._terrain.solid[self._nearby[1]]] for each in self._nearby)
        corner = np.tile(_CORNERS, len(base))
        base, piece = base.repeat(len(_CORNERS)), piece.repeat(len(_CORNERS))
        row, enters, _ = self._terrain.parts_inside(piece, points[base, 0], points[base, corner])
        cut_off, counted = row[enters > 0], points.copy()
        counted[base[cut_off], corner[cut_off]] = points[base[cut_off], 0]
        return counted

    def _first_clear(
        self,
        a: Indexes,
        b: Indexes,
        rounds: _Rounds,
        matters: _Matters,
        *,
        looking_out: bool = False,
    ) -> Indexes:
        """The first line between each pair that touches no piece that matters to them, if any.

        If they are `looking_out`, a line is not stopped by leaving a solid piece that one is in.
        """
        answer, terrain = np.zeros(len(a), np.intp), self._terrain
        step = _AT_ONCE // max(len(terrain.shapes), _FEWEST_PIECES)
        for first in range(0, len(a), step):
            pair, piece = self._beside(a[first : first + step], b[first : first + step])
            kept = matters(pair := pair + first, piece)
            pair, piece = pair[kept], piece[kept]
            ours, theirs = a[pair], b[pair]
            housed = self._inside[ours, piece] | self._inside[theirs, piece]
            housed &= terrain.solid[piece] & looking_out
            # Lines that all start in a piece, or all end in it, need no tracing.
            ends_in = self._deep_inside if looking_out else self._inside
            surely = self._deep_inside[ours, piece] | ends_in[theirs, piece]
            answer[pair[(surely | self._spans(piece, ours, theirs)) & ~housed]] = NO_LINE
            kept = answer[pair] != NO_LINE
            for starts, ends in map(np.transpose, rounds):
                pair, piece, housed = pair[kept], piece[kept], housed[kept]
                if not len(pair):
                    break
                left, row = np.unique(pair, return_inverse=True)
                here, there = self.points[a[left, None], starts], self.points[b[left, None], ends]
                stopped = self._stopped(here, there, row, piece, housed)
                clear = (starts * _POINTS + ends)[stopped.argmin(axis=1)]
                answer[left] = np.where(stopped.all(axis=1), NO_LINE, clear)
                kept = answer[pair] == NO_LINE
        return answer

    def _stopped(
        self, starts: Points, ends: Points, row: Indexes, piece: Indexes, housed: Flags
    ) -> Flags:
        """Which of some rows of lines are stopped. Each piece is tried on the row beside it."""
        cost.spend(2 * cost.ARRAY_CALLS)
        terrain, stopped, each = self._terrain, np.zeros(starts.shape, bool), starts.shape[1]
        line = (row[:, None] * each + np.arange(each)).ravel()
        piece, housed = piece.repeat(each), housed.repeat(each)
        starts, ends = starts.ravel(), ends.ravel()
        near = self._passes_near(piece, starts[line], ends[line], 0)
        tried, pieces = line[near & ~housed], piece[near & ~housed]
        drawn, which = np.unique(tried, return_inverse=True)
        stopped.flat[tried[terrain.touch(pieces, lines(starts[drawn], ends[drawn])[which])]] = True
        if (housed := housed & ~stopped.flat[line]).any():
            line = line[housed]
            part, enters, leaves = terrain.parts_inside(piece[housed], starts[line], ends[line])
            stopped.flat[line[part[(enters > 0) & (leaves < 1)]]] = True
        return stopped

    def _beside(self, a: Indexes, b: Indexes) -> tuple[Indexes, Indexes]:
        """Each pair of bases, and piece that some line between them may touch."""
        starts, ends = self._centre[a], self._centre[b]
        within = np.maximum(self._radius[a], self._radius[b])
        pair, piece = self._terrain.boxes_met(boxes(starts, ends, within))
        near = self._passes_near(piece, starts[pair], ends[pair], within[pair])
        return pair[near], piece[near]

    def _passes_near(
        self, pieces: Indexes, starts: Points, ends: Points, within: Numbers | float
    ) -> Flags:
        """Whether each endless line comes so near a circle that holds the piece beside it."""
        cost.spend(cost.ARRAY_CALLS + 2 * cost.NUMBER * len(pieces))
        along = ends - starts
        aside = abs(((self._middle[pieces] - starts) * along.conj()).imag)
        return np.asarray(aside <= (self._extent[pieces] + within) * abs(along))

    def _spans(self, pieces: Indexes, a: Indexes, b: Indexes) -> Flags:
        """Whether each piece surely touches every line between a pair of bases.

        It does if one of its chords passes between them and reaches out on both sides, unless it
        curves round one of them. That is far quicker to see than to trace the lines.
        """
        cost.spend(2 * cost.ARRAY_CALLS + 8 * cost.NUMBER * len(pieces))
        starts, ends = self._centre[a], self._centre[b]
        within = np.maximum(self._radius[a], self._radius[b])
        here, there = self._chords[pieces].transpose(1, 2, 0)
        across = _passes_between(starts, ends, here, there, within)
        spans = (across & _passes_between(here, there, starts, ends, within)).any(axis=0)
        return np.asarray(spans & ~self._in_a_bay[a, pieces] & ~self._in_a_bay[b, pieces])


def _chords(outline: Points) -> Points:
    """The starts and ends of lines that join an outline's farthest corners, in each direction."""
    along = (_DIRECTIONS[:, None] * outline).real
    return np.asarray(outline[[along.argmin(axis=1), along.argmax(axis=1)],])


def _passes_between(start: Points, end: Points, a: Points, b: Points, by: Numbers) -> Flags:
    """Whether the endless line through two points has `a` and `b` clear on its opposite sides."""
    along = (end - start).conj()
    to_a, to_b = ((a - start) * along).imag, ((b - start) * along).imag
    return np.asarray((to_a * to_b < 0) & (np.minimum(abs(to_a), abs(to_b)) > by * abs(along)))
