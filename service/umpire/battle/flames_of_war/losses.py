"""Changes to teams and units, however they come about, and the events that show them."""

from collections.abc import Mapping

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.state import (
    BAILED_OUT,
    DESTROYED,
    FIGHTING,
    Battle,
    SideState,
    UnitState,
)
from umpire.rules.flames_of_war.company import ON_TABLE, CompanyStatus
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.flames_of_war.waves import DESTROYED_FIRST, ELIGIBLE, WAVE_TYPES

_EVENT = {DESTROYED: "destroyed", BAILED_OUT: "bailed_out", FIGHTING: "remounted"}


def change_teams(
    unit: UnitState, changes: Mapping[str, Condition], tabletop: Tabletop
) -> UnitState:
    """Put the named teams in new conditions. `settle` then says what is left of the unit."""
    if not changes:
        return unit
    for condition, event in _EVENT.items():
        if ids := tuple([team.id for team in unit.teams if changes.get(team.id) is condition]):
            tabletop.show(event, unit=unit.id, teams=ids)
    teams = [
        replace(team, condition=new, remounted=new is FIGHTING)
        if (new := changes.get(team.id))
        else team
        for team in unit.teams
    ]
    took_losses = unit.took_losses or any(new is not FIGHTING for new in changes.values())
    return replace(unit, teams=tuple(teams), took_losses=took_losses)


def set_pinned(unit: UnitState, pinned: bool, tabletop: Tabletop) -> UnitState:
    """Pin a unit down, or rally it, if it has a team left."""
    if pinned == unit.pinned or not unit.ids_left:
        return unit
    tabletop.show("pinned" if pinned else "rallied", unit=unit.id)
    return replace(unit, pinned=pinned)


def settle(battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
    """Put a changed unit in the battle: destroyed, if it has no team left."""
    if unit.ids_left:
        return battle.with_unit(unit)
    tabletop.trace.note(ON_TABLE, f"{unit.id} has no team left, and is destroyed.")
    return destroy(battle, unit, tabletop)


def destroy(battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
    """Destroy a unit in the fighting, so that any wave roll is due at once."""
    has_waves = battle.side_of(unit).has_waves(unit)
    if has_waves:
        tabletop.trace.note(DESTROYED_FIRST, f"The wave roll for {unit.id} is due.")
    else:
        tabletop.trace.note(
            ELIGIBLE, f"{unit.id} does not attack in waves, so it is lost for good."
        )
    return battle.with_unit(wiped_out(unit, has_waves, tabletop))


def wiped_out(unit: UnitState, has_waves: bool, tabletop: Tabletop) -> UnitState:
    """The unit with every team destroyed, owing nothing but any wave roll."""
    unit = change_teams(unit, dict.fromkeys(unit.ids_left, DESTROYED), tabletop)
    tabletop.show("unit_destroyed", unit=unit.id)
    if unit.type in WAVE_TYPES and not unit.has_own_teams:
        text = f"{unit.id} had only attachments, which no wave brings back."
        tabletop.trace.note(ELIGIBLE, text, ruled=True)
    unit = replace(
        unit,
        status=CompanyStatus.DESTROYED,
        pinned=False,
        owes_rally=False,
        owes_remount=False,
        owes_morale=False,
    )
    return unit if has_waves else lost_for_good(unit, tabletop)


def lost_for_good(unit: UnitState, tabletop: Tabletop) -> UnitState:
    """A destroyed unit, once it is sure that no wave replaces it."""
    tabletop.show("permanently_destroyed", unit=unit.id)
    return replace(unit, status=CompanyStatus.PERMANENTLY_DESTROYED, wave_roll_turn=UNSET)


def without_commander(battle: Battle, side: SideState, tabletop: Tabletop) -> Battle:
    """The battle once a side's commander is lost."""
    tabletop.show("commander_lost", side=side.id)
    return battle.with_side(replace(side, has_commander=False))
