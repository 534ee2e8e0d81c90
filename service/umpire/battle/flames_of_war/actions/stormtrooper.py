"""The German extra move in the assault step."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import TeamsAction
from umpire.battle.flames_of_war.hindrances import Party, cannot_dash
from umpire.battle.flames_of_war.losses import leave_foxholes
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.movement import STORMTROOPER_MOVE, STORMTROOPERS
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.odds import Odds

_VERB = "make a Stormtrooper move"


class Stormtrooper(TeamsAction, frozen=True):
    """Try a Stormtrooper move of up to 4 in (10 cm), instead of an assault."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.own.units if battle.own.stormtroopers else ()

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        if not (side := battle.side_of(unit)).stormtroopers:
            return [objection(STORMTROOPERS, f"{side.id} does not have the Stormtroopers rule.")]
        if unit.stormed or unit.assaulted:
            done = "assaulted" if unit.assaulted else "tried one"
            return [objection(STORMTROOPERS, f"{unit.id} has {done}, so it cannot {_VERB} now.")]
        barred = check_may_act_now(battle, unit, f"it cannot {_VERB}")
        return barred or cls(unit.id)._movers(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Try a Stormtrooper move with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=cls(unit.id)._movers(unit).ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return self._movers(unit).check()

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        movers, trace, scale = self._movers(unit).ids, tabletop.trace, battle.distance_unit
        unit = replace(unit, stormed=True)
        if not skill_test(unit.skill).passes(f"{unit.id} tests to {_VERB}", tabletop.dice, trace):
            trace.note(STORMTROOPERS, f"{unit.id} stays where it is, and may not assault.")
            tabletop.show("storm_failed", unit=unit.id, teams=movers)
            return battle.with_unit(unit)
        reach = length(STORMTROOPER_MOVE.on(scale), scale)
        trace.note(
            STORMTROOPERS, f"{team_list(movers)} may move up to {reach}, instead of assaulting."
        )
        tabletop.show("stormed", unit=unit.id, teams=movers)
        unit = leave_foxholes(unit, movers, tabletop)
        return battle.with_unit(unit.marked(movers, counts_as_moved=True))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds

    def _movers(self, unit: UnitState) -> Party:
        return Party(unit, partial(cannot_dash, unit, STORMTROOPERS), _VERB, self.teams)
