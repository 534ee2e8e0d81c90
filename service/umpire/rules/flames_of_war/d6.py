"""Tests on six-sided dice."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from typing import Annotated, NamedTuple

from msgspec import Meta

from umpire.rules.catalogue import Rule
from umpire.rules.dice import Asking, Dice, Die, MeaningT
from umpire.rules.odds import Odds, Trial, outcome_odds, trial
from umpire.rules.trace import Trace

FACES = (1, 2, 3, 4, 5, 6)
_NUMERALS = {face: str(face) for face in FACES}

D6 = Annotated[int, Meta(ge=1, le=6)]


def rolled(faces: list[int]) -> str:
    """Say "rolled 2, 5"."""
    return (
        f"rolled {', '.join([_NUMERALS[face] for face in faces])}" if faces else "no roll is needed"
    )


@lru_cache(maxsize=32)
def at_least(score: int) -> Die[bool]:
    """A die that passes on `score` or more."""
    return tuple(face >= score for face in FACES)


def throw(dice: Dice, score: int, count: int, ask: Callable[[], Asking]) -> tuple[list[int], int]:
    """The faces of a handful, and how many reach a score. At 1+ or 7+, no die is thrown."""
    die = at_least(score)
    if die[0] == die[-1]:
        return [], count * die[0]
    faces = dice.throw_asking(die, count, ask)
    return faces, sum([face >= score for face in faces])


def throw_each(
    dice: Dice, handful: Sequence[Die[MeaningT]], ask: Callable[[], Asking]
) -> list[int]:
    """Throw unlike dice together. One whose 1 means the same as its 6 is not thrown, and gives 0.

    Either way, what a die came to is `die[face - 1]`.
    """
    doubtful = [die[0] != die[-1] for die in handful]

    def ask_for_those() -> Asking:
        purpose, labels = ask()
        return purpose, compress(labels, doubtful)

    faces = dice.throw_asking(FACES, doubtful.count(True), ask_for_those)
    if len(faces) == len(handful):
        return faces
    in_turn = iter(faces)
    return [next(in_turn) if thrown else 0 for thrown in doubtful]


class Test(NamedTuple):
    """A score to reach on one die."""

    rule: Rule
    score: int
    why: str = ""
    """What sets the score, such as "as veteran troops"."""
    ruled: bool = False

    @property
    def trial(self) -> Trial:
        """The weights of failing and of passing."""
        return trial(at_least(self.score))

    def trial_with_reroll(self, rerolled: bool | None) -> Trial:
        """The same, if a first roll that passes (true) or fails (false) is thrown again."""
        die = at_least(self.score)
        return trial(
            tuple([second if first is rerolled else first for first in die for second in die])
        )

    @property
    def odds(self) -> Odds:
        """The same, as the odds of an action that is just this test."""
        return {"outcome": dict(zip(("failed", "passed"), self.trial, strict=True))}

    def take(self, who: str, dice: Dice, trace: Trace) -> int:
        """Throw one die, for its face. `who` opens a sentence: "1st tests to rally"."""
        die = at_least(self.score)
        [face] = dice.throw(die, 1, f"{who}: {self.score}+ passes.")
        verdict = "passes" if die[face - 1] else "fails"
        self._note(who, f"rolled {face}, which {verdict}", trace)
        return face

    def passes(self, who: str, dice: Dice, trace: Trace) -> bool:
        """Take it once."""
        return self.take(who, dice, trace) >= self.score

    def passed_by(self, teams: Sequence[str], who: str, dice: Dice, trace: Trace) -> list[str]:
        """Throw a die for each team in one handful, for those that pass."""
        return list(compress(teams, self.take_each(teams, who, dice, trace)))

    def take_each(self, teams: Sequence[str], who: str, dice: Dice, trace: Trace) -> list[bool]:
        """The same, for whether each passes."""
        if not teams:
            return []
        score = self.score
        faces, passes = throw(dice, score, len(teams), lambda: (f"{who}: {score}+ passes.", teams))
        if not faces:
            self._note(who, f"no roll is needed, as {'all' if passes else 'none'} can pass", trace)
            return [bool(passes)] * len(teams)
        rolls = list(zip(teams, faces, strict=True))
        told = [f"{team} rolled {n} ({'passes' if n >= score else 'fails'})" for team, n in rolls]
        self._note(who, ", ".join(told), trace)
        return [face >= score for face in faces]

    def _note(self, who: str, rolls: str, trace: Trace) -> None:
        needs = f"{self.score}+ {self.why}".rstrip()
        trace.note(self.rule, f"{who}, needing {needs}: {rolls}.", ruled=self.ruled)


def trial_of(roll: Callable[[Dice, Trace], object]) -> Trial:
    """The weights of "no" and "yes" for a roll of a few dice, found by running it every way."""
    weights = outcome_odds(lambda dice, trace: "yes" if roll(dice, trace) else "no")["outcome"]
    assert isinstance(weights, dict)
    return weights["no"], weights["yes"]
