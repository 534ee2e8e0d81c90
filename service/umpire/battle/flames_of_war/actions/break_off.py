"""Leaving an assault."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import EMPTY_MEANS_NONE, Tabletop, names
from umpire.battle.flames_of_war.actions.bases import FowUnitAction, team_faults
from umpire.battle.flames_of_war.assault import (
    acting_unit,
    check_acting,
    engaged,
    helpless,
    lost_by,
)
from umpire.battle.flames_of_war.losses import leave_foxholes, set_pinned
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import DESTROYED, UnitState
from umpire.battle.options import Offer
from umpire.battle.state import AnyMembers, MemberId
from umpire.faults import Fault
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.sources import PLAYERS_SUMMARY
from umpire.rules.values import doc

BREAKING_OFF = rule(
    "fow.assault.break_off",
    "Breaking off",
    "A unit that breaks off loses the assault, and is pinned down if it has a fighting unarmored "
    "team.",
    PLAYERS_SUMMARY,
    ruling="Teams that cannot get away are destroyed. Unless the players say which, they are its "
    "bailed-out and bogged ones. An attacker's teams that did not charge stay as they are.",
)


class BreakOff(FowUnitAction, frozen=True):
    """Pull a unit out of the assault, which it loses."""

    caught: Annotated[
        AnyMembers[MemberId] | UnsetType,
        doc(
            "Its teams that cannot get away. Without it, those in the assault that are bailed out "
            "or bogged."
        ),
        names("team"),
        EMPTY_MEANS_NONE,
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        return check_acting(battle, unit, "break off", *Stage)

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        return Offer(label=f"Break off with {unit.id}", unit=unit.id, teams=unit.ids_left)

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterable[Fault]:
        return team_faults("/caught", self.caught, unit)

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        if dead := [each for each in unit.ids_in(DESTROYED) if each in (self.caught or ())]:
            text = f"Having been destroyed, {team_list(dead)} cannot be caught."
            yield objection(BREAKING_OFF, text, ruled=True)

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        leaving = engaged(battle, unit)
        stuck = [team for team in helpless(unit) if team in leaving]
        caught = stuck if self.caught is UNSET else self.caught
        pinned = ", and is pinned down" if unit.has_unarmored_team else ""
        tabletop.trace.note(BREAKING_OFF, f"{unit.id} breaks off{pinned}.")
        tabletop.show("broke_off", unit=unit.id)
        unit = leave_foxholes(unit, leaving, tabletop)
        unit = set_pinned(unit, unit.pinned or bool(pinned), tabletop)
        return lost_by(battle.with_unit(unit), unit, caught, tabletop)
