"""marshmallow schemas, derived from the structs that the rules declare."""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, TypeVar, cast, get_origin

from marshmallow import EXCLUDE, Schema, ValidationError, post_load, validates_schema
from msgspec import NODEFAULT, UNSET, Struct, inspect, structs

from umpire.contract import fields
from umpire.contract.problems import refusal_for
from umpire.faults import Fault, excerpt, suggestion

T = TypeVar("T")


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
        if not self.struct.__struct_config__.forbid_unknown_fields:
            return
        errors = {}
        for name in sent:
            if name not in self.fields:
                errors[name] = [
                    fields.count_fault(
                        f"There is no such field.{suggestion(name, self.fields)} "
                        f"The fields here are {', '.join(self.fields)}."
                    )
                ]
                if fields.enough_faults():
                    break
        if errors:
            raise ValidationError(errors)

    def handle_error(self, error: ValidationError, *_: object, **__: object) -> None:
        """Raise a copy. marshmallow's own forms a cycle that keeps the whole body in memory."""
        raise ValidationError(error.messages)

    @post_load
    def build(self, values: dict[str, object], **_: object) -> Struct:
        """Make the struct."""
        return self.struct(**values)


def load(struct: type[T], data: object) -> T:
    """Check parsed JSON against a struct, or raise a 422 that lists its faults."""
    counting = fields.faults_found.set(0)
    try:
        return cast("T", field_for(struct).deserialize(data))  # type: ignore[arg-type]
    except ValidationError as error:
        raise refusal_for(422, list(_faults(error.messages, ""))) from None
    finally:
        fields.faults_found.reset(counting)


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            token = excerpt(str(key)).replace("~", "~0").replace("/", "~1")
            yield from _faults(inner, f"{pointer}/{token}")
    else:
        yield from (Fault(pointer, detail) for detail in messages)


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
            **{field.name: _field(field.type, **_presence(field)) for field in info.fields},
        }
        for field in structs.fields(info.cls):
            if isinstance(member := members[field.name], fields.Items):
                member.declared = field.type
        _SCHEMAS[info.cls] = type(info.cls.__name__, (StructSchema,), members)()
    return _SCHEMAS[info.cls]


def _presence(field: inspect.Field) -> dict[str, Any]:
    """Only a plain default is published. For the others, the struct's own default applies."""
    if field.default in (NODEFAULT, UNSET) or isinstance(field.default, Struct | tuple):
        return {"required": field.required}
    return {"load_default": field.default}


def _field(info: inspect.Type, **options: Any) -> fields.Strict:
    match info:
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
        case inspect.VarTupleType(item_type=item, min_length=fewest, max_length=int(most)):
            return fields.Items(_field(item), fewest, most, **options)
        case inspect.StructType(cls=struct):
            return fields.Object(struct, _schema(info), **options)
    raise TypeError(f"The contract has no bounded field for {info}.")
