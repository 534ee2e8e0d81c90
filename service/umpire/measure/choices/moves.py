"""The movement step: reporting paths, and what has to wait until they are reported."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.endings import EndStep
from umpire.battle.flames_of_war.actions.movement import DigIn, Move
from umpire.battle.flames_of_war.battery import Battery
from umpire.battle.flames_of_war.firing import Shooter
from umpire.battle.flames_of_war.state import Battle, Step
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.moving.paths import Unreported
from umpire.measure.moving.rulings import REPORTING, ROUTE
from umpire.measure.moving.setting_out import beside
from umpire.measure.moving.stopping import Pace, Plan, stop_short
from umpire.measure.result import Placement
from umpire.measure.survey import Survey
from umpire.rules.findings import Finding, objection
from umpire.rules.prose import counted, listed, team_list, words


def move(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that reports each new path that is allowed, and a refusal of the others.

    With placements, there are also choices that stop teams short.
    """
    if not (paths := survey.paths.unreported(unit)):
        text = f"No team of {unit.id} has a path that is not yet reported."
        survey.refuse(option, objection(ROUTE, text))
        return
    checked = [p for p in paths if not p.allowed or (survey.placing and p.starts_to_double)]
    if checked:
        survey.refuse(option, *(why := survey.paths.why_not(checked, stopping=survey.placing)))
        survey.trace.tell(why)
    plans = [Plan({path.team: path.move for path in paths if path.allowed}, [])]
    if survey.placing:
        plans = _with_stops(survey, unit, plans[0], stops=bool(checked))
    for plan in [each for each in plans if each.moves]:
        _offer(survey, option, unit, plan)


def dig_in(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for the teams that may dig, less those with a path that is not reported."""
    diggers, waiting = those_reported(survey, option, unit)
    if diggers:
        label = option.label + _cost(survey.battle, unit, unit.marked(diggers, tried_to_dig=True))
        survey.offer(option, [DigIn(unit.id, teams=diggers if waiting else UNSET)], label=label)
        survey.trace.tell(waiting)
    else:
        survey.refuse(option, *waiting)


def end_step(survey: Survey, option: BattleOption) -> None:
    """A choice, unless it would end the movement step with a fighting team's path unreported."""
    battle, objections = survey.battle, list[Finding]()
    moving = battle.step is Step.MOVEMENT
    for unit in battle.own.on_table if moving else ():
        paths = [
            each for each in survey.paths.unreported(unit) if each.trip.figure.team.is_fighting
        ]
        objections += waiting_for(survey, unit, paths)
    if objections:
        survey.refuse(option, *objections)
    else:
        placements = _stepping_off(survey) if moving and survey.placing else []
        survey.offer(option, [EndStep(battle.step)], placements=placements)


def those_reported(
    survey: Survey, option: BattleOption, unit: UnitState
) -> tuple[tuple[str, ...], list[Finding]]:
    """An option's teams that have no unreported path, and what the others are waiting for."""
    able = option.teams or ()
    moving = {path.team: path for path in survey.paths.unreported(unit)}
    waiting = waiting_for(survey, unit, [moving[team] for team in able if team in moving])
    return tuple([team for team in able if team not in moving]), waiting


def waiting_for(survey: Survey, unit: UnitState, paths: Sequence[Unreported]) -> list[Finding]:
    """Object to some of a unit's paths, and say how to go on."""
    sentences = []
    if allowed := [path.team for path in paths if path.allowed or survey.placing]:
        sentences.append(
            f"The path of {team_list(allowed)} of {unit.id} is not yet reported. "
            "Play that unit's move, or leave out `path`."
        )
    if forbidden := [path for path in paths if not (path.allowed or survey.placing)]:
        teams = team_list([path.team for path in forbidden])
        [why, *_] = survey.paths.why_not(forbidden[:1])
        sentences.append(
            f"The path of {teams} of {unit.id} cannot be reported. "
            f"{why.text} Change the path, or clear it: leave out `path`."
        )
    return [objection(REPORTING, each) for each in sentences]


def _with_stops(survey: Survey, unit: UnitState, as_dragged: Plan, *, stops: bool) -> list[Plan]:
    """The usual plan, one that keeps the unit's shooting, and one that goes at the double."""
    battle, paths = survey.battle, survey.paths
    dragged = [path for path in paths.unreported(unit) if path.team in survey.movable(unit)]
    plans = [stop_short(survey, paths, dragged, Pace.ORDINARY) if stops else as_dragged]
    far = {team: each.distance for team, each in plans[0].moves.items()}
    if any(far.get(path.team, 0) > paths.hen_and_chicks(path.trip.figure) for path in dragged):
        careful = stop_short(survey, paths, dragged, Pace.CAREFUL)
        if _shooters(battle, _after(unit, careful)) > _shooters(battle, _after(unit, plans[0])):
            plans.append(careful)
    if stops and all(path.allowed for path in dragged):
        plans.append(as_dragged)
    elif stops and paths.may_double(unit):
        doubling = stop_short(survey, paths, dragged, Pace.DOUBLE)
        if _doublers(doubling) > _doublers(plans[0]):
            plans.append(doubling)
    return plans


def _offer(survey: Survey, option: BattleOption, unit: UnitState, plan: Plan) -> None:
    alike: dict[Move, list[str]] = {}
    for team, action in plan.moves.items():
        alike.setdefault(action, []).append(team)
    actions = [replace(action, teams=tuple(teams)) for action, teams in alike.items()]
    label, placements = _label(survey, unit, plan), [each.placement for each in plan.stopped]
    if survey.offer(option, actions, label=label, placements=placements):
        for action, teams in alike.items():
            pace = ", at the double" if action.at_the_double else ""
            how = f"{survey.length(action.distance)} in {words(action.going)} going{pace}"
            survey.trace.note(ROUTE, f"{listed(teams)} of {unit.id} went {how}.")


def _label(survey: Survey, unit: UnitState, plan: Plan) -> str:
    label, doublers = f"Move {unit.id}", _doublers(plan)
    if doublers:
        some = f" with {counted(doublers, 'team')}" * (doublers < len(plan.moves))
        label += f"{some} at the double"
    if plan.pace is Pace.CAREFUL:
        label += f" at most {survey.length(survey.battle.house.move_limit(survey.scale))}"
    elif plan.stopped:
        label += ", stopping short"
    return label + _cost(survey.battle, unit, _after(unit, plan))


def _cost(battle: Battle, unit: UnitState, after: UnitState) -> str:
    """How a label ends, if a change to a unit leaves some of it unable to shoot or to bombard."""
    lost = []
    for what, able in (("shooting", _shooters), ("bombardment", _battery)):
        if silenced := (before := able(battle, unit)) - able(battle, after):
            some = f"the {what} of {counted(len(silenced), 'team')}"
            lost.append(f"its {what}" if silenced == before else some)
    return f", which gives up {listed(lost)}" if lost else ""


def _doublers(plan: Plan) -> int:
    return sum([each.at_the_double for each in plan.moves.values()])


def _after(unit: UnitState, plan: Plan) -> UnitState:
    """A unit once its moves are reported, if nobody bogs down."""
    teams = [
        replace(team, moved=each.distance or UNSET, doubled=each.at_the_double)
        if (each := plan.moves.get(team.id))
        else team
        for team in unit.teams
    ]
    return replace(unit, teams=tuple(teams))


def _shooters(battle: Battle, unit: UnitState) -> set[str]:
    return {team for alike, _ in Shooter(battle, unit).ready for team in alike.ids}


def _battery(battle: Battle, unit: UnitState) -> set[str]:
    return set() if unit.pinned else set(Battery(battle, unit).all_guns.ids)


def _stepping_off(survey: Survey) -> list[Placement]:
    """Places for the teams that have moved onto a vehicle, and have not mounted it."""
    crowd, placements = survey.crowd.without(), []
    for figure in survey.crowd.figures:
        has_walked = figure.side == survey.battle.side and figure.on_foot and figure.place.path
        if has_walked and crowd.stacked_with(figure):
            placements += [each.placement for each in beside(survey, crowd, [figure], figure.place)]
    return placements
