"""Checking for bogging down, in a move or in a charge."""

from collections import Counter
from collections.abc import Mapping

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.units import UnitState
from umpire.rules.flames_of_war.d6 import FACES
from umpire.rules.flames_of_war.movement import BOGGING, Going, bogging_check
from umpire.rules.odds import Weights, count_yes


def check_bogging(unit: UnitState, goings: Mapping[str, Going], referee: Referee) -> UnitState:
    """Throw one handful for some vehicles, each with its going, in the order given."""
    if not goings:
        return unit
    tests = {team: bogging_check(going, unit.skill) for team, going in goings.items()}
    kinds, who = dict.fromkeys(tests.values()), f"{unit.id} checks for bogging down"
    if len(kinds) == 1:
        free = next(iter(kinds)).passed_by(list(tests), who, referee.dice, referee.trace)
    else:
        labels = [f"{team}, at {test.score}+" for team, test in tests.items()]
        faces = referee.dice.throw(FACES, len(tests), f"{who}, each as its label says.", labels)
        rolls = list(zip(tests.items(), faces, strict=True))
        free = [team for (team, test), face in rolls if face >= test.score]
        told = [
            f"{team} needs {test.score}+ {test.why}, and rolled {face} "
            f"({'passes' if team in free else 'fails'})"
            for (team, test), face in rolls
        ]
        referee.trace.note(BOGGING, f"{who}: {'; '.join(told)}.")
    if bogged := tuple([team for team in tests if team not in free]):
        referee.show("bogged", unit=unit.id, teams=bogged)
    return unit.marked(tests, bog_checked=True).marked(bogged, bogged=True)


def bogging_odds(unit: UnitState, goings: Mapping[str, Going]) -> Weights:
    """The weights of how many of those vehicles bog down."""
    trials = [bogging_check(going, unit.skill).trial for going in goings.values()]
    return count_yes(Counter([(passes, sticks) for sticks, passes in trials]))
