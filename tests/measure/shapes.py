"""Pieces of layouts, as an app sends them, and ways to move them about."""

from cmath import rect
from math import radians, sin, tau


def outline(*corners):
    return [{"x": x, "y": y} for x, y in corners]


def box(left, top, right, bottom, sight="solid", **more):
    corners = outline((left, top), (right, top), (right, bottom), (left, bottom))
    return {"outline": corners, "sight": sight} | more


def comb(x, y):
    """A wood with 99 teeth, in 10 by 7 in."""
    teeth = [(x + n / 20, y + (n % 2) * 6) for n in range(198)]
    return {"outline": outline(*teeth, (x + 10, y - 1), (x, y - 1)), "sight": "woods"}


def moved(value, degrees, x=0, y=0):
    """Any part of a layout, turned clockwise about the origin and then shifted."""
    if isinstance(value, list):
        return [moved(each, degrees, x, y) for each in value]
    if not isinstance(value, dict):
        return value
    value = {name: moved(inner, degrees, x, y) for name, inner in value.items()}
    if "x" in value:
        place = complex(value["x"], value["y"]) * rect(1, radians(degrees)) + complex(x, y)
        value |= {"x": place.real, "y": place.imag}
    if "team" in value:
        value["facing"] = value.get("facing", 0) + degrees
    return value


def random_piece(rng, width, depth):
    """A wood, field, building, wall or road, of the size that it has in inches."""
    middle, turn = complex(rng.uniform(0, width), rng.uniform(0, depth)), rng.uniform(0, tau)

    def oblong(long, wide):
        return [complex(x * long, y * wide) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    blob = [rect(rng.uniform(2.5, 4.5), tau * n / 10) for n in range(10)]
    corners, ratings = rng.choice(
        [
            (blob, {"sight": "woods", "going": "difficult"}),
            (oblong(8, 5), {"sight": "low"}),
            (oblong(4, 3), {"sight": "solid", "going": "very_difficult", "bulletproof": True}),
            (oblong(9, 0.4), {"sight": "low", "going": "difficult", "bulletproof": True}),
            (oblong(20, 2.5), {"sight": "open", "going": "road"}),
        ]
    )
    points = [middle + corner * rect(1, turn) for corner in corners]
    return {"outline": outline(*[(point.real, point.imag) for point in points])} | ratings


def varied_piece(rng, width, depth):
    """One of those, or a hill, a crest, a wall or hedge as a line, or a building with wings."""
    middle, turn = complex(rng.uniform(0, width), rng.uniform(0, depth)), rng.uniform(0, tau)
    blob = [rect(rng.uniform(3, 5), tau * n / 8) for n in range(8)]
    wings = [-3 - 3j, 3 - 3j, 3 + 3j, 1 + 3j, 1 - 1j, -1 - 1j, -1 + 3j, -3 + 3j]
    kinds = [
        (blob, {"sight": "hill", "going": "slow"}),
        (blob, {"sight": "hill", "level": 2}),
        ([-4, 4], {"sight": "solid", "going": "impassable", "bulletproof": True}),
        ([-5, 0, 5j], {"shape": "line", "going": "difficult", "bulletproof": True}),
        (wings, {"sight": "solid", "bulletproof": True}),
    ]
    if rng.random() < 0.4:
        return random_piece(rng, width, depth)
    corners, ratings = rng.choice(kinds)
    points = [middle + corner * rect(1, turn) for corner in corners]
    return {"outline": outline(*[(point.real, point.imag) for point in points])} | ratings


def freehand_piece(rng, width, depth):
    """An outline of 200 points as a hand traces it: it shakes, and runs past where it began."""
    middle = complex(rng.uniform(0, width), rng.uniform(0, depth))
    size, bend, overrun = rng.uniform(1.5, 3.5), rng.uniform(0, tau), rng.uniform(1.02, 1.1)
    angles = [tau * overrun * n / 200 for n in range(200)]
    points = [
        middle
        + rect(size * (1 + sin(3 * angle + bend) / 6 + sin(1.3 * angle) / 12), angle)
        + complex(rng.gauss(0, 0.015), rng.gauss(0, 0.015))
        for angle in angles
    ]
    corners = outline(*[(round(point.real, 2), round(point.imag, 2)) for point in points])
    sight = rng.choice(["low", "low", "woods", "solid", "hill"])
    return {"outline": corners, "sight": sight, "bulletproof": sight == "solid"}


def on_a_grid(value):
    """Any part of a layout with its points on half inches, where edges and corners line up."""
    if isinstance(value, list):
        return [on_a_grid(each) for each in value]
    if not isinstance(value, dict):
        return value
    steps = {"x": 0.5, "y": 0.5, "facing": 90}
    return {
        name: round(inner / steps[name]) * steps[name] if name in steps else on_a_grid(inner)
        for name, inner in value.items()
    }
