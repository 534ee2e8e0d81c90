"""The same measurements as a plain vectorised shapely script, which tests all pairs.

It is the benchmark's peer and the tests' second opinion, and shares no code with the service. It
takes a layout in inches, with bases of the usual size.
"""

import numpy as np
import shapely


def corners(teams, grown=0):
    x, y, facing = np.array([[t["x"], t["y"], t.get("facing", 0)] for t in teams]).T[..., None]
    sin, cos = np.sin(np.radians(facing)), np.cos(np.radians(facing))
    across = np.array([0, -1, 1, 1, -1]) * (1 + grown)
    back = np.array([0, -1, -1, 1, 1]) * (0.625 + grown)
    return np.stack([x + across * cos - back * sin, y + across * sin + back * cos], axis=-1)


def all_pairs(shooters, targets, terrain):
    """Each fact as a matrix, with a row for each shooter and a column for each target."""
    ours, theirs = corners(shooters), corners(targets)
    our_bases, their_bases = shapely.polygons(ours[:, 1:]), shapely.polygons(theirs[:, 1:])
    distance = shapely.distance(our_bases[:, None], their_bases)
    starts, ends = corners(shooters, 0.25), corners(targets, 0.25)
    joined = np.broadcast_arrays(starts[:, None, :, None], ends[None, :, None, :])
    lines = shapely.linestrings(np.stack(joined, axis=-2))
    blocked = np.zeros(lines.shape, bool)
    screened, sheltered = np.zeros((2, *lines.shape[:3]), bool)
    for piece in terrain:
        if (sight := piece.get("sight", "low")) == "open":
            continue
        shape = shapely.Polygon([(point["x"], point["y"]) for point in piece["outline"]])
        shape = shape.buffer(1e-6, join_style="mitre")
        shapely.prepare(shape)
        crossed = shapely.intersects(shape, lines[..., :1] if sight == "low" else lines)
        if sight == "woods":
            blocked |= crossed & (distance >= 6.0005)[..., None, None]
        elif sight == "solid":
            inside = [shapely.intersects_xy(shape, each[:, 0]) for each in (ours, theirs)]
            blocked |= crossed & ~(inside[0][:, None] | inside[1])[..., None, None]
        we_touch, they_touch = shape.intersects(our_bases), shape.intersects(their_bases)
        screened |= crossed[..., 0] & (~we_touch[:, None] | they_touch)[..., None]
        if piece.get("bulletproof"):
            sheltered |= crossed[..., 0] & they_touch[:, None]
    front = (theirs[:, 1] + theirs[:, 2]) / 2
    return {
        "distance": np.floor(distance * 1000 + 0.5001) / 1000,
        "sees": ~blocked.all(axis=(2, 3)),
        "concealed": screened.all(axis=2),
        "in_cover": sheltered.all(axis=2),
        "sees_side": ((ours[:, None, 0] - front) * (theirs[:, 0] - front)).sum(axis=-1) > 1e-6,
    }
