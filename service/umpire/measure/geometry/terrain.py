"""A layout's terrain as shapes, and what touches them."""

from collections.abc import Sequence

import numpy as np
import shapely

from umpire.measure.geometry.arrays import Flags, Indexes, Numbers, Points, Shapes, lines
from umpire.measure.geometry.outlines import DIRECTIONS, chords_of, shape_of
from umpire.measure.pieces import Sight, TerrainPiece
from umpire.measure.rulings import TOUCH
from umpire.rules.flames_of_war.movement import Going
from umpire.rules.work import Work, count


class Terrain:
    """Pieces of terrain. Each is grown by `TOUCH`, which closes seams and absorbs rounding."""

    def __init__(self, pieces: Sequence[TerrainPiece]) -> None:
        sights = [piece.effective_sight for piece in pieces]
        self.woods = np.array([sight is Sight.WOODS for sight in sights], bool)
        self.solid = np.array([sight is Sight.SOLID for sight in sights], bool)
        self.conceals = np.array([sight is not Sight.OPEN for sight in sights], bool)
        self.covers = self.conceals & np.array([piece.bulletproof for piece in pieces], bool)
        self._going = [piece.going for piece in pieces]

        rings = [np.array(piece.ring) for piece in pieces]
        self.shapes = np.array([shape_of(ring) for ring in rings], object)
        shapely.prepare(self.shapes)
        self._tree = shapely.STRtree(self.shapes)
        self._corners = shapely.get_num_coordinates(self.shapes)
        self._middle = np.array([ring.mean() for ring in rings], complex)
        self._radius = np.array([abs(ring - ring.mean()).max() + 10 * TOUCH for ring in rings])
        chords = list(map(chords_of, rings, self.shapes))
        self._chords = np.array(chords, complex).reshape(-1, 2, len(DIRECTIONS))

    def touched_by(self, shapes: Shapes) -> Flags:
        """A row for each shape, of the pieces that it touches."""
        shape, piece = self._boxes_met(shapes)
        touched = np.zeros((len(shapes), len(self.shapes)), bool)
        touched[shape, piece] = self.touch(piece, shapes[shape, None])[:, 0]
        return touched

    def touch(self, pieces: Indexes, shapes: Shapes) -> Flags:
        """Whether each piece touches each of the shapes in its row."""
        corners = int(self._corners[pieces].sum())
        count(Work.GEOMETRY, 2)
        count(Work.VERTEX, 6 * shapes.size + corners * shapes.shape[1] // 8)
        return shapely.intersects(self.shapes[pieces, None], shapes)

    def beside(self, starts: Points, ends: Points, within: Numbers) -> tuple[Indexes, Indexes]:
        """Each line and piece that may be so near each other, in the order of the lines."""
        x, y = np.sort([starts.real, ends.real], axis=0), np.sort([starts.imag, ends.imag], axis=0)
        boxes = shapely.box(x[0] - within, y[0] - within, x[1] + within, y[1] + within)
        line, piece = self._boxes_met(boxes)
        along, to_piece = (ends - starts)[line], self._middle[piece] - starts[line]
        aside = abs((to_piece * along.conj()).imag)
        near = aside <= (self._radius[piece] + within[line]) * abs(along)
        return line[near], piece[near]

    def spans(self, pieces: Indexes, starts: Points, ends: Points, within: Numbers) -> Flags:
        """Whether each piece surely touches every line from so near a start to so near its end.

        It does if one of its chords passes between those two circles, and reaches out of both sides
        of the strip that joins them. That is far quicker to see than to trace the lines.
        """
        count(Work.GEOMETRY, 4)
        count(Work.VERTEX, 5 * len(pieces))
        here, there = self._chords[pieces].transpose(1, 2, 0)
        across = _passes_between(starts, ends, here, there, within)
        return np.asarray((across & _passes_between(here, there, starts, ends, within)).any(axis=0))

    def going_along(self, route: Points) -> Going:
        """The worst going on the parts of a route that are off the road, if it has any."""
        legs = lines(route[:-1], route[1:])[route[:-1] != route[1:]]
        if not len(legs):
            return Going.CROSS_COUNTRY
        touched = self.touched_by(legs)
        near = np.flatnonzero(touched.any(axis=0))
        for road in [piece for piece in near if self._going[piece] == Going.ROAD]:
            on_it = touched[:, road]
            corners = shapely.get_num_coordinates(legs[on_it]) + self._corners[road]
            count(Work.VERTEX, int((500 + 20 * corners).sum()))
            legs[on_it] = shapely.difference(legs[on_it], self.shapes[road])
        if shapely.is_empty(legs).all():
            return Going.ROAD
        crossed = {self._going[piece] for piece in near[self.touch(near, legs[None]).any(axis=1)]}
        return max(
            [each for each in Going if each in crossed | {Going.CROSS_COUNTRY}],
            key=list(Going).index,
        )

    def _boxes_met(self, shapes: Shapes) -> tuple[Indexes, Indexes]:
        """Each shape and piece whose upright bounding boxes meet."""
        shape, piece = self._tree.query(shapes)
        count(Work.GEOMETRY, 4)
        count(Work.VERTEX, 12 * len(shapes) + 2 * len(piece))
        return shape, piece


def _passes_between(start: Points, end: Points, a: Points, b: Points, by: Numbers) -> Flags:
    """Whether the endless line through two points has `a` and `b` clear on its opposite sides."""
    along = (end - start).conj()
    to_a, to_b = ((a - start) * along).imag, ((b - start) * along).imag
    return np.asarray((to_a * to_b < 0) & (np.minimum(abs(to_a), abs(to_b)) > by * abs(along)))
