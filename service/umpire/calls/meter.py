"""The meter: it adds up a call's work as that is done, and stops the call at its budget.

Nothing is stored between calls, so stopping midway is safe. No clock is read, so a busy or slow
machine answers the same requests as a quick one. Only `measure` can differ, within about a part in
a thousand of its budget, as numpy's arithmetic depends on the processor.
"""

from collections.abc import Callable
from typing import TypeVar

from umpire.faults import Fault, OverBudgetError
from umpire.rules.work import LISTENER, Work

WORK_BUDGET = 500_000
"""The most that one call may use. A unit is roughly a microsecond."""

MAX_BODY = 1024 * 1024
MAX_ANSWER = 16 * MAX_BODY
"""Bytes of JSON. A worker has room for an answer of this size beside others that are unread."""

MAX_HELD = 12_000_000
"""The most bytes of weights that odds may hold. The next step can take four times as many."""

PRICES = {
    Work.REQUEST: 2,
    Work.ACTION: 12,
    Work.OPTION: 6,
    Work.UNIT: 0.4,
    Work.GROUP: 0.8,
    Work.MEMBER: 0.1,
    Work.CHECKED_UNIT: 4,
    Work.CHECKED_MEMBER: 0.5,
    Work.HANDFUL: 2.8,
    Work.DIE: 0.7,
    Work.SENTENCE: 2.5,
    Work.BYTE: 1 / 40,  # Far more than its time, so that what is written fits in memory.
    Work.LETTER_PAIR: 0.5,
    Work.ODDS_STEP: 0.3,
    Work.BIT_PAIR: 4e-7,
    Work.GEOMETRY: 10,
    Work.VERTEX: 0.05,
}
"""In units. The benchmark's part `limits` compares them with processor time."""

BUDGET_USED = f"The call has used its budget of {WORK_BUDGET:,} units of work."
OVER_BUDGET = Fault("", f"{BUDGET_USED} Ask for less at once, or leave out any `include_odds`.")
_TOO_INTRICATE = Fault(
    "", "These odds need more memory than one call may use. Leave out `include_odds`."
)
_TOO_LONG = Fault(
    "", f"The answer is past the limit of 16 MiB ({MAX_ANSWER:,} bytes). Ask for less at once."
)

RequestT = TypeVar("RequestT")
AnswerT = TypeVar("AnswerT")


class Meter:
    """The work of one call."""

    __slots__ = ("used",)

    def __init__(self) -> None:
        self.used = 0.0

    def run(self, function: Callable[[RequestT], AnswerT], request: RequestT) -> AnswerT:
        """Answer a request, or raise `OverBudgetError` once it has taken too much work."""
        token = LISTENER.set(self._add)
        try:
            return function(request)
        finally:
            LISTENER.reset(token)

    def _add(self, kind: Work, amount: int) -> None:
        if price := PRICES.get(kind):
            self.used += price * amount
            if self.used > WORK_BUDGET:
                raise OverBudgetError(OVER_BUDGET)
        elif amount > MAX_HELD:  # `Work.HELD` is a level, so it has no price and is not added up.
            raise OverBudgetError(_TOO_INTRICATE)


def check_answer_size(size: int) -> None:
    """Raise `OverBudgetError` if an answer of this many bytes is past the limit."""
    if size > MAX_ANSWER:
        raise OverBudgetError(_TOO_LONG)
