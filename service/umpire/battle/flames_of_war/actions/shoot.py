"""Shooting at an enemy unit, and at a charge."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee, names, unknown_unit
from umpire.battle.flames_of_war.actions.volleys import Aimed, Shooter, VolleyAction
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.assault import end_if_beaten, end_if_thrown_back, fighting_chargers
from umpire.battle.flames_of_war.firing import DEFENSIVE_FIRE, NO_HE, Firers, Stance
from umpire.battle.flames_of_war.losses import settle
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle, Stage
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import BAILED_OUT, DESTROYED, FIGHTING, MAX_HITS, UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_may_act
from umpire.rules.flames_of_war.teams import VEHICLES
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
    def actors(cls, battle: Battle) -> Iterator[Shooter]:
        return (Shooter(battle, unit) for unit in battle.own.units)

    @classmethod
    def check_actor(cls, battle: Battle, shooter: Shooter) -> Iterator[Finding]:
        unit = shooter.unit
        yield from check_may_act_now(battle, unit, "none of its teams may shoot")
        if not (enemies := _not_yet_shot_at(battle, unit)):
            yield objection(TARGET, f"{unit.id} has no enemy unit left to shoot at in this step.")
        elif not _within_its_power(shooter, enemies):
            text = f"{unit.id} has no high explosive, and no vehicle left to shoot at in this step."
            yield objection(NO_HE, text)
        if not shooter.ready:
            yield from shooter.explain_why_none_is_ready()

    @classmethod
    def offer(cls, battle: Battle, shooter: Shooter) -> Offer:
        targets = _within_its_power(shooter, _not_yet_shot_at(battle, shooter.unit))
        label = f"Shoot with {shooter.unit.id}"
        return shooter.offer(label, targets=tuple([unit.id for unit in targets]))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if not (target := battle.find(self.target)):
            yield unknown_unit("/target", self.target, battle)
        yield from self._faults_of_volley(unit, target)

    def play(self, battle: Battle, shooter: Shooter, referee: Referee) -> Battle:
        target, _ = self._throw(battle, shooter, referee)
        unit = _having_shot(shooter.unit, self.aim(battle, shooter).firers, target.id)
        return settle(battle.with_unit(unit), target, referee)

    def _aim(self, battle: Battle, shooter: Shooter) -> Aimed:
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
    elif not any(each is target for each in _not_yet_shot_at(battle, unit)):
        yield objection(TARGET, f"{target.id} is not an enemy unit on the table.")


def _not_yet_shot_at(battle: Battle, unit: UnitState) -> list[UnitState]:
    return [enemy for enemy in battle.enemy.on_table if enemy.id not in unit.targets]


def _within_its_power(shooter: Shooter, enemies: list[UnitState]) -> list[UnitState]:
    """All of them, unless it has no high explosive: then those with a vehicle left."""
    if not shooter.lacks_he:
        return enemies
    return [
        unit
        for unit in enemies
        if any(t.condition is not DESTROYED and g.type in VEHICLES for t, g in unit.roster)
    ]


def _having_shot(unit: UnitState, firers: list[Firers], target: str) -> UnitState:
    moving, too_fast = Stance(moving=True, pinned=False), {}
    for each in firers:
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
        return shooter.offer(
            label, targets=(attacker,), target_teams=_chargers_to_shoot_at(battle, shooter)
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        return self._faults_of_volley(
            unit, battle.find(battle.assault.attacker) if battle.assault else None
        )

    def play(self, battle: Battle, shooter: Shooter, referee: Referee) -> Battle:
        chargers, hits = self._throw(battle, shooter, referee)
        before = battle.ongoing
        hits, fired = min(before.hits + hits, MAX_HITS), (*before.fired, shooter.unit.id)
        battle = replace(battle, assault=replace(before, hits=hits, fired=fired))
        battle = end_if_beaten(settle(battle, chargers, referee), referee)
        return end_if_thrown_back(battle, referee) if battle.assault else battle

    def _aim(self, battle: Battle, shooter: Shooter) -> Aimed:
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
