"""Recovering: rallying from a failed check, and making one stand of two that were destroyed."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.action import IN_ORDER, Referee, UnitAction, names
from umpire.battle.command_decision.casualties import in_status
from umpire.battle.command_decision.forces import Group
from umpire.battle.command_decision.stands import list_faults, unit_offer, who
from umpire.battle.command_decision.state import (
    DESTROYED,
    OPERATIONAL,
    Battle,
    StandState,
    UnitState,
    ids_of,
)
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.sources import FIRST_EDITION_REVIEW
from umpire.rules.findings import Finding, objection
from umpire.rules.values import doc

RALLY = rule(
    "cd.battle.rally",
    "Rallying",
    "A shaken or demoralized stand rallies when the players say so. A pin runs its course.",
    because("No source that we have says how a stand rallies."),
)


class Rally(UnitAction[Battle, UnitState], frozen=True):
    """Shaken or demoralized stands have rallied, by your own rulebook."""

    stands: Annotated[
        Members[MemberId] | UnsetType, names("team"), doc("Who rallies. If absent, each that can.")
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return filter(_marked, battle.units)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if not _marked(unit):
            yield objection(RALLY, f"No stand of {unit.id} is shaken or demoralized.")

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return unit_offer("Rally", unit, ids_of(_marked(unit)))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return list_faults("/stands", self.stands, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if steady := [stand for stand in unit.named(self.stands or ()) if not stand.morale_state]:
            yield objection(RALLY, f"{who(unit, steady)} is neither shaken nor demoralized.")

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        stands = unit.named(self.stands) if self.stands else _marked(unit)
        referee.trace.note(RALLY, f"{who(unit, stands)} rallies.")
        referee.show("rallied", unit=unit.id, stands=ids_of(stands))
        return battle.with_unit(unit.with_stands(replace(s, morale_state=UNSET) for s in stands))


def _marked(unit: UnitState) -> list[StandState]:
    return [stand for stand in unit.stands if stand.morale_state]


REGROUP = rule(
    "cd.battle.regroup",
    "Regrouping",
    "Of two eliminated personnel stands, one may return to play.",
    FIRST_EDITION_REVIEW,
    ruling="Any two destroyed stands of one unit will do, if neither is an AFV. The first returns "
    "with no hits and the ammunition that it had, and its loss no longer counts for morale. The "
    "second is gone for good.",
)

_PAIR = 2


class Regroup(UnitAction[Battle, UnitState], frozen=True):
    """Of two destroyed stands that are not AFVs, one returns to play."""

    stands: Annotated[
        tuple[MemberId, ...],
        Meta(min_length=_PAIR, max_length=_PAIR),
        names("team"),
        IN_ORDER,
        doc("Two stands. The first returns, and the second is gone for good."),
    ]

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return filter(_able_to_regroup, battle.units)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if len(able := _able_to_regroup(unit)) < _PAIR:
            text = (
                "Regrouping takes two destroyed stands that are neither AFVs nor gone for good, "
                f"and {unit.id} has {'only one' if able else 'none'}."
            )
            yield objection(REGROUP, text)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return unit_offer("Regroup", unit, ids_of(_able_to_regroup(unit)))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return list_faults("/stands", self.stands, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        for stand, group in unit.rated(self.stands):
            if reason := _why_not(stand, group):
                text = f"{who(unit, [stand])} {reason}, so it cannot regroup."
                yield objection(REGROUP, text, ruled=stand.gone_for_good)

    def play(self, battle: Battle, unit: UnitState, referee: Referee) -> Battle:
        (first, group), (second, _) = unit.rated(self.stands)
        referee.trace.note(REGROUP, f"{who(unit, [first])} returns to play, with no hits.")
        referee.trace.note(REGROUP, f"{second.id} is gone for good.", ruled=True)
        referee.show("regrouped", unit=unit.id, stands=self.stands)
        unhurt = replace(first, hits_taken=0, hits=0, close_combat_hits=0, before_hits=())
        changed = [in_status(unhurt, group, OPERATIONAL), replace(second, gone_for_good=True)]
        return battle.with_unit(unit.with_stands(changed))


def _why_not(stand: StandState, group: Group) -> str:
    if not stand.destroyed:
        return "is not destroyed"
    if group.is_afv:
        return "is an AFV"
    return "is gone for good" if stand.gone_for_good else ""


def _able_to_regroup(unit: UnitState) -> list[StandState]:
    if len(unit.left_ids) == len(unit.stands):
        return []
    return [s for s, group in unit.roster if s.status is DESTROYED and not _why_not(s, group)]
