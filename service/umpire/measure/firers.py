"""From what teams see of a target to the volley in which they fire at it."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import UNSET, Struct
from msgspec.json import encode

from umpire.battle.flames_of_war.actions.shoot import DefensiveFire, Shoot
from umpire.battle.flames_of_war.actions.volleys import VolleyAction
from umpire.battle.flames_of_war.firing import Fire, Shooter
from umpire.battle.flames_of_war.forces import Weapon
from umpire.battle.flames_of_war.units import Alike
from umpire.measure.geometry import cost
from umpire.measure.views import Sighting, View
from umpire.rules.flames_of_war.teams import FIGHTING
from umpire.rules.values import measured
from umpire.rules.work import Work, count

_distance = attrgetter("distance")


class Firer(Struct, frozen=True, gc=False):
    """One team that has a shot."""

    team: str
    alike: Alike
    weapon: Weapon
    is_usual: bool
    """That is the first weapon that it has ready, which an entry need not name."""
    nearest: Sighting
    aims: list[Sighting]
    """The teams that its weapon may hit."""
    machine_gun_aims: list[Sighting]
    """Those that its other machine-guns may, if any of them fires."""
    holds_machine_guns: bool = False


def firers_of(
    shooter: Shooter,
    view: View,
    *,
    at: Callable[[Sighting], bool] | None = None,
    machine_guns_first: bool = False,
) -> list[Firer]:
    """Each team with a shot at the target, or at some of it, with its first weapon that has one."""
    firers = []
    for alike, ready in shooter.ready:
        count(Work.GROUP, len(ready))
        count(Work.MEMBER, len(alike.ids))
        reaches = [(weapon, measured(shooter.reach(weapon))) for weapon in ready]
        if machine_guns_first:
            reaches.sort(key=lambda each: not each[0].vehicle_mg)
        for team in alike.ids:
            if seen := view.seen.get(team):
                count(Work.GROUP, len(ready))
                count(Work.MEMBER, len(seen) * len(ready))
                firers.append(_firer(team, alike, ready[0], reaches, list(filter(at, seen))))
    return [each for each in firers if each]


def _firer(
    team: str,
    alike: Alike,
    usual: Weapon,
    reaches: list[tuple[Weapon, float]],
    seen: list[Sighting],
) -> Firer | None:
    for weapon, reach in reaches:
        aims = [each for each in seen if each.distance <= reach and weapon.can_hit(each.group.type)]
        if not aims:
            continue
        nearest, of_guns = min(aims, key=_distance), []
        # An entry has one range, and one list of targets for all its machine-guns.
        guns = [far for w, far in reaches if w.vehicle_mg and far >= nearest.distance]
        if len(guns) > weapon.vehicle_mg:
            shortest = min(guns)
            of_guns = [
                each for each in (aims if weapon.vehicle_mg else seen) if each.distance <= shortest
            ]
            aims = of_guns if weapon.vehicle_mg else aims
        return Firer(team, alike, weapon, weapon is usual, nearest, aims, of_guns)
    return None


class MeasuredVolley(NamedTuple):
    """A volley, and who is behind its facts."""

    action: VolleyAction
    firers: Sequence[Firer]
    concealed: list[str]
    """The teams that are concealed from every shooter that may hit them."""


def volley_of(shooter: Shooter, view: View, firers: Sequence[Firer]) -> MeasuredVolley:
    """The action in which some teams take their shots."""
    gaps: dict[str, float] = {}
    exposed, uncovered = set(), set()
    sightings = [each for firer in firers for each in firer.aims + firer.machine_gun_aims]
    cost.spend(cost.FIRER * len(firers) + cost.SIGHTING * len(sightings))
    for each in sightings:
        gaps[each.team] = min(each.distance, gaps.get(each.team, each.distance))
        if not each.concealed:
            exposed.add(each.team)
        if not each.in_cover:
            uncovered.add(each.team)
    teams = [team for team, _ in view.target.teams if team.id in gaps]
    teams.sort(key=lambda team: (team.condition is not FIGHTING, gaps[team.id]))
    hit = [team.id for team in teams]
    # Each sighting may be written out, so an answer that would be too long is stopped here.
    count(Work.BYTE, len(sightings) * len(encode(hit)) // len(hit))
    concealed = [team for team in hit if team not in exposed]
    fields: dict[str, Any] = {
        "range": min([firer.nearest.distance for firer in firers]),
        "fire": tuple(_entries(firers, len(hit), defending=shooter.defending)),
        "target_teams": tuple(hit),
        "concealed": 2 * len(concealed) >= len(hit),
        "teams_in_cover": tuple([team for team in hit if team not in uncovered]),
    }
    unit, enemy = shooter.unit.id, view.target.unit.id
    action = DefensiveFire(unit, **fields) if shooter.defending else Shoot(unit, enemy, **fields)
    return MeasuredVolley(action, firers, concealed)


def _entries(firers: Sequence[Firer], everyone: int, *, defending: bool) -> Iterator[Fire]:
    """An entry for the teams of each weapon, range and targets. It says only what it has to."""
    alike: dict[tuple[Any, ...], list[str]] = {}
    for firer in firers:
        aims = tuple([each.team for each in firer.aims])
        of_guns = tuple([each.team for each in firer.machine_gun_aims])
        seen = () if defending else firer.aims + firer.machine_gun_aims
        key = (
            UNSET if firer.is_usual else firer.weapon.name,
            firer.nearest.distance,
            tuple({each.team: None for each in seen if each.shows_side and each.group.has_sides}),
            not firer.holds_machine_guns,
            aims if len(aims) < everyone else UNSET,
            of_guns if of_guns and of_guns != aims else UNSET,
        )
        alike.setdefault(key, []).append(firer.team)
    for (weapon, distance, flanked, machine_guns, at, guns_at), teams in alike.items():
        yield Fire(
            tuple(teams),
            weapon,
            distance,
            flanked=flanked,
            machine_guns=machine_guns,
            target_teams=at,
            machine_gun_targets=guns_at,
        )
