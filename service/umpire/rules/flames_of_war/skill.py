"""Skill, and the test that troops take with it."""

from enum import StrEnum, auto

from umpire.rules.catalogue import rule
from umpire.rules.flames_of_war.d6 import Test
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE

SKILL_TEST = rule(
    "fow.skill",
    "Skill test",
    "Conscripts pass on 5+, trained troops on 4+ and veterans on 3+.",
    QUICK_REFERENCE,
)


class Skill(StrEnum):
    """How able troops are: they are hit on 2+, 3+ or 4+, and pass a skill test on 5+, 4+ or 3+."""

    CONSCRIPT = auto()
    TRAINED = auto()
    VETERAN = auto()


_SCORE = {Skill.CONSCRIPT: 5, Skill.TRAINED: 4, Skill.VETERAN: 3}


def skill_test(skill: Skill) -> Test:
    """What troops of this skill need."""
    return Test(SKILL_TEST, _SCORE[skill], f"as {skill} troops")
