"""What the terrain, and the table's edge, make of a route or a place."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, compress, pairwise
from math import inf
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import UNSET

from umpire.faults import ConflictError, Fault
from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Numbers, Points, coordinates, lines
from umpire.measure.geometry.terrain import Stretch, Terrain
from umpire.measure.layout import Layout
from umpire.measure.moving.crowd import Figure
from umpire.measure.moving.rulings import BUILDINGS, CLOSED
from umpire.measure.pieces import Point, Sight, TerrainGoing, TerrainPiece
from umpire.measure.rulings import SIZES
from umpire.rules.catalogue import Rule
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.movement import ROUGH, Going

JUST_SHORT = 0.01
"""How far a centre stops before a line that it may not touch."""


class Bar(NamedTuple):
    """The first point of a route that a team may not pass."""

    at: float
    """How far along the route it is."""
    stop: float
    """Where the team had better stop."""
    rule: Rule
    what: str
    """What it cannot do, such as "leave the table"."""


NO_BAR = Bar(inf, inf, CLOSED, "")


class Course(NamedTuple):
    """The ground along one team's route."""

    goings: list[tuple[float, Going]]
    """Each distance from which the worst going so far is a new one."""
    bar: Bar

    def going(self, distance: float) -> Going:
        """The worst going up to a distance."""
        crossed = [going for start, going in self.goings if start < distance]
        return crossed[-1] if crossed else Going.CROSS_COUNTRY

    def farthest(
        self, figure: Figure, *, at_the_double: bool = False, within: float = inf
    ) -> float:
        """How far along it the team's allowances reach, up to a limit."""
        if not (movement := figure.group.movement):
            return within
        reach, ends = 0.0, [*[start - JUST_SHORT for start, _ in self.goings[1:]], inf]
        for (start, going), end in zip(self.goings, ends, strict=False):
            allowance = movement.allowance(going, at_the_double and going not in ROUGH)
            if min(allowance, within) > start:
                reach = max(reach, min(allowance, end, within))
        return reach


class Trip:
    """One team's path, and the ground along it."""

    def __init__(self, figure: Figure, points: list[complex], course: Course) -> None:
        self.figure, self.points, self.course = figure, points, course
        legs = [abs(end - start) for start, end in pairwise(points)]
        self.so_far = list(accumulate(legs, initial=0.0))
        """How far along it each point is."""
        self.length = self.so_far[-1]

    def at(self, distances: Numbers) -> Points:
        """Where the team was, so far along."""
        return np.asarray(np.interp(distances, self.so_far, self.points), complex)

    def cut(self, distance: float) -> Figure:
        """The team, had it stopped so far along."""
        passed, end = (
            self.points[: bisect_left(self.so_far, distance)],
            self.at(np.array(distance)).item(),
        )
        return self.figure.at(end, path=passed or [end])


class Ground:
    """A layout's terrain and edge, as they bear on moving."""

    def __init__(self, layout: Layout, scale: DistanceUnit) -> None:
        self._pieces, self._scale = layout.terrain, scale
        self._built: tuple[Flags, Terrain] | None = None
        self._table: Terrain | None = None
        """The table as one road, so that a route is off the one where it is off the other."""
        if layout.edge is not UNSET:
            self._table = Terrain([TerrainPiece(layout.edge, going=TerrainGoing.ROAD)], scale)

    def trips(self, figures: Sequence[Figure]) -> list[Trip]:
        """Some teams' paths."""
        routes = [each.place.route for each in figures]
        return list(map(Trip, figures, routes, self.courses(figures, list(map(np.array, routes)))))

    def courses(self, figures: Sequence[Figure], routes: Sequence[Points]) -> list[Course]:
        """The course of each figure along the route beside it."""
        if not routes:
            return []
        stretches = self._terrain_round(np.concatenate(routes)).stretches(routes)
        courses = list(map(_course, figures, stretches))
        for index, at in self._leaving_the_table(routes).items():
            bar = _bar(figures[index], at, CLOSED, "leave the table")
            if at < courses[index].bar.at:
                courses[index] = courses[index]._replace(bar=bar)
        return courses

    def may_bar(self, figures: Sequence[Figure], within: float) -> bool:
        """Whether anything could stop one of some teams that goes so far. It makes no shapes."""
        cost.spend(2 * cost.ARRAY_CALLS)
        centres = np.array([each.base.centre for each in figures])
        box = _box_round(centres, within)
        if self._table and not shapely.covers(self._table.shapes[0], shapely.box(*box)):
            return True
        minds_walls = not all(each.on_foot or _breaks_walls(each) for each in figures)
        return any(
            piece.going == TerrainGoing.IMPASSABLE or (minds_walls and piece.sight == Sight.SOLID)
            for piece in compress(self._pieces, self._pieces_near(*box))
        )

    def is_closed(self, figure: Figure, points: Points) -> Flags:
        """Whether each point is off the table, or in terrain where a team is not set down."""
        terrain, closed = self._terrain_round(points), np.zeros(points.shape, bool)
        for piece in _closed_pieces(terrain, figure):
            closed |= _holds(terrain.shapes[piece], points)
        for piece, going in enumerate(terrain.going if closed.any() else ()):
            if going is TerrainGoing.ROAD:
                closed &= ~_holds(terrain.shapes[piece], points)
        return closed | ~_holds(self._table.shapes[0], points) if self._table else closed

    def is_cut_off(self, figure: Figure, start: complex, points: Points) -> Flags:
        """Whether such terrain lies between a start and each point."""
        terrain = self._terrain_round(points)
        if not (closed := _closed_pieces(terrain, figure)):
            return np.zeros(len(points), bool)
        starts = np.full(len(points), start)
        drawn, (line, piece) = lines(starts, points), terrain.boxes_met(starts, points)
        line, piece = line[np.isin(piece, closed)], piece[np.isin(piece, closed)]
        return np.isin(np.arange(len(points)), line[terrain.touch(piece, drawn[line])])

    def _leaving_the_table(self, routes: Sequence[Points]) -> dict[int, float]:
        """For each route that goes off the table, how far along it does."""
        if not self._table:
            return {}
        cost.spend(cost.ARRAY_CALLS + cost.TEST * sum(map(len, routes)))
        owner = np.arange(len(routes)).repeat([len(route) for route in routes])
        drawn = shapely.linestrings(coordinates(np.concatenate(routes)), indices=owner)
        off = np.flatnonzero(~shapely.covers(self._table.shapes[0], drawn)).tolist()
        found = {}
        for index, parts in zip(off, self._table.stretches([routes[n] for n in off]), strict=True):
            if leaving := [each for each in parts[1:] if each.going is not TerrainGoing.ROAD]:
                found[index] = leaving[0].start
        return found

    def _terrain_round(self, points: Points) -> Terrain:
        """Terrain that has every piece near some points.

        Shapes are slow to make, and one unit needs few. So only those are made at first, and all
        of them if more are needed.
        """
        near = self._pieces_near(*_box_round(points))
        if not self._built or (near & ~self._built[0]).any():
            near |= bool(self._built)
            self._built = near, Terrain(list(compress(self._pieces, near)), self._scale)
        return self._built[1]

    def _pieces_near(self, left: float, top: float, right: float, bottom: float) -> Flags:
        lefts, tops, rights, bottoms = self._boxes
        return np.asarray((lefts <= right) & (rights >= left) & (tops <= bottom) & (bottoms >= top))

    @cached_property
    def _boxes(self) -> Numbers:
        """The left, top, right and bottom of each piece, with room for its width as a line."""
        boxes = []
        for piece in self._pieces:
            cost.spend(cost.BASE + cost.READING * len(piece.outline))
            x, y = [each.x for each in piece.outline], [each.y for each in piece.outline]
            more = piece.width or SIZES[self._scale].line
            boxes.append((min(x) - more, min(y) - more, max(x) + more, max(y) + more))
        return np.array(boxes).reshape(-1, 4).T


def refuse_bad_edge(layout: Layout, scale: DistanceUnit) -> None:
    """Raise `ConflictError` if the edge outlines no table, or an entry is nowhere on that."""
    if layout.edge is UNSET:
        return
    cost.spend(cost.ARRAY_CALLS + cost.CORNER * len(layout.edge))
    table = shapely.polygons(_coordinates(layout.edge))
    if not shapely.is_valid(table):
        detail = "It crosses itself, or goes round nothing. Give the table's corners in order."
        raise ConflictError(Fault("/layout/edge", detail))
    for index, entry in enumerate(layout.entries):
        cost.spend(cost.ARRAY_CALLS + cost.NUMBER * len(entry.line) * len(layout.edge))
        line = shapely.linestrings(_coordinates(entry.line))
        if shapely.distance(table, line) > SIZES[scale].width:
            detail = "It is off the table. Draw it along the `edge`, or inside that."
            raise ConflictError(Fault(f"/layout/entries/{index}/line", detail))


def _box_round(points: Points, margin: float = 0) -> tuple[float, float, float, float]:
    """Its left, top, right and bottom."""
    x, y = points.real, points.imag
    return x.min() - margin, y.min() - margin, x.max() + margin, y.max() + margin


def _coordinates(points: Sequence[Point]) -> list[tuple[float, float]]:
    return [(each.x, each.y) for each in points]


def _course(figure: Figure, stretches: list[Stretch]) -> Course:
    goings: list[tuple[float, Going]] = []
    coming_out = True
    for start, _, terrain, solid in stretches:
        in_a_building = solid and not figure.on_foot
        if terrain is TerrainGoing.IMPASSABLE or (in_a_building and not _breaks_walls(figure)):
            if not coming_out:
                if terrain is TerrainGoing.IMPASSABLE:
                    return Course(goings, _bar(figure, start, CLOSED, "cross impassable going"))
                return Course(goings, _bar(figure, start, BUILDINGS, "drive through a building"))
            going = Going.VERY_DIFFICULT
        else:
            going, coming_out = Going.VERY_DIFFICULT if in_a_building else Going(terrain), False
        if not goings or going.is_worse_than(goings[-1][1]):
            goings.append((start, going))
    return Course(goings, NO_BAR)


def _breaks_walls(figure: Figure) -> bool:
    group = figure.group
    return bool(group.is_tank and group.armor and group.armor.top)


def _bar(figure: Figure, at: float, rule: Rule, what: str) -> Bar:
    """It stops far enough back for its base to be clear too, if it comes head on."""
    back = max(figure.base.half_width, figure.base.half_depth) + JUST_SHORT
    return Bar(at, max(at - back, 0), rule, what)


def _closed_pieces(terrain: Terrain, figure: Figure) -> list[int]:
    """Not even a tank is set down in a building."""
    return [
        piece
        for piece, going in enumerate(terrain.going)
        if going is TerrainGoing.IMPASSABLE or (terrain.solid[piece] and not figure.on_foot)
    ]


def _holds(shape: shapely.Geometry, points: Points) -> Flags:
    cost.spend(cost.SHAPELY_CALL + cost.POINT_TEST * points.size)
    return np.asarray(shapely.intersects_xy(shape, points.real, points.imag))
