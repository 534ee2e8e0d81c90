"""Many questions in one round trip, typed from the table of operations."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import UNSET, UnsetType, defstruct

from umpire.calls.operation import Operation
from umpire.contract.operations import OPERATIONS
from umpire.faults import MAX_FAULTS, ConflictError, Fault, under
from umpire.rules.values import Closed, Open, doc

MAX_REQUESTS = 20_000
"""In all. A list has no `maxItems`, which would promise room for that many requests of any size."""


def _struct_of_lists(name: str, base: type, description: str, item_types: dict[str, Any]) -> Any:
    fields: list[tuple[str, Any, UnsetType]] = [
        (
            operation_id,
            Annotated[tuple[item, ...] | UnsetType, doc(OPERATIONS[operation_id].summary)],  # type: ignore[valid-type]
            UNSET,
        )
        for operation_id, item in item_types.items()
    ]
    return defstruct(name, fields, bases=(base,), namespace={"__doc__": description}, frozen=True)


if TYPE_CHECKING:
    BatchRequest = Any
    BatchAnswer = Any
else:
    BatchRequest = _struct_of_lists(
        "BatchRequest",
        Closed,
        "Lists of requests, by operation id.",
        {operation.id: operation.request_type for operation in OPERATIONS.values()},
    )
    BatchAnswer = _struct_of_lists(
        "BatchAnswer",
        Open,
        "An answer for each request, under the same operation id and in the same order.",
        {operation.id: operation.answer_type for operation in OPERATIONS.values()},
    )


def batch(request: BatchRequest) -> BatchAnswer:
    """Ask many questions at once.

    Takes any mix of operations, and answers each request as its own call would. The requests are
    independent: none sees the state that another returns. A batch is refused whole. It may
    hold 20,000 requests in all, as far as the body's 1 MiB and the budget of work allow.
    """
    lists = {name: sent for name in OPERATIONS if (sent := getattr(request, name)) is not UNSET}
    if (count := sum(map(len, lists.values()))) > MAX_REQUESTS:
        detail = f"It has {count:,} requests, and the limit is {MAX_REQUESTS:,}. Split the batch."
        raise ConflictError(Fault("", detail))
    faults: list[Fault] = []
    answers = {name: tuple(_answers(name, sent, faults)) for name, sent in lists.items()}
    if faults:
        raise ConflictError(*faults)
    return BatchAnswer(**answers)


def _answers(name: str, requests: tuple[Any, ...], faults: list[Fault]) -> Iterator[object]:
    resolve = OPERATIONS[name].function
    for index, request in enumerate(requests):
        if len(faults) >= MAX_FAULTS:
            return
        try:
            yield resolve(request)
        except ConflictError as error:
            faults += under(f"/{name}/{index}", error.faults)


BATCH = Operation(
    "batch",
    batch,
    {name: [OPERATIONS[name].example] for name in ("fow_fire_eligibility", "cd_damage_outcome")},
)
