"""Where a server's reply differs from what a case expects."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from umpire.contract.codec import DECLINED
from umpire.contract.problems import MEDIA_TYPE
from umpire.verify.cases import Case
from umpire.verify.contract import violations

ANY_ORDER = {"reasons", "odds", "errors", "rules", "options"}
"""Lists whose order the contract leaves open."""
MAY_GROW = {"rules"}
PROSE = {"detail", "purpose", "label"}
"""Text whose wording is free. A case lists the words that it must contain."""

ABSENT = object()


class Reply(NamedTuple):
    """What a server sent. The names of its headers are in lower case."""

    status: int
    headers: Mapping[str, str]
    body: bytes


class Difference(NamedTuple):
    """One way in which a reply is wrong."""

    where: str
    expected: str
    actual: str


def differences(case: Case, reply: Reply) -> list[Difference]:
    """Everything that is wrong with a reply. Empty when the case passes."""
    text = reply.body.decode(errors="replace")
    if reply.status != case.status:
        return [Difference("status", str(case.status), f"{reply.status} {text}".strip())]
    found = list(_headers(case, reply.headers))
    try:
        answer = msgspec.json.decode(reply.body, type=dict[str, Any])
    except DECLINED:
        return [*found, Difference("body", "a JSON object", text or "nothing")]
    found += _compare(case.expect, answer, "")
    found += _trace(case, answer.get("trace"))
    named = {difference.where for difference in found}
    return found + [each for each in _against_contract(case, answer) if each.where not in named]


def _against_contract(case: Case, answer: dict[str, Any]) -> Iterator[Difference]:
    for pointer in _nulls(answer):
        yield Difference(pointer, "no null", "null")
    for error in violations(case, answer):
        if error.instance is not None:
            pointer = "".join(f"/{step}" for step in error.instance_path)
            yield Difference(pointer or "body", "what the contract allows", error.message)


def _nulls(answer: object) -> Iterator[str]:
    """The contract leaves an absent value out, and generated clients rely on that."""
    waiting: list[tuple[str, object]] = [("", answer)]
    while waiting:
        pointer, value = waiting.pop()
        if value is None:
            yield pointer
        elif isinstance(value, dict | list):
            members = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [(f"{pointer}/{name}", member) for name, member in members]


def _headers(case: Case, headers: Mapping[str, str]) -> Iterator[Difference]:
    media_type = MEDIA_TYPE if case.status >= 400 else "application/json"
    for name, part in ({"Content-Type": media_type} | case.expect_headers).items():
        value = headers.get(name.lower())
        if value is None or part.lower() not in value.lower():
            yield Difference(f"header {name}", part or "present", value or "absent")


def _compare(expected: Any, actual: Any, pointer: str) -> Iterator[Difference]:
    field = pointer.rpartition("/")[2]
    match expected, actual:
        case dict(), dict():
            for name, value in expected.items():
                yield from _compare(value, actual.get(name, ABSENT), f"{pointer}/{name}")
        case list(), str() if field in PROSE:
            if not all(str(word) in actual for word in expected):
                yield Difference(pointer, f"text with {_show(expected)}", _show(actual))
        case list(), list() if field in ANY_ORDER:
            yield from _in_any_order(expected, actual, pointer, may_grow=field in MAY_GROW)
        case list(), list() if len(expected) == len(actual):
            for index, item in enumerate(expected):
                yield from _compare(item, actual[index], f"{pointer}/{index}")
        case _ if not _same(expected, actual):
            yield Difference(
                pointer, "absent" if expected is None else _show(expected), _show(actual)
            )


def _same(expected: object, actual: object) -> bool:
    if expected is None:
        return actual is ABSENT
    return expected == actual and isinstance(expected, bool) == isinstance(actual, bool)


def _in_any_order(
    expected: list[Any], actual: list[Any], pointer: str, *, may_grow: bool
) -> Iterator[Difference]:
    missing, spare = [], list(actual)
    for item in expected:
        fits = (n for n, other in enumerate(spare) if not any(_compare(item, other, "")))
        if (index := next(fits, None)) is None:
            missing.append(item)
        else:
            del spare[index]
    if missing or (spare and not may_grow):
        matched = len(expected) - len(missing)
        where = f"{pointer}, leaving out {matched} that match" if matched else pointer
        yield Difference(where, _show(missing), _show(spare))


def _trace(case: Case, trace: object) -> Iterator[Difference]:
    steps = [step for step in trace if isinstance(step, dict)] if isinstance(trace, list) else []
    for rule, basis in case.trace.items():
        cited = [step.get("basis") for step in steps if step.get("rule") == rule]
        if not {None: not cited, "any": bool(cited)}.get(basis, basis in cited):
            expected = {None: "no step", "any": "a step"}.get(basis, f"a step with basis {basis}")
            yield Difference(f"trace of {rule}", expected, _show(cited) if cited else "no step")
    # A house rule must not leak into a rule that the case does not name.
    for step in steps:
        rule = str(step.get("rule"))
        if step.get("basis") == "house_rule" and case.trace.get(rule) not in ("house_rule", "any"):
            yield Difference(f"trace of {rule}", "no step with basis house_rule", _show(step))


def _show(value: object) -> str:
    return "absent" if value is ABSENT else json.dumps(value, ensure_ascii=False)
