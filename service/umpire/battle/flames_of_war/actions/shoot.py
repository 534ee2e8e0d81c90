"""One unit's volley at another."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, WithinUnit, names, naming_faults, unknown_unit
from umpire.battle.flames_of_war.firing import Fire, Gunnery, Run
from umpire.battle.flames_of_war.losses import change_teams, set_pinned, settle
from umpire.battle.flames_of_war.state import (
    BAILED_OUT,
    DESTROYED,
    FIGHTING,
    MAX_HITS,
    ON_THE_TABLE,
    Battle,
    UnitState,
)
from umpire.battle.flames_of_war.turn import check_own_turn
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault, unknown
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.company import check_may_act
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.roll import ALLOCATION, roll_volley
from umpire.rules.flames_of_war.shooting.volley import TargetTeam, Volley
from umpire.rules.flames_of_war.sources import THIRD_EDITION_CHANGES, THIRD_EDITION_REFERENCE
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds
from umpire.rules.prose import counted, listed
from umpire.rules.values import Distance, Id, doc

TARGET = rule(
    "fow.shooting.target",
    "Choosing a target",
    "A unit shoots at enemy units on the table. It may split its teams between them, and shoots "
    "at any one of them once in a step.",
    because("All of a unit's hits on a target are then dealt together, and spread evenly."),
)
GONE_TO_GROUND = rule(
    "fow.shooting.gone_to_ground",
    "Going to ground",
    "Teams have gone to ground if they neither moved nor shot in their side's latest turn.",
    THIRD_EDITION_CHANGES,
    ruling="That must hold for every team that is shot at, in a unit that did not come on in that "
    "turn. Players may say otherwise.",
)
PINNING = rule(
    "fow.shooting.pinning",
    "Pinning down",
    "A unit with a fighting unarmored team is pinned down by five hits in one step, or by the "
    "number that its army list gives.",
    THIRD_EDITION_REFERENCE,
)

_NONE_MAY_SHOOT = "none of its teams may shoot"


class Shoot(WithinUnit[Battle, UnitState, Gunnery], frozen=True):
    """Shoot at an enemy unit. An ordinary volley needs only its target and its range."""

    target: Annotated[Id, doc("The unit that is shot at."), names("target")]
    range: Annotated[Distance, doc("How far away it is.")]
    fire: Annotated[
        Members[Fire],
        doc("Who shoots with what, in order. Without it, all who can, with their first weapon."),
    ] = (Fire(),)
    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc(
            "The teams that can be hit, in the order that the defender deals hits to them. Without "
            "it, the fighting teams and then those bailed out."
        ),
        names("target_team"),
    ] = UNSET
    concealed: Annotated[bool, doc("The target is concealed.")] = False
    gone_to_ground: Annotated[
        bool | UnsetType, doc("It has gone to ground. Without this, its last turn decides.")
    ] = UNSET
    bulletproof_cover: Annotated[bool, doc("It is in bulletproof cover.")] = False

    @classmethod
    def check_actor(cls, battle: Battle, gunnery: Gunnery) -> Iterator[Finding]:
        unit = gunnery.unit
        side = battle.side_of(unit)
        yield from check_own_turn(battle, side, unit.id)
        yield from check_may_act(unit, battle.moment_for(side), _NONE_MAY_SHOOT)
        if not _targets(battle, unit):
            yield objection(TARGET, f"{unit.id} has no enemy unit left to shoot at in this step.")
        yield from gunnery.check_anyone_ready()

    @classmethod
    def actors(cls, battle: Battle) -> Iterator[Gunnery]:
        return (Gunnery(battle, unit) for unit in battle.own.units)

    @classmethod
    def offer(cls, battle: Battle, gunnery: Gunnery) -> Offer:
        return Offer(
            label=f"Shoot with {gunnery.unit.id}",
            unit=gunnery.unit.id,
            teams=tuple(gunnery.teams),
            targets=_targets(battle, gunnery.unit),
            weapons=tuple(gunnery.weapons),
        )

    def actor(self, battle: Battle) -> Gunnery:
        return Gunnery(battle, battle.unit(self.unit))

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        if not (target := battle.find(self.target)):
            yield unknown_unit("/target", self.target, battle)
        elif self.target_teams:
            yield from naming_faults({"/target_teams": self.target_teams}, "team", target.team_ids)
        if lists := {f"/fire/{n}/teams": e.teams for n, e in enumerate(self.fire) if e.teams}:
            yield from naming_faults(lists, "team", unit.team_ids)
        weapons = {weapon.name: None for group in unit.groups for weapon in group.weapons}
        for index, entry in enumerate(self.fire):
            if entry.weapon is not UNSET and entry.weapon not in weapons:
                yield unknown(f"/fire/{index}/weapon", "weapon", entry.weapon, weapons)

    def check_facts(self, battle: Battle, gunnery: Gunnery) -> Iterator[Finding]:
        unit, target = gunnery.unit, battle.unit(self.target)
        if target.id in unit.targets:
            yield objection(TARGET, f"{unit.id} has already shot at {target.id} in this step.")
        elif target.id not in _targets(battle, unit):
            yield objection(TARGET, f"{target.id} is not an enemy unit on the table.")
        if dead := [each for each in target.ids_in(DESTROYED) if each in (self.target_teams or ())]:
            yield objection(ALLOCATION, f"Having been destroyed, {listed(dead)} cannot be hit.")
        yield from gunnery.check_fire(self.fire, self.range)

    def play(self, battle: Battle, gunnery: Gunnery, tabletop: Tabletop) -> Battle:
        unit, target, trace = gunnery.unit, battle.unit(self.target), tabletop.trace
        runs, _ = gunnery.allot(self.fire, self.range)
        volley = self._volley(battle, runs, target)
        trace.tell(gunnery.explain(runs, target.id))
        if self.concealed:
            trace.tell([self._explain_ground(volley, target)])
        outcome = roll_volley(volley, tabletop.dice, trace)

        shooters = [team for run in runs for team in run.teams]
        battle = battle.with_unit(_having_shot(unit, set(shooters), target.id))
        tabletop.show("shot", unit=unit.id, teams=tuple(shooters))
        if not outcome.hits:
            tabletop.show("missed", unit=target.id)
            return battle
        tabletop.show("hit", unit=target.id, hits=outcome.hits)
        changes = {
            team.id: now
            for team, now in zip(volley.teams, outcome.conditions, strict=True)
            if now is not team.condition
        }
        return settle(battle, _after_hits(target, outcome.hits, changes, tabletop), tabletop)

    def odds(self, battle: Battle, gunnery: Gunnery) -> Odds:
        return volley_odds(self._aimed(battle, gunnery))

    def _aimed(self, battle: Battle, gunnery: Gunnery) -> Volley:
        runs, _ = gunnery.allot(self.fire, self.range)
        return self._volley(battle, runs, battle.unit(self.target))

    def _volley(self, battle: Battle, runs: Sequence[Run], target: UnitState) -> Volley:
        roster = {team.id: (team, group) for team, group in target.roster}
        order = self.target_teams or target.ids_in(FIGHTING) + target.ids_in(BAILED_OUT)
        aimed_at = [roster[each] for each in order]
        stirred = target.arrived or any(team.moved or team.has_shot for team, _ in aimed_at)
        return Volley(
            shots=[run.shots for run in runs],
            teams=[
                TargetTeam(team.id, team.condition, group.protection) for team, group in aimed_at
            ],
            skill=target.skill,
            motivation=target.motivation,
            concealed=self.concealed,
            gone_to_ground=self.concealed
            and (not stirred if self.gone_to_ground is UNSET else self.gone_to_ground),
            bulletproof_cover=self.bulletproof_cover,
            distance_unit=battle.distance_unit,
        )

    def _explain_ground(self, volley: Volley, target: UnitState) -> Finding:
        if self.gone_to_ground is not UNSET:
            why = "the players say so"
        elif target.arrived:
            why = "it came on in its side's latest turn"
        else:
            who = "no team" if volley.gone_to_ground else "a team"
            why = f"{who} that is shot at moved or shot in its side's latest turn"
        text = f"{target.id} has {'' if volley.gone_to_ground else 'not '}gone to ground: {why}."
        ruled = self.gone_to_ground is not UNSET or not volley.gone_to_ground
        return Finding(GONE_TO_GROUND, text, ruled=ruled)


def _targets(battle: Battle, shooter: UnitState) -> tuple[str, ...]:
    spent, enemies = shooter.targets, battle.enemy.units
    return tuple([u.id for u in enemies if u.status is ON_THE_TABLE and u.id not in spent])


def _having_shot(unit: UnitState, shooters: set[str], target: str) -> UnitState:
    teams = [replace(team, has_shot=True) if team.id in shooters else team for team in unit.teams]
    return replace(unit, teams=tuple(teams), targets=(*unit.targets, target))


def _after_hits(
    target: UnitState, hits: int, changes: dict[str, Condition], tabletop: Tabletop
) -> UnitState:
    exposed = any(t.condition is FIGHTING and group.armor is UNSET for t, group in target.roster)
    taken = min(target.hits_taken + hits, MAX_HITS)
    target = change_teams(replace(target, hits_taken=taken), changes, tabletop)
    if target.pinned or not exposed or not target.ids_left:
        return target
    pinned = taken >= target.hits_to_pin
    tabletop.trace.note(
        PINNING,
        f"{target.id} has taken {counted(taken, 'hit')} in this step, of the {target.hits_to_pin} "
        f"that pin it, so it is {'' if pinned else 'not '}pinned down.",
    )
    return set_pinned(target, pinned, tabletop)
