"""Moving, digging in instead, and the Stormtrooper move."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import TeamsAction
from umpire.battle.flames_of_war.firing import judge_moves
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.hindrances import (
    IS_BOGGED,
    IS_DIGGING,
    Hindrance,
    Party,
    cannot_dash,
    not_fighting,
)
from umpire.battle.flames_of_war.losses import leave_foxholes
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.movement import (
    ALLOWANCE,
    AT_THE_DOUBLE,
    DIGGING_IN,
    ROUGH,
    STORMTROOPER_MOVE,
    STORMTROOPERS,
    Going,
    bogging_check,
)
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.teams import ON_FOOT, VEHICLES
from umpire.rules.odds import Odds, count_yes
from umpire.rules.prose import words
from umpire.rules.values import Distance, doc, is_beyond, measured

MOVE = rule(
    "fow.move",
    "Moving",
    "Players report how far fighting teams have moved in all, and the worst going that they "
    "crossed. A later report for a team replaces the earlier.",
    because("A battle stores no positions, and sees no terrain."),
)


class Move(TeamsAction, frozen=True):
    """Report how far a unit's teams have moved in this turn."""

    distance: Annotated[Distance, doc("How far they have moved in all.")]
    going: Annotated[Going, doc("The worst going that they crossed.")] = Going.CROSS_COUNTRY
    at_the_double: Annotated[bool, doc("They go twice as far, and do not shoot or assault.")] = (
        False
    )

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.own.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = check_may_act_now(battle, unit, "it cannot move")
        return barred or Party(unit, _immobile, "move").check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(
            label=f"Move {unit.id}", unit=unit.id, teams=Party(unit, _immobile, "move").ids
        )

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if self.at_the_double and self.going in ROUGH:
            text = f"Nobody moves at the double in {words(self.going)} going."
            yield objection(AT_THE_DOUBLE, text, ruled=True)
        if self.at_the_double and unit.pinned:
            text = f"{unit.id} is pinned down, so it cannot move at the double."
            yield objection(AT_THE_DOUBLE, text, ruled=True)
        yield from self._movers(battle, unit).check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        party, distance = self._movers(battle, unit), measured(self.distance)
        movers, checking = party.ids, self._to_check(party)
        doubled = self.at_the_double and distance > 0
        who = unit.id if movers == unit.ids_left else f"{team_list(movers)} of {unit.id}"
        referee.trace.note(MOVE, f"{who} moved {length(distance, battle.distance_unit)}.")
        referee.trace.tell(self._explain_allowances(battle, party))
        if doubled:
            text = "That is at the double, so they will not shoot or assault in this turn."
            referee.trace.note(AT_THE_DOUBLE, text, ruled=True)
        referee.show("moved", unit=unit.id, teams=movers)
        unit = unit.marked(movers, moved=distance or UNSET, doubled=doubled)
        unit = leave_foxholes(unit, movers if distance else (), referee)
        if hen_and_chicks := judge_moves(battle, unit, unit.alike()):
            referee.trace.tell([hen_and_chicks])
        return battle.with_unit(self._check_bogging(unit, checking, referee) if checking else unit)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        if not (checking := self._to_check(self._movers(battle, unit))):
            return {}
        sticks, passes = bogging_check(self.going, unit.skill).trial
        return {"bogged": count_yes({(passes, sticks): len(checking)})}

    def _movers(self, battle: Battle, unit: UnitState) -> Party:
        # A vehicle that has just bogged down is only corrected: when named, or when left alone.
        corrects = any(team.bogged for team in unit.teams) and (
            self.teams or not Party(unit, _immobile_or_just_bogged, "move").able
        )
        immobile = _immobile if corrects and not self.at_the_double else _immobile_or_just_bogged

        def hinder(team: TeamState, group: Group) -> Hindrance | None:
            if (hindrance := immobile(team, group)) or not group.movement:
                return hindrance
            allowance = group.movement.allowance(self.going, self.at_the_double)
            if not is_beyond(self.distance, allowance):
                return None
            return Hindrance(ALLOWANCE, f"With {self._in_words(allowance, battle)}")

        return Party(
            unit, hinder, f"move {length(self.distance, battle.distance_unit)}", self.teams
        )

    def _explain_allowances(self, battle: Battle, movers: Party) -> Iterator[Finding]:
        rated = [alike.group.movement for alike in movers.able if alike.group.movement]
        if rated and self.distance:
            least = min([each.allowance(self.going, self.at_the_double) for each in rated])
            yield Finding(ALLOWANCE, f"That is within {self._in_words(least, battle)}.")

    def _in_words(self, allowance: float, battle: Battle) -> str:
        how = f"{words(self.going)} going{' at the double' * self.at_the_double}"
        return f"an allowance of {length(allowance, battle.distance_unit)} for {how}"

    def _to_check(self, movers: Party) -> list[str]:
        """The vehicles that risk bogging down, and have yet to check in this turn."""
        if self.going not in ROUGH or not measured(self.distance):
            return []
        risking = [a for a in movers.able if a.group.type in VEHICLES and not a.team.bog_checked]
        return [team for alike in risking for team in alike.ids]

    def _check_bogging(self, unit: UnitState, teams: list[str], referee: Referee) -> UnitState:
        test, who = bogging_check(self.going, unit.skill), f"{unit.id} checks for bogging down"
        free = test.passed_by(teams, who, referee.dice, referee.trace)
        if bogged := tuple([team for team in teams if team not in free]):
            referee.show("bogged", unit=unit.id, teams=bogged)
        return unit.marked(teams, bog_checked=True).marked(bogged, bogged=True)


def _immobile(team: TeamState, group: Group) -> Hindrance | None:
    if team.bogged and not team.bog_checked:
        return IS_BOGGED
    return not_fighting(team, MOVE) or (IS_DIGGING if team.tried_to_dig else None)


def _immobile_or_just_bogged(team: TeamState, group: Group) -> Hindrance | None:
    return IS_BOGGED if team.bogged else _immobile(team, group)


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

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        diggers, trace = self._diggers(unit).ids, referee.trace
        passed = skill_test(unit.skill).passes(f"{unit.id} tests to dig in", referee.dice, trace)
        trace.note(
            DIGGING_IN, f"That {'digs' if passed else 'fails to dig'} in {team_list(diggers)}."
        )
        text = "They count as having moved, and do not move, assault or bombard in this turn."
        trace.note(DIGGING_IN, text, ruled=True)
        referee.show("dug_in" if passed else "dig_in_failed", unit=unit.id, teams=diggers)
        return battle.with_unit(unit.marked(diggers, tried_to_dig=True, dug_in=passed))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds

    def _diggers(self, unit: UnitState) -> Party:
        return Party(unit, partial(_stops_digging, unit), "dig in", self.teams)


def _stops_digging(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    if group.type not in ON_FOOT:
        return _A_VEHICLE
    if team.dug_in:
        return _DUG_IN
    return not_fighting(team, DIGGING_IN) or (_MOVED if unit.has_moved(team) else None)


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

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        movers, trace, scale = self._movers(unit).ids, referee.trace, battle.distance_unit
        unit = replace(unit, stormed=True)
        if not skill_test(unit.skill).passes(f"{unit.id} tests to {_VERB}", referee.dice, trace):
            trace.note(STORMTROOPERS, f"{unit.id} stays where it is, and may not assault.")
            referee.show("storm_failed", unit=unit.id, teams=movers)
            return battle.with_unit(unit)
        reach = length(STORMTROOPER_MOVE.on(scale), scale)
        trace.note(
            STORMTROOPERS, f"{team_list(movers)} may move up to {reach}, instead of assaulting."
        )
        referee.show("stormed", unit=unit.id, teams=movers)
        unit = leave_foxholes(unit, movers, referee)
        return battle.with_unit(unit.marked(movers, counts_as_moved=True))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds

    def _movers(self, unit: UnitState) -> Party:
        return Party(unit, partial(cannot_dash, unit, STORMTROOPERS), _VERB, self.teams)
