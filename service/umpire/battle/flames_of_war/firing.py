"""Who in a unit may shoot, with what, and how many shots each has."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from umpire.battle.action import names
from umpire.battle.flames_of_war.forces import Group, Weapon
from umpire.battle.flames_of_war.hindrances import (
    IS_BOGGED,
    Hindrance,
    explain,
    not_fighting,
    stuck_or_doubled,
)
from umpire.battle.flames_of_war.naming import team_list
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import Alike, TeamState, UnitState
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.rules import work
from umpire.rules.catalogue import because, rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.hen_and_chicks import BOUND, HEN_AND_CHICKS, MovedTeam, check_moves
from umpire.rules.flames_of_war.shooting.volley import ToHitModifier
from umpire.rules.flames_of_war.sources import (
    ARMY_LIST_NOTES,
    BOTH_REFERENCES,
    HOW_TO_PLAY_MACHINE_GUNS,
    PLAYERS_SUMMARY,
    QUICK_REFERENCE,
    SPECIAL_RULES,
)
from umpire.rules.flames_of_war.teams import TeamType
from umpire.rules.values import Closed, Distance, Id, doc, is_beyond

WHO_SHOOTS = rule(
    "fow.shooting.who",
    "Who shoots",
    "A fighting team shoots once a turn, with one of its weapons: unless one is named, the first "
    "that may shoot at that range and target. At least one team must shoot.",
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
    ruling="A team counts as having moved if it has arrived from reserve, checked for bogging or "
    "tried to dig in, and in a volley before an assault.",
)
PINNED_RATE = rule(
    "fow.shooting.pinned_rate",
    "Shooting while pinned down",
    "An unarmored team of a pinned unit has its weapon's pinned rate of fire, or else its moving "
    "one.",
    BOTH_REFERENCES,
)
SLOW_FIRING = rule(
    "fow.shooting.slow_firing",
    "Slow-firing weapons",
    "A slow-firing weapon adds 1 to the score to hit if its team moved or is pinned down.",
    ARMY_LIST_NOTES,
)
MACHINE_GUNS = rule(
    "fow.shooting.machine_guns",
    "Vehicle machine-guns",
    "Each vehicle machine-gun that is in range adds one shot to those of its team's chosen weapon. "
    "One that is itself chosen has its full rate of fire, which neither moving nor a pin lowers.",
    HOW_TO_PLAY_MACHINE_GUNS,
)
NO_HE = rule(
    "fow.shooting.no_he",
    "No high explosive",
    "A weapon with no high explosive shoots only at vehicles.",
    SPECIAL_RULES,
    ruling="Every team that is shot at must be a vehicle.",
)
DEFENSIVE_FIRE = rule(
    "fow.assault.defensive_fire",
    "Defensive fire",
    "Before the first fight, the defending side's teams within 8 in (20 cm) may shoot at the "
    "chargers.",
    PLAYERS_SUMMARY,
    ruling="Each unit shoots once in an assault. Its teams count as halted, whatever they did in "
    "their own turn, but a pin counts. They strike side armor, and the chargers have not gone to "
    "ground.",
)

DEFENSIVE_REACH = Limit(inches=8, cm=20)

_HAS_SHOT = Hindrance(WHO_SHOOTS, "Having shot already in this turn", obvious=True)
_UNARMED = Hindrance(WHO_SHOOTS, "For want of the weapon")
_NO_WEAPON = Hindrance(WHO_SHOOTS, "Having no weapon", obvious=True)
TOO_FAR = Hindrance(RANGE, "Being out of range")
_TOO_FAR_TO_DEFEND = Hindrance(DEFENSIVE_FIRE, "Being too far away for defensive fire")
_NO_SHOTS = Hindrance(RATE_OF_FIRE, "With a rate of fire of 0")
_NO_HE = Hindrance(NO_HE, "With no high explosive for teams that are not vehicles", ruled=True)
_STOPPED = Hindrance(HEN_AND_CHICKS, "Under Hen and Chicks")


class Fire(Closed, frozen=True, omit_defaults=True):
    """Some of a unit's teams, and how they shoot."""

    teams: Annotated[
        Members[MemberId] | UnsetType,
        doc("Who shoots. Without it, all who can and are in no other entry."),
        names("team"),
    ] = UNSET
    weapon: Annotated[
        Id | UnsetType,
        doc("The weapon's name. Without it, each team's first that may shoot."),
        names("weapon"),
    ] = UNSET
    range: Annotated[Distance | UnsetType, doc("Their range, if not the volley's.")] = UNSET
    side_armor: Annotated[bool, doc("Every team of the target shows them its side.")] = False
    to_hit_modifier: ToHitModifier = 0
    flanked: Annotated[
        AnyMembers[MemberId], doc("The teams that show them their side."), names("target_team")
    ] = ()
    machine_guns: Annotated[bool, doc("Their vehicle machine-guns fire too.")] = True


class Stance(Struct, frozen=True, gc=False):
    """What lowers a team's rates of fire."""

    moving: bool
    pinned: bool

    def rate(self, weapon: Weapon) -> int:
        """The shots of a team's chosen weapon."""
        rate, moving = weapon.rate_of_fire, weapon.moving_rate_of_fire
        if weapon.vehicle_mg:
            return rate
        if self.moving:
            rate = min(rate, moving)
        if self.pinned:
            pinned = weapon.pinned_rate_of_fire
            rate = min(rate, moving if pinned is UNSET else pinned)
        return rate


class Firers(Struct, frozen=True, gc=False):
    """Teams of one entry that shoot alike."""

    alike: Alike
    entry: Fire
    range: float
    stance: Stance
    weapon: Weapon
    machine_guns: list[Weapon]
    """Those that add a shot each."""


def judge_moves(battle: Battle, unit: UnitState, teams: Iterable[Alike]) -> Finding | None:
    """What Hen and Chicks makes of a unit's moves in this turn, if it has any say in them."""
    movers: dict[tuple[TeamType, float], list[str]] = {}
    for alike in teams:
        if alike.team.moved and alike.group.type in BOUND:
            movers.setdefault((alike.group.type, alike.team.moved), []).extend(alike.ids)
    if not movers or not battle.side_of(unit).soviet:
        return None
    moves = [MovedTeam(team_list(ids), *how) for how, ids in movers.items()]
    return check_moves(moves, battle.distance_unit, battle.house)[0]


class Gunnery:
    """One unit's shooting, as its moves and any pin leave it. In an assault, it is defending."""

    def __init__(self, battle: Battle, unit: UnitState) -> None:
        self.unit, self._scale, self._alike = unit, battle.distance_unit, unit.alike()
        self.defending = battle.assault is not UNSET
        self._hen_and_chicks = None if self.defending else judge_moves(battle, unit, self._alike)

    @cached_property
    def ready(self) -> list[tuple[Alike, list[Weapon]]]:
        """The teams that could shoot at a target near enough, with the weapons that they could."""
        return [
            (alike, weapons)
            for alike in self._alike
            if not self.hindrance(alike.team, alike.group)
            and (weapons := list(filter(self.stance(alike).rate, alike.group.weapons)))
        ]

    @property
    def lacks_he(self) -> bool:
        """Whether all that it could fire is of use only against vehicles."""
        return {weapon.no_he for _, weapons in self.ready for weapon in weapons} == {True}

    def hindrance(self, team: TeamState, group: Group) -> Hindrance | None:
        """What keeps a team from shooting, whatever its weapon."""
        if hindrance := not_fighting(team, WHO_SHOOTS):
            return hindrance
        if self.defending:
            return IS_BOGGED if team.bogged else None
        if team.has_shot:
            return _HAS_SHOT
        stopped = self._hen_and_chicks and self._hen_and_chicks.forbids and group.type in BOUND
        return _STOPPED if stopped else stuck_or_doubled(team)

    def stance(self, alike: Alike, *, before_assault: bool = False) -> Stance:
        """Whether some teams count as moving, and whether a pin holds them down."""
        moving = not self.defending and (before_assault or self.unit.has_moved(alike.team))
        return Stance(moving, self.unit.pinned and alike.group.armor is UNSET)

    def reach(self, weapon: Weapon) -> float:
        """The farthest that a weapon shoots now."""
        if self.defending:
            return min(weapon.range, DEFENSIVE_REACH.on(self._scale))
        return weapon.range

    def allot(
        self, fire: Sequence[Fire], distance: float, *, at_vehicles: bool, before_assault: bool
    ) -> tuple[list[Firers], list[Finding]]:
        """Who shoots with what, entry by entry and in roster order, and who cannot and why.

        It objects if a team that is named cannot shoot, or if none can.
        """
        named = {team for entry in fire for team in entry.teams or ()}
        taken, firers, notes = set(named), list[Firers](), []
        hindered: dict[str, Hindrance] = {}
        for number, entry in enumerate(fire, 1):
            reach, so_far = distance if entry.range is UNSET else entry.range, len(firers)
            for alike in self._chosen(entry, taken):
                stance = self.stance(alike, before_assault=before_assault)
                armed = self._arm(alike, entry, reach, stance, at_vehicles)
                if isinstance(armed, Firers):
                    firers.append(armed)
                    taken.update(alike.ids)
                else:
                    hindered.update({each: armed for each in alike.ids if each not in hindered})
            if len(firers) == so_far and len(fire) > 1:
                text = f"Entry {number} of `fire` is left with no team that may shoot for it."
                notes.append(Finding(WHO_SHOOTS, text))
        refused = {team: why for team, why in hindered.items() if team in named}
        if refused or not firers:
            return [], list(self._explain(_by_hindrance(refused or hindered), forbids=True))
        idle = {team: why for team, why in hindered.items() if team not in taken}
        return firers, [*self._explain(_by_hindrance(idle), forbids=False), *notes]

    def explain_why_none_is_ready(self) -> Iterator[Finding]:
        """Object, with what stops each team."""
        hindered: dict[Hindrance, list[str]] = {}
        for alike in self._alike:
            weaponless = _NO_SHOTS if alike.group.weapons else _NO_WEAPON
            why = self.hindrance(alike.team, alike.group) or weaponless
            hindered.setdefault(why, []).extend(alike.ids)
        return self._explain(hindered, forbids=True)

    def _chosen(self, entry: Fire, taken: set[str]) -> Iterator[Alike]:
        """The teams that an entry names or, if it names none, all that no other has taken."""
        work.count(work.Work.MEMBER, len(self._alike))
        named = set(entry.teams or ())
        for alike in self._alike:
            if not named:
                chosen = [each for each in alike.ids if each not in taken]
            elif not named.isdisjoint(alike.ids):
                chosen = [each for each in alike.ids if each in named]
            else:
                continue
            if chosen:
                yield replace(alike, ids=chosen)

    def _arm(
        self, alike: Alike, entry: Fire, distance: float, stance: Stance, at_vehicles: bool
    ) -> Firers | Hindrance:
        """Choose some teams' weapons, or say what stops the first that they might have used."""

        def stops(weapon: Weapon) -> Hindrance | None:
            if not stance.rate(weapon):
                return _NO_SHOTS
            if is_beyond(distance, self.reach(weapon)):
                return TOO_FAR if is_beyond(distance, weapon.range) else _TOO_FAR_TO_DEFEND
            return _NO_HE if weapon.no_he and not at_vehicles else None

        if hindrance := self.hindrance(alike.team, alike.group):
            return hindrance
        weapons = alike.group.weapons
        work.count(work.Work.GROUP, 1 + len(weapons))
        wanted = [each for each in weapons if entry.weapon in (UNSET, each.name)]
        for weapon in wanted:
            if not stops(weapon):
                others = [w for w in weapons if w.vehicle_mg and w is not weapon and not stops(w)]
                return Firers(alike, entry, distance, stance, weapon, others * entry.machine_guns)
        return (stops(wanted[0]) if wanted else None) or (_UNARMED if weapons else _NO_WEAPON)

    def _explain(self, hindered: dict[Hindrance, list[str]], *, forbids: bool) -> Iterator[Finding]:
        """Say who cannot shoot. Hen and Chicks has a sentence of its own."""
        stopped = hindered.pop(_STOPPED, None)
        if self._hen_and_chicks:
            yield replace(self._hen_and_chicks, forbids=forbids and bool(stopped))
        yield from explain(hindered, "shoot", forbids=forbids)


def _by_hindrance(hindered: dict[str, Hindrance]) -> dict[Hindrance, list[str]]:
    teams: dict[Hindrance, list[str]] = {}
    for team, hindrance in hindered.items():
        teams.setdefault(hindrance, []).append(team)
    return teams
