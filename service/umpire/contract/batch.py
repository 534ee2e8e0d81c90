"""Many questions in one round trip, typed from the table of operations."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import UNSET, Raw, UnsetType, defstruct

from umpire.calls.meter import check_answer_size
from umpire.calls.operation import Operation
from umpire.contract.operations import OPERATIONS
from umpire.faults import ConflictError, Fault, OverBudgetError, refuse_any, under
from umpire.rules.values import Closed, Open, doc
from umpire.rules.work import Work, count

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
    hold 20,000 requests in all, as far as the body's 1 MiB, the answer's 16 MiB and the budget of
    work allow.
    """
    lists = {name: sent for name in OPERATIONS if (sent := getattr(request, name)) is not UNSET}
    if (total := sum(map(len, lists.values()))) > MAX_REQUESTS:
        detail = f"It has {total:,} requests, and the limit is {MAX_REQUESTS:,}. Split the batch."
        raise ConflictError(Fault("", detail))
    answers: dict[str, list[Raw]] = {name: [] for name in lists}
    refuse_any(_fill(answers, lists))
    return BatchAnswer(**answers)


def _fill(answers: dict[str, list[Raw]], lists: dict[str, tuple[Any, ...]]) -> Iterator[Fault]:
    """Answer each request, and yield its faults. Stop at the one that takes the batch past a limit.

    Each answer is written out at once, which gives its size and frees its memory.
    """
    size = 0
    for name, requests in lists.items():
        resolve, encode = OPERATIONS[name].function, OPERATIONS[name].encode
        size += len(f'{{"{name}":[]}}')
        for index, request in enumerate(requests):
            try:
                count(Work.REQUEST)
                answer = encode(resolve(request))
                size += len(answer) + 1
                check_answer_size(size)
                answers[name].append(Raw(answer))
            except OverBudgetError as error:
                for fault in under(f"/{name}/{index}", error.faults):
                    yield Fault(fault.pointer, f"The batch stopped at this request. {fault.detail}")
                return
            except ConflictError as error:
                yield from under(f"/{name}/{index}", error.faults)


BATCH = Operation(
    "batch",
    batch,
    {name: [OPERATIONS[name].example] for name in ("fow_fire_eligibility", "cd_damage_outcome")},
)
