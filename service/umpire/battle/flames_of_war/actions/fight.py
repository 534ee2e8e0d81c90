"""One unit's blows in an assault."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Tabletop, names
from umpire.battle.flames_of_war.actions.bases import TeamsAction, team_faults
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.assault import (
    acting_unit,
    at_stage,
    check_acting,
    fighting_chargers,
    opponent,
    unless_beaten,
)
from umpire.battle.flames_of_war.forces import Group
from umpire.battle.flames_of_war.hindrances import IS_BOGGED, Hindrance, Party, not_fighting
from umpire.battle.flames_of_war.losses import settle, take_hits
from umpire.battle.flames_of_war.state import FIGHTING, Battle, Stage, TeamState, UnitState
from umpire.battle.options import Offer
from umpire.battle.state import MemberId, Members
from umpire.faults import Fault
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.roll import resolve_hits, share_out
from umpire.rules.flames_of_war.shooting.volley import NO_SAVE, Shots, TargetTeam, Volley
from umpire.rules.flames_of_war.skill import skill_test
from umpire.rules.flames_of_war.sources import TRANSLATED_BUNKERS
from umpire.rules.flames_of_war.teams import ON_FOOT
from umpire.rules.odds import Odds
from umpire.rules.prose import listed
from umpire.rules.values import doc

FIGHT = rule(
    "fow.assault.fight",
    "A fight",
    "Each team that strikes takes a skill test, and hits if it passes.",
    TRANSLATED_BUNKERS,
    ruling="We take this for all assaults. Only chargers strike first. Transports and unarmored "
    "vehicles never strike. An armored team saves with its top armor against the striker's assault "
    "rating, at firepower 1+. If a tank strikes, armored teams are left out of the targets; if "
    "that leaves none, the tanks do not strike instead. Any hit pins a unit with a fighting "
    "unarmored team.",
)

_CANNOT_FIGHT = Hindrance(FIGHT, "As a transport or an unarmored vehicle", ruled=True, obvious=True)
_DID_NOT_CHARGE = Hindrance(FIGHT, "Not having charged", ruled=True, obvious=True)
_NOTHING_SOFT = Hindrance(FIGHT, "As a tank with only armor to strike at", ruled=True)


class Blows(NamedTuple):
    """A fight that is worked out, but not yet thrown."""

    strikers: Party
    target: Target
    volley: Volley
    """One run of shots for each assault rating."""


class Fight(TeamsAction, frozen=True):
    """Strike at the other unit in the assault. The attacker's teams are by default its chargers."""

    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc(
            "The teams that can be hit, in the order that their player deals hits to them. Without "
            "it, the chargers that are still fighting, or the defender's fighting teams."
        ),
        names("target_team"),
    ] = UNSET

    @classmethod
    def actors(cls, battle: Battle) -> Iterable[UnitState]:
        return acting_unit(battle)

    @classmethod
    def check_actor(cls, battle: Battle, unit: UnitState) -> Iterable[Finding]:
        barred = list(check_acting(battle, unit, "fight", Stage.CHARGE, Stage.COUNTERATTACK))
        return barred or cls(unit.id).strikers(battle, unit).check_anyone()

    @classmethod
    def offer(cls, battle: Battle, unit: UnitState) -> Offer:
        blows = cls(unit.id).aim(battle, unit)
        return Offer(
            label=f"Fight with {unit.id}",
            unit=unit.id,
            teams=blows.strikers.ids,
            targets=(blows.target.unit.id,),
            target_teams=tuple(
                [team.id for team, _ in cls(unit.id)._named_target(battle, unit).teams]
            ),
        )

    def faults_within(self, battle: Battle, unit: UnitState) -> Iterator[Fault]:
        yield from super().faults_within(battle, unit)
        if battle.assault and battle.assault.acting == unit.id:
            yield from team_faults("/target_teams", self.target_teams, opponent(battle, unit))

    def check_facts(self, battle: Battle, unit: UnitState) -> Iterator[Finding]:
        yield from self._named_target(battle, unit).check_not_destroyed()
        yield from self.strikers(battle, unit).check()

    def play(self, battle: Battle, unit: UnitState, tabletop: Tabletop) -> Battle:
        (strikers, target, volley), dice, trace = (
            self.aim(battle, unit),
            tabletop.dice,
            tabletop.trace,
        )
        if spared := [
            t.id for t, g in self._named_target(battle, unit).teams if (t, g) not in target.teams
        ]:
            text = f"A tank strikes, so the armored {listed(spared)} cannot be hit."
            trace.note(FIGHT, text, ruled=True)
        trace.tell(target.explain_top_armor())
        test = skill_test(unit.skill)._replace(rule=FIGHT, ruled=True)
        hitting = set(
            test.passed_by(strikers.ids, f"{unit.id} strikes at {target.unit.id}", dice, trace)
        )
        by_rating = _by_rating(strikers, hitting)
        places = share_out(list(by_rating.values()), len(volley.teams), trace)
        hits, conditions = resolve_hits(volley, places, dice, trace)
        tabletop.show("fought", unit=unit.id, target=target.unit.id, teams=strikers.ids)
        after = zip([team for team, _ in target.teams], conditions, strict=True)
        struck = take_hits(target.unit, hits, after, tabletop, FIGHT, ruled=True)
        battle = at_stage(_with_chargers(battle, unit, strikers), Stage.STRUCK, struck, hits)
        return unless_beaten(settle(battle, struck, tabletop), tabletop)

    def odds(self, battle: Battle, unit: UnitState) -> Odds:
        return volley_odds(self.aim(battle, unit).volley)

    def strikers(self, battle: Battle, unit: UnitState) -> Party:
        """Who strikes. Once the charge is over, other teams join in if named or if none is left."""
        assault, target = battle.ongoing, self._named_target(battle, unit)
        all_armor = all(group.armor for _, group in target.teams)
        only_chargers = unit.id == assault.attacker and (
            assault.stage is Stage.CHARGE or bool(fighting_chargers(battle) and not self.teams)
        )

        def hinder(team: TeamState, group: Group) -> Hindrance | None:
            if not (group.is_tank or group.type in ON_FOOT):
                return _CANNOT_FIGHT
            if hindrance := not_fighting(team, FIGHT) or (IS_BOGGED if team.bogged else None):
                return hindrance
            return _NOTHING_SOFT if group.is_tank and all_armor else None

        party = Party(unit, hinder, "strike", self.teams)
        return party.among(assault.chargers, _DID_NOT_CHARGE) if only_chargers else party

    def aim(self, battle: Battle, unit: UnitState) -> Blows:
        """Who strikes at whom."""
        strikers, target = self.strikers(battle, unit), self._named_target(battle, unit)
        if any(alike.group.is_tank for alike in strikers.able):
            target = Target(target.unit, [(t, g) for t, g in target.teams if g.armor is UNSET])
        motivation = target.unit.motivation
        volley = Volley(
            shots=[
                Shots(f"assault rating {rating}", count, 0, rating, firepower=1)
                for rating, count in _by_rating(strikers, set(strikers.ids)).items()
            ],
            teams=[
                TargetTeam(t.id, t.condition, g.armor or NO_SAVE, motivation)
                for t, g in target.teams
            ],
            skill=target.unit.skill,
            distance_unit=battle.distance_unit,
            score=skill_test(unit.skill).score,
            from_above=True,
        )
        return Blows(strikers, target, volley)

    def _named_target(self, battle: Battle, unit: UnitState) -> Target:
        enemy = opponent(battle, unit)
        chargers = fighting_chargers(battle) if enemy.id == battle.ongoing.attacker else None
        return Target.of(enemy, self.target_teams or chargers or enemy.ids_in(FIGHTING))


def _by_rating(strikers: Party, counted: set[str]) -> Counter[int]:
    """How many of some strikers have each assault rating, in the order that the ratings come."""
    ratings: Counter[int] = Counter()
    for alike in strikers.able:
        ratings[alike.group.assault_rating] += len(counted.intersection(alike.ids))
    return ratings


def _with_chargers(battle: Battle, unit: UnitState, strikers: Party) -> Battle:
    """An attacker's team that joins the fight is a charger from then on."""
    assault = battle.ongoing
    if unit.id != assault.attacker:
        return battle
    chargers = tuple(dict.fromkeys([*assault.chargers, *strikers.ids]))
    return replace(battle, assault=replace(assault, chargers=chargers))
