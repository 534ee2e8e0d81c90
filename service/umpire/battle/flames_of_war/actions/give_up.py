"""Destroying one's own unit."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.losses import wiped_out
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import explain_transports
from umpire.battle.flames_of_war.units import DESTROYED, UnitState
from umpire.battle.options import Offer
from umpire.faults import at_most
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.giving_up import VOLUNTARY, check_giving_up, give_up
from umpire.rules.values import MAX_TURN


class GiveUp(FowUnitAction, frozen=True):
    """Destroy a Soviet unit that is below half strength, usually to bring on its next wave."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.own.units if battle.own.soviet and unit.ids_in(DESTROYED)]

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

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        has_waves = battle.own.has_waves(unit)
        if roll_turn := give_up(unit.id, has_waves, battle.turn, tabletop.trace):
            unit = replace(unit, wave_roll_turn=at_most(MAX_TURN, roll_turn, "/battle/turn"))
        return battle.with_unit(wiped_out(unit, has_waves, tabletop))
