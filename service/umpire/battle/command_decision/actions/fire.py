"""Firing: who may, and what it costs them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, UnitAction, names
from umpire.battle.command_decision.forces import Weapon
from umpire.battle.command_decision.stands import alike, list_faults, unit_offer, who
from umpire.battle.command_decision.state import Battle, StandState, UnitState, ids_left, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import (
    CANNOT_FIRE,
    PHASES,
    Phase,
    explain_rate,
    rate_left,
)
from umpire.rules.command_decision.fire import (
    FireMode,
    Gun,
    Shot,
    TargetType,
    check_shot,
    take_shot,
)
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.values import Distance, doc

WHO_FIRES = rule(
    "cd.battle.fire",
    "Who fires",
    "Every stand that is named must be able to fire. With none named, each one fires that may, and "
    "at least one must. A shot names its phase, and the phases may come in any order.",
    because("No source that we have gives the order of the phases, or their combat tables."),
)


class Fire(UnitAction[Battle, UnitState], frozen=True):
    """A unit fires. Read its hits from your own tables, and report each with `hit`."""

    phase: Annotated[Phase, doc("The fire phase now being played.")]
    mode: Annotated[FireMode, doc("How they fire.")]
    target_visible: Annotated[bool, doc("They can see their target.")]
    range_inches: Annotated[Distance, doc("How far away the target is, in inches.")]
    stands: Annotated[
        Members[MemberId] | UnsetType, names("team"), doc("Who fires. If absent, each that may.")
    ] = UNSET
    target_type: Annotated[TargetType | UnsetType, doc("Whether the target has armor.")] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return battle.units

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not _ready(unit):
            tries = (Fire(unit.id, phase, FireMode.DIRECT, True, 0) for phase in PHASES)
            yield from dict.fromkeys(f for fire in tries for f in fire.check_facts(battle, unit))

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return unit_offer("Fire with", unit, _ready(unit))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return list_faults("/stands", self.stands, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        named = unit.named(self.stands or ())
        if unarmed := [stand for stand in named if stand.rate_of_fire is UNSET]:
            yield objection(CANNOT_FIRE, f"{who(unit, unarmed)} has no weapon.")
        stopped = [[*check_shot(who(unit, s), gun, self._shot)] for gun, s in self._guns(unit)]
        if not stopped and not named:
            yield objection(CANNOT_FIRE, f"{unit.id} has no stand left with a weapon.")
        forbids = bool(named) or all(stopped)
        yield from (replace(each, forbids=forbids) for findings in stopped for each in findings)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        trace, shot = tabletop.trace, self._shot
        fired: list[StandState] = []
        paid: list[StandState] = []
        for gun, stands in self._guns(unit):
            if not allows(check_shot("", gun, shot)):
                continue
            rate = rate_left(gun.status, gun.printed_rate_of_fire)
            trace.note(WHO_FIRES, f"{who(unit, stands)} fires, with a rate of fire of {rate}.")
            explain_rate(gun.status, gun.printed_rate_of_fire, trace)
            after = take_shot("It" if len(stands) == 1 else "Each", gun, shot, trace)
            now = [replace(s, fired=after.fired, ammunition=after.ammunition) for s in stands]
            fired += now
            paid += now if after.ammunition != gun.ammunition else []
        run_out = [stand for stand in paid if not stand.ammunition]
        for event, stands in (
            ("fired", fired),
            ("ammunition_spent", paid),
            ("out_of_ammunition", run_out),
        ):
            if stands:
                tabletop.show(event, unit=unit.id, stands=ids_of(stands))
        return battle.with_unit(unit.with_stands(fired))

    @property
    def _shot(self) -> Shot:
        return Shot(self.phase, self.mode, self.target_visible, self.range_inches, self.target_type)

    def _guns(self, unit: UnitState) -> Iterable[tuple[Gun, list[StandState]]]:
        chosen = set(self.stands or ids_left(unit))
        return alike(
            (_gun(group.weapon, stand.status, stand.fired, stand.ammunition), stand)
            for stand, group in unit.roster
            if group.weapon and stand.id in chosen
        )


def _gun(
    weapon: Weapon, status: VehicleStatus, fired: tuple[Phase, ...], ammunition: int | UnsetType
) -> Gun:
    return Gun(weapon.type, weapon.rate_of_fire, status, fired, ammunition)


def _ready(unit: UnitState) -> list[str]:
    return [
        stand.id
        for stand, group in unit.roster
        if group.weapon and _has_a_shot(group.weapon, stand.status, stand.fired, stand.ammunition)
    ]


@lru_cache(maxsize=1024)
def _has_a_shot(
    weapon: Weapon, status: VehicleStatus, fired: tuple[Phase, ...], ammunition: int | UnsetType
) -> bool:
    """Whether it may fire in some phase, at the easiest of targets. Options ask for every stand."""
    gun = _gun(weapon, status, fired, ammunition)
    shots = (Shot(phase, FireMode.DIRECT, target_visible=True, range_inches=0) for phase in PHASES)
    return any(allows(check_shot("", gun, shot)) for shot in shots)
