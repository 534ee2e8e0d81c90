"""A unit and its teams as a battle stores them, and what can be read from them."""

from collections.abc import Collection, Container
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import astuple, replace

from umpire.battle.action import names
from umpire.battle.flames_of_war.forces import (
    Group,
    HitsToPin,
    Role,
    UnitMotivation,
    UnitSkill,
    UnitType,
)
from umpire.battle.lasting import Lasts
from umpire.battle.state import MAX_UNITS, MemberId, Members, Named, Stored, member_ids, with_groups
from umpire.rules import work
from umpire.rules.flames_of_war.company import (
    ArrivalTurn,
    CompanyStatus,
    UnitRole,
    WaveRollTurn,
    WavesLost,
)
from umpire.rules.flames_of_war.hindrances import Activity, is_on_table
from umpire.rules.flames_of_war.movement import Going
from umpire.rules.flames_of_war.teams import (
    BAILED_OUT,
    DESTROYED,
    FIGHTING,
    ON_FOOT,
    TRANSPORTS,
    VEHICLES,
    Condition,
    Strength,
)
from umpire.rules.values import Distance, Id, doc

MAX_HITS = 1_000_000

_HEADQUARTERS = UnitRole.HEADQUARTERS
_ThisStep = Annotated[bool, Lasts.STEP]
_ThisTurn = Annotated[bool, Lasts.TURN]


class TeamRef(Stored, frozen=True):
    """One team of one unit."""

    unit: Annotated[Id, doc("Its unit's id."), names("unit")]
    team: Annotated[MemberId, doc("Its id."), names("team")]


class TeamState(Stored, frozen=True):
    """One team in a battle. "That turn" is its side's latest."""

    id: Annotated[MemberId, doc("Its group's name, and its number.")]
    condition: Annotated[Condition, doc("How it is.")]
    moved: Annotated[
        Distance | UnsetType, doc("How far, in its side's latest turn."), Lasts.TURN
    ] = UNSET
    has_shot: Annotated[_ThisTurn, doc("It shot in its side's latest turn.")] = False
    remounted: Annotated[_ThisTurn, doc("It has remounted since that turn began.")] = False
    bogged: Annotated[bool, doc("It is bogged down.")] = False
    dug_in: Annotated[bool, doc("It is dug in.")] = False
    doubled: Annotated[_ThisTurn, doc("It moved at the double in its side's latest turn.")] = False
    counts_as_moved: Annotated[
        _ThisTurn, doc("Bookkeeping: it charged, stormed, mounted or dismounted in that turn.")
    ] = False
    tried_to_dig: Annotated[_ThisTurn, doc("Bookkeeping: it tried to dig in, in that turn.")] = (
        False
    )
    bog_checked: Annotated[_ThisTurn, doc("Bookkeeping: it checked for bogging in that turn.")] = (
        False
    )
    freed: Annotated[_ThisTurn, doc("Bookkeeping: it was freed from bogging in that turn.")] = False
    shot_halted: Annotated[
        _ThisTurn, doc("Bookkeeping: in that turn it shot faster than it could on the move.")
    ] = False
    going: Annotated[
        Going | UnsetType,
        doc("The worst going reported for it in that turn, unless that is cross country."),
        Lasts.TURN,
    ] = UNSET
    was_dug_in: Annotated[
        _ThisTurn, doc("Bookkeeping: its move in that turn took it out of its foxholes.")
    ] = False
    riding: Annotated[TeamRef | UnsetType, doc("The vehicle that carries or tows it.")] = UNSET
    in_rear: Annotated[bool, doc("It has been sent to the rear, and is off the table.")] = False
    stays_put: Annotated[
        _ThisTurn, doc("Bookkeeping: mounting, or a ride, has ended its movement in that turn.")
    ] = False
    left_vehicle: Annotated[
        TeamRef | UnsetType,
        doc("Bookkeeping: the vehicle that it has left in this step."),
        Lasts.STEP,
    ] = UNSET
    substitute: Annotated[
        TeamRef | UnsetType,
        doc("Bookkeeping: the team that has just been lost instead of this one, the commander."),
        Lasts.STEP,
    ] = UNSET

    @property
    def is_fighting(self) -> bool:
        """Whether it stands on the table when its unit does, and is not bailed out."""
        return self.condition is FIGHTING and is_on_table(self)


Roster = list[tuple[TeamState, Group]]


class Alike(Struct, frozen=True, gc=False):
    """Teams of one group that follow each other in the roster, and differ only in their ids."""

    group: Group
    team: TeamState
    """Any one of them."""
    ids: list[str]

    def only(self, ids: Container[str]) -> "Alike":
        """Those of them that are among some teams. There may be none."""
        return Alike(self.group, self.team, [each for each in self.ids if each in ids])


class UnitState(Named, frozen=True, dict=True, gc=True):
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
    arrived: Annotated[_ThisTurn, doc("It came on in its side's latest turn.")] = False
    hits_taken: Annotated[
        int, Meta(ge=0, le=MAX_HITS), doc("Hits on it in this step."), Lasts.STEP
    ] = 0
    took_losses: Annotated[_ThisStep, doc("A team was destroyed or bailed out in this step.")] = (
        False
    )
    targets: Annotated[
        tuple[Id, ...],
        Meta(max_length=MAX_UNITS),
        doc("The units it has shot at in this step."),
        Lasts.STEP,
    ] = ()
    owes_rally: Annotated[_ThisStep, doc("It has yet to try to rally in this step.")] = False
    owes_remount: Annotated[_ThisStep, doc("It has yet to try to remount in this step.")] = False
    owes_morale: Annotated[_ThisStep, doc("It has yet to check its morale in this step.")] = False
    role: Role = UnitRole.PLATOON
    owes_free: Annotated[_ThisStep, doc("It has yet to try to free its vehicles in this step.")] = (
        False
    )
    assaulted: Annotated[_ThisStep, doc("It has charged, or tried to, in this step.")] = False
    stormed: Annotated[_ThisStep, doc("It has tried a Stormtrooper move in this step.")] = False
    bombarded: Annotated[_ThisStep, doc("It has bombarded in this step.")] = False
    fell_back_from: Annotated[
        Id | UnsetType,
        doc("Bookkeeping: the unit that threw it back in the last assault."),
        Lasts.STEP,
    ] = UNSET
    broke_off_from: Annotated[
        Id | UnsetType, doc("Bookkeeping: the unit that it fled in the last assault."), Lasts.STEP
    ] = UNSET

    @property
    def standing(self) -> CompanyStatus:
        """Its status. Unlike a question's company, it is never "on the table" with no team left."""
        return self.status

    @cached_property
    def roster(self) -> Roster:
        """Each team, with its ratings."""
        return list(with_groups(self.teams, self.groups))

    @cached_property
    def runs(self) -> list[Alike]:
        """Its teams, gathered so that a rule is asked once for each kind."""
        work.count(work.Work.GROUP, len(self.groups))
        gathered, teams, start = [], self.teams, 0
        for group in self.groups:
            latest, end = None, start + group.count
            for team in teams[start:end]:
                if (state := astuple(team)[1:]) != latest:
                    latest, ids = state, [team.id]
                    gathered.append(Alike(group, team, ids))
                else:
                    ids.append(team.id)
            start = end
        return gathered

    def alike(self, named: Collection[str] | UnsetType = UNSET) -> list[Alike]:
        """Its `runs`, with only the teams that are named, if any are."""
        if not named:
            return self.runs
        work.count(work.Work.MEMBER, len(self.teams))
        chosen = set(named)
        return [run.only(chosen) for run in self.runs if not chosen.isdisjoint(run.ids)]

    @cached_property
    def parties(self) -> dict[Activity, Any]:
        """Who is able to do each thing, as far as that has been asked."""
        return {}

    @cached_property
    def on_table(self) -> Roster:
        """Its teams that stand on the table when it does: not destroyed, riding or in the rear."""
        return [pair for pair in self.roster if is_on_table(pair[0])]

    def member(self, team_id: str) -> tuple[TeamState, Group]:
        """The team with an id that has been checked, and its ratings."""
        return self._by_id[team_id]

    @cached_property
    def _by_id(self) -> dict[str, tuple[TeamState, Group]]:
        return {pair[0].id: pair for pair in self.roster}

    def marked(self, ids: Collection[str], **marks: object) -> Self:
        """The unit with some fields of some teams changed."""
        if not ids:
            return self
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
        if self.role is not _HEADQUARTERS:
            return None
        return next((team for team, group in self.roster if group.commander), None)

    @property
    def has_unarmored_team(self) -> bool:
        """Whether it has a team with no armor on the table, and so can be pinned down."""
        return UNSET in [group.armor for _, group in self.on_table]

    @cached_property
    def has_vehicle(self) -> bool:
        """Whether it has a vehicle on the table, in any condition."""
        if VEHICLES.isdisjoint([group.type for group in self.groups]):
            return False
        return any(group.type in VEHICLES for _, group in self.on_table)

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
    def has_teams_on_foot(self) -> bool:
        """Whether any team, in any condition, is infantry or a gun."""
        return not ON_FOOT.isdisjoint([group.type for group in self.groups])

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
        """Whether it has a team that is fighting, if only as a passenger."""
        for team in self.teams:  # noqa: SIM110 (`any` takes three times as long.)
            if team.condition is FIGHTING and not team.in_rear:
                return True
        return False

    @property
    def team_ids(self) -> list[str]:
        """The id of every team."""
        return [team.id for team in self.teams]

    @property
    def ids_left(self) -> tuple[str, ...]:
        """The ids of the teams that are still in the battle: on the table, or riding."""
        return tuple([t.id for t in self.teams if t.condition is not DESTROYED and not t.in_rear])

    @property
    def ids_on_table(self) -> tuple[str, ...]:
        """The ids of the teams that are `on_table`."""
        return tuple([team.id for team, _ in self.on_table])

    def ids_in(self, condition: Condition) -> tuple[str, ...]:
        """The ids of the teams on the table that are fighting, or that are bailed out."""
        return tuple([team.id for team, _ in self.on_table if team.condition is condition])


def fresh_teams(groups: tuple[Group, ...], *, dug_in: bool = False) -> tuple[TeamState, ...]:
    """The roster of a unit that has yet to fight."""
    return tuple(
        TeamState(each, FIGHTING, dug_in=dug_in and group.type in ON_FOOT)
        for each, group in with_groups(member_ids(groups), groups)
    )
