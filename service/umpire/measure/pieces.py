"""Points and pieces of terrain, as an app reports them."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.flames_of_war.movement import Going
from umpire.rules.values import Closed, doc

MAX_POINTS = 200
"""In an outline or a path."""

_Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
"""Any farther out, and shapes could not be worked to within `rulings.TOUCH`."""


class Point(Closed, frozen=True):
    """A place on the table, in the battle's unit of distance and from any origin."""

    x: Annotated[_Coordinate, doc("How far to the right.")]
    y: Annotated[_Coordinate, doc("How far down.")]

    @property
    def position(self) -> complex:
        """It as one number, x + yj."""
        return complex(self.x, self.y)


class Sight(StrEnum):
    """What terrain does to sight.

    `open` does nothing, and `low` conceals. `woods` also block sight between teams that are more
    than 6 in (15 cm) apart, and `solid` at any distance. A `hill` raises the teams that are on it,
    blocks sight between lower ones, and conceals nothing.
    """

    OPEN = auto()
    LOW = auto()
    WOODS = auto()
    SOLID = auto()
    HILL = auto()


class TerrainShape(StrEnum):
    """How an outline is read.

    An `area` is all that it goes round. A `line`, such as a wall or a hedge, is not closed: it is a
    strip of some `width`.
    """

    AREA = auto()
    LINE = auto()


class TerrainGoing(StrEnum):
    """What terrain is like to move through, from best to worst. No path crosses `impassable`."""

    ROAD = auto()
    CROSS_COUNTRY = auto()
    SLOW = auto()
    DIFFICULT = auto()
    VERY_DIFFICULT = auto()
    IMPASSABLE = auto()


# A program may give a piece the `Going` of a move, which is equal to its namesake here.
if TYPE_CHECKING:
    _AnyGoing = TerrainGoing | Going
else:
    _AnyGoing = TerrainGoing


class TerrainPiece(Closed, frozen=True):
    """One piece of terrain."""

    outline: Annotated[
        tuple[Point, ...],
        Meta(min_length=2, max_length=MAX_POINTS),
        doc("Its corners, in order either way round. It may cross itself or repeat a point."),
    ]
    sight: Annotated[
        Sight | UnsetType, doc("What it does to sight. Without it, `low`, or `open` for a road.")
    ] = UNSET
    going: Annotated[_AnyGoing, doc("What it is like to move through.")] = (
        TerrainGoing.CROSS_COUNTRY
    )
    bulletproof: Annotated[bool, doc("It covers a team that lines it, if it conceals it.")] = False
    shape: Annotated[
        TerrainShape, doc("How its outline is read. One of two points is always a `line`.")
    ] = TerrainShape.AREA
    width: Annotated[
        Annotated[float, Meta(ge=0, le=50)] | UnsetType,
        doc("How wide a `line` is. Without it, 0.2 in (0.5 cm)."),
    ] = UNSET
    level: Annotated[
        int, Meta(ge=1, le=100), doc("How high a `hill` is. Draw a crest inside a lower hill.")
    ] = 1

    @property
    def effective_sight(self) -> Sight:
        """Its `sight`, or the default for its going."""
        return self.sight or (Sight.OPEN if self.going == Going.ROAD else Sight.LOW)

    @property
    def is_line(self) -> bool:
        """Whether it is a strip along its outline."""
        return self.shape is TerrainShape.LINE or not self.outline[2:]
