"""Tests on six-sided dice."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from typing import Annotated, Generic

from msgspec import Meta, Struct

from umpire.rules.dice import Asking, Dice, Die, MeaningT

FACES = (1, 2, 3, 4, 5, 6)

D6 = Annotated[int, Meta(ge=1, le=6)]


class Handful(Struct, Generic[MeaningT], frozen=True):
    """Dice thrown together, and what each of them means."""

    faces: list[int]
    results: list[MeaningT]

    def __str__(self) -> str:
        return rolled(self.faces)


def rolled(faces: list[int]) -> str:
    """Say "rolled 2, 5"."""
    return f"rolled {str(faces)[1:-1]}" if faces else "no roll is needed"


@lru_cache(maxsize=32)
def at_least(score: int) -> Die[bool]:
    """A die that passes on `score` or more."""
    return tuple(face >= score for face in FACES)


def throw(dice: Dice, die: Die[MeaningT], count: int, purpose: str) -> Handful[MeaningT]:
    """Throw a handful, unless every face would decide it the same way."""
    if die.count(die[0]) == len(die):
        return Handful([], [die[0]] * count)
    faces = dice.throw(die, count, purpose)
    return Handful(faces, [die[face - 1] for face in faces])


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

    faces = iter(dice.throw_asking(FACES, sum(doubtful), ask_for_those))
    return [next(faces) if thrown else 0 for thrown in doubtful]
