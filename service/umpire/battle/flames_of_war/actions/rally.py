"""Rallying a unit that is pinned down."""

from collections.abc import Iterable, Iterator

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import EnforcedTest, victims
from umpire.battle.flames_of_war.losses import set_pinned, settle
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.motivation import Attempt
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE
from umpire.rules.trace import Trace

RALLY = rule(
    "fow.rally",
    "Rallying",
    "A unit that is pinned down as its turn starts takes a motivation test, and rallies if it "
    "passes.",
    QUICK_REFERENCE,
)


class Rally(EnforcedTest, frozen=True):
    """Try to rally a unit that is pinned down."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.units if unit.owes_rally]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        if not (unit.owes_rally and unit.pinned):
            yield objection(RALLY, f"{unit.id} has no pin that it may try to rally from now.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Rally {unit.id}", unit=unit.id, teams=victims(unit) or UNSET)

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        return self.motivation_test("to rally", unit, dice, trace)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        passed, unit = self.take(battle, replace(unit, owes_rally=False), tabletop)
        tabletop.trace.note(RALLY, f"{unit.id} {'rallies' if passed else 'does not rally'}.")
        if not passed:
            tabletop.show("rally_failed", unit=unit.id)
        return settle(self.joined(battle, unit), set_pinned(unit, not passed, tabletop), tabletop)
