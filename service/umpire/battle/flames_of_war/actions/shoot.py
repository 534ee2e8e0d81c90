"""Shooting at an enemy unit, and at a charge."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, names, unknown_unit
from umpire.battle.flames_of_war.actions.volleys import VolleyAction, volley_offer
from umpire.battle.flames_of_war.aiming import Target, check_is_target, targets_for
from umpire.battle.flames_of_war.assault import end_if_beaten, end_if_thrown_back, fighting_chargers
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE, Firing, Shooter, VolleyPlan
from umpire.battle.flames_of_war.hits import suffer
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import MAX_HITS, UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_may_act
from umpire.rules.flames_of_war.teams import BAILED_OUT, FIGHTING, VEHICLES
from umpire.rules.flames_of_war.weapons import Stance
from umpire.rules.prose import team_list
from umpire.rules.values import Distance, Id, doc

TARGET = rule(
    "fow.shooting.target",
    "Choosing a target",
    "A unit shoots at enemy units on the table. It may split its teams between them, and shoots "
    "at any one of them once in a step.",
    because("All of a unit's hits on a target are then dealt together, and spread evenly."),
)


class Shoot(VolleyAction, frozen=True):
    """Shoot at an enemy unit. An ordinary volley needs only its target and its range."""

    target: Annotated[Id, doc("The unit that is shot at."), names("target")]
    range: Annotated[Distance, doc("How far away it is.")]
    gone_to_ground: Annotated[
        bool | UnsetType, doc("It has gone to ground. Without this, its last turn decides.")
    ] = UNSET
    before_assault: Annotated[
        bool, doc("Use the moving rates of fire, so that these teams may still charge.")
    ] = False

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[Shooter]:
        return [Shooter(battle, unit) for unit in battle.own.units]

    @classmethod
    def check_actor(cls, battle: Battle, shooter: Shooter) -> Iterable[Finding]:
        unit = shooter.unit
        barred = check_may_act_now(battle, unit, "none of its teams may shoot")
        if set(unit.targets).issuperset(battle.enemy.target_ids):
            text = f"{unit.id} has no enemy unit left to shoot at in this step."
            barred.append(objection(TARGET, text))
        elif shooter.lacks_he and not _targets(battle, shooter)["targets"]:
            text = f"{unit.id} has no high explosive, and no vehicle left to shoot at in this step."
            barred.append(objection(NO_HE, text))
        return barred if shooter.ready else chain(barred, shooter.explain_why_none_is_ready())

    @classmethod
    def offer(cls, battle: Battle, shooter: Shooter) -> Offer:
        return volley_offer(shooter, f"Shoot with {shooter.unit.id}", **_targets(battle, shooter))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if not (target := battle.find(self.target)):
            yield unknown_unit("/target", self.target, battle)
        yield from self._faults_of_volley(unit, target)

    def play(self, battle: Battle, shooter: Shooter, referee: Referee) -> Battle:
        hits = self._throw(battle, shooter, referee)
        unit = _having_shot(shooter.unit, self.aim(battle, shooter).firings, self.target)
        return suffer(battle.with_unit(unit), [hits], referee)

    def _aim(self, battle: Battle, shooter: Shooter) -> VolleyPlan:
        target = battle.unit(self.target)
        order = self.target_teams or target.ids_in(FIGHTING) + target.ids_in(BAILED_OUT)
        return self._aim_at(
            battle,
            shooter,
            Target.of(target, order),
            self.range,
            objections=list(_check_target(battle, shooter.unit, target)),
            gone_to_ground=self.gone_to_ground,
            before_assault=self.before_assault,
        )


def _check_target(battle: Battle, unit: UnitState, target: UnitState) -> Iterator[Finding]:
    if target.id in unit.targets:
        yield objection(TARGET, f"{unit.id} has already shot at {target.id} in this step.")
    else:
        yield from check_is_target(battle, target, TARGET, ruled=False)


def _targets(battle: Battle, shooter: Shooter) -> dict[str, Any]:
    shot_at, lacks_he = shooter.unit.targets, shooter.lacks_he

    def why_not(enemy: UnitState) -> str | None:
        if enemy.id in shot_at:
            return "It has been shot at by this unit in this step."
        if lacks_he and not enemy.has_vehicle:
            return "It has no vehicle, and this unit has no high explosive."
        return None

    return targets_for(battle, why_not if shot_at or lacks_he else None)


def _having_shot(unit: UnitState, firings: list[Firing], target: str) -> UnitState:
    moving, too_fast = Stance(moving=True, pinned=False), {}
    for each in firings:
        halted = each.stance.rate(each.weapon) > moving.rate(each.weapon)
        too_fast.update(dict.fromkeys(each.alike.ids, halted))
    teams = [
        replace(team, has_shot=True, shot_halted=too_fast[team.id]) if team.id in too_fast else team
        for team in unit.teams
    ]
    return replace(unit, teams=tuple(teams), targets=(*unit.targets, target))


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
        if not _chargers_to_shoot_at(battle, shooter):
            yield objection(NO_HE, f"{unit.id} has no high explosive, and no vehicle is charging.")
        if not shooter.ready:
            yield from shooter.explain_why_none_is_ready()

    @classmethod
    def offer(cls, battle: Battle, shooter: Shooter) -> Offer:
        label = f"Fire at the charge with {shooter.unit.id}"
        attacker = battle.ongoing.attacker
        return volley_offer(
            shooter, label, targets=(attacker,), target_teams=_chargers_to_shoot_at(battle, shooter)
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        return self._faults_of_volley(
            unit, battle.find(battle.assault.attacker) if battle.assault else None
        )

    def play(self, battle: Battle, shooter: Shooter, referee: Referee) -> Battle:
        hits, before = self._throw(battle, shooter, referee), battle.ongoing
        so_far = min(before.hits + sum(hits.taken), MAX_HITS)
        assault = replace(before, hits=so_far, fired=(*before.fired, shooter.unit.id))
        battle = end_if_beaten(suffer(replace(battle, assault=assault), [hits], referee), referee)
        return end_if_thrown_back(battle, referee) if battle.assault else battle

    def _aim(self, battle: Battle, shooter: Shooter) -> VolleyPlan:
        chargers, objections = fighting_chargers(battle), []
        if others := [each for each in self.target_teams or () if each not in chargers]:
            text = f"Defensive fire is only at fighting chargers, and not at {team_list(others)}."
            objections.append(objection(DEFENSIVE_FIRE, text))
        target = Target.of(battle.unit(battle.ongoing.attacker), self.target_teams or chargers)
        return self._aim_at(battle, shooter, target, self.range, objections=objections)


def _chargers_to_shoot_at(battle: Battle, shooter: Shooter) -> tuple[str, ...]:
    """The fighting chargers or, if it has no high explosive, the vehicles among them."""
    chargers = fighting_chargers(battle)
    if not shooter.lacks_he:
        return tuple(chargers)
    alike = battle.unit(battle.ongoing.attacker).alike(chargers)
    return tuple([team for each in alike if each.group.type in VEHICLES for team in each.ids])
