"""A side's Company Morale check."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.ending import won_by
from umpire.battle.flames_of_war.actions.bases import SideAction
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.options import Offer
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company_morale import (
    BATTALION_CHECK,
    check_company_morale_due,
    force_holds,
)
from umpire.rules.flames_of_war.motivation import MoraleOutcome
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.trace import Trace


class CompanyMorale(SideAction, frozen=True):
    """Check whether a side that has lost more units than it has on the table fights on."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return [side for side in battle.sides if side.owes_morale]

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        if side.owes_morale:
            yield from check_company_morale_due(side.id, side.units, battle.moment_for(side).step)
        else:
            yield objection(BATTALION_CHECK, f"{side.id} owes no Company Morale check now.")

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        return Offer(label=f"Check Company Morale for {side.id}", side=side.id)

    def play(self, battle: Battle, side: SideState, tabletop: Tabletop) -> Battle:
        battle = battle.with_side(replace(side, owes_morale=False))
        if _outcome(side, tabletop.dice, tabletop.trace) == MoraleOutcome.FAILED:
            return won_by(battle, battle.enemy.id, tabletop)
        tabletop.show("held", side=side.id)
        return battle

    def odds(self, battle: Battle, side: SideState) -> Odds:
        return outcome_odds(partial(_outcome, side))


def _outcome(side: SideState, dice: Dice, trace: Trace) -> MoraleOutcome:
    return MoraleOutcome.of(
        force_holds(side.id, side.units, side.motivation, side.has_commander, dice, trace)
    )
