"""Shooting at a charge."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from umpire.battle.action import Tabletop
from umpire.battle.flames_of_war.actions.volleys import Aimed, Shooter, VolleyAction
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.assault import fighting_chargers, unless_beaten, unless_thrown_back
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE
from umpire.battle.flames_of_war.losses import settle
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.units import MAX_HITS, UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_may_act
from umpire.rules.flames_of_war.teams import VEHICLES
from umpire.rules.values import Distance, doc


class DefensiveFire(VolleyAction, frozen=True):
    """Shoot at the teams that are charging, before they fight."""

    range: Annotated[Distance, doc("How far away the chargers are.")]

    @classmethod
    def actors(cls, battle: Battle) -> Iterator[Shooter]:
        return (Shooter(battle, unit) for unit in battle.enemy.units)

    @classmethod
    def check_actor(cls, battle: Battle, shooter: Shooter) -> Iterator[Finding]:
        unit, assault, side = shooter.unit, battle.assault, battle.side_of(shooter.unit)
        if not assault or assault.stage is not Stage.CHARGE or side.id == battle.side:
            yield objection(DEFENSIVE_FIRE, f"No charge is coming that {unit.id} could fire at.")
            return
        yield from check_may_act(unit, battle.moment_for(side), "none of its teams may shoot")
        if unit.id in assault.fired:
            text = f"{unit.id} has already fired at this charge."
            yield objection(DEFENSIVE_FIRE, text, ruled=True)
        if not _targets(battle, shooter):
            yield objection(NO_HE, f"{unit.id} has no high explosive, and no vehicle is charging.")
        if not shooter.ready:
            yield from shooter.explain_why_none_is_ready()

    @classmethod
    def offer(cls, battle: Battle, shooter: Shooter) -> Offer:
        label = f"Fire at the charge with {shooter.unit.id}"
        attacker = battle.ongoing.attacker
        return shooter.offer(label, targets=(attacker,), target_teams=_targets(battle, shooter))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        return self._faults_of_volley(
            unit, battle.find(battle.assault.attacker) if battle.assault else None
        )

    def play(self, battle: Battle, shooter: Shooter, tabletop: Tabletop) -> Battle:
        chargers, hits = self._throw(battle, shooter, tabletop)
        before = battle.ongoing
        hits, fired = min(before.hits + hits, MAX_HITS), (*before.fired, shooter.unit.id)
        battle = replace(battle, assault=replace(before, hits=hits, fired=fired))
        battle = unless_beaten(settle(battle, chargers, tabletop), tabletop)
        return unless_thrown_back(battle, tabletop) if battle.assault else battle

    def _aim(self, battle: Battle, shooter: Shooter) -> Aimed:
        chargers, objections = fighting_chargers(battle), []
        if others := [each for each in self.target_teams or () if each not in chargers]:
            text = f"Defensive fire is only at fighting chargers, and not at {team_list(others)}."
            objections.append(objection(DEFENSIVE_FIRE, text))
        target = Target.of(battle.unit(battle.ongoing.attacker), self.target_teams or chargers)
        return self._aim_at(battle, shooter, target, self.range, objections=objections)


def _targets(battle: Battle, shooter: Shooter) -> tuple[str, ...]:
    """The fighting chargers or, if it has no high explosive, the vehicles among them."""
    chargers = fighting_chargers(battle)
    if not shooter.lacks_he:
        return tuple(chargers)
    alike = battle.unit(battle.ongoing.attacker).alike(chargers)
    return tuple([team for each in alike if each.group.type in VEHICLES for team in each.ids])
