"""Naming teams in a sentence."""

from collections.abc import Iterator, Sequence

from umpire.battle.state import NUMBERS
from umpire.rules.prose import listed

_SHORTEST_SPAN = 4


def team_list(ids: Sequence[str]) -> str:
    """Say "T-26 #1 and T-26 #3", or "T-26 #1 to #5" where many follow each other."""
    return listed(ids if len(ids) < _SHORTEST_SPAN else _spans(ids))


def _spans(ids: Sequence[str]) -> Iterator[str]:
    start = 0
    while start < len(ids):
        name, _, first = ids[start].rpartition(" #")
        end = start + 1
        for each, number in zip(ids[end:], NUMBERS[int(first) :], strict=False):
            if each != name + number:
                break
            end += 1
        if end - start < _SHORTEST_SPAN:
            yield from ids[start:end]
        else:
            yield f"{ids[start]} to #{int(first) + end - start - 1}"
        start = end
