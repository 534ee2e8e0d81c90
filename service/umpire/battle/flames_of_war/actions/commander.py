"""Losing a side's commander, and his roll to survive."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec.structs import astuple, replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.actions.bases import SideAction, offered_teams, ref_faults
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.losses import destroy_teams, settle, without_commander
from umpire.battle.flames_of_war.passengers import Cause, see_to_passengers
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.units import TeamRef, TeamState, UnitState
from umpire.battle.options import Offer, OfferedTeams
from umpire.faults import Fault
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.command import (
    COMMAND_DISTANCE,
    COMMANDERS_ROLL,
    command_distance,
    commander_lives,
)
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.company_morale import NO_COMMANDER
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.motivation import MoraleOutcome
from umpire.rules.flames_of_war.teams import FIGHTING, TANKS
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.prose import words
from umpire.rules.values import doc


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
        battle = without_commander(battle, side, referee)
        return see_to_passengers(battle, side.id, Cause.LEAVING, referee)


class CommanderRoll(SideAction, frozen=True):
    """Roll for a commander who has just been lost. Half the time, another team is lost instead."""

    substitute: Annotated[
        TeamRef,
        doc("A fighting friend of his type, within his command distance, that is not riding."),
    ]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return [side for side in battle.sides if side.may_roll_for_commander]

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        if not side.may_roll_for_commander or side.has_commander or not commanders_team(side):
            text = f"{side.id} has no roll to make for its commander now."
            yield objection(COMMANDERS_ROLL, text, ruled=True)
        elif not _substitutes(side):
            text = f"{side.id} has no fighting team of its commander's type to take his place."
            yield objection(COMMANDERS_ROLL, text)

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        reach = (
            f", with a substitute within {_reach(battle, side)}" if commanders_team(side) else ""
        )
        label = f"Roll for the commander of {side.id}{reach}"
        return Offer(label=label, side=side.id, teams_by_unit=_substitutes(side))

    def faults(self, battle: Battle) -> Iterator[Fault]:
        yield from super().faults(battle)
        yield from ref_faults("/substitute/unit", "/substitute/team", self.substitute, battle)

    def check_facts(self, battle: Battle, side: SideState) -> Iterator[Finding]:
        (_, _, group), (name, team) = _fallen(side), astuple(self.substitute)
        if not any(each.unit == name and team in each.teams for each in _substitutes(side)):
            text = f"The substitute is a fighting {words(group.type)} team of {side.id}"
            yield objection(COMMANDERS_ROLL, f"{text} on the table, and {team} of {name} is not.")
            return
        text = f"{team} of {name} counts as within {_reach(battle, side)}, his command distance."
        yield Finding(COMMAND_DISTANCE, text)

    def play(self, battle: Battle, side: SideState, referee: Referee) -> Battle:
        lives = commander_lives(side.id, referee.dice, referee.trace)
        battle = battle.with_side(replace(side, may_roll_for_commander=False, has_commander=lives))
        if not lives:
            referee.show("commander_roll_failed", side=side.id)
            return battle
        (unit, team, _), (name, lost) = _fallen(side), astuple(self.substitute)
        referee.trace.note(COMMANDERS_ROLL, f"{lost} of {name} is destroyed instead of {team.id}.")
        if unit.status is not ON_TABLE:
            referee.trace.note(COMMANDERS_ROLL, f"{unit.id} returns with him.", ruled=True)
        referee.show("commander_saved", side=side.id, unit=unit.id, teams=(team.id,))
        unit = unit.marked([team.id], condition=FIGHTING, substitute=self.substitute)
        battle = battle.with_unit(replace(unit, status=ON_TABLE))
        battle = settle(battle, destroy_teams(battle.unit(name), [lost], referee), referee)
        return see_to_passengers(battle, side.id, Cause.LEAVING, referee)

    def odds(self, battle: Battle, side: SideState) -> Odds:
        return outcome_odds(lambda *rolling: MoraleOutcome.of(commander_lives(side.id, *rolling)))


def commanders_team(side: SideState) -> tuple[UnitState, TeamState, Group] | None:
    """A side's commander, in any condition, with his unit and his ratings, if he is a team."""
    for unit in side.units:
        if team := unit.commander:
            return unit, *unit.member(team.id)
    return None


def _fallen(side: SideState) -> tuple[UnitState, TeamState, Group]:
    """The same, for a side that may roll."""
    found = commanders_team(side)
    assert found
    return found


def _reach(battle: Battle, side: SideState) -> str:
    """Say how far his command reaches."""
    (unit, _, group), scale = _fallen(side), battle.distance_unit
    return length(command_distance(unit.skill, is_tank=group.type in TANKS).on(scale), scale)


def _substitutes(side: SideState) -> tuple[OfferedTeams, ...]:
    if not (found := commanders_team(side)):
        return ()
    kind = found[2].type
    return offered_teams(
        (unit.id, [t.id for t, g in unit.on_table if g.type is kind and t.condition is FIGHTING])
        for unit in side.on_table
    )
