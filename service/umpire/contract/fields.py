"""Strict marshmallow fields, which say what they expected and what they were sent.

marshmallow's own take "3" for 3 and 1 for true, and let a lone surrogate into a string.
"""

import json
from collections.abc import Mapping
from contextvars import ContextVar
from enum import Enum
from math import isinf
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from umpire.contract.codec import DECLINED, encode, typed_decoder
from umpire.faults import MAX_FAULTS, excerpt, suggestion

faults_found: ContextVar[int] = ContextVar("faults_found", default=0)
"""Checking stops at the last fault that is listed, so a body full of them is refused quickly."""


def count_fault(detail: str) -> str:
    """Count a fault on its way into a `ValidationError`."""
    faults_found.set(faults_found.get() + 1)
    return detail


def enough_faults() -> bool:
    """Whether there are as many as a refusal lists."""
    return faults_found.get() >= MAX_FAULTS


def _describe(value: object) -> str:
    match value:
        case str():
            return json.dumps(excerpt(value), ensure_ascii=False)
        case list():
            return f"a list of {len(value)}"
        case dict():
            return "an object"
        case float() if isinf(value):
            return "a number too large to hold"
    return json.dumps(value)


class Strict(fields.Field[Any]):
    """A field that can say what it expects."""

    expected: str

    def mismatch(self, value: object, advice: str = "") -> ValidationError:
        """The fault of being sent `value`."""
        detail = f"Expected {self.expected}, not {_describe(value)}.{advice}"
        return ValidationError(count_fault(detail))

    def _validate(self, value: object) -> None:
        """Do nothing: `_deserialize` has checked the bounds, and validators only publish them."""

    def make_error(self, key: str, **_: object) -> ValidationError:
        if key == "null":
            advice = " Where there is no value, leave the field out."
            return self.mismatch(None, advice if isinstance(self.parent, Schema) else "")
        return ValidationError(count_fault(f"This field is required: send {self.expected}."))


class Boolean(Strict, fields.Boolean):
    """`true` or `false`, and nothing else."""

    expected = "true or false"

    def _deserialize(self, value: object, *_: object, **__: object) -> bool:
        if not isinstance(value, bool):
            raise self.mismatch(value)
        return value


class _Bounded(Strict):
    noun: str
    kinds: tuple[type, ...]

    def __init__(self, low: Any, high: Any, **options: Any) -> None:
        super().__init__(validate=validate.Range(low, high), **options)
        self.low, self.high = low, high
        self.expected = f"{self.noun} from {low} to {high}"

    def _deserialize(self, value: Any, *_: object, **__: object) -> Any:
        if type(value) not in self.kinds or not self.low <= value <= self.high:
            raise self.mismatch(value)
        return self.kinds[0](value)


class Integer(_Bounded, fields.Integer):
    """A whole number within bounds."""

    noun, kinds = "a whole number", (int,)


class Number(_Bounded, fields.Float):
    """Any number within bounds."""

    noun, kinds = "a number", (float, int)


class Text(Strict, fields.String):
    """Unicode text up to a length."""

    def __init__(self, longest: int, **options: Any) -> None:
        super().__init__(validate=validate.Length(max=longest), **options)
        self.longest = longest
        self.expected = f"text of at most {longest} characters"

    def _deserialize(self, value: object, *_: object, **__: object) -> str:
        if not isinstance(value, str):
            raise self.mismatch(value)
        if len(value) > self.longest:
            raise self.mismatch(value, f" It has {len(value)}.")
        try:
            value.encode()
        except UnicodeEncodeError:
            raise self.mismatch(value, " It has a lone surrogate, which is not Unicode.") from None
        return value


class Choice(Strict):
    """One value of an enum."""

    def __init__(self, enum: type[Enum], **options: Any) -> None:
        super().__init__(**options)
        self.enum = enum
        self.members = {member.value: member for member in enum}
        self.expected = "one of " + ", ".join(f'"{value}"' for value in self.members)

    def _serialize(self, value: Any, *_: object, **__: object) -> Any:
        return value.value

    def _deserialize(self, value: object, *_: object, **__: object) -> Enum:
        if not isinstance(value, str):
            raise self.mismatch(value)
        if value not in self.members:
            raise self.mismatch(value, suggestion(value, self.members))
        return self.members[value]


class Items(Strict, fields.List[Any]):
    """A list of bounded length, read into a tuple."""

    declared: Any

    def __init__(self, inner: Strict, fewest: int | None, most: int, **options: Any) -> None:
        super().__init__(inner, validate=validate.Length(fewest, most), **options)
        self.lengths = range(fewest or 0, most + 1)
        self.expected = f"a list of {f'{fewest} to' if fewest else 'at most'} {most} items"

    def _deserialize(self, value: object, *_: object, **__: object) -> Any:
        if not isinstance(value, list) or len(value) not in self.lengths:
            raise self.mismatch(value)
        if clean := if_clean(self.declared, value):
            return clean
        items, errors = [], {}
        for index, item in enumerate(value):
            if enough_faults():
                break
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[index] = error.messages
        if errors or len(items) < len(value):
            raise ValidationError(errors)
        return tuple(items)


class Object(Strict, fields.Nested):
    """A nested struct."""

    expected = "an object"

    def __init__(self, declared: type, schema: Schema, **options: Any) -> None:
        super().__init__(schema, **options)
        self.declared = declared

    def _deserialize(self, value: object, *_: object, **__: object) -> Any:
        if not isinstance(value, Mapping):
            raise self.mismatch(value)
        return if_clean(self.declared, value) or self.schema.load(value)


def if_clean(declared: Any, value: object) -> Any:
    """msgspec's reading of a part of a body, if it has one: marshmallow then skips that part."""
    try:
        return typed_decoder(declared)(encode(value))
    except DECLINED:
        return None
