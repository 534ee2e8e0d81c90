"""Freeing vehicles that are bogged down."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.bases import FowUnitAction
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import Offer
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_on_table
from umpire.rules.flames_of_war.movement import BOGGING
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.odds import Odds, count_yes


class Free(FowUnitAction, frozen=True):
    """Try to free each of a unit's vehicles that is bogged down."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.own.units if unit.owes_free]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from check_own_turn(battle, battle.side_of(unit), unit.id)
        yield from check_on_table(unit, "nobody is freed")
        if not (unit.owes_free and _bogged(unit)):
            yield objection(
                BOGGING, f"{unit.id} has no bogged vehicle that it may try to free now."
            )

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(
            label=f"Free the bogged vehicles of {unit.id}", unit=unit.id, teams=_bogged(unit)
        )

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        who, trace = f"{unit.id} tests to free its vehicles", tabletop.trace
        if freed := skill_test(unit.skill).passed_by(_bogged(unit), who, tabletop.dice, trace):
            trace.note(BOGGING, f"That frees {team_list(freed)}.")
            tabletop.show("freed", unit=unit.id, teams=tuple(freed))
        unit = unit.marked(freed, bogged=False, freed=True)
        if stuck := _bogged(unit):
            trace.note(BOGGING, f"That leaves {team_list(stuck)} bogged down.")
            tabletop.show("free_failed", unit=unit.id, teams=stuck)
        return battle.with_unit(replace(unit, owes_free=False))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return {"freed": count_yes({skill_test(unit.skill).trial: len(_bogged(unit))})}


def _bogged(unit: UnitState) -> tuple[str, ...]:
    return tuple([team.id for team in unit.teams if team.bogged])
