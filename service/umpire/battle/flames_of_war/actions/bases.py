"""What several kinds of action share: their actor, their teams, and a leader's help."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import ActionBase, Referee, UnitAction, names, naming_faults, unknown_unit
from umpire.battle.ending import side_faults
from umpire.battle.flames_of_war.losses import destroy_teams
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.units import TeamRef, UnitState
from umpire.battle.options import OfferedTeams
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault, unknown
from umpire.rules.catalogue import Rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.motivation import (
    COMMANDER,
    KOMISSAR,
    Attempt,
    MoraleOutcome,
    komissar_may_shoot,
    take_test,
)
from umpire.rules.flames_of_war.teams import FIGHTING
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.trace import Trace
from umpire.rules.values import Id, doc

FowUnitAction = UnitAction[Battle, UnitState]

Teams = Annotated[
    Members[MemberId] | UnsetType,
    doc("Who takes part. Without it, all who are able."),
    names("team"),
]


class SideAction(ActionBase[Battle, SideState], frozen=True):
    """An action that a whole side takes."""

    side: Annotated[Id, doc("The side's id.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return battle.sides

    def faults(self, battle: Battle) -> Iterator[Fault]:
        return side_faults("/side", self.side, battle)

    def actor(self, battle: Battle) -> SideState:
        return battle.side_named(self.side)


class TeamsAction(FowUnitAction, frozen=True, kw_only=True):
    """An action in which some of a unit's teams take part."""

    teams: Teams = UNSET

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return team_faults("/teams", self.teams, unit)


class LedTest(FowUnitAction, frozen=True, kw_only=True):
    """A motivation test that a commander may re-roll."""

    commander_joined: Annotated[bool, doc("The side's commander has joined the unit.")] = False

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not self.commander_joined:
            return
        side = battle.side_of(unit)
        yield from check_commander(side, COMMANDER, f"join {unit.id}")
        if side.commander_with not in (UNSET, unit.id):
            text = (
                f"The commander has joined {side.commander_with} in this step, and no other unit."
            )
            yield objection(COMMANDER, text, ruled=True)

    @property
    def victim(self) -> str | None:
        """Whom a komissar would shoot, in a test that he may enforce."""
        return None

    def motivation_test(self, what_for: str, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        """Roll a plain motivation test, with this action's second chances."""
        who, led = f"{unit.id} tests {what_for}", self.commander_joined
        return take_test(
            who, unit.motivation, dice, trace, commander_joined=led, victim=self.victim
        )

    def joined(self, battle: Battle, unit: UnitState) -> Battle:
        """The battle once it remembers where the commander is."""
        if not self.commander_joined:
            return battle
        return battle.with_side(replace(battle.side_of(unit), commander_with=unit.id))


class EnforcedTest(LedTest, frozen=True, kw_only=True):
    """A motivation test that a commander, and then a komissar, may roll again."""

    komissar_shoots: Annotated[
        MemberId | UnsetType,
        doc("If all else fails, the team that the komissar destroys to roll again."),
        names("team"),
    ] = UNSET

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if self.victim is not None:
            yield from member_faults("/komissar_shoots", self.victim, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from super().check_facts(battle, unit)
        if self.victim is None or self.victim in victims(unit):
            return
        if _komissars(unit):
            text = (
                f"{self.victim} is not a fighting infantry or gun team that a komissar may shoot."
            )
        else:
            text = f"{unit.id} has no fighting komissar to shoot {self.victim}."
        yield objection(KOMISSAR, text)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        def outcome(dice: Dice, trace: Trace) -> MoraleOutcome:
            return MoraleOutcome.of(self.attempt(battle, unit, dice, trace).passed)

        return outcome_odds(outcome)

    @property
    def victim(self) -> str | None:
        """Whom the komissar would shoot."""
        return None if self.komissar_shoots is UNSET else self.komissar_shoots

    def attempt(self, battle: Battle, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        """Roll the test."""
        raise NotImplementedError

    def take(self, battle: Battle, unit: UnitState, referee: Referee) -> tuple[bool, UnitState]:
        """Whether the test is passed, and the unit less whoever died to take it."""
        attempt = self.attempt(battle, unit, referee.dice, referee.trace)
        dead = [self.victim] if attempt.victim_shot and self.victim is not None else []
        dead += _komissars(unit)[:1] if attempt.komissar_killed else []
        return attempt.passed, destroy_teams(unit, dead, referee)


def team_faults(pointer: str, ids: tuple[str, ...] | UnsetType, unit: UnitState) -> Iterable[Fault]:
    """The unknown and repeated ids in a field that names some of a unit's teams."""
    return naming_faults({pointer: ids}, "team", unit.team_ids) if ids else ()


def member_faults(pointer: str, given: str, unit: UnitState) -> Iterator[Fault]:
    """The fault, if any, in a field that names one of a unit's teams."""
    if given not in (known := unit.team_ids):
        yield unknown(pointer, "team", given, known)


def ref_faults(unit_at: str, team_at: str, ref: TeamRef, battle: Battle) -> Iterable[Fault]:
    """The fault, if any, in the two fields that name a team of any unit."""
    if unit := battle.find(ref.unit):
        return member_faults(team_at, ref.team, unit)
    return [unknown_unit(unit_at, ref.unit, battle)]


def check_commander(side: SideState, needed_by: Rule, verb: str) -> Iterator[Finding]:
    """Object if a side has lost its commander, or his team is not fighting on the table."""
    if not side.has_commander:
        yield objection(needed_by, f"{side.id} has lost its commander, who cannot {verb}.")
        return
    for unit in side.units:
        team = unit.commander
        if team and (unit.status is not ON_TABLE or not team.is_fighting):
            text = (
                f"The commander's team, {team.id}, is not fighting on the table: he cannot {verb}."
            )
            yield objection(needed_by, text, ruled=True)


def victims(unit: UnitState) -> tuple[str, ...]:
    """The teams that a unit's komissar may shoot: none, unless it has one fighting."""
    if not _komissars(unit):
        return ()
    return tuple(
        team.id
        for team, group in unit.on_table
        if komissar_may_shoot(group.type) and not (group.komissar or group.commander)
    )


def _komissars(unit: UnitState) -> list[str]:
    return [
        team.id for team, group in unit.on_table if group.komissar and team.condition is FIGHTING
    ]


def offered_teams(teams: Iterable[tuple[str, Sequence[str]]]) -> tuple[OfferedTeams, ...]:
    """An option's `teams_by_unit`, from some units' ids and their teams'."""
    return tuple([OfferedTeams(unit, tuple(ids)) for unit, ids in teams if ids])
