"""From the bytes of a request to the bytes of its answer. HTTP and the command line share this."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn, TypeVar, cast

import msgspec

from umpire.calls import meter
from umpire.calls.operation import Operation
from umpire.contract.nulls import null_dropper
from umpire.contract.problems import RefusalError, refusal_for
from umpire.faults import ConflictError, Fault

MAX_BODY = meter.MAX_BODY
TOO_LARGE = f"The body is over the limit of 1 MiB ({MAX_BODY:,} bytes)."

DECLINED = (msgspec.DecodeError, UnicodeError, RecursionError)
"""The ways in which msgspec turns a value down."""

_EMPTY = "The body is empty. Send a JSON object."
_MAX_CONTAINERS = MAX_BODY // 8  # The smallest valid one that holds anything is {"id":""}.
_LONG_NUMBER = re.compile(r"[0-9]{16}")
_STRING_OR_EMPTY = re.compile(r'"(?:[^"\\]|\\.)*+"?|\[\]|\{\}')

T = TypeVar("T")

encode = msgspec.json.Encoder().encode


def answer(operation: Operation, body: bytes) -> bytes:
    """Resolve a body, or raise `RefusalError`."""
    try:
        encoded = operation.encode(operation.resolve(decode(operation.request_type, body)))
        meter.check_answer_size(len(encoded))
    except ConflictError as error:
        raise refusal_for(409, error.faults) from None
    return encoded


def decode(request_type: type[T], body: bytes) -> T:
    """Read and check a JSON body, or raise `RefusalError`.

    msgspec reads a valid body quickly. One that it declines goes to marshmallow, which decides
    whether it is valid after all, and lists every fault if it is not.
    """
    if len(body) > MAX_BODY:
        raise RefusalError(413, TOO_LARGE)
    with suppress(*DECLINED):
        return read_sound(request_type, body)
    # Some need only be written out again: those with a byte-order mark, or with 3.0 for 3.
    parsed = parse(body)
    try:
        return read_sound(request_type, json.dumps(parsed).encode())
    except DECLINED as error:
        first_fault = _as_fault(error)
    # Importing marshmallow takes longer than resolving a request on the command line.
    from umpire.contract.schemas import load  # noqa: PLC0415

    return load(request_type, parsed, first_fault)


def read_sound(request_type: type[T], body: bytes) -> T:
    """Read a body that has no fault, taking a null as absent, or raise one of `DECLINED`."""
    struct: type = request_type
    try:
        return cast("T", _decoder(struct)(body))
    except msgspec.ValidationError:
        if b"null" not in body:
            raise
    return cast("T", _decoder(struct)(null_dropper(struct)(body)))


def _as_fault(error: Exception) -> Fault:
    """Turn msgspec's error into a fault. Its text may end with " - at `$.teams[2].moved`"."""
    what, _, where = str(error).partition(" - at `$")
    return Fault("".join(f"/{step}" for step in re.findall(r"\w+", where[:400])), f"{what[:200]}.")


@cache
def _decoder(struct: type) -> Callable[[bytes], Any]:
    return msgspec.json.Decoder(struct).decode


def parse(body: bytes) -> object:
    """Read any JSON in UTF-8, with whole numbers as integers however they are written."""
    try:
        text = body.decode("utf-8-sig")
        _refuse_too_many_containers(text)
        whole = _number if _LONG_NUMBER.search(text) else int
        return json.loads(text, parse_int=whole, parse_float=_number, parse_constant=_constant)
    except UnicodeDecodeError as error:
        detail = f"The body is not UTF-8, from byte {error.start}. Save or send it as UTF-8."
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        detail = f"The body is not JSON: {error.msg} ({where})." if text.strip() else _EMPTY
    except RecursionError:
        detail = "The body is nested far more deeply than any request."
    raise RefusalError(400, detail)


def _refuse_too_many_containers(text: str) -> None:
    """Read into memory, a mebibyte of lists within lists would double the size of a worker."""
    if len(text) > 2 * _MAX_CONTAINERS:
        skeleton = _STRING_OR_EMPTY.sub("", text)
        if skeleton.count("[") + skeleton.count("{") > _MAX_CONTAINERS:
            raise RefusalError(400, "The body has more nested lists and objects than any request.")


def _number(digits: str) -> float:
    """Read 3.0 as 3. Thousands of digits quickly become infinity, which every bound refuses."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _constant(name: str) -> NoReturn:
    raise RefusalError(400, f"The body is not JSON: {name} is not a JSON number.")
