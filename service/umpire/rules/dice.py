"""Where faces come from: the player's own dice, a seed, or the operating system."""

import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from hashlib import sha256
from struct import iter_unpack
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, UnsetType

from umpire.rules import work
from umpire.rules.values import Open, doc

MAX_DICE = 10_000

T = TypeVar("T")
MeaningT = TypeVar("MeaningT", bound=Hashable)

Die = tuple[T, ...]
"""What each face means, from 1 upward: a d6 that needs 5+ is four False, then two True.

A rule throws this same value that its odds are worked out from, so the two cannot disagree.
"""

Asking = tuple[str, Iterable[str]]
"""What to tell a player who has to throw a handful: its purpose, and a label for each die."""


class NextRoll(Open, frozen=True):
    """The dice still missing from the handful now being thrown."""

    sides: Annotated[int, Meta(ge=6, le=10), doc("The kind of die: 6 or 10.")]
    count: Annotated[int, Meta(ge=1, le=MAX_DICE), doc("How many to throw.")]
    purpose: Annotated[str, Meta(max_length=1000), doc("What they are for, and the score needed.")]
    labels: Annotated[
        Annotated[tuple[Annotated[str, Meta(max_length=1000)], ...], Meta(max_length=MAX_DICE)]
        | UnsetType,
        doc(
            "Whose each die is, in order, wherever the order can matter. Dice with the same "
            "label, or none, are interchangeable."
        ),
    ] = UNSET


class OutOfDiceError(Exception):
    """The player's own dice ran out before the rule was done."""

    def __init__(self, die: Die[Hashable], next_roll: NextRoll) -> None:
        self.die = die
        self.next_roll = next_roll


class TooManyDiceError(Exception):
    """More than `MAX_DICE` were asked for."""


class Dice:
    """Hands out faces, and remembers them: `rolls` first, then the seed or true randomness."""

    __slots__ = ("_rolls", "_seed", "_thrown_before", "used")

    def __init__(
        self,
        rolls: Sequence[int] | UnsetType,
        seed: str | UnsetType = UNSET,
        thrown_before: int = 0,
    ) -> None:
        self._rolls = rolls
        self._seed = seed
        self._thrown_before = thrown_before
        self.used: list[int] = []

    @property
    def unused(self) -> int:
        """How many of the player's own dice are left over."""
        return max(len(self._rolls or ()) - len(self.used), 0)

    def throw(
        self, die: Die[MeaningT], count: int, purpose: str, labels: Iterable[str] = ()
    ) -> list[int]:
        """Throw a handful. The face marked 0 is a die's highest. `labels` has one for each die."""
        return self.throw_asking(die, count, lambda: (purpose, labels))

    def throw_asking(self, die: Die[MeaningT], count: int, ask: Callable[[], Asking]) -> list[int]:
        """Throw a handful, and word the request for it only if the player has to be asked."""
        sides, start = len(die), len(self.used)
        if start + count > MAX_DICE:
            raise TooManyDiceError
        work.count(work.Work.HANDFUL)
        work.count(work.Work.DIE, count)
        if self._rolls:
            self.used += [face or sides for face in self._rolls[start : start + count]]
        if missing := start + count - len(self.used):
            if self._seed:
                first = self._thrown_before + len(self.used)
                self.used += _seeded(self._seed, first, missing, sides)
            elif self._rolls is UNSET:
                self.used += _random(missing, sides)
            else:
                purpose, labels = ask()
                wanted = tuple(labels)[-missing:] or UNSET
                raise OutOfDiceError(die, NextRoll(sides, missing, purpose, wanted))
        return self.used[start:]


def _seeded(seed: str, first: int, count: int, sides: int) -> list[int]:
    """Apps store seeds, so this formula is part of the contract and never changes."""
    start, digests = sha256(f"{seed}:".encode()), []
    for n in range(first, first + count):
        whole = start.copy()
        whole.update(b"%d" % n)
        digests.append(whole.digest())
    return [1 + bits % sides for [bits] in iter_unpack(">Q24x", b"".join(digests))]


def _random(count: int, sides: int) -> list[int]:
    """Read from the system each time: there is no state that forked workers could share."""
    return [1 + bits % sides for bits in memoryview(os.urandom(8 * count)).cast("Q")]
