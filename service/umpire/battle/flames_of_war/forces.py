"""The two forces, as players describe them before a battle."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.action import names
from umpire.battle.state import (
    MAX_MEMBERS,
    AnyMembers,
    GroupBase,
    MemberId,
    Members,
    Named,
    Stored,
    Units,
)
from umpire.faults import Fault, repeats
from umpire.rules.flames_of_war.company import CompanyType, UnitRole
from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.movement import Movement
from umpire.rules.flames_of_war.passengers import TANK_CAPACITY, TRANSPORT_CAPACITY
from umpire.rules.flames_of_war.shooting.volley import Armor, Protection, Rating, default_save
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.teams import TANKS, TRANSPORTS, VEHICLES, TeamType
from umpire.rules.flames_of_war.weapons import (
    MovingRateOfFire,
    PinnedRateOfFire,
    RateOfFire,
    VehicleMg,
    WeaponRange,
)
from umpire.rules.prose import words
from umpire.rules.values import Distance, Id, Turn, doc

MAX_WEAPONS = 10

Soviet = Annotated[bool, doc("Hen and Chicks and wave attacks apply to it.")]
SideMotivation = Annotated[Motivation, doc("Its commander's motivation, for Company Morale.")]
UnitType = Annotated[CompanyType, doc("What kind it is, which decides a Soviet unit's waves.")]
UnitSkill = Annotated[Skill, doc("Its skill, which sets the score to hit it.")]
UnitMotivation = Annotated[Motivation, doc("Its motivation.")]
Role = Annotated[UnitRole, doc("Whether it is a platoon, a headquarters or independent.")]
Stormtroopers = Annotated[bool, doc("Its units may try a Stormtrooper move in the assault step.")]
ReservesFromTurn = Annotated[
    Turn | UnsetType,
    doc("The first turn in which it rolls for reserves. Without it, they arrive freely."),
]
HitsToPin = Annotated[int, Meta(ge=1, le=1000), doc("The hits in one step that pin it down.")]


class Arc(StrEnum):
    """A weapon shoots `all` round, as from a turret, or only to its team's `front`."""

    ALL = auto()
    FRONT = auto()


class Weapon(Stored, frozen=True, kw_only=True):
    """One of a team's weapons, with the ratings from your own army list."""

    name: Annotated[Id, doc("What it is called.")]
    range: WeaponRange
    rate_of_fire: RateOfFire
    moving_rate_of_fire: MovingRateOfFire = 1
    pinned_rate_of_fire: PinnedRateOfFire = UNSET
    anti_tank: Annotated[Rating, doc("Its anti-tank rating.")]
    firepower: Annotated[D6, doc("Its firepower: 3 for 3+.")]
    slow_firing: Annotated[bool, doc("It is 1 harder to hit with, moving or pinned.")] = False
    vehicle_mg: VehicleMg = False
    no_he: Annotated[bool, doc("It has no high explosive, so it hits only vehicles.")] = False
    passenger_fired: Annotated[bool, doc("It shoots only while a passenger is aboard.")] = False
    arc: Annotated[Arc, doc("Where it points. Only `measure` uses this.")] = Arc.ALL

    def can_hit(self, team_type: TeamType) -> bool:
        """Whether it is of any use against a kind of team."""
        return not self.no_he or team_type in VEHICLES


class Bombardment(Stored, frozen=True):
    """How a team fires as artillery, from your own army list."""

    range: Annotated[Distance, doc("How far it bombards.")]
    anti_tank: Annotated[Rating, doc("The bombardment's anti-tank rating.")]
    firepower: Annotated[D6, doc("The bombardment's firepower: 3 for 3+.")]


class Group(GroupBase, frozen=True, kw_only=True):
    """Teams that are alike, so that ten T-26s are one entry."""

    type: Annotated[TeamType, doc("What kind of teams they are.")]
    attached: Annotated[bool, doc("They are attachments, which no new wave brings back.")] = False
    komissar: Annotated[bool, doc("They are komissars.")] = False
    protected_ammo: Annotated[bool, doc("They re-roll a failed test to remount.")] = False
    armor: Annotated[Armor | UnsetType, doc("Their armor, if they are armored vehicles.")] = UNSET
    save: Annotated[
        D6 | UnsetType, doc("Their save without armor. Infantry have 3+, and others 5+.")
    ] = UNSET
    weapons: Annotated[
        tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS), doc("Their weapons, the usual one first.")
    ] = ()
    commander: Annotated[
        bool, doc("This one team, of a headquarters, is the side's commander.")
    ] = False
    gun_shield: Annotated[bool, doc("They have bulletproof cover, except from the side.")] = False
    movement: Annotated[
        Movement | UnsetType, doc("Their allowances. Without them, any move is taken as reported.")
    ] = UNSET
    assault_rating: Annotated[Rating, doc("Their anti-tank rating in an assault.")] = 2
    bombardment: Annotated[Bombardment | UnsetType, doc("How they fire as artillery.")] = UNSET
    capacity: Annotated[
        Annotated[int, Meta(ge=0, le=MAX_MEMBERS)] | UnsetType,
        doc(
            "The teams that each vehicle carries or tows. Without it, 6 for a transport of "
            "either kind, and 3 for a tank."
        ),
    ] = UNSET

    @property
    def places(self) -> int:
        """How many teams each can carry, whether or not that was given."""
        if self.capacity is not UNSET:
            return self.capacity
        return TRANSPORT_CAPACITY if self.type in TRANSPORTS else TANK_CAPACITY * self.is_tank

    @property
    def has_sides(self) -> bool:
        """Whether it matters if they are shot at from the front or from the side."""
        return self.gun_shield or self.armor is not UNSET

    @property
    def is_tank(self) -> bool:
        """Whether they are armored tanks or assault guns."""
        return self.type in TANKS and self.armor is not UNSET

    @property
    def protection(self) -> Protection:
        """Their armor, or else the score of their save."""
        return self.armor or self.save or default_save(self.type)


class Seat(Stored, frozen=True):
    """A team, and the vehicle that carries or tows it."""

    team: Annotated[MemberId, doc("An infantry or gun team of the unit."), names("team")]
    vehicle: Annotated[MemberId, doc("The vehicle's id."), names("vehicle")]


class Unit(Named, frozen=True, kw_only=True):
    """A platoon or a Soviet company, a headquarters, or an independent team."""

    type: UnitType = CompanyType.OTHER
    skill: UnitSkill
    motivation: UnitMotivation
    in_reserve: Annotated[bool, doc("It starts off the table.")] = False
    hits_to_pin: HitsToPin = 5
    teams: Annotated[Members[Group], doc("Its teams, in groups that are alike.")]
    role: Role = UnitRole.PLATOON
    dug_in: Annotated[bool, doc("Its infantry and guns start dug in.")] = False
    mounted: Annotated[AnyMembers[Seat], doc("Its teams that start in its own vehicles.")] = ()


class Side(Named, frozen=True):
    """One player's force."""

    soviet: Soviet
    motivation: SideMotivation
    units: Annotated[Units[Unit], doc("Its units.")]
    stormtroopers: Stormtroopers = False
    reserves_from_turn: ReservesFromTurn = UNSET


def commander_faults(
    units: Iterable[tuple[UnitRole, Sequence[Group]]], field: str
) -> Iterator[Fault]:
    """A commander who is not one team of a headquarters, by pointers into a side's units.

    `field` is where a unit lists its groups.
    """
    found = 0
    for u, (role, groups) in enumerate(units):
        for g, group in enumerate(groups):
            if not group.commander:
                continue
            found += group.count
            if role is not UnitRole.HEADQUARTERS:
                detail = 'The commander is a team of a unit whose `role` is "headquarters".'
                yield Fault(f"/{u}/{field}/{g}/commander", detail)
            elif found > 1:
                detail = "A side has one commander. Give him a group of his own, with one team."
                yield Fault(f"/{u}/{field}/{g}/commander", detail)


def rating_faults(groups: Sequence[Group]) -> list[Fault]:
    """Ratings that do not suit their teams, by pointers into the list."""
    faults = []
    for index, group in enumerate(groups):
        if group.type not in VEHICLES:
            if group.armor is not UNSET:
                detail = f"Only vehicles have armor, and not {words(group.type)}. Give a `save`."
                faults.append(Fault(f"/{index}/armor", detail))
            if group.capacity:
                detail = f"Only vehicles carry passengers, and these are {words(group.type)} teams."
                faults.append(Fault(f"/{index}/capacity", detail))
        elif group.armor is UNSET and group.save is UNSET and group.type != TeamType.TRANSPORT:
            detail = f"Each {words(group.type)} team needs `armor` or, if it has none, a `save`."
            faults.append(Fault(f"/{index}", detail))
        if len(group.weapons) > 1 and len({w.name for w in group.weapons}) < len(group.weapons):
            weapons = [weapon.name for weapon in group.weapons]
            faults += repeats(weapons, f"/{index}/weapons/{{}}/name", "weapon")
    return faults
