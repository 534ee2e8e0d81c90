"""FastAPI routes that only check a battle and send it back, on models made from the contract."""

from functools import cache
from typing import Annotated, Literal

from fastapi import FastAPI
from pydantic import ConfigDict, Field, create_model

from tests.battles.games import GAMES
from tests.support.spec import SPEC, component, request_schema, resolved
from umpire.contract.endpoints import ENDPOINTS

TYPES = {"string": str, "integer": int, "number": float, "boolean": bool}
BOUNDS = {
    "minimum": "ge",
    "maximum": "le",
    "maxLength": "max_length",
    "minItems": "min_length",
    "maxItems": "max_length",
}


def annotation(schema):
    if name := component(schema):
        return model(name)
    kind = list[annotation(schema["items"])] if "items" in schema else TYPES[schema["type"]]
    return Annotated[kind, Field(**{BOUNDS[key]: schema[key] for key in BOUNDS.keys() & schema})]


@cache
def model(name):
    schema = SPEC["components"]["schemas"][name]
    if "enum" in schema:
        return Literal[*schema["enum"]]
    fields = {
        field: (annotation(inner), ...)
        if field in schema.get("required", ())
        else (annotation(inner) | None, None)
        for field, inner in schema["properties"].items()
    }
    return create_model(name, __config__=ConfigDict(extra="forbid", strict=True), **fields)


app = FastAPI()
for operation in (f"{game}_play" for game in GAMES):
    battle = annotation(resolved(request_schema(operation))["properties"]["battle"])

    @app.post(ENDPOINTS[operation].path, response_model=battle, response_model_exclude_none=True)
    async def echo(body: annotation(request_schema(operation))):
        return body.battle
