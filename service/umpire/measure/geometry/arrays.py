"""The kinds of array that geometry is done on. A point is a complex number, x + yj."""

import numpy as np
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


def boxes(starts: Points, ends: Points, margin: Numbers) -> Shapes:
    """An upright box round each line, with a margin."""
    cost.spend(cost.SHAPE * starts.size)
    x, y = np.sort([starts.real, ends.real], axis=0), np.sort([starts.imag, ends.imag], axis=0)
    return np.asarray(shapely.box(x[0] - margin, y[0] - margin, x[1] + margin, y[1] + margin))


def rounded(distances: Numbers) -> Numbers:
    """To thousandths, as the rules take them. A half goes up, whatever noise it has."""
    return np.floor(distances * 1000 + 0.5001) / 1000
