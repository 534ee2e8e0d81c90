"""Ending the battle, with a winner or in a draw."""

from umpire.battle.command_decision.state import ENDING, Battle
from umpire.battle.ending import EndBattleBase


class EndBattle(EndBattleBase[Battle], frozen=True):
    """End the battle: by a concession, the time limit or the scenario's own victory conditions."""

    end_rule = ENDING
