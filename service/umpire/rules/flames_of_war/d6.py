"""Tests on six-sided dice."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Generic

from msgspec import Struct

from umpire.rules.dice import Dice, Die, MeaningT

FACES = range(1, 7)


class Motivation(StrEnum):
    """How willing troops are to fight on: they pass a motivation test on 3+, 4+ or 5+."""

    FEARLESS = auto()
    CONFIDENT = auto()
    RELUCTANT = auto()


MOTIVATION_SCORE = {Motivation.FEARLESS: 3, Motivation.CONFIDENT: 4, Motivation.RELUCTANT: 5}


class Handful(Struct, Generic[MeaningT], frozen=True):
    """Dice thrown together, and what each of them means."""

    faces: list[int]
    results: list[MeaningT]

    def __str__(self) -> str:
        return f"rolled {str(self.faces)[1:-1]}" if self.faces else "no roll is needed"


@lru_cache(maxsize=16)
def at_least(score: int) -> Die[bool]:
    """A die that passes on `score` or more."""
    return tuple(face >= score for face in FACES)


def throw(dice: Dice, die: Die[MeaningT], count: int, purpose: str) -> Handful[MeaningT]:
    """Throw a handful, unless every face would decide it the same way."""
    if die.count(die[0]) == len(die):
        return Handful([], [die[0]] * count)
    faces = dice.throw(die, count, purpose)
    return Handful(faces, [die[face - 1] for face in faces])
