"""Ending the battle by the players' word."""

from umpire.battle.ending import EndBattleBase
from umpire.battle.flames_of_war.state import Battle
from umpire.rules.catalogue import because, rule

END = rule(
    "fow.battle.end",
    "Ending a battle",
    "The players may end a battle in any step, with a winner or as a draw.",
    because("Concessions, time limits and a mission's own endings are for the players to judge."),
)


class EndBattle(EndBattleBase[Battle], frozen=True):
    """End the battle for a concession, the time limit or your mission's own ending."""

    end_rule = END
