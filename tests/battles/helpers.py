"""What the random forces and facts of both games are made with."""


def sometimes(rng, chance, **fields):
    return {name: value for name, value in fields.items() if rng.random() < chance}


def some(items, rng):
    return rng.sample(items, rng.randint(1, len(items)))


def units(battle):
    return {each["id"]: each for side in battle["sides"] for each in side["units"]}
