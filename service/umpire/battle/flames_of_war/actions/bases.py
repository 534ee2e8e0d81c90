"""What several kinds of action share: their actor, and a commander's or komissar's help."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import ActionBase, Tabletop, UnitAction, names
from umpire.battle.ending import side_faults
from umpire.battle.flames_of_war.losses import change_teams
from umpire.battle.flames_of_war.state import DESTROYED, FIGHTING, Battle, SideState, UnitState
from umpire.battle.state import MemberId
from umpire.faults import Fault, unknown
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.motivation import COMMANDER, KOMISSAR, Attempt, MoraleOutcome
from umpire.rules.flames_of_war.teams import TeamType
from umpire.rules.odds import Odds, outcome_odds
from umpire.rules.trace import Trace
from umpire.rules.values import Id, doc

FowUnitAction = UnitAction[Battle, UnitState]


class SideAction(ActionBase[Battle, SideState], frozen=True):
    """An action that a whole side takes."""

    side: Annotated[Id, doc("The side's id.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[SideState]:
        return battle.sides

    def faults(self, battle: Battle) -> Iterator[Fault]:
        return side_faults("/side", self.side, battle)

    def actor(self, battle: Battle) -> SideState:
        return battle.own if self.side == battle.side else battle.enemy


class LedTest(FowUnitAction, frozen=True):
    """A motivation test that a commander may re-roll."""

    commander_joined: Annotated[bool, doc("The side's commander has joined the unit.")] = False

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if self.commander_joined and not (side := battle.side_of(unit)).has_commander:
            yield objection(COMMANDER, f"{side.id} has lost its commander, who cannot have joined.")


class EnforcedTest(LedTest, frozen=True):
    """A motivation test that a commander, and then a komissar, may roll again."""

    komissar_shoots: Annotated[
        MemberId | UnsetType,
        doc("If all else fails, the team that the komissar destroys to roll again."),
        names("team"),
    ] = UNSET

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if self.komissar_shoots is not UNSET and self.komissar_shoots not in unit.team_ids:
            yield unknown("/komissar_shoots", "team", self.komissar_shoots, unit.team_ids)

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
        return outcome_odds(lambda *table: MoraleOutcome.of(self.attempt(unit, *table).passed))

    @property
    def victim(self) -> str | None:
        """Whom the komissar would shoot."""
        return None if self.komissar_shoots is UNSET else self.komissar_shoots

    def attempt(self, unit: UnitState, dice: Dice, trace: Trace) -> Attempt:
        """Roll the test."""
        raise NotImplementedError

    def take(self, unit: UnitState, tabletop: Tabletop) -> tuple[bool, UnitState]:
        """Whether the test is passed, and the unit less whoever died to take it."""
        attempt = self.attempt(unit, tabletop.dice, tabletop.trace)
        dead = [self.victim] if attempt.victim_shot and self.victim is not None else []
        dead += _komissars(unit)[:1] if attempt.komissar_killed else []
        return attempt.passed, change_teams(unit, dict.fromkeys(dead, DESTROYED), tabletop)


def victims(unit: UnitState) -> tuple[str, ...]:
    """The teams that a unit's komissar may shoot: none, unless it has one fighting."""
    if not _komissars(unit):
        return ()
    return tuple(
        team.id
        for team, group in unit.roster
        if team.condition is FIGHTING
        and group.type in (TeamType.INFANTRY, TeamType.GUN)
        and not group.komissar
    )


def _komissars(unit: UnitState) -> list[str]:
    return [team.id for team, group in unit.roster if group.komissar and team.condition is FIGHTING]
