"""Finding free places for teams: beside a vehicle, round a point, or along an entry."""

from cmath import rect
from collections.abc import Callable, Sequence
from itertools import groupby
from math import radians, sqrt

import numpy as np
import shapely

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Numbers, Points, coordinates, rounded
from umpire.measure.layout import Entry, PlacedTeam
from umpire.measure.moving.crowd import Crowd, Figure, facing_along, zones_of
from umpire.measure.moving.rulings import CLEAR_OF_THE_ENEMY
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.zones import GRAZE, Base
from umpire.rules.flames_of_war.deployment import FROM_FORM_UP_POINT

_MOST_STEPS = 14
"""From the middle of a grid of places to its rim."""
_TRIES_FOR_EACH = 48
"""How many of the nearest places are looked at first, for each team."""
_SHARES = sorted(np.linspace(0, 1, 41), key=lambda share: round(abs(share - 0.5), 3))
"""How far along an entry a unit may gather, from its middle outwards."""
_WIDTH_TO_DEPTH = 4
"""A unit comes on about so many times as wide as it is deep."""


def beside(
    scene: Scene, crowd: Crowd, figures: Sequence[Figure], place: PlacedTeam
) -> list[Figure]:
    """Teams at the free places that are nearest to another's, and facing as it does."""
    return _set_out(scene, crowd, figures, place.position, place.facing, _reach(scene, figures))


def round_a_point(scene: Scene, figures: Sequence[Figure], point: complex) -> list[Figure]:
    """A new wave within reach of its form-up point, and facing the enemy."""
    least = min([min(each.base.half_width, each.base.half_depth) for each in figures])
    reach = FROM_FORM_UP_POINT.on(scene.scale) + least
    facing = facing_along(_towards_the_enemy(scene, figures[0].side, point))
    return _set_out(scene, scene.crowd.without(figures), figures, point, facing, reach)


def along_an_entry(scene: Scene, figures: Sequence[Figure], entry: Entry) -> list[Figure]:
    """Teams in ranks on an entry's line, near its middle, and facing into the table."""
    line = shapely.linestrings([(each.x, each.y) for each in entry.line])
    around_the_middle = shapely.line_interpolate_point(line, [0.45, 0.5, 0.55], normalized=True)
    before, middle, after = [complex(each.x, each.y) for each in around_the_middle]
    if edge := scene.layout.edge:
        inwards = sum([each.position for each in edge]) / len(edge) - middle
    else:
        inwards = _towards_the_enemy(scene, entry.side, middle)
    across = (after - before) * 1j or inwards
    facing = facing_along(across if (across * inwards.conjugate()).real >= 0 else -across)

    def remoteness(points: Points) -> Numbers:
        cost.spend(len(points) * (cost.TEST + cost.NUMBER * len(entry.line)))
        from_the_line = shapely.distance(line, shapely.points(coordinates(points)))
        return np.asarray(abs(points - middle) + _WIDTH_TO_DEPTH * from_the_line)

    crowd = scene.crowd.without(figures)
    # A unit keeps together, so it moves along the line to open ground with room for its front.
    bases = [each.base.grown(scene.leeway.spacing / 2) for each in figures]
    half_front = min(sum([each.half_width for each in bases]), _side_of_square(scene, figures))
    front = Base(middle, radians(facing), half_front, 2 * bases[0].half_depth)
    along = shapely.line_interpolate_point(line, _SHARES, normalized=True)
    middles = shapely.get_coordinates(along) @ np.array([1, 1j])
    taken = ~crowd.has_room(figures[0]._replace(base=front), middles)
    inside = middles + rect(CLEAR_OF_THE_ENEMY.on(scene.scale), radians(facing - 90))
    middle = middles.item(np.lexsort([taken, scene.ground.is_closed(figures[0], inside)]).item(0))
    return _set_out(scene, crowd, figures, middle, facing, _reach(scene, figures), remoteness)


def _towards_the_enemy(scene: Scene, side: str, point: complex) -> complex:
    return sum([each.base.centre - point for each in scene.crowd.figures if each.side != side], 0j)


def _reach(scene: Scene, figures: Sequence[Figure]) -> float:
    """How far from their middle to look for places for some teams."""
    return 2 * _side_of_square(scene, figures) + CLEAR_OF_THE_ENEMY.on(scene.scale)


def _side_of_square(scene: Scene, figures: Sequence[Figure]) -> float:
    """How wide they would be, set out in a square."""
    bases = [each.base.grown(scene.leeway.spacing) for each in figures]
    return 2 * sqrt(sum([max(each.half_width, each.half_depth) ** 2 for each in bases]))


def _set_out(
    scene: Scene,
    crowd: Crowd,
    figures: Sequence[Figure],
    middle: complex,
    facing: float,
    reach: float,
    remoteness: Callable[[Points], Numbers] | None = None,
) -> list[Figure]:
    """Put each team in the crowd, at the best place that is left on a grid. That never fails."""
    placed, spacing = [], scene.leeway.spacing
    for _, alike in groupby(
        figures, lambda each: (each.base.half_width, each.base.half_depth, each.on_foot)
    ):
        turned = [each.at(middle, facing=facing) for each in alike]
        base = turned[0].base
        points = middle + _grid(base.grown(spacing / 2), reach) * rect(1, radians(facing))
        far = remoteness(points) if remoteness else np.abs(points - middle)
        points = points[rounded(far).argsort(kind="stable")]
        # The nearest few usually do, and are much quicker to look at.
        for some in (points[: _TRIES_FOR_EACH * len(turned)], points):
            chosen, flawless = _best_places(scene, crowd, turned, some)
            if flawless:
                break
        for figure, point in zip(turned, chosen, strict=True):
            placed.append(figure.at(point))
            crowd.put(placed[-1])
    return placed


def _best_places(
    scene: Scene, crowd: Crowd, alike: Sequence[Figure], points: Points
) -> tuple[list[complex], bool]:
    """The first points with least wrong with them, and whether nothing is."""
    crowded, faults = _faults(scene, crowd, alike[0], points)
    base, chosen, flawless = alike[0].base, [], True
    # All have one size and facing, so two are apart if they are so across, or front to back.
    upright = points * rect(1, -base.angle)
    cell = base.grown(scene.leeway.spacing / 2 - GRAZE)
    for _ in alike:
        cost.spend(cost.ARRAY_CALLS + 4 * cost.NUMBER * len(points))
        order = np.array([*faults[:-1], crowded, faults[-1]])
        best = np.lexsort(order).item(0)
        chosen.append(points.item(best))
        flawless &= not order[:, best].any()
        apart = upright - upright[best]
        crowded |= (abs(apart.real) < 2 * cell.half_width) & (abs(apart.imag) < 2 * cell.half_depth)
    return chosen, flawless


def _grid(cell: Base, reach: float) -> Points:
    """An upright grid round 0. Unless a cell is tiny, its sides are a whole number of steps."""
    axes = []
    for size in (2 * cell.half_width, 2 * cell.half_depth):
        finest = reach / _MOST_STEPS
        step = size / min(size // finest, 3) if size >= finest else finest
        axes.append(np.arange(-(reach // step), reach // step + 1) * step)
    points = (axes[0] + 1j * axes[1][::-1, None]).ravel()
    return np.asarray(points[abs(points) <= reach])


def _faults(
    scene: Scene, crowd: Crowd, figure: Figure, points: Points
) -> tuple[Flags, list[Flags]]:
    """Which places are taken, and what else is wrong with each, from the least to the worst."""
    ground, middle, clear = scene.ground, figure.base.centre, CLEAR_OF_THE_ENEMY.on(scene.scale)
    near = crowd.near(figure, middle, abs(points - middle).max() + clear)
    enemies = [each for each in near if each.side != figure.side]
    closed = ground.is_closed(figure, np.column_stack([points, figure.base.corners_at(points)]))
    roomy = figure._replace(base=figure.base.grown(scene.leeway.spacing / 2))
    return ~crowd.has_room(figure, points), [
        ~crowd.has_room(roomy, points),
        ground.is_cut_off(figure, middle, points),
        np.asarray(closed.any(axis=1)),
        zones_of(figure, enemies).gaps(points).min(axis=1, initial=clear) < clear,
        closed[:, 0],
    ]
