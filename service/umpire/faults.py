"""What is wrong with a request, and where: for the things that a schema cannot say."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Annotated

from msgspec import Meta

from umpire.rules.names import appearance, difference, nearest
from umpire.rules.values import Open, doc

MAX_FAULTS = 100
MAX_QUOTED = 60


class Fault(Open, frozen=True):
    """One thing that is wrong with a request."""

    pointer: Annotated[
        str, Meta(max_length=1000), doc("Where it is, as a JSON pointer such as `/teams/2/moved`.")
    ]
    detail: Annotated[str, Meta(max_length=2000), doc("What is wrong, and how to put it right.")]


class ConflictError(ValueError):
    """A request fits its schema, but contradicts itself or goes past a limit."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(f"{faults[0].pointer}: {faults[0].detail}")
        self.faults = faults


class OverBudgetError(ConflictError):
    """A call has taken all the work that it may, so nothing more of it is to be tried."""


def refuse_any(faults: Iterable[Fault]) -> None:
    """Raise `ConflictError` if there are any, looking for no more than a refusal lists."""
    found: list[Fault] = []
    try:
        found.extend(islice(faults, MAX_FAULTS))
    except OverBudgetError:  # Suggesting names is work, and the faults so far are of more use.
        if not found:
            raise
    if found:
        raise ConflictError(*found)


def under(pointer: str, faults: Iterable[Fault]) -> Iterator[Fault]:
    """The faults of one part of a request, pointing from its root."""
    return (Fault(pointer + fault.pointer, fault.detail) for fault in faults)


def repeats(ids: Sequence[str], pointer: str, noun: str) -> Iterator[Fault]:
    """A fault for each id that has come before. `pointer` has `{}` in place of the index."""
    if len(set(ids)) < len(ids):
        seen = set()
        for index, each in enumerate(ids):
            if each in seen:
                yield repeated(pointer.format(index), noun, each)
            seen.add(each)


def repeated(pointer: str, noun: str, given: str) -> Fault:
    """The fault of naming something a second time."""
    return Fault(pointer, f'The {noun} "{excerpt(given)}" is named twice. Name each one once.')


def unknown(pointer: str, noun: str, given: str, known: Collection[str]) -> Fault:
    """The fault of naming something that is not there."""
    if (meant := nearest(given, known)) is not None:
        hint = f' Did you mean "{meant}"? {difference(given, meant)}'
    else:
        some = ", ".join(f'"{excerpt(each)}"' for each in islice(known, 3))
        hint = f" Name one such as {some}." if some else ""
    return Fault(pointer, f'There is no {noun} "{excerpt(given)}".{hint}')


def unclear(names: Iterable[tuple[str, str]], noun: str) -> Iterator[Fault]:
    """A fault for each name, given after its pointer, that is blank or looks like an earlier one.

    One that is exactly the same is left to `repeats`.
    """
    seen: dict[str, str] = {}
    for pointer, name in names:
        if not (looks := appearance(name)):
            yield Fault(pointer, f"This is blank. Give the {noun} a name that players can see.")
        elif (other := seen.setdefault(looks, name)) != name:
            detail = (
                f'The {noun} "{excerpt(name)}" looks like the {noun} "{excerpt(other)}". '
                f"{difference(name, other)} Name them so that players can tell them apart."
            )
            yield Fault(pointer, detail)


def at_most(limit: int, value: int, pointer: str) -> int:
    """Pass a count on into returned state, unless it has outgrown the field at `pointer`."""
    if value > limit:
        detail = f"The result would take this to {value}, past the limit of {limit}."
        raise ConflictError(Fault(pointer, detail))
    return value


def excerpt(text: str) -> str:
    """A caller's text, short enough to quote, with an escape for all that cannot be seen."""
    shown = text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}..."
    return "".join([each if each.isprintable() else ascii(each)[1:-1] for each in shown])


def suggestion(given: str, allowed: Iterable[str]) -> str:
    """Say ' Did you mean "x"?' if something allowed is near it, and not its opposite."""
    meant = nearest(given, allowed)
    return "" if meant is None else f' Did you mean "{meant}"?'
