"""Units that come on: from reserve at an entry, or as a wave round a form-up point."""

import numpy as np
from msgspec import UNSET

from umpire.battle.flames_of_war.actions.reserves import Arrive
from umpire.battle.flames_of_war.actions.waves import DeployWave, WaveRoll
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.faults import ConflictError, Fault, excerpt
from umpire.measure.geometry.arrays import rounded
from umpire.measure.moving.crowd import Figure
from umpire.measure.moving.rulings import PLACING
from umpire.measure.moving.setting_out import along_an_entry, round_a_point
from umpire.measure.moving.zones import POINT, Zones
from umpire.measure.rulings import DISTANCE, SIGHT
from umpire.measure.survey import Survey, on_the_table
from umpire.rules.findings import objection
from umpire.rules.flames_of_war.deployment import DEPLOYMENT_PLACE
from umpire.rules.flames_of_war.waves import ENEMY_CLEARANCE, EnemyTeam, FormUpVisibility
from umpire.rules.prose import counted, listed
from umpire.rules.values import MAX_ITEMS


def arrive(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """With placements, a choice for each of the side's entries. They are numbered from 1."""
    side, action = survey.battle.side, Arrive(unit.id)
    entries = [(n, each) for n, each in enumerate(survey.layout.entries, 1) if each.side == side]
    if survey.placing and entries:
        for number, entry in entries:
            figures = along_an_entry(survey, _newcomers(survey, unit), entry)
            label = option.label + f", at entry {number}" * (len(entries) > 1)
            survey.offer(option, [action], label=label, placements=[f.placement for f in figures])
    elif survey.placing and (unplaced := _unplaced(survey, unit)):
        text = f"Place {listed(unplaced)} of {unit.id} first, or give {side} an entry."
        survey.refuse(option, objection(PLACING, text))
    else:
        survey.offer(option, [action])


def wave_roll(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that lists the enemy teams that are near the point or see it."""
    battle, geometry = survey.battle, survey.geometry
    point = survey.form_up_point(_form_up_point(survey, unit))
    enemy = battle.enemy if battle.side_of(unit).id == battle.side else battle.own
    bases = survey.bases(on_the_table(enemy))
    [gaps], points = geometry.distances(point, bases), point.repeat(len(bases))
    sees, concealed = (
        geometry.sight.sees(bases, points, gaps),
        geometry.sight.concealed(bases, points),
    )
    harmful, harmless = list[EnemyTeam](), list[EnemyTeam]()
    for gap, seen, screened in sorted(zip(gaps.tolist(), sees, concealed, strict=True)):
        team = EnemyTeam(gap, _visibility(seen, screened))
        if (seen and not screened) or ENEMY_CLEARANCE.covers(gap, battle.distance_unit):
            harmful.append(team)
        elif seen:
            harmless.append(team)
    # Those that could stop the wave come first, in case there are more than an action holds.
    if survey.offer(option, [WaveRoll(unit.id, tuple(harmful + harmless)[:MAX_ITEMS])]):
        survey.trace.note(
            SIGHT,
            f"The form-up point of {unit.id} is seen by {counted(sees.sum(), 'enemy team')}, and "
            f"concealed from {(sees & concealed).sum()} of those.",
        )
        if len(gaps):
            survey.trace.note(DISTANCE, f"The nearest enemy is {survey.length(gaps.min())} away.")


def deploy_wave(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that places the new wave, or one that is given once it is near enough."""
    point = survey.layout.form_up_points[_form_up_point(survey, unit)]
    figures, placements = _newcomers(survey, unit), []
    if survey.placing:
        figures = round_a_point(survey, figures, point.position)
        placements = [each.placement for each in figures]
    elif unplaced := _unplaced(survey, unit):
        text = f"Place {listed(unplaced)} of {unit.id} round its form-up point first."
        survey.refuse(option, objection(DEPLOYMENT_PLACE, text))
        return
    zones = Zones([POINT], [each.base for each in figures])
    [gaps] = rounded(zones.gaps(np.array([point.position])))
    if survey.offer(option, [DeployWave(unit.id, gaps.max().item())], placements=placements):
        farthest, far = figures[gaps.argmax()].team.id, survey.length(gaps.max())
        text = f"{farthest} is the farthest team of {unit.id} from its form-up point, at {far}."
        survey.trace.note(DISTANCE, text)


def _newcomers(survey: Survey, unit: UnitState) -> list[Figure]:
    figures = [survey.newcomer(unit, team, group) for team, group in unit.on_table]
    return [each.at(each.base.centre, mark=UNSET) for each in figures]


def _unplaced(survey: Survey, unit: UnitState) -> list[str]:
    return [team for team in unit.ids_on_table if (unit.id, team) not in survey.tokens]


def _visibility(seen: bool, concealed: bool) -> FormUpVisibility:
    if not seen:
        return FormUpVisibility.HIDDEN
    return FormUpVisibility.CONCEALED if concealed else FormUpVisibility.IN_VIEW


def _form_up_point(survey: Survey, unit: UnitState) -> int:
    for index, point in enumerate(survey.layout.form_up_points):
        if point.unit == unit.id:
            return index
    detail = f'"{excerpt(unit.id)}" is due to use its form-up point. Add that.'
    raise ConflictError(Fault("/layout/form_up_points", detail))
