"""A hit that the players have read from their own tables."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Tabletop, UnitAction, names
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import (
    check_any_left,
    check_not_destroyed,
    stand_faults,
    unit_offer,
    who,
)
from umpire.battle.command_decision.state import (
    DESTROYED,
    Battle,
    StandState,
    Step,
    UnitState,
    ids_left,
)
from umpire.battle.options import Offer
from umpire.battle.state import MemberId
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision import damage
from umpire.rules.command_decision.damage import (
    MAX_DAMAGED_RESULTS,
    SOURCE_NAMES,
    FireSource,
    HitResult,
    Vehicle,
    VehicleStatus,
    take_hits,
)
from umpire.rules.command_decision.damage_effects import explain_movement, explain_rate
from umpire.rules.command_decision.house_rules import CdHouseRules
from umpire.rules.command_decision.morale import MAX_HITS
from umpire.rules.findings import Finding, objection
from umpire.rules.trace import Trace
from umpire.rules.values import doc

HIT = rule(
    "cd.battle.hit",
    "Reporting a hit",
    "Any hit counts in the morale checks that its turn has left, even one that has no other "
    "effect. An AFV follows the damage table. Any other stand is only hit or destroyed.",
    because("The newsletter prints no combat tables, and its damage table is for AFVs."),
)


class ReportedResult(StrEnum):
    """What your own combat table gave. A plain `hit` counts only for morale."""

    HIT = auto()
    DAMAGED = auto()
    DISABLED = auto()
    DESTROYED = auto()


class Hit(UnitAction[Battle, UnitState], frozen=True):
    """One stand of a unit has been hit."""

    stand: Annotated[MemberId, names("team"), doc("The stand that was hit.")]
    source: Annotated[FireSource, doc("The kind of fire.")]
    result: Annotated[ReportedResult, doc("What your table gave. Only an AFV takes damage.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        return check_any_left(unit)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return unit_offer("Report a hit on", unit, ids_left(unit))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return stand_faults("/stand", self.stand, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        stand, group = self._victim(unit)
        yield from check_not_destroyed(unit, [stand])
        if self.result in _FOR_AFVS_ONLY and group.crew_quality is UNSET:
            text = f"{who(unit, [stand])} is no AFV, so it is hit or destroyed, not {self.result}."
            yield objection(HIT, text)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        before, group = self._victim(unit)
        result = "a hit" if self.result == ReportedResult.HIT else f"a {self.result} result"
        text = f"{who(unit, [before])} takes {result} from {SOURCE_NAMES[self.source]}"
        is_late = unit.checked and battle.step == Step.MORALE
        counts = "comes after its unit's morale check" if is_late else "counts for morale"
        tabletop.trace.note(HIT, f"{text}, which {counts}.")
        stand = replace(
            self._harmed(before, group, battle.house, tabletop.trace),
            hits=min(before.hits + 1, MAX_HITS),
            close_combat_hits=min(
                before.close_combat_hits + (battle.step == Step.CLOSE_COMBAT), MAX_HITS
            ),
        )
        change = "hit" if stand.status == before.status else stand.status.value
        tabletop.show(change, unit=unit.id, stands=(stand.id,))
        return battle.with_unit(unit.with_stands([stand]))

    def _victim(self, unit: UnitState) -> tuple[StandState, Group]:
        return next(pair for pair in unit.roster if pair[0].id == self.stand)

    def _harmed(
        self, stand: StandState, group: Group, house: CdHouseRules, trace: Trace
    ) -> StandState:
        if self.result == ReportedResult.HIT:
            return stand
        if group.crew_quality is UNSET:
            return _in_status(DESTROYED, stand, group)
        vehicle = Vehicle(group.crew_quality, stand.damaged_results, stand.status)
        hit = damage.Hit(self.source, HitResult(self.result))
        vehicle = take_hits(vehicle, [hit], house, trace)
        if vehicle.status not in (stand.status, DESTROYED):
            if group.movement is not UNSET:
                explain_movement(vehicle.status, group.movement, trace)
            if group.weapon is not UNSET:
                explain_rate(vehicle.status, group.weapon.rate_of_fire, trace)
        results = min(vehicle.damaged_results, MAX_DAMAGED_RESULTS)
        return _in_status(vehicle.status, replace(stand, damaged_results=results), group)


_FOR_AFVS_ONLY = (ReportedResult.DAMAGED, ReportedResult.DISABLED)


def _in_status(status: VehicleStatus, stand: StandState, group: Group) -> StandState:
    if status is DESTROYED:
        stand = replace(stand, pinned_through_turn=UNSET, morale_state=UNSET)
    movement, rate = group.movement_when(status), group.rate_when(status)
    return replace(stand, status=status, movement=movement, rate_of_fire=rate)
