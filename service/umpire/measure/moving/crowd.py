"""The teams that stand on the table, and which of them are in each other's way."""

from cmath import phase
from collections.abc import Iterable
from math import degrees, radians
from typing import NamedTuple

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Points
from umpire.measure.layout import PlacedTeam, Team
from umpire.measure.moving.zones import Base, Zones
from umpire.measure.pieces import Point
from umpire.measure.result import Placement
from umpire.measure.rulings import Sizes
from umpire.rules.flames_of_war.teams import ON_FOOT
from umpire.rules.work import Work, count

_DECIMALS = 4
"""In a placement. It is enough for a distance to come out right to a thousandth."""


class Figure(NamedTuple):
    """A team, with all that the battle and the layout say of it."""

    side: str
    unit: UnitState
    team: TeamState
    group: Group
    place: PlacedTeam
    base: Base

    @property
    def key(self) -> Team:
        """Its unit's id, and its own."""
        return self.place.unit, self.place.team

    @property
    def on_foot(self) -> bool:
        """Whether it is infantry or a gun."""
        return self.group.type in ON_FOOT

    def at(
        self,
        centre: complex,
        *,
        facing: float | None = None,
        path: Iterable[complex] = (),
        mark: str | UnsetType | None = None,
    ) -> "Figure":
        """It, put somewhere with a new path or none. It keeps its facing and mark, unless given."""
        # A place where it is, or where it began, is kept exactly.
        known = [
            each for each in (self.place, *(self.place.path or ())[:1]) if each.position == centre
        ]
        here = known[0] if known else _point(centre)
        place = replace(
            self.place,
            x=here.x,
            y=here.y,
            facing=self.place.facing if facing is None else facing,
            path=tuple([Point(each.real, each.imag) for each in path]) or UNSET,
            mark=self.place.mark if mark is None else mark,
        )
        base = self.base._replace(centre=place.position, angle=radians(place.facing))
        return self._replace(place=place, base=base)

    def is_stacked_with(self, other: "Figure") -> bool:
        """Whether either has its centre on the other's base."""
        return self.base.covers(other.base.centre) or other.base.covers(self.base.centre)

    @property
    def placement(self) -> Placement:
        """What puts its token where it is."""
        return Placement.of(self.place)


def facing_along(direction: complex) -> float:
    """Degrees clockwise from up."""
    return round(degrees(phase(direction * 1j)), 2) % 360


def base_of(place: PlacedTeam, usual: Sizes) -> Base:
    """The rectangle that a team stands on."""
    width, depth = usual.of(place)
    return Base(place.position, radians(place.facing), width / 2, depth / 2)


def _point(position: complex) -> Point:
    return Point(round(float(position.real), _DECIMALS), round(float(position.imag), _DECIMALS))


class Crowd:
    """Figures on a table. It changes as they are put down."""

    def __init__(self, figures: Iterable[Figure]) -> None:
        self.figures = list(figures)
        cost.spend(cost.NEIGHBOUR * len(self.figures))
        self._centres = np.array([each.base.centre for each in self.figures], complex)
        self._radii = np.array([each.base.radius for each in self.figures], float)
        self._index = {each.key: index for index, each in enumerate(self.figures)}

    def without(self, figures: Iterable[Figure] = ()) -> "Crowd":
        """A copy, from which any of these have been lifted."""
        lifted = {each.key for each in figures}
        return Crowd([each for each in self.figures if each.key not in lifted])

    def put(self, figure: Figure) -> None:
        """Add a figure, or move it if it is here."""
        index = self._index.setdefault(figure.key, len(self.figures))
        if index == len(self.figures):
            self._centres, self._radii = np.append(self._centres, 0), np.append(self._radii, 0)
        self.figures[index : index + 1] = [figure]
        self._centres[index], self._radii[index] = figure.base.centre, figure.base.radius

    def near(self, figure: Figure, centre: complex, within: float) -> list[Figure]:
        """The others that it could come so near to, with its centre at a point."""
        count(Work.GEOMETRY)
        close = abs(self._centres - centre) - self._radii <= within + figure.base.radius
        found, key = [self.figures[index] for index in close.nonzero()[0].tolist()], figure.key
        cost.spend(cost.NUMBER * len(self.figures) + cost.NEIGHBOUR * len(found))
        return [each for each in found if each.key != key]

    def stacked_with(self, figure: Figure) -> list[Figure]:
        """The others that it stands on, or that stand on it."""
        return list(filter(figure.is_stacked_with, self.near(figure, figure.base.centre, 0)))

    def overlapping(self, figure: Figure) -> list[Figure]:
        """The others whose bases its own is not clear of."""
        near = self.near(figure, figure.base.centre, 0)
        return [each for each in near if figure.base.overlaps(each.base)]

    def has_room(self, figure: Figure, centres: Points) -> Flags:
        """Whether its base would be clear of all others, with its centre at each point."""
        middle = centres[len(centres) // 2]
        if not (others := self.near(figure, middle, abs(centres - middle).max())):
            return np.ones(len(centres), bool)
        return np.asarray(~zones_of(figure, others).overlap(centres).any(axis=1))


def zones_of(figure: Figure, others: Iterable[Figure]) -> Zones:
    """Where a figure would touch each of some others."""
    return Zones([figure.base], [each.base for each in others])
