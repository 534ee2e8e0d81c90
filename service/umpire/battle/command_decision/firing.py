"""Which stands of a unit may fire: in each way, for its option, and in one way, for an action."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.command_decision.forces import Group, Weapon
from umpire.battle.command_decision.stands import who
from umpire.battle.command_decision.state import DESTROYED, BeforeHit, StandState, UnitState
from umpire.battle.options import OfferedShot
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import CANNOT_FIRE, PHASES, Phase
from umpire.rules.command_decision.fire import FireMode, Gun, Shot, check_shot
from umpire.rules.command_decision.fire import Weapon as WeaponType
from umpire.rules.command_decision.volley import hit_number_at, out_of_reach
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.prose import listed
from umpire.rules.work import Work, count

Way = tuple[str, str]
"""A way to fire: the names of a phase and a mode."""

_EASIEST_SHOTS: dict[Way, Shot] = {
    (phase.value, mode.value): Shot(phase, mode, target_visible=True, range_inches=0)
    for phase in PHASES
    for mode in FireMode
}
"""For each way, the shot that a stand may take if it may take any."""

_NO_BANDS = -1.0
"""The reach of a weapon that has no bands. It is shorter than any other."""

_state_of_weapon = attrgetter("status", "before_hits", "fired", "ammunition")
_id = attrgetter("id")


class FireOrder(NamedTuple):
    """What a `fire` action says, as far as it decides who fires."""

    shot: Shot
    stands: tuple[str, ...] | UnsetType = UNSET
    throws_to_hit: bool = False
    hit_number: int | UnsetType = UNSET


class FiringStands(NamedTuple):
    """Stands that fire, with weapons in the same state and the same hit number."""

    gun: Gun
    hit_number: int | UnsetType
    stands: list[StandState]


class Selection(NamedTuple):
    """Who fires under an order, and why the others do not."""

    firing: list[FiringStands]
    findings: list[Finding]


class FiringUnit:
    """The actor of `fire`: a unit, with which of its stands may fire worked out once.

    It has an `order` when it takes an action, and none when it is only weighed for an option.
    """

    def __init__(
        self, unit: UnitState, targets: tuple[str, ...], order: FireOrder | None = None
    ) -> None:
        self.unit = unit
        self.targets = targets
        """The enemy units that have a stand left."""
        self._order = order
        self._alike: list[tuple[Weapon, list[StandState]]] = []
        """Its armed stands, in runs that have the same weapon in the same state."""
        self.ready: tuple[str, ...] = ()
        """The stands that have some shot."""
        self._ways: dict[Way, tuple[tuple[str, ...], float]] = {}
        """Who may fire in each way, and their longest band."""
        end = 0
        for group in unit.groups:
            start, end = end, end + group.count
            if weapon := group.weapon:
                for state, run in groupby(unit.stands[start:end], _state_of_weapon):
                    self._alike.append((weapon, stands := list(run)))
                    if ways := _ways_allowed(weapon.type, weapon.rate_of_fire, state):
                        self._add_ready(tuple(map(_id, stands)), weapon, ways)
        count(Work.MEMBER, end)
        count(Work.GROUP, len(self._alike))

    def _add_ready(self, ids: tuple[str, ...], weapon: Weapon, ways: tuple[Way, ...]) -> None:
        self.ready += ids
        reach = weapon.bands[-1].range_inches if weapon.bands else _NO_BANDS
        for way in ways:
            others, longest = self._ways.get(way, ((), _NO_BANDS))
            self._ways[way] = others + ids, reach if reach > longest else longest

    @property
    def shots(self) -> list[OfferedShot]:
        """Each phase and mode in which some stand may fire."""
        shots = []
        for way in _EASIEST_SHOTS:
            if way in self._ways:
                ids, reach = self._ways[way]
                shots.append(OfferedShot(*way, ids, UNSET if reach == _NO_BANDS else reach))
        return shots

    def why_none_is_ready(self) -> Iterator[Finding]:
        """What stops its stands from following the order or, with none, in each phase."""
        if self._order:
            yield from self.selection.findings
            return
        told: set[Finding] = set()
        for shot in _EASIEST_SHOTS.values():
            if shot.mode is FireMode.DIRECT:
                findings = self._select(FireOrder(shot)).findings
                yield from (each for each in findings if each not in told)
                told.update(findings)

    @cached_property
    def selection(self) -> Selection:
        """Who fires under the order."""
        assert self._order, "Only an action selects."
        return self._select(self._order)

    def _select(self, order: FireOrder) -> Selection:
        """All who are named must be able to fire, and with none named at least one."""
        unit, shot, named = self.unit, order.shot, set(order.stands or ())
        count(Work.GROUP, len(self._alike))
        kinds: dict[tuple[Gun, int | UnsetType], list[StandState]] = defaultdict(list)
        for weapon, alike in self._alike:
            gun = _gun(weapon, alike[0], shot.phase)
            chosen = [stand for stand in alike if stand.id in named] if named else alike
            if chosen and (named or gun.status is not DESTROYED):
                kinds[gun, _hit_number(weapon, order)] += chosen
        firing, findings = [], []
        if unarmed := [s for s in unit.stands if s.id in named and s.rate_of_fire is UNSET]:
            findings.append(objection(CANNOT_FIRE, f"{who(unit, unarmed)} has no weapon."))
        elif not kinds:
            text = f"{unit.id} has no stand left with a weapon"
            if phases := {shot.phase: None for shot in self.shots}:
                text += f" in this phase, and may fire back only in the {listed(phases)} phase"
            findings.append(objection(CANNOT_FIRE, f"{text}."))
        for (gun, hit_number), stands in kinds.items():
            objections = list(check_shot(who(unit, stands), gun, shot))
            if order.throws_to_hit and hit_number is UNSET:
                objections.append(out_of_reach(who(unit, stands), shot.range_inches))
            findings += objections
            if not objections:
                firing.append(FiringStands(gun, hit_number, stands))
        if firing and not named:
            findings = [replace(each, forbids=False, warns=True) for each in findings]
        return Selection(firing, findings)


def may_fire(stand: StandState, group: Group, phase: Phase) -> bool:
    """Whether a stand has any shot in a phase."""
    if (weapon := group.weapon) is UNSET:
        return False
    ways = _ways_allowed(weapon.type, weapon.rate_of_fire, _state_of_weapon(stand))
    return any(each == phase for each, _ in ways)


@lru_cache(maxsize=1024)
def _ways_allowed(
    kind: WeaponType,
    rate_of_fire: int,
    state: tuple[VehicleStatus, tuple[BeforeHit, ...], tuple[Phase, ...], int | UnsetType],
) -> tuple[Way, ...]:
    """The ways in which a stand may fire. All options ask this, and few stands differ."""
    status, before_hits, fired, ammunition = state
    stand = StandState("", status, ammunition=ammunition, fired=fired, before_hits=before_hits)
    weapon = Weapon(kind, rate_of_fire)
    return tuple(
        way
        for way, shot in _EASIEST_SHOTS.items()
        if allows(check_shot("", _gun(weapon, stand, shot.phase), shot))
    )


def _gun(weapon: Weapon, stand: StandState, phase: Phase) -> Gun:
    status = stand.status_in(phase)
    return Gun(weapon.type, weapon.rate_of_fire, status, stand.fired, stand.ammunition)


def _hit_number(weapon: Weapon, order: FireOrder) -> int | UnsetType:
    if order.throws_to_hit and order.hit_number is UNSET:
        return hit_number_at(weapon.bands, order.shot.range_inches)
    return order.hit_number
