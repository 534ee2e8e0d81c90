"""Distances and sight from a unit's form-up point."""

from umpire.battle.flames_of_war.actions.waves import DeployWave, WaveRoll
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.faults import ConflictError, Fault, excerpt
from umpire.measure.geometry.arrays import Indexes
from umpire.measure.rulings import DISTANCE, SIGHT
from umpire.measure.survey import Survey, of_unit, on_the_table
from umpire.rules.findings import objection
from umpire.rules.flames_of_war.deployment import DEPLOYMENT_PLACE
from umpire.rules.flames_of_war.waves import ENEMY_CLEARANCE, EnemyTeam, FormUpVisibility
from umpire.rules.prose import counted, listed
from umpire.rules.values import MAX_ITEMS


def wave_roll(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that lists the enemy teams that are near the point or see it."""
    battle, geometry, point = survey.battle, survey.geometry, _form_up_point(survey, unit)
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
    """A choice, once the new wave's teams have been placed near enough to the point."""
    point, teams = _form_up_point(survey, unit), of_unit(unit, unit.team_ids)
    if unplaced := [team for _, team in teams if (unit.id, team) not in survey.places]:
        text = f"Place {listed(unplaced)} of {unit.id} round its form-up point first."
        survey.refuse(option, objection(DEPLOYMENT_PLACE, text))
        return
    [gaps] = survey.geometry.distances(point, survey.bases(teams))
    if survey.offer(option, [DeployWave(unit.id, gaps.max().item())]):
        farthest, far = unit.team_ids[gaps.argmax()], survey.length(gaps.max())
        text = f"{farthest} is the farthest team of {unit.id} from its form-up point, at {far}."
        survey.trace.note(DISTANCE, text)


def _visibility(seen: bool, concealed: bool) -> FormUpVisibility:
    if not seen:
        return FormUpVisibility.HIDDEN
    return FormUpVisibility.CONCEALED if concealed else FormUpVisibility.IN_VIEW


def _form_up_point(survey: Survey, unit: UnitState) -> Indexes:
    for index, point in enumerate(survey.layout.form_up_points):
        if point.unit == unit.id:
            return survey.form_up_point(index)
    detail = f'"{excerpt(unit.id)}" is due to use its form-up point. Add that.'
    raise ConflictError(Fault("/layout/form_up_points", detail))
