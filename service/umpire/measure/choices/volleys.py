"""Shooting and defensive fire: who has a shot at whom, at what range, and at which side."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from umpire.battle.flames_of_war.actions.shoot import DefensiveFire, Shoot
from umpire.battle.flames_of_war.actions.volleys import VolleyAction
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE, Fire, Shooter
from umpire.battle.flames_of_war.forces import Weapon
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.geometry.arrays import Flags, Numbers
from umpire.measure.rulings import CONCEALMENT, COVER, DISTANCE, FACING, SIGHT
from umpire.measure.survey import Survey, of_unit
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.teams import FIGHTING, VEHICLES
from umpire.rules.flames_of_war.weapons import RANGE
from umpire.rules.prose import counted, listed
from umpire.rules.values import measured
from umpire.rules.work import Work, count


class View(NamedTuple):
    """What shooters have of some enemy teams: a row for each shooter, and a column for each team.

    Sight is traced only where it could matter to a volley, and is false elsewhere.
    """

    distance: Numbers
    sees: Flags
    exposed: Flags
    """It is seen, and is not concealed."""
    uncovered: Flags
    """It is seen, and is not in cover."""
    sees_side: Flags

    def of(self, columns: slice) -> "View":
        """The view of some of those teams."""
        return View._make([each[:, columns] for each in self])


class Shooters(NamedTuple):
    """A unit's teams that are ready to shoot, and how far each reaches."""

    unit: UnitState
    ids: list[str]
    with_he: Numbers
    without_he: Numbers
    """The reach of its weapons that have no high explosive, or -1."""
    defending: bool

    @property
    def reach(self) -> Numbers:
        """With any weapon."""
        return np.maximum(self.with_he, self.without_he)


def volleys(survey: Survey, option: BattleOption, unit: UnitState) -> None:
    """A choice for each target that some team has a shot at."""
    enemies = map(survey.battle.unit, option.targets or ())
    targets = [Target.of(enemy, option.target_teams or enemy.ids_left) for enemy in enemies]
    guns = _guns(Shooter(survey.battle, unit))
    view, start = _look(survey, guns, targets), 0
    for target in targets:
        _aim(survey, option, guns, target, view.of(slice(start, start + len(target.teams))))
        start += len(target.teams)


def _guns(shooter: Shooter) -> Shooters:
    ready = [(team, weapons) for alike, weapons in shooter.ready for team in alike.ids]
    return Shooters(
        shooter.unit,
        [team for team, _ in ready],
        np.array([[_reach(shooter, [w for w in weapons if not w.no_he])] for _, weapons in ready]),
        np.array([[_reach(shooter, [w for w in weapons if w.no_he])] for _, weapons in ready]),
        shooter.defending,
    )


def _reach(shooter: Shooter, weapons: Sequence[Weapon]) -> float:
    return measured(max(map(shooter.reach, weapons), default=-1))


def _look(survey: Survey, guns: Shooters, targets: Sequence[Target]) -> View:
    """Measure to all the targets at once, which is far quicker than to each in turn."""
    geometry, ours = survey.geometry, survey.bases(of_unit(guns.unit, guns.ids))
    theirs = survey.bases([(unit.id, team.id) for unit, teams in targets for team, _ in teams])
    distance = geometry.distances(ours, theirs)
    in_range, sizes = distance <= guns.reach, [len(each.teams) for each in targets]
    may_fire = np.logical_or.reduceat(in_range, np.cumsum([0, *sizes[:-1]]), axis=1)
    sees = may_fire.repeat(sizes, axis=1) & in_range.any(axis=0)
    i, j = np.nonzero(sees)
    sees[i, j] = geometry.sight.sees(ours[i], theirs[j], distance[i, j])
    concealed, covered = np.zeros((2, *sees.shape), bool)
    i, j = np.nonzero(sees)
    concealed[i, j] = geometry.sight.concealed(ours[i], theirs[j])
    i, j = np.nonzero(concealed)
    covered[i, j] = geometry.sight.in_cover(ours[i], theirs[j])
    return View(
        distance, sees, sees & ~concealed, sees & ~covered, geometry.sees_side(ours, theirs)
    )


def _aim(survey: Survey, option: BattleOption, guns: Shooters, target: Target, view: View) -> None:
    """Offer a volley at one target, and one at its vehicles if that would free some weapon."""
    count(Work.GEOMETRY)
    unit, enemy = guns.unit.id, target.unit.id
    label = option.label if guns.defending else f"Shoot at {enemy} with {unit}"
    vehicles = np.array([group.type in VEHICLES for _, group in target.teams])
    at_anyone = view.sees & (view.distance <= guns.with_he)
    without_he = view.sees & (view.distance <= guns.without_he) & vehicles
    at_vehicles = at_anyone & vehicles | without_he
    if (at_anyone & ~vehicles).any():
        _offer(survey, option, guns, target, view, shots=at_anyone, label=label)
        if without_he.any():
            label += ", at vehicles only"
            _offer(survey, option, guns, target, view, shots=at_vehicles, label=label)
    elif at_vehicles.any():
        _offer(survey, option, guns, target, view, shots=at_vehicles, label=label)
    else:
        survey.refuse(option, _why_not(survey, guns, target, view), target=enemy)


def _offer(
    survey: Survey,
    option: BattleOption,
    guns: Shooters,
    target: Target,
    view: View,
    *,
    shots: Flags,
    label: str,
) -> None:
    action, findings = _volley(survey, guns, target, view, shots)
    shooter = action.actor(survey.battle)
    # The weapons that a team uses on the nearest enemy may not reach all that its others do.
    reach = {
        team: _reach(shooter, [each.weapon, *each.machine_guns])
        for each in action.aim(survey.battle, shooter).firings
        for team in each.alike.ids
    }
    reached = shots & (view.distance <= np.array([[reach.get(team, np.inf)] for team in guns.ids]))
    if (reached != shots).any():
        action, findings = _volley(survey, guns, target, view, reached)
        shooter = action.actor(survey.battle)
    if survey.offer(option, [action], label=label, target=target.unit.id, actor=shooter):
        survey.trace.tell(findings)


def _why_not(survey: Survey, guns: Shooters, target: Target, view: View) -> Finding:
    unit, enemy, nearest = guns.unit.id, target.unit.id, survey.length(view.distance.min())
    in_range = view.distance <= guns.reach
    if not in_range.any():
        text = f"{enemy} is {nearest} away, and out of range of each team that {unit} could fire."
        return objection(DEFENSIVE_FIRE if guns.defending else RANGE, text)
    if (in_range & view.sees).any():
        return objection(NO_HE, f"{unit} has no high explosive for what it sees of {enemy}.")
    return objection(SIGHT, f"{enemy} is {nearest} away, but {unit} sees none of it within range.")


def _volley(
    survey: Survey, guns: Shooters, target: Target, view: View, shots: Flags
) -> tuple[VolleyAction, Iterator[Finding]]:
    """The action in which these shots are taken, and the measurements behind it."""
    count(Work.GEOMETRY, 8)
    count(Work.MEMBER, 3 * shots.size + 40 * sum(shots.shape))
    ids, firing = [team.id for team, _ in target.teams], shots.any(axis=1)
    ranges = np.where(shots, view.distance, np.inf)
    from_nearest = ranges.min(axis=0).tolist()
    hit = sorted(
        np.flatnonzero(shots.any(axis=0)).tolist(),
        key=lambda n: (target.teams[n][0].condition is not FIGHTING, from_nearest[n]),
    )
    exposed, uncovered = np.any([view.exposed[firing], view.uncovered[firing]], axis=1).tolist()
    with_sides = [n for n in hit if target.teams[n][1].has_sides and not guns.defending]
    nearest, at, sees_side = ranges.argmin(axis=1), ranges.min(axis=1), view.sees_side.tolist()
    firers = [
        _Firer(
            guns.ids[row],
            at.item(row),
            ids[nearest.item(row)],
            tuple([ids[n] for n in with_sides if sees_side[row][n]]),
        )
        for row in np.flatnonzero(firing).tolist()
    ]
    concealed = [ids[n] for n in hit if not exposed[n]]
    fields: dict[str, Any] = {
        "range": min([firer.range for firer in firers]),
        "fire": _entries(firers),
        "target_teams": tuple([ids[n] for n in hit]),
        "concealed": 2 * len(concealed) >= len(hit),
        "teams_in_cover": tuple([ids[n] for n in hit if not uncovered[n]]),
    }
    unit, enemy = guns.unit.id, target.unit.id
    action = DefensiveFire(unit, **fields) if guns.defending else Shoot(unit, enemy, **fields)
    return action, _explain(survey, action, target, firers, concealed)


class _Firer(NamedTuple):
    team: str
    range: float
    nearest: str
    flanked: tuple[str, ...]


def _entries(firers: Sequence[_Firer]) -> tuple[Fire, ...]:
    alike: dict[tuple[float, tuple[str, ...]], list[str]] = {}
    for firer in firers:
        alike.setdefault((firer.range, firer.flanked), []).append(firer.team)
    count(Work.BYTE, sum([sum(map(len, flanked)) for _, flanked in alike]))
    return tuple([Fire(tuple(ids), range=at, flanked=sides) for (at, sides), ids in alike.items()])


def _explain(
    survey: Survey,
    action: VolleyAction,
    target: Target,
    firers: Sequence[_Firer],
    concealed: Sequence[str],
) -> Iterator[Finding]:
    unit, enemy, hit = action.unit, target.unit.id, action.target_teams or ()
    of_all = f"{len(hit)} of the {counted(len(target.teams), 'team')} that it may shoot at"
    yield Finding(SIGHT, f"In {enemy}, {unit} sees and reaches {of_all}.")
    ranges = [f"{each.team} is {survey.length(each.range)} from {each.nearest}" for each in firers]
    yield Finding(DISTANCE, f"{listed(ranges)}.")
    if concealed:
        verdict = "half or more, so {} is" if action.concealed else "less than half, so {} is not"
        text = f"Terrain conceals {listed(concealed)}. That is {verdict.format(enemy)} concealed."
        yield Finding(CONCEALMENT, text)
    if action.teams_in_cover:
        yield Finding(COVER, f"Bulletproof terrain covers {listed(action.teams_in_cover)}.")
    flanking: dict[tuple[str, ...], list[str]] = {}
    for firer in firers:
        flanking.setdefault(firer.flanked, []).append(firer.team)
    for flanked, teams in flanking.items():
        if flanked:
            yield Finding(FACING, f"The side of {listed(flanked)} shows to {listed(teams)}.")
