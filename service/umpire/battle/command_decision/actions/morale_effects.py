"""What a failed morale check does, and being forced back, which fire can cause too."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import partial
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, names
from umpire.battle.command_decision.actions.pin import pin_by, show_pins, with_pins
from umpire.battle.command_decision.stands import (
    DUE,
    UnitOrStand,
    UnitOrStandAction,
    check_any_left,
    check_not_destroyed,
    grouped,
    list_faults,
    who,
    who_owes,
    with_other_units,
)
from umpire.battle.command_decision.state import (
    DISABLED,
    Battle,
    MoraleState,
    Owed,
    StandState,
    UnitState,
    ids_of,
)
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage_effects import MOVEMENT
from umpire.rules.command_decision.house_rules import MoraleEffect
from umpire.rules.command_decision.morale import Check
from umpire.rules.command_decision.pinning import (
    FORCED_BACK,
    PinCause,
    fall_back,
    stay_entrenched,
    stay_surrounded,
)
from umpire.rules.findings import Finding, objection
from umpire.rules.values import doc

WHO_SUFFERS = rule(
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
        referee.trace.note(WHO_SUFFERS, f"{who(unit, stands)} suffers no effect from failing.")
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
    referee.trace.note(WHO_SUFFERS, text)
    return battle.with_unit(actor.unit_owing(Owed.MORALE_EFFECT))


def _apply_effect(
    battle: Battle, actor: UnitOrStand, effect: MoraleEffect, referee: Referee
) -> Battle:
    unit, stands = actor.unit, actor.stands
    if effect == MoraleEffect.PINNED:
        return battle.with_unit(pin_by(PinCause.MORALE, unit, stands, battle.turn, referee))
    if effect == MoraleEffect.FORCED_BACK:
        referee.trace.note(WHO_SUFFERS, f"{who(unit, stands)} must now be forced back.")
        return battle.with_unit(actor.unit_owing(Owed.FORCED_BACK))
    return battle.with_unit(_marked(unit, stands, MoraleState(effect), referee))


def _marked(
    unit: UnitState, stands: list[StandState], mark: MoraleState, referee: Referee
) -> UnitState:
    for demoralized, same in grouped(
        (s.morale_state == MoraleState.DEMORALIZED, s) for s in stands
    ):
        if demoralized:
            referee.trace.note(WHO_SUFFERS, f"{who(unit, same)} is demoralized, and stays so.")
            referee.show("no_effect", unit=unit.id, stands=ids_of(same))
        else:
            referee.trace.note(WHO_SUFFERS, f"{who(unit, same)} is marked as {mark}.")
            referee.show(mark.value, unit=unit.id, stands=ids_of(same))
            unit = unit.with_stands(replace(stand, morale_state=mark) for stand in same)
    return unit


def who_owes_forced_back(battle: Battle) -> list[UnitOrStand]:
    """Who has yet to be forced back by a failed check."""
    return who_owes(battle, Owed.FORCED_BACK)


class ForcedBack(UnitOrStandAction, frozen=True):
    """A unit, or some of it, has a forced-back result."""

    surrounded: Annotated[
        AnyMembers[MemberId], names("team"), doc("Those of them with nowhere to fall back to.")
    ] = ()
    in_open: Annotated[bool, doc("The surrounded stands are in the open, not in cover.")] = True
    entrenched: Annotated[
        AnyMembers[MemberId],
        names("team"),
        doc("Those of them that are entrenched, with no cover to fall back to."),
    ] = ()
    stands: Annotated[
        Members[MemberId] | UnsetType,
        names("team"),
        doc("Who is forced back, if it is several stands but not the whole unit."),
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitOrStand]:
        return with_other_units(battle, who_owes_forced_back(battle))

    @classmethod
    def check_actor(cls, battle: Battle, actor: UnitOrStand) -> Iterable[Finding]:
        return check_any_left(actor.unit)

    @classmethod
    def offer(cls, battle: Battle, actor: UnitOrStand) -> Offer:
        return actor.offer("Force back")

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        yield from list_faults("/surrounded", self.surrounded, unit)
        yield from list_faults("/entrenched", self.entrenched, unit)
        yield from list_faults("/stands", self.stands, unit)
        if self.stands and self.stand is not UNSET:
            yield Fault("/stands", "Give `stand` or `stands`, not both.")

    def check_facts(self, battle: Battle, actor: UnitOrStand) -> Iterator[Finding]:
        unit, forced = actor.unit, ids_of(self._forced(actor))
        yield from check_not_destroyed(unit, unit.named(dict.fromkeys(forced) | self._staying))
        others = [stand for stand in unit.left if stand.id not in forced]
        if others and unit.owes:
            text = f"The failed check forces back all of {unit.id}, and not just some stands."
            yield objection(WHO_SUFFERS, text)
        if staying := [stand for stand in others if stand.id in self._staying]:
            text = f"{who(unit, staying)} is not among those that are forced back."
            yield objection(FORCED_BACK, text, ruled=True)

    def play(self, battle: Battle, actor: UnitOrStand, referee: Referee) -> Battle:
        unit, turn, trace = actor.unit_owing(UNSET), battle.turn, referee.trace
        staying = self._staying
        free = unit.named(each for each in ids_of(self._forced(actor)) if each not in staying)
        if moving := [stand for stand in free if stand.status is not DISABLED]:
            unit = with_pins(unit, moving, partial(fall_back, turn=turn, trace=trace))
            referee.show("fell_back", unit=unit.id, stands=ids_of(moving))
        if disabled := [stand for stand in free if stand.status is DISABLED]:
            text = f"{who(unit, disabled)} is disabled, so it stays where it is."
            trace.note(MOVEMENT, text, ruled=True)
            referee.show("no_effect", unit=unit.id, stands=ids_of(disabled))
        surrounded = unit.named(each for each in self.surrounded if each not in self.entrenched)
        stay = partial(stay_surrounded, turn=turn, trace=trace, in_open=self.in_open)
        unit = with_pins(unit, surrounded, stay)
        stay = partial(stay_entrenched, turn=turn, trace=trace)
        unit = with_pins(unit, unit.named(self.entrenched), stay)
        show_pins(unit, staying, referee)
        return battle.with_unit(unit)

    def _forced(self, actor: UnitOrStand) -> list[StandState]:
        return actor.unit.named(self.stands) if self.stands else actor.stands

    @property
    def _staying(self) -> dict[str, None]:
        """The stands that are surrounded or entrenched, each once."""
        return dict.fromkeys([*self.surrounded, *self.entrenched])
