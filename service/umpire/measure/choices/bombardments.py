"""Where a battery's template does most, and who spots for it."""

from typing import NamedTuple

import numpy as np

from umpire.battle.flames_of_war.actions.bombard import MAX_UNDER_TEMPLATE, Bombard
from umpire.battle.flames_of_war.battery import LEAST_RANGE, TOO_NEAR, ShelledTeam
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Flags, Indexes, Numbers
from umpire.measure.geometry.sight import NO_LINE
from umpire.measure.layout import Team, refuse_crowd
from umpire.measure.result import TablePoint
from umpire.measure.rulings import CONCEALMENT, COVER, SIGHT, SPOTTING, TEMPLATE
from umpire.measure.survey import Survey, Teams, of_unit, on_the_table
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.artillery import SINGLE_TEMPLATE
from umpire.rules.flames_of_war.company import UnitRole
from umpire.rules.flames_of_war.teams import FIGHTING, TRANSPORTS, TeamType
from umpire.rules.flames_of_war.weapons import RANGE
from umpire.rules.prose import counted, listed
from umpire.rules.values import measured
from umpire.rules.work import Work, count


def bombard(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for each enemy unit with a team that the battery can aim at."""
    battery = _Battery(survey, option, unit)
    for target in option.targets or ():
        if aim := battery.aims.get(target):
            battery.offer(aim)
        else:
            survey.refuse(option, *battery.why_not(target), target=target)


class _Aim(NamedTuple):
    """An aiming point, with the best view that a spotter has of it."""

    column: int
    shelled: Flags
    """The enemy teams under its template."""
    spotter: Team
    by_commander: bool
    concealed: bool
    line: int


class _Battery:
    """A unit's guns, with a row for each of those and a column for each enemy team."""

    def __init__(self, survey: Survey, option: BattleOption, unit: UnitState) -> None:
        self._survey, self._option, self._unit = survey, option, unit
        self._guns = list(option.teams or ())
        battle, geometry, scale = survey.battle, survey.geometry, survey.scale
        self._enemies = on_the_table(battle.enemy)
        self._bases, guns = survey.bases(self._enemies), survey.bases(of_unit(unit, self._guns))
        reach = {t.id: measured(g.bombardment.range) for t, g in unit.roster if g.bombardment}
        self._distance: Numbers = geometry.distances(guns, self._bases)
        self._in_range = self._distance <= np.array([reach[gun] for gun in self._guns])[:, None]
        self._fires: Flags = self._in_range & (self._distance >= LEAST_RANGE.on(scale))
        self._templates = geometry.templates(self._bases, guns, SINGLE_TEMPLATE.on(scale))
        self._clear = np.any(self._fires, axis=0)
        """Whether some gun can fire at it, with no friend under the template."""
        friends = geometry.under(
            self._templates[self._clear], survey.bases(on_the_table(battle.own))
        )
        self._clear[self._clear] = ~friends.any(axis=1)
        self.aims = self._best_aims(np.flatnonzero(self._clear))
        """For each enemy unit that it can bombard, where it does most."""

    def why_not(self, target: str) -> list[Finding]:
        """Why it has no aiming point in one enemy unit."""
        cost.spend(cost.ARRAY_CALLS + cost.NUMBER * len(self._enemies))
        name, columns = self._unit.id, [unit == target for unit, _ in self._enemies]
        if not self._in_range[:, columns].any():
            return [objection(RANGE, f"{target} is out of range of {name}'s bombardment.")]
        if not self._fires[:, columns].any():
            least = self._survey.length(LEAST_RANGE.on(self._survey.scale))
            return [objection(TOO_NEAR, f"{target} is nearer than {least} to the guns of {name}.")]
        if not self._clear[columns].any():
            return [objection(TEMPLATE, f"A friend is under any template in range on {target}.")]
        return [
            objection(SIGHT, f"No spotter sees a team of {target} that {name} could aim at."),
            objection(SPOTTING, "Only its own teams, independent units and the commander spot."),
        ]

    def offer(self, aim: _Aim) -> None:
        """Offer the bombardment of one aiming point."""
        survey, unit, aimed_at = self._survey, self._unit, aim.column
        target, team = self._enemies[aimed_at]
        shelled = np.flatnonzero(aim.shelled).tolist()
        under = [aimed_at, *[each for each in shelled if each != aimed_at]]
        refuse_crowd(len(under), MAX_UNDER_TEMPLATE, "under one template")
        cost.spend(cost.ARRAY_CALLS + cost.SHELLED_TEAM * len(under))
        in_cover = survey.geometry.sight.in_cover_from_above(self._bases[under]).tolist()
        firing = np.flatnonzero(self._fires[:, aimed_at])
        guns = [self._guns[gun] for gun in firing]
        action = Bombard(
            unit.id,
            teams=tuple(guns),
            range=self._distance[firing, aimed_at].min().item(),
            under_template=tuple(
                ShelledTeam(*self._enemies[each], in_cover=covered)
                for each, covered in zip(under, in_cover, strict=True)
            ),
            concealed=aim.concealed,
            commander_spots=aim.by_commander,
        )
        label = f"Bombard {target} with {unit.id}"
        label += f", {len(guns)} of {len(self._guns)} guns" if guns != self._guns else ""
        label += ", the commander spotting" if aim.by_commander else ""
        towed = {each.id for each, group in unit.roster if group.type is TeamType.GUN}
        if survey.offer(
            self._option,
            [action],
            label=label,
            target=target,
            placements=survey.turned(unit, {gun: (target, team) for gun in guns if gun in towed}),
            lines=survey.lines_of_fire([aim.spotter], [(target, team)], [aim.line]),
            template=[*map(TablePoint.at, self._templates[aimed_at].tolist())]
            if survey.placing
            else (),
        ):
            self._explain(action, aim)

    def _best_aims(self, columns: Indexes) -> dict[str, _Aim]:
        """Of some enemy teams, the best to aim at in each unit, if a spotter sees any."""
        survey, (spotters, commander) = self._survey, _spotters(self._survey, self._unit)
        if not (spotters and len(columns)):
            return {}
        geometry, ours, theirs = survey.geometry, survey.bases(spotters), self._bases[columns]
        gaps = geometry.distances(ours, theirs)
        i, j = np.indices(gaps.shape).reshape(2, -1)
        lines = geometry.sight.clear_lines(ours[i], theirs[j], gaps.ravel()).reshape(gaps.shape)
        spotted = (lines != NO_LINE).any(axis=0)
        columns, gaps, lines = columns[spotted], gaps[:, spotted], lines[:, spotted]
        is_commander = np.array([each == commander for each in spotters])

        cost.spend(4 * cost.ARRAY_CALLS + cost.SIGHTING * len(columns))
        shelled = geometry.under(self._templates[columns], self._bases)
        guns = self._fires[:, columns]
        nearest = self._distance[:, columns].min(axis=0, where=guns, initial=np.inf)
        needs_commander = (lines[~is_commander] == NO_LINE).all(axis=0)
        best: dict[str, int] = {}
        for n in np.lexsort((nearest, needs_commander, -shelled.sum(axis=1), -guns.sum(axis=0))):
            best.setdefault(self._enemies[columns[n]][0], n)

        # Concealment does not decide where to aim, so it is measured only for the points chosen.
        i, j = np.nonzero((lines != NO_LINE) & np.isin(np.arange(len(columns)), [*best.values()]))
        concealed = geometry.sight.concealed(ours[i], self._bases[columns[j]])
        cost.spend(cost.SIGHTING * len(i))
        aims: dict[str, _Aim] = {}
        for n in np.lexsort((gaps[i, j], concealed, is_commander[i])):
            row, at, column = i.item(n), j.item(n), columns.item(j[n])
            if (target := self._enemies[column][0]) not in aims:
                view = is_commander.item(row), concealed.item(n), lines.item(row, at)
                aims[target] = _Aim(column, shelled[at], spotters[row], *view)
        return aims

    def _explain(self, action: Bombard, aim: _Aim) -> None:
        survey, under = self._survey, action.under_template
        team, (unit, spotter) = under[0].team, aim.spotter
        survey.trace.note(
            TEMPLATE,
            f"{action.unit} aims at {team} of {under[0].unit}, {survey.length(action.range)} away, "
            f"which puts {counted(len(under), 'enemy team')} and no friend under its template.",
        )
        who = "Only the commander" if aim.by_commander else f"{spotter} of {unit}"
        survey.trace.note(SPOTTING, f"{who} spots it.")
        if aim.concealed:
            survey.trace.note(CONCEALMENT, f"Terrain conceals {team} from that spotter.")
        if covered := [each.team for each in under if each.in_cover]:
            survey.trace.note(COVER, f"Bulletproof terrain covers {listed(covered)}.")


def _spotters(survey: Survey, battery: UnitState) -> tuple[Teams, Team | None]:
    """The teams that may spot for a battery, and which is the commander, if he is not its own."""
    side, spotters, commander = survey.battle.own, [], None
    for unit in side.on_table:
        observes = unit.id == battery.id or unit.role is UnitRole.INDEPENDENT
        leader = unit.commander if side.has_commander and not observes else None
        count(Work.MEMBER, len(unit.teams))
        for team, group in unit.on_table if observes or leader else ():
            able = team.condition is FIGHTING and group.type not in TRANSPORTS
            if able and not (team.doubled or team.has_shot) and (observes or team is leader):
                spotters.append((unit.id, team.id))
        commander = (unit.id, leader.id) if leader else commander
    return spotters, commander
