"""The morale checks of a unit and of a side."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.ending import won_by
from umpire.battle.flames_of_war.actions.bases import EnforcedTest, SideAction, victims
from umpire.battle.flames_of_war.losses import destroy, without_commander
from umpire.battle.flames_of_war.passengers import Cause, see_to_passengers
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.turn import explain_transports
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company_morale import (
    BATTALION_CHECK,
    check_company_morale_due,
    force_holds,
)
from umpire.rules.flames_of_war.motivation import Attempt, MoraleOutcome
from umpire.rules.flames_of_war.platoon_morale import (
    PLATOON_CHECK,
    check_platoon_morale_due,
    take_platoon_morale,
)
from umpire.rules.odds import Odds, outcome_odds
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

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        passed, unit = self.take(battle, replace(unit, owes_morale=False), referee)
        if passed:
            referee.show("held", unit=unit.id)
            return self.joined(battle, unit).with_unit(unit)
        battle = destroy(battle, unit, referee)
        if self.commander_joined:
            battle = without_commander(battle, battle.side_of(unit), referee)
        return see_to_passengers(battle, battle.side_of(unit).id, Cause.LEAVING, referee)


class CompanyMorale(SideAction, frozen=True):
    """Check whether a side that has lost more units than it has on the table fights on."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return [side for side in battle.sides if side.owes_morale]

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        if side.owes_morale:
            step = battle.moment_for(side).step
            yield from check_company_morale_due(side.id, side.units, step, soviet=side.soviet)
        else:
            yield objection(BATTALION_CHECK, f"{side.id} owes no Company Morale check now.")

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        return Offer(label=f"Check Company Morale for {side.id}", side=side.id)

    def play(self, battle: Battle, side: SideState, referee: Referee) -> Battle:
        battle = battle.with_side(replace(side, owes_morale=False))
        if _outcome(side, referee.dice, referee.trace) == MoraleOutcome.FAILED:
            return won_by(battle, battle.enemy.id, referee)
        referee.show("held", side=side.id)
        return battle

    def odds(self, battle: Battle, side: SideState) -> Odds:
        return outcome_odds(partial(_outcome, side))


def _outcome(side: SideState, dice: Dice, trace: Trace) -> MoraleOutcome:
    return MoraleOutcome.of(
        force_holds(side.id, side.units, side.motivation, side.has_commander, dice, trace)
    )
