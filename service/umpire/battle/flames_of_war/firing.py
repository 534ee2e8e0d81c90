"""Who in a unit may shoot, with what, and how many shots each has."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import names
from umpire.battle.flames_of_war.forces import Group, Weapon
from umpire.battle.flames_of_war.state import (
    BAILED_OUT,
    DESTROYED,
    Battle,
    Roster,
    TeamState,
    UnitState,
)
from umpire.battle.state import MemberId, Members
from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war import teams
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.hen_and_chicks import BOUND, HEN_AND_CHICKS, MovedTeam, check_moves
from umpire.rules.flames_of_war.shooting.volley import Shots, ToHitModifier
from umpire.rules.flames_of_war.sources import (
    QUICK_REFERENCE,
    THIRD_EDITION_REFERENCE,
    WEAPON_NOTES,
)
from umpire.rules.prose import counted, listed
from umpire.rules.values import Closed, Distance, Id, doc, is_beyond

WHO_SHOOTS = rule(
    "fow.shooting.who",
    "Who shoots",
    "A fighting team shoots once a turn, with one of its weapons. At least one team must shoot.",
    because("No source that we have says when a team may use a second weapon."),
)
RANGE = rule(
    "fow.shooting.range",
    "In range",
    "A weapon shoots no farther than its range. Exactly that far is in range.",
    because("A weapon's range would otherwise mean nothing."),
)
RATE_OF_FIRE = rule(
    "fow.shooting.rate_of_fire",
    "Rate of fire",
    "A team throws a die for each point of its weapon's rate of fire, or of its moving rate if it "
    "moved. The lowest rate that applies counts, and at 0 it does not shoot.",
    QUICK_REFERENCE,
)
PINNED_RATE = rule(
    "fow.shooting.pinned_rate",
    "Shooting while pinned down",
    "An unarmored team of a pinned unit has its weapon's pinned rate of fire, or else its moving "
    "one.",
    THIRD_EDITION_REFERENCE,
)
SLOW_FIRING = rule(
    "fow.shooting.slow_firing",
    "Slow-firing weapons",
    "A slow-firing weapon adds 1 to the score to hit if its team moved or is pinned down.",
    WEAPON_NOTES,
)


class Fire(Closed, frozen=True):
    """Some of a unit's teams, and how they shoot."""

    teams: Annotated[
        Members[MemberId] | UnsetType,
        doc("Who shoots. Without it, all who can and are in no other entry."),
        names("team"),
    ] = UNSET
    weapon: Annotated[
        Id | UnsetType, doc("The weapon's name. Without it, each team's first."), names("weapon")
    ] = UNSET
    range: Annotated[Distance | UnsetType, doc("Their range, if not the volley's.")] = UNSET
    side_armor: Annotated[bool, doc("They shoot at side armor.")] = False
    to_hit_modifier: ToHitModifier = 0


class Run(NamedTuple):
    """Teams that follow each other in a volley, and shoot alike."""

    teams: list[str]
    shots: Shots
    moved: bool
    pinned: bool
    slowed: bool


class Hindrance(NamedTuple):
    """What keeps a team from shooting."""

    rule: Rule
    why: str


_WRECKED = Hindrance(WHO_SHOOTS, "Having been destroyed")
_CREW_OUT = Hindrance(teams.BAILED_OUT, "Having bailed out")
_HAS_SHOT = Hindrance(WHO_SHOOTS, "Having shot already in this turn")
_UNARMED = Hindrance(WHO_SHOOTS, "For want of the weapon")
_STOPPED = Hindrance(HEN_AND_CHICKS, "Under Hen and Chicks")
_TOO_FAR = Hindrance(RANGE, "Being out of range")
_NO_SHOTS = Hindrance(RATE_OF_FIRE, "With a rate of fire of 0")

_Hindered = list[tuple[str, Hindrance]]


def judge_moves(battle: Battle, unit: UnitState, roster: Roster) -> Finding | None:
    """What Hen and Chicks makes of a unit's moves in this turn, if it has any say in them."""
    moves = [
        MovedTeam(team.id, group.type, team.moved)
        for team, group in roster
        if team.moved and group.type in BOUND
    ]
    applies = moves and battle.side_of(unit).soviet
    return check_moves(moves, battle.distance_unit, battle.house)[0] if applies else None


class Gunnery:
    """One unit's shooting, as its moves and any pin leave it."""

    def __init__(self, battle: Battle, unit: UnitState) -> None:
        self.unit, self._roster, self._scale = unit, unit.roster, battle.distance_unit
        self._hen_and_chicks = judge_moves(battle, unit, self._roster)
        self._stopped = self._hen_and_chicks is not None and self._hen_and_chicks.forbids
        self.teams: dict[str, None] = {}
        """The teams that could shoot at a target near enough, in order."""
        self.weapons: dict[str, None] = {}
        """The weapons that they could use."""
        for team, group in self._roster:
            for weapon in group.weapons:
                if not self._hindrance(team, group, weapon):
                    self.teams[team.id] = self.weapons[weapon.name] = None

    def check_anyone_ready(self) -> Iterable[Finding]:
        """Object unless some team could shoot."""
        return () if self.teams else self.check_fire([Fire()], 0)

    def check_fire(self, fire: Sequence[Fire], distance: float) -> Iterator[Finding]:
        """Object if a team that is named cannot shoot, or if none can."""
        runs, hindered = self.allot(fire, distance)
        named = {team for entry in fire for team in entry.teams or ()}
        refused = [each for each in hindered if each[0] in named]
        if refused or not runs:
            yield from self._explain_hindrances(refused or hindered, forbids=True)
        else:
            idle = [each for each in hindered if each[1] not in (_WRECKED, _HAS_SHOT)]
            yield from self._explain_hindrances(idle, forbids=False)

    def allot(self, fire: Sequence[Fire], distance: float) -> tuple[list[Run], _Hindered]:
        """The shots, entry by entry and in roster order, and each team that is kept from firing."""
        taken = {team for entry in fire for team in entry.teams or ()}
        runs: list[Run] = []
        hindered: dict[str, Hindrance] = {}
        for entry in fire:
            reach = distance if entry.range is UNSET else entry.range
            chosen = [
                (team, group)
                for team, group in self._roster
                if (team.id in entry.teams if entry.teams else team.id not in taken)
            ]
            for (group, _), alike in groupby(chosen, lambda each: (each[1], bool(each[0].moved))):
                weapon, able = group.weapon(entry.weapon), []
                too_far = _TOO_FAR if weapon and is_beyond(reach, weapon.range) else None
                for team, _group in alike:
                    if hindrance := self._hindrance(team, group, weapon) or too_far:
                        hindered.setdefault(team.id, hindrance)
                    else:
                        able.append(team)
                        taken.add(team.id)
                        hindered.pop(team.id, None)
                if weapon and able:
                    runs.append(self._run(able, group, weapon, entry, reach))
        return runs, list(hindered.items())

    def explain(self, runs: Iterable[Run], target: str) -> Iterator[Finding]:
        """Say how many shots each run has, and why."""
        for run in runs:
            shots, who = run.shots, listed(run.teams)
            state = listed(["moving"] * run.moved + ["pinned down"] * run.pinned or ["halted"])
            each = f"{shots.count // len(run.teams)} each " if len(run.teams) > 1 else ""
            yield Finding(
                PINNED_RATE if run.pinned else RATE_OF_FIRE,
                f"{self.unit.id} fires at {target}, {length(shots.range, self._scale)} away: "
                f"{counted(shots.count, 'shot')} of {shots.label}, {each}from {who}, {state}.",
            )
            if run.slowed:
                text = f"{shots.label} is slow-firing, so it is +1 to hit when {state}."
                yield Finding(SLOW_FIRING, text)

    def _hindrance(self, team: TeamState, group: Group, weapon: Weapon | None) -> Hindrance | None:
        """What keeps a team from shooting at any range."""
        if team.condition is DESTROYED:
            return _WRECKED
        if team.condition is BAILED_OUT:
            return _CREW_OUT
        if team.has_shot:
            return _HAS_SHOT
        if weapon is None:
            return _UNARMED
        if self._stopped and group.type in BOUND:
            return _STOPPED
        return None if self._rate(team, group, weapon) else _NO_SHOTS

    def _rate(self, team: TeamState, group: Group, weapon: Weapon) -> int:
        rate, moving = weapon.rate_of_fire, weapon.moving_rate_of_fire
        if team.moved:
            rate = min(rate, moving)
        if self.unit.pinned and group.armor is UNSET:
            pinned = weapon.pinned_rate_of_fire
            rate = min(rate, moving if pinned is UNSET else pinned)
        return rate

    def _run(
        self, able: list[TeamState], group: Group, weapon: Weapon, entry: Fire, distance: float
    ) -> Run:
        moved, pinned = bool(able[0].moved), self.unit.pinned and group.armor is UNSET
        slowed = weapon.slow_firing and (moved or pinned)
        shots = Shots(
            weapon.name,
            len(able) * self._rate(able[0], group, weapon),
            distance,
            weapon.anti_tank,
            weapon.firepower,
            entry.to_hit_modifier + slowed,
            entry.side_armor,
        )
        return Run([team.id for team in able], shots, moved, pinned, slowed)

    def _explain_hindrances(self, hindered: _Hindered, *, forbids: bool) -> Iterator[Finding]:
        hindrances = dict.fromkeys(hindrance for _, hindrance in hindered)
        if self._hen_and_chicks:
            yield replace(self._hen_and_chicks, forbids=forbids and _STOPPED in hindrances)
        for hindrance in hindrances:
            if hindrance is not _STOPPED:
                who = listed([team for team, its in hindered if its is hindrance])
                yield Finding(hindrance.rule, f"{hindrance.why}, {who} cannot shoot.", forbids)
