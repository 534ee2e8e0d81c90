"""Aiming a volley: how the target's teams stand, and the shots that a unit's firers have."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.firing import (
    DEFENSIVE_FIRE,
    MACHINE_GUNS,
    PINNED_RATE,
    RATE_OF_FIRE,
    SLOW_FIRING,
    WHO_SHOOTS,
    Firers,
    Gunnery,
)
from umpire.battle.flames_of_war.forces import Weapon
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.units import DESTROYED, Roster, UnitState
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import DistanceUnit, length
from umpire.rules.flames_of_war.movement import AT_THE_DOUBLE, DUG_IN
from umpire.rules.flames_of_war.shooting.roll import ALLOCATION
from umpire.rules.flames_of_war.shooting.volley import Shots, TargetTeam
from umpire.rules.flames_of_war.sources import HOW_TO_PLAY_COVER, THIRD_EDITION_CHANGES
from umpire.rules.flames_of_war.teams import VEHICLES
from umpire.rules.prose import counted, listed

GONE_TO_GROUND = rule(
    "fow.shooting.gone_to_ground",
    "Going to ground",
    "Teams have gone to ground if they neither moved nor shot in their side's latest turn.",
    THIRD_EDITION_CHANGES,
    ruling="That must hold for every team that is shot at, in a unit that did not come on in that "
    "turn. Players may say otherwise.",
)
GUN_SHIELD = rule(
    "fow.shooting.gun_shield",
    "Gun shields",
    "A gun shield is bulletproof cover against shots that are not at its team's side.",
    HOW_TO_PLAY_COVER,
)
TOP_ARMOR = rule(
    "fow.armor.top",
    "Top armor that is not given",
    "A vehicle whose top armor is not given has the lower of 1 and its side armor.",
    because("Forces that were written without it can then still be assaulted and shelled."),
)


class Target(NamedTuple):
    """Some teams of one unit, in the order that hits are dealt to them."""

    unit: UnitState
    teams: Roster

    @classmethod
    def of(cls, unit: UnitState, ids: Sequence[str]) -> "Target":
        """The teams with some ids that have been checked."""
        by_id = {team.id: (team, group) for team, group in unit.roster}
        return cls(unit, [by_id[each] for each in ids])

    @property
    def all_vehicles(self) -> bool:
        """Whether a weapon with no high explosive may shoot at it."""
        return all(group.type in VEHICLES for _, group in self.teams)

    @property
    def doubled(self) -> bool:
        """Whether any of its teams moved at the double."""
        return any(team.doubled for team, _ in self.teams)

    def check_not_destroyed(self) -> Iterator[Finding]:
        """Object to any team that is no longer there."""
        if dead := [team.id for team, _ in self.teams if team.condition is DESTROYED]:
            yield objection(ALLOCATION, f"Having been destroyed, {team_list(dead)} cannot be hit.")

    def under_fire(self, in_cover: Collection[str]) -> list[TargetTeam]:
        """Its teams as a volley takes them."""
        motivation = self.unit.motivation
        return [
            TargetTeam(
                team.id,
                team.condition,
                group.protection,
                motivation,
                team.dug_in or team.id in in_cover,
                group.gun_shield,
            )
            for team, group in self.teams
        ]

    def hiding(
        self, concealed: bool, gone_to_ground: bool | UnsetType, *, charging: bool = False
    ) -> tuple[bool, bool, list[Finding]]:
        """Whether it is concealed, whether it has also gone to ground, and why."""
        if not concealed and not all(team.dug_in for team, _ in self.teams):
            return False, False, []
        text = "Every team that is aimed at is dug in, so the target is concealed."
        why = [] if concealed else [Finding(DUG_IN, text, ruled=True)]
        if charging:
            return True, False, why
        low, finding = self._ground(gone_to_ground)
        return True, low, [*why, finding]

    def explain_foxholes(self) -> Iterator[Finding]:
        """Name the teams that are dug in, if any are."""
        if dug_in := [team.id for team, _ in self.teams if team.dug_in]:
            yield Finding(DUG_IN, f"Being dug in gives {team_list(dug_in)} bulletproof cover.")

    def explain_shields(self) -> Iterator[Finding]:
        """Name the teams that have a gun shield, if any do."""
        if shielded := [team.id for team, group in self.teams if group.gun_shield]:
            text = (
                f"A gun shield gives {team_list(shielded)} bulletproof cover, except from the side."
            )
            yield Finding(GUN_SHIELD, text)

    def explain_top_armor(self) -> Iterator[Finding]:
        """Say what top armor is used where none was given."""
        guessed = {g.name: g.armor for _, g in self.teams if g.armor and g.armor.top is UNSET}
        for name, armor in guessed.items():
            yield Finding(
                TOP_ARMOR, f"No top armor is given for {name}, so it is {armor.from_above}."
            )

    def _ground(self, said: bool | UnsetType) -> tuple[bool, Finding]:
        unit = self.unit
        if said is not UNSET:
            low, why = said, "the players say so"
        elif unit.arrived:
            low, why = False, "it came on in its side's latest turn"
        else:
            low = not any(team.has_shot or unit.has_moved(team) for team, _ in self.teams)
            why = f"{'no' if low else 'a'} team that is aimed at moved or shot in its latest turn"
        text = f"{unit.id} has {'' if low else 'not '}gone to ground: {why}."
        return low, Finding(GONE_TO_GROUND, text, ruled=said is not UNSET or not low)


def shots_of(gunnery: Gunnery, firers: Sequence[Firers], target: Target) -> list[Shots]:
    """The shots of each weapon, in the order that the firers were allotted."""
    facing_matters = frozenset([team.id for team, group in target.teams if group.has_sides])
    times, shots = 1 + target.doubled, []
    for each in firers:
        entry, teams = each.entry, len(each.alike.ids)
        at_the_side = entry.side_armor or gunnery.defending
        flanked = facing_matters if at_the_side else facing_matters.intersection(entry.flanked)
        shots += [
            Shots(
                weapon.name,
                teams * times * (each.stance.rate(weapon) if weapon is each.weapon else 1),
                each.range,
                weapon.anti_tank,
                weapon.firepower,
                entry.to_hit_modifier + _is_slowed(each, weapon),
                flanked=flanked,
            )
            for weapon in (each.weapon, *each.machine_guns)
        ]
    return shots


def explain_shots(
    gunnery: Gunnery, firers: Sequence[Firers], target: Target, scale: DistanceUnit
) -> Iterator[Finding]:
    """Say how many shots the firers have, and why."""
    if gunnery.defending:
        text = (
            "In defensive fire, teams count as halted and strike side armor, and the chargers have "
            "not gone to ground."
        )
        yield Finding(DEFENSIVE_FIRE, text, ruled=True)
    for each in firers:
        teams, weapon = each.alike.ids, each.weapon
        moving, pinned = each.stance.moving, each.stance.pinned
        rate, who = each.stance.rate(weapon), team_list(teams)
        state = listed(["moving"] * moving + ["pinned down"] * pinned or ["halted"])
        yield Finding(
            MACHINE_GUNS if weapon.vehicle_mg else PINNED_RATE if pinned else RATE_OF_FIRE,
            f"{gunnery.unit.id} fires at {target.unit.id}, {length(each.range, scale)} away: "
            f"{counted(rate * len(teams), 'shot')} of {weapon.name}, "
            f"{f'{rate} each ' if len(teams) > 1 else ''}from {who}, {state}.",
            ruled=moving != bool(each.alike.team.moved) and not (pinned or weapon.vehicle_mg),
        )
        if each.entry.weapon is UNSET and weapon is not (first := each.alike.group.weapons[0]):
            text = f"{first.name} may not shoot at this range and target, so {weapon.name} does."
            yield Finding(WHO_SHOOTS, text)
        if each.machine_guns:
            extra = listed([gun.name for gun in each.machine_guns])
            yield Finding(MACHINE_GUNS, f"One more shot comes from each {extra} of {who}.")
        if _is_slowed(each, weapon):
            text = f"{weapon.name} is slow-firing, so it is +1 to hit when {state}."
            yield Finding(SLOW_FIRING, text)
    if target.doubled:
        text = f"{target.unit.id} moved at the double, so the volley has twice those dice."
        yield Finding(AT_THE_DOUBLE, text)


def _is_slowed(firers: Firers, weapon: Weapon) -> bool:
    return weapon.slow_firing and (firers.stance.moving or firers.stance.pinned)
