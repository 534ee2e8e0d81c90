"""Moving: allowances, the double, bogging down and digging in."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.rules.catalogue import rule
from umpire.rules.flames_of_war.d6 import Test
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.skill import Skill, skill_test
from umpire.rules.flames_of_war.sources import (
    FOURTH_EDITION_REFERENCE,
    FRENCH_TRANSLATION,
    GERMAN_RULES,
    HOW_TO_PLAY_COVER,
    POLISH_SUMMARY,
    QUICK_REFERENCE,
)
from umpire.rules.values import Closed, Distance, doc

ALLOWANCE = rule(
    "fow.move.allowance",
    "Movement allowances",
    "A team goes no farther than its allowance for the worst going that it crossed. Difficult and "
    "very difficult going are both rough.",
    POLISH_SUMMARY,
)
SLOW_GOING = rule(
    "fow.move.slow",
    "Slow going",
    "Slow going has the allowance for rough going, but no vehicle bogs down in it.",
    FRENCH_TRANSLATION,
)
AT_THE_DOUBLE = rule(
    "fow.move.double",
    "At the double",
    "At the double, a team has twice its allowance. A volley at teams of which any doubled in "
    "their latest turn has twice the dice.",
    QUICK_REFERENCE,
    ruling="Only the shots that may hit such a team are doubled. "
    "Nobody doubles in slow or difficult going, or when pinned down. A team that doubles "
    "does not shoot, assault or dig in.",
)
BOGGING = rule(
    "fow.move.bogging",
    "Bogging down",
    "A vehicle that moves in difficult going bogs down unless it rolls 2+, or in very difficult "
    "going passes a skill test. It then does not move, shoot, fight or hold an objective until it "
    "passes a skill test in its starting step. It still counts as fighting for morale.",
    QUICK_REFERENCE,
    ruling="It checks again in a move only for worse going than it has checked for in that turn. "
    "Once it has bogged down, its distance can only be lowered. A crew that has bailed out frees "
    "nothing, so it tries to remount first.",
)
DIGGING_IN = rule(
    "fow.move.digging_in",
    "Digging in",
    "A unit's infantry and guns that have not moved dig in if it passes a skill test.",
    FOURTH_EDITION_REFERENCE,
    ruling="It tries once in a turn. Pass or fail, they count as having moved, and do not move, "
    "assault or bombard in that turn. They stay dug in until they move, mount, charge, join a "
    "charge's fight or break off. A move that is corrected to 0 gives the foxholes back.",
)
DUG_IN = rule(
    "fow.shooting.dug_in",
    "Shooting at teams that are dug in",
    "Teams that are dug in are in bulletproof cover.",
    HOW_TO_PLAY_COVER,
    ruling="The target is concealed if all who are shot at are dug in.",
)
STORMTROOPERS = rule(
    "fow.move.stormtroopers",
    "Stormtroopers",
    "In the assault step, a unit of a side with this rule may take a skill test to move up to 4 in "
    "(10 cm). Pass or fail, it does not assault in that turn, nor does it try after assaulting. "
    "Teams that doubled, are bogged down or bailed out, or are pinned without armor cannot.",
    GERMAN_RULES,
)

STORMTROOPER_MOVE = Limit(inches=4, cm=10)


class Going(StrEnum):
    """The ground that is crossed, from the best to the worst."""

    ROAD = auto()
    CROSS_COUNTRY = auto()
    SLOW = auto()
    DIFFICULT = auto()
    VERY_DIFFICULT = auto()

    def is_worse_than(self, other: "Going") -> bool:
        """Whether it comes later in that order."""
        return _BEST_FIRST.index(self) > _BEST_FIRST.index(other)


_BEST_FIRST = tuple(Going)
BOGGY = (Going.DIFFICULT, Going.VERY_DIFFICULT)
"""The going in which a vehicle checks for bogging down."""
ROUGH = (Going.SLOW, *BOGGY)
"""The going that has the `rough` allowance, and no double."""


class Movement(Closed, frozen=True):
    """How far a team may move in a turn, from your own army list."""

    cross_country: Annotated[Distance, doc("Its allowance across country.")]
    road: Annotated[Distance | UnsetType, doc("Its allowance on a road, if different.")] = UNSET
    rough: Annotated[
        Distance | UnsetType, doc("Its allowance in slow or difficult going, if different.")
    ] = UNSET

    def allowance(self, going: Going, at_the_double: bool) -> float:
        """How far it may go."""
        special = self.rough if going in ROUGH else self.road if going is Going.ROAD else UNSET
        return (self.cross_country if special is UNSET else special) * (1 + at_the_double)


def bogging_check(going: Going, skill: Skill) -> Test:
    """What a vehicle needs so as not to bog down in difficult or very difficult going."""
    if going is Going.DIFFICULT:
        return Test(BOGGING, 2, "in difficult going")
    test = skill_test(skill)
    return Test(BOGGING, test.score, f"{test.why} in very difficult going")
