"""Reporting how far teams moved."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, names, naming_faults
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.firing import judge_moves
from umpire.battle.flames_of_war.state import BAILED_OUT, DESTROYED, FIGHTING, Battle, UnitState
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_may_act
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.teams import object_to_bailed_out
from umpire.rules.prose import listed
from umpire.rules.values import Distance, doc, measured

MOVE = rule(
    "fow.move",
    "Moving",
    "Players report how far fighting teams moved, for Hen and Chicks, rates of fire and going to "
    "ground. A later report for a team replaces the earlier. Allowances are not checked.",
    because("Umpire has no table of movement, and sees no terrain."),
)


class Move(FowUnitAction, frozen=True):
    """Report how far a unit's teams have moved in this turn."""

    distance: Annotated[Distance, doc("How far they moved.")]
    teams: Annotated[
        Members[MemberId] | UnsetType, doc("Who moved, if not every fighting team."), names("team")
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.own.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        side = battle.side_of(unit)
        yield from check_own_turn(battle, side, unit.id)
        yield from check_may_act(unit, battle.moment_for(side), "it cannot move")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Move {unit.id}", unit=unit.id, teams=unit.ids_in(FIGHTING))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return naming_faults({"/teams": self.teams or ()}, "team", unit.team_ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        named = set(self.teams or ())
        if out := [each for each in unit.ids_in(BAILED_OUT) if each in named]:
            yield object_to_bailed_out(out, "move")
        if dead := [each for each in unit.ids_in(DESTROYED) if each in named]:
            yield objection(MOVE, f"Having been destroyed, {listed(dead)} cannot move.")

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        movers, distance = self.teams or unit.ids_in(FIGHTING), measured(self.distance)
        who = f"{listed(movers)} of {unit.id}" if self.teams else unit.id
        tabletop.trace.note(MOVE, f"{who} moved {length(distance, battle.distance_unit)}.")
        tabletop.show("moved", unit=unit.id, teams=movers)
        moving = set(movers)
        teams = [replace(t, moved=distance or UNSET) if t.id in moving else t for t in unit.teams]
        unit = replace(unit, teams=tuple(teams))
        if hen_and_chicks := judge_moves(battle, unit, unit.roster):
            tabletop.trace.tell([hen_and_chicks])
        return battle.with_unit(unit)
