"""Launching an assault."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee, names, unknown_unit
from umpire.battle.flames_of_war.actions.bases import LedTest, Teams, member_faults, team_faults
from umpire.battle.flames_of_war.aiming import check_is_target, targets_for
from umpire.battle.flames_of_war.assault import end_if_beaten, spent_its_turn
from umpire.battle.flames_of_war.bogging import bogging_odds, check_bogging
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.losses import having_dashed
from umpire.battle.flames_of_war.parties import Party, Task
from umpire.battle.flames_of_war.state import AssaultState, Battle, Stage
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import FieldChoices, Offer
from umpire.battle.state import AnyMembers, MemberId, Stored
from umpire.faults import Fault, repeats
from umpire.rules.catalogue import because, rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import is_platoon
from umpire.rules.flames_of_war.d6 import trial_of
from umpire.rules.flames_of_war.hindrances import Hindrance
from umpire.rules.flames_of_war.motivation import MoraleOutcome
from umpire.rules.flames_of_war.movement import BOGGY, STORMTROOPERS, Going
from umpire.rules.flames_of_war.sources import (
    BRIEF_INTRODUCTION,
    HOW_TO_PLAY_CHARGES,
    SPANISH_SUMMARY,
    THIRD_EDITION_REFERENCE,
)
from umpire.rules.flames_of_war.teams import FIGHTING, INFANTRY
from umpire.rules.odds import Odds
from umpire.rules.prose import team_list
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
CHARGE_BOGGING = rule(
    "fow.assault.bogging",
    "Charging through difficult going",
    "A vehicle that charges through difficult or very difficult going checks for bogging down, as "
    "in a move. If it bogs down, it does not charge.",
    HOW_TO_PLAY_CHARGES,
    ruling="It checks even if it has done so in the movement step, and before any Tank Terror "
    "test. With no charger left, the assault is spent.",
)
TANK_TERROR = rule(
    "fow.assault.tank_terror",
    "Tank Terror",
    "If no tank charges and the target has a fighting tank, the attacker first tests motivation. A "
    "commander may re-roll that, but not a komissar. Failure spends its assault.",
    because("The pages that we could read name this test, but do not say just when it is taken."),
)

_NO_CHARGER = Hindrance(WHO_CHARGES, "Being neither infantry nor a tank", obvious=True)


def _unsuited(group: Group) -> Hindrance | None:
    return None if group.is_tank or group.type in INFANTRY else _NO_CHARGER


CHARGING = Task("charge", WHO_CHARGES, pin_rule=PINNED, unsuited=_unsuited, busy=spent_its_turn)


class RoughCharge(Stored, frozen=True):
    """A vehicle whose charge crosses rough going."""

    team: Annotated[MemberId, doc("Its id."), names("team")]
    going: Annotated[Going, doc("The worst going that it crosses.")]


class Assault(LedTest, frozen=True):
    """Charge an enemy unit. Until the assault ends, only its own actions are offered."""

    target: Annotated[Id, doc("The unit that is charged."), names("target")]
    teams: Teams = UNSET
    rough: Annotated[
        AnyMembers[RoughCharge], doc("The vehicles that risk bogging down as they charge.")
    ] = ()

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.own.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        if barred := [*check_may_act_now(battle, unit, "it cannot assault"), *_check_unit(unit)]:
            return barred
        if not (chargers := CHARGING.party(unit)).able:
            return chargers.check()
        if not _targets(battle, chargers)["targets"]:
            return [
                objection(CHARGE, f"{unit.id} has no enemy unit that it may charge.", ruled=True)
            ]
        return ()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        chargers, label = CHARGING.party(unit), f"Assault with {unit.id}"
        rough, targets = FieldChoices("rough", _tanks(chargers)), _targets(battle, chargers)
        return Offer(label=label, unit=unit.id, teams=chargers.ids, choices=(rough,), **targets)

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if not battle.find(self.target):
            yield unknown_unit("/target", self.target, battle)
        yield from team_faults("/teams", self.teams, unit)
        yield from repeats([each.team for each in self.rough], "/rough/{}/team", "team")
        for index, each in enumerate(self.rough):
            yield from member_faults(f"/rough/{index}/team", each.team, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        chargers, target = CHARGING.party(unit, self.teams), battle.unit(self.target)
        yield from super().check_facts(battle, unit)
        yield from chargers.check()
        goings = self._goings(chargers)
        if safe := [each.team for each in self.rough if each.team not in goings]:
            text = (
                f"Only tanks that charge through difficult going check, and not {team_list(safe)}."
            )
            yield Finding(CHARGE_BOGGING, text)
        if absent := list(check_is_target(battle, target, CHARGE, ruled=True)):
            yield from absent
        elif chargers.able and _all_tanks(chargers) and not target.has_unarmored_team:
            text = f"Tanks alone cannot assault {target.id}, which has no unarmored team left."
            yield objection(CHARGE, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        trace, chargers = referee.trace, CHARGING.party(unit, self.teams)
        battle = _without_last_assault(self.joined(battle, unit))
        unit, target = replace(battle.unit(unit.id), assaulted=True), battle.unit(self.target)
        if goings := self._goings(chargers):
            trace.note(
                CHARGE_BOGGING, f"The charge of {team_list(list(goings))} risks bogging down."
            )
            unit = check_bogging(unit, goings, referee)
            chargers = CHARGING.party(unit, chargers.ids)
        if not (ids := chargers.ids):
            text = f"{unit.id} has no charger left, and its assault is spent."
            trace.note(CHARGE_BOGGING, text, ruled=True)
            return battle.with_unit(unit)
        if (
            _has_tank(target)
            and not _tanks(chargers)
            and not self._dares(unit, referee.dice, trace)
        ):
            trace.note(TANK_TERROR, f"{unit.id} does not charge, and its assault is spent.")
            referee.show("terrified", unit=unit.id, target=target.id)
            return battle.with_unit(unit)
        trace.note(CHARGE, f"{unit.id} charges {target.id} with {team_list(ids)}.")
        referee.show("assault_began", unit=unit.id, target=target.id, teams=ids)
        limit = UNSET if _all_tanks(chargers) else unit.hits_to_pin
        assault = AssaultState(
            unit.id, target.id, Stage.CHARGE, unit.id, ids, hits_to_fall_back=limit
        )
        battle = battle.with_unit(having_dashed(unit, ids, referee))
        return end_if_beaten(replace(battle, assault=assault), referee)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        chargers = CHARGING.party(unit, self.teams)
        bogged = bogging_odds(unit, goings := self._goings(chargers))
        odds: Odds = {"bogged": bogged} if goings else {}
        every_tank_checks = len(goings) == len(_tanks(chargers))
        if every_tank_checks and not _all_tanks(chargers) and _has_tank(battle.unit(self.target)):
            fails, passes = trial_of(lambda dice, trace: self._dares(unit, dice, trace))
            odds["outcome"] = {
                MoraleOutcome.NOT_REQUIRED: sum(bogged[:-1]) * (fails + passes),
                MoraleOutcome.FAILED: bogged[-1] * fails,
                MoraleOutcome.PASSED: bogged[-1] * passes,
            }
        return odds

    def _goings(self, chargers: Party) -> dict[str, Going]:
        """The going of each charging vehicle that has to check, in roster order."""
        boggy = {each.team: each.going for each in self.rough if each.going in BOGGY}
        return {team: boggy[team] for team in _tanks(chargers) if team in boggy}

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


def _without_last_assault(battle: Battle) -> Battle:
    """The battle less what it remembers of the last assault's end, for `measure` to place."""
    for unit in battle.units:
        saved = [team.id for team in unit.teams if team.substitute] if unit.commander else []
        if unit.fell_back_from is not UNSET or unit.broke_off_from is not UNSET or saved:
            fresh = replace(unit, fell_back_from=UNSET, broke_off_from=UNSET)
            battle = battle.with_unit(fresh.marked(saved, substitute=UNSET))
    return battle


def _targets(battle: Battle, chargers: Party) -> dict[str, Any]:
    def why_not(enemy: UnitState) -> str | None:
        return None if enemy.has_unarmored_team else "Tanks alone do not assault armor."

    return targets_for(battle, why_not if _all_tanks(chargers) else None)


def _tanks(chargers: Party) -> tuple[str, ...]:
    return tuple([team for alike in chargers.able if alike.group.is_tank for team in alike.ids])


def _all_tanks(chargers: Party) -> bool:
    return all(alike.group.is_tank for alike in chargers.able)


def _has_tank(target: UnitState) -> bool:
    return any(group.is_tank and team.condition is FIGHTING for team, group in target.on_table)
