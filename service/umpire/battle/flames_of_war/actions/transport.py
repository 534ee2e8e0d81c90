"""Mounting, dismounting, and sending empty transports to the rear."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import Referee, names
from umpire.battle.flames_of_war.actions.bases import (
    FowUnitAction,
    Teams,
    TeamsAction,
    member_faults,
    ref_faults,
)
from umpire.battle.flames_of_war.forces import Group, Seat
from umpire.battle.flames_of_war.losses import having_dashed
from umpire.battle.flames_of_war.parties import Party, Task, has_settled
from umpire.battle.flames_of_war.passengers import dismounted
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import TeamRef, TeamState, UnitState
from umpire.battle.options import FieldChoices, Offer, OfferedTeams
from umpire.battle.state import MAX_MEMBERS, Members
from umpire.faults import Fault, repeats
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.hindrances import Hindrance
from umpire.rules.flames_of_war.passengers import CAPACITY, MOUNTING, TO_THE_REAR
from umpire.rules.flames_of_war.teams import ON_FOOT, TRANSPORTS
from umpire.rules.prose import counted, team_list
from umpire.rules.values import Id, doc
from umpire.rules.work import Work, count

_NOT_ON_FOOT = Hindrance(CAPACITY, "Being neither infantry nor a gun", ruled=True, obvious=True)
_HAS_DISMOUNTED = Hindrance(MOUNTING, "Having dismounted in this turn", ruled=True)
_HAS_MOUNTED = Hindrance(MOUNTING, "Having mounted in this turn", ruled=True)
_NOT_RIDING = Hindrance(MOUNTING, "Not being in a vehicle", obvious=True)
_VEHICLE_MOVED = Hindrance(MOUNTING, "In a vehicle that has moved")
_NOT_A_TRANSPORT = Hindrance(TO_THE_REAR, "Not being a transport", obvious=True)
_COMMANDS = Hindrance(TO_THE_REAR, "As the commander's team", ruled=True)
_NOT_EMPTY = Hindrance(TO_THE_REAR, "With a passenger aboard")
_LAST_TEAM = Hindrance(TO_THE_REAR, "As its unit's last team", ruled=True)


def _cannot_dismount(unit: UnitState, team: TeamState, group: Group) -> Hindrance | None:
    if not team.riding:
        return _NOT_RIDING
    return _HAS_MOUNTED if team.stays_put else None


_MOUNTING = Task(
    "mount",
    MOUNTING,
    unsuited=lambda group: None if group.type in ON_FOOT else _NOT_ON_FOOT,
    busy=lambda unit, team, group: (
        _HAS_DISMOUNTED if team.left_vehicle else has_settled(unit, team, group)
    ),
)
_DISMOUNTING = Task(
    "dismount",
    MOUNTING,
    while_riding=True,
    after_doubling=True,
    while_bogged=True,
    busy=_cannot_dismount,
)
_LEAVING = Task(
    "go to the rear",
    TO_THE_REAR,
    while_bogged=True,
    after_doubling=True,
    unsuited=lambda group: (
        _NOT_A_TRANSPORT if group.type not in TRANSPORTS else _COMMANDS if group.commander else None
    ),
)


class Mounting(Seat, frozen=True):
    """A team, and the vehicle that it mounts."""

    vehicle_unit: Annotated[
        Id | UnsetType, doc("The vehicle's unit, if not the team's own."), names("unit")
    ] = UNSET


class Mount(FowUnitAction, frozen=True):
    """Put infantry or guns in friendly vehicles, or hitch them up, once both have moved."""

    teams: Annotated[Members[Mounting], doc("Who mounts what.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return (
            [unit for unit in battle.own.units if unit.has_teams_on_foot]
            if battle.own.carries
            else []
        )

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = check_may_act_now(battle, unit, "it cannot mount")
        if not barred and not battle.own.vehicles_with_room:
            return [objection(CAPACITY, f"No vehicle has room for {unit.id}.", ruled=True)]
        return barred or _MOUNTING.party(unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(
            label=f"Mount {unit.id}",
            unit=unit.id,
            teams=_MOUNTING.party(unit).ids,
            teams_by_unit=_first_vehicles(battle.own.vehicles_with_room, unit.id),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from repeats([each.team for each in self.teams], "/teams/{}/team", "team")
        for index, (team, vehicle) in enumerate(self._seats):
            yield from member_faults(f"/teams/{index}/team", team, unit)
            at = f"/teams/{index}/vehicle"
            yield from ref_faults(f"{at}_unit", at, vehicle, battle)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from _MOUNTING.party(unit, [each.team for each in self.teams]).check()
        friends = {each.id for each in battle.own.on_table}
        for ref, wanted in Counter([vehicle for _, vehicle in self._seats]).items():
            team, group = battle.member(ref)
            if ref.unit not in friends or not group.places or not team.is_fighting:
                text = f"{ref.team} of {ref.unit} is not a fighting friend that carries passengers."
                yield objection(CAPACITY, text, ruled=True)
            elif wanted > (room := battle.own.room_in(ref, group)):
                text = f"{ref.team} has room for {counted(room, 'more team')}, and not {wanted}."
                yield objection(CAPACITY, text, ruled=_is_our_figure(group))

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        by_vehicle: dict[TeamRef, list[str]] = {}
        for team, vehicle in self._seats:
            by_vehicle.setdefault(vehicle, []).append(team)
        ruled = any(_is_our_figure(battle.member(vehicle)[1]) for vehicle in by_vehicle)
        referee.trace.note(CAPACITY, "There is room for each team that mounts.", ruled=ruled)
        for vehicle, teams in by_vehicle.items():
            count(Work.MEMBER, len(unit.teams) + len(battle.units))
            text = f"{vehicle.team} of {vehicle.unit} takes on {team_list(teams)} of {unit.id}."
            referee.trace.note(MOUNTING, text)
            unit = having_dashed(battle.unit(unit.id), teams, referee)
            referee.show(
                "mounted",
                unit=unit.id,
                teams=tuple(teams),
                vehicle=vehicle.team,
                vehicle_unit=vehicle.unit,
            )
            battle = battle.with_unit(unit.marked(teams, riding=vehicle, stays_put=True))
            battle = battle.with_unit(
                battle.unit(vehicle.unit).marked([vehicle.team], stays_put=True)
            )
        text = "Neither they nor those vehicles move, charge or storm any more in this turn."
        referee.trace.tell([Finding(MOUNTING, text, ruled=True, warns=True)])
        return battle

    @property
    def _seats(self) -> list[tuple[str, TeamRef]]:
        units = [
            self.unit if each.vehicle_unit is UNSET else each.vehicle_unit for each in self.teams
        ]
        return [
            (e.team, TeamRef(unit, e.vehicle)) for e, unit in zip(self.teams, units, strict=True)
        ]


def _is_our_figure(vehicles: Group) -> bool:
    """Whether their capacity is neither the player's nor one that we have a page for."""
    return vehicles.capacity is UNSET and not vehicles.is_tank


def _first_vehicles(vehicles: Sequence[OfferedTeams], own: str) -> tuple[OfferedTeams, ...]:
    """A unit's own come first. Others are left out past a hundred, to bound a battle's options."""
    listed, total = [], 0
    for each in sorted(vehicles, key=lambda each: each.unit != own):
        if (total := total + len(each.teams)) > MAX_MEMBERS:
            break
        listed.append(each)
    return tuple(listed)


class Dismount(TeamsAction, frozen=True):
    """Take teams out of their vehicles, or unhitch them, before either has moved."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return {each.unit.id: each.unit for each in battle.own.passengers}.values()

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = check_may_act_now(battle, unit, "it cannot dismount")
        return barred or _dismounting(battle, unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        teams = _dismounting(battle, unit).ids
        return Offer(label=f"Dismount {unit.id}", unit=unit.id, teams=teams)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return _dismounting(battle, unit, self.teams).check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        teams = _dismounting(battle, unit, self.teams).ids
        text = f"{unit.id} dismounts {team_list(teams)}. They count as moving, and may still move."
        referee.trace.note(MOUNTING, text)
        return battle.with_unit(dismounted(unit, teams, referee))


def _dismounting(battle: Battle, unit: UnitState, named: Teams = UNSET) -> Party:
    def hinder(team: TeamState, group: Group) -> Hindrance | None:
        return _VEHICLE_MOVED if team.riding and battle.member(team.riding)[0].moved else None

    return _DISMOUNTING.party(unit, named).without(hinder)


class SendToRear(TeamsAction, frozen=True):
    """Take a unit's empty transports off the table for good. They are not destroyed."""

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return [u for u in battle.own.units if TRANSPORTS.intersection([g.type for g in u.groups])]

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = check_may_act_now(battle, unit, "it cannot send transports to the rear")
        return barred or _leaving(battle, unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        label = f"Send the empty transports of {unit.id} to the rear"
        teams, usual = _empty(battle, unit).ids, _leaving(battle, unit).ids
        choices = UNSET if usual == teams else (FieldChoices("teams", teams, usual or UNSET),)
        return Offer(label=label, unit=unit.id, teams=teams, choices=choices)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return _leaving(battle, unit, self.teams).check()

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        teams = _leaving(battle, unit, self.teams).ids
        referee.trace.note(TO_THE_REAR, f"{unit.id} sends {team_list(teams)} to the rear.")
        text = "That is not a loss, but there is no coming back."
        referee.trace.tell([Finding(TO_THE_REAR, text, ruled=True, warns=True)])
        referee.show("sent_to_rear", unit=unit.id, teams=teams)
        return battle.with_unit(unit.marked(teams, in_rear=True, bogged=False))


def _leaving(battle: Battle, unit: UnitState, named: Teams = UNSET) -> Party:
    party = _empty(battle, unit, named)
    return party.only(party.ids[:-1], _LAST_TEAM) if party.ids == unit.ids_on_table else party


def _empty(battle: Battle, unit: UnitState, named: Teams = UNSET) -> Party:
    party, loads = _LEAVING.party(unit, named), battle.side_of(unit).loads
    if not loads:
        return party
    return party.only([t for t in party.ids if TeamRef(unit.id, t) not in loads], _NOT_EMPTY)
