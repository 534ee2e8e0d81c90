"""What a side's teams can see for its artillery."""

import numpy as np

from umpire.measure.geometry.arrays import Indexes
from umpire.measure.geometry.bases import LayoutGeometry
from umpire.rules.flames_of_war.waves import FormUpVisibility as Visibility

_NEAREST = 8
"""So many are asked first, since they usually settle it."""


class Spotters:
    """Some bases, and the best view that any of them has of another. Each view is traced once."""

    def __init__(self, geometry: LayoutGeometry, bases: Indexes) -> None:
        self._geometry, self._bases = geometry, bases
        self._views: dict[int, Visibility] = {}

    def view_of(self, base: int) -> Visibility:
        """It is concealed only if it is so from each of them that sees it."""
        if base not in self._views:
            self._views[base] = self._trace(np.array([base]))
        return self._views[base]

    def _trace(self, base: Indexes) -> Visibility:
        geometry, best = self._geometry, Visibility.HIDDEN
        [gaps] = geometry.distances(base, self._bases)
        for some in np.split(gaps.argsort(), [_NEAREST]):
            asked = self._bases[some]
            seeing = asked[geometry.sight.sees(asked, base.repeat(len(asked)), gaps[some])]
            if not geometry.sight.concealed(seeing, base.repeat(len(seeing))).all():
                return Visibility.IN_VIEW
            if len(seeing):
                best = Visibility.CONCEALED
        return best
