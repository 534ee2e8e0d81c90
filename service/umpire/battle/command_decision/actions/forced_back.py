"""Being forced back, which a surrounded stand cannot be."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET

from umpire.battle.action import Tabletop, names
from umpire.battle.command_decision.actions.pin import show_pins, with_pins
from umpire.battle.command_decision.stands import (
    Subject,
    SubjectAction,
    check_any_left,
    check_not_destroyed,
    list_faults,
    subjects_owing,
    who,
)
from umpire.battle.command_decision.state import DISABLED, Battle, Owed, UnitState, ids_of
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId
from umpire.faults import Fault
from umpire.rules.command_decision.damage_effects import MOVEMENT
from umpire.rules.command_decision.pinning import SURROUNDED, fall_back, stay_surrounded
from umpire.rules.findings import Finding, objection
from umpire.rules.values import doc


def owing_a_retreat(battle: Battle) -> list[Subject]:
    """Who has yet to be forced back by a failed check."""
    return subjects_owing(battle, Owed.FORCED_BACK)


class ForcedBack(SubjectAction, frozen=True):
    """A unit, or one stand of it, has a forced-back result."""

    surrounded: Annotated[
        AnyMembers[MemberId], names("team"), doc("Those of them with nowhere to fall back to.")
    ] = ()
    in_open: Annotated[bool, doc("The surrounded stands are in the open, not in cover.")] = True

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[Subject]:
        return map(Subject, battle.units)

    @classmethod
    def check_actor(cls, battle: Battle, subject: Subject) -> Iterator[Finding]:
        return check_any_left(subject.unit)

    @classmethod
    def offer(cls, battle: Battle, subject: Subject) -> Offer:
        return subject.offer("Force back")

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        yield from list_faults("/surrounded", self.surrounded, unit)

    def check_facts(self, battle: Battle, subject: Subject) -> Iterator[Finding]:
        unit, surrounded = subject.unit, subject.unit.named(self.surrounded)
        if not subject.stand:
            yield from check_not_destroyed(unit, surrounded)
            return
        yield from check_not_destroyed(unit, [subject.stand])
        if others := [stand for stand in surrounded if stand.id != self.stand]:
            text = f"{who(unit, others)} is not forced back, as only {self.stand} is."
            yield objection(SURROUNDED, text, ruled=True)

    def play(self, battle: Battle, subject: Subject, tabletop: Tabletop) -> Battle:
        unit, turn, trace = subject.owing(UNSET), battle.turn, tabletop.trace
        free = unit.named(each for each in ids_of(subject.stands) if each not in self.surrounded)
        if moving := [stand for stand in free if stand.status is not DISABLED]:
            unit = with_pins(unit, moving, partial(fall_back, turn=turn, trace=trace))
            tabletop.show("fell_back", unit=unit.id, stands=ids_of(moving))
        if disabled := [stand for stand in free if stand.status is DISABLED]:
            text = f"{who(unit, disabled)} is disabled, so it stays where it is."
            trace.note(MOVEMENT, text, ruled=True)
            tabletop.show("no_effect", unit=unit.id, stands=ids_of(disabled))
        if self.surrounded:
            stay = partial(stay_surrounded, turn=turn, trace=trace, in_open=self.in_open)
            unit = with_pins(unit, unit.named(self.surrounded), stay)
            show_pins(unit, self.surrounded, tabletop)
        return battle.with_unit(unit)
