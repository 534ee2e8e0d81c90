"""Reporting the paths that teams have taken."""

import numpy as np
from msgspec.structs import replace

from umpire.battle.flames_of_war.actions.move import Move
from umpire.battle.flames_of_war.units import DESTROYED, UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry.arrays import rounded
from umpire.measure.rulings import ROUTE
from umpire.measure.survey import Survey
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.prose import listed, words


def move(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice that reports each new path that is allowed, and a refusal of the others."""
    alike: dict[Move, list[str]] = {}
    objections: list[Finding] = []
    if not (moves := _unreported(survey, unit)):
        text = f"No team of {unit.id} has a path that is not yet reported."
        objections.append(objection(ROUTE, text))
    for team, plain in moves.items():
        findings = survey.judge(replace(plain, teams=(team,)))
        doubled = replace(plain, at_the_double=True)
        if allows(findings):
            alike.setdefault(plain, []).append(team)
        elif allows(and_doubled := survey.judge(replace(doubled, teams=(team,)))):
            alike.setdefault(doubled, []).append(team)
        else:
            objections += findings + and_doubled
    if objections:
        survey.refuse(option, *dict.fromkeys(objections))
    actions = [replace(action, teams=tuple(teams)) for action, teams in alike.items()]
    if actions and survey.offer(option, actions):
        for action, teams in alike.items():
            how = f"in {words(action.going)} going{', at the double' * action.at_the_double}"
            far = survey.length(action.distance)
            survey.trace.note(ROUTE, f"{listed(teams)} of {unit.id} went {far} {how}.")


def _unreported(survey: Survey, unit: UnitState) -> dict[str, Move]:
    """For each team whose path is not as long as the battle has it, that path as a move."""
    moves = {}
    for team in unit.teams:
        if team.condition is DESTROYED or not (place := survey.places[unit.id, team.id]).path:
            continue
        distance = rounded(np.array([place.travelled])).item()
        if distance != (team.moved or 0):
            going = survey.board.terrain.going_along(np.array(place.route))
            moves[team.id] = Move(unit.id, distance=distance, going=going)
    return moves
