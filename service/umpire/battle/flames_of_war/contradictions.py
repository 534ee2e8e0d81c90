"""What no game could have led to. A battle that was edited by hand is checked for it."""

from collections.abc import Iterator

from msgspec import UNSET

from umpire.battle.ending import result_faults, side_faults
from umpire.battle.flames_of_war.forces import rating_faults
from umpire.battle.flames_of_war.state import (
    BAILED_OUT,
    DESTROYED,
    ON_THE_TABLE,
    Battle,
    SideState,
    UnitState,
)
from umpire.battle.state import roster_faults, roster_mismatch
from umpire.faults import Fault, under
from umpire.rules.flames_of_war.company import LOST, CompanyStatus

_NONE_LEFT = {DESTROYED}


def contradictions(battle: Battle) -> Iterator[Fault]:
    """Every one, by pointers into the battle."""
    rosters = [(s.id, [(unit.id, unit.groups) for unit in s.units]) for s in battle.sides]
    if faults := list(roster_faults(rosters, "groups")):
        yield from faults
        return
    yield from side_faults("/side", battle.side, battle)
    yield from result_faults(battle)
    for s, side in enumerate(battle.sides):
        for u, unit in enumerate(side.units):
            if faults := list(rating_faults(unit.groups)):
                yield from under(f"/sides/{s}/units/{u}/groups", faults)
            if faults := list(_of_unit(side, unit)):
                yield from under(f"/sides/{s}/units/{u}", faults)


def _of_unit(side: SideState, unit: UnitState) -> Iterator[Fault]:
    if mismatch := roster_mismatch(unit.team_ids, unit.groups, "/teams"):
        yield mismatch
        return
    if unit.waves_lost and not side.has_waves(unit):
        yield Fault("/waves_lost", "A unit that does not attack in waves has lost none.")
    conditions = {team.condition for team in unit.teams}
    if unit.status is not ON_THE_TABLE or conditions == _NONE_LEFT:
        yield from _of_status(side, unit, conditions != _NONE_LEFT)
    if BAILED_OUT in conditions:
        for index, (team, group) in enumerate(unit.roster):
            if team.condition is BAILED_OUT and group.armor is UNSET:
                yield Fault(f"/teams/{index}/condition", "Only a team with armor bails out.")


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
