"""What the random forces and facts of both games are made with."""

from tests.support.spec import SPEC, resolved


def kinds_with(field, action_schema):
    """The kinds of action that have a field, so that a new one is tried with no change here."""
    kinds = SPEC["components"]["schemas"][action_schema]["properties"]
    return [kind for kind, schema in kinds.items() if field in resolved(schema)["properties"]]


def sometimes(rng, chance, **fields):
    return {name: value for name, value in fields.items() if rng.random() < chance}


def some(items, rng):
    return rng.sample(items, rng.randint(1, len(items)))


def units(battle):
    return {each["id"]: each for side in battle["sides"] for each in side["units"]}
