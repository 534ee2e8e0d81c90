"""Strict marshmallow fields, which say what they expected and what they were sent.

marshmallow's own take "3" for 3 and 1 for true, and let a lone surrogate into a string.
"""

import json
from enum import Enum
from math import isinf
from typing import Any

from marshmallow import ValidationError, fields, validate
from marshmallow.experimental.context import Context

from umpire.faults import MAX_FAULTS, excerpt, suggestion


class Allowance:
    """The checking that one body may still have, in roughly microseconds."""

    left = 120_000

    def covers(self, item: object) -> bool:
        """Pay for one item of a list, if there is enough left."""
        self.left -= 10 + 2 * len(item) if isinstance(item, dict) else 1
        return self.left >= 0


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


def _count(messages: object) -> int:
    if isinstance(messages, dict):
        return sum(map(_count, messages.values()))
    return len(messages) if isinstance(messages, list) else 1


class Strict(fields.Field[Any]):
    """A field that can say what it expects."""

    expected: str

    def mismatch(self, value: object, advice: str = "") -> ValidationError:
        """The fault of being sent `value`."""
        return ValidationError(f"Expected {self.expected}, not {_describe(value)}.{advice}")

    def make_error(self, key: str, **_: object) -> ValidationError:
        if key == "null":
            return self.mismatch(None, self.advice_on_null() if self.required else "")
        about = self.metadata.get("description", "")
        return ValidationError(f"This field is required: send {self.expected}. {about}".rstrip())

    def advice_on_null(self) -> str:
        """What to send where a value is required."""
        return " This field is required, and only an optional one may be null."


class _Length(validate.Length):
    """marshmallow's own message could only quote the whole of what is too long."""

    def __call__(self, value: Any) -> Any:
        try:
            return super().__call__(value)
        except ValidationError as error:
            raise ValidationError(f"{error} It has {len(value)}.") from None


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

    def __init__(self, low: int, high: int, **options: Any) -> None:
        self.expected = f"{self.noun} from {low} to {high}"
        within = validate.Range(low, high, error=f"Expected {self.expected}, not {{input:.16g}}.")
        super().__init__(validate=within, **options)

    def _deserialize(self, value: Any, *_: object, **__: object) -> Any:
        if type(value) not in self.kinds or isinf(value):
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
        self.expected = f"text of at most {longest} characters"
        length = _Length(max=longest, error=f"Expected {self.expected}.")
        super().__init__(validate=length, **options)

    def _deserialize(self, value: object, *_: object, **__: object) -> str:
        if not isinstance(value, str):
            raise self.mismatch(value)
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
    """A list, read into a tuple."""

    def __init__(self, inner: Strict, fewest: int | None, most: int | None, **options: Any) -> None:
        span = f"{fewest} to" if fewest else "at most"
        self.expected = f"a list of {span} {most} items" if most else "a list"
        self.length = _Length(fewest if most else 0, most, error=f"Expected {self.expected}.")
        super().__init__(inner, validate=self.length if most else None, **options)

    def advice_on_null(self) -> str:
        instead = "its items" if self.length.min else "[] for an empty one"
        return f" This list is required: send {instead}. Go writes a nil slice as null."

    def _deserialize(self, value: object, *_: object, **__: object) -> Any:
        """Stop at as many faults as a refusal lists, or once the body has had its allowance."""
        if not isinstance(value, list):
            lua = " Send [] for an empty list. Lua's encoders may write an empty table as {}."
            raise self.mismatch(value, lua if value == {} else "")
        items, errors, found = [], {}, 0
        allowance = Context[Allowance].get(Allowance())
        for index, item in enumerate(self.length(value)):
            if not allowance.covers(item):
                break
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[index] = error.messages
                if (found := found + _count(error.messages)) >= MAX_FAULTS:
                    break
        if len(items) < len(value):
            raise ValidationError(errors)
        return tuple(items)


class Object(Strict, fields.Nested):
    """A nested struct."""

    expected = "an object"

    def _deserialize(self, value: object, *_: object, **__: object) -> Any:
        if not isinstance(value, dict):
            lua = " Send {} for an empty object. Lua's encoders may write an empty table as []."
            raise self.mismatch(value, lua if value == [] else "")
        return self.schema.load(value)


class AnyObject(Strict, fields.Dict):
    """An object of an answer, whatever it holds."""

    expected = "an object"
