"""Whatever the contract allows goes through the generated models and comes back the same."""

import json

import pytest

from tests.support.spec import component
from tests.system.clients.workshop import HERE, SCHEMAS, block

DOCUMENTS = ("BatchRequest", "BatchAnswer", "Catalogue")
"""Between them they hold every request, answer and state object."""
UNKNOWN = "added_by_a_newer_server"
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
            return [sample(item, n, depth)] if depth >= 0 or array.get("minItems") else []
        case {"type": "number", "minimum": low, "maximum": high}:
            return (low, high, low + 0.1)[n % 3]
        case {"type": "integer", "minimum": low, "maximum": high}:
            return (low, high)[n % 2]
        case {"type": kind}:
            return {"boolean": (False, True), "string": ("", '"Ёж" 🎲')}[kind][n % 2]


def document(name):
    lists = SCHEMAS[name]["properties"].items()
    return {key: [sample(array["items"], *variant) for variant in VARIANTS] for key, array in lists}


def meaning(schema, value):
    """A value with its defaults filled in, as a client may do, and without the unknown field."""
    match SCHEMAS.get(component(schema), schema), value:
        case {"properties": fields}, dict():
            filled = {key: f["default"] for key, f in fields.items() if "default" in f} | value
            return {key: meaning(fields[key], filled[key]) for key in filled.keys() - {UNKNOWN}}
        case {"items": item}, list():
            return [meaning(item, each) for each in value]
    return value


@pytest.mark.parametrize("client", ["typescript", "python", "swift", "kotlinx"])
def test_nothing_is_dropped_and_nothing_absent_becomes_null(workshop, client):
    sent = [document(name) for name in DOCUMENTS]
    echoed = workshop.run(workshop.build(client)["echo"], "\n".join(map(json.dumps, sent)))
    for name, before, line in zip(DOCUMENTS, sent, echoed.splitlines(), strict=True):
        assert meaning(SCHEMAS[name], json.loads(line)) == meaning(SCHEMAS[name], before)


def test_kotlin_is_set_up_as_the_page_says():
    assert block("kotlin") in (HERE / "kotlin/Echo.kt").read_text()
