"""Morale checks: a unit's in the morale step, and each stand's before a close combat."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Annotated

from msgspec.structs import replace

from umpire.battle.action import ActionBase, Referee, UnitAction, UnitId, names, pair_faults
from umpire.battle.command_decision.actions.morale_effects import apply_check
from umpire.battle.command_decision.stands import DUE, UnitOrStand, check_not_destroyed, who
from umpire.battle.command_decision.state import Battle, UnitState
from umpire.battle.options import Offer, OfferedStands
from umpire.battle.state import MemberId
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.morale import (
    InContact,
    OtherModifier,
    UnitMorale,
    check_contact,
    check_unit,
    losses_of,
    odds_of_check,
    odds_of_contact,
)
from umpire.rules.findings import Finding, objection
from umpire.rules.odds import Odds
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, OneOrMore, doc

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


ONCE_A_TURN = rule(
    "cd.battle.contact",
    "One check for a close combat",
    "A stand checks for contact once in a turn, however many enemy stands it touches. The players "
    "then fight from their rulebook, and report the hits.",
    because("The newsletter has one check before the close combat, and no table for the fight."),
)


class StandInContact(Closed, frozen=True):
    """A stand that touches an enemy stand."""

    unit: UnitId
    stand: Annotated[MemberId, names("team"), doc("The stand's id.")]
    other_modifier: OtherModifier = 0


class Contact(ActionBase[Battle, None], frozen=True):
    """Stands of either side are in contact with the enemy, and each checks morale."""

    stands: Annotated[OneOrMore[StandInContact], doc("The stands, in the order that they check.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[None]:
        return [None]

    @classmethod
    def check_actor(cls, battle: Battle, actor: None) -> Iterator[Finding]:
        if not any(_yet_to_check(unit) for unit in battle.units):
            yield objection(ONCE_A_TURN, "No stand is left that has yet to check for contact.")

    @classmethod
    def offer(cls, battle: Battle, actor: None) -> Offer:
        able = [OfferedStands(u.id, ids) for u in battle.units if (ids := _yet_to_check(u))]
        return Offer(label="Check morale for stands in contact", stands_by_unit=tuple(able))

    def faults(self, battle: Battle) -> Iterator[Fault]:
        pairs = [(each.unit, each.stand) for each in self.stands]
        return pair_faults(battle, "/stands", pairs, "stand", lambda unit: unit.stand_ids)

    def actor(self, battle: Battle) -> None:
        return None

    def check_facts(self, battle: Battle, actor: None) -> Iterator[Finding]:
        for unit_id, _, ids in self._handfuls():
            unit = battle.unit(unit_id)
            stands = unit.named(ids)
            yield from check_not_destroyed(unit, stands)
            if again := [stand for stand in stands if stand.in_contact]:
                text = f"{who(unit, again)} has already checked for this turn's close combat."
                yield objection(ONCE_A_TURN, text)

    def play(self, battle: Battle, actor: None, referee: Referee) -> Battle:
        for unit_id in dict.fromkeys(each.unit for each in self.stands):
            explain_carried_losses(battle.unit(unit_id), referee.trace)
        contacts = self._contacts(battle)
        checks = check_contact(contacts, battle.house, referee.dice, referee.trace)
        for unit_id, stand_id, check in checks:
            unit = battle.unit(unit_id)
            stand = replace(*unit.named([stand_id]), in_contact=True)
            unit = unit.with_stands([stand])
            battle = apply_check(battle.with_unit(unit), UnitOrStand(unit, stand), check, referee)
        return battle

    def odds(self, battle: Battle, actor: None) -> Odds:
        return odds_of_contact(self._contacts(battle))

    def _handfuls(self) -> Iterator[tuple[str, int, list[str]]]:
        """Neighbours in the list that share a unit and a modifier, and so throw together."""
        for key, run in groupby(self.stands, lambda each: (each.unit, each.other_modifier)):
            yield *key, [each.stand for each in run]

    def _contacts(self, battle: Battle) -> list[InContact]:
        return [
            InContact(morale_of(battle.unit(unit_id), modifier), ids)
            for unit_id, modifier, ids in self._handfuls()
        ]


def _yet_to_check(unit: UnitState) -> tuple[str, ...]:
    return tuple([stand.id for stand in unit.left if not stand.in_contact])
