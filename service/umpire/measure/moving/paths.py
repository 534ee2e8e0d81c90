"""The paths that teams have taken: which are allowed, and which the battle has yet to be told."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, compress, pairwise
from math import inf
from typing import NamedTuple

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.movement import Move
from umpire.battle.flames_of_war.units import TeamRef, UnitState
from umpire.measure.geometry.arrays import Numbers, Points, rounded
from umpire.measure.layout import Team
from umpire.measure.moving.crowd import Crowd, Figure, zones_of
from umpire.measure.moving.ground import JUST_SHORT, NO_BAR, Bar, Course
from umpire.measure.moving.rulings import CLEAR_OF_THE_ENEMY, KEEPING_AWAY, NO_ADVANCE, STACKING
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.zones import Zones
from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding, allows, objection, reasons_in
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.hen_and_chicks import BOUND
from umpire.rules.flames_of_war.movement import Going
from umpire.rules.prose import team_list
from umpire.rules.values import measured


class Trip:
    """One team's path."""

    def __init__(self, figure: Figure, points: Points, course: Course) -> None:
        self.figure, self.points, self.course = figure, points, course
        legs = [abs(end - start) for start, end in pairwise(points.tolist())]
        self.so_far = list(accumulate(legs, initial=0.0))
        """How far along it each point is."""
        self.length = self.so_far[-1]

    def at(self, distances: Numbers) -> Points:
        """Where the team was, so far along."""
        return np.asarray(np.interp(distances, self.so_far, self.points), complex)

    def cut(self, distance: float) -> Figure:
        """The team, had it stopped so far along."""
        passed = [
            point
            for point, at in zip(self.points.tolist(), self.so_far, strict=True)
            if at < distance
        ]
        [end] = self.at(np.array([distance])).tolist()
        return self.figure.at(end, path=passed or [end])


class Unreported(NamedTuple):
    """A path that disagrees with the battle."""

    trip: Trip
    move: Move
    """The path as a move, with no team named."""
    bar: Bar
    """Where it first may not go on the map."""
    objections: list[Finding]
    """Why `play` would not take that move, if it would not."""

    @property
    def team(self) -> str:
        """The team's id."""
        return self.trip.figure.team.id

    @property
    def allowed(self) -> bool:
        """Whether it may be reported as it is."""
        return self.bar is NO_BAR and not self.objections

    @property
    def starts_to_double(self) -> bool:
        """Whether it needs the double, which its team has not been reported at."""
        return self.move.at_the_double and not self.trip.figure.team.doubled


class Paths:
    """Compares the paths of the side on turn with a battle. Each unit's are compared once."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._battle = scene, scene.battle
        self._scale = scene.battle.distance_unit
        self._unreported: dict[str, list[Unreported]] = {}

    def unreported(self, unit: UnitState) -> list[Unreported]:
        """Those of a unit that is on the table, in roster order."""
        if unit.id not in self._unreported:
            self._unreported[unit.id] = list(self._compare(unit))
        return self._unreported[unit.id]

    def trips(self, figures: Sequence[Figure]) -> list[Trip]:
        """Some teams' paths."""
        routes = [np.array(each.place.route) for each in figures]
        return list(map(Trip, figures, routes, self._scene.ground.courses(figures, routes)))

    def move_along(self, trip: Trip, distance: float) -> tuple[Move, list[Finding]]:
        """Some of a trip as a move, at the double if it has to be, and any objections to both."""
        figure, counted = trip.figure, self.counted(trip, distance)
        going = trip.course.going(distance if counted else 0)
        move = Move(figure.unit.id, teams=(figure.team.id,), distance=counted, going=going)
        objections = []
        for each in (move, replace(move, at_the_double=True)):
            if allows(findings := self._scene.judge(each)):
                return replace(each, teams=UNSET), []
            objections += [finding for finding in findings if finding.forbids]
        return replace(move, teams=UNSET), objections

    def hen_and_chicks(self, figure: Figure) -> float:
        """How far a team may go without setting that off."""
        bound = self._battle.own.soviet and figure.group.type in BOUND
        return self._battle.house.move_limit(self._scale) if bound else inf

    def why_not(self, paths: Iterable[Unreported]) -> list[Finding]:
        """What is against some of a unit's paths at the ordinary pace, once for teams alike."""
        barred: dict[tuple[Rule, str], list[str]] = {}
        too_far: dict[tuple[Going, tuple[str, ...]], list[Unreported]] = {}
        for path in paths:
            trip, bar = path.trip, path.bar
            # Of a long drag, what matters is whichever stops it first.
            first = bar.stop <= trip.course.farthest(trip.figure, at_the_double=True)
            if bar is not NO_BAR and (first or not path.objections):
                barred.setdefault((bar.rule, bar.what), []).append(path.team)
            if path.objections or path.move.at_the_double:
                too_far.setdefault((path.move.going, reasons_in(path.objections)), []).append(path)
        findings = [
            objection(rule, f"{team_list(ids)} cannot {what}.")
            for (rule, what), ids in barred.items()
        ]
        for alike in too_far.values():
            shortest = min([path.move for path in alike], key=lambda move: move.distance)
            move = replace(shortest, teams=tuple([path.team for path in alike]))
            for at_the_double in (False, True):
                findings += self._scene.judge(replace(move, at_the_double=at_the_double))
        return [finding for finding in dict.fromkeys(findings) if finding.forbids]

    def vehicle_under(self, figure: Figure) -> Figure | None:
        """The friendly vehicle that a team on foot stands on, if that has room for all who do."""
        crowd = self._scene.crowd
        for other in crowd.stacked_with(figure) if figure.on_foot and figure.place.path else ():
            if (room := self.room_in(other)) and len(crowd.stacked_with(other)) <= room:
                return other
        return None

    def room_in(self, figure: Figure) -> int:
        """How many more passengers of the side on turn a team takes."""
        if not (
            figure.group.places and figure.side == self._battle.side and figure.team.is_fighting
        ):
            return 0
        return max(self._battle.own.room_in(TeamRef(*figure.key), figure.group), 0)

    @cached_property
    def _enemies(self) -> Crowd:
        return Crowd([each for each in self._scene.crowd.figures if each.side != self._battle.side])

    def _compare(self, unit: UnitState) -> Iterator[Unreported]:
        scene = self._scene
        figures = [
            each
            for each in scene.figures(unit)
            if each.place.path is not UNSET and (each.team.moved or measured(each.place.travelled))
        ]
        movable, seen = scene.movable(unit), self._seen_when_pinned(figures)
        for trip in self.trips(figures):
            figure, team = trip.figure, trip.figure.team
            move, objections = self.move_along(trip, trip.length)
            same_length = move.distance == (team.moved or 0)
            if same_length and team.id not in movable:
                continue
            bar = min(trip.course.bar, self._enemy_bar(trip, seen.get(figure.key, ())), key=_at)
            if bar is NO_BAR and move.distance and not same_length and self._is_stacked(figure):
                bar = Bar(trip.length, trip.length, STACKING, "stop on another team")
            path = Unreported(trip, move, bar, objections)
            same_move = same_length and path.allowed and move.at_the_double == team.doubled
            # A move has odds only if it brings a bogging check that has yet to be made.
            if not same_move or replace(move, teams=(team.id,)).odds(self._battle, unit):
                yield path

    def may_double(self, unit: UnitState) -> bool:
        """Whether any of a unit's teams may move at the double, in good going."""
        return allows(self._scene.judge(Move(unit.id, distance=0, at_the_double=True)))

    def counted(self, trip: Trip, distance: float) -> float:
        """A distance along a trip, less any small overshoot."""
        figure, going = trip.figure, trip.course.going(distance)
        limits, movement = [self.hen_and_chicks(figure)], figure.group.movement
        if movement:
            limits += [movement.allowance(going, at_the_double) for at_the_double in (False, True)]
        distance, overshoot = rounded(np.array(distance)).item(), self._scene.leeway.overshoot
        passed = [measured(each) for each in limits if each < distance]
        return min(
            [each for each in passed if measured(distance - each) <= overshoot], default=distance
        )

    def _is_stacked(self, figure: Figure) -> bool:
        """Whether it ends on a base that it may not, or under one."""
        if not (others := self._scene.crowd.stacked_with(figure)):
            return False
        vehicle = (self.vehicle_under(figure) or figure).key
        return any((self.vehicle_under(each) or each).key != vehicle for each in others)

    def _enemy_bar(self, trip: Trip, seen: Collection[Team]) -> Bar:
        """Where a trip first comes too near to an enemy."""
        figure, start = trip.figure, trip.points[0]
        clear = CLEAR_OF_THE_ENEMY.on(self._scale)
        middle = (start + trip.points[-1]) / 2
        reach = inf if seen else trip.length / 2 + clear
        enemies = self._enemies.near(figure, middle, reach)
        if not (enemies and measured(trip.length)):
            return NO_BAR
        zones = zones_of(figure, enemies)
        [gaps] = zones.gaps(trip.points[:1])
        pinning = np.array([each.key in seen for each in enemies])
        shunned = np.array([figure.on_foot or each.on_foot for each in enemies])
        keep = np.where(pinning, gaps, np.minimum(gaps, clear))
        steps = np.diff(trip.points)
        legs = abs(steps).nonzero()[0]
        starts, lengths = trip.points[legs], abs(steps[legs])
        until = zones.until(starts, steps[legs] / lengths, keep)
        if (through := ~(pinning | shunned) | (gaps == 0)).any():
            # Only its centre has to stay off a vehicle, or off a base that it began by touching.
            bare = Zones(
                figure.base._replace(half_width=0, half_depth=0), [each.base for each in enemies]
            )
            until[:, ~(pinning | shunned)] = inf
            centre = bare.until(starts, steps[legs] / lengths, np.zeros(len(enemies)))
            until = np.where(through, np.minimum(until, centre), until)
        at = np.where(until < lengths[:, None], until + np.array(trip.so_far)[legs, None], inf).min(
            axis=0
        )
        first = int(rounded(at).argmin())
        if at[first] == inf:
            return NO_BAR
        enemy = enemies[first].unit.id
        if pinning[first]:
            rule, what = NO_ADVANCE, f"go nearer to {enemy}, being pinned down in sight of it"
        elif shunned[first]:
            rule, what = KEEPING_AWAY, f"come nearer than {length(clear, self._scale)} to {enemy}"
        else:
            rule, what = KEEPING_AWAY, f"pass through {enemy}"
        return Bar(at[first], max(at[first] - JUST_SHORT, 0), rule, what)

    def _seen_when_pinned(self, figures: Sequence[Figure]) -> dict[Team, set[Team]]:
        """For each unarmored team of a pinned unit, the enemies that it saw from its start."""
        held = [each for each in figures if each.unit.pinned and each.group.armor is UNSET]
        if not (held and (enemies := self._enemies.figures)):
            return {}
        starts = [each.at(each.place.route[0]) for each in held]
        geometry = self._scene.geometry_of([each.place for each in (*starts, *enemies)])
        ours, theirs = np.split(np.arange(len(held) + len(enemies)), [len(held)])
        gaps = geometry.distances(ours, theirs)
        sees = geometry.sight.sees(
            ours.repeat(len(theirs)), np.tile(theirs, len(ours)), gaps.ravel()
        )
        rows = sees.reshape(gaps.shape)
        return {
            a.key: {b.key for b in compress(enemies, row)}
            for a, row in zip(held, rows, strict=True)
        }


def _at(bar: Bar) -> float:
    return bar.at
