"""The forces that a battle starts with, and their ratings."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.state import GroupBase, Members, Named, SideBase, Stored
from umpire.rules.command_decision import fire
from umpire.rules.command_decision.damage import CrewQuality, VehicleStatus
from umpire.rules.command_decision.damage_effects import RateOfFire, movement_left, rate_left
from umpire.rules.command_decision.morale import Morale
from umpire.rules.values import Distance, doc


class Weapon(Stored, frozen=True):
    """What a stand fires."""

    type: Annotated[fire.Weapon, doc("What kind of weapon it is.")]
    rate_of_fire: Annotated[RateOfFire, doc("Its undamaged rate of fire.")]
    ammunition: Annotated[
        fire.Ammunition | UnsetType, doc("What each stand starts with, if you count it.")
    ] = UNSET


class Group(GroupBase, frozen=True):
    """Stands of one unit that are alike, and their printed ratings."""

    crew_quality: Annotated[
        CrewQuality | UnsetType, doc("How good the crew is. Having one makes a stand an AFV.")
    ] = UNSET
    movement: Annotated[Distance | UnsetType, doc("Its undamaged movement.")] = UNSET
    weapon: Annotated[Weapon | UnsetType, doc("What it fires, if anything.")] = UNSET

    def movement_when(self, status: VehicleStatus) -> float | UnsetType:
        """The movement of one of its stands, as damage leaves it."""
        return UNSET if self.movement is UNSET else movement_left(status, self.movement)

    def rate_when(self, status: VehicleStatus) -> int | UnsetType:
        """The rate of fire of one of its stands, as damage leaves it."""
        return UNSET if self.weapon is UNSET else rate_left(status, self.weapon.rate_of_fire)


class Unit(Named, frozen=True):
    """Stands that check morale together."""

    morale: Morale
    stands: Annotated[Members[Group], doc("Its stands, in groups that are alike.")]


class Side(SideBase[Unit], frozen=True):
    """One player's force."""
