"""What a failed morale check does, from the club's table or as the players report it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.command_decision.actions.pin import pin_by
from umpire.battle.command_decision.stands import DUE, grouped, who
from umpire.battle.command_decision.state import (
    Battle,
    MoraleState,
    Owed,
    StandState,
    UnitState,
    ids_of,
)
from umpire.battle.command_decision.unit_or_stand import UnitOrStand, UnitOrStandAction, who_owes
from umpire.battle.options import Offer
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.house_rules import MoraleEffect
from umpire.rules.command_decision.morale import Check
from umpire.rules.command_decision.pinning import PinCause
from umpire.rules.findings import Finding, objection
from umpire.rules.values import doc

EFFECT_FALLS = rule(
    "cd.battle.effect",
    "Whom a failure falls on",
    "The effect of a failed check falls on every stand left in the unit or, in close combat, on "
    "the one that failed. Without `morale_failures`, the players read it from their rulebook. "
    "Shaken and demoralized are only marked, and being shaken does not undo being demoralized.",
    because("No source that we have prints the effects, or says what they or a pin prevent."),
)


class ReportedEffect(StrEnum):
    """What your own rulebook gave for a failed check."""

    NONE = auto()
    PINNED = auto()
    FORCED_BACK = auto()
    SHAKEN = auto()
    DEMORALIZED = auto()


class ReportEffect(UnitOrStandAction, frozen=True, kw_only=True):
    """The effect of a failed check, which is due unless the house rules have `morale_failures`."""

    effect: Annotated[ReportedEffect, doc("What your rulebook gives for that failure.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitOrStand]:
        return who_owes(battle, Owed.MORALE_EFFECT)

    @classmethod
    def check_actor(cls, battle: Battle, actor: UnitOrStand) -> Iterator[Finding]:
        if (actor.stand or actor.unit).owes is not Owed.MORALE_EFFECT:
            yield objection(DUE, f"No failed check of {actor.unit.id} awaits this effect.")

    @classmethod
    def offer(cls, battle: Battle, actor: UnitOrStand) -> Offer:
        return actor.offer("Say what the failed check does to")

    def play(self, battle: Battle, actor: UnitOrStand, referee: Referee) -> Battle:
        battle = battle.with_unit(actor.unit_owing(UNSET))
        if self.effect != ReportedEffect.NONE:
            return _apply_effect(battle, self.actor(battle), MoraleEffect(self.effect), referee)
        unit, stands = actor.unit, actor.stands
        referee.trace.note(EFFECT_FALLS, f"{who(unit, stands)} suffers no effect from failing.")
        referee.show("no_effect", unit=unit.id, stands=ids_of(stands))
        return battle


def apply_check(battle: Battle, actor: UnitOrStand, check: Check, referee: Referee) -> Battle:
    """Show how a check went. If it failed, apply its effect, or make `morale_effect` due."""
    unit, stands = actor.unit, actor.stands
    referee.show(f"morale_{check.outcome}", unit=unit.id, stands=ids_of(stands))
    if not check.failed_by:
        return battle
    if check.effect is not UNSET:
        return _apply_effect(battle, actor, check.effect, referee)
    text = f"{who(unit, stands)} awaits what your rulebook gives for failing by {check.failed_by}."
    referee.trace.note(EFFECT_FALLS, text)
    return battle.with_unit(actor.unit_owing(Owed.MORALE_EFFECT))


def _apply_effect(
    battle: Battle, actor: UnitOrStand, effect: MoraleEffect, referee: Referee
) -> Battle:
    unit, stands = actor.unit, actor.stands
    if effect == MoraleEffect.PINNED:
        return battle.with_unit(pin_by(PinCause.MORALE, unit, stands, battle.turn, referee))
    if effect == MoraleEffect.FORCED_BACK:
        referee.trace.note(EFFECT_FALLS, f"{who(unit, stands)} must now be forced back.")
        return battle.with_unit(actor.unit_owing(Owed.FORCED_BACK))
    return battle.with_unit(_marked(unit, stands, MoraleState(effect), referee))


def _marked(
    unit: UnitState, stands: list[StandState], mark: MoraleState, referee: Referee
) -> UnitState:
    for demoralized, same in grouped(
        (s.morale_state == MoraleState.DEMORALIZED, s) for s in stands
    ):
        if demoralized:
            referee.trace.note(EFFECT_FALLS, f"{who(unit, same)} is demoralized, and stays so.")
            referee.show("no_effect", unit=unit.id, stands=ids_of(same))
        else:
            referee.trace.note(EFFECT_FALLS, f"{who(unit, same)} is marked as {mark}.")
            referee.show(mark.value, unit=unit.id, stands=ids_of(same))
            unit = unit.with_stands(replace(stand, morale_state=mark) for stand in same)
    return unit
