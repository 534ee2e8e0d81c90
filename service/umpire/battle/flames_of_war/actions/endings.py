"""Ending a step, and ending the battle: by taking an objective, or by the players' word."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec.structs import replace

from umpire.battle.action import EndStepBase, Referee, names, pair_faults
from umpire.battle.ending import EndBattleBase, won_by
from umpire.battle.flames_of_war.actions.bases import SideAction
from umpire.battle.flames_of_war.actions.commander import CommanderRoll
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.state import Battle, SideState, Step
from umpire.battle.flames_of_war.turn import TURN, check_own_turn, next_step
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.battle.options import Offer
from umpire.battle.state import MemberId
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.flames_of_war.command import COMMANDERS_ROLL
from umpire.rules.flames_of_war.company import check_holds_objectives, check_on_table
from umpire.rules.flames_of_war.distance import WITHIN, Limit, length
from umpire.rules.flames_of_war.hindrances import Activity, what_stops
from umpire.rules.flames_of_war.sources import TRANSLATED_OBJECTIVES
from umpire.rules.flames_of_war.teams import TRANSPORTS
from umpire.rules.values import Closed, Distance, Id, OneOrMore, doc


class EndStep(EndStepBase[Battle, Step], frozen=True):
    """End the step now being played."""

    turn_rule = TURN

    def play(self, battle: Battle, actor: None, referee: Referee) -> Battle:
        for side in CommanderRoll.actors(battle):
            if allows(CommanderRoll.check_actor(battle, side)):
                text = f"{side.id} has not rolled for its commander, and so loses him."
                referee.trace.tell([Finding(COMMANDERS_ROLL, text, ruled=True, warns=True)])
        return next_step(battle, referee)


END = rule(
    "fow.battle.end",
    "Ending a battle",
    "The players may end a battle in any step, with a winner or as a draw.",
    because("Concessions, time limits and a mission's own endings are for the players to judge."),
)


class EndBattle(EndBattleBase[Battle], frozen=True):
    """End the battle for a concession, the time limit or your mission's own ending."""

    end_rule = END


OBJECTIVE = rule(
    "fow.objective",
    "Taking an objective",
    "A side wins if it starts its turn with a team within 4 in (10 cm) of an objective, and no "
    "enemy team is that near. Only fighting teams on the table count, and no transports or bogged "
    "vehicles.",
    TRANSLATED_OBJECTIVES,
    ruling="The players know which objectives their mission makes live. A team that has remounted, "
    "been freed or arrived in this turn does not take one. Otherwise teams count as they are at "
    "the claim. "
    f"{WITHIN}",
)

REACH = Limit(inches=4, cm=10)

_HOLDING = Activity("hold an objective", OBJECTIVE, after_doubling=True)


class NearbyTeam(Closed, frozen=True):
    """One team near an objective, of either side."""

    unit: Annotated[Id, doc("Its unit's id."), names("unit")]
    team: Annotated[MemberId, doc("Its id."), names("team")]
    distance: Annotated[Distance, doc("How far it is from the objective.")]


class ClaimObjective(SideAction, frozen=True):
    """Claim the battle for holding an objective."""

    teams: Annotated[OneOrMore[NearbyTeam], doc("The teams of both sides that are near it.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return [battle.own]

    @classmethod
    def check_actor(cls, battle: Battle, side: SideState) -> Iterator[Finding]:
        yield from check_own_turn(battle, side, side.id)
        if not any(
            allows(_check_counts(battle, side, unit, team, group))
            for unit in side.units
            for team, group in unit.roster
        ):
            yield objection(OBJECTIVE, f"{side.id} has no team that could take an objective now.")

    @classmethod
    def offer(cls, battle: Battle, side: SideState) -> Offer:
        return Offer(label=f"Claim an objective for {side.id}", side=side.id)

    def faults(self, battle: Battle) -> Iterator[Fault]:
        yield from super().faults(battle)
        pairs = [(near.unit, near.team) for near in self.teams]
        yield from pair_faults(battle, "/teams", pairs, "team", lambda unit: unit.team_ids)

    def check_facts(self, battle: Battle, side: SideState) -> Iterator[Finding]:
        scale, holders = battle.distance_unit, set()
        for near in self.teams:
            unit = battle.unit(near.unit)
            team, group = unit.member(near.team)
            owner = battle.side_of(unit)
            findings = list(_check_counts(battle, owner, unit, team, group))
            # That one team does not count is no objection to the claim.
            yield from (replace(finding, forbids=False) for finding in findings)
            if allows(findings):
                yield Finding(
                    OBJECTIVE,
                    f"{team.id} of {unit.id} is {length(near.distance, scale)} from the objective, "
                    f"{REACH.compare(near.distance, scale)}.",
                    ruled=REACH.needs_ruling(near.distance, scale),
                )
                if REACH.covers(near.distance, scale):
                    holders.add(owner.id)
        if side.id not in holders:
            yield objection(
                OBJECTIVE, f"No team of {side.id} that counts is near enough to take it."
            )
        if battle.enemy.id in holders:
            yield objection(OBJECTIVE, f"A team of {battle.enemy.id} is near enough to contest it.")

    def play(self, battle: Battle, side: SideState, referee: Referee) -> Battle:
        referee.trace.note(OBJECTIVE, f"{side.id} takes the objective, and wins the battle.")
        return won_by(battle, side.id, referee)


def _check_counts(
    battle: Battle, side: SideState, unit: UnitState, team: TeamState, group: Group
) -> Iterator[Finding]:
    """Object unless a team can take an objective in its own turn, or contest one in the enemy's."""
    who = f"{team.id} of {unit.id}"
    yield from check_on_table(unit, f"{team.id} does not count")
    yield from check_holds_objectives(unit, battle.moment_for(side))
    if hindrance := what_stops(team, _HOLDING):
        yield objection(OBJECTIVE, f"{hindrance.why}, {who} does not count.", ruled=hindrance.ruled)
    elif group.type in TRANSPORTS:
        yield objection(OBJECTIVE, f"{who} is a transport, and does not count.")
    elif side.id == battle.side and (team.remounted or team.freed or unit.arrived):
        since = "remounted" if team.remounted else "been freed" if team.freed else "arrived"
        text = f"{who} has {since} since the turn began, and does not count."
        yield objection(OBJECTIVE, text, ruled=True)
