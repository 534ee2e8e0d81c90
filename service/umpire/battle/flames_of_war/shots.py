"""The shots that a unit's firing teams have, and the sentences that explain them."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import UNSET

from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE, Firing, Shooter
from umpire.battle.flames_of_war.forces import Weapon
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.distance import DistanceUnit, length
from umpire.rules.flames_of_war.movement import AT_THE_DOUBLE
from umpire.rules.flames_of_war.passengers import TANKODESANTNIKI
from umpire.rules.flames_of_war.shooting.volley import Shots
from umpire.rules.flames_of_war.sources import ARMY_LIST_NOTES
from umpire.rules.flames_of_war.teams import VEHICLES
from umpire.rules.flames_of_war.weapons import MACHINE_GUNS, WHO_SHOOTS
from umpire.rules.prose import counted, listed, number, team_list
from umpire.rules.work import Work, count

SLOW_FIRING = rule(
    "fow.shooting.slow_firing",
    "Slow-firing weapons",
    "A slow-firing weapon adds 1 to the score to hit if its team moved or is pinned down.",
    ARMY_LIST_NOTES,
)


def within_reach(target: Target, firings: Sequence[Firing]) -> Target:
    """The target, less any team that no shot may hit."""
    reached = frozenset[str]().union(*{ids for each in firings for _, ids in each.may_hit})
    teams = [pair for pair in target.teams if pair[0].id in reached]
    return Target(target.unit, teams) if teams else target


def shots_of(shooter: Shooter, firings: Sequence[Firing], target: Target) -> list[Shots]:
    """The shots of each weapon, in the order that the teams were allotted."""
    ids = [team.id for team, _ in target.teams]
    facing_matters = frozenset([team.id for team, group in target.teams if group.has_sides])
    doubled, shots = _doubled(target), []
    for each in firings:
        entry, teams = each.entry, len(each.alike.ids)
        at_the_side = entry.side_armor or shooter.defending
        flanked = facing_matters if at_the_side else facing_matters.intersection(entry.flanked)
        for weapon, may_hit in each.may_hit:
            rate = each.stance.rate(weapon) if weapon is each.weapon else 1
            shots.append(
                Shots(
                    weapon.name,
                    teams * rate * (1 if doubled.isdisjoint(may_hit) else 2),
                    each.range,
                    weapon.anti_tank,
                    weapon.firepower,
                    entry.to_hit_modifier + _is_slowed(each, weapon),
                    flanked=flanked & may_hit,
                    may_hit=_places(may_hit, ids),
                )
            )
    return shots


def _places(teams: frozenset[str], ids: list[str]) -> tuple[int, ...] | None:
    """Where some teams are in a list, unless they are all of it."""
    if teams.issuperset(ids):
        return None
    count(Work.MEMBER, len(ids))
    return tuple([place for place, team in enumerate(ids) if team in teams]) or None


def _doubled(target: Target) -> set[str]:
    return {team.id for team, _ in target.teams if team.doubled}


def explain_shots(
    shooter: Shooter, firings: Sequence[Firing], target: Target, scale: DistanceUnit
) -> Iterator[Finding]:
    """Say how many shots the teams have, and why."""
    if shooter.defending:
        text = (
            "In defensive fire, teams count as halted and strike side armor, and the chargers have "
            "not gone to ground."
        )
        yield Finding(DEFENSIVE_FIRE, text, ruled=True)
    alike: dict[Hashable, list[Firing]] = {}
    for each in firings:
        team, armed = each.alike.team, [gun.name for gun, _ in each.may_hit]
        how = each.stance, bool(team.moved), team.riding, each.entry.weapon
        alike.setdefault((each.alike.group.name, *armed, how), []).append(each)
    for same in alike.values():
        yield from _explain_firing(same, f"{shooter.unit.id} fires at {target.unit.id}", scale)
    guns = [pair for each in firings for pair in each.may_hit]
    solid = {gun.name: None for gun, _ in guns if gun.no_he}
    if solid and not all(group.type in VEHICLES for _, group in target.unit.on_table):
        yield Finding(NO_HE, f"With no high explosive, {listed(solid)} can hit only vehicles.")
    if doubled := _doubled(target):
        some = any(doubled.isdisjoint(ids) for _, ids in guns)
        which = "each weapon that may hit those teams" if some else "the volley"
        text = f"{target.unit.id} moved at the double, so {which} has twice those dice."
        yield Finding(AT_THE_DOUBLE, text, ruled=some)


def _explain_firing(same: list[Firing], opening: str, scale: DistanceUnit) -> Iterator[Finding]:
    """Say once how some teams shoot that differ only in their ranges and targets."""
    firing, ids = same[0], [team for each in same for team in each.alike.ids]
    alike, weapon, ranges = firing.alike, firing.weapon, [each.range for each in same]
    moving, pinned = firing.stance.moving, firing.stance.pinned
    rate, who, teams = firing.stance.rate(weapon), team_list(ids), len(ids)
    away = length(farthest := max(ranges), scale)
    if (nearest := min(ranges)) < farthest:
        away = f"{number(nearest)} to {away}"
    state = firing.stance.in_words
    if alike.team.riding:
        text = f"{who} is alone on {alike.team.riding.team}, and shoots from it."
        yield Finding(TANKODESANTNIKI, text, ruled=moving)
    yield Finding(
        firing.stance.rule_of_rate(vehicle_mg=weapon.vehicle_mg),
        f"{opening}, {away} away: {counted(rate * teams, 'shot')} of "
        f"{weapon.name}, {f'{rate} each ' if teams > 1 else ''}from {who}, {state}.",
        ruled=moving != bool(alike.team.moved) and not (pinned or weapon.vehicle_mg),
    )
    if firing.entry.weapon is UNSET and weapon is not (first := alike.group.weapons[0]):
        text = f"{first.name} may not shoot at this range and target, so {weapon.name} does."
        yield Finding(WHO_SHOOTS, text)
    if machine_guns := firing.machine_guns:
        extra = listed([gun.name for gun in machine_guns])
        yield Finding(MACHINE_GUNS, f"One more shot comes from each {extra} of {who}.")
    if _is_slowed(firing, weapon):
        yield Finding(
            SLOW_FIRING, f"{weapon.name} is slow-firing, so it is +1 to hit when {state}."
        )


def _is_slowed(firing: Firing, weapon: Weapon) -> bool:
    return weapon.slow_firing and (firing.stance.moving or firing.stance.pinned)
