"""The contract in OpenAPI 3.1, for validators and gateways.

An optional field may be `null`. OpenAPI 3.0 cannot say so of a field that refers to a shared schema
without `anyOf`, which breaks client generators. So they get the 3.0 document, in which `nullable`
stands beside the reference, and tools that read it to the letter get this one.
"""

from umpire.calls.operation import Json


def exact(document: Json) -> Json:
    """The same contract as the 3.0 document, with each `nullable` said in JSON Schema."""
    schemas = {name: _schema(each) for name, each in document["components"]["schemas"].items()}
    return document | {
        "openapi": "3.1.0",
        "components": document["components"] | {"schemas": schemas},
    }


def _schema(schema: Json) -> Json:
    if "properties" not in schema:
        return schema
    return schema | {"properties": {name: _field(f) for name, f in schema["properties"].items()}}


def _field(field: Json) -> Json:
    match field:
        case {"nullable": True, "type": _, "allOf": [reference], **rest}:
            return rest | {"anyOf": [reference, {"type": "null"}]}
        case {"nullable": True, "type": kind, **rest}:
            return {"type": [kind, "null"]} | rest
    return field
