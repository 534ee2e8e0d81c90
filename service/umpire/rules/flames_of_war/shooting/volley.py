"""What a volley is: some shots, and the teams that they are fired at."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from umpire.rules.flames_of_war.distance import DistanceUnit, Limit
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.teams import INFANTRY, Condition, TeamType
from umpire.rules.values import Closed, doc

LONG_RANGE = Limit(inches=16, cm=40)

Rating = Annotated[int, Meta(ge=0, le=50)]
ToHitModifier = Annotated[
    int, Meta(ge=-6, le=6), doc("Added to the score to hit, so 1 makes it harder.")
]


class Armor(Closed, frozen=True):
    """A vehicle's armor ratings."""

    front: Annotated[Rating, doc("Its front armor.")]
    side: Annotated[Rating, doc("Its side and rear armor.")]
    top: Annotated[
        Rating | UnsetType, doc("Its top armor. Without it, the lower of 1 and its side armor.")
    ] = UNSET

    @property
    def from_above(self) -> int:
        """Its top armor, whether or not that was given."""
        return min(1, self.side) if self.top is UNSET else self.top


Protection = Armor | int
"""A team's armor or, if it has none, the score of its save."""

NO_SAVE: Protection = 7


def default_save(team_type: TeamType) -> int:
    """The score on which a kind of team saves, if it has no armor."""
    return 3 if team_type in INFANTRY else 5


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
    """Every team shows them its side."""
    flanked: frozenset[str] = frozenset()
    """Otherwise, the teams that do."""
    may_hit: tuple[int, ...] | None = None
    """Where the teams that they may hit are in the volley's list, ascending. None means all."""
    concealed: bool = False
    """All that they may hit are concealed, even if the whole target is not."""
    gone_to_ground: bool = False
    """All of those have gone to ground, even if the whole target has not."""


class TargetTeam(Struct, frozen=True, gc=False):
    """One team that can be hit, and so is not destroyed."""

    id: str
    condition: Condition
    protection: Protection
    motivation: Motivation = Motivation.CONFIDENT
    """It matters only to a crew that is made to bail out twice."""
    in_cover: bool = False
    gun_shield: bool = False


class Volley(Struct, frozen=True, gc=False, kw_only=True):
    """Shots in the order that they are thrown, at teams in the order that they are hit.

    A fight and a bombardment are volleys too, with their own ways to hit.
    """

    shots: Sequence[Shots]
    teams: Sequence[TargetTeam]
    skill: Skill
    """The target's."""
    distance_unit: DistanceUnit
    concealed: bool = False
    gone_to_ground: bool = False
    modifier_is_for: str = "its own modifier"
    """What the trace calls a `to_hit_modifier`."""
    score: int | None = None
    """The score to hit, where the target's skill has no say in it."""
    from_above: bool = False
    """It strikes top armor, and range makes no difference."""

    def places_for(self, shots: Shots) -> Sequence[int]:
        """Where the teams that some shots may hit are in its list."""
        return shots.may_hit or range(len(self.teams))

    def at_long_range(self, shots: Shots) -> bool:
        """Whether they come from beyond 16 in (40 cm), and that counts."""
        return not (self.from_above or LONG_RANGE.covers(shots.range, self.distance_unit))
