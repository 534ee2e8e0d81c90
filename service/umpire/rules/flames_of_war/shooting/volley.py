"""What a volley is: some shots, and the teams that they are fired at."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from umpire.rules.flames_of_war.distance import DistanceUnit, Limit
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.teams import Condition, TeamType
from umpire.rules.values import Closed, doc

LONG_RANGE = Limit(inches=16, cm=40)

Rating = Annotated[int, Meta(ge=0, le=50)]
ToHitModifier = Annotated[
    int, Meta(ge=-6, le=6), doc("Added to the score to hit, so 1 makes it harder.")
]


class Skill(StrEnum):
    """How well troops use the ground: they are hit on 2+, 3+ or 4+."""

    CONSCRIPT = auto()
    TRAINED = auto()
    VETERAN = auto()


class Armor(Closed, frozen=True):
    """A vehicle's armor ratings."""

    front: Annotated[Rating, doc("Its front armor.")]
    side: Annotated[Rating, doc("Its side and rear armor.")]


Protection = Armor | int
"""A team's armor or, if it has none, the score of its save."""


def default_save(team_type: TeamType) -> int:
    """The score on which a kind of team saves, if it has no armor."""
    return 3 if team_type in (TeamType.INFANTRY, TeamType.TANKODESANTNIKI) else 5


class Shots(Struct, frozen=True, gc=False):
    """A run of shots that are all alike."""

    label: str
    """What players call them, such as the weapon's name. It may be empty."""
    count: int
    range: float
    anti_tank: int
    firepower: int
    to_hit_modifier: int = 0
    side_armor: bool = False


class TargetTeam(Struct, frozen=True, gc=False):
    """One team that can be hit, and so is not destroyed."""

    id: str
    condition: Condition
    protection: Protection


class Volley(Struct, frozen=True, gc=False, kw_only=True):
    """Shots in the order that they are thrown, at teams in the order that they are hit."""

    shots: Sequence[Shots]
    teams: Sequence[TargetTeam]
    skill: Skill
    motivation: Motivation
    concealed: bool
    gone_to_ground: bool
    bulletproof_cover: bool
    distance_unit: DistanceUnit

    def at_long_range(self, shots: Shots) -> bool:
        """Whether they come from beyond 16 in (40 cm)."""
        return not LONG_RANGE.covers(shots.range, self.distance_unit)
