"""Where a battery's template does most."""

from typing import NamedTuple

import numpy as np

from umpire.battle.flames_of_war.actions.bombard import MAX_UNDER_TEMPLATE, Bombard
from umpire.battle.flames_of_war.battery import ShelledTeam
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry.arrays import Flags, Numbers
from umpire.measure.layout import refuse_crowd
from umpire.measure.rulings import CONCEALMENT, COVER, SIGHT, TEMPLATE
from umpire.measure.survey import Survey, of_unit, on_the_table
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.artillery import SINGLE_TEMPLATE
from umpire.rules.flames_of_war.waves import FormUpVisibility as Visibility
from umpire.rules.flames_of_war.weapons import RANGE
from umpire.rules.prose import counted, listed
from umpire.rules.values import measured


def bombard(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for each enemy unit with a team that the battery can aim at."""
    battery = _Battery(survey, option, unit)
    for target in option.targets or ():
        if why_not := battery.aim_at(target):
            survey.refuse(option, why_not, target=target)


class _Aim(NamedTuple):
    """A template on one enemy team. Teams are known by their columns."""

    team: int
    distance: float
    shelled: list[int]


class _Battery:
    """A unit's guns, with a row for each of those and a column for each enemy team."""

    def __init__(self, survey: Survey, option: BattleOption, unit: UnitState) -> None:
        self._survey, self._option, self._unit = survey, option, unit.id
        battle, self._guns = survey.battle, option.teams or ()
        self._enemies = on_the_table(battle.enemy)
        self._bases, guns = survey.bases(self._enemies), survey.bases(of_unit(unit, self._guns))
        reach = {t.id: measured(g.bombardment.range) for t, g in unit.roster if g.bombardment}
        self._distance: Numbers = survey.geometry.distances(guns, self._bases)
        self._reaches: Flags = self._distance <= np.array([[reach[gun]] for gun in self._guns])
        in_range = np.flatnonzero(self._reaches.any(axis=0))
        everyone = np.concatenate([self._bases, survey.bases(on_the_table(battle.own))])
        side = SINGLE_TEMPLATE.on(battle.distance_unit)
        under = survey.geometry.under_templates(self._bases[in_range], guns, side, everyone)
        shelled, friends = np.hsplit(under, [len(self._bases)])
        self._aims: dict[str, list[_Aim]] = {}
        """By unit, each team in range with no friend under its template."""
        for row, column in enumerate(in_range.tolist()):
            aims = self._aims.setdefault(self._enemies[column][0], [])
            if not friends[row].any():
                nearest = self._distance[:, column].min()
                aims.append(_Aim(column, nearest, np.flatnonzero(shelled[row]).tolist()))

    def aim_at(self, target: str) -> Finding | None:
        """Offer the best template on a team of one unit, or say why there is none."""
        if target not in self._aims:
            return objection(RANGE, f"{target} is out of range of {self._unit}'s bombardment.")
        if not self._aims[target]:
            return objection(TEMPLATE, f"A friend is under any template in range on {target}.")
        for aim in sorted(self._aims[target], key=lambda aim: (-len(aim.shelled), aim.distance)):
            view = self._survey.spotters.view_of(self._bases[aim.team])
            if view is not Visibility.HIDDEN:
                self._offer(aim.team, aim.shelled, concealed=view is Visibility.CONCEALED)
                return None
        text = f"No fighting friend sees a team of {target} that {self._unit} could aim at."
        return objection(SIGHT, text)

    def _offer(self, aimed_at: int, shelled: list[int], *, concealed: bool) -> None:
        survey, (target, team) = self._survey, self._enemies[aimed_at]
        under = [aimed_at, *[each for each in shelled if each != aimed_at]]
        refuse_crowd(len(under), MAX_UNDER_TEMPLATE, "under one template")
        in_cover = survey.geometry.sight.in_cover_from_above(self._bases[under]).tolist()
        firing = np.flatnonzero(self._reaches[:, aimed_at])
        action = Bombard(
            self._unit,
            teams=tuple([self._guns[gun] for gun in firing]),
            range=self._distance[firing, aimed_at].min().item(),
            under_template=tuple(
                ShelledTeam(*self._enemies[each], in_cover=covered)
                for each, covered in zip(under, in_cover, strict=True)
            ),
            concealed=concealed,
        )
        label = f"Bombard {target} with {self._unit}"
        if not survey.offer(self._option, [action], label=label, target=target):
            return
        survey.trace.note(
            TEMPLATE,
            f"{self._unit} aims at {team} of {target}, {survey.length(action.range)} away, which "
            f"puts {counted(len(under), 'enemy team')} and no friend under its template.",
        )
        if concealed:
            survey.trace.note(CONCEALMENT, f"Terrain conceals {team} from all who see it.")
        if covered := [each.team for each in action.under_template if each.in_cover]:
            survey.trace.note(COVER, f"Bulletproof terrain covers {listed(covered)}.")
