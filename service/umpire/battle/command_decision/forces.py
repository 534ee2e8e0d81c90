"""The forces that a battle starts with, and their ratings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.battle.state import GroupBase, Members, Named, SideBase, Stored
from umpire.faults import Fault
from umpire.rules.command_decision import fire
from umpire.rules.command_decision.damage import CrewQuality, VehicleStatus
from umpire.rules.command_decision.damage_effects import RateOfFire, movement_left, rate_left
from umpire.rules.command_decision.morale import MAX_HITS, Morale
from umpire.rules.command_decision.volley import MAX_BANDS, RangeBand
from umpire.rules.prose import number
from umpire.rules.values import Distance, doc, is_beyond


class Band(RangeBand, frozen=True):
    """One range band of a weapon, from your own chart."""


class Weapon(Stored, frozen=True):
    """What a stand fires."""

    type: Annotated[fire.Weapon, doc("What kind of weapon it is.")]
    rate_of_fire: Annotated[RateOfFire, doc("Its undamaged rate of fire.")]
    ammunition: Annotated[
        fire.Ammunition | UnsetType, doc("What each stand starts with, if you count it.")
    ] = UNSET
    bands: Annotated[
        tuple[Band, ...],
        Meta(max_length=MAX_BANDS),
        doc("Its range bands, nearest first. With them, Umpire can throw its hits."),
    ] = ()


class Group(GroupBase, frozen=True):
    """Stands of one unit that are alike, and their printed ratings."""

    crew_quality: Annotated[
        CrewQuality | UnsetType, doc("How good the crew is. Having one makes a stand an AFV.")
    ] = UNSET
    movement: Annotated[Distance | UnsetType, doc("Its undamaged movement.")] = UNSET
    weapon: Annotated[Weapon | UnsetType, doc("What it fires, if anything.")] = UNSET
    hits_to_eliminate: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_HITS)] | UnsetType,
        doc("The hits that destroy a stand, for Umpire to keep count. Not for an AFV."),
    ] = UNSET

    @property
    def is_afv(self) -> bool:
        """Whether its stands are armored fighting vehicles, which follow the damage table."""
        return self.crew_quality is not UNSET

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


def rating_faults(groups: Sequence[Group]) -> Iterator[Fault]:
    """The ratings of a unit's groups that make no sense, by pointers into that list."""
    for g, group in enumerate(groups):
        if group.hits_to_eliminate and group.is_afv:
            detail = (
                "A crew quality makes this an AFV, which follows the damage table and is not "
                "destroyed by a count of hits. Leave out one or the other."
            )
            yield Fault(f"/{g}/hits_to_eliminate", detail)
        for b, (near, far) in enumerate(pairwise(group.weapon.bands if group.weapon else ()), 1):
            if not is_beyond(far.range_inches, near.range_inches):
                detail = (
                    f"Bands go nearest first, and {number(far.range_inches)} in is no farther than "
                    f"the {number(near.range_inches)} in before it."
                )
                yield Fault(f"/{g}/weapon/bands/{b}/range_inches", detail)
