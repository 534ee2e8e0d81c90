"""Pieces of layouts, as an app sends them, and ways to move them about."""

from cmath import rect
from math import radians, tau


def outline(*corners):
    return [{"x": x, "y": y} for x, y in corners]


def box(left, top, right, bottom, sight="solid", **more):
    corners = outline((left, top), (right, top), (right, bottom), (left, bottom))
    return {"outline": corners, "sight": sight} | more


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
