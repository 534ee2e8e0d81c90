"""Numbers, lists and teams as a player would say them."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.rules.values import measured

_SHORTEST_SPAN = 4


def number(value: float) -> str:
    """A distance, with no ".0"."""
    return str(measured(value) or 0).removesuffix(".0")


def counted(count: int, noun: str, plural: str = "") -> str:
    """Say "1 hit" or "3 hits"."""
    return f"1 {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    """Say "a", "a and b" or "a, b and c" of one or more items."""
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def words(name: str) -> str:
    """Say "assault gun" for `assault_gun`."""
    return name.replace("_", " ")


def team_list(ids: Sequence[str]) -> str:
    """Say "T-26 #1 and T-26 #3", or "T-26 #1 to #5" where many follow each other."""
    return listed(ids if len(ids) < _SHORTEST_SPAN else _spans(ids))


def _spans(ids: Sequence[str]) -> Iterator[str]:
    start = 0
    while start < len(ids):
        name, _, first = ids[start].rpartition(" #")
        end, number = start + 1, int(first) if first.isascii() and first.isdigit() else 0
        while number and end < len(ids) and ids[end] == f"{name} #{number + 1}":
            end, number = end + 1, number + 1
        if end - start < _SHORTEST_SPAN:
            yield from ids[start:end]
        else:
            yield f"{ids[start]} to #{number}"
        start = end
