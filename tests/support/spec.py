"""The published contract, as a third party has it."""

import json
from functools import cache

import jsonschema_rs

from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.exact import exact
from umpire.contract.openapi import document

SPEC = json.loads(json.dumps(document().to_dict()))
EXACT = exact(SPEC)


def component(schema):
    """The name of the component that a field refers to, if it does."""
    return schema.get("allOf", [schema])[0].get("$ref", "").rpartition("/")[2]


def resolved(schema):
    """The schema that a reference stands for."""
    while name := component(schema):
        schema = SPEC["components"]["schemas"][name]
    return schema


def request_schema(operation_id):
    post = SPEC["paths"][ENDPOINTS[operation_id].path]["post"]
    return post["requestBody"]["content"]["application/json"]["schema"]


def answer_schema(operation_id):
    post = SPEC["paths"][ENDPOINTS[operation_id].path]["post"]
    return post["responses"]["200"]["content"]["application/json"]["schema"]


PROBLEM = {"$ref": "#/components/schemas/Problem"}


def validator(schema):
    return _validator(schema["$ref"])


@cache
def _validator(reference):
    """Only a request may hold a null. State may in the contract, but is never returned so."""
    spec = EXACT if reference.endswith("Request") else SPEC  # JSON Schema ignores `nullable`.
    return jsonschema_rs.Draft202012Validator({"$ref": reference, "components": spec["components"]})
