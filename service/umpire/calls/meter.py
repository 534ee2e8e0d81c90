"""The meter: it adds up a call's work as that is done, and stops the call at its budget."""

from collections.abc import Callable
from typing import TypeVar

from umpire.faults import ConflictError, Fault
from umpire.rules.work import LISTENER, Work

WORK_BUDGET = 400_000
"""The most that one call may use. A unit is roughly a microsecond."""

_PRICE = dict.fromkeys(Work, 1.0) | {
    Work.ACTION: 100,
    Work.DIE: 3,
    Work.GEOMETRY: 10,
    Work.VERTEX: 0.05,
}

RequestT = TypeVar("RequestT")
AnswerT = TypeVar("AnswerT")


class _Meter:
    def __init__(self) -> None:
        self.used = 0.0

    def add(self, kind: Work, amount: int) -> None:
        self.used += _PRICE[kind] * amount
        if self.used > WORK_BUDGET:
            detail = (
                f"This needs more than the {WORK_BUDGET:,} units of work of one call. Ask for less "
                "at once, or leave out any `include_odds`."
            )
            raise ConflictError(Fault("", detail))


def metered(function: Callable[[RequestT], AnswerT], request: RequestT) -> AnswerT:
    """Answer a request, or raise `ConflictError` once it has taken too much work."""
    token = LISTENER.set(_Meter().add)
    try:
        return function(request)
    finally:
        LISTENER.reset(token)
