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
from umpire.measure.layout import refuse_crowd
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
        if why_not := battery.aim_at(target):
            survey.refuse(option, *why_not, target=target)


class _Spotting(NamedTuple):
    """The best view that a battery has of one team."""

    by_commander: bool
    concealed: bool
    spotter: tuple[str, str]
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
        self._columns: dict[str, list[int]] = {}
        for column, (enemy, _) in enumerate(self._enemies):
            self._columns.setdefault(enemy, []).append(column)

        self._templates = geometry.templates(self._bases, guns, SINGLE_TEMPLATE.on(scale))
        self._clear = np.any(self._fires, axis=0)
        """Whether some gun can fire at it, with no friend under the template."""
        friends = geometry.under(
            self._templates[self._clear], survey.bases(on_the_table(battle.own))
        )
        self._clear[self._clear] = ~friends.any(axis=1)
        self._spotted = self._spot(np.flatnonzero(self._clear))
        under = geometry.under(self._templates[list(self._spotted)], self._bases)
        self._shelled = dict(zip(self._spotted, under, strict=True))

    def aim_at(self, target: str) -> list[Finding]:
        """Offer the best template on a team of one unit, or say why there is none."""
        cost.spend(cost.ARRAY_CALLS)
        name, columns = self._unit.id, self._columns.get(target, [])
        if spotted := [column for column in columns if column in self._spotted]:
            cost.spend(cost.AIMING_POINT * len(spotted))
            self._offer(min(spotted, key=self._rank))
            return []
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

    def _rank(self, column: int) -> tuple[int, int, bool, float]:
        """The best aiming point has the lowest."""
        guns, shelled = self._fires[:, column], self._shelled[column]
        nearest = self._distance[guns, column].min()
        return -guns.sum(), -shelled.sum(), self._spotted[column].by_commander, nearest

    def _spot(self, columns: Indexes) -> dict[int, _Spotting]:
        """The best view of each of some enemy teams that any spotter sees."""
        survey, (spotters, commander) = self._survey, _spotters(self._survey, self._unit)
        if not (spotters and len(columns)):
            return {}
        ours, theirs, sight = survey.bases(spotters), self._bases[columns], survey.geometry.sight
        distances = survey.geometry.distances(ours, theirs)
        i, j = np.indices(distances.shape).reshape(2, -1)
        line = sight.clear_lines(ours[i], theirs[j], distances[i, j])
        i, j, line = (each[line != NO_LINE] for each in (i, j, line))
        by_commander = np.array([each == commander for each in spotters])[i]
        concealed = sight.concealed(ours[i], theirs[j])
        best_first = np.lexsort((distances[i, j], concealed, by_commander))
        _, firsts = np.unique(j[best_first], return_index=True)
        cost.spend(cost.SIGHTING * len(firsts))
        return {
            columns.item(j[n]): _Spotting(
                by_commander.item(n), concealed.item(n), spotters[i[n]], line.item(n)
            )
            for n in best_first[firsts].tolist()
        }

    def _offer(self, aimed_at: int) -> None:
        survey, unit, view = self._survey, self._unit, self._spotted[aimed_at]
        target, team = self._enemies[aimed_at]
        shelled = np.flatnonzero(self._shelled[aimed_at]).tolist()
        under = [aimed_at, *[each for each in shelled if each != aimed_at]]
        refuse_crowd(len(under), MAX_UNDER_TEMPLATE, "under one template")
        cost.spend(cost.SHELLED_TEAM * len(under))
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
            concealed=view.concealed,
            commander_spots=view.by_commander,
        )
        label = f"Bombard {target} with {unit.id}"
        label += f", {len(guns)} of {len(self._guns)} guns" if guns != self._guns else ""
        label += ", the commander spotting" if view.by_commander else ""
        towed = {each.id for each, group in unit.roster if group.type is TeamType.GUN}
        if survey.offer(
            self._option,
            [action],
            label=label,
            target=target,
            placements=survey.turned(unit, {gun: (target, team) for gun in guns if gun in towed}),
            lines=survey.lines_of_fire([view.spotter], [(target, team)], [view.line]),
            template=[*map(TablePoint.at, self._templates[aimed_at].tolist())]
            if survey.placing
            else (),
        ):
            self._explain(action, view)

    def _explain(self, action: Bombard, view: _Spotting) -> None:
        survey, under = self._survey, action.under_template
        team, (unit, spotter) = under[0].team, view.spotter
        survey.trace.note(
            TEMPLATE,
            f"{action.unit} aims at {team} of {under[0].unit}, {survey.length(action.range)} away, "
            f"which puts {counted(len(under), 'enemy team')} and no friend under its template.",
        )
        who = "Only the commander" if view.by_commander else f"{spotter} of {unit}"
        survey.trace.note(SPOTTING, f"{who} spots it.")
        if view.concealed:
            survey.trace.note(CONCEALMENT, f"Terrain conceals {team} from that spotter.")
        if covered := [each.team for each in under if each.in_cover]:
            survey.trace.note(COVER, f"Bulletproof terrain covers {listed(covered)}.")


def _spotters(survey: Survey, battery: UnitState) -> tuple[Teams, tuple[str, str] | None]:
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
