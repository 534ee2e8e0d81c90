"""What no game could have led to. A battle that was edited by hand is checked for it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import UNSET

from umpire.battle.action import naming_faults
from umpire.battle.ending import result_faults, side_faults
from umpire.battle.flames_of_war.assault import fighting_chargers
from umpire.battle.flames_of_war.forces import Group, commander_faults, rating_faults
from umpire.battle.flames_of_war.state import Battle, Passenger, SideState, Stage, Step
from umpire.battle.flames_of_war.units import TeamRef, TeamState, UnitState
from umpire.battle.state import roster_faults, roster_mismatch
from umpire.faults import Fault, excerpt, under
from umpire.rules.flames_of_war.company import LOST, ON_TABLE, CompanyStatus
from umpire.rules.flames_of_war.teams import (
    BAILED_OUT,
    DESTROYED,
    FIGHTING,
    ON_FOOT,
    TRANSPORTS,
    VEHICLES,
)
from umpire.rules.prose import counted
from umpire.rules.work import Work, count


def contradictions(battle: Battle) -> Iterator[Fault]:
    """Every one, by pointers into the battle."""
    rosters = [(s.id, [(unit.id, unit.groups) for unit in s.units]) for s in battle.sides]
    if faults := list(roster_faults(rosters, "groups")):
        yield from faults
        return
    yield from result_faults(battle)
    faults = [*side_faults("/side", battle.side, battle), *_of_sides(battle)]
    yield from faults or [*_of_passengers(battle), *under("/assault", _of_assault(battle))]


def _of_sides(battle: Battle) -> Iterator[Fault]:
    for s, side in enumerate(battle.sides):
        units = [(unit.role, unit.groups) for unit in side.units]
        yield from under(f"/sides/{s}/units", commander_faults(units, "groups"))
        for u, unit in enumerate(side.units):
            if faults := rating_faults(unit.groups):
                yield from under(f"/sides/{s}/units/{u}/groups", faults)
            if faults := _of_unit(side, unit):
                yield from under(f"/sides/{s}/units/{u}", faults)


def _of_unit(side: SideState, unit: UnitState) -> list[Fault]:
    if mismatch := roster_mismatch(unit.team_ids, unit.groups, "/teams"):
        return [mismatch]
    faults = []
    if unit.waves_lost and not side.has_waves(unit):
        faults.append(Fault("/waves_lost", "A unit that does not attack in waves has lost none."))
    if unit.status is not ON_TABLE or not (unit.has_fighting_team or unit.ids_left):
        faults += _of_status(side, unit, bool(unit.ids_left))
    if (team := unit.commander) and side.has_commander == (team.condition is DESTROYED):
        detail = (
            "The commander's team is destroyed exactly when its side's `has_commander` is false."
        )
        faults.append(Fault(f"/teams/{unit.teams.index(team)}/condition", detail))
    if [t for t in unit.teams if t.condition is BAILED_OUT or t.bogged or t.dug_in or t.in_rear]:
        for index, (team, group) in enumerate(unit.roster):
            if fault := _of_team(team, group):
                faults += under(f"/teams/{index}", [fault])
    return faults


def _of_team(team: TeamState, group: Group) -> Fault | None:
    if team.condition is BAILED_OUT and group.armor is UNSET:
        return Fault("/condition", "Only a team with armor bails out.")
    if team.bogged and (group.type not in VEHICLES or team.condition is DESTROYED):
        return Fault("/bogged", "Only a vehicle that is not destroyed can be bogged down.")
    if team.dug_in and (group.type in VEHICLES or team.condition is DESTROYED):
        return Fault("/dug_in", "Only infantry or a gun that is not destroyed can be dug in.")
    if team.in_rear and (
        group.type not in TRANSPORTS or group.commander or team.condition is not FIGHTING
    ):
        return Fault(
            "/in_rear", "Only a fighting transport, and not the commander, is in the rear."
        )
    return None


def _of_passengers(battle: Battle) -> Iterator[Fault]:
    for s, side in enumerate(battle.sides):
        for (unit, team, _, _), detail in impossible_rides(side):
            u, t = [each.id for each in side.units].index(unit.id), unit.team_ids.index(team.id)
            yield Fault(f"/sides/{s}/units/{u}/teams/{t}/riding", detail)


def impossible_rides(side: SideState) -> Iterator[tuple[Passenger, str]]:
    """Each passenger that cannot be where it is said to be, and why not."""
    if not side.passengers:
        return
    count(Work.GROUP, len(side.passengers))
    units, aboard = {unit.id: unit for unit in side.units}, Counter[TeamRef]()
    for passenger in side.passengers:
        aboard[passenger.vehicle] += 1
        owner = units.get(passenger.vehicle.unit)
        if detail := _why_not_riding(passenger, owner, aboard[passenger.vehicle]):
            yield passenger, detail


def _why_not_riding(passenger: Passenger, owner: UnitState | None, aboard: int) -> str | None:
    unit, team, group, ref = passenger
    name = f'"{excerpt(ref.team)}"'
    if group.type not in ON_FOOT or team.condition is not FIGHTING or team.dug_in:
        return "Only infantry or a gun that is fighting, and is not dug in, can be riding."
    if owner is None:
        return f'A team rides with its own side, which has no unit "{excerpt(ref.unit)}".'
    if ref.team not in owner.team_ids:
        return f'"{excerpt(owner.id)}" has no team {name} to ride in.'
    vehicle, ratings = owner.member(ref.team)
    if vehicle.condition is DESTROYED or vehicle.in_rear:
        return f"Nobody rides in {name}, which is destroyed or in the rear."
    if owner is not unit and not (owner.status is unit.status is ON_TABLE):
        return "A team rides with another unit only while both are on the table."
    if not ratings.places:
        return f"{name} carries nobody."
    if aboard > ratings.places:
        return f"{name} carries {counted(ratings.places, 'team')}, and this is one too many."
    return None


def _of_assault(battle: Battle) -> Iterator[Fault]:
    if not (assault := battle.assault):
        return
    if battle.step is not Step.ASSAULT:
        yield Fault("", "An assault is fought only in the assault step.")
    for field, side, name in (
        ("attacker", battle.own, assault.attacker),
        ("defender", battle.enemy, assault.defender),
    ):
        if not any(unit.id == name and unit.ids_in(FIGHTING) for unit in side.on_table):
            detail = f"The {field} is a unit of {excerpt(side.id)} that is fighting on the table."
            yield Fault(f"/{field}", detail)
            return
    roster = battle.unit(assault.attacker).team_ids
    yield from naming_faults({"/chargers": assault.chargers}, "team", roster)
    charging = assault.stage is Stage.CHARGE
    if assault.acting not in (assault.attacker, assault.attacker if charging else assault.defender):
        yield Fault("/acting", "This is the attacker or, once the charge is over, the defender.")
    if charging and not fighting_chargers(battle):
        yield Fault("/chargers", "A charge has a charger that is still fighting.")
    defenders = [unit.id for unit in battle.enemy.units]
    yield from naming_faults({"/fired": assault.fired}, "unit", defenders)


def _of_status(side: SideState, unit: UnitState, has_team_left: bool) -> Iterator[Fault]:
    if (unit.status in LOST) == has_team_left:
        left = "a team" if has_team_left else "no team"
        yield Fault("/status", f'A unit with {left} left cannot be "{unit.status}".')
        return
    between_waves = unit.status in (CompanyStatus.DESTROYED, CompanyStatus.AWAITING_WAVE)
    if between_waves and not side.has_waves(unit):
        yield Fault("/status", f'A unit that does not attack in waves cannot be "{unit.status}".')
    if unit.pinned:
        yield Fault("/pinned", "Only a unit on the table can be pinned down.")
