"""A unit and its teams as a battle stores them, and what can be read from them."""

from collections.abc import Collection
from operator import attrgetter
from typing import Annotated, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import astuple, replace

from umpire.battle.flames_of_war.forces import (
    Group,
    HitsToPin,
    Role,
    UnitMotivation,
    UnitSkill,
    UnitType,
)
from umpire.battle.state import MAX_UNITS, MemberId, Members, Named, Stored, member_ids, with_groups
from umpire.rules import work
from umpire.rules.flames_of_war.company import (
    ArrivalTurn,
    CompanyStatus,
    UnitRole,
    WaveRollTurn,
    WavesLost,
)
from umpire.rules.flames_of_war.teams import ON_FOOT, TRANSPORTS, Condition, Strength
from umpire.rules.values import Distance, Id, doc

MAX_HITS = 1_000_000

# Reading a member from its enum is slow enough to show in loops over a whole battle.
FIGHTING, BAILED_OUT, DESTROYED = Condition
_condition = attrgetter("condition")


class TeamState(Stored, frozen=True):
    """One team in a battle."""

    id: Annotated[MemberId, doc("Its group's name, and its number.")]
    condition: Annotated[Condition, doc("How it is.")]
    moved: Annotated[Distance | UnsetType, doc("How far, in its side's latest turn.")] = UNSET
    has_shot: Annotated[bool, doc("It shot in its side's latest turn.")] = False
    remounted: Annotated[bool, doc("It has remounted since that turn began.")] = False
    bogged: Annotated[bool, doc("It is bogged down.")] = False
    dug_in: Annotated[bool, doc("It is dug in.")] = False
    doubled: Annotated[bool, doc("It moved at the double in its side's latest turn.")] = False
    counts_as_moved: Annotated[bool, doc("Bookkeeping: it charged or stormed in that turn.")] = (
        False
    )
    tried_to_dig: Annotated[bool, doc("Bookkeeping: it tried to dig in, in that turn.")] = False
    bog_checked: Annotated[bool, doc("Bookkeeping: it checked for bogging in that turn.")] = False
    freed: Annotated[bool, doc("Bookkeeping: it was freed from bogging in that turn.")] = False
    shot_halted: Annotated[
        bool, doc("Bookkeeping: in that turn it shot faster than it could on the move.")
    ] = False


Roster = list[tuple[TeamState, Group]]


class Alike(Struct, frozen=True, gc=False):
    """Teams of one group that follow each other in the roster, and differ only in their ids."""

    group: Group
    team: TeamState
    """Any one of them."""
    ids: list[str]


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
    role: Role = UnitRole.PLATOON
    owes_free: Annotated[bool, doc("It has yet to try to free its vehicles in this step.")] = False
    assaulted: Annotated[bool, doc("It has charged, or tried to, in this step.")] = False
    stormed: Annotated[bool, doc("It has tried a Stormtrooper move in this step.")] = False

    @property
    def standing(self) -> CompanyStatus:
        """A battle keeps the status true, so the rules can go by it."""
        return self.status

    @property
    def roster(self) -> Roster:
        """Each team, with its ratings."""
        return list(with_groups(self.teams, self.groups))

    def alike(self, named: Collection[str] | UnsetType = UNSET) -> list[Alike]:
        """Its teams, or those named, gathered so that a rule is asked once for each kind."""
        work.count(work.Work.MEMBER, len(self.teams))
        work.count(work.Work.GROUP, len(self.groups))
        gathered, start, chosen = [], 0, set(named or ())
        for group in self.groups:
            latest, teams = None, self.teams[start : start + group.count]
            for team in [each for each in teams if each.id in chosen] if chosen else teams:
                if (state := astuple(team)[1:]) != latest:
                    ids: list[str] = []
                    latest = state
                    gathered.append(Alike(group, team, ids))
                ids.append(team.id)
            start += group.count
        return gathered

    def marked(self, ids: Collection[str], **marks: bool | float | UnsetType) -> Self:
        """The unit with some fields of some teams changed."""
        chosen = set(ids)
        teams = [replace(team, **marks) if team.id in chosen else team for team in self.teams]
        return replace(self, teams=tuple(teams))

    def has_moved(self, team: TeamState) -> bool:
        """Whether one of its teams moved in its side's latest turn, or counts as having done so."""
        counts = team.counts_as_moved or team.tried_to_dig or team.bog_checked or self.arrived
        return counts or bool(team.moved)

    @property
    def commander(self) -> TeamState | None:
        """The side's commander, if he is one of its teams."""
        if self.role is not UnitRole.HEADQUARTERS:
            return None
        return next((team for team, group in self.roster if group.commander), None)

    @property
    def has_unarmored_team(self) -> bool:
        """Whether it has a fighting team with no armor, and so can be pinned down."""
        return any(t.condition is FIGHTING and group.armor is UNSET for t, group in self.roster)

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
        return FIGHTING in map(_condition, self.teams)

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


def fresh_teams(groups: tuple[Group, ...], *, dug_in: bool = False) -> tuple[TeamState, ...]:
    """The roster of a unit that has yet to fight."""
    return tuple(
        TeamState(each, FIGHTING, dug_in=dug_in and group.type in ON_FOOT)
        for each, group in with_groups(member_ids(groups), groups)
    )
