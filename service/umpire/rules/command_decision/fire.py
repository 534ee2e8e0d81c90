"""Whether a weapon may fire in a phase, and what that costs."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.command_decision.damage import (
    CANNOT_FIRE,
    PHASES,
    RATE_OF_FIRE,
    Phase,
    RateOfFire,
    Vehicle,
    VehicleStatus,
    rate_and_phases,
    take_hits,
)
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import number
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Closed, Distance, Items, Open, ThisTurn, Turn, doc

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
    ruling="So does any other weapon. One that sees its target may still choose indirect fire.",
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
    "A weapon fires once in a phase. What it fired in another turn does not matter.",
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
    ruling="So does one that fires indirectly. Artillery spends one a turn, and other weapons "
    "none.",
)
OUT_OF_AMMUNITION = rule(
    "cd.fire.out_of_ammunition",
    "Out of ammunition",
    "A weapon cannot fire with less ammunition than the shot costs. A refusal spends nothing.",
    because("Counting ammunition would otherwise mean nothing."),
)

MORTAR_CLOSE_RANGE = 10

Ammunition = Annotated[int, Meta(ge=0, le=1000)]


class Weapon(StrEnum):
    """The kind of weapon, as far as these rules tell them apart."""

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


class Fired(Closed, frozen=True):
    """State: when a weapon has fired. Store it as it is returned, and send it back unchanged."""

    turn: Annotated[Turn, doc("The turn that this record is about.")]
    phases: Annotated[Items[Phase], doc("The phases of that turn in which it fired.")]


class FireEligibilityRequest(CdRequest, frozen=True):
    """A shot that a player wants to take."""

    turn: ThisTurn
    phase: Annotated[Phase, doc("The fire phase now being played.")]
    weapon: Annotated[Weapon, doc("What kind of weapon it is.")]
    mode: Annotated[FireMode, doc("How it fires.")]
    printed_rate_of_fire: Annotated[RateOfFire, doc("Its undamaged rate of fire.")]
    target_visible: Annotated[bool, doc("The weapon can see its target.")]
    range_inches: Annotated[Distance, doc("How far away the target is, in inches.")]
    target_type: Annotated[TargetType | UnsetType, doc("Whether the target has armor.")] = UNSET
    vehicle: Annotated[Vehicle | UnsetType, doc("The vehicle that carries the weapon.")] = UNSET
    ammunition: Annotated[Ammunition | UnsetType, doc("Ammunition left, if you count it.")] = UNSET
    fired: Annotated[Fired | UnsetType, doc("When it has fired, as last returned.")] = UNSET


class FireEligibilityResult(Open, frozen=True, kw_only=True):
    """Whether it may fire, and its state once it has."""

    may_fire: Annotated[bool, doc("Whether the rules allow the shot.")]
    reasons: Reasons
    rate_of_fire: Annotated[RateOfFire, doc("Its rate after damage, whether it may fire or not.")]
    later_phases: Annotated[Items[Phase], doc("Later phases that would allow the same shot.")]
    ammunition_spent: Annotated[int, Meta(ge=0, le=1), doc("What the shot cost; 0 if refused.")]
    ammunition: Annotated[Ammunition | UnsetType, doc("Ammunition left, if it was sent.")] = UNSET
    fired: Annotated[Fired, doc("When it has fired in this turn. Store it.")]


class _Readiness(NamedTuple):
    """What the weapon has left: phases that damage allows, phases used, and ammunition."""

    able: tuple[Phase, ...]
    fired: tuple[Phase, ...]
    ammunition: int | UnsetType


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """May this weapon fire?

    Checks one shot against sight, phase, range, damage and ammunition. If it is allowed, the
    state that comes back has it recorded as fired.
    """
    trace, phase = Trace(), request.phase
    status = VehicleStatus.OPERATIONAL
    if request.vehicle is not UNSET:
        status = take_hits(request.vehicle, (), request.house_rules, trace).status
    rate, able = rate_and_phases(status, request.printed_rate_of_fire, trace)
    this_turn = request.fired.phases if request.fired and request.fired.turn == request.turn else ()
    ready = _Readiness(able, tuple([p for p in PHASES if p in this_turn]), request.ammunition)

    for objection, text, ruled in _objections(request, phase, ready):
        trace.forbid(objection, text, ruled=ruled)
    spent = 0
    if not trace.reasons:
        spent = _cost(request.weapon, ready)
        ready = _Readiness(
            able,
            tuple([p for p in PHASES if p == phase or p in ready.fired]),
            UNSET if ready.ammunition is UNSET else ready.ammunition - spent,
        )
        _explain_shot(request, spent, ready, trace)

    later = PHASES[PHASES.index(phase) + 1 :]
    return trace.answer(
        FireEligibilityResult(
            may_fire=not trace.reasons,
            reasons=trace.reasons,
            rate_of_fire=rate,
            later_phases=tuple([p for p in later if not any(_objections(request, p, ready))]),
            ammunition_spent=spent,
            ammunition=ready.ammunition,
            fired=Fired(request.turn, ready.fired),
        )
    )


def _cost(weapon: Weapon, ready: _Readiness) -> int:
    return int(weapon == Weapon.MORTAR or (weapon == Weapon.ARTILLERY and not ready.fired))


def _objections(
    shot: FireEligibilityRequest, phase: Phase, ready: _Readiness
) -> Iterator[tuple[Rule, str, bool]]:
    """Each rule that forbids the shot in a phase, its sentence, and whether it needs a ruling."""
    mortar = shot.weapon == Weapon.MORTAR
    if phase not in ready.able:
        limit = RATE_OF_FIRE if ready.able else CANNOT_FIRE
        yield limit, f"So it cannot fire in the {phase} phase.", False
    if shot.mode == FireMode.DIRECT:
        if not shot.target_visible:
            yield DIRECT, "Direct fire needs a visible target, and this one is unseen.", not mortar
    elif phase != Phase.GENERAL:
        yield (
            INDIRECT,
            f"Indirect fire is for the general phase, not the {phase} phase.",
            not mortar,
        )
    if mortar and phase == Phase.CLOSE and shot.range_inches > MORTAR_CLOSE_RANGE:
        yield MORTAR_CLOSE, _close_range(shot, "beyond"), False
    if phase in ready.fired:
        yield ONCE_A_PHASE, f"It has already fired in the {phase} phase of this turn.", False
    if ready.ammunition is not UNSET and ready.ammunition < _cost(shot.weapon, ready):
        yield OUT_OF_AMMUNITION, "The shot costs 1 ammunition, and it has none.", False


def _close_range(shot: FireEligibilityRequest, side: str) -> str:
    return (
        f"The target is {number(shot.range_inches)} in away, {side} the {MORTAR_CLOSE_RANGE} in "
        "limit of a mortar's close fire."
    )


def _explain_shot(
    shot: FireEligibilityRequest, spent: int, after: _Readiness, trace: Trace
) -> None:
    mortar, direct = shot.weapon == Weapon.MORTAR, shot.mode == FireMode.DIRECT
    if direct:
        text = f"It can see its target, so it may fire directly in the {shot.phase} phase."
        trace.note(DIRECT, text, ruled=not mortar)
    else:
        text = "This is the general phase, so it may fire indirectly."
        trace.note(INDIRECT, text, ruled=not mortar or shot.target_visible)
    if mortar and shot.phase == Phase.CLOSE:
        at_limit = shot.range_inches == MORTAR_CLOSE_RANGE
        trace.note(MORTAR_CLOSE, _close_range(shot, "within"), ruled=at_limit)
    if shot.weapon == Weapon.LIGHT_AA and shot.target_type == TargetType.SOFT:
        trace.note(LIGHT_AA, "Light AA loses none of its rate of fire for a soft target.")
    if spent:
        left = "" if after.ammunition is UNSET else f", which leaves {after.ammunition}"
        text = f"It spends 1 ammunition for this {'phase' if mortar else 'turn'}{left}."
        trace.note(AMMUNITION, text, ruled=not (mortar and direct))
    elif shot.weapon == Weapon.ARTILLERY:
        trace.note(AMMUNITION, "It has already spent this turn's ammunition.", ruled=True)
