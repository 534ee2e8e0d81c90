"""A Flames of War battle as an app stores it, and what can be read from it."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.flames_of_war.forces import (
    Group,
    HitsToPin,
    SideMotivation,
    Soviet,
    UnitMotivation,
    UnitSkill,
    UnitType,
)
from umpire.battle.state import (
    MAX_UNITS,
    BattleBase,
    MemberId,
    Members,
    Named,
    SideBase,
    Stored,
    member_ids,
    with_groups,
)
from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.clock import Moment, TurnStep
from umpire.rules.flames_of_war.company import ArrivalTurn, CompanyStatus, WaveRollTurn, WavesLost
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.house_rules import NO_HOUSE_RULES, FowHouseRules
from umpire.rules.flames_of_war.teams import TRANSPORTS, Condition, Strength
from umpire.rules.flames_of_war.waves import WAVE_TYPES
from umpire.rules.values import Distance, Id, doc

OVER = rule(
    "fow.battle.over",
    "The end of a battle",
    "Once a side has won, or the battle is drawn, nothing more is played.",
    because("An app undoes a mistake by going back to an earlier battle."),
)

MAX_HITS = 1_000_000

# Reading a member from its enum is slow enough to show in loops over a whole battle.
FIGHTING, BAILED_OUT, DESTROYED = Condition
ON_THE_TABLE = CompanyStatus.ON_TABLE


class Step(StrEnum):
    """The steps of a side's turn. A morale step is entered only if a check is owed."""

    STARTING = auto()
    MOVEMENT = auto()
    SHOOTING = auto()
    SHOOTING_MORALE = auto()
    ASSAULT = auto()
    ASSAULT_MORALE = auto()


_ON_THE_CLOCK = {step: TurnStep(step.removesuffix("_morale")) for step in Step}


class TeamState(Stored, frozen=True):
    """One team in a battle."""

    id: Annotated[MemberId, doc("Its group's name, and its number.")]
    condition: Annotated[Condition, doc("How it is.")]
    moved: Annotated[Distance | UnsetType, doc("How far, in its side's latest turn.")] = UNSET
    has_shot: Annotated[bool, doc("It shot in its side's latest turn.")] = False
    remounted: Annotated[bool, doc("It has remounted since that turn began.")] = False


Roster = list[tuple[TeamState, Group]]


class UnitState(Named, frozen=True):
    """One unit in a battle."""

    status: Annotated[CompanyStatus, doc("Where it is.")]
    pinned: Annotated[bool, doc("It is pinned down.")]
    waves_lost: WavesLost
    type: UnitType
    skill: UnitSkill
    motivation: UnitMotivation
    hits_to_pin: HitsToPin
    groups: Annotated[Members[Group], doc("Its teams' ratings.")]
    teams: Annotated[Members[TeamState], doc("Its roster: each group's teams, in order.")]
    wave_roll_turn: WaveRollTurn = UNSET
    arrival_turn: ArrivalTurn = UNSET
    arrived: Annotated[bool, doc("It came on in its side's latest turn.")] = False
    hits_taken: Annotated[int, Meta(ge=0, le=MAX_HITS), doc("Hits on it in this step.")] = 0
    took_losses: Annotated[bool, doc("A team was destroyed or bailed out in this step.")] = False
    targets: Annotated[
        tuple[Id, ...], Meta(max_length=MAX_UNITS), doc("The units it has shot at in this step.")
    ] = ()
    owes_rally: Annotated[bool, doc("It has yet to try to rally in this step.")] = False
    owes_remount: Annotated[bool, doc("It has yet to try to remount in this step.")] = False
    owes_morale: Annotated[bool, doc("It has yet to check its morale in this step.")] = False

    @property
    def standing(self) -> CompanyStatus:
        """A battle keeps the status true, so the rules can go by it."""
        return self.status

    @property
    def roster(self) -> Roster:
        """Each team, with its ratings."""
        return list(with_groups(self.teams, self.groups))

    @property
    def strength(self) -> Strength:
        """Its teams as morale counts them: a transport only once it is destroyed."""
        counted = [
            team.condition
            for team, group in self.roster
            if team.condition is DESTROYED or group.type not in TRANSPORTS
        ]
        return Strength(*map(counted.count, (FIGHTING, DESTROYED, BAILED_OUT)))

    @property
    def has_attachments(self) -> bool:
        """Whether any team, in any condition, is attached."""
        return any(group.attached for group in self.groups)

    @property
    def has_own_teams(self) -> bool:
        """Whether any team, in any condition, is not attached."""
        return not all(group.attached for group in self.groups)

    @property
    def has_fighting_team(self) -> bool:
        """Whether any team is neither bailed out nor destroyed."""
        return any(team.condition is FIGHTING for team in self.teams)

    @property
    def team_ids(self) -> list[str]:
        """The id of every team."""
        return [team.id for team in self.teams]

    @property
    def ids_left(self) -> tuple[str, ...]:
        """The ids of the teams that are not destroyed."""
        return tuple([team.id for team in self.teams if team.condition is not DESTROYED])

    def ids_in(self, condition: Condition) -> tuple[str, ...]:
        """The ids of the teams that are in one condition."""
        return tuple([team.id for team in self.teams if team.condition is condition])


class SideState(SideBase[UnitState], frozen=True):
    """One side in a battle."""

    soviet: Soviet
    motivation: SideMotivation
    has_commander: Annotated[bool, doc("It still has its commander.")]
    owes_morale: Annotated[bool, doc("It has yet to check Company Morale in this step.")] = False

    def has_waves(self, unit: UnitState) -> bool:
        """Whether one of its units can be replaced, with teams of its own to bring back."""
        return self.soviet and unit.type in WAVE_TYPES and unit.has_own_teams


class Battle(BattleBase[Step, SideState, UnitState], frozen=True):
    """State: a whole game. Store it as it is returned, and send it back unchanged."""

    over_rule = OVER

    distance_unit: Annotated[DistanceUnit, doc("The unit of every distance in it and its actions.")]
    side: Annotated[Id, doc("The side whose turn it is.")]
    house_rules: Annotated[FowHouseRules | UnsetType, doc("Your club's own rules.")] = UNSET

    @property
    def house(self) -> FowHouseRules:
        """Its house rules, even if it has none."""
        return self.house_rules or NO_HOUSE_RULES

    @property
    def own(self) -> SideState:
        """The side whose turn it is."""
        return self.sides[self.sides[0].id != self.side]

    @property
    def enemy(self) -> SideState:
        """The other side."""
        return self.sides[self.sides[0].id == self.side]

    def moment_for(self, side: SideState) -> Moment:
        """Where the game has got to, as one side sees it."""
        if side.id == self.side:
            return Moment(self.turn, _ON_THE_CLOCK[self.step])
        if side.id == self.sides[0].id:
            return Moment(self.turn, TurnStep.ENEMY_TURN_AFTER)
        return Moment(self.turn, TurnStep.ENEMY_TURN_BEFORE)


def fresh_teams(groups: tuple[Group, ...]) -> tuple[TeamState, ...]:
    """The roster of a unit that has yet to fight."""
    return tuple(TeamState(each, FIGHTING) for each in member_ids(groups))
