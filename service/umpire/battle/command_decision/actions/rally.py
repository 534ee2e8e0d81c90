"""Taking off the marks of a failed check."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, UnitAction, names
from umpire.battle.command_decision.stands import list_faults, unit_offer, who
from umpire.battle.command_decision.state import Battle, StandState, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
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
        return unit_offer("Rally", unit, _marked(unit))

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
