"""Whatever the contract allows goes through the generated models and comes back the same."""

import json

import pytest

from tests.support.calls import ask
from tests.support.spec import component
from tests.system.clients.workshop import SCHEMAS

CLIENTS = ("csharp", "unity", "typescript", "python", "swift", "kotlinx")
DOCUMENTS = ("BatchRequest", "BatchAnswer", "Catalogue")
"""Between them they hold every request, answer and state object."""
UNKNOWN = "added_by_a_newer_server"
PASSED_ON = {"shoot": {"unit": "A", "range": 1.5, "fire": [{"teams": ["B"], "new": True}]}}
"""For the one object that has no fields in the contract, and must be kept whole."""
MOST_VALUES = max(len(schema.get("enum", ())) for schema in SCHEMAS.values())
# The first few leave out optional fields below a depth. The rest take each enum value in turn.
VARIANTS = [(0, depth) for depth in range(4)] + [(n, 100) for n in range(MOST_VALUES)]


def sample(schema, n, depth):
    """The nth value that fits a schema, with optional fields down to `depth`."""
    match SCHEMAS.get(component(schema), schema):
        case {"enum": values}:
            return values[n % len(values)]
        case {"properties": fields} as struct:
            names = fields if depth > 0 else struct.get("required", ())
            unknown = {} if "additionalProperties" in struct else {UNKNOWN: {"a": [1]}}
            return {name: sample(fields[name], n, depth - 1) for name in names} | unknown
        case {"items": item} as array:
            return [sample(item, n, depth)] * array.get("minItems", int(depth >= 0))
        case {"type": "number", "minimum": low, "maximum": high}:
            return (low, high, low + 0.1)[n % 3]
        case {"type": "integer", "minimum": low, "maximum": high}:
            return (low, high)[n % 2]
        case {"type": kind}:
            return {
                "object": (PASSED_ON,) * 2,
                "boolean": (False, True),
                "string": ("", '"Ёж" 🎲'),
            }[kind][n % 2]


def document(name):
    lists = SCHEMAS[name]["properties"].items()
    return {key: [sample(array["items"], *variant) for variant in VARIANTS] for key, array in lists}


def meaning(schema, value):
    """A value with the defaults that a client may fill in, less nulls and the unknown field."""
    match SCHEMAS.get(component(schema), schema), value:
        case {"properties": fields}, dict():
            filled = {key: f["default"] for key, f in fields.items() if "default" in f}
            filled |= {key: each for key, each in value.items() if each is not None}
            return {key: meaning(fields[key], filled[key]) for key in filled.keys() - {UNKNOWN}}
        case {"items": item}, list():
            return [meaning(item, each) for each in value]
    return value


def echo(workshop, client, documents):
    echoed = workshop.run(workshop.build(client)["echo"], "\n".join(map(json.dumps, documents)))
    return [json.loads(line) for line in echoed.splitlines()]


@pytest.mark.parametrize("client", CLIENTS)
def test_nothing_is_dropped_and_nothing_is_made_up(workshop, client):
    sent = [document(name) for name in DOCUMENTS]
    for name, before, after in zip(DOCUMENTS, sent, echo(workshop, client, sent), strict=True):
        assert meaning(SCHEMAS[name], after) == meaning(SCHEMAS[name], before)


@pytest.mark.parametrize("client", CLIENTS)
def test_a_battle_that_a_client_saved_and_loaded_plays_on_the_same(workshop, client, plays):
    saved = echo(workshop, client, [plays, {}, {"rules": []}])
    written, _, _ = echo(workshop, client, saved)
    for operation, requests in plays.items():
        for request, its_own in zip(requests, written[operation], strict=True):
            assert ask(operation, its_own) == ask(operation, request)
