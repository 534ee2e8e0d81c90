"""What becomes of passengers when their vehicle is hit or lost."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, islice
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.losses import destroy_teams, set_pinned, settle
from umpire.battle.flames_of_war.state import Battle, Passenger, SideState
from umpire.battle.flames_of_war.units import TeamRef, TeamState, UnitState
from umpire.rules.catalogue import Rule
from umpire.rules.dice import Asking
from umpire.rules.flames_of_war.d6 import FACES, rolled
from umpire.rules.flames_of_war.passengers import (
    PASSENGERS_SAVE,
    TANK_RIDERS_HIT,
    TANKODESANTNIKI,
    TANKODESANTNIKI_SAVE,
    WRECK,
)
from umpire.rules.flames_of_war.teams import DESTROYED, TANKS, TRANSPORTS, TeamType
from umpire.rules.prose import counted
from umpire.rules.work import Work, count


class Cause(Enum):
    """What has befallen some vehicles."""

    FIRE = auto()
    """A volley, a bombardment, or what the players record."""
    FIGHT = auto()
    """A fight, or capture."""
    LEAVING = auto()
    """They are lost with nobody shooting at them, such as to morale."""


class Peril(NamedTuple):
    """What one passenger faces."""

    passenger: Passenger
    wrecked: bool
    """Its vehicle is destroyed."""
    rule: Rule
    why: str
    saves: int = 0
    score: int = PASSENGERS_SAVE
    doomed: bool = False
    """It is lost with no save."""


def rides_alone_on_a_tank(battle: Battle, team: TeamState, group: Group) -> TeamRef | None:
    """The tank of a team of tankodesantniki that has it to itself."""
    if group.type is not TeamType.TANKODESANTNIKI or not (tank := team.riding):
        return None
    unit = battle.unit(tank.unit)
    alone = battle.side_of(unit).loads[tank] == 1
    return tank if alone and unit.member(tank.team)[1].type in TANKS else None


def dismounted(unit: UnitState, ids: Iterable[str], referee: Referee) -> UnitState:
    """The unit once some of its teams have left their vehicles."""
    if not (leaving := tuple(ids)):
        return unit
    referee.show("dismounted", unit=unit.id, teams=leaving)
    teams = [
        replace(team, riding=UNSET, left_vehicle=team.riding, counts_as_moved=True)
        if team.id in leaving
        else team
        for team in unit.teams
    ]
    return replace(unit, teams=tuple(teams))


def perils(
    battle: Battle, side: SideState, cause: Cause, hits: Mapping[TeamRef, int]
) -> list[Peril]:
    """Each passenger whose vehicle is destroyed, or is a tank that has taken `hits`."""
    count(Work.GROUP, len(side.passengers))
    units, found = {unit.id: unit for unit in side.units}, []
    for passenger in side.passengers:
        vehicle, group = units[passenger.vehicle.unit].member(passenger.vehicle.team)
        wrecked = vehicle.condition is DESTROYED
        taken = 0 if group.type in TRANSPORTS else hits.get(passenger.vehicle, 0)
        if taken:
            why = f"{vehicle.id} takes {counted(taken, 'hit')}"
            peril = Peril(passenger, wrecked, TANK_RIDERS_HIT, why, taken)
            if cause is Cause.FIGHT:
                peril = peril._replace(saves=0, doomed=True)
            elif rides_alone_on_a_tank(battle, passenger.team, passenger.group):
                peril = peril._replace(rule=TANKODESANTNIKI, score=TANKODESANTNIKI_SAVE)
            found.append(peril)
        elif wrecked:
            saves = int(cause is Cause.FIRE and group.type in TRANSPORTS)
            why = f"{vehicle.id} is destroyed"
            found.append(Peril(passenger, True, WRECK, why, saves, doomed=cause is Cause.FIGHT))
    return found


def see_to_passengers(
    battle: Battle,
    side_id: str,
    cause: Cause,
    referee: Referee,
    hits: Mapping[TeamRef, int] | None = None,
) -> Battle:
    """The battle once the passengers of one side's wrecks and hit tanks have met their fate."""
    side = battle.side_named(side_id)
    if not side.passengers:
        return battle
    facing = perils(battle, side, cause, hits or {})
    saves = sum([each.saves for each in facing])
    faces = iter(referee.dice.throw_asking(FACES, saves, lambda: _ask_for_saves(facing)))
    for name, own in groupby(facing, lambda each: each.passenger.unit.id):
        lost, survivors = [], []
        for peril in own:
            if not _survives(peril, list(islice(faces, peril.saves)), referee):
                lost.append(peril.passenger.team.id)
            elif peril.wrecked:
                survivors.append(peril)
        unit = destroy_teams(battle.unit(name), lost, referee)
        unit = dismounted(unit, [each.passenger.team.id for each in survivors], referee)
        carried = [
            each.passenger for each in survivors if battle.member(each.passenger.vehicle)[0].moved
        ]
        unit = unit.marked([each.team.id for each in carried], stays_put=True)
        if not unit.pinned and any(each.rule is WRECK and each.saves for each in survivors):
            text = f"{name} is pinned down, as its passengers have had to leave a wreck."
            referee.trace.note(WRECK, text, ruled=True)
            unit = set_pinned(unit, True, referee)
        battle = settle(battle, unit, referee)
    return battle


def _ask_for_saves(facing: Sequence[Peril]) -> Asking:
    labels = [
        f"{each.passenger.team.id} of {each.passenger.unit.id}, at {each.score}+"
        for each in facing
        for _ in range(each.saves)
    ]
    return "Roll the passengers' saves, each as its label says.", labels


def _survives(peril: Peril, faces: list[int], referee: Referee) -> bool:
    """Say what becomes of one passenger."""
    survives = not peril.doomed and all(face >= peril.score for face in faces)
    who = f"{peril.passenger.team.id} of {peril.passenger.unit.id}"
    fate = "is lost" if not survives else "dismounts" if peril.wrecked else "rides on"
    if faces:
        text = f"{peril.why}, so {who} saves at {peril.score}+: it {rolled(faces)}, and {fate}."
    else:
        text = f"{peril.why}, so {who} {fate}{' with no save' * peril.doomed}."
    ruled = (survives and peril.wrecked) or (peril.doomed and peril.rule is WRECK)
    referee.trace.note(peril.rule, text, ruled=ruled)
    return survives
