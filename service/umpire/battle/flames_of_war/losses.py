"""Changes to teams and units, however they come about, and the events that show them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.state import Battle, SideState
from umpire.battle.flames_of_war.units import TeamState, UnitState
from umpire.rules.catalogue import because, rule
from umpire.rules.flames_of_war.company import MUST_BE_ON_TABLE, CompanyStatus
from umpire.rules.flames_of_war.movement import DIGGING_IN
from umpire.rules.flames_of_war.teams import BAILED_OUT, DESTROYED, FIGHTING, Condition
from umpire.rules.flames_of_war.waves import DESTROYED_FIRST, ELIGIBLE, WAVE_TYPES
from umpire.rules.prose import team_list

COMMANDERS_TEAM = rule(
    "fow.commander.team",
    "The commander's team",
    "The commander may be one team of a headquarters. The side loses him with that team, and "
    "losing him in any other way destroys it.",
    because("A commander who outlived his own team could still steady the whole force."),
)

_EVENT = {DESTROYED: "destroyed", BAILED_OUT: "bailed_out", FIGHTING: "remounted"}


def change_teams(unit: UnitState, changes: Mapping[str, Condition], referee: Referee) -> UnitState:
    """Put the named teams in new conditions. `settle` then says what is left of the unit."""
    if not changes:
        return unit
    for condition, event in _EVENT.items():
        if ids := tuple([team.id for team in unit.teams if changes.get(team.id) is condition]):
            referee.show(event, unit=unit.id, teams=ids)
    teams = [_in(new, team) if (new := changes.get(team.id)) else team for team in unit.teams]
    took_losses = unit.took_losses or any(new is not FIGHTING for new in changes.values())
    return replace(unit, teams=tuple(teams), took_losses=took_losses)


def _in(condition: Condition, team: TeamState) -> TeamState:
    if condition is DESTROYED:
        return replace(
            team, condition=condition, remounted=False, bogged=False, dug_in=False, riding=UNSET
        )
    return replace(team, condition=condition, remounted=condition is FIGHTING)


def destroy_teams(unit: UnitState, ids: Iterable[str], referee: Referee) -> UnitState:
    """The unit with some teams destroyed."""
    return change_teams(unit, dict.fromkeys(ids, DESTROYED), referee)


def set_pinned(unit: UnitState, pinned: bool, referee: Referee) -> UnitState:
    """Pin a unit down, or rally it, if it has a team left."""
    if pinned == unit.pinned or not unit.ids_left:
        return unit
    referee.show("pinned" if pinned else "rallied", unit=unit.id)
    return replace(unit, pinned=pinned)


def leave_foxholes(unit: UnitState, ids: Sequence[str], referee: Referee) -> UnitState:
    """The unit once any of these teams that were dug in no longer are."""
    if not (left := tuple([t.id for t in unit.teams if t.dug_in and t.id in ids] if ids else ())):
        return unit
    referee.trace.note(DIGGING_IN, f"That ends being dug in for {team_list(left)}.", ruled=True)
    referee.show("left_foxholes", unit=unit.id, teams=left)
    return unit.marked(left, dug_in=False)


def having_dashed(unit: UnitState, ids: Sequence[str], referee: Referee) -> UnitState:
    """The unit once some teams have made a move that is not measured, such as a charge."""
    return leave_foxholes(unit, ids, referee).marked(ids, counts_as_moved=True)


def settle(battle: Battle, unit: UnitState, referee: Referee) -> Battle:
    """Put a changed unit in the battle: destroyed, if it has no team left."""
    if unit.ids_left:
        return _put(battle, unit, referee)
    referee.trace.note(MUST_BE_ON_TABLE, f"{unit.id} has no team left, and is destroyed.")
    return destroy(battle, unit, referee)


def destroy(battle: Battle, unit: UnitState, referee: Referee) -> Battle:
    """Destroy a unit in the fighting, so that any wave roll is due at once."""
    has_waves = battle.side_of(unit).has_waves(unit)
    if has_waves:
        referee.trace.note(DESTROYED_FIRST, f"The wave roll for {unit.id} is due.")
    elif battle.side_of(unit).soviet:
        text = f"{unit.id} does not attack in waves, so it is lost for good."
        referee.trace.note(ELIGIBLE, text, ruled=unit.type in WAVE_TYPES)
    return _put(battle, wiped_out(unit, has_waves, referee), referee)


def _put(battle: Battle, unit: UnitState, referee: Referee) -> Battle:
    """The battle with a changed unit, and without its commander if his team is destroyed."""
    battle, commander = battle.with_unit(unit), unit.commander
    if (
        commander
        and commander.condition is DESTROYED
        and (side := battle.side_of(unit)).has_commander
    ):
        text = f"{side.id} loses its commander with his team, {commander.id}."
        referee.trace.note(COMMANDERS_TEAM, text)
        return without_commander(battle, side, referee)
    return battle


def wiped_out(unit: UnitState, has_waves: bool, referee: Referee) -> UnitState:
    """The unit with every team destroyed, owing nothing but any wave roll."""
    unit = destroy_teams(unit, unit.ids_left, referee)
    referee.show("unit_destroyed", unit=unit.id)
    if unit.type in WAVE_TYPES and not unit.has_own_teams:
        text = f"{unit.id} had only attachments, which no wave brings back."
        referee.trace.note(ELIGIBLE, text, ruled=True)
    unit = replace(
        unit,
        status=CompanyStatus.DESTROYED,
        pinned=False,
        owes_rally=False,
        owes_remount=False,
        owes_free=False,
        owes_morale=False,
    )
    return unit if has_waves else lost_for_good(unit, referee)


def lost_for_good(unit: UnitState, referee: Referee) -> UnitState:
    """A destroyed unit, once it is sure that no wave replaces it."""
    referee.show("permanently_destroyed", unit=unit.id)
    return replace(unit, status=CompanyStatus.PERMANENTLY_DESTROYED, wave_roll_turn=UNSET)


def without_commander(battle: Battle, side: SideState, referee: Referee) -> Battle:
    """The battle once a side's commander is lost, and any team of his with him."""
    referee.show("commander_lost", side=side.id)
    battle = battle.with_side(replace(side, has_commander=False, commander_with=UNSET))
    for unit in side.units:
        if (team := unit.commander) and team.condition is not DESTROYED:
            referee.trace.note(COMMANDERS_TEAM, f"His team, {team.id}, is destroyed with him.")
            return settle(battle, destroy_teams(unit, [team.id], referee), referee)
    return battle
