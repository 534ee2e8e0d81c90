"""What each team of a unit sees of the enemy, within the reach of its weapons."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.units import UnitState
from umpire.measure.geometry import cost
from umpire.measure.geometry.sight import NO_LINE
from umpire.measure.survey import Survey, of_unit


class Sighting(Struct, frozen=True, gc=False):
    """One enemy team, as one shooter sees it."""

    team: str
    group: Group
    distance: float
    concealed: bool
    in_cover: bool
    shows_side: bool
    line: int
    """A line between the two that is clear, as `Sightlines` numbers them."""


class View(NamedTuple):
    """What some shooters have of one target."""

    target: Target
    nearest: float
    """How far it is, seen or not."""
    seen: dict[str, list[Sighting]]
    """For each shooter that has it in reach, the teams in reach that it sees, in roster order."""


def views_of(
    survey: Survey, unit: UnitState, reach: dict[str, float], targets: Sequence[Target]
) -> list[View]:
    """Each target's view, from the teams in `reach`. Measuring all at once is far the quickest."""
    geometry, shooters = survey.geometry, list(reach)
    enemies = [(n, team.id, group) for n, each in enumerate(targets) for team, group in each.teams]
    ours = survey.bases(of_unit(unit, shooters))
    theirs = survey.bases([(targets[n].unit.id, team) for n, team, _ in enemies])
    distances = geometry.distances(ours, theirs)
    firsts = np.cumsum([0, *[len(each.teams) for each in targets[:-1]]])
    nearest = np.minimum.reduceat(distances.min(axis=0), firsts).tolist()
    views = [View(target, gap, {}) for target, gap in zip(targets, nearest, strict=True)]
    in_reach = distances <= np.array([*reach.values()])[:, None]
    if not in_reach.any():
        return views
    for row, n in np.argwhere(np.logical_or.reduceat(in_reach, firsts, axis=1)).tolist():
        views[n].seen[shooters[row]] = []

    i, j = np.nonzero(in_reach)
    line = geometry.sight.clear_lines(ours[i], theirs[j], distances[i, j])
    i, j, line = (each[line != NO_LINE] for each in (i, j, line))
    concealed, in_cover = geometry.sight.concealed(ours[i], theirs[j]), np.zeros(len(i), bool)
    in_cover[concealed] = geometry.sight.in_cover(ours[i[concealed]], theirs[j[concealed]])
    shows_side = geometry.sees_side(ours, theirs)[i, j]
    columns = i, j, distances[i, j], concealed, in_cover, shows_side, line
    cost.spend(3 * cost.ARRAY_CALLS + cost.SIGHTING * len(i))
    for row, column, *facts in zip(*[each.tolist() for each in columns], strict=True):
        n, team, group = enemies[column]
        views[n].seen[shooters[row]].append(Sighting(team, group, *facts))
    return views
