"""What no game could have led to. A battle that was edited by hand is checked for it."""

from collections.abc import Iterator

from msgspec import UNSET

from umpire.battle.flames_of_war.forces import rating_faults
from umpire.battle.flames_of_war.state import BAILED_OUT, DESTROYED, Battle, SideState, UnitState
from umpire.battle.state import roster_faults, roster_mismatch
from umpire.faults import Fault, under, unknown
from umpire.rules.flames_of_war.company import CompanyStatus

_LOST = (CompanyStatus.DESTROYED, CompanyStatus.PERMANENTLY_DESTROYED)


def contradictions(battle: Battle) -> Iterator[Fault]:
    """Every one, by pointers into the battle."""
    rosters = [(s.id, [(unit.id, unit.groups) for unit in s.units]) for s in battle.sides]
    if faults := list(roster_faults(rosters, "groups")):
        yield from faults
        return
    side_ids = [side.id for side in battle.sides]
    if battle.side not in side_ids:
        yield unknown("/side", "side", battle.side, side_ids)
    if battle.winner is not UNSET and battle.winner not in side_ids:
        yield unknown("/winner", "side", battle.winner, side_ids)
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
    status, conditions = unit.status, {team.condition for team in unit.teams}
    if (status in _LOST) != (conditions == {DESTROYED}):
        left = "a team" if status in _LOST else "no team"
        yield Fault("/status", f'A unit with {left} left cannot be "{status}".')
    elif status is not CompanyStatus.ON_TABLE:
        yield from _off_the_table(side, unit)
    if BAILED_OUT in conditions:
        for index, (team, group) in enumerate(unit.roster):
            if team.condition is BAILED_OUT and group.armor is UNSET:
                yield Fault(f"/teams/{index}/condition", "Only a team with armor bails out.")


def _off_the_table(side: SideState, unit: UnitState) -> Iterator[Fault]:
    between_waves = unit.status in (CompanyStatus.DESTROYED, CompanyStatus.AWAITING_WAVE)
    if between_waves and not side.has_waves(unit):
        yield Fault("/status", f'A unit that does not attack in waves cannot be "{unit.status}".')
    if unit.pinned:
        yield Fault("/pinned", "Only a unit on the table can be pinned down.")
