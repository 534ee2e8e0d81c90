"""The building blocks of requests and results, and the limits on them.

A field is declared once, with its bounds and its description. The decoder, the marshmallow
schemas, the OpenAPI document and the page are all made from that declaration.
"""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

MAX_ITEMS = 500
MAX_TURN = 1000

T = TypeVar("T")


def doc(description: str) -> Meta:
    """Describe a field to the people who will fill it in or read it."""
    return Meta(description=description)


PASSED_ON = Meta(extra={"passed_on": True})
"""Marks an object that callers only send back. It is published with no fields, so none is lost."""

Id = Annotated[str, Meta(max_length=200)]
Turn = Annotated[int, Meta(ge=1, le=MAX_TURN)]
ThisTurn = Annotated[Turn, doc("The game turn now being played.")]
Distance = Annotated[float, Meta(ge=0, le=10_000)]
Items = Annotated[tuple[T, ...], Meta(max_length=MAX_ITEMS)]
OneOrMore = Annotated[tuple[T, ...], Meta(min_length=1, max_length=MAX_ITEMS)]


class Closed(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Something that callers send. An unknown field is an error, never a silent default."""


class Open(Struct, frozen=True, gc=False):
    """Something that callers only read. It may gain fields."""


def measured(distance: float) -> float:
    """A distance as the rules compare and print it. A game engine's 6.000001 is 6."""
    return round(distance * 1000) / 1000


def is_beyond(distance: float, limit: float) -> bool:
    """Whether a distance is over a limit, once both are measured."""
    return distance > limit and (distance > limit + 1 or measured(distance) > measured(limit))
