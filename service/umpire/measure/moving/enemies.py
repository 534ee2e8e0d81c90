"""How near to the enemy a path may go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import UNSET

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags
from umpire.measure.moving.crowd import Figure
from umpire.measure.moving.ground import JUST_SHORT, NO_BAR, Bar, Trip
from umpire.measure.moving.rulings import CLEAR_OF_THE_ENEMY, KEEPING_AWAY, NO_ADVANCE
from umpire.measure.moving.scene import Scene
from umpire.measure.moving.zones import AT_ONCE, GRAZE, POINT, Zones

_SHAVED = GRAZE / 4
"""It is taken off an enemy's base, so that a path along its edge or by its corner is clear."""


class _Leg(NamedTuple):
    """A straight part of a trip."""

    trip: int
    so_far: float
    length: float
    start: complex
    direction: complex


class Enemies:
    """The teams of the side that is not on turn, as they bar some trips of the other."""

    def __init__(self, scene: Scene, trips: Sequence[Trip]) -> None:
        self._scene, self._trips = scene, trips
        self._clear = CLEAR_OF_THE_ENEMY.on(scene.scale)
        self._figures = [each for each in scene.crowd.figures if each.side != scene.battle.side]
        self._centres = np.array([each.base.centre for each in self._figures])
        self._radii = np.array([each.base.radius for each in self._figures])

    def bars(self) -> list[Bar]:
        """For each trip, where it first comes too near."""
        bars, legs = [NO_BAR] * len(self._trips), list(self._legs())
        if not (legs and self._figures):
            return bars
        seen, step = self._seen_when_pinned(), max(AT_ONCE // len(self._figures), 1)
        for first in range(0, len(legs), step):
            for leg, enemy, until in self._too_near(legs[first : first + step], seen):
                if (at := leg.so_far + until) < bars[leg.trip].at - JUST_SHORT / 10:
                    figure, pinning = self._trips[leg.trip].figure, seen[leg.trip, enemy]
                    bars[leg.trip] = self._bar(at, figure, self._figures[enemy], pinning=pinning)
        return bars

    def _legs(self) -> Iterator[_Leg]:
        """Only as far as each team could go at all, since a drag may cross the whole table."""
        for index, trip in enumerate(self._trips):
            reach = trip.course.farthest(trip.figure, at_the_double=True)
            reach += 2 * self._scene.leeway.overshoot
            for so_far, start, end in zip(trip.so_far, trip.points, trip.points[1:], strict=False):
                if start != end and so_far < reach:
                    length = abs(end - start)
                    yield _Leg(
                        index, so_far, min(length, reach - so_far), start, (end - start) / length
                    )

    def _too_near(self, legs: list[_Leg], seen: Flags) -> Iterator[tuple[_Leg, int, float]]:
        """Each leg that comes too near to an enemy, and how far along it does."""
        owner, _, lengths, starts, directions = map(np.array, zip(*legs, strict=True))
        ours = [self._trips[leg.trip].figure for leg in legs]
        cost.spend(cost.ARRAY_CALLS + 2 * cost.NUMBER * len(legs) * len(self._figures))
        ahead = (self._centres - starts[:, None]) * directions.conj()[:, None]
        aside = abs(ahead - ahead.real.clip(0, lengths[:, None])) - self._radii
        reach = np.array([each.base.radius + self._clear for each in ours])
        leg, enemy = np.nonzero((aside <= reach[:, None]) | seen[owner])
        if not len(leg):
            return
        pairs = [
            (ours[a], self._figures[b]) for a, b in zip(leg.tolist(), enemy.tolist(), strict=True)
        ]
        theirs = [b.base.grown(-_SHAVED) for _, b in pairs]
        rays = starts[None, leg], directions[None, leg]
        zones = Zones([a.base for a, _ in pairs], theirs)
        [gaps] = zones.gaps(np.array([[self._trips[n].points[0] for n in owner[leg].tolist()]]))
        pinning = seen[owner[leg], enemy]
        shunned = pinning | np.array([a.on_foot or b.on_foot for a, b in pairs])
        [until] = zones.until(*rays, np.where(pinning, gaps, gaps.clip(max=self._clear + _SHAVED)))
        if not (shunned.all() and gaps.all()):
            # Between two vehicles, it is only the centre that has to stay off the other's base.
            # So does that of any team that began partly on it.
            [through] = Zones([POINT], theirs).until(*rays, np.zeros(len(leg)))
            until = np.minimum(np.where(shunned, until, np.inf), through)
        for n in np.flatnonzero(until < lengths[leg]).tolist():
            yield legs[leg[n]], enemy.item(n), until.item(n)

    def _bar(self, at: float, figure: Figure, enemy: Figure, *, pinning: bool) -> Bar:
        unit, rule = enemy.unit.id, KEEPING_AWAY
        if pinning:
            rule, what = NO_ADVANCE, f"go nearer to {unit}, being pinned down in sight of it"
        elif figure.on_foot or enemy.on_foot:
            what = f"come nearer than {self._scene.length(self._clear)} to {unit}"
        else:
            what = f"pass through {unit}"
        return Bar(at, max(at - JUST_SHORT, 0), rule, what)

    def _seen_when_pinned(self) -> Flags:
        """A row for each trip: the enemies that its team saw from its start, if it is held down."""
        figures = [trip.figure for trip in self._trips]
        seen = np.zeros((len(figures), len(self._figures)), bool)
        held = [
            n for n, each in enumerate(figures) if each.unit.pinned and each.group.armor is UNSET
        ]
        if held:
            starts = [figures[n].at(self._trips[n].points[0]) for n in held]
            geometry = self._scene.geometry_of([each.place for each in (*starts, *self._figures)])
            ours, theirs = np.split(np.arange(len(held) + len(self._figures)), [len(held)])
            gaps = geometry.distances(ours, theirs)
            pairs = ours.repeat(len(theirs)), np.tile(theirs, len(ours))
            seen[held] = geometry.sight.sees(*pairs, gaps.ravel()).reshape(gaps.shape)
        return seen
