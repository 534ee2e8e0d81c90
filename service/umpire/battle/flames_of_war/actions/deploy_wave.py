"""Putting a new wave on the table."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.company import CompanyStatus
from umpire.rules.flames_of_war.deployment import (
    check_deployment_due,
    check_deployment_place,
    explain_deployment,
)
from umpire.rules.values import Distance, doc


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

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        explain_deployment(unit.id, battle.turn, tabletop.trace)
        tabletop.show("deployed", unit=unit.id, teams=tuple(unit.team_ids))
        on_table = CompanyStatus.ON_TABLE
        return battle.with_unit(
            replace(unit, status=on_table, arrival_turn=battle.turn, arrived=True)
        )
