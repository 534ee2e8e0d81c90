"""Tests on six-sided dice."""

from functools import lru_cache
from typing import Annotated, Generic

from msgspec import Meta, Struct

from umpire.rules.dice import Dice, Die, MeaningT

FACES = range(1, 7)

D6 = Annotated[int, Meta(ge=1, le=6)]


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
