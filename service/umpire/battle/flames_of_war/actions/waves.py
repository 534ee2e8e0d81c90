"""Soviet waves: giving a unit up, rolling for its next wave, and deploying that."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.losses import lost_for_good, wiped_out
from umpire.battle.flames_of_war.passengers import Cause, see_to_passengers
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import explain_transports
from umpire.battle.flames_of_war.units import UnitState, fresh_teams
from umpire.battle.options import Offer
from umpire.faults import at_most
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import MAX_WAVES, CompanyStatus
from umpire.rules.flames_of_war.deployment import (
    check_deployment_due,
    check_deployment_place,
    explain_deployment,
)
from umpire.rules.flames_of_war.giving_up import VOLUNTARY, check_giving_up, give_up
from umpire.rules.flames_of_war.teams import DESTROYED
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
from umpire.rules.values import MAX_TURN, Distance, doc


class GiveUp(FowUnitAction, frozen=True):
    """Destroy a Soviet unit that is below half strength, usually to bring on its next wave."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        units = battle.own.units if battle.own.soviet else ()
        return [unit for unit in units if DESTROYED in [team.condition for team in unit.teams]]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        side = battle.side_of(unit)
        if side.soviet:
            yield from explain_transports(unit)
            yield from check_giving_up(unit, battle.moment_for(side).step)
        else:
            yield objection(VOLUNTARY, f"Only a Soviet unit may be given up, and {unit.id} is not.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Give up {unit.id}", unit=unit.id)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        has_waves = battle.own.has_waves(unit)
        if roll_turn := give_up(unit.id, has_waves, battle.turn, referee.trace):
            unit = replace(unit, wave_roll_turn=at_most(MAX_TURN, roll_turn, "/battle/turn"))
        battle = battle.with_unit(wiped_out(unit, has_waves, referee))
        return see_to_passengers(battle, battle.side, Cause.LEAVING, referee)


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

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        if self._roll(battle, unit, referee.dice, referee.trace) != WaveOutcome.REPLACED:
            return battle.with_unit(lost_for_good(unit, referee))
        groups = tuple(group for group in unit.groups if not group.attached)
        teams, now = fresh_teams(groups), battle.moment_for(battle.side_of(unit))
        arrival = call_up_wave(unit, len(teams), now, referee.trace)
        wave = replace(
            unit,
            status=CompanyStatus.AWAITING_WAVE,
            waves_lost=at_most(MAX_WAVES, unit.waves_lost + 1, "/battle/sides"),
            groups=groups,
            teams=teams,
            wave_roll_turn=UNSET,
            arrival_turn=at_most(MAX_TURN, arrival, "/battle/turn"),
        )
        referee.show("wave_coming", unit=unit.id, teams=tuple(wave.team_ids))
        return battle.with_unit(wave)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return outcome_odds(partial(self._roll, battle, unit))

    def _roll(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> WaveOutcome:
        conditions = list(check_may_roll(unit, self.enemy_teams, battle.distance_unit))
        return roll_for_wave(unit.id, conditions, battle.house, dice, trace)


class DeployWave(FowUnitAction, frozen=True):
    """Deploy a new wave round its form-up point."""

    distance: Annotated[Distance, doc("How far its farthest team is from the form-up point.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        awaiting = CompanyStatus.AWAITING_WAVE
        return [unit for unit in battle.units if unit.status is awaiting]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_deployment_due(unit, battle.moment_for(battle.side_of(unit)))

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Deploy the new wave of {unit.id}", unit=unit.id)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield check_deployment_place([self.distance], 1, battle.distance_unit)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        explain_deployment(unit.id, battle.turn, referee.trace)
        referee.show("deployed", unit=unit.id, teams=tuple(unit.team_ids))
        on_table = CompanyStatus.ON_TABLE
        return battle.with_unit(
            replace(unit, status=on_table, arrival_turn=battle.turn, arrived=True)
        )
