"""Losing a side's commander."""

from collections.abc import Iterator

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import SideAction
from umpire.battle.flames_of_war.losses import without_commander
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.options import Offer
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company_morale import NO_COMMANDER


class LoseCommander(SideAction, frozen=True):
    """Record that a side's commander is lost."""

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        if not side.has_commander:
            yield objection(NO_COMMANDER, f"{side.id} has already lost its commander.")

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        return Offer(label=f"Record that {side.id} lost its commander", side=side.id)

    def play(self, battle: Battle, side: SideState, referee: Referee) -> Battle:
        text = f"{side.id} loses its commander, and will fail any Company Morale check."
        referee.trace.note(NO_COMMANDER, text)
        return without_commander(battle, side, referee)
