"""The kinds of array that geometry is done on. A point is a complex number, x + yj."""

import numpy as np
import numpy.ma  # `np.unique` would otherwise load it during a request.
import shapely
from numpy.typing import NDArray

from umpire.measure.geometry import cost

Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]
Numbers = NDArray[np.float64]
Points = NDArray[np.complex128]
Shapes = NDArray[np.object_]


def coordinates(points: Points) -> Numbers:
    """Points as shapely takes them, with a last axis of x and y."""
    return np.ascontiguousarray(points)[..., None].view(np.float64)


def lines(starts: Points, ends: Points) -> Shapes:
    """A straight line from each start to the end beside it."""
    cost.spend(cost.SHAPE * starts.size)
    return np.asarray(shapely.linestrings(coordinates(np.stack([starts, ends], axis=-1))))


def rounded(distances: Numbers) -> Numbers:
    """To thousandths, as the rules take them. A half goes up, whatever noise it has."""
    return np.floor(distances * 1000 + 0.5001) / 1000
