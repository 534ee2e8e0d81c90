"""A unit's Platoon Morale check."""

from collections.abc import Iterable, Iterator

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import EnforcedTest, victims
from umpire.battle.flames_of_war.losses import destroy, without_commander
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import explain_transports
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.motivation import Attempt
from umpire.rules.flames_of_war.platoon_morale import (
    PLATOON_CHECK,
    check_platoon_morale_due,
    take_platoon_morale,
)
from umpire.rules.trace import Trace


class PlatoonMorale(EnforcedTest, frozen=True):
    """Check whether a unit that is below half strength, and has just taken losses, fights on."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.units if unit.owes_morale]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if unit.owes_morale:
            yield from explain_transports(unit)
            yield from check_platoon_morale_due(unit, took_losses=True)
        else:
            yield objection(PLATOON_CHECK, f"{unit.id} owes no Platoon Morale check now.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Check the morale of {unit.id}"
        return Offer(label=label, unit=unit.id, teams=victims(unit) or UNSET)

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        return take_platoon_morale(
            unit.id,
            unit.motivation,
            dice,
            trace,
            commander_joined=self.commander_joined,
            victim=self.victim,
        )

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        passed, unit = self.take(battle, replace(unit, owes_morale=False), tabletop)
        if passed:
            tabletop.show("held", unit=unit.id)
            return self.joined(battle, unit).with_unit(unit)
        battle = destroy(battle, unit, tabletop)
        if self.commander_joined:
            return without_commander(battle, battle.side_of(unit), tabletop)
        return battle
