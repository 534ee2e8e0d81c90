"""From the outline of a piece, however it is drawn, to its shape."""

from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from umpire.measure.geometry import cost
from umpire.measure.geometry.arrays import Points, coordinates, lines
from umpire.measure.rulings import TOUCH

_CLEAR = 100 * TOUCH
"""An outline whose corners are this far from its other edges can be grown as a whole."""
_SHARP = np.radians(130)
"""An outline that turns by more than this is as good as doubling back."""
_LONGEST_STRIP = 16
"""The most edges of a line that are widened at once. The time goes up as their square."""


def area_of(outline: Points, margin: float) -> shapely.Geometry:
    """All that an outline goes round or along, grown by a tiny margin."""
    cost.spend(cost.PIECE + cost.CORNER * len(outline))
    ring = np.append(outline, outline[0])
    polygon = shapely.Polygon(coordinates(ring)) if len(outline) > 2 else None
    if polygon and shapely.is_valid(polygon) and shapely.minimum_clearance(polygon) > _CLEAR:
        return shapely.buffer(polygon, margin, join_style="mitre")
    # Its edges leave gaps between them, and those that it goes round are filled.
    drawn = _grown(ring, margin, len(ring), cap_style="square", join_style="mitre")
    parts = map(shapely.get_rings, shapely.get_parts(drawn))
    return shapely.MultiPolygon(
        [(outside, [gap for gap in gaps if not _goes_round(ring, gap)]) for outside, *gaps in parts]
    )


def strip_of(outline: Points, reach: float) -> shapely.Geometry:
    """All that is within some reach of a line."""
    cost.spend(cost.PIECE + cost.CORNER_OF_A_LINE * len(outline))
    return _grown(outline, reach, _LONGEST_STRIP, quad_segs=4)


def _grown(line: Points, by: float, longest: int, **style: Any) -> shapely.Geometry:
    """A line with some width. One that closes or doubles back is only grown reliably in parts."""
    line = _without_repeats(line)
    if len(line) == 1:
        return shapely.buffer(shapely.Point(coordinates(line)), TOUCH, cap_style="square")
    steps = np.diff(line)
    sharp = np.flatnonzero(abs(np.angle(steps[1:] * steps[:-1].conj())) > _SHARP) + 1
    cuts = sorted({*range(0, len(steps), longest), *sharp.tolist(), len(steps)})
    cuts = sorted([*cuts, *[a + 1 for a, b in pairwise(cuts) if line[a] == line[b]]])
    edges = lines(line[:-1], line[1:])
    meetings = shapely.STRtree(edges).query(edges, "intersects").shape[1]
    # Each edge meets itself and its two neighbours. The time goes on any other meetings.
    cost.spend(cost.RUN * len(cuts) + cost.SELF_CROSSING * max(meetings - 3 * len(edges), 0))
    runs = [shapely.LineString(coordinates(line[a : b + 1])) for a, b in pairwise(cuts)]
    return shapely.union_all(shapely.buffer(runs, by, **style))


def _without_repeats(line: Points) -> Points:
    kept = [line.item(0)]
    for point in line.tolist():
        if abs(point - kept[-1]) > TOUCH / 10:
            kept.append(point)
    return np.array(kept)


def _goes_round(ring: Points, gap: shapely.LinearRing) -> bool:
    """Whether an outline winds round a gap between its edges, unlike a yard that it leaves out."""
    inside = shapely.Polygon(gap).point_on_surface()
    seen = ring - complex(inside.x, inside.y)
    return bool(abs(np.angle(seen[1:] * seen[:-1].conj()).sum()) > np.pi)
