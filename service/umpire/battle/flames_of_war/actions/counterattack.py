"""The test to strike back in an assault."""

from collections.abc import Iterable

from msgspec import UNSET

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import EnforcedTest, victims
from umpire.battle.flames_of_war.assault import acting_unit, at_stage, check_acting, unless_beaten
from umpire.battle.flames_of_war.losses import settle
from umpire.battle.flames_of_war.melee import Melee
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.motivation import Attempt
from umpire.rules.flames_of_war.sources import HOW_TO_PLAY_ASSAULTS
from umpire.rules.trace import Trace

COUNTERATTACK = rule(
    "fow.assault.counterattack",
    "Counterattacking",
    "A unit that has been struck counterattacks if it passes a motivation test, and must break off "
    "if it fails. It needs no roll if the fight scored no hit.",
    HOW_TO_PLAY_ASSAULTS,
)


class Counterattack(EnforcedTest, frozen=True):
    """Test whether the unit that was struck fights back."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = list(check_acting(battle, unit, "counterattack", Stage.STRUCK))
        return barred or Melee(battle, unit).strikers.check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Counterattack with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=victims(unit) or UNSET)

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        if not battle.ongoing.hits:
            trace.note(COUNTERATTACK, f"The fight scored no hit, so {unit.id} needs no roll.")
            return Attempt(passed=True)
        return self.motivation_test("to counterattack", unit, dice, trace)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        passed, unit = self.take(battle, unit, tabletop)
        text = f"{unit.id} {'counterattacks' if passed else 'must break off'}."
        tabletop.trace.note(COUNTERATTACK, text)
        tabletop.show("counterattacked" if passed else "counterattack_failed", unit=unit.id)
        stage = Stage.COUNTERATTACK if passed else Stage.BROKEN
        battle = at_stage(self.joined(battle, unit), stage, unit)
        return unless_beaten(settle(battle, unit, tabletop), tabletop)
