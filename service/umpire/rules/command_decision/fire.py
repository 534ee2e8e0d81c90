"""Whether a weapon may fire in a phase, and what that costs."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.damage import VehicleStatus
from umpire.rules.command_decision.damage_effects import (
    CANNOT_FIRE,
    OUT_OF_ACTION,
    PHASES,
    RATE_OF_FIRE,
    Phase,
    phases_left,
    rate_left,
)
from umpire.rules.command_decision.sources import PLAYERS_NOTES, PLAYERS_PAGE, newsletter
from umpire.rules.findings import Finding, objection
from umpire.rules.prose import number
from umpire.rules.trace import Trace
from umpire.rules.values import measured

DIRECT = rule(
    "cd.fire.direct",
    "Direct fire needs sight",
    "A mortar fires directly, in any of the three phases, only at a target that it can see.",
    newsletter("question 1"),
    ruling="So does any other weapon.",
)
INDIRECT = rule(
    "cd.fire.indirect",
    "Indirect fire is general fire",
    "A mortar fires indirectly only in the general fire phase.",
    newsletter("question 1"),
    ruling="So does artillery, and no other weapon fires indirectly at all. One that sees its "
    "target may still choose indirect fire.",
)
MORTAR_CLOSE = rule(
    "cd.fire.mortar_close",
    "A mortar's close fire",
    "A mortar fires in the close fire phase only at a target within 10 in.",
    newsletter("question 1"),
    ruling="Exactly 10 in is within.",
)
ONCE_A_PHASE = rule(
    "cd.fire.once_a_phase",
    "Once a phase",
    "A weapon fires once in a phase. What it fired in an earlier turn does not matter.",
    because("The rate of fire already counts a weapon's shots within a phase."),
)
LIGHT_AA = rule(
    "cd.fire.light_aa",
    "Light AA at ground targets",
    "Light anti-aircraft guns keep their rate of fire against soft targets.",
    newsletter("question 7"),
)
AMMUNITION = rule(
    "cd.fire.ammunition",
    "Spending ammunition",
    "A mortar that fires directly spends one unit of ammunition in each phase that it fires.",
    newsletter("question 2"),
    ruling="So does one that fires indirectly. Artillery spends one a turn.",
)
COUNTED_AMMUNITION = rule(
    "cd.fire.counted_ammunition",
    "Other weapons' ammunition",
    "Any other weapon whose ammunition is counted spends it too.",
    PLAYERS_NOTES,
    ruling="It spends one unit in each phase that it fires.",
)
OUT_OF_AMMUNITION = rule(
    "cd.fire.out_of_ammunition",
    "Out of ammunition",
    "No weapon fires with no ammunition, except artillery that has paid for this turn. A refusal "
    "spends nothing.",
    because("Counting ammunition would otherwise mean nothing."),
)
SIMULTANEOUS = rule(
    "cd.battle.simultaneous",
    "Fire is simultaneous",
    "Both sides fire at the same time, so a stand that is hit still fires as it was before.",
    PLAYERS_PAGE,
    ruling="It does so in the phase of that hit and in no other, until the fire step ends. A hit "
    "that names no phase is in that of the step's latest fire. With neither, it acts at once.",
)

MORTAR_CLOSE_RANGE = 10

Ammunition = Annotated[int, Meta(ge=0, le=1000)]


class Weapon(StrEnum):
    """The kind of weapon. Rifles, machine-guns, and tank and anti-tank guns are all `other`."""

    MORTAR = auto()
    ARTILLERY = auto()
    LIGHT_AA = auto()
    OTHER = auto()


class FireMode(StrEnum):
    """Whether the crew aims at the target, or someone else calls the fire in."""

    DIRECT = auto()
    INDIRECT = auto()


class TargetType(StrEnum):
    """Whether the target has armor."""

    SOFT = auto()
    ARMORED = auto()


class Gun(Struct, frozen=True):
    """One stand's weapon, and what it has left in this turn."""

    weapon: Weapon
    printed_rate_of_fire: int
    status: VehicleStatus
    fired: tuple[Phase, ...]
    ammunition: int | UnsetType

    @property
    def rate_of_fire(self) -> int:
        """Its rate of fire, as damage leaves it."""
        return rate_left(self.status, self.printed_rate_of_fire)

    @property
    def is_mortar_or_artillery(self) -> bool:
        """Whether it can fire indirectly, and spends ammunition even if that is not counted."""
        return self.weapon in (Weapon.MORTAR, Weapon.ARTILLERY)

    @property
    def has_paid(self) -> bool:
        """Whether it is artillery that has spent this turn's ammunition."""
        return self.weapon == Weapon.ARTILLERY and bool(self.fired)

    @property
    def cost(self) -> int:
        """The ammunition that its next shot spends."""
        spends = self.is_mortar_or_artillery or self.ammunition is not UNSET
        return int(spends and not self.has_paid)


class Shot(Struct, frozen=True):
    """When and how a player wants to fire, and at what."""

    phase: Phase
    mode: FireMode
    target_visible: bool
    range_inches: float
    target_type: TargetType | UnsetType = UNSET


def check_shot(who: str, gun: Gun, shot: Shot) -> Iterator[Finding]:
    """Everything that forbids a shot."""
    phase, mortar = shot.phase, gun.weapon == Weapon.MORTAR
    if phase not in phases_left(gun.status, gun.printed_rate_of_fire):
        yield _unable(who, gun, phase)
    if shot.mode == FireMode.DIRECT and not shot.target_visible:
        text = f"{who} cannot see its target, so it cannot fire directly."
        yield objection(DIRECT, text, ruled=not mortar)
    if shot.mode == FireMode.INDIRECT and not gun.is_mortar_or_artillery:
        text = f"{who} is neither a mortar nor artillery, so it cannot fire indirectly."
        yield objection(INDIRECT, text, ruled=True)
    elif shot.mode == FireMode.INDIRECT and phase != Phase.GENERAL:
        text = f"{who} may fire indirectly in the general phase, but not in the {phase} phase."
        yield objection(INDIRECT, text, ruled=not mortar)
    if mortar and phase == Phase.CLOSE and measured(shot.range_inches) > MORTAR_CLOSE_RANGE:
        yield objection(MORTAR_CLOSE, _close_range(who, shot, "beyond"))
    if phase in gun.fired:
        yield objection(ONCE_A_PHASE, f"{who} has already fired in the {phase} phase of this turn.")
    if gun.ammunition == 0 and not gun.has_paid:
        yield objection(OUT_OF_AMMUNITION, f"{who} has no ammunition, so it cannot fire.")


def take_shot(who: str, gun: Gun, shot: Shot, trace: Trace) -> Gun:
    """The weapon after a shot that nothing forbids."""
    mortar, direct = gun.weapon == Weapon.MORTAR, shot.mode == FireMode.DIRECT
    if direct:
        text = f"{who} can see its target, so it may fire directly in the {shot.phase} phase."
        trace.note(DIRECT, text, ruled=not mortar)
    else:
        text = f"{who} may fire indirectly, as this is the general phase."
        trace.note(INDIRECT, text, ruled=not mortar or shot.target_visible)
    if mortar and shot.phase == Phase.CLOSE:
        at_limit = measured(shot.range_inches) == MORTAR_CLOSE_RANGE
        trace.note(MORTAR_CLOSE, _close_range(who, shot, "within"), ruled=at_limit)
    if gun.weapon == Weapon.LIGHT_AA and shot.target_type == TargetType.SOFT:
        trace.note(LIGHT_AA, "Light AA loses none of its rate of fire for a soft target.")

    left = UNSET if gun.ammunition is UNSET else gun.ammunition - gun.cost
    if gun.cost:
        leaves = "" if left is UNSET else f", which leaves {left}"
        period = "turn" if gun.weapon == Weapon.ARTILLERY else "phase"
        text = f"{who} spends 1 ammunition for this {period}{leaves}."
        cited = AMMUNITION if gun.is_mortar_or_artillery else COUNTED_AMMUNITION
        trace.note(cited, text, ruled=not (mortar and direct))
    elif gun.has_paid:
        trace.note(AMMUNITION, f"{who} has already spent this turn's ammunition.", ruled=True)
    fired = tuple(phase for phase in PHASES if phase == shot.phase or phase in gun.fired)
    return replace(gun, fired=fired, ammunition=left)


def _unable(who: str, gun: Gun, phase: Phase) -> Finding:
    if gun.status in OUT_OF_ACTION:
        return objection(CANNOT_FIRE, f"{who} is {gun.status}, so it cannot fire.")
    if not gun.printed_rate_of_fire:
        return objection(CANNOT_FIRE, f"{who} has a rate of fire of 0, so it cannot fire.")
    text = f"{who} is damaged and had a rate of 1, so it cannot fire in the {phase} phase."
    return objection(RATE_OF_FIRE, text)


def _close_range(who: str, shot: Shot, side: str) -> str:
    return (
        f"{who} is {number(shot.range_inches)} in from its target, {side} the "
        f"{MORTAR_CLOSE_RANGE} in limit of a mortar's close fire."
    )
