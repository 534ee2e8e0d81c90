"""Who in a unit shoots with what, and which teams each weapon may hit."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from umpire.battle.action import names
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.forces import Weapon
from umpire.battle.flames_of_war.parties import gathered
from umpire.battle.flames_of_war.passengers import rides_alone_on_a_tank
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import Alike, TeamRef, UnitState
from umpire.battle.state import AnyMembers, MemberId, Members
from umpire.rules import work
from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding
from umpire.rules.flames_of_war.company import ON_TABLE
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.hen_and_chicks import BOUND, Moved, check_moves, sets_it_off
from umpire.rules.flames_of_war.hindrances import Hindrance, explain
from umpire.rules.flames_of_war.passengers import PASSENGER_FIRED, TANKODESANTNIKI
from umpire.rules.flames_of_war.shooting.volley import ToHitModifier, Volley
from umpire.rules.flames_of_war.sources import PLAYERS_SUMMARY, SPECIAL_RULES
from umpire.rules.flames_of_war.teams import TeamType
from umpire.rules.flames_of_war.weapons import (
    NO_SHOTS,
    UNDER_HEN_AND_CHICKS,
    WHO_SHOOTS,
    Stance,
    what_stops_shooting,
)
from umpire.rules.prose import team_list
from umpire.rules.values import Closed, Distance, Id, doc, is_beyond

NO_HE = rule(
    "fow.shooting.no_he",
    "No high explosive",
    "A weapon with no high explosive hits only vehicles.",
    SPECIAL_RULES,
    ruling="It shoots if there is a vehicle among its targets.",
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
_TOO_FAR_TO_DEFEND = Hindrance(DEFENSIVE_FIRE, "Being too far away for defensive fire")
_NO_HE = Hindrance(NO_HE, "With no high explosive, and no vehicle to aim at", ruled=True)
_NO_PASSENGER = Hindrance(PASSENGER_FIRED, "With no passenger to fire the weapon")
_TANK_DOUBLED = Hindrance(TANKODESANTNIKI, "On a tank that moved at the double", ruled=True)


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
    target_teams: Annotated[
        Members[MemberId] | UnsetType,
        doc("Those of the volley's targets that they see and reach. Without it, all."),
        names("target_team"),
    ] = UNSET
    machine_gun_targets: Annotated[
        Members[MemberId] | UnsetType,
        doc("Those that their vehicle machine-guns see and reach. Without it, the same."),
        names("target_team"),
    ] = UNSET


class Crew(Struct, frozen=True, gc=False):
    """Like teams, as their moves, any pin and any passengers leave them for shooting."""

    alike: Alike
    hindrance: Hindrance | None
    """What stops them, whatever the weapon."""
    stance: Stance
    weapons: Sequence[Weapon]
    """Those that they have the hands for."""


class Firing(Struct, frozen=True, gc=False):
    """Teams of one entry that shoot alike."""

    alike: Alike
    entry: Fire
    range: float
    stance: Stance
    weapon: Weapon
    may_hit: list[tuple[Weapon, frozenset[str]]]
    """That weapon and then each machine-gun that adds a shot, with the teams that it may hit."""

    @property
    def machine_guns(self) -> list[Weapon]:
        """Those that add a shot each."""
        return [weapon for weapon, _ in self.may_hit[1:]]


class VolleyPlan(NamedTuple):
    """A volley that is worked out, but not yet thrown."""

    findings: list[Finding]
    """What the rules make of it."""
    firings: list[Firing]
    target: Target
    """The teams that some shot may hit."""
    volley: Volley
    cover: list[Finding]
    """Why the target is as hard to hit and to harm as it is."""


def judge_moves(battle: Battle, unit: UnitState) -> Finding | None:
    """What Hen and Chicks makes of a unit's moves in this turn, if it has any say in them."""
    if not battle.side_of(unit).soviet:
        return None
    movers: dict[tuple[TeamType, float], list[str]] = {}
    for alike in unit.runs:
        if alike.team.moved and alike.group.type in BOUND:
            movers.setdefault((alike.group.type, alike.team.moved), []).extend(alike.ids)
    if not movers:
        return None
    moves = [Moved(team_list(ids), *how) for how, ids in movers.items()]
    return check_moves(moves, battle.distance_unit, battle.house)[0]


def _is_stopped(battle: Battle, unit: UnitState) -> bool:
    """Whether Hen and Chicks stops it, without the sentence that says so."""
    if (
        not (moves := [run for run in unit.runs if run.team.moved])
        or not battle.side_of(unit).soviet
    ):
        return False
    limit = battle.house.move_limit(battle.distance_unit)
    return any(sets_it_off(run.group.type, run.team.moved or 0, limit) for run in moves)


def crews_of(battle: Battle, unit: UnitState, runs: Iterable[Alike]) -> list[Crew]:
    """How some of a unit's teams stand for shooting."""
    defending = battle.assault is not UNSET
    stopped = not defending and _is_stopped(battle, unit)
    crews: list[Crew] = []
    for alike in runs:
        team, group = alike.team, alike.group
        pinned, moving = unit.pinned and group.armor is UNSET, unit.has_moved(team)
        tank = team.riding and rides_alone_on_a_tank(battle, team, group)
        hindrance = what_stops_shooting(
            team,
            moved_while_pinned=pinned and bool(team.moved),
            under_hen_and_chicks=stopped and group.type in BOUND,
            from_a_tank=bool(tank),
            defending=defending,
        )
        if tank and not defending:
            state, _ = battle.member(tank)
            moving = moving or battle.unit(tank.unit).has_moved(state)
            hindrance = hindrance or (_TANK_DOUBLED if state.doubled else None)
        if team.has_shot and not (hindrance or defending):
            hindrance = _HAS_SHOT
        crew = Crew(alike, hindrance, Stance(moving and not defending, pinned), group.weapons)
        for weapon in group.weapons:
            if weapon.passenger_fired:
                crews += _by_load(crew, unit.id, battle.side_of(unit).loads)
                break
        else:
            crews.append(crew)
    return crews


def _by_load(crew: Crew, unit: str, loads: Container[TeamRef]) -> Iterator[Crew]:
    """Vehicles with a passenger's weapon are alike only if all have a passenger, or none does."""
    for carries, ids in groupby(crew.alike.ids, lambda team: TeamRef(unit, team) in loads):
        weapons = [each for each in crew.weapons if carries or not each.passenger_fired]
        yield replace(crew, alike=replace(crew.alike, ids=list(ids)), weapons=weapons)


class Shooter:
    """One unit's shooting. In an assault, it is defending."""

    plan: VolleyPlan | None = None
    """The volley of the action that it is taking, kept for the check, the odds and the roll."""

    def __init__(self, battle: Battle, unit: UnitState) -> None:
        self.unit, self._battle = unit, battle
        self.defending = battle.assault is not UNSET
        self._crews = crews_of(battle, unit, unit.runs) if unit.status is ON_TABLE else []
        self.ready: list[tuple[Alike, list[Weapon]]] = []
        """The teams that could shoot at a target near enough, with the weapons that they could."""
        self.weapon_names: dict[str, None] = {}
        has_he = False
        for crew in self._crews:
            if not crew.hindrance and (weapons := list(filter(crew.stance.rate, crew.weapons))):
                self.ready.append((crew.alike, weapons))
                for each in weapons:
                    self.weapon_names[each.name] = None
                    has_he = has_he or not each.no_he
        self.lacks_he = bool(self.ready) and not has_he
        """All that it could fire is of use only against vehicles."""

    def reach(self, weapon: Weapon) -> float:
        """The farthest that a weapon shoots now."""
        if self.defending:
            return min(weapon.range, DEFENSIVE_REACH.on(self._battle.distance_unit))
        return weapon.range

    def allot(
        self, fire: Sequence[Fire], distance: float, target: Target, *, before_assault: bool
    ) -> tuple[list[Firing], list[Finding]]:
        """Who shoots with what, entry by entry and in roster order, and who cannot and why.

        It objects if a team that is named cannot shoot, or if none can.
        """
        named = {team for entry in fire for team in entry.teams or ()}
        taken, firings, notes = set(named), list[Firing](), []
        hindered: dict[str, Hindrance] = {}
        everyone = frozenset([team.id for team, _ in target.teams])
        for number, entry in enumerate(fire, 1):
            reach, so_far = distance if entry.range is UNSET else entry.range, len(firings)
            aims = _Aims(entry, target, everyone)
            for crew in self._chosen(entry, taken):
                stance = Stance(True, crew.stance.pinned) if before_assault else crew.stance
                armed = crew.hindrance or self._arm(crew, entry, reach, stance, aims)
                if isinstance(armed, Firing):
                    firings.append(armed)
                    taken.update(crew.alike.ids)
                else:
                    hindered.update({t: armed for t in crew.alike.ids if t not in hindered})
            if len(firings) == so_far and len(fire) > 1:
                text = f"Entry {number} of `fire` is left with no team that may shoot for it."
                notes.append(Finding(WHO_SHOOTS, text))
        refused = [(why, [team]) for team, why in hindered.items() if team in named]
        idle = [(why, [team]) for team, why in hindered.items() if team not in taken]
        if refused or not firings:
            return [], list(self._explain(refused or idle, forbids=True))
        return firings, [*self._explain(idle, forbids=False), *notes]

    def explain_why_none_is_ready(self) -> Iterator[Finding]:
        """Object, with what stops each team."""
        hindered = [
            (
                crew.hindrance or (NO_SHOTS if crew.weapons else _unarmed(crew, UNSET)),
                crew.alike.ids,
            )
            for crew in self._crews
        ]
        return self._explain(hindered, forbids=True)

    def _chosen(self, entry: Fire, taken: set[str]) -> Iterator[Crew]:
        """The teams that an entry names or, if it names none, all that no other has taken."""
        work.count(work.Work.MEMBER, len(self._crews))
        named = set(entry.teams or ())
        for crew in self._crews:
            ids = crew.alike.ids
            chosen = named.intersection(ids) if named else set(ids) - taken
            if len(chosen) == len(ids):
                yield crew
            elif chosen:
                yield replace(crew, alike=crew.alike.only(chosen))

    def _arm(
        self, crew: Crew, entry: Fire, distance: float, stance: Stance, aims: "_Aims"
    ) -> Firing | Hindrance:
        """Choose some teams' weapons, or say what stops the first that they might have used."""

        def stops(weapon: Weapon) -> Hindrance | None:
            if hindrance := stance.what_stops(weapon, distance):
                return hindrance
            if self.defending and is_beyond(distance, self.reach(weapon)):
                return _TOO_FAR_TO_DEFEND
            return _NO_HE if weapon.no_he and not aims.of(weapon) else None

        work.count(work.Work.GROUP, 1 + len(crew.weapons))
        wanted = [each for each in crew.weapons if entry.weapon in (UNSET, each.name)]
        for weapon in wanted:
            if not stops(weapon):
                guns = [w for w in crew.weapons if w.vehicle_mg and w is not weapon]
                guns = [weapon, *[w for w in guns if entry.machine_guns and not stops(w)]]
                may_hit = [(each, aims.of(each)) for each in guns]
                return Firing(crew.alike, entry, distance, stance, weapon, may_hit)
        return (stops(wanted[0]) if wanted else None) or _unarmed(crew, entry.weapon)

    def _explain(
        self, hindered: list[tuple[Hindrance, list[str]]], *, forbids: bool
    ) -> Iterator[Finding]:
        """Say who cannot shoot. Hen and Chicks has a sentence of its own."""
        teams = gathered(hindered)
        if not self.defending and (moves := judge_moves(self._battle, self.unit)):
            stops = bool(teams.pop(UNDER_HEN_AND_CHICKS, None))
            yield replace(moves, forbids=stops and forbids, warns=stops and not forbids)
        yield from explain(teams, "shoot", forbids=forbids)


class _Aims:
    """The teams that the weapons of one entry may hit."""

    def __init__(self, entry: Fire, target: Target, everyone: frozenset[str]) -> None:
        usual = frozenset(entry.target_teams) if entry.target_teams else everyone
        of_guns = frozenset(entry.machine_gun_targets) if entry.machine_gun_targets else usual
        self._usual, self._of_machine_guns, self._teams = usual, of_guns, target.teams

    def of(self, weapon: Weapon) -> frozenset[str]:
        aims = self._of_machine_guns if weapon.vehicle_mg else self._usual
        if not weapon.no_he:
            return aims
        work.count(work.Work.MEMBER, len(self._teams))
        return aims.intersection([t.id for t, group in self._teams if weapon.can_hit(group.type)])


def _unarmed(crew: Crew, wanted: str | UnsetType) -> Hindrance:
    """Why some teams have no weapon, or none of one name."""
    weapons = crew.alike.group.weapons
    if any(wanted in (UNSET, each.name) for each in weapons):
        return _NO_PASSENGER
    return _UNARMED if weapons else _NO_WEAPON
