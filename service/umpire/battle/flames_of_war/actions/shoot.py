"""One unit's volley at another."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, names, unknown_unit
from umpire.battle.flames_of_war.actions.volleys import Aimed, Shooter, VolleyAction
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.firing import NO_HE, Firers, Stance
from umpire.battle.flames_of_war.losses import settle
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.turn import check_may_act_now
from umpire.battle.flames_of_war.units import BAILED_OUT, DESTROYED, FIGHTING, UnitState
from umpire.battle.options import Offer
from umpire.faults import Fault
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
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

    def play(self, battle: Battle, shooter: Shooter, tabletop: Tabletop) -> Battle:
        target, _ = self._throw(battle, shooter, tabletop)
        unit = _having_shot(shooter.unit, self.aim(battle, shooter).firers, target.id)
        return settle(battle.with_unit(unit), target, tabletop)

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
