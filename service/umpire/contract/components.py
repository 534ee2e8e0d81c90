"""How apispec publishes our schemas: named as clients will want them, and in the plainest form."""

from enum import Enum
from inspect import getdoc
from typing import Any, get_args, get_origin

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_instance
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import fields

from umpire.calls.dice_answer import DiceAnswer
from umpire.calls.operation import Json
from umpire.contract.fields import Choice, Integer, Number, Object
from umpire.rules.catalogue import GAME_OF_PREFIX
from umpire.rules.trace import Answer

_KEYWORD_ORDER = ("description", "type", "format", "allOf", "items")


def component_name(declared: Any) -> str:
    """The struct's own name, with its game's prefix where both games could have one like it."""
    kind, (held, *_) = get_origin(declared) or declared, get_args(declared) or [declared]
    if kind in (Answer, DiceAnswer):
        return component_name(held).removesuffix("Result") + "Answer"
    name: str = kind.__name__
    of_an_operation = name.endswith(("Request", "Result")) and not issubclass(kind, Enum)
    if of_an_operation or kind.__module__.startswith("umpire.battle."):
        for prefix, game in GAME_OF_PREFIX.items():
            if game.name.lower() in held.__module__:
                return prefix.title() + name
    return name


def _description(documented: type) -> str:
    paragraphs = (getdoc(documented) or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _in_reading_order(schema: Json) -> Json:
    return {keyword: schema[keyword] for keyword in _KEYWORD_ORDER if keyword in schema} | schema


def _enum(field: Choice) -> Json:
    enum = {"description": _description(field.enum), "type": "string", "enum": [*field.members]}
    # Left to itself, the Kotlin generator calls `flames-of-war` `flamesMinusOfMinusWar`.
    if not all(value.isidentifier() for value in field.members):
        enum["x-enum-varnames"] = [member.name for member in field.members.values()]
    return enum


class _Converter(OpenAPIConverter):
    def init_attribute_functions(self) -> None:
        super().init_attribute_functions()  # type: ignore[no-untyped-call]
        self.attribute_functions += [self.number_formats, self.shared_enum]

    def number_formats(self, field: fields.Field[Any], **_: object) -> Json:
        """Without a format, generators pick arbitrary-precision types."""
        if isinstance(field, Number):
            return {"format": "double"}
        return {"format": "int32"} if isinstance(field, Integer) else {}

    def shared_enum(self, field: fields.Field[Any], ret: Json) -> Json:
        """Publish each enum once, so that a client gets one type for it."""
        if not isinstance(field, Choice):
            return {}
        name, known = component_name(field.enum), self.spec.components.schemas
        enum = _enum(field)
        if known.setdefault(name, enum) != enum:
            raise ValueError(f"Two components are named {name}.")
        reference = {"$ref": f"#/components/schemas/{name}"}
        if "default" in ret:  # Swift and Kotlin generators would give the enum a string for it.
            ret["description"] += f" The default is `{ret.pop('default')}`."
        return {"allOf": [reference]} if ret else reference

    def field2nullable(self, field: fields.Field[Any], ret: Json) -> Json:
        """apispec would write `anyOf`, which breaks generators. `nullable` needs a `type` by it."""
        if not field.allow_none:
            return {}
        referred = {Choice: {"type": "string"}, Object: {"type": "object"}}
        return referred.get(type(field), {}) | {"nullable": True}

    def field2property(self, field: fields.Field[Any]) -> Json:
        """Say what a field means before what it may hold."""
        return _in_reading_order(super().field2property(field))

    def schema2jsonschema(self, schema: Any) -> Json:
        """Close what callers send, and leave open what they only read."""
        published: Json = {"description": _description(schema.struct), "type": "object"}
        if required := [name for name, field in schema.fields.items() if field.required]:
            published["required"] = required
        if schema.struct.__struct_config__.forbid_unknown_fields:
            published["additionalProperties"] = False
        return published | {"properties": self.fields2jsonschema(schema.fields)["properties"]}  # type: ignore[no-untyped-call]


class StructPlugin(MarshmallowPlugin):
    """apispec's marshmallow plugin, for schemas that were derived from structs."""

    Converter = _Converter

    def __init__(self) -> None:
        super().__init__(lambda schema: component_name(resolve_schema_instance(schema).declared))  # type: ignore[attr-defined]
