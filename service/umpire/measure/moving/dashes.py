"""The short, straight moves of an assault: into contact, and away from it."""

from collections.abc import Callable, Sequence
from math import inf

import numpy as np

from umpire.battle.flames_of_war.assault import CHARGE_REACH
from umpire.measure.geometry.arrays import Numbers, Points, rounded
from umpire.measure.moving.crowd import Crowd, Figure, zones_of
from umpire.measure.moving.ground import JUST_SHORT, NO_BAR, Course
from umpire.measure.moving.rulings import CLEAR_OF_THE_ENEMY
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.zones import GRAZE
from umpire.rules.flames_of_war.movement import BOGGY, Going
from umpire.rules.flames_of_war.teams import TeamType

_FAN = np.exp(2j * np.pi * np.arange(24) / 24)
"""The directions that a team tries, turned so that the first is towards its nearest foe."""
_STRIDES = np.linspace(0, 1, 13)
"""Where it may stop, as shares of how far it can go in one direction."""
_NEAREST = 8
"""It also tries straight at so many of its foes."""


def ways_in(scene: Scene, figures: Sequence[Figure], foes: Sequence[Figure]) -> dict[str, Going]:
    """For each team that has an open line into contact, the best going of any such line."""
    crowd, reach = Crowd(foes), CHARGE_REACH.on(scene.scale) + 2 * GRAZE
    near = {each.key: crowd.near(each, each.base.centre, reach) for each in figures}
    figures = [each for each in figures if near[each.key]]
    steps = [_steps_to(each, near[each.key])[0] for each in figures]
    routes = [
        np.array([0, step]) + each.base.centre for each, step in zip(figures, steps, strict=True)
    ]
    found = {}
    for figure, course in zip(figures, scene.ground.courses(figures, routes), strict=True):
        courses = [course]
        if course.bar is not NO_BAR or (not figure.on_foot and course.going(inf) in BOGGY):
            directions = _directions(figure, near[figure.key])
            lengths = _until_contact(figure, directions, near[figure.key])
            courses += _courses(
                scene, figure, directions[lengths <= reach] * lengths[lengths <= reach]
            )
        if goings := {each.going(inf) for each in courses if each.bar is NO_BAR}:
            found[figure.team.id] = next(going for going in Going if going in goings)
    return found


def into_contact(
    scene: Scene, crowd: Crowd, figure: Figure, foes: Sequence[Figure], worst: Going
) -> Figure:
    """A team as near to a foe as it gets. A vehicle keeps out of going that is worse than some."""

    def limit(course: Course) -> float:
        risky = [at for at, going in course.goings if going in BOGGY and going.is_worse_than(worst)]
        edge = inf if figure.on_foot or not risky else max(risky[0] - JUST_SHORT, 0)
        return min(edge, course.bar.stop)

    reach, movement = float(CHARGE_REACH.on(scene.scale)), figure.group.movement
    # A gun that is manhandled goes no faster into a fight.
    if movement and figure.group.type is TeamType.GUN:
        reach = min(reach, movement.cross_country)
    steps = _open_steps(scene, crowd, figure, foes, reach, limit)[:, None] * _STRIDES
    points = _free(crowd, figure, steps)
    gaps, far = _gaps(figure, foes, points), np.abs(points - figure.base.centre)
    return figure.at(points.item(np.lexsort([rounded(far), gaps.round(2)]).item(0)))


def away(scene: Scene, crowd: Crowd, figure: Figure, foes: Sequence[Figure], gap: float) -> Figure:
    """A team at the nearest place that is so far from its foes, or as far as it gets."""
    start, clear = figure.base.centre, CLEAR_OF_THE_ENEMY.on(scene.scale)
    foes = Crowd(foes).near(figure, start, 3 * gap + clear)
    if (short := gap - gap_to(figure, foes)) <= 0:
        return figure
    longest = _open_steps(
        scene,
        crowd,
        figure,
        foes,
        2 * gap + clear,
        lambda course: course.farthest(figure, within=course.bar.stop),
    )
    just_enough = short / abs(longest).clip(short)
    points = _free(
        crowd, figure, np.column_stack([longest[:, None] * _STRIDES, longest * just_enough])
    )
    enemies = [
        each for each in crowd.near(figure, start, 2 * (gap + clear)) if each.side != figure.side
    ]
    gaps, too_near = _gaps(figure, foes, points), _gaps(figure, enemies, points) < clear
    order = np.lexsort([-gaps, rounded(np.abs(points - start)), too_near, -gaps.clip(max=gap)])
    return figure.at(points[order[0]])


def is_walled_in(scene: Scene, figure: Figure, foes: Sequence[Figure]) -> bool:
    """Whether a team has no open line that takes it clear of its foes."""
    start, clear = figure.base.centre, CLEAR_OF_THE_ENEMY.on(scene.scale)
    reach = CHARGE_REACH.on(scene.scale)
    foes = Crowd(foes).near(figure, start, reach + clear)
    if gap_to(figure, foes) >= clear:
        return False
    steps = _open_steps(scene, scene.crowd, figure, foes, reach, lambda course: course.bar.at)
    return bool((_gaps(figure, foes, start + (steps[:, None] * _STRIDES).ravel()) < clear).all())


def gap_to(figure: Figure, foes: Sequence[Figure]) -> float:
    """How far a team is from the nearest of some others."""
    return min(gaps_to(figure, foes), default=inf)


def gaps_to(figure: Figure, others: Sequence[Figure]) -> list[float]:
    """How far a team is from each of some others."""
    [gaps] = rounded(zones_of(figure, others).gaps(np.array([figure.base.centre])))
    return list(gaps.tolist())


def _gaps(figure: Figure, foes: Sequence[Figure], points: Points) -> Numbers:
    return rounded(zones_of(figure, foes).gaps(points).min(axis=1, initial=inf))


def _steps_to(figure: Figure, foes: Sequence[Figure]) -> Points:
    """The shortest step into contact with each, the shortest first."""
    steps = zones_of(figure, foes).to_nearest(figure.base.centre)
    return steps[rounded(np.abs(steps)).argsort(kind="stable")]


def _directions(figure: Figure, foes: Sequence[Figure]) -> Points:
    steps = _steps_to(figure, foes)[:_NEAREST]
    # One that is in contact has no bearing to go by, so its fan is turned as it is.
    first = (
        steps[0] / abs(steps[0]) if abs(steps[0]) > JUST_SHORT else np.exp(figure.base.angle * 1j)
    )
    others = steps[1:][abs(steps[1:]) > JUST_SHORT]
    return np.concatenate([first * _FAN, others / abs(others)])


def _until_contact(figure: Figure, directions: Points, others: Sequence[Figure]) -> Numbers:
    starts = np.full(len(directions), figure.base.centre)
    until = zones_of(figure, others).until(starts, directions, np.zeros(len(others)))
    return np.asarray(until.min(axis=1, initial=inf))


def _courses(scene: Scene, figure: Figure, steps: Points) -> list[Course]:
    routes = figure.base.centre + steps[:, None] * np.array([0, 1])
    return scene.ground.courses([figure] * len(steps), list(routes))


def _open_steps(
    scene: Scene,
    crowd: Crowd,
    figure: Figure,
    foes: Sequence[Figure],
    reach: float,
    limit: Callable[[Course], float],
) -> Points:
    """The longest step in each direction that enemy bases allow, and a limit for its course."""
    near = crowd.near(figure, figure.base.centre, reach)
    directions = _directions(figure, foes)
    enemies = [each for each in near if each.side != figure.side]
    lengths = _until_contact(figure, directions, enemies).clip(max=reach)
    courses = _courses(scene, figure, directions * lengths)
    return np.asarray(directions * np.minimum(lengths, list(map(limit, courses))))


def _free(crowd: Crowd, figure: Figure, steps: Points) -> Points:
    """Where it is, and the ends of those steps at which it has room."""
    points = figure.base.centre + steps.ravel()
    return np.append(figure.base.centre, points[crowd.has_room(figure, points)])
