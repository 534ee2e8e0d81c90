"""Rules say what work they do as they do it, so that a caller can stop a call that runs long."""

from collections.abc import Callable
from contextvars import ContextVar
from enum import Enum, auto


class Work(Enum):
    """A kind of work that is counted."""

    ACTION = auto()
    DIE = auto()
    ODDS_STEP = auto()


LISTENER: ContextVar[Callable[[Work, int], None] | None] = ContextVar("listener", default=None)
"""Who is told. It may raise, which ends the call."""


def count(kind: Work, amount: int = 1) -> None:
    """Report some work, if anyone is listening."""
    if listener := LISTENER.get():
        listener(kind, amount)
