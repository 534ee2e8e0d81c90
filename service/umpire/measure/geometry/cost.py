"""What geometry costs, in the meter's terms. The figures are typical times in microseconds."""

from umpire.rules.work import Work, count

PAIRS_AT_ONCE = 100_000
"""How many pairs of things are worked on together. It bounds their memory."""
_PAIR_TOO_MANY = 4
"""What each pair past that costs. It is far more than its time, so that the pairs fit in memory."""
_VERTICES_PER_MICROSECOND = 20

ARRAY_CALLS = 25
"""A handful of calls to numpy or shapely, however little is in their arrays."""
SHAPELY_CALL = 7
"""One call to shapely."""
NUMBER = 0.015
"""Some arithmetic on one entry of an array."""
SHAPE = 0.3
"""Making a line or a box."""
DISTANCE = 0.075
"""How far apart two bases are."""
HULL = 1.5
"""Making the shape of one base."""
BOX_TEST = 0.003
"""Whether two upright boxes meet."""
TEST = 0.7
"""Whether two simple shapes touch."""
POINT_TEST = 0.175
"""Whether a point is in a shape."""
CORNER_IN_A_TEST = 0.004
"""What each corner of a detailed shape adds to that."""
NEARNESS_TEST = 4
"""Whether two shapes are within some distance."""
SIGHTING = 0.6
"""Keeping what one team sees of another, or writing it into a volley."""
FIRER = 3
"""Writing one team into a volley."""
SHELLED_TEAM = 3
"""Writing one team into a bombardment."""
STRETCH = 3
"""One part of a route, and what is then done with it."""
BASE = 4
"""Reading one base, and finding its corners."""
FIGURE = 2
"""Gathering what the battle and the layout say of one team."""
NEIGHBOUR = 0.4
"""Adding one team to a crowd, or picking it out of one."""
SIDE_OF_A_ZONE = 0.0075
"""Where a point is, from one side of a zone."""
RAY_AT_A_SIDE = 0.045
"""Where a ray meets one side of a zone."""
READING = 0.045
"""Reading one point of an outline."""
PIECE = 150
"""Making the shape of one piece."""
CORNER = 2
"""What each corner of its outline adds."""
CORNER_OF_A_LINE = 10
"""Likewise, if it is a line, whose corners are rounded."""
RUN = 80
"""Growing one part of an outline, and joining it to the rest."""
SELF_CROSSING = 30
"""What it adds, each time that an edge meets another of its own outline."""


def spend(microseconds: float) -> None:
    """Put some geometry on the meter. Do so before a large piece of it."""
    count(Work.VERTEX, int(microseconds * _VERTICES_PER_MICROSECOND))


def hold(pairs: int) -> None:
    """Put on the meter some pairs that have to be in memory together, before they are."""
    spend(NUMBER * pairs + _PAIR_TOO_MANY * max(pairs - PAIRS_AT_ONCE, 0))
