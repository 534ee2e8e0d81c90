"""marshmallow schemas, derived from the structs that the rules declare."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, ClassVar, TypeVar, cast, get_origin

from marshmallow import EXCLUDE, Schema, ValidationError, post_load, validates_schema
from marshmallow.exceptions import SCHEMA
from marshmallow.experimental.context import Context
from msgspec import NODEFAULT, UNSET, Struct, inspect

from umpire.contract import fields
from umpire.contract.problems import refusal_for
from umpire.faults import MAX_FAULTS, ConflictError, Fault, excerpt, suggestion

T = TypeVar("T")


class _Conflict(Fault, frozen=True):
    """A fault that the published schema cannot express, which makes it a 409."""


class StructSchema(Schema):
    """The schema of one struct, which loads into that struct."""

    declared: ClassVar[Any]
    """The type as it is annotated, such as `Answer[PinStatusResult]`."""
    struct: ClassVar[type[Struct]]

    class Meta:
        register = False
        unknown = EXCLUDE  # `refuse_unknown` does that job, and suggests what was meant.

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def refuse_unknown(self, _: object, sent: dict[str, object], **__: object) -> None:
        """A mistyped field must never become a silent default."""
        if self.struct.__struct_config__.forbid_unknown_fields:
            names = islice((name for name in sent if name not in self.fields), MAX_FAULTS)
            if faults := [self._unknown(name) for name in names]:
                raise ValidationError(faults)

    def _unknown(self, name: str) -> Fault:
        """A name that cannot be quoted whole cannot be pointed to, so its object is."""
        advice = f"{suggestion(name, self.fields)} The fields here are {', '.join(self.fields)}."
        if excerpt(name) != name:
            return Fault("", f'There is no such field as "{excerpt(name)}".{advice}')
        token = name.replace("~", "~0").replace("/", "~1")
        return Fault(f"/{token}", f"There is no such field.{advice}")

    def handle_error(self, error: ValidationError, *_: object, **__: object) -> None:
        """Raise a copy. marshmallow's own forms a cycle that keeps the whole body in memory."""
        raise ValidationError(error.messages)

    @post_load
    def build(self, values: dict[str, object], **_: object) -> Struct:
        """Make the struct, whose `__post_init__` may check one field against another."""
        present = {name: value for name, value in values.items() if value is not None}
        try:
            return self.struct(**present)
        except ValueError as error:
            faults = error.faults if isinstance(error, ConflictError) else [Fault("", str(error))]
        raise ValidationError([_Conflict(fault.pointer, fault.detail) for fault in faults])


def load(struct: type[T], data: object, known_fault: Fault) -> T:
    """Check parsed JSON against a struct, or raise a refusal that lists its faults.

    A very large body is checked only in part. If no fault is in that part, it gets the known one.
    """
    try:
        with Context(fields.Allowance()):
            return cast("T", field_for(struct).deserialize(data))  # type: ignore[arg-type]
    except ValidationError as error:
        faults = list(_faults(error.messages, "")) or [known_fault]
    misfits = [fault for fault in faults if not isinstance(fault, _Conflict)]
    raise refusal_for(422, misfits) if misfits else refusal_for(409, faults)


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    match messages:
        case dict():
            for key, inner in messages.items():
                yield from _faults(inner, pointer if key == SCHEMA else f"{pointer}/{key}")
        case list():
            for message in messages:
                yield from _faults(message, pointer)
        case Fault():
            yield type(messages)(pointer + messages.pointer, messages.detail)
        case _:
            yield Fault(pointer, messages)


@cache
def field_for(struct: Any) -> fields.Strict:
    """The field that holds a whole request or answer."""
    return _field(inspect.type_info(struct))


_SCHEMAS: dict[Any, StructSchema] = {}


def _schema(info: inspect.StructType) -> StructSchema:
    if info.cls not in _SCHEMAS:
        members = {
            "declared": info.cls,
            "struct": get_origin(info.cls) or info.cls,
            **{
                field.name: _field(field.type, **_presence(field, info.forbid_unknown_fields))
                for field in info.fields
            },
        }
        _SCHEMAS[info.cls] = type(info.cls.__name__, (StructSchema,), members)()
    return _SCHEMAS[info.cls]


def _presence(field: inspect.Field, sent_by_callers: bool) -> dict[str, Any]:
    """Only a plain default is published. For the others, the struct's own default applies."""
    presence = {"required": field.required, "allow_none": sent_by_callers and not field.required}
    if field.default in (NODEFAULT, UNSET) or isinstance(field.default, Struct | tuple):
        return presence
    return presence | {"load_default": field.default}


def _field(info: inspect.Type, **options: Any) -> fields.Strict:
    match info:
        case inspect.Metadata(extra={"passed_on": True}):
            return fields.AnyObject(metadata={"additionalProperties": True})
        case inspect.Metadata(type=inner, extra_json_schema=metadata):
            return _field(inner, **{"metadata": metadata} | options)
        case inspect.BoolType():
            return fields.Boolean(**options)
        case inspect.IntType(ge=int(low), le=int(high)):
            return fields.Integer(low, high, **options)
        case inspect.FloatType(ge=int(low), le=int(high)):
            return fields.Number(low, high, **options)
        case inspect.StrType(max_length=int(longest)):
            return fields.Text(longest, **options)
        case inspect.EnumType(cls=enum):
            return fields.Choice(enum, **options)
        case inspect.VarTupleType(item_type=item, min_length=fewest, max_length=most):
            return fields.Items(_field(item), fewest, most, **options)
        case inspect.StructType():
            return fields.Object(_schema(info), **options)
    raise TypeError(f"The contract has no bounded field for {info}.")
