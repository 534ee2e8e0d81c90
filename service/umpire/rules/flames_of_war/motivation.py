"""Motivation tests, and the commander's and the komissar's second chances."""

from enum import StrEnum, auto
from typing import NamedTuple

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.d6 import Test
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE, SOVIET_RULES
from umpire.rules.flames_of_war.teams import ON_FOOT, TeamType
from umpire.rules.trace import Trace

MOTIVATION_TEST = rule(
    "fow.motivation",
    "Motivation test",
    "Fearless troops pass on 3+, confident on 4+ and reluctant on 5+.",
    QUICK_REFERENCE,
)
COMMANDER = rule(
    "fow.platoon_morale.commander",
    "A commander's re-roll",
    "A commander who has joined a company re-rolls its failed motivation test: to hold, rally, "
    "remount, charge tanks or counterattack. A side that has lost its commander has none to join.",
    QUICK_REFERENCE,
    ruling="He joins one unit in a step. If he is a team, that must be fighting on the table.",
)
KOMISSAR = rule(
    "fow.platoon_morale.komissar",
    "The komissar",
    "When a test to hold, rally or counterattack has failed, a fighting komissar may destroy "
    "another of the company's infantry or gun teams to roll again. On a 1 the komissar is "
    "destroyed too.",
    SOVIET_RULES,
    ruling="This third-edition rule is used here too. He does not shoot the commander. A company "
    "that is kept as counts needs two of its own teams to be fighting, and those of a tank company "
    "are tanks.",
)


class Motivation(StrEnum):
    """How willing troops are to fight on: they pass a motivation test on 3+, 4+ or 5+."""

    FEARLESS = auto()
    CONFIDENT = auto()
    RELUCTANT = auto()


_TESTS = {
    motivation: Test(MOTIVATION_TEST, score, f"as {motivation} troops")
    for motivation, score in zip(Motivation, (3, 4, 5), strict=True)
}


class Attempt(NamedTuple):
    """How a test went, with all its second chances."""

    passed: bool
    victim_shot: bool = False
    komissar_killed: bool = False


def motivation_test(motivation: Motivation) -> Test:
    """What troops of this motivation need."""
    return _TESTS[motivation]


def komissar_may_shoot(team_type: TeamType) -> bool:
    """Whether a team of this kind can be made an example of."""
    return team_type in ON_FOOT


def take_test(
    who: str,
    motivation: Motivation,
    dice: Dice,
    trace: Trace,
    *,
    commander_joined: bool = False,
    victim: str | None = None,
) -> Attempt:
    """Test, then have any commander re-roll, then have any komissar shoot the `victim` and roll."""
    test = motivation_test(motivation)
    passed = test.passes(who, dice, trace)
    if not passed and commander_joined:
        passed = test._replace(rule=COMMANDER).passes(
            "The commander re-rolls the test", dice, trace
        )
    if passed or victim is None:
        return Attempt(passed)
    enforced = test._replace(rule=KOMISSAR, ruled=True)
    face = enforced.take(f"The komissar destroys {victim} and rolls again", dice, trace)
    if face == 1:
        trace.note(KOMISSAR, "On a 1, the komissar is destroyed too.", ruled=True)
    return Attempt(face >= test.score, victim_shot=True, komissar_killed=face == 1)


class MoraleOutcome(StrEnum):
    """How a morale check went, if one was due."""

    NOT_REQUIRED = auto()
    PASSED = auto()
    FAILED = auto()

    @classmethod
    def of(cls, passed: bool) -> "MoraleOutcome":
        """The outcome of a test that was taken."""
        return cls.PASSED if passed else cls.FAILED
