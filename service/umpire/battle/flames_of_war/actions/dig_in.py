"""Digging foxholes."""

from collections.abc import Iterable
from functools import partial

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import TeamsAction
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.hindrances import Hindrance, Party, not_fighting
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.options import Offer
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.movement import DIGGING_IN
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.teams import ON_FOOT
from umpire.rules.odds import Odds

_A_VEHICLE = Hindrance(DIGGING_IN, "Being neither infantry nor a gun", obvious=True)
_DUG_IN = Hindrance(DIGGING_IN, "Being dug in already", ruled=True, obvious=True)
_MOVED = Hindrance(DIGGING_IN, "Having moved")


class DigIn(TeamsAction, frozen=True):
    """Try to dig in a unit's infantry and guns, instead of moving them."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [u for u in battle.own.units if any(group.type in ON_FOOT for group in u.groups)]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        if any(team.tried_to_dig for team in unit.teams):
            text = f"{unit.id} has already tried to dig in, in this turn."
            return [objection(DIGGING_IN, text, ruled=True)]
        barred = check_may_act_now(battle, unit, "it cannot dig in")
        return barred or cls(unit.id)._diggers(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Dig in {unit.id}", unit=unit.id, teams=cls(unit.id)._diggers(unit).ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return self._diggers(unit).check()

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        diggers, trace = self._diggers(unit).ids, tabletop.trace
        passed = skill_test(unit.skill).passes(f"{unit.id} tests to dig in", tabletop.dice, trace)
        trace.note(
            DIGGING_IN, f"That {'digs' if passed else 'fails to dig'} in {team_list(diggers)}."
        )
        text = "They count as having moved, and do not move, assault or bombard in this turn."
        trace.note(DIGGING_IN, text, ruled=True)
        tabletop.show("dug_in" if passed else "dig_in_failed", unit=unit.id, teams=diggers)
        return battle.with_unit(unit.marked(diggers, tried_to_dig=True, dug_in=passed))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds

    def _diggers(self, unit: UnitState) -> Party:
        return Party(unit, partial(_hinder, unit), "dig in", self.teams)


def _hinder(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    if group.type not in ON_FOOT:
        return _A_VEHICLE
    if team.dug_in:
        return _DUG_IN
    return not_fighting(team, DIGGING_IN) or (_MOVED if unit.has_moved(team) else None)
