"""One unit's blows in an assault."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import IN_ORDER, Tabletop, names
from umpire.battle.flames_of_war.actions.bases import TeamsAction, team_faults
from umpire.battle.flames_of_war.assault import (
    acting_unit,
    at_stage,
    check_acting,
    opponent,
    unless_beaten,
)
from umpire.battle.flames_of_war.losses import settle, take_hits
from umpire.battle.flames_of_war.melee import FIGHT, Melee
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import FieldChoices, Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.odds import Odds
from umpire.rules.values import doc


class Fight(TeamsAction, frozen=True, kw_only=True):
    """Strike at the other unit in the assault."""

    teams: Annotated[
        Members[MemberId] | UnsetType,
        doc("Who strikes. Without it, the attacker's chargers, or all the defenders who can."),
        names("team"),
    ] = UNSET
    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc(
            "The teams that can be hit, in the order that their player deals hits to them. Without "
            "it, the chargers that are still fighting, or the defender's fighting teams."
        ),
        names("target_team"),
        IN_ORDER,
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = list(check_acting(battle, unit, "fight", Stage.CHARGE, Stage.COUNTERATTACK))
        return barred or Melee(battle, unit).strikers.check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        melee = Melee(battle, unit)
        anyone = Melee(battle, unit, unit.team_ids).strikers
        only_tanks = all(alike.group.is_tank for alike in anyone.able)
        targets = melee.target if only_tanks else melee.named_target
        more = FieldChoices("teams", anyone.ids)
        return Offer(
            label=f"Fight with {unit.id}",
            unit=unit.id,
            teams=melee.strikers.ids,
            choices=(more,) if more.ids != melee.strikers.ids else UNSET,
            targets=(targets.unit.id,),
            target_teams=tuple([team.id for team, _ in targets.teams]),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        if battle.assault and battle.assault.acting == unit.id:
            yield from team_faults("/target_teams", self.target_teams, opponent(battle, unit))

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        melee = self.aim(battle, unit)
        yield from melee.named_target.check_not_destroyed()
        yield from melee.strikers.check()

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        melee = self.aim(battle, unit)
        hits, conditions = melee.roll(tabletop.dice, tabletop.trace)
        (enemy, teams), strikers = melee.target, melee.strikers.ids
        tabletop.show("fought", unit=unit.id, target=enemy.id, teams=strikers)
        after = zip([team for team, _ in teams], conditions, strict=True)
        struck = take_hits(enemy, hits, after, tabletop, FIGHT, ruled=True)
        battle = at_stage(_with_chargers(battle, unit, strikers), Stage.STRUCK, struck, hits)
        return unless_beaten(settle(battle, struck, tabletop), tabletop)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return volley_odds(self.aim(battle, unit).volley)

    def aim(self, battle: Battle, unit: UnitState) -> Melee:
        """Who strikes at whom."""
        return Melee(battle, unit, self.teams, self.target_teams)


def _with_chargers(battle: Battle, unit: UnitState, strikers: Iterable[str]) -> Battle:
    """An attacker's team that joins the fight is a charger from then on."""
    assault = battle.ongoing
    if unit.id != assault.attacker:
        return battle
    chargers = tuple(dict.fromkeys([*assault.chargers, *strikers]))
    return replace(battle, assault=replace(assault, chargers=chargers))
