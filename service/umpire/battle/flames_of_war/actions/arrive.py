"""Bringing a unit on from reserve."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.state import Battle, UnitState
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.options import Offer
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.company import RESERVES, CompanyStatus, check_arrival


class Arrive(FowUnitAction, frozen=True):
    """Bring a unit on from reserve, when your mission says that it comes."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.own.units if unit.status is CompanyStatus.IN_RESERVE]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        if (arrival := check_arrival(unit)).forbids:
            yield arrival

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Bring {unit.id} on from reserve", unit=unit.id)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        tabletop.trace.note(RESERVES, f"{unit.id} arrives from reserve.")
        tabletop.show("arrived", unit=unit.id)
        return battle.with_unit(replace(unit, status=CompanyStatus.ON_TABLE, arrived=True))
