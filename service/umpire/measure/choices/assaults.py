"""Who is near enough to charge and to fight, and who can get away."""

from itertools import accumulate, chain, compress

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from umpire.battle.flames_of_war.actions.charge import CHARGE, WHO_CHARGES, Assault, RoughCharge
from umpire.battle.flames_of_war.actions.fighting import BreakOff, Consolidate, Counterattack, Fight
from umpire.battle.flames_of_war.assault import CHARGE_REACH, VICTORY, engaged, helpless, opponent
from umpire.battle.flames_of_war.state import AssaultState, Battle, Stage, Step
from umpire.battle.flames_of_war.table import ACTIONS
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.choices.leaders import offer_test
from umpire.measure.moving.dashes import is_walled_in, ways_in
from umpire.measure.moving.rulings import WALLED_IN, WAY_IN
from umpire.measure.result import RefusedChoice
from umpire.measure.rulings import DISTANCE, REACH_IN_A_FIGHT
from umpire.measure.survey import Survey, of_unit, on_the_table
from umpire.rules.findings import allows, objection
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.movement import BOGGY
from umpire.rules.flames_of_war.teams import FIGHTING
from umpire.rules.prose import counted, listed, team_list
from umpire.rules.work import Work, count

_Gaps = dict[str, float]
"""How far each of some teams is from the nearest of some others."""


def assault(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for each target that some team can reach, and would then have a blow to strike."""
    for target in map(survey.battle.unit, option.targets or ()):
        aims = _charged_at(target)
        gaps = _gaps(survey, unit, option.teams or (), target, aims)
        if not (near := _within_reach(survey, gaps)):
            who = "The nearest fighting team of " if aims != target.ids_on_table else ""
            text = f"{who}{target.id} is {_how_far(survey, gaps)}, so {unit.id} cannot reach it."
            survey.refuse(option, objection(CHARGE, text), target=target.id)
            continue
        figures = survey.figures(unit, near)
        ways = ways_in(survey, figures, survey.figures(target, aims))
        shut_out = [team for team in near if team not in ways]
        closed = f"Every way to {target.id} is closed to {team_list(shut_out)}." if shut_out else ""
        if not (near := {team: near[team] for team in near if team in ways}):
            survey.refuse(option, objection(WAY_IN, closed), target=target.id)
            continue
        charge = AssaultState(unit.id, target.id, Stage.CHARGE, unit.id, tuple(near))
        charged = replace(survey.battle, assault=charge)
        # A target with no fighting team is beaten without a fight.
        if target.has_fighting_team and not _fight(survey, option, unit, charged):
            continue
        vehicles = [each.team.id for each in figures if not each.on_foot]
        rough = [RoughCharge(team, ways[team]) for team in vehicles if ways.get(team) in BOGGY]
        action = Assault(unit.id, target=target.id, teams=tuple(near), rough=tuple(rough))
        label = f"Assault {target.id} with {unit.id}"
        if rough:
            label += f", with {counted(len(rough), 'vehicle')} at risk of bogging down"
        if offer_test(survey, option, action, label=label, target=target.id):
            text = f"Within reach of {target.id}, {unit.id} has {_each_at(survey, near)}."
            survey.trace.note(DISTANCE, text)
            if closed:
                survey.trace.note(WAY_IN, closed)
    for left_out in survey.battle.enemy.target_ids:
        if left_out not in (option.targets or ()):
            survey.refuse(option, *survey.judge(Assault(unit.id, target=left_out)), target=left_out)


def could_charge(survey: Survey, unit: UnitState) -> dict[str, list[str]]:
    """For each enemy unit that one could charge from where it stands, the teams that would."""
    battle, reach, found = survey.battle, CHARGE_REACH.on(survey.scale), {}
    count(Work.OPTION)
    if not allows(list(Assault.check_actor(battle, unit))):
        return {}
    offer = Assault.offer(battle, unit)
    ours, targets = offer.teams or (), list(map(battle.unit, offer.targets or ()))
    theirs = [of_unit(target, _charged_at(target)) for target in targets]
    gaps = survey.distances(of_unit(unit, ours), [*chain(*theirs)])
    firsts = [0, *accumulate(map(len, theirs[:-1]))]
    reaches = np.minimum.reduceat(gaps, firsts, axis=1) <= reach
    for n in np.flatnonzero(reaches.any(axis=0)).tolist():
        target, near = targets[n], list(compress(ours, reaches[:, n]))
        figures = survey.figures(unit, near)
        if survey.ground.may_bar(figures, reach):
            near = list(ways_in(survey, figures, survey.figures(target, _charged_at(target))))
        found[target.id] = near
    return found


def forfeited(survey: Survey, only: str | UnsetType) -> None:
    """Say why each unit that is near enough to charge, and has yet to, has no option to."""
    battle = survey.battle
    if battle.period != Step.ASSAULT:
        return
    for barred in ACTIONS.barred(battle):
        if barred.action != "assault" or only not in (UNSET, barred.unit):
            continue
        unit = battle.unit(barred.unit)
        if unit.status is ON_TABLE and not unit.assaulted and barred.reasons != (WHO_CHARGES.id,):
            gaps = survey.distances(of_unit(unit, unit.ids_on_table), on_the_table(battle.enemy))
            if gaps.size and CHARGE_REACH.covers(gaps.min(), survey.scale):
                survey.refused.append(RefusedChoice(**asdict(barred)))


def fight(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice, if some team that can strike is near enough to."""
    if action := _fight(survey, option, unit, survey.battle):
        survey.offer(option, [action], target=opponent(survey.battle, unit).id)


def counterattack(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice, if a fight could follow."""
    if _fight(survey, option, unit, survey.battle):
        offer_test(survey, option, Counterattack(unit.id), target=opponent(survey.battle, unit).id)


def consolidate(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice, if no fighting enemy is left near. It captures the helpless ones that are."""
    enemy, winners = opponent(survey.battle, unit), unit.ids_in(FIGHTING)
    gaps = _gaps(survey, enemy, enemy.ids_in(FIGHTING), unit, winners)
    text = f"The nearest fighting team of {enemy.id} is {_how_far(survey, gaps)}"
    if _within_reach(survey, gaps):
        why_not = objection(VICTORY, f"{text}, so {unit.id} has not won.")
        survey.refuse(option, why_not, target=enemy.id)
        return
    stuck = tuple([team for team in helpless(enemy) if team in engaged(survey.battle, enemy)])
    captured = tuple(_within_reach(survey, _gaps(survey, enemy, stuck, unit, winners)))
    label = option.label + f", and capture {counted(len(captured), 'vehicle')}" * bool(captured)
    if survey.offer(option, [Consolidate(unit.id, captured)], label=label, target=enemy.id):
        survey.trace.note(DISTANCE, f"{text}.")


def break_off(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice, in which the teams that are walled in are caught as well as the usual ones."""
    battle, [usual] = survey.battle, [each.usual or () for each in option.choices or ()]
    foes = survey.figures(opponent(battle, unit))
    leaving = survey.figures(unit, [team for team in engaged(battle, unit) if team not in usual])
    walled_in = [each.team.id for each in leaving if is_walled_in(survey, each, foes)]
    caught = tuple([team for team in unit.team_ids if team in usual or team in walled_in])
    cost = f", which loses {counted(len(caught), 'team')} that cannot get away" * bool(caught)
    action = BreakOff(unit.id, caught if walled_in else UNSET)
    if survey.offer(option, [action], label=option.label + cost) and walled_in:
        survey.trace.note(WALLED_IN, f"There is no way out for {team_list(walled_in)}.")


def _charged_at(target: UnitState) -> tuple[str, ...]:
    """The teams that a charge has to reach: the fighting ones, or any if all have bailed out."""
    return target.ids_in(FIGHTING) or target.ids_on_table


def _fight(survey: Survey, option: BattleOption, unit: UnitState, battle: Battle) -> Fight | None:
    """The blows that a unit can strike in a battle's assault. With none, the option is refused."""

    def able(teams: tuple[str, ...], targets: tuple[str, ...]) -> tuple[str, ...]:
        action = Fight(unit.id, teams=teams, target_teams=targets)
        return action.aim(battle, unit).strikers.ids if teams else ()

    enemy = opponent(battle, unit)
    theirs = enemy.ids_in(FIGHTING)
    gaps = _gaps(survey, unit, able(unit.ids_in(FIGHTING), theirs), enemy, theirs)
    near = _within_reach(survey, gaps)
    exposed = _within_reach(survey, _gaps(survey, enemy, theirs, unit, tuple(near)))
    targets = tuple(sorted(exposed, key=exposed.__getitem__))
    if not (strikers := able(tuple(near), targets)):
        text = f"No team of {unit.id} is near enough to a team of {enemy.id} that it could strike."
        survey.refuse(option, objection(REACH_IN_A_FIGHT, text), target=enemy.id)
        return None
    each = _each_at(survey, {team: near[team] for team in strikers})
    survey.trace.note(REACH_IN_A_FIGHT, f"{unit.id} can strike at {enemy.id} with {each}.")
    return Fight(unit.id, teams=strikers, target_teams=targets)


def _gaps(
    survey: Survey, unit: UnitState, ids: tuple[str, ...], other: UnitState, others: tuple[str, ...]
) -> _Gaps:
    if not (ids and others):
        return {}
    distances = survey.distances(of_unit(unit, ids), of_unit(other, others))
    return dict(zip(ids, distances.min(axis=1).tolist(), strict=True))


def _within_reach(survey: Survey, gaps: _Gaps) -> _Gaps:
    return {team: gap for team, gap in gaps.items() if CHARGE_REACH.covers(gap, survey.scale)}


def _how_far(survey: Survey, gaps: _Gaps) -> str:
    least, scale = min(gaps.values()), survey.scale
    return f"{survey.length(least)} away, {CHARGE_REACH.compare(least, scale)}"


def _each_at(survey: Survey, gaps: _Gaps) -> str:
    return listed([f"{team} at {survey.length(gap)}" for team, gap in gaps.items()])
