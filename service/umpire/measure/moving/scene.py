"""A battle on its layout: where each team stands, and what the battle lets it do."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import ActionBase
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.table import ACTIONS
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry import cost
from umpire.measure.geometry.bases import LayoutGeometry
from umpire.measure.layout import Layout, PlacedTeam
from umpire.measure.moving.crowd import Crowd, Figure, base_of
from umpire.measure.moving.ground import Ground
from umpire.measure.moving.rulings import LEEWAY
from umpire.measure.pieces import Point
from umpire.measure.rulings import SIZES
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.distance import length
from umpire.rules.work import Work, count

AnyAction = ActionBase[Battle, Any]


class Scene:
    """Whatever is worked out from the places is kept, so a scene is never changed."""

    def __init__(self, battle: Battle, layout: Layout) -> None:
        self.battle, self.layout = battle, layout
        self.scale, self.leeway = battle.distance_unit, LEEWAY[battle.distance_unit]
        self.units = [unit for side in battle.sides for unit in side.on_table]
        """Those that are on the table."""
        self.tokens = {(place.unit, place.team): place for place in layout.teams}
        """Each team's place, as the layout gives it."""
        self.places = dict(self.tokens)
        """The same, except that a rider has its vehicle's place and base."""
        for side in battle.sides:
            for unit, team, _, vehicle in side.passengers:
                if place := self.tokens.get((vehicle.unit, vehicle.team)):
                    rider = replace(place, unit=unit.id, team=team.id, path=UNSET, mark=UNSET)
                    self.places[unit.id, team.id] = rider

    @cached_property
    def geometry(self) -> LayoutGeometry:
        """Its bases are its `places`, then the objectives, and then the form-up points."""
        layout = self.layout
        places = [*self.places.values(), *layout.objectives, *layout.form_up_points]
        return LayoutGeometry(places, layout.terrain, self.scale)

    def geometry_of(self, places: Sequence[Point]) -> LayoutGeometry:
        """Other bases, on the same terrain."""
        geometry = LayoutGeometry(places, self.layout.terrain, self.scale)
        geometry.terrain = self.geometry.terrain
        return geometry

    @cached_property
    def ground(self) -> Ground:
        """The terrain and the edge."""
        return Ground(self.layout, self.scale)

    @cached_property
    def options(self) -> tuple[BattleOption, ...]:
        """What the battle offers."""
        return ACTIONS.options(self.battle)

    @cached_property
    def crowd(self) -> Crowd:
        """Every team that stands on the table."""
        return Crowd([figure for unit in self.units for figure in self.figures(unit)])

    def figures(self, unit: UnitState, ids: Iterable[str] | None = None) -> list[Figure]:
        """A unit's teams that stand on the table and have a place, or some of them."""
        side, chosen = self.battle.side_of(unit).id, set(unit.team_ids if ids is None else ids)
        cost.spend(cost.FIGURE * len(unit.teams))
        return [
            Figure(side, unit, team, group, place, base_of(place, SIZES[self.scale]))
            for team, group in unit.on_table
            if team.id in chosen and (place := self.tokens.get((unit.id, team.id)))
        ]

    def newcomer(self, unit: UnitState, team: TeamState, group: Group) -> Figure:
        """A team that is to be given a place. It has the base of any that it had."""
        place = self.tokens.get((unit.id, team.id)) or PlacedTeam(0, 0, unit=unit.id, team=team.id)
        side = self.battle.side_of(unit).id
        return Figure(side, unit, team, group, place, base_of(place, SIZES[self.scale]))

    def movable(self, unit: UnitState) -> tuple[str, ...]:
        """A unit's teams whose moves may be reported now."""
        return self._movable.get(unit.id, ())

    def mark(self, move: str) -> str:
        """The mark of a move that the battle calls for in this step."""
        battle = self.battle
        side = 1 + (battle.side != battle.sides[0].id)
        return f"turn {battle.turn}, side {side}, {battle.step}: {move}"

    def length(self, distance: float) -> str:
        """Say "6 in" or "15 cm"."""
        return length(distance, self.scale)

    def judge(self, action: AnyAction) -> list[Finding]:
        """What `play` would make of an action."""
        count(Work.ACTION)
        return ACTIONS.judge(self.battle, action, action.actor(self.battle))

    @cached_property
    def _movable(self) -> dict[object, tuple[str, ...]]:
        return {each.unit: each.teams or () for each in self.options if each.action == "move"}
