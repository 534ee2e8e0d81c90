"""Winning an assault because no enemy is left within reach."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from umpire.battle.action import Tabletop, names
from umpire.battle.flames_of_war.actions.bases import FowUnitAction, team_faults
from umpire.battle.flames_of_war.assault import (
    CHARGE_REACH,
    SEQUENCE,
    VICTORY,
    acting_unit,
    helpless,
    lost_by,
    opponent,
)
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import FieldChoices, Offer
from umpire.battle.state import AnyMembers, MemberId
from umpire.faults import Fault
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import length
from umpire.rules.values import doc


class Consolidate(FowUnitAction, frozen=True):
    """Report that the fight has left no fighting enemy within 4 in (10 cm), and so win."""

    captured: Annotated[
        AnyMembers[MemberId],
        doc("The loser's bailed-out and bogged vehicles that are taken."),
        names("target_team"),
    ] = ()

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [opponent(battle, struck) for struck in acting_unit(battle)]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not _has_struck(battle, unit):
            yield objection(SEQUENCE, f"{unit.id} has not just struck in an assault.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        loser, scale = opponent(battle, unit), battle.distance_unit
        reach = length(CHARGE_REACH.on(scale), scale)
        return Offer(
            label=f"Win with {unit.id}, as no fighting enemy is within {reach}",
            unit=unit.id,
            targets=(loser.id,),
            choices=(FieldChoices("captured", helpless(loser)),),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        if not _has_struck(battle, unit):
            return ()
        return team_faults("/captured", self.captured, opponent(battle, unit))

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        stuck = helpless(opponent(battle, unit))
        if others := [each for each in self.captured if each not in stuck]:
            text = (
                f"Being neither bailed out nor bogged down, {team_list(others)} cannot be captured."
            )
            yield objection(VICTORY, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        loser = opponent(battle, unit)
        tabletop.trace.note(VICTORY, f"No fighting team of {loser.id} is left within reach.")
        return lost_by(battle, loser, self.captured, tabletop)


def _has_struck(battle: Battle, unit: UnitState) -> bool:
    struck = battle.assault and battle.assault.stage is Stage.STRUCK
    return bool(struck) and opponent(battle, battle.unit(battle.ongoing.acting)).id == unit.id
