"""The same measurements as a plain vectorised shapely script, which tests all pairs.

It is the benchmark's peer and the tests' second opinion. It follows the manual's rulings, and
shares no code with the service. It takes a layout in inches.
"""

import numpy as np
import shapely

TOUCH = 1e-6


def corners(teams, grown=0):
    """Each team's centre, and the corners of its base, from the left of its front."""
    usual = {"facing": 0, "width": 2, "depth": 1.25}
    rows = [[(usual | team)[name] for name in ("x", "y", *usual)] for team in teams]
    x, y, facing, width, depth = np.array(rows).T[..., None]
    sin, cos = np.sin(np.radians(facing)), np.cos(np.radians(facing))
    across = np.array([0, -1, 1, 1, -1]) * (width / 2 + grown)
    back = np.array([0, -1, -1, 1, 1]) * (depth / 2 + grown)
    return np.stack([x + across * cos - back * sin, y + across * sin + back * cos], axis=-1)


def shape_of(piece):
    points = [(point["x"], point["y"]) for point in piece["outline"]]
    if piece.get("shape") == "line" or len(points) == 2:
        shape = shapely.LineString(points).buffer(piece.get("width", 0.2) / 2 + TOUCH, quad_segs=4)
    else:
        area = shapely.make_valid(shapely.Polygon(points), method="structure")
        shape = area.buffer(TOUCH, join_style="mitre")
    shapely.prepare(shape)
    return shape


def sight_of(piece):
    return piece.get("sight", "open" if piece.get("going") == "road" else "low")


def holds(shape, points):
    return shapely.intersects_xy(shape, points[..., 0], points[..., 1])


def joining(starts, ends):
    return shapely.linestrings(np.stack(np.broadcast_arrays(starts, ends), axis=-2))


def parts_in(shape, lines):
    """How many separate parts of each line are in a shape."""
    inside = shapely.intersection(lines, shape)
    return shapely.get_num_geometries(inside) * ~shapely.is_empty(inside)


def sight_points(teams, solids):
    """One that a solid piece cuts off from its team's centre is put at that centre."""
    points = corners(teams, 0.25)
    spokes, cut_off = joining(points[:, :1], points), np.zeros(points.shape[:2], bool)
    for shape in solids:
        cut_off |= parts_in(shape, spokes) > holds(shape, points[:, :1])
    return np.where(cut_off[..., None], points[:, :1], points)


def levels(points, hills):
    on_each = [level * holds(shape, points[:, 0]) for shape, level in hills]
    return np.max([np.zeros(len(points)), *on_each], axis=0)


def all_pairs(shooters, targets, terrain):
    """Each fact as a matrix, with a row for each shooter and a column for each target."""
    ours, theirs = corners(shooters), corners(targets)
    our_bases, their_bases = shapely.polygons(ours[:, 1:]), shapely.polygons(theirs[:, 1:])
    distance = shapely.distance(our_bases[:, None], their_bases)
    pieces = [
        (each, sight_of(each), shape_of(each)) for each in terrain if sight_of(each) != "open"
    ]
    solids = [shape for _, sight, shape in pieces if sight == "solid"]
    hills = [(shape, piece.get("level", 1)) for piece, sight, shape in pieces if sight == "hill"]
    starts, ends = sight_points(shooters, solids), sight_points(targets, solids)
    our_level, their_level = levels(starts, hills)[:, None], levels(ends, hills)
    lines = joining(starts[:, None, :, None], ends[None, :, None, :])
    blocked = np.zeros(lines.shape, bool)
    screened, sheltered = np.zeros((2, *lines.shape[:3]), bool)
    for piece, sight, shape in pieces:
        crossed = shapely.intersects(shape, lines[..., :1] if sight == "low" else lines)
        starts_in = holds(shape, starts)[:, None, :, None]
        ends_in = holds(shape, ends)[None, :, None, :]
        we_are_in, they_are_in = starts_in[:, :, 0, 0], ends_in[:, :, 0, 0]
        if sight == "hill":
            level = piece.get("level", 1)
            blocks = level > np.maximum(our_level, their_level)
            blocks |= (level == our_level) & (level > their_level) & ~we_are_in
            blocks |= (level == their_level) & (level > our_level) & ~they_are_in
            blocked |= crossed & blocks[..., None, None]
            continue
        if sight == "woods":
            blocked |= crossed & (distance >= 6.0005)[..., None, None]
        elif sight == "solid":
            # A line may have one part in it for each of its ends that is there.
            allowed, parts = starts_in.astype(int) + ends_in, crossed.astype(int)
            if not shape.equals(shape.convex_hull):
                parts[allowed > 0] = parts_in(shape, lines[allowed > 0])
            blocked |= parts > allowed
        we_line, they_line = shape.dwithin(our_bases, 0.5), shape.dwithin(their_bases, 0.5)
        looked_over = we_line[:, None] | (sight == "low") & (our_level > their_level)
        screened |= crossed[..., 0] & (~looked_over | they_line)[..., None]
        if piece.get("bulletproof"):
            sheltered |= crossed[..., 0] & they_line[:, None]
    front = (theirs[:, 1] + theirs[:, 2]) / 2
    return {
        "distance": np.floor(distance * 1000 + 0.5001) / 1000,
        "sees": ~blocked.all(axis=(2, 3)),
        "concealed": screened.all(axis=2),
        "in_cover": sheltered.all(axis=2),
        "sees_side": ((ours[:, None, 0] - front) * (theirs[:, 0] - front)).sum(axis=-1) > TOUCH,
    }
