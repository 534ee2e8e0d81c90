"""What no game could have led to. A battle that was edited by hand is checked for it."""

from collections.abc import Iterator

from msgspec import UNSET, UnsetType

from umpire.battle.command_decision.forces import Group, rating_faults
from umpire.battle.command_decision.state import (
    DAMAGED,
    DISABLED,
    OPERATIONAL,
    Battle,
    StandState,
    Step,
    UnitState,
)
from umpire.battle.ending import result_faults
from umpire.battle.state import roster_faults, roster_mismatch
from umpire.faults import Fault, repeats, under
from umpire.rules.command_decision.damage import BEST_TO_WORST, earned_status
from umpire.rules.command_decision.house_rules import CdHouseRules
from umpire.rules.prose import counted
from umpire.rules.values import measured


def contradictions(battle: Battle) -> Iterator[Fault]:
    """Each contradiction, with a pointer into the battle."""
    rosters = [(s.id, [(unit.id, unit.groups) for unit in s.units]) for s in battle.sides]
    if faults := list(roster_faults(rosters, "groups")):
        yield from faults
        return
    yield from result_faults(battle)
    if battle.latest_fire and battle.step != Step.FIRE:
        yield Fault("/latest_fire", "A battle has this only in the fire step.")
    for s, side in enumerate(battle.sides):
        for u, unit in enumerate(side.units):
            if faults := list(_of_unit(battle, unit)):
                yield from under(f"/sides/{s}/units/{u}", faults)


def _of_unit(battle: Battle, unit: UnitState) -> Iterator[Fault]:
    if mismatch := roster_mismatch(unit.stand_ids, unit.groups, "/stands"):
        yield mismatch
        return
    for fault in rating_faults(unit.groups):
        yield Fault(f"/groups{fault.pointer}", fault.detail)
    if unit.owes and (battle.step != Step.MORALE or not unit.has_stand_left):
        yield Fault("/owes", "Only a unit with a stand left owes this, in the morale step.")
    yield from _of_stands(battle, unit)


def _of_stands(battle: Battle, unit: UnitState) -> Iterator[Fault]:
    end = 0
    for group in unit.groups:
        start, end = end, end + group.count
        movement, rate = group.movement, group.weapon.rate_of_fire if group.weapon else UNSET
        for stand in unit.stands[start:end]:
            # Every call checks every stand, and most are as printed.
            if (
                stand.status is not OPERATIONAL
                or stand.damaged_results
                or stand.movement != movement
                or stand.rate_of_fire != rate
            ):
                for fault in _of_damage(stand, group, battle.house):
                    yield _at(unit, stand, fault)
            if stand.hits_taken or stand.hits_to_report or stand.gone_for_good or stand.before_hits:
                for fault in _of_hits(battle, stand, group):
                    yield _at(unit, stand, fault)
            if stand.owes and (battle.step != Step.CLOSE_COMBAT or stand.destroyed):
                detail = "Only a surviving stand owes this, in the close combat step."
                yield _at(unit, stand, Fault("/owes", detail))


def _at(unit: UnitState, stand: StandState, fault: Fault) -> Fault:
    """A stand's fault, pointing from its unit."""
    return Fault(f"/stands/{unit.stands.index(stand)}{fault.pointer}", fault.detail)


def _of_hits(battle: Battle, stand: StandState, group: Group) -> Iterator[Fault]:
    limit = group.hits_to_eliminate
    if limit is UNSET:
        if stand.hits_taken:
            yield Fault("/hits_taken", "Hits are counted only in a group with `hits_to_eliminate`.")
    elif stand.hits_taken > limit or (stand.hits_taken == limit and not stand.destroyed):
        yield Fault("/hits_taken", f"The count stops at {limit}, and the stand is then destroyed.")
    if stand.hits_to_report and not (battle.latest_fire and group.is_afv and not stand.destroyed):
        detail = "Only a surviving AFV has hits to report, in a battle with a `latest_fire`."
        yield Fault("/hits_to_report", detail)
    if stand.gone_for_good and (group.is_afv or not stand.destroyed):
        yield Fault("/gone_for_good", "Only a destroyed stand that is no AFV is gone for good.")
    if stand.before_hits:
        yield from _of_before_hits(battle, stand, group)


def _of_before_hits(battle: Battle, stand: StandState, group: Group) -> Iterator[Fault]:
    if battle.step != Step.FIRE:
        yield Fault("/before_hits", "A stand has these only in the fire step.")
    yield from repeats([each.phase for each in stand.before_hits], "/before_hits/{}/phase", "phase")
    better = BEST_TO_WORST[: BEST_TO_WORST.index(stand.status)]
    for index, before in enumerate(stand.before_hits):
        if before.status not in (better if group.is_afv else better[:1]):
            detail = f'No hit takes this stand from "{before.status}" to "{stand.status}".'
            yield Fault(f"/before_hits/{index}/status", detail)


def _of_damage(stand: StandState, group: Group, house: CdHouseRules) -> Iterator[Fault]:
    status, results = stand.status, stand.damaged_results
    if group.crew_quality is UNSET:
        if results or status in (DAMAGED, DISABLED):
            detail = "Only an AFV takes damage, and this stand's group has no `crew_quality`."
            yield Fault("/damaged_results" if results else "/status", detail)
    elif results:
        earned = earned_status(group.crew_quality, results, house)
        if BEST_TO_WORST.index(earned) > BEST_TO_WORST.index(status):
            taken = counted(results, "damaged result")
            yield Fault("/status", f'After {taken} it is "{earned}". Change one to fit the other.')
    movement, rate = group.movement_when(status), group.rate_when(status)
    if (stand.movement and measured(stand.movement)) != movement:
        yield _should_be("/movement", movement)
    if stand.rate_of_fire != rate:
        yield _should_be("/rate_of_fire", rate)


def _should_be(pointer: str, right: float | UnsetType) -> Fault:
    value = "absent" if right is UNSET else right
    return Fault(pointer, f"By its group's rating and its status, this is {value}.")
