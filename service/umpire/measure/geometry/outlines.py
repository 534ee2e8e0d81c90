"""From the outline of a piece, as a ring of points that ends where it began, to its shape."""

import numpy as np
import shapely

from umpire.measure.geometry.arrays import Points, coordinates, lines
from umpire.measure.rulings import TOUCH
from umpire.rules.work import Work, count

DIRECTIONS = np.array([1, 1j, 1 + 1j, 1 - 1j])


def shape_of(ring: Points) -> shapely.Geometry:
    """All that an outline goes round or along, however it is drawn, grown by `TOUCH`."""
    count(Work.GEOMETRY, 10)
    count(Work.VERTEX, 15 * len(ring) + len(ring) ** 2 // 16)
    polygon = shapely.Polygon(coordinates(ring))
    if shapely.is_valid(polygon) and shapely.minimum_clearance(polygon) > 100 * TOUCH:
        return shapely.buffer(polygon, TOUCH, join_style="mitre")
    # One that crosses or meets itself cannot be grown reliably as a whole. Its edges can, one by
    # one. Together they leave gaps, and those that it goes round are filled.
    edges = lines(ring[:-1], ring[1:])
    meetings = shapely.STRtree(edges).query(edges, "intersects").shape[1]
    # Each edge meets itself and its two neighbours. The time goes on any other meetings.
    count(Work.GEOMETRY, 20 + 5 * len(edges) + 3 * abs(meetings - 3 * len(edges)))
    drawn = shapely.union_all(shapely.buffer(edges, TOUCH, cap_style="square"))
    parts = map(shapely.get_rings, shapely.get_parts(drawn))
    return shapely.MultiPolygon(
        [(outside, [gap for gap in gaps if not _goes_round(ring, gap)]) for outside, *gaps in parts]
    )


def chords_of(ring: Points, shape: shapely.Geometry) -> Points:
    """The starts and the ends of some long lines that lie within a shape.

    Each joins the corners that are farthest apart in one of the `DIRECTIONS`. If that would leave
    the shape, it ends where it starts.
    """
    along = (DIRECTIONS[:, None] * ring).real
    starts, ends = ring[along.argmin(axis=1)], ring[along.argmax(axis=1)]
    return np.array([starts, np.where(shapely.covers(shape, lines(starts, ends)), ends, starts)])


def _goes_round(ring: Points, gap: shapely.LinearRing) -> bool:
    """Whether an outline winds round a gap between its edges, unlike a yard that it leaves out."""
    inside = shapely.Polygon(gap).point_on_surface()
    seen = ring - complex(inside.x, inside.y)
    return bool(abs(np.angle(seen[1:] * seen[:-1].conj()).sum()) > np.pi)
