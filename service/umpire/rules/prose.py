"""Numbers and lists as a player would say them."""

from collections.abc import Iterable

from umpire.rules.values import measured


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
