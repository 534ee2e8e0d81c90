"""The two forces, as players describe them before a battle."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.state import GroupBase, Members, Named, Stored, Units
from umpire.faults import Fault, repeats
from umpire.rules.flames_of_war.company import CompanyType
from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.shooting.volley import (
    Armor,
    Protection,
    Rating,
    Skill,
    default_save,
)
from umpire.rules.flames_of_war.teams import VEHICLES, TeamType
from umpire.rules.values import Distance, Id, doc

MAX_WEAPONS = 10

_Rate = Annotated[int, Meta(ge=0, le=20)]

Soviet = Annotated[bool, doc("Hen and Chicks and wave attacks apply to it.")]
SideMotivation = Annotated[Motivation, doc("Its commander's motivation, for Company Morale.")]
UnitType = Annotated[CompanyType, doc("What kind it is, which decides a Soviet unit's waves.")]
UnitSkill = Annotated[Skill, doc("Its skill, which sets the score to hit it.")]
UnitMotivation = Annotated[Motivation, doc("Its motivation.")]
HitsToPin = Annotated[int, Meta(ge=1, le=1000), doc("The hits in one step that pin it down.")]


class Weapon(Stored, frozen=True, kw_only=True):
    """One of a team's weapons, with the ratings from your own army list."""

    name: Annotated[Id, doc("What it is called.")]
    range: Annotated[Distance, doc("How far it reaches.")]
    rate_of_fire: Annotated[_Rate, doc("Its shots when halted.")]
    moving_rate_of_fire: Annotated[_Rate, doc("Its shots after moving.")] = 1
    pinned_rate_of_fire: Annotated[
        _Rate | UnsetType, doc("Its shots when pinned down. Without it, the moving rate.")
    ] = UNSET
    anti_tank: Annotated[Rating, doc("Its anti-tank rating.")]
    firepower: Annotated[D6, doc("Its firepower: 3 for 3+.")]
    slow_firing: Annotated[bool, doc("It is 1 harder to hit with, moving or pinned.")] = False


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

    @property
    def protection(self) -> Protection:
        """Their armor, or else the score of their save."""
        return self.armor or self.save or default_save(self.type)

    def weapon(self, name: str | UnsetType) -> Weapon | None:
        """The weapon of that name or, given none, the first."""
        return next((each for each in self.weapons if name in (UNSET, each.name)), None)


class Unit(Named, frozen=True, kw_only=True):
    """A platoon, or a Soviet company."""

    type: UnitType = CompanyType.OTHER
    skill: UnitSkill
    motivation: UnitMotivation
    in_reserve: Annotated[bool, doc("It starts off the table.")] = False
    hits_to_pin: HitsToPin = 5
    teams: Annotated[Members[Group], doc("Its teams, in groups that are alike.")]


class Side(Named, frozen=True):
    """One player's force."""

    soviet: Soviet
    motivation: SideMotivation
    units: Annotated[Units[Unit], doc("Its units.")]


def rating_faults(groups: Sequence[Group]) -> Iterator[Fault]:
    """Ratings that do not suit their teams, by pointers into the list."""
    for index, group in enumerate(groups):
        if group.type not in VEHICLES:
            if group.armor is not UNSET:
                detail = f'Only vehicles have armor, and these are "{group.type}". Give a `save`.'
                yield Fault(f"/{index}/armor", detail)
        elif group.armor is UNSET and group.save is UNSET and group.type != TeamType.TRANSPORT:
            detail = f'A team of type "{group.type}" needs `armor` or, if it has none, a `save`.'
            yield Fault(f"/{index}", detail)
        if len(group.weapons) > 1 and len({each.name for each in group.weapons}) < len(
            group.weapons
        ):
            weapons = [weapon.name for weapon in group.weapons]
            yield from repeats(weapons, f"/{index}/weapons/{{}}/name", "weapon")
