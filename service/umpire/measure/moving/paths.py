"""The paths that teams have taken: which are allowed, and which the battle has yet to be told."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import astuple, replace

from umpire.battle.flames_of_war.actions.movement import Move
from umpire.battle.flames_of_war.units import TeamRef, UnitState
from umpire.measure.moving.crowd import Figure
from umpire.measure.moving.enemies import Enemies
from umpire.measure.moving.ground import NO_BAR, Bar, Trip
from umpire.measure.moving.rulings import STACKING
from umpire.measure.moving.scene import Scene
from umpire.measure.rulings import TOUCH
from umpire.rules.catalogue import Rule
from umpire.rules.findings import Finding, allows, objection, reasons_in
from umpire.rules.flames_of_war.hen_and_chicks import BOUND
from umpire.rules.flames_of_war.movement import Going
from umpire.rules.prose import team_list
from umpire.rules.values import measured


class Unreported(NamedTuple):
    """A path that disagrees with the battle."""

    trip: Trip
    move: Move
    """The path as a move, with no team named."""
    bar: Bar
    """Where it first may not go on the map."""
    reasons: tuple[str, ...]
    """The rules for which `play` would not take that move, if it would not."""

    @property
    def team(self) -> str:
        """The team's id."""
        return self.trip.figure.team.id

    @property
    def allowed(self) -> bool:
        """Whether it may be reported as it is."""
        return self.bar is NO_BAR and not self.reasons

    @property
    def starts_to_double(self) -> bool:
        """Whether it needs the double, which its team has not been reported at."""
        return self.move.at_the_double and not self.trip.figure.team.doubled


class Paths:
    """Compares the paths of the side on turn with a battle. Each unit's are compared once."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._battle = scene, scene.battle
        self._unreported: dict[str, list[Unreported]] = {}
        self._verdicts: dict[object, tuple[bool, tuple[str, ...]]] = {}

    def unreported(self, unit: UnitState) -> list[Unreported]:
        """Those of a unit that is on the table, in roster order."""
        if unit.id not in self._unreported:
            self.read([unit])
        return self._unreported[unit.id]

    def read(self, units: Sequence[UnitState]) -> None:
        """Compare some units' paths together, which is far quicker than one unit at a time."""
        units = [unit for unit in units if unit.id not in self._unreported]
        self._unreported |= {unit.id: [] for unit in units}
        if figures := [figure for unit in units for figure in self._with_paths(unit)]:
            trips = self._scene.ground.trips(figures)
            for path in filter(None, map(self._compare, trips, Enemies(self._scene, trips).bars())):
                self._unreported[path.trip.figure.unit.id].append(path)

    def move_along(self, trip: Trip, distance: float) -> tuple[Move, tuple[str, ...]]:
        """Some of a trip as a move, at the double if it has to be, and the rules against it."""
        figure, counted = trip.figure, self.counted(trip, distance)
        going = trip.course.going(distance if counted else 0)
        move = Move(figure.unit.id, distance=counted, going=going)
        # The battle is asked once for like teams that are on the same side of each limit.
        limits = [*_allowances(figure, going), figure.team.moved or 0]
        case = (
            figure.unit.id,
            figure.group.name,
            astuple(figure.team)[1:],
            going,
            *[counted > each for each in limits],
        )
        if case not in self._verdicts:
            self._verdicts[case] = self._verdict(replace(move, teams=(figure.team.id,)))
        at_the_double, reasons = self._verdicts[case]
        return replace(move, at_the_double=at_the_double), reasons

    def hen_and_chicks(self, figure: Figure) -> float:
        """How far a team may go without setting that off."""
        bound = self._battle.own.soviet and figure.group.type in BOUND
        return self._battle.house.move_limit(self._scene.scale) if bound else inf

    def why_not(self, paths: Iterable[Unreported], *, stopping: bool = False) -> list[Finding]:
        """What is against some of a unit's paths, once for like teams.

        If they are stopping short, it is only what stops each first at its pace so far.
        """
        barred: dict[tuple[Rule, str], list[str]] = {}
        too_far: dict[tuple[Going, tuple[str, ...], bool], list[Unreported]] = {}
        for path in paths:
            figure, bar, doubles = path.trip.figure, path.bar, path.trip.figure.team.doubled
            reach = path.trip.course.farthest(figure, at_the_double=doubles or not stopping)
            too_long = path.reasons or (stopping and path.starts_to_double)
            if is_barred := bar is not NO_BAR and (bar.stop <= reach or not too_long):
                barred.setdefault((bar.rule, bar.what), []).append(path.team)
            if too_long and not (stopping and is_barred):
                too_far.setdefault((path.move.going, path.reasons, doubles), []).append(path)
        findings = [
            objection(rule, f"{team_list(ids)} cannot {what}.")
            for (rule, what), ids in barred.items()
        ]
        for (_, _, doubles), alike in too_far.items():
            shortest = min([path.move for path in alike], key=lambda move: move.distance)
            move = replace(shortest, teams=tuple([path.team for path in alike]))
            for at_the_double in (doubles,) if stopping else (False, True):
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

    def may_double(self, unit: UnitState) -> bool:
        """Whether any of a unit's teams may move at the double, in good going."""
        return allows(self._scene.judge(Move(unit.id, distance=0, at_the_double=True)))

    def counted(self, trip: Trip, distance: float) -> float:
        """A distance along a trip, less any small overshoot."""
        figure, overshoot = trip.figure, self._scene.leeway.overshoot
        limits = [self.hen_and_chicks(figure), *_allowances(figure, trip.course.going(distance))]
        distance = measured(distance + TOUCH / 10)  # A half goes up, whatever noise it has.
        passed = [measured(each) for each in limits if each < distance]
        return min(
            [each for each in passed if measured(distance - each) <= overshoot], default=distance
        )

    def _with_paths(self, unit: UnitState) -> list[Figure]:
        """Its teams that have a path, less those that have not moved by that or by the battle."""
        ids = [
            team.id
            for team, _ in unit.on_table
            if (place := self._scene.tokens.get((unit.id, team.id))) and place.path is not UNSET
            if team.moved or measured(place.travelled)
        ]
        return self._scene.figures(unit, ids) if ids else []

    def _compare(self, trip: Trip, too_near: Bar) -> Unreported | None:
        figure = trip.figure
        unit, team, (move, reasons) = figure.unit, figure.team, self.move_along(trip, trip.length)
        if move.distance <= (team.moved or 0) and team.id not in self._scene.movable(unit):
            return None
        same_length = move.distance == (team.moved or 0)
        bar = too_near if too_near.at < trip.course.bar.at else trip.course.bar
        if bar is NO_BAR and move.distance and not same_length and self._is_stacked(figure):
            bar = Bar(trip.length, trip.length, STACKING, "stop on another team")
        path = Unreported(trip, move, bar, reasons)
        if not (same_length and path.allowed and move.at_the_double == team.doubled):
            return path
        # A move has odds only if it brings a bogging check that has yet to be made.
        return path if replace(move, teams=(team.id,)).odds(self._battle, unit) else None

    def _verdict(self, move: Move) -> tuple[bool, tuple[str, ...]]:
        """Whether a move needs the double, and the rules against it if neither pace will do."""
        findings = []
        for at_the_double in (False, True):
            if allows(found := self._scene.judge(replace(move, at_the_double=at_the_double))):
                return at_the_double, ()
            findings += found
        return False, reasons_in(findings)

    def _is_stacked(self, figure: Figure) -> bool:
        """Whether it ends on a base that it may not, or under one."""
        if not (others := self._scene.crowd.stacked_with(figure)):
            return False
        vehicle = (self.vehicle_under(figure) or figure).key
        return any((self.vehicle_under(each) or each).key != vehicle for each in others)


def _allowances(figure: Figure, going: Going) -> list[float]:
    """At the ordinary pace and at the double, if it has any."""
    movement = figure.group.movement
    return [measured(movement.allowance(going, double)) for double in (False, True) if movement]
