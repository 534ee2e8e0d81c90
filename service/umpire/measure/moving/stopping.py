"""Stopping dragged teams short of where they may not go, and clear of each other."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.movement import Move
from umpire.measure.moving.crowd import Crowd, Figure
from umpire.measure.moving.ground import Trip
from umpire.measure.moving.paths import Paths, Unreported
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.setting_out import beside
from umpire.rules.values import measured

_TRIES = 64
"""How many places along its path a team tries, as it backs away from others."""


class Pace(Enum):
    """How far a unit is willing to go."""

    ORDINARY = auto()
    """No team goes at the double, unless it has been reported so."""
    CAREFUL = auto()
    """Nor does any set off Hen and Chicks."""
    DOUBLE = auto()


class Plan(NamedTuple):
    """A unit's paths as they are to be reported."""

    moves: dict[str, Move]
    """By team, with no team named."""
    stopped: list[Figure]
    """Those that do not end where they were dragged."""
    pace: Pace = Pace.ORDINARY


def stop_short(scene: Scene, paths: Paths, dragged: Sequence[Unreported], pace: Pace) -> Plan:
    """The farthest that some of one unit's teams go along their paths."""
    limits = {path.team: limit_of(paths, path, pace) for path in dragged}
    crowd, plan = _obstacles(scene, [path.trip.figure for path in dragged]), Plan({}, [])
    boarding = {
        path.team: paths.vehicle_under(path.trip.figure) for path in dragged if path.allowed
    }

    def turn(path: Unreported) -> tuple[bool, float, float]:
        """Whoever is stopped soonest, or has least far to go, is in front. Passengers come last."""
        return (
            bool(boarding.get(path.team)),
            measured(limits[path.team]),
            measured(path.trip.length),
        )

    for path in sorted(dragged, key=turn):
        trip, limit, vehicle = path.trip, limits[path.team], boarding.get(path.team)
        figure, move = trip.figure, path.move
        aboard = vehicle and vehicle.key not in [each.key for each in plan.stopped]
        if limit < trip.length or not (path.allowed and (aboard or not crowd.overlapping(figure))):
            figure = back_along(scene, crowd, trip, limit)
            move, _ = paths.move_along(trip, figure.place.travelled)
            plan.stopped.append(figure)
        crowd.put(figure._replace(team=replace(figure.team, moved=move.distance)))
        plan.moves[path.team] = move
    moves = {path.team: plan.moves[path.team] for path in dragged}
    # One that gets nowhere has nothing to report, unless the choice would then have no action.
    news = [p.team for p in dragged if moves[p.team].distance or p.trip.figure.team.moved]
    return Plan({team: moves[team] for team in news} or moves, plan.stopped, pace)


def back_along(scene: Scene, crowd: Crowd, trip: Trip, limit: float) -> Figure:
    """A team at the last free place on its path up to a limit, or else at its start.

    It stays at its start rather than go a trifling way, which would count as moving. If
    another team has moved there, it is put beside that.
    """
    trifle = scene.leeway.overshoot
    if limit > trifle:
        if not crowd.overlapping(figure := trip.cut(limit)):
            return figure
        distances = np.linspace(limit, trifle, _TRIES)[1:-1]
        if (free := crowd.has_room(trip.figure, trip.at(distances))).any():
            return trip.cut(distances[free.argmax()])
    start = trip.cut(0)
    if any(_has_come(scene, each) for each in crowd.overlapping(start)):
        [start] = beside(scene, crowd, [start], start.place)
    return start.at(start.base.centre, path=[start.base.centre])


def limit_of(paths: Paths, path: Unreported, pace: Pace) -> float:
    """How far along its path a team may go, if no other base is in the way."""
    trip, figure = path.trip, path.trip.figure
    doubles = pace is Pace.DOUBLE or (pace is Pace.ORDINARY and figure.team.doubled)
    careful = paths.hen_and_chicks(figure) if pace is Pace.CAREFUL else np.inf
    if path.allowed and path.move.distance <= careful and (doubles or not path.move.at_the_double):
        return trip.length
    stop = min(trip.length, path.bar.stop, careful)
    return trip.course.farthest(figure, at_the_double=doubles, within=stop)


def _has_come(scene: Scene, figure: Figure) -> bool:
    """Whether a team has come to where it is in this turn, by more than an unreported drag."""
    if not (token := scene.tokens.get(figure.key)):
        return True
    centre = figure.base.centre
    return centre != token.route[0] and (centre != token.position or bool(figure.team.moved))


def _obstacles(scene: Scene, moving: Sequence[Figure]) -> Crowd:
    """Everyone else. A friend whose path is not reported may have to go back to its start."""
    lifted = {each.key for each in moving}
    others = [each for each in scene.crowd.figures if each.key not in lifted]
    starts = [
        each.at(each.place.route[0])
        for each in others
        if each.place.path and each.side == scene.battle.side and not each.team.moved
    ]
    return Crowd([*starts, *others])
