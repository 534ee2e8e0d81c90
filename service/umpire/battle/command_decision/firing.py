"""Which stands of a unit may fire: in each way, for its option, and in one way, for an action."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.command_decision.forces import Weapon
from umpire.battle.command_decision.stands import grouped, who
from umpire.battle.command_decision.state import DESTROYED, BeforeHit, StandState, UnitState, ids_of
from umpire.battle.options import OfferedShot
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import CANNOT_FIRE, PHASES, Phase
from umpire.rules.command_decision.fire import FireMode, Gun, Shot, check_shot
from umpire.rules.command_decision.fire import Weapon as WeaponType
from umpire.rules.command_decision.volley import TO_HIT
from umpire.rules.findings import Finding, allows, objection
from umpire.rules.prose import listed, number
from umpire.rules.work import Work, count


class FireOrder(NamedTuple):
    """What a `fire` action says, as far as it decides who fires."""

    shot: Shot
    stands: tuple[str, ...] | UnsetType = UNSET
    throws_to_hit: bool = False
    hit_number: int | UnsetType = UNSET


class AlikeFirers(NamedTuple):
    """Stands that fire, with weapons in the same state and the same hit number."""

    gun: Gun
    hit_number: int | UnsetType
    stands: list[StandState]


class Selection(NamedTuple):
    """Who fires under an order, and why the others do not."""

    firing: list[AlikeFirers]
    findings: list[Finding]


class Firers:
    """A unit's armed stands. This is the actor of `fire`, and works each answer out once.

    It has an `order` when it takes an action, and none when it is only weighed for an option.
    """

    def __init__(
        self, unit: UnitState, targets: tuple[str, ...], order: FireOrder | None = None
    ) -> None:
        self.unit = unit
        self.targets = targets
        """The enemy units that have a stand left."""
        self._order = order
        self.ready: list[str] = []
        """The stands that have some shot, at the easiest of targets."""
        self._able: dict[int, list[str]] = defaultdict(list)
        self._reach: dict[int, float] = {}
        count(Work.MEMBER, len(unit.stands))
        start = 0
        for group in unit.groups:
            if group.weapon:
                self._find_shots(group.weapon, unit.stands[start : start + group.count])
            start += group.count

    def _find_shots(self, weapon: Weapon, stands: Sequence[StandState]) -> None:
        """Note who may take each of the easiest shots, by its number, and how far they reach."""
        for state, alike in groupby(stands, _state_of_weapon):
            numbers, ids = _shots_allowed(weapon.type, weapon.rate_of_fire, *state), ids_of(alike)
            count(Work.GROUP)
            self.ready += ids if numbers else ()
            for n in numbers:
                self._able[n] += ids
                if weapon.bands:
                    self._reach[n] = max(self._reach.get(n, 0.0), weapon.bands[-1].range_inches)

    @property
    def shots(self) -> list[OfferedShot]:
        """Each phase and mode in which some stand may fire."""
        return [
            OfferedShot(*_NAMES[n], tuple(ids), self._reach.get(n, UNSET))
            for n, ids in sorted(self._able.items())
        ]

    @cached_property
    def selection(self) -> Selection:
        """Who fires under the order. With none, what stops stands in each phase."""
        if self._order:
            return self._select(self._order)
        each = [self._select(FireOrder(s)) for s in _EASIEST_SHOTS if s.mode == FireMode.DIRECT]
        findings = {finding: None for one in each for finding in one.findings}
        return Selection([], list(findings))

    def _select(self, order: FireOrder) -> Selection:
        """All who are named must be able to fire, and with none named at least one."""
        unit, shot, named = self.unit, order.shot, set(order.stands or ())
        kinds = grouped(
            ((_gun(weapon, stand, shot.phase), _hit_number(weapon, order)), stand)
            for stand, group in unit.roster
            if (weapon := group.weapon)
            and (stand.id in named if named else stand.status_in(shot.phase) is not DESTROYED)
        )
        firing, findings = [], []
        if unarmed := [s for s in unit.stands if s.id in named and s.rate_of_fire is UNSET]:
            findings.append(objection(CANNOT_FIRE, f"{who(unit, unarmed)} has no weapon."))
        elif not kinds:
            text = f"{unit.id} has no stand left with a weapon"
            if phases := {shot.phase: None for shot in self.shots}:
                text += f" in this phase, and may fire back only in the {listed(phases)} phase"
            findings.append(objection(CANNOT_FIRE, f"{text}."))
        for (gun, hit_number), stands in kinds:
            objections = list(check_shot(who(unit, stands), gun, shot))
            if order.throws_to_hit and hit_number is UNSET:
                text = (
                    f"{who(unit, stands)} has no band that reaches {number(shot.range_inches)} in, "
                    "and no `hit_number` is given, so it does not fire."
                )
                objections.append(objection(TO_HIT, text, ruled=True))
            findings += objections
            if not objections:
                firing.append(AlikeFirers(gun, hit_number, stands))
        if firing and not named:
            findings = [replace(each, forbids=False) for each in findings]
        return Selection(firing, findings)


_EASIEST_SHOTS = [
    Shot(phase, mode, target_visible=True, range_inches=0) for phase in PHASES for mode in FireMode
]


_NAMES = [(shot.phase.value, shot.mode.value) for shot in _EASIEST_SHOTS]

_state_of_weapon = attrgetter("status", "before_hits", "fired", "ammunition")


def may_fire(weapon: Weapon, stand: StandState, phase: Phase) -> bool:
    """Whether a stand has any shot in a phase."""
    numbers = _shots_allowed(weapon.type, weapon.rate_of_fire, *_state_of_weapon(stand))
    return any(_EASIEST_SHOTS[n].phase is phase for n in numbers)


@lru_cache(maxsize=1024)
def _shots_allowed(
    kind: WeaponType,
    rate_of_fire: int,
    status: VehicleStatus,
    before_hits: tuple[BeforeHit, ...],
    fired: tuple[Phase, ...],
    ammunition: int | UnsetType,
) -> list[int]:
    """The numbers of the easiest shots that a stand may take.

    Every answer's options ask this for every unit, and few stands differ.
    """
    stand = StandState("", status, ammunition=ammunition, fired=fired, before_hits=before_hits)
    weapon = Weapon(kind, rate_of_fire)
    shots = enumerate(_EASIEST_SHOTS)
    return [n for n, s in shots if allows(check_shot("", _gun(weapon, stand, s.phase), s))]


def _gun(weapon: Weapon, stand: StandState, phase: Phase) -> Gun:
    status = stand.status_in(phase)
    return Gun(weapon.type, weapon.rate_of_fire, status, stand.fired, stand.ammunition)


def _hit_number(weapon: Weapon, order: FireOrder) -> int | UnsetType:
    if order.throws_to_hit and order.hit_number is UNSET:
        return weapon.hit_number_at(order.shot.range_inches)
    return order.hit_number
