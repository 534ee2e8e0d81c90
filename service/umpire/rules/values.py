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


class Request(Closed, frozen=True):
    """A question for one operation."""

    def work(self) -> int:
        """Roughly the microseconds this takes beyond what its size in bytes accounts for."""
        return 0


class Fault(Open, frozen=True):
    """One thing that is wrong with a request."""

    pointer: Annotated[
        str, Meta(max_length=1000), doc("Where it is, as a JSON pointer such as `/teams/2/moved`.")
    ]
    detail: Annotated[str, Meta(max_length=2000), doc("What is wrong, and how to put it right.")]


class PastLimitError(ValueError):
    """A valid request asks for too much work, or for state that could not be sent back in."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(f"{faults[0].pointer}: {faults[0].detail}")
        self.faults = faults


def at_most(limit: int, value: int, pointer: str) -> int:
    """Pass a count on into returned state, unless it has outgrown the field at `pointer`."""
    if value > limit:
        detail = f"The result would take this to {value}, past the limit of {limit}."
        raise PastLimitError(Fault(pointer, detail))
    return value


def turn_after(turn: int) -> int:
    """The next turn, for state that has to name it."""
    return at_most(MAX_TURN, turn + 1, "/turn")
