"""Rules say what work they do as they do it, so that a caller can stop a call that runs long.

They report amounts and never times, so the count does not depend on how quick the machine is.
What each kind costs is up to the listener: see `umpire.calls.meter`.
"""

from collections.abc import Callable
from contextvars import ContextVar
from enum import StrEnum, auto

from msgspec.json import encode


class Work(StrEnum):
    """A kind of work that is counted."""

    REQUEST = auto()
    """One request of a batch."""
    ACTION = auto()
    """One action in a battle."""
    OPTION = auto()
    """One option that a battle offers."""
    UNIT = auto()
    """One unit of a battle that is looked at."""
    GROUP = auto()
    """One group of like teams or stands, or one weapon of it, that a rule is asked about."""
    MEMBER = auto()
    """One team or stand that is looked at."""
    CHECKED_UNIT = auto()
    """One unit of a battle as it arrives, with every check that it meets."""
    CHECKED_MEMBER = auto()
    """One team or stand, likewise."""
    HANDFUL = auto()
    """One throw, of any number of dice."""
    DIE = auto()
    """One die that is thrown."""
    SENTENCE = auto()
    """One step of a trace, or the like, with the reasoning that led to it."""
    BYTE = auto()
    """One byte that is written for the answer."""
    LETTER_PAIR = auto()
    """One letter compared with another, in looking for the name that was meant."""
    ODDS_STEP = auto()
    """One weight that is multiplied and added."""
    BIT_PAIR = auto()
    """One bit multiplied by another: what long weights cost on top of their steps."""
    HELD = auto()
    """One byte of the weights that are held now. Alone of these, it is a level and not a sum."""
    GEOMETRY = auto()
    """One call that makes a shape or compares two, such as a distance or an intersection."""
    VERTEX = auto()
    """One corner of a shape in such a call: what detailed shapes cost on top."""


LISTENER: ContextVar[Callable[[Work, int], None] | None] = ContextVar("listener", default=None)
"""Who is told. It may raise, which ends the call."""


def count(kind: Work, amount: int = 1) -> None:
    """Report some work, if anyone is listening. Report a large piece before doing it."""
    if listener := LISTENER.get():
        listener(kind, amount)


def count_sentence(text: str) -> None:
    """Report a sentence for the answer. Until then, any but ASCII takes more room than its JSON."""
    if listener := LISTENER.get():
        listener(_SENTENCE, 1)
        listener(_BYTE, len(encode(text)) + (0 if text.isascii() else 2 * len(text)))


_SENTENCE, _BYTE = Work.SENTENCE, Work.BYTE  # Reading an enum's member is slow.
