"""Refusals, as RFC 9457 problem documents."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.faults import MAX_FAULTS, Fault
from umpire.rules.values import Open, doc

MEDIA_TYPE = "application/problem+json"

# Python renamed these phrases in 3.13, and an answer should not depend on the interpreter.
_RENAMED = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
_TITLES = {status.value: status.phrase for status in HTTPStatus} | _RENAMED


class Problem(Open, frozen=True):
    """Why a request was refused, as RFC 9457 describes."""

    type: Annotated[str, Meta(max_length=200), doc("Always `about:blank`: go by `status`.")]
    title: Annotated[str, Meta(max_length=200), doc("The name of the status.")]
    status: Annotated[int, Meta(ge=400, le=599), doc("The HTTP status.")]
    detail: Annotated[str, Meta(max_length=4000), doc("What is wrong, and how to put it right.")]
    errors: Annotated[
        Annotated[tuple[Fault, ...], Meta(max_length=MAX_FAULTS)] | UnsetType,
        doc("With a 409 or 422, each fault in the body, up to the first 100."),
    ] = UNSET


class RefusalError(ValueError):
    """A request cannot be answered. `problem` says why."""

    def __init__(self, status: int, detail: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(detail)
        errors = tuple(faults[:MAX_FAULTS]) or UNSET
        self.problem = Problem("about:blank", _TITLES.get(status, "Error"), status, detail, errors)


def refusal_for(status: int, faults: Sequence[Fault]) -> RefusalError:
    """Refuse a body for its faults, leading with the first for those who show only `detail`."""
    first, others = faults[0], len(faults) - 1
    count = f"at least {MAX_FAULTS - 1}" if others >= MAX_FAULTS - 1 else others
    more = f" ({count} more in `errors`.)" if others else ""
    return RefusalError(status, f"{first.pointer or 'The body'}: {first.detail}{more}", faults)
