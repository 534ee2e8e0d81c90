"""Random requests, drawn from the published schemas by a seeded generator."""

import json
import random

from tests.support.spec import request_schema, resolved

_IDS = ["T-26 #3", "", "Рота «Б»", "第一連", "<b>'\"\\\n", "🎲", "null", "x" * 200]
_DISTANCES = [0, 3, 5.9, 6, 6.1, 7.5, 8, 10, 12, 15, 15.1, 16, 20, 20.1, 40, 41]
_STRANGERS = [
    None,
    True,
    1,
    0,
    -1,
    3.0,
    3.5,
    1e30,
    10**30,
    "3",
    "",
    "\ud800",
    "x" * 201,
    [],
    [[]],
    {},
]


def requests_for(operation_id, count, seed=0):
    """Valid requests, mostly like those of a real game, with a limit reached now and then."""
    rng = random.Random(f"{operation_id}:{seed}")
    return [value_of(request_schema(operation_id), rng) for _ in range(count)]


def value_of(schema, rng):
    schema = resolved(schema)
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if "properties" in schema:
        fields = schema["properties"]
        chance = min(0.5, 3 / len(fields))
        return {
            name: value_of(inner, rng)
            for name, inner in fields.items()
            if name in schema.get("required", ()) or rng.random() < chance
        }
    if "items" in schema:
        count = rng.randint(schema.get("minItems", 0), min(schema.get("maxItems", 4), 4))
        return _with_own_ids([value_of(schema["items"], rng) for _ in range(count)], rng)
    return _scalar(schema, rng)


def _with_own_ids(items, rng):
    """A repeated id is often a 409, so it is made rare."""
    if items and isinstance(items[0], dict) and "id" in items[0] and rng.random() < 0.97:
        return [item | {"id": id} for item, id in zip(items, rng.sample(_IDS, 4), strict=False)]
    return items


def _scalar(schema, rng):
    if schema["type"] == "boolean":
        return rng.random() < 0.5
    if schema["type"] == "string":
        return rng.choice(_IDS)
    low, high = schema["minimum"], schema["maximum"]
    if rng.random() < 0.04:
        return rng.choice([low, high])
    if schema["type"] == "number":
        return rng.choice(_DISTANCES)
    return rng.randint(max(low, -3), min(high, rng.choice([2, 10])))


def with_nulls(value, schema):
    """A request as a C# client writes it, with a null for every optional field that is unset."""
    schema = resolved(schema)
    if "items" in schema:
        return [with_nulls(item, schema["items"]) for item in value]
    if "properties" not in schema:
        return value
    return {
        name: with_nulls(value[name], inner) if name in value else None
        for name, inner in schema["properties"].items()
    }


def spoiled(request, rng):
    """A copy with one value replaced, dropped, renamed or nudged. It may well still be valid."""
    copy = json.loads(json.dumps(request))
    places = list(_places(copy))
    if not places:
        return rng.choice(_STRANGERS)
    holder, key = rng.choice(places)
    value, move = holder[key], rng.random()
    if move < 0.15:
        del holder[key]
    elif move < 0.3 and isinstance(holder, dict):
        holder[key[:-1]] = holder.pop(key)
    elif move < 0.6 and type(value) is int:
        holder[key] = rng.choice([value + 1, value - 1, float(value)])
    else:
        holder[key] = rng.choice(_STRANGERS)
    return copy


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
