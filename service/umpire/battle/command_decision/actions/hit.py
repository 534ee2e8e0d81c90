"""A hit that the players have read from their own tables."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, WithinUnit, names
from umpire.battle.command_decision.casualties import (
    REPORTING,
    add_up_hits,
    count_for_morale,
    show_status,
    worsen,
)
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import (
    UnitOrStand,
    check_any_left,
    check_not_destroyed,
    stand_faults,
    who,
    with_other_units,
)
from umpire.battle.command_decision.state import (
    DESTROYED,
    Battle,
    LatestFire,
    StandState,
    Step,
    UnitState,
)
from umpire.battle.options import Offer
from umpire.battle.state import MemberId
from umpire.faults import Fault
from umpire.rules.command_decision import damage
from umpire.rules.command_decision.damage import (
    MAX_DAMAGED_RESULTS,
    SOURCE_NAMES,
    FireSource,
    HitResult,
    Vehicle,
    take_hits,
)
from umpire.rules.command_decision.damage_effects import (
    PHASES,
    Phase,
    explain_movement,
    explain_rate,
)
from umpire.rules.command_decision.fire import SIMULTANEOUS
from umpire.rules.findings import Finding, objection
from umpire.rules.trace import Trace
from umpire.rules.values import doc


class ReportedResult(StrEnum):
    """What your own combat table gave. A plain `hit` counts for morale, and in `hits_taken`."""

    HIT = auto()
    DAMAGED = auto()
    DISABLED = auto()
    DESTROYED = auto()


def who_owes_a_report(battle: Battle) -> list[UnitOrStand]:
    """The AFVs with a thrown hit whose effect the players have yet to report."""
    if not battle.latest_fire:
        return []
    return [UnitOrStand(unit, s) for unit in battle.units for s in unit.stands if s.hits_to_report]


class Hit(WithinUnit[Battle, UnitState, UnitOrStand], frozen=True):
    """One stand of a unit has been hit."""

    stand: Annotated[MemberId, names("team"), doc("The stand that was hit.")]
    source: Annotated[
        FireSource, doc("The kind of fire. If the report is due, its option's `source`.")
    ]
    result: Annotated[ReportedResult, doc("What your table gave. Only an AFV takes damage.")]
    phase: Annotated[
        Phase | UnsetType,
        doc("In the fire step, the phase of the hit. If absent, that of the latest `fire`."),
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitOrStand]:
        return with_other_units(battle, who_owes_a_report(battle))

    @classmethod
    def check_actor(cls, battle: Battle, actor: UnitOrStand) -> Iterable[Finding]:
        return check_any_left(actor.unit)

    @classmethod
    def offer(cls, battle: Battle, actor: UnitOrStand) -> Offer:
        unit, stand, thrown = actor.unit, actor.stand, battle.latest_fire
        if stand and thrown:
            offer, owed = actor.offer("Report a hit on"), stand.hits_to_report
            label = offer.label + (f" ({owed} to report)" if owed > 1 else "")
            phases = (thrown.phase,)
            return replace(
                offer, label=label, afvs=(stand.id,), phases=phases, source=thrown.source
            )
        return Offer(
            label=f"Report a hit on {unit.id}",
            unit=unit.id,
            stands=unit.left_ids,
            afvs=_afvs_left(unit) or UNSET,
            phases=PHASES if battle.step == Step.FIRE else UNSET,
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return stand_faults("/stand", self.stand, unit)

    def actor(self, battle: Battle) -> UnitOrStand:
        """The stand, if it owes this report. Any other hit is under its unit's option."""
        unit = battle.unit(self.unit)
        [stand] = unit.named([self.stand])
        return UnitOrStand(unit, stand if stand.hits_to_report else None)

    def check_facts(self, battle: Battle, actor: UnitOrStand) -> Iterator[Finding]:
        unit = actor.unit
        [(stand, group)] = unit.rated([self.stand])
        yield from check_not_destroyed(unit, [stand])
        if self.result in _FOR_AFVS_ONLY and not group.is_afv:
            text = f"{who(unit, [stand])} is no AFV, so it is hit or destroyed, not {self.result}."
            yield objection(REPORTING, text)
        if actor.stand and battle.latest_fire:
            yield from self._check_as_thrown(battle.latest_fire)
        elif self.phase and battle.step != Step.FIRE:
            yield objection(SIMULTANEOUS, "Only a hit in the fire step has a phase.", ruled=True)

    def _check_as_thrown(self, thrown: LatestFire) -> Iterator[Finding]:
        """A report that is due keeps to what the battle knows of its volley."""
        if thrown.source and self.source != thrown.source:
            was, given = SOURCE_NAMES[thrown.source], SOURCE_NAMES[self.source]
            yield objection(REPORTING, f"This hit was thrown for {was}, not for {given}.")
        if self.phase and self.phase != thrown.phase:
            text = f"This hit was thrown in the {thrown.phase} phase, not the {self.phase} phase."
            yield objection(SIMULTANEOUS, text, ruled=True)

    def play(self, battle: Battle, actor: UnitOrStand, referee: Referee) -> Battle:
        unit = actor.unit
        [(before, group)] = unit.rated([self.stand])
        result = "a hit" if self.result == ReportedResult.HIT else f"a {self.result} result"
        text = f"{who(unit, [before])} takes {result} from {SOURCE_NAMES[self.source]}"
        is_late = unit.checked and battle.step == Step.MORALE
        counts = "comes after its unit's morale check" if is_late else "counts for morale"
        referee.trace.note(REPORTING, f"{text}, which {counts}.")
        stand = replace(before, hits_to_report=max(before.hits_to_report - 1, 0))
        stand = self._harmed(battle, count_for_morale(stand, 1, battle.step), group, referee.trace)
        if stand.status is before.status:
            referee.show("hit", unit=unit.id, stands=(stand.id,))
        else:
            show_status(unit, [(stand, group)], self._phase_in(battle), referee)
        return battle.with_unit(unit.with_stands([stand]))

    def _phase_in(self, battle: Battle) -> Phase | UnsetType:
        return self.phase or (battle.latest_fire.phase if battle.latest_fire else UNSET)

    def _harmed(self, battle: Battle, stand: StandState, group: Group, trace: Trace) -> StandState:
        phase = self._phase_in(battle)
        if self.result == ReportedResult.HIT:
            return add_up_hits(stand, group, 1, phase, trace)
        if group.crew_quality is UNSET:
            return worsen(stand, group, DESTROYED, phase, trace)
        vehicle = Vehicle(group.crew_quality, stand.damaged_results, stand.status)
        hit = damage.Hit(self.source, HitResult(self.result))
        vehicle = take_hits(vehicle, [hit], battle.house, trace)
        stand = replace(stand, damaged_results=min(vehicle.damaged_results, MAX_DAMAGED_RESULTS))
        if vehicle.status is stand.status:
            return stand
        if vehicle.status is not DESTROYED:
            if group.movement is not UNSET:
                explain_movement(vehicle.status, group.movement, trace)
            if group.weapon is not UNSET:
                explain_rate(vehicle.status, group.weapon.rate_of_fire, trace)
        return worsen(stand, group, vehicle.status, phase, trace)


_FOR_AFVS_ONLY = (ReportedResult.DAMAGED, ReportedResult.DISABLED)


def _afvs_left(unit: UnitState) -> tuple[str, ...]:
    afvs, end = [], 0
    for group in unit.groups:
        start, end = end, end + group.count
        if group.crew_quality:
            afvs += [each.id for each in unit.stands[start:end] if each.status is not DESTROYED]
    return tuple(afvs)
