"""Rolling for the wave that replaces a destroyed unit."""

from collections.abc import Iterable
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.losses import lost_for_good
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import UnitState, fresh_teams
from umpire.battle.options import Offer
from umpire.faults import at_most
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.company import MAX_WAVES, CompanyStatus
from umpire.rules.flames_of_war.waves import (
    EnemyTeams,
    WaveOutcome,
    call_up_wave,
    check_may_roll,
    check_roll_due,
    roll_for_wave,
)
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.trace import Trace
from umpire.rules.values import MAX_TURN


class WaveRoll(FowUnitAction, frozen=True):
    """Roll for a destroyed unit's next wave, given the enemy round its form-up point."""

    enemy_teams: EnemyTeams

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        destroyed = CompanyStatus.DESTROYED
        return [unit for unit in battle.units if unit.status is destroyed]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_roll_due(unit, battle.moment_for(battle.side_of(unit)))

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Roll for the next wave of {unit.id}", unit=unit.id)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        if self._roll(battle, unit, tabletop.dice, tabletop.trace) != WaveOutcome.REPLACED:
            return battle.with_unit(lost_for_good(unit, tabletop))
        groups = tuple(group for group in unit.groups if not group.attached)
        teams, now = fresh_teams(groups), battle.moment_for(battle.side_of(unit))
        arrival = call_up_wave(unit, len(teams), now, tabletop.trace)
        wave = replace(
            unit,
            status=CompanyStatus.AWAITING_WAVE,
            waves_lost=at_most(MAX_WAVES, unit.waves_lost + 1, "/battle/sides"),
            groups=groups,
            teams=teams,
            wave_roll_turn=UNSET,
            arrival_turn=at_most(MAX_TURN, arrival, "/battle/turn"),
        )
        tabletop.show("wave_coming", unit=unit.id, teams=tuple(wave.team_ids))
        return battle.with_unit(wave)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return outcome_odds(partial(self._roll, battle, unit))

    def _roll(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> WaveOutcome:
        conditions = list(check_may_roll(unit, self.enemy_teams, battle.distance_unit))
        return roll_for_wave(unit.id, conditions, battle.house, dice, trace)
