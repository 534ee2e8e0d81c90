"""A layout's terrain as shapes, and what touches them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import UNSET

from umpire.calls.meter import BUDGET_USED
from umpire.faults import Fault, OverBudgetError
from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Indexes, Numbers, Points, Shapes
from umpire.measure.geometry.outlines import area_of, strip_of
from umpire.measure.pieces import Sight, TerrainGoing, TerrainPiece
from umpire.measure.rulings import SIZES, TOUCH
from umpire.rules.flames_of_war.distance import DistanceUnit

_GOINGS = list(TerrainGoing)
_ROAD, _CROSS_COUNTRY = map(_GOINGS.index, (TerrainGoing.ROAD, TerrainGoing.CROSS_COUNTRY))
_ROAD_MARGIN = 8 * TOUCH
"""A road is grown by more than other pieces, so that it wins any edge that they share."""
_TESTS_TO_A_PAIR = 100
"""So many tests of boxes take about the memory that one pair does when it is worked on."""
_TOO_DETAILED = Fault(
    "/layout/terrain",
    f"{BUDGET_USED} That went on the shapes of the terrain. Give its outlines fewer points, and "
    "redraw any that crosses itself many times.",
)


class Stretch(NamedTuple):
    """A part of a route that is all alike. Its ends are distances along that route."""

    start: float
    end: float
    going: TerrainGoing
    """`ROAD` on any road. Off them it is the worst of the pieces there, or `CROSS_COUNTRY`."""
    solid: bool
    """It is in a solid piece, and not on a road."""


class Terrain:
    """Pieces of terrain, each known by its index.

    Each is grown by `TOUCH`, which closes seams and absorbs rounding.
    """

    def __init__(self, pieces: Sequence[TerrainPiece], scale: DistanceUnit) -> None:
        sights = np.array([piece.effective_sight.value for piece in pieces], str)
        self.low: Flags = sights == Sight.LOW.value
        self.woods: Flags = sights == Sight.WOODS.value
        self.solid: Flags = sights == Sight.SOLID.value
        self.conceals = self.low | self.woods | self.solid
        self.covers = self.conceals & np.array([piece.bulletproof for piece in pieces], bool)
        levels = np.array([piece.level for piece in pieces], np.int8)
        self.level = levels * (sights == Sight.HILL.value)
        """A hill's, and 0 for any other piece."""
        self.going = [TerrainGoing(piece.going) for piece in pieces]
        self._rank = np.array([_GOINGS.index(each) for each in self.going], np.intp)

        self.outlines = [np.array([each.position for each in piece.outline]) for piece in pieces]
        usual = SIZES[scale].line
        self.widths = np.array([usual if each.width is UNSET else each.width for each in pieces])
        """What each would be, as a line."""
        try:
            shapes = list(map(_shape_of, pieces, self.outlines, self.widths))
        except OverBudgetError:  # Asking for one unit, or for no odds, would not help here.
            raise OverBudgetError(_TOO_DETAILED) from None
        self.shapes: Shapes = np.array(shapes, object)
        shapely.prepare(self.shapes)
        self._boxes = shapely.bounds(self.shapes).T.copy()
        self._corners = shapely.get_num_coordinates(self.shapes)

    def boxes_met(
        self, starts: Points, ends: Points, margin: Numbers | float = 0
    ) -> tuple[Indexes, Indexes]:
        """Each line and piece whose upright boxes come so near, in the order of the lines."""
        tests = len(starts) * len(self.shapes)
        cost.spend(cost.ARRAY_CALLS + cost.BOX_TEST * tests)
        cost.hold(tests // _TESTS_TO_A_PAIR)
        left, top, right, bottom = self._boxes
        met = (np.maximum(starts.real, ends.real) + margin)[:, None] >= left
        met &= (np.minimum(starts.real, ends.real) - margin)[:, None] <= right
        met &= (np.maximum(starts.imag, ends.imag) + margin)[:, None] >= top
        met &= (np.minimum(starts.imag, ends.imag) - margin)[:, None] <= bottom
        cost.hold(int(np.count_nonzero(met)))
        line, piece = np.divmod(np.flatnonzero(met), len(self.shapes))
        return line, piece

    def touch(self, pieces: Indexes, shapes: Shapes) -> Flags:
        """Whether each piece touches the shape beside it."""
        corners = int(self._corners[pieces].sum())
        cost.spend(cost.ARRAY_CALLS + cost.TEST * len(pieces) + cost.CORNER_IN_A_TEST * corners)
        return shapely.intersects(self.shapes[pieces], shapes)

    def parts_inside(
        self, pieces: Indexes, starts: Points, ends: Points
    ) -> tuple[Indexes, Numbers, Numbers]:
        """Each part of a line that is in the piece beside it.

        Returns:
            For each part, the line's index, and where the part begins and ends: from 0 at the
            line's start to 1 at its end. A line of no length has no parts.
        """
        edges = self._corners[pieces].cumsum()
        found = [(np.zeros(0, np.intp), np.zeros(0), np.zeros(0))]
        cuts = np.flatnonzero(np.diff(edges // cost.PAIRS_AT_ONCE)) + 1
        for some in np.split(np.arange(len(pieces)), cuts):
            row, enters, leaves = self._parts_inside(pieces[some], starts[some], ends[some])
            found.append((some[row], enters, leaves))
        row, enters, leaves = map(np.concatenate, zip(*found, strict=True))
        return row, enters, leaves

    def stretches(self, routes: Sequence[Points]) -> list[list[Stretch]]:
        """Each route from end to end, cut wherever it changes. One of no length has no stretch."""
        if not routes:
            return []
        # The routes are laid end to end, and all distances are along that.
        starts = np.concatenate([route[:-1] for route in routes])
        ends = np.concatenate([route[1:] for route in routes])
        lengths = abs(ends - starts)
        so_far = np.append(0, lengths.cumsum())
        joins = so_far[np.cumsum([0, *[len(route) - 1 for route in routes]])]
        leg, piece = self.boxes_met(starts, ends)
        row, *shares = self.parts_inside(piece, starts[leg], ends[leg])
        leg, piece = leg[row], piece[row]
        enters, leaves = so_far[leg] + np.array(shares) * lengths[leg]
        cuts = np.unique(np.concatenate([enters, leaves, joins]))
        cost.spend(4 * cost.ARRAY_CALLS + cost.SHAPE * len(cuts))

        def within(chosen: Flags) -> Flags:
            """Whether what follows each cut is in one of some parts."""
            entered, left = (np.sort(each[chosen]) for each in (enters, leaves))
            return np.asarray(
                entered.searchsorted(cuts[:-1], "right") > left.searchsorted(cuts[:-1], "right")
            )

        rank, ranks = np.full(len(cuts) - 1, _CROSS_COUNTRY), self._rank[piece]
        for each in [*np.unique(ranks[ranks > _CROSS_COUNTRY]), _ROAD]:
            rank[within(ranks == each)] = each
        solid = within(self.solid[piece]) & (rank != _ROAD)
        changes = np.diff(2 * rank + solid, prepend=-1) != 0
        changes = np.flatnonzero(changes | np.isin(cuts[:-1], joins))
        cost.spend(cost.STRETCH * len(changes))
        bounds = np.append(cuts[changes], cuts[-1])
        route = joins.searchsorted(bounds[:-1], "right") - 1
        columns = route, bounds[:-1] - joins[route], bounds[1:] - joins[route], rank[changes]
        found: list[list[Stretch]] = [[] for _ in routes]
        for index, start, end, going, is_solid in zip(
            *[column.tolist() for column in (*columns, solid[changes])], strict=True
        ):
            found[index].append(Stretch(start, end, _GOINGS[going], is_solid))
        return found

    @cached_property
    def _borders(self) -> tuple[Points, Flags]:
        """The corners of every shape in turn, and whether an edge joins each to the next."""
        rings = shapely.get_rings(shapely.get_parts(self.shapes))
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        return corners.view(np.complex128).ravel(), np.diff(ring, append=-1) == 0

    def _parts_inside(
        self, pieces: Indexes, starts: Points, ends: Points
    ) -> tuple[Indexes, Numbers, Numbers]:
        (corners, joined), sizes = self._borders, self._corners[pieces]
        cost.spend(2 * cost.ARRAY_CALLS + cost.NUMBER * int(sizes.sum()))
        firsts = (self._corners.cumsum() - self._corners)[pieces]
        row = np.arange(len(pieces)).repeat(sizes)
        corner = np.arange(len(row)) + (firsts - sizes.cumsum() + sizes)[row]
        # Each corner as its line has it: how far along, and how far to one side.
        along = ends - starts
        seen = (corners[corner] - starts[row]) * along.conj()[row]
        crossed = np.flatnonzero(np.diff(seen.imag > 0) & joined[corner[:-1]])
        cost.spend(cost.SHAPE * len(crossed))
        row, a, b = row[crossed], seen[crossed], seen[crossed + 1]
        share = (a.real + (b - a).real * a.imag / (a - b).imag) / abs(along[row]) ** 2
        # The endless line enters and leaves by turns.
        enters, leaves = share[np.lexsort((share, row))].clip(0, 1).reshape(-1, 2).T
        kept = enters < leaves
        return row[::2][kept], enters[kept], leaves[kept]


def _shape_of(piece: TerrainPiece, outline: Points, width: float) -> shapely.Geometry:
    margin = _ROAD_MARGIN if piece.going == TerrainGoing.ROAD else TOUCH
    return strip_of(outline, width / 2 + margin) if piece.is_line else area_of(outline, margin)
