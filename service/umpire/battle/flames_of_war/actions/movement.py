"""Moving, digging in instead, and the Stormtrooper move."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import TeamsAction
from umpire.battle.flames_of_war.bogging import bogging_odds, check_bogging
from umpire.battle.flames_of_war.firing import judge_moves
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.losses import having_dashed, leave_foxholes
from umpire.battle.flames_of_war.parties import Party, Task, has_settled
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.options import Offer
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.hindrances import IS_BOGGED, Hindrance
from umpire.rules.flames_of_war.movement import (
    ALLOWANCE,
    AT_THE_DOUBLE,
    BOGGING,
    BOGGY,
    DIGGING_IN,
    ROUGH,
    SLOW_GOING,
    STORMTROOPER_MOVE,
    STORMTROOPERS,
    Going,
)
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.teams import ON_FOOT, VEHICLES
from umpire.rules.flames_of_war.weapons import PINNED_MOVE
from umpire.rules.odds import Odds
from umpire.rules.prose import team_list, words
from umpire.rules.values import Distance, doc, is_beyond, measured

MOVE = rule(
    "fow.move",
    "Moving",
    "Players report how far fighting teams have moved in all, and the worst going that they "
    "crossed. A later report for a team replaces the earlier.",
    because("A battle stores no positions, and sees no terrain."),
)


_USUAL_GOING = Going.CROSS_COUNTRY
_BOGGED_SHORT = Hindrance(BOGGING, "Having bogged down in a shorter move", ruled=True)


def _cannot_move(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    """A vehicle that bogged down in this turn's move may still have that move corrected."""
    return IS_BOGGED if team.bogged and not team.bog_checked else has_settled(unit, team, group)


MOVING = Task("move", MOVE, while_bogged=True, after_doubling=True, busy=_cannot_move)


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
        return barred or MOVING.party(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Move {unit.id}", unit=unit.id, teams=MOVING.party(unit).ids)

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
        movers, trace = party.ids, referee.trace
        who = unit.id if movers == unit.ids_on_table else f"{team_list(movers)} of {unit.id}"
        trace.note(MOVE, f"{who} moved {length(distance, battle.distance_unit)}.")
        trace.tell(self._explain_allowances(battle, party))
        referee.show("moved", unit=unit.id, teams=movers)
        unit = _see_to_foxholes(self._reported(unit, party, distance), party, distance, referee)
        trace.tell(self._explain_costs(battle, unit, party) if distance else ())
        return battle.with_unit(check_bogging(unit, self._to_check(party), referee))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        goings = self._to_check(self._movers(battle, unit))
        return {"bogged": bogging_odds(unit, goings)} if goings else {}

    def _movers(self, battle: Battle, unit: UnitState) -> Party:
        party, scale = MOVING.party(unit, self.teams), battle.distance_unit
        # A move that names nobody leaves out a vehicle that has bogged down, unless all have.
        corrects = self.teams or all(alike.team.bogged for alike in party.able)

        def hinder(team: TeamState, group: Group) -> Hindrance | None:
            if team.bogged and (self.at_the_double or not corrects):
                return IS_BOGGED
            if team.bogged and is_beyond(self.distance, team.moved or 0):
                return _BOGGED_SHORT
            if not group.movement:
                return None
            allowance = group.movement.allowance(self.going, self.at_the_double)
            if not is_beyond(self.distance, allowance):
                return None
            return Hindrance(ALLOWANCE, f"With {self._in_words(allowance, battle)}")

        return party.without(hinder, f"move {length(self.distance, scale)}")

    def _reported(self, unit: UnitState, movers: Party, distance: float) -> UnitState:
        """The unit with this report in place of any earlier one for those teams."""
        moved, doubled, goings = distance or UNSET, self.at_the_double and distance > 0, {}
        for alike in movers.able:
            goings.update(dict.fromkeys(alike.ids, self._worst_going(alike.team, distance)))
        teams = [
            replace(team, moved=moved, doubled=doubled, going=goings[team.id])
            if team.id in goings
            else team
            for team in unit.teams
        ]
        return replace(unit, teams=tuple(teams))

    def _worst_going(self, team: TeamState, distance: float) -> Going | UnsetType:
        if not distance or team.bogged or (team.bog_checked and not team.going):
            return team.going if team.bog_checked else UNSET
        worst = self.going
        if (team.moved or team.bog_checked) and (earlier := _going_so_far(team)) is not worst:
            worst = worst if worst.is_worse_than(earlier) else earlier
        return UNSET if worst is _USUAL_GOING else worst

    def _explain_costs(self, battle: Battle, unit: UnitState, movers: Party) -> Iterator[Finding]:
        """Say what the move does to the unit's shooting."""
        if self.at_the_double:
            text = "That is at the double, so they will not shoot or assault in this turn."
            yield Finding(AT_THE_DOUBLE, text, ruled=True, warns=True)
        exposed = [a for a in movers.able if a.group.armor is UNSET] if unit.pinned else []
        if held := [team for alike in exposed if alike.group.weapons for team in alike.ids]:
            text = f"Having moved while pinned down, {team_list(held)} will not shoot in this turn."
            yield Finding(PINNED_MOVE, text, warns=True)
        if hen_and_chicks := judge_moves(battle, unit):
            yield replace(hen_and_chicks, warns=hen_and_chicks.forbids)

    def _explain_allowances(self, battle: Battle, movers: Party) -> Iterator[Finding]:
        rated = [alike.group.movement for alike in movers.able if alike.group.movement]
        if rated and self.distance:
            least = min([each.allowance(self.going, self.at_the_double) for each in rated])
            yield Finding(ALLOWANCE, f"That is within {self._in_words(least, battle)}.")
        if self.going is Going.SLOW and self.distance:
            yield Finding(SLOW_GOING, "Slow going counts as rough, but nobody bogs down in it.")

    def _in_words(self, allowance: float, battle: Battle) -> str:
        how = f"{words(self.going)} going{' at the double' * self.at_the_double}"
        return f"an allowance of {length(allowance, battle.distance_unit)} for {how}"

    def _to_check(self, movers: Party) -> dict[str, Going]:
        """The vehicles that risk bogging down in worse going than they have checked for."""
        if self.going not in BOGGY or not measured(self.distance):
            return {}
        return {
            team: self.going
            for alike in movers.able
            if alike.group.type in VEHICLES and not alike.team.bogged
            if self.going.is_worse_than(_going_so_far(alike.team))
            for team in alike.ids
        }


def _going_so_far(team: TeamState) -> Going:
    """Release 1.2 stored a check without its going, and took it to cover any."""
    return team.going or (Going.VERY_DIFFICULT if team.bog_checked else _USUAL_GOING)


def _see_to_foxholes(
    unit: UnitState, movers: Party, distance: float, referee: Referee
) -> UnitState:
    """Teams that move leave their foxholes, and get them back if that is corrected to 0."""
    if distance:
        leaving = [team for alike in movers.able if alike.team.dug_in for team in alike.ids]
        return leave_foxholes(unit, leaving, referee).marked(leaving, was_dug_in=True)
    if back := tuple(
        [
            team
            for alike in movers.able
            if alike.team.was_dug_in and alike.group.type in ON_FOOT
            for team in alike.ids
        ]
    ):
        text = f"With no move after all, the foxholes of {team_list(back)} are back."
        referee.trace.note(DIGGING_IN, text, ruled=True)
        referee.show("dug_in", unit=unit.id, teams=back)
    return unit.marked(back, dug_in=True, was_dug_in=False)


_A_VEHICLE = Hindrance(DIGGING_IN, "Being neither infantry nor a gun", obvious=True)
_DUG_IN = Hindrance(DIGGING_IN, "Being dug in already", ruled=True, obvious=True)
_MOVED = Hindrance(DIGGING_IN, "Having moved")

_DIGGING = Task(
    "dig in",
    DIGGING_IN,
    after_doubling=True,
    unsuited=lambda group: None if group.type in ON_FOOT else _A_VEHICLE,
    busy=lambda unit, team, _: _DUG_IN if team.dug_in else _MOVED if unit.has_moved(team) else None,
)


class DigIn(TeamsAction, frozen=True):
    """Try to dig in a unit's infantry and guns, instead of moving them."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [unit for unit in battle.own.units if unit.has_teams_on_foot]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        if any(team.tried_to_dig for team in unit.teams):
            text = f"{unit.id} has already tried to dig in, in this turn."
            return [objection(DIGGING_IN, text, ruled=True)]
        barred = check_may_act_now(battle, unit, "it cannot dig in")
        return barred or _DIGGING.party(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Dig in {unit.id}", unit=unit.id, teams=_DIGGING.party(unit).ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return _DIGGING.party(unit, self.teams).check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        diggers, trace = _DIGGING.party(unit, self.teams).ids, referee.trace
        passed = skill_test(unit.skill).passes(f"{unit.id} tests to dig in", referee.dice, trace)
        trace.note(
            DIGGING_IN, f"That {'digs' if passed else 'fails to dig'} in {team_list(diggers)}."
        )
        text = "They count as having moved, and do not move, assault or bombard in this turn."
        trace.tell([Finding(DIGGING_IN, text, ruled=True, warns=True)])
        referee.show("dug_in" if passed else "dig_in_failed", unit=unit.id, teams=diggers)
        return battle.with_unit(unit.marked(diggers, tried_to_dig=True, dug_in=passed))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds


_VERB = "make a Stormtrooper move"
_STORMING = Task(_VERB, STORMTROOPERS, pin_rule=STORMTROOPERS, busy=has_settled)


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
        return barred or _STORMING.party(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Try a Stormtrooper move with {unit.id}"
        return Offer(label=label, unit=unit.id, teams=_STORMING.party(unit).ids)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return _STORMING.party(unit, self.teams).check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        movers, trace, scale = (
            _STORMING.party(unit, self.teams).ids,
            referee.trace,
            battle.distance_unit,
        )
        unit = replace(unit, stormed=True)
        if not skill_test(unit.skill).passes(f"{unit.id} tests to {_VERB}", referee.dice, trace):
            trace.note(STORMTROOPERS, f"{unit.id} stays where it is, and may not assault.")
            referee.show("storm_failed", unit=unit.id, teams=movers)
            return battle.with_unit(unit)
        reach = STORMTROOPER_MOVE.on(scale)
        text = f"{team_list(movers)} may move up to {length(reach, scale)}, instead of assaulting."
        trace.note(STORMTROOPERS, text)
        referee.show("stormed", unit=unit.id, teams=movers, may_move=reach)
        return battle.with_unit(having_dashed(unit, movers, referee))

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return skill_test(unit.skill).odds
