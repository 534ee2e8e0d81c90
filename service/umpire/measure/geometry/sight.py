"""What bases see of each other across terrain.

Each method takes two arrays of bases, and answers for each pair that stands side by side in them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, permutations

import numpy as np
import shapely

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Indexes, Numbers, Points, Shapes, lines
from umpire.measure.geometry.terrain import Terrain
from umpire.measure.rulings import SIZES, THROUGH_WOODS, TOUCH
from umpire.rules.flames_of_war.distance import DistanceUnit

NO_LINE = -1

_POINTS = 5
"""A base's sight points. A line is numbered by its start's, times this, plus its end's."""
_PIECES_AT_ONCE = 3000
"""About the most pieces that have their lines traced together. It bounds their memory."""
_DIRECTIONS = np.array([1, 1j, 1 + 1j, 1 - 1j])

# Lines, by the sight points at their starts and their ends, where 0 is the centre. They are tried
# in rounds, and one that is clear spares a pair the rest.
_Rounds = Sequence[Indexes]
_CORNERS = [1, 2, 3, 4]
_TO_THE_CENTRE = [np.array([[0], [0]]), np.array([_CORNERS, [0] * len(_CORNERS)])]
_EVERY_LINE = [
    np.array([[0], [0]]),
    np.array([_CORNERS, _CORNERS]),
    np.transpose(list(permutations(range(_POINTS), 2))),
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
        for_each_piece = cost.ARRAY_CALLS + cost.NUMBER * len(bases)
        cost.spend(10 * cost.ARRAY_CALLS + for_each_piece * len(terrain.shapes))
        outlines = terrain.outlines
        self._middle = np.array([outline.mean() for outline in outlines], complex)
        """With `_extent`, a circle that holds each piece."""
        self._extent = np.array([abs(outline - outline.mean()).max() for outline in outlines])
        self._extent += terrain.widths
        chords = np.array([*map(_chords, outlines)], complex).reshape(-1, 2, len(_DIRECTIONS))
        starts, ends = chords.transpose(1, 2, 0).copy()
        self._chord_middle, self._chord = (starts + ends) / 2, ends - starts
        """Lines across each piece, with a row for each of `_DIRECTIONS`."""
        self._chord_length = abs(self._chord)

        reach = self._radius + SIZES[scale].lining + TOUCH
        self._nearby = base, piece = terrain.boxes_met(self._centre, self._centre, reach)
        cost.spend(cost.TEST * _POINTS * len(base))
        self.points = self._points_that_count(sight_points)
        """Each base's sight points. Its centre stands in for one that is cut off."""
        x, y = self.points[base].real, self.points[base].imag
        hulls = shapely.convex_hull(terrain.shapes)
        shapely.prepare(hulls)
        in_piece = np.asarray(shapely.intersects_xy(terrain.shapes[piece, None], x, y))
        in_hull = shapely.intersects_xy(hulls[piece, None], x, y)
        self._inside = self._by_base(in_piece[:, 0])
        """For each base, the pieces that its centre is in."""
        self._deep_inside = self._by_base(np.all(in_piece, axis=1))
        """Those that all its sight points are in."""
        self._in_a_bay = self._by_base(np.any(in_hull & ~in_piece, axis=1))
        """Those that curve round one of its sight points."""
        self._level = (self._inside * terrain.level).max(axis=1, initial=0)

    def sees(self, a: Indexes, b: Indexes, distances: Numbers) -> Flags:
        """Whether each pair see each other, given how far apart they are."""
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
        cover, answer = self._cover, np.zeros(len(a), bool)
        asked = np.asarray(cover.any(axis=1))[b]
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

    @cached_property
    def _cover(self) -> Flags:
        """Those of them that are bulletproof."""
        return np.asarray(self._lined & self._terrain.covers)

    def _by_base(self, nearby: Flags) -> Flags:
        """Spread a flag for each pair in `_nearby` into a table of bases by pieces."""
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
        here, there = self._centre[a], self._centre[b]
        within = np.maximum(self._radius[a], self._radius[b])
        for pair, piece in self._beside(here, there, within, matters):
            ours, theirs = a[pair], b[pair]
            housed = self._inside[ours, piece] | self._inside[theirs, piece]
            housed &= terrain.solid[piece] & looking_out
            plain = ~(housed | self._in_a_bay[ours, piece] | self._in_a_bay[theirs, piece])
            # Lines that all start in a piece, or all end in it, need no tracing.
            ends_in = self._deep_inside if looking_out else self._inside
            surely = (self._deep_inside[ours, piece] | ends_in[theirs, piece]) & ~housed
            surely |= self._surely_blocks(piece, here[pair], there[pair], within[pair]) & plain
            answer[pair[surely]] = NO_LINE
            kept = answer[pair] != NO_LINE
            for starts, ends in rounds:
                pair, piece, housed, plain = pair[kept], piece[kept], housed[kept], plain[kept]
                if not len(pair):
                    break
                left, row = np.unique(pair, return_inverse=True)
                drawn = self.points[a[left, None], starts], self.points[b[left, None], ends]
                stopped = self._stopped(*drawn, row, piece, housed=housed, plain=plain)
                clear = (starts * _POINTS + ends)[stopped.argmin(axis=1)]
                answer[left] = np.where(stopped.all(axis=1), NO_LINE, clear)
                kept = answer[pair] == NO_LINE
        return answer

    def _beside(
        self, starts: Points, ends: Points, within: Numbers, matters: _Matters
    ) -> Iterator[tuple[Indexes, Indexes]]:
        """Pairs of a line and a piece that matters and may be `within` reach of it, in batches."""
        step = cost.PAIRS_AT_ONCE // (len(self._terrain.shapes) + 1)
        for first in range(0, len(starts), step):
            some = slice(first, first + step)
            line, piece = self._terrain.boxes_met(starts[some], ends[some], within[some])
            kept = matters(line := line + first, piece)
            line, piece = line[kept], piece[kept]
            kept = self._passes_near(piece, starts[line], ends[line], within[line])
            line, piece = line[kept], piece[kept]
            cuts = line.searchsorted(line[_PIECES_AT_ONCE::_PIECES_AT_ONCE])
            for start, end in pairwise([0, *cuts, len(line)] if len(line) else []):
                yield line[start:end], piece[start:end]

    def _stopped(
        self,
        starts: Points,
        ends: Points,
        row: Indexes,
        piece: Indexes,
        *,
        housed: Flags,
        plain: Flags,
    ) -> Flags:
        """Which of some rows of lines are stopped. Each piece is tried on the row beside it.

        A piece is `housed` if one of the two teams looks out from it. It is `plain` if it neither
        holds a team nor curves round one, which `_surely_blocks` relies on. The quickest tests
        come first, and a line that is stopped is spared the rest.
        """
        cost.spend(2 * cost.ARRAY_CALLS)
        terrain, (rows, each) = self._terrain, starts.shape
        stopped = np.zeros(rows * each, bool)
        near = self._passes_near(piece[:, None], starts[row], ends[row], 0)
        entry, line = np.nonzero(near)
        line, piece, housed = row[entry] * each + line, piece[entry], housed[entry]
        starts, ends = starts.ravel(), ends.ravel()
        surely = self._surely_blocks(piece, starts[line], ends[line], TOUCH) & plain[entry]
        stopped[line[surely]] = True

        tried = ~(stopped[line] | housed)
        drawn, which = np.unique(line[tried], return_inverse=True)
        touched = terrain.touch(piece[tried], lines(starts[drawn], ends[drawn])[which])
        stopped[line[tried][touched]] = True

        if (tried := housed & ~stopped[line]).any():
            line = line[tried]
            part, enters, leaves = terrain.parts_inside(piece[tried], starts[line], ends[line])
            stopped[line[part[(enters > 0) & (leaves < 1)]]] = True
        return stopped.reshape(rows, each)

    def _passes_near(
        self, pieces: Indexes, starts: Points, ends: Points, within: Numbers | float
    ) -> Flags:
        """Whether each line, if it had no ends, would come `within` reach of its piece's circle."""
        cost.spend(cost.ARRAY_CALLS + cost.NUMBER * starts.size)
        along = ends - starts
        aside = abs(((self._middle[pieces] - starts) * along.conj()).imag)
        return np.asarray(aside <= (self._extent[pieces] + within) * abs(along))

    def _surely_blocks(
        self, pieces: Indexes, starts: Points, ends: Points, within: Numbers | float
    ) -> Flags:
        """Whether each piece surely touches every line between two circles of radius `within`.

        It does if one of its chords passes between the circles and reaches out on both sides,
        unless it curves round one of them. That is far quicker to see than to trace the lines.
        """
        cost.spend(cost.ARRAY_CALLS + len(_DIRECTIONS) * cost.NUMBER * len(pieces))
        along, chord = ends - starts, self._chord.take(pieces, axis=1)
        to_middle = self._chord_middle.take(pieces, axis=1) - (starts + ends) / 2
        # Two segments cross if the middle of each is nearer to the other's line than half its span.
        # Each of these is a distance to one side of a line, times that line's length.
        half_span = abs((chord * along.conj()).imag) / 2
        middle_from_line = abs((to_middle * along.conj()).imag)
        line_from_chord = abs((to_middle * chord.conj()).imag)
        crosses = middle_from_line + within * abs(along) < half_span
        crosses &= line_from_chord + within * self._chord_length.take(pieces, axis=1) < half_span
        return np.asarray(crosses.any(axis=0))


def _chords(outline: Points) -> Points:
    """The starts and ends of lines that join an outline's farthest corners, in each direction."""
    along = (_DIRECTIONS[:, None] * outline).real
    return np.asarray(outline[[along.argmin(axis=1), along.argmax(axis=1)],])
