"""The paths that teams have taken, and which of them the battle has yet to be told."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.movement import Move
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.measure.geometry.arrays import rounded
from umpire.measure.geometry.bases import LayoutGeometry
from umpire.measure.layout import PlacedTeam
from umpire.rules.findings import Finding, allows
from umpire.rules.flames_of_war.teams import DESTROYED, FIGHTING


class Unreported(NamedTuple):
    """A team whose path disagrees with the battle."""

    team: TeamState
    move: Move
    """The path as a move, with no team named."""
    objections: list[Finding]
    """Why `play` would not take that move, if it would not."""


class Paths:
    """Compares a layout's paths with a battle. Each unit's are compared once."""

    def __init__(
        self,
        battle: Battle,
        places: Mapping[tuple[str, str], PlacedTeam],
        geometry: LayoutGeometry,
        judge: Callable[[Move], list[Finding]],
    ) -> None:
        self._battle, self._places, self._geometry, self._judge = battle, places, geometry, judge
        self._unreported: dict[str, list[Unreported]] = {}

    def unreported(self, unit: UnitState) -> list[Unreported]:
        """Those of a unit that is on the table, in roster order."""
        if unit.id not in self._unreported:
            self._unreported[unit.id] = list(self._compare(unit))
        return self._unreported[unit.id]

    def _compare(self, unit: UnitState) -> Iterator[Unreported]:
        for team in unit.teams:
            if team.condition is DESTROYED:
                continue
            if (place := self._places[unit.id, team.id]).path is UNSET:
                continue
            distance = rounded(np.array([place.travelled])).item()
            same_length = distance == (team.moved or 0)
            if same_length and (not distance or team.condition is not FIGHTING):
                continue
            going = self._geometry.terrain.going_along(np.array(place.route))
            move = Move(unit.id, teams=(team.id,), distance=distance, going=going)
            move, objections = self._at_slowest_pace(move)
            same_move = same_length and not objections and move.at_the_double == team.doubled
            # A move has odds only if it brings a bogging check that has yet to be made.
            if not same_move or move.odds(self._battle, unit):
                yield Unreported(team, replace(move, teams=UNSET), objections)

    def _at_slowest_pace(self, move: Move) -> tuple[Move, list[Finding]]:
        """The move, at the double if it has to be, and the objections if neither is allowed."""
        objections = []
        for each in (move, replace(move, at_the_double=True)):
            if allows(findings := self._judge(each)):
                return each, []
            objections += [finding for finding in findings if finding.forbids]
        return move, objections
