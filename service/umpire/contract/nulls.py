"""`null` for an optional field means that it is absent.

C#, Dart and Kotlin clients write every unset field so, on every call. A walk over the body in
Python would cost more than most rules, so msgspec drops them: it reads the body into a likeness of
the request whose optional fields default to `None`, and writes that out without its defaults.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import defstruct, inspect, json

_LIKENESSES: dict[Any, type] = {}


@cache
def null_dropper(struct: type) -> Callable[[bytes], bytes]:
    """Rewrites a body without those nulls. Any other null is kept, or declined by msgspec."""
    read, write = json.Decoder(_likeness(inspect.type_info(struct))).decode, json.Encoder().encode
    return lambda body: write(read(body))


def _likeness(info: inspect.Type) -> Any:
    """A type of the same shape, which leaves the values for the real one to judge."""
    match info:
        case inspect.Metadata(type=inner):
            return _likeness(inner)
        case inspect.VarTupleType(item_type=item):
            return list[_likeness(item)]  # type: ignore[misc]
        case inspect.StructType(cls=struct):
            if struct not in _LIKENESSES:
                _LIKENESSES[struct] = defstruct(
                    struct.__name__,
                    [_field(field) for field in info.fields],
                    kw_only=True,
                    omit_defaults=True,
                    forbid_unknown_fields=True,
                    gc=False,
                )
            return _LIKENESSES[struct]
    return bool | int | float | str


def _field(field: inspect.Field) -> Any:
    likeness = _likeness(field.type)
    return (field.name, likeness) if field.required else (field.name, likeness | None, None)
