"""A unit's morale check, in the morale step."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from umpire.battle.action import Referee, UnitAction
from umpire.battle.command_decision.actions.morale_effect import apply_check
from umpire.battle.command_decision.stands import DUE
from umpire.battle.command_decision.state import Battle, UnitState
from umpire.battle.command_decision.unit_or_stand import UnitOrStand
from umpire.battle.options import Offer
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.morale import (
    OtherModifier,
    UnitMorale,
    check_unit,
    losses_of,
    odds_of_check,
)
from umpire.rules.findings import Finding, objection
from umpire.rules.odds import Odds
from umpire.rules.trace import Trace

CHECK_OWED = rule(
    "cd.battle.morale",
    "When a unit checks morale",
    "A unit with a stand left checks once in the morale step, if any of its stands was hit or "
    "destroyed in this turn. The step is entered only if a check is owed.",
    because("The newsletter gives modifiers for hits and losses, but not when to check."),
)
CARRIED_OVER = rule(
    "cd.battle.carried_over",
    "Losses in close combat",
    "A stand that is hit or destroyed in the close combat step counts in the next turn's morale "
    "too.",
    because("That step comes after the morale step, so its losses would otherwise cost nothing."),
)


class MoraleCheck(UnitAction[Battle, UnitState], frozen=True):
    """A unit that has had a stand hit or destroyed checks its morale."""

    other_modifier: OtherModifier = 0

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return filter(_owes, battle.units)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not _owes(unit):
            yield objection(DUE, f"{unit.id} owes no morale check.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Check morale for {unit.id}", unit=unit.id)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        explain_carried_losses(unit, referee.trace)
        morale = morale_of(unit, self.other_modifier)
        check = check_unit(morale, battle.house, referee.dice, referee.trace)
        unit = replace(unit, checked=True)
        return apply_check(battle.with_unit(unit), UnitOrStand(unit), check, referee)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return odds_of_check(morale_of(unit, self.other_modifier))


def _owes(unit: UnitState) -> bool:
    return not unit.checked and any(stand.hits for stand in unit.stands) and unit.has_stand_left


def morale_of(unit: UnitState, other_modifier: int) -> UnitMorale:
    """A unit's morale, with the losses that count now."""
    return UnitMorale(unit.id, unit.morale, losses_of(unit.stands), other_modifier)


def explain_carried_losses(unit: UnitState, trace: Trace) -> None:
    """Say why losses from before this turn count against it, if any do."""
    if unit.carries_losses:
        trace.note(CARRIED_OVER, f"What {unit.id} suffered in the last close combat counts now.")
