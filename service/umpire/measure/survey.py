"""One call's work in progress: a battle on its layout, and the choices that have been found."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.json import encode
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.volleys import VolleyAction
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.table import ACTIONS, Action
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry.arrays import Indexes, Numbers
from umpire.measure.layout import Layout, PlacedTeam, Team
from umpire.measure.means import means_of
from umpire.measure.moving.crowd import facing_along
from umpire.measure.moving.paths import Paths
from umpire.measure.moving.scene import AnyAction, Scene
from umpire.measure.result import LineOfFire, MeasuredChoice, Placement, RefusedChoice, TablePoint
from umpire.rules.findings import Finding, allows, objections_in, reasons_in
from umpire.rules.flames_of_war.shooting.roll import WITHIN_REACH
from umpire.rules.trace import Trace
from umpire.rules.work import Work, count

Teams = list[Team]


class Survey(Scene):
    """Finds teams in the geometry, and keeps each choice that the battle's own checks allow."""

    def __init__(self, battle: Battle, layout: Layout, include_odds: bool, placing: bool) -> None:
        super().__init__(battle, layout)
        self._include_odds, self.placing = include_odds, placing
        """Whether the app has asked where tokens go."""
        self.trace = Trace()
        self.choices: list[MeasuredChoice] = []
        self.refused: list[RefusedChoice] = []

    def with_places(self, places: Mapping[Team, PlacedTeam]) -> "Survey":
        """A survey of the same battle, once some teams have been put elsewhere."""
        riders = {(p.unit.id, p.team.id) for side in self.battle.sides for p in side.passengers}
        if places.keys() <= riders:  # Nothing is measured from a rider's own place.
            return self
        layout = replace(self.layout, teams=tuple((self.tokens | dict(places)).values()))
        survey = Survey(self.battle, layout, self._include_odds, self.placing)
        survey.ground, survey.options = self.ground, self.options
        return survey

    @cached_property
    def _base_of(self) -> dict[tuple[str, str], int]:
        return {team: base for base, team in enumerate(self.places)}

    def bases(self, teams: Teams) -> Indexes:
        """Where some teams are in the geometry."""
        count(Work.MEMBER, len(teams))
        return np.array([self._base_of[team] for team in teams], np.intp)

    def objective(self, index: int) -> Indexes:
        """Where one of the layout's objectives is in the geometry."""
        return np.array([len(self.places) + index])

    def form_up_point(self, index: int) -> Indexes:
        """Where one of the layout's form-up points is in the geometry."""
        return self.objective(len(self.layout.objectives) + index)

    def distances(self, ours: Teams, theirs: Teams) -> Numbers:
        """A row for each of ours, and a column for each of theirs."""
        return self.geometry.distances(self.bases(ours), self.bases(theirs))

    @cached_property
    def paths(self) -> Paths:
        """Where the teams have been in this turn."""
        return Paths(self)

    def turned(self, unit: UnitState, aims: Mapping[str, tuple[str, str]]) -> list[Placement]:
        """Some of a unit's teams, each facing an enemy team if that was behind its front line."""
        if not (self.placing and aims):
            return []
        ours, theirs = of_unit(unit, aims), list(aims.values())
        behind = self.geometry.sees_side(self.bases(theirs), self.bases(ours)).diagonal()
        turned = []
        for team, enemy in compress(zip(ours, theirs, strict=True), behind):
            place = self.places[team]
            facing = facing_along(self.places[enemy].position - place.position)
            turned.append(Placement.of(replace(place, facing=facing)))
        return turned

    def lines_of_fire(self, ours: Teams, theirs: Teams, numbers: list[int]) -> list[LineOfFire]:
        """One of the lines between each of some pairs of teams, if the app is to draw them."""
        if not self.placing:
            return []
        count(Work.SENTENCE, 2 * len(ours))
        ends = self.geometry.sight.ends_of(self.bases(ours), self.bases(theirs), np.array(numbers))
        return [
            LineOfFire(unit, team, TablePoint.at(start), TablePoint.at(end))
            for (unit, team), start, end in zip(
                ours, *[each.tolist() for each in ends], strict=True
            )
        ]

    def offer(
        self,
        option: BattleOption,
        actions: Sequence[AnyAction],
        *,
        label: str = "",
        target: str | UnsetType = UNSET,
        actor: object = None,
        placements: Sequence[Placement] = (),
        lines: Sequence[LineOfFire] = (),
        template: Sequence[TablePoint] = (),
    ) -> bool:
        """Add a choice or, if `play` would forbid one of its actions, why there is none.

        The actions must not depend on each other. Pass the first one's actor, if it is at hand.
        """
        count(Work.ACTION, 2)
        first, *others = actions
        actor = actor or first.actor(self.battle)
        findings = ACTIONS.judge(self.battle, first, actor)
        findings += [finding for each in others for finding in self.judge(each)]
        if not allows(findings):
            self.refuse(option, *findings, target=target)
            return False
        means = means_of(self.battle, first, actor) if self._include_odds else ()
        if self._include_odds and not means and isinstance(first, VolleyAction):
            text = "its hits can fall in too many ways to work out their means."
            self.trace.note(WITHIN_REACH, f"{label or option.label}: {text}")
        choice = MeasuredChoice(
            label=label or option.label,
            due=option.due,
            unit=option.unit,
            side=option.side,
            target=target,
            actions=tuple([Action(**{option.action: each}) for each in actions]),  # type: ignore[arg-type]
            means=means or UNSET,
            placements=tuple(placements) or UNSET,
            lines=tuple(lines) or UNSET,
            template=tuple(template) or UNSET,
        )
        count(Work.BYTE, len(encode(choice)))
        self.choices.append(choice)
        return True

    def refuse(
        self, option: BattleOption, *findings: Finding, target: str | UnsetType = UNSET
    ) -> None:
        """Say why an option, or one target of it, gives no choice."""
        count(Work.SENTENCE, 2)
        refusal = RefusedChoice(
            action=option.action,
            unit=option.unit,
            side=option.side,
            target=target,
            reasons=reasons_in(findings),
            text=objections_in(findings),
        )
        self.refused.append(refusal)


def of_unit(unit: UnitState, ids: Iterable[str]) -> Teams:
    """Some teams of one unit."""
    return [(unit.id, team) for team in ids]


def on_the_table(side: SideState) -> Teams:
    """A side's teams that stand on the table."""
    return [(unit.id, team) for unit in side.on_table for team in unit.ids_on_table]
