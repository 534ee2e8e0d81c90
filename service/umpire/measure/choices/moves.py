"""The movement step: reporting paths, and what has to wait until they are reported."""

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.endings import EndStep
from umpire.battle.flames_of_war.actions.movement import DigIn, Move
from umpire.battle.flames_of_war.state import Step
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.paths import Unreported
from umpire.measure.rulings import REPORTING, ROUTE
from umpire.measure.survey import Survey
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.teams import FIGHTING
from umpire.rules.prose import listed, team_list, words


def move(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that reports each new path that is allowed, and a refusal of the others."""
    if not (paths := survey.paths.unreported(unit)):
        text = f"No team of {unit.id} has a path that is not yet reported."
        survey.refuse(option, objection(ROUTE, text))
    if objections := [each for path in paths for each in path.objections]:
        survey.refuse(option, *dict.fromkeys(objections))
    alike: dict[Move, list[str]] = {}
    for path in paths:
        if not path.objections:
            alike.setdefault(path.move, []).append(path.team.id)
    actions = [replace(action, teams=tuple(teams)) for action, teams in alike.items()]
    if actions and survey.offer(option, actions):
        for action, teams in alike.items():
            pace = ", at the double" if action.at_the_double else ""
            how = f"{survey.length(action.distance)} in {words(action.going)} going{pace}"
            survey.trace.note(ROUTE, f"{listed(teams)} of {unit.id} went {how}.")


def dig_in(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for the teams that may dig, less those with a path that is not reported."""
    able = option.teams or ()
    moving = {path.team.id: path for path in survey.paths.unreported(unit)}
    left_out = _what_to_do(unit, [moving[team] for team in able if team in moving])
    if diggers := tuple([team for team in able if team not in moving]):
        survey.offer(option, [DigIn(unit.id, teams=diggers if left_out else UNSET)])
        survey.trace.tell(left_out)
    else:
        survey.refuse(option, *left_out)


def end_step(survey: Survey, option: BattleOption) -> None:
    """A choice, unless it would end the movement step with a fighting team's path unreported."""
    battle, objections = survey.battle, list[Finding]()
    if battle.step is Step.MOVEMENT:
        for unit in battle.own.on_table:
            paths = survey.paths.unreported(unit)
            objections += _what_to_do(unit, [p for p in paths if p.team.condition is FIGHTING])
    if objections:
        survey.refuse(option, *objections)
    else:
        survey.offer(option, [EndStep(battle.step)])


def _what_to_do(unit: UnitState, paths: list[Unreported]) -> list[Finding]:
    """Object to some of a unit's paths, and say how to go on."""
    sentences = []
    if allowed := [path.team.id for path in paths if not path.objections]:
        sentences.append(
            f"The path of {team_list(allowed)} of {unit.id} is not yet reported. "
            "Play that unit's move, or leave out `path`."
        )
    if forbidden := [path for path in paths if path.objections]:
        teams = team_list([path.team.id for path in forbidden])
        sentences.append(
            f"The path of {teams} of {unit.id} cannot be reported. "
            f"{forbidden[0].objections[0].text} Change the path, or clear it: leave out `path`."
        )
    return [objection(REPORTING, each) for each in sentences]
