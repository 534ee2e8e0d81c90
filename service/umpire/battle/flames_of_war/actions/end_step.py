"""Ending a step."""

from umpire.battle.action import EndStepBase, Tabletop
from umpire.battle.flames_of_war.state import Battle, Step
from umpire.battle.flames_of_war.turn import TURN, next_step


class EndStep(EndStepBase[Battle, Step], frozen=True):
    """End the step now being played."""

    turn_rule = TURN

    def play(self, battle: Battle, actor: None, tabletop: Tabletop) -> Battle:
        return next_step(battle, tabletop)
