"""Naming teams in a sentence."""

from collections.abc import Sequence

from umpire.rules.prose import listed

_SHORTEST_SPAN = 4


def team_list(ids: Sequence[str]) -> str:
    """Say "T-26 #1 and T-26 #3", or "T-26 #1 to #5" where many follow each other."""
    if len(ids) < _SHORTEST_SPAN:
        return listed(ids)
    spans: list[tuple[str, list[int]]] = []
    for each in ids:
        name, _, number = each.rpartition(" #")
        if spans and spans[-1][0] == name and spans[-1][1][-1] + 1 == int(number):
            spans[-1][1].append(int(number))
        else:
            spans.append((name, [int(number)]))
    parts = []
    for name, numbers in spans:
        long = len(numbers) >= _SHORTEST_SPAN
        parts += (
            [f"{name} #{numbers[0]} to #{numbers[-1]}"]
            if long
            else [f"{name} #{n}" for n in numbers]
        )
    return listed(parts)
