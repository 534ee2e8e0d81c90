"""Launching an assault."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee, names, unknown_unit
from umpire.battle.flames_of_war.actions.bases import LedTest, Teams, team_faults
from umpire.battle.flames_of_war.assault import end_if_beaten
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.hindrances import Hindrance, Party, cannot_dash, spent_its_turn
from umpire.battle.flames_of_war.losses import leave_foxholes
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import AssaultState, Battle, Stage
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import FIGHTING, TeamState, UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import ON_TABLE, is_platoon
from umpire.rules.flames_of_war.motivation import MoraleOutcome
from umpire.rules.flames_of_war.movement import STORMTROOPERS
from umpire.rules.flames_of_war.sources import (
    BRIEF_INTRODUCTION,
    SPANISH_SUMMARY,
    THIRD_EDITION_REFERENCE,
)
from umpire.rules.flames_of_war.teams import INFANTRY
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.trace import Trace
from umpire.rules.values import Id, doc

CHARGE = rule(
    "fow.assault.charge",
    "Charging",
    "Teams charge if they can reach the target with a move of 4 in (10 cm), which the players "
    "judge.",
    BRIEF_INTRODUCTION,
    ruling="A unit assaults one enemy unit on the table, once in a turn. Tanks alone do not "
    "assault a unit with no unarmored team left.",
)
WHO_CHARGES = rule(
    "fow.assault.who",
    "Who charges",
    "Only the fighting infantry and tanks of a platoon charge. A tank is an armored tank or "
    "assault gun.",
    SPANISH_SUMMARY,
)
PINNED = rule(
    "fow.assault.pinned",
    "No charge when pinned down",
    "An unarmored team of a unit that is pinned down does not charge.",
    THIRD_EDITION_REFERENCE,
)
TANK_TERROR = rule(
    "fow.assault.tank_terror",
    "Tank Terror",
    "If no tank charges and the target has a fighting tank, the attacker first tests motivation. A "
    "commander may re-roll that, but not a komissar. Failure spends its assault.",
    because("The pages that we could read name this test, but do not say just when it is taken."),
)

_NO_CHARGER = Hindrance(WHO_CHARGES, "Being neither infantry nor a tank", obvious=True)


class Assault(LedTest, frozen=True):
    """Charge an enemy unit. Until the assault ends, only its own actions are offered."""

    target: Annotated[Id, doc("The unit that is charged."), names("target")]
    teams: Teams = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.own.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        if barred := [*check_may_act_now(battle, unit, "it cannot assault"), *_check_unit(unit)]:
            return barred
        if not (chargers := _chargers(unit)).able:
            return chargers.check()
        if not _targets(battle, chargers):
            return [
                objection(CHARGE, f"{unit.id} has no enemy unit that it may charge.", ruled=True)
            ]
        return ()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        chargers, label = _chargers(unit), f"Assault with {unit.id}"
        return Offer(
            label=label, unit=unit.id, teams=chargers.ids, targets=_targets(battle, chargers)
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if not battle.find(self.target):
            yield unknown_unit("/target", self.target, battle)
        yield from team_faults("/teams", self.teams, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        chargers, target = _chargers(unit, self.teams), battle.unit(self.target)
        yield from super().check_facts(battle, unit)
        yield from chargers.check()
        if battle.side_of(target).id == battle.side or target.status is not ON_TABLE:
            yield objection(CHARGE, f"{target.id} is not an enemy unit on the table.", ruled=True)
        elif chargers.able and not _may_charge(chargers, target):
            text = f"Tanks alone cannot assault {target.id}, which has no unarmored team left."
            yield objection(CHARGE, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        chargers, target = _chargers(unit, self.teams), battle.unit(self.target)
        battle, unit = self.joined(battle, unit), replace(unit, assaulted=True)
        if _is_daunting(chargers, target) and not self._dares(unit, referee.dice, referee.trace):
            referee.trace.note(TANK_TERROR, f"{unit.id} does not charge, and its assault is spent.")
            referee.show("terrified", unit=unit.id, target=target.id)
            return battle.with_unit(unit)
        ids = chargers.ids
        referee.trace.note(CHARGE, f"{unit.id} charges {target.id} with {team_list(ids)}.")
        referee.show("assault_began", unit=unit.id, target=target.id, teams=ids)
        unit = leave_foxholes(unit, ids, referee).marked(ids, counts_as_moved=True)
        limit = UNSET if _all_tanks(chargers) else unit.hits_to_pin
        assault = AssaultState(
            unit.id, target.id, Stage.CHARGE, unit.id, ids, hits_to_fall_back=limit
        )
        return end_if_beaten(replace(battle.with_unit(unit), assault=assault), referee)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        if not _is_daunting(_chargers(unit, self.teams), battle.unit(self.target)):
            return {}
        return outcome_odds(lambda dice, trace: MoraleOutcome.of(self._dares(unit, dice, trace)))

    def _dares(self, unit: UnitState, dice: Dice, trace: Trace) -> bool:
        trace.note(
            TANK_TERROR, f"{self.target} has a tank and the chargers have none, so they test."
        )
        return self.motivation_test("to charge tanks", unit, dice, trace).passed


def _check_unit(unit: UnitState) -> Iterator[Finding]:
    if not is_platoon(unit):
        yield objection(WHO_CHARGES, f"{unit.id} is not a platoon, so it does not charge.")
    if unit.assaulted:
        yield objection(CHARGE, f"{unit.id} has had its assault in this turn.", ruled=True)
    if unit.stormed:
        text = f"{unit.id} has tried a Stormtrooper move, so it does not assault."
        yield objection(STORMTROOPERS, text)


def _chargers(unit: UnitState, named: Teams = UNSET) -> Party:
    return Party(unit, partial(_hinder, unit), "charge", named)


def _hinder(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    if not (group.is_tank or group.type in INFANTRY):
        return _NO_CHARGER
    hindrance = cannot_dash(unit, WHO_CHARGES, team, group, when_pinned=PINNED)
    return hindrance or spent_its_turn(team)


def _targets(battle: Battle, chargers: Party) -> tuple[str, ...]:
    return tuple([unit.id for unit in battle.enemy.on_table if _may_charge(chargers, unit)])


def _all_tanks(chargers: Party) -> bool:
    return all(alike.group.is_tank for alike in chargers.able)


def _may_charge(chargers: Party, target: UnitState) -> bool:
    return not _all_tanks(chargers) or target.has_unarmored_team


def _is_daunting(chargers: Party, target: UnitState) -> bool:
    """Whether the chargers have to test for Tank Terror."""
    if any(alike.group.is_tank for alike in chargers.able):
        return False
    return any(group.is_tank and team.condition is FIGHTING for team, group in target.roster)
