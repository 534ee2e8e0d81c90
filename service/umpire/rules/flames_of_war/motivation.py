"""Motivation tests, and the commander's and the komissar's second chances."""

from enum import StrEnum, auto
from typing import NamedTuple

from umpire.rules.catalogue import Rule, rule
from umpire.rules.dice import Dice, Die
from umpire.rules.flames_of_war.d6 import at_least
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE, SOVIET_RULES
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
    "A commander who has joined a company re-rolls its failed test to hold, rally or remount. A "
    "side that has lost its commander has none to join.",
    QUICK_REFERENCE,
)
KOMISSAR = rule(
    "fow.platoon_morale.komissar",
    "The komissar",
    "When a test to hold or to rally has failed, a fighting komissar may destroy another of the "
    "company's infantry or gun teams to roll again. On a 1 the komissar is destroyed too.",
    SOVIET_RULES,
    ruling="This third-edition rule is used here too. A company that is kept as counts needs two "
    "of its own teams to be fighting.",
)


class Motivation(StrEnum):
    """How willing troops are to fight on: they pass a motivation test on 3+, 4+ or 5+."""

    FEARLESS = auto()
    CONFIDENT = auto()
    RELUCTANT = auto()


MOTIVATION_SCORE = {Motivation.FEARLESS: 3, Motivation.CONFIDENT: 4, Motivation.RELUCTANT: 5}


class Attempt(NamedTuple):
    """How a test went, with all its second chances."""

    passed: bool
    victim_shot: bool = False
    komissar_killed: bool = False


def motivation_die(motivation: Motivation) -> Die[bool]:
    """The faces that pass."""
    return at_least(MOTIVATION_SCORE[motivation])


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

    def roll(test: Rule, who: str) -> tuple[bool, int]:
        score, die = MOTIVATION_SCORE[motivation], motivation_die(motivation)
        [face] = dice.throw(die, 1, f"{who}: {score}+ passes.")
        verdict = "passes" if die[face - 1] else "fails"
        text = f"{who}, needing {score}+ as {motivation} troops: rolled {face}, which {verdict}."
        trace.note(test, text, ruled=test is KOMISSAR)
        return die[face - 1], face

    passed, _ = roll(MOTIVATION_TEST, who)
    if not passed and commander_joined:
        passed, _ = roll(COMMANDER, "The commander re-rolls the test")
    if passed or victim is None:
        return Attempt(passed)
    passed, face = roll(KOMISSAR, f"The komissar destroys {victim} and rolls again")
    if face == 1:
        trace.note(KOMISSAR, "On a 1, the komissar is destroyed too.", ruled=True)
    return Attempt(passed, victim_shot=True, komissar_killed=face == 1)


class MoraleOutcome(StrEnum):
    """How a morale check went, if one was due."""

    NOT_REQUIRED = auto()
    PASSED = auto()
    FAILED = auto()

    @classmethod
    def of(cls, passed: bool) -> "MoraleOutcome":
        """The outcome of a test that was taken."""
        return cls.PASSED if passed else cls.FAILED
