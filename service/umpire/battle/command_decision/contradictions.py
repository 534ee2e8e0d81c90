"""What no game could have led to. A battle that was edited by hand is checked for it."""

from collections.abc import Iterator

from msgspec import UNSET

from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.state import (
    DAMAGED,
    DISABLED,
    OPERATIONAL,
    Battle,
    StandState,
    Step,
    UnitState,
)
from umpire.battle.state import roster_faults, roster_mismatch
from umpire.faults import Fault, under
from umpire.rules.command_decision.damage import Vehicle, take_hits
from umpire.rules.command_decision.house_rules import CdHouseRules
from umpire.rules.prose import counted
from umpire.rules.trace import Trace
from umpire.rules.values import measured


def contradictions(battle: Battle) -> Iterator[Fault]:
    """Every one, by pointers into the battle."""
    rosters = [(s.id, [(unit.id, unit.groups) for unit in s.units]) for s in battle.sides]
    if faults := list(roster_faults(rosters, "groups")):
        yield from faults
        return
    for s, side in enumerate(battle.sides):
        for u, unit in enumerate(side.units):
            if faults := list(_of_unit(battle, unit)):
                yield from under(f"/sides/{s}/units/{u}", faults)


def _of_unit(battle: Battle, unit: UnitState) -> Iterator[Fault]:
    if mismatch := roster_mismatch(unit.stand_ids, unit.groups, "/stands"):
        yield mismatch
        return
    if unit.owes and (battle.step != Step.MORALE or not unit.left):
        yield Fault("/owes", "Only a unit with a stand left owes this, in the morale step.")
    index = 0
    for group in unit.groups:
        movement, rate = group.movement, group.weapon.rate_of_fire if group.weapon else UNSET
        for stand in unit.stands[index : index + group.count]:
            # Every call checks every stand, and most are as printed.
            if (
                stand.status is not OPERATIONAL
                or stand.damaged_results
                or stand.movement != movement
                or stand.rate_of_fire != rate
            ):
                yield from under(f"/stands/{index}", _of_damage(stand, group, battle.house))
            if stand.owes and (battle.step != Step.CLOSE_COMBAT or stand.destroyed):
                detail = "Only a surviving stand owes this, in the close combat step."
                yield Fault(f"/stands/{index}/owes", detail)
            index += 1


def _of_damage(stand: StandState, group: Group, house: CdHouseRules) -> Iterator[Fault]:
    status, results = stand.status, stand.damaged_results
    if group.crew_quality is UNSET:
        if results or status in (DAMAGED, DISABLED):
            detail = "Only an AFV takes damage, and this stand's group has no `crew_quality`."
            yield Fault("/damaged_results" if results else "/status", detail)
    elif results:
        earned = take_hits(Vehicle(group.crew_quality, results, status), (), house, Trace()).status
        if earned != status:
            taken = counted(results, "damaged result")
            yield Fault("/status", f'After {taken} it is "{earned}". Change one to fit the other.')
    movement = UNSET if stand.movement is UNSET else measured(stand.movement)
    for pointer, written, right in (
        ("/movement", movement, group.movement_when(status)),
        ("/rate_of_fire", stand.rate_of_fire, group.rate_when(status)),
    ):
        if written != right:
            value = "absent" if right is UNSET else right
            yield Fault(pointer, f"By its group's rating and its status, this is {value}.")
