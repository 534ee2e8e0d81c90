"""The question `fire-eligibility`."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.calls.operation import Operation
from umpire.faults import ConflictError, Fault
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.damage import Vehicle, VehicleStatus, take_hits
from umpire.rules.command_decision.damage_effects import PHASES, Phase, RateOfFire, explain_rate
from umpire.rules.command_decision.fire import (
    Ammunition,
    FireMode,
    Gun,
    Shot,
    TargetType,
    Weapon,
    check_shot,
    take_shot,
)
from umpire.rules.findings import allows, reasons_in
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Closed, Distance, Items, Open, ThisTurn, Turn, doc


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
    later_phases: Annotated[
        Items[Phase],
        doc("Later phases that would allow the same shot, by our ruling on their order."),
    ]
    ammunition_spent: Annotated[int, Meta(ge=0, le=1), doc("What the shot cost; 0 if refused.")]
    ammunition: Annotated[Ammunition | UnsetType, doc("Ammunition left, if it was sent.")] = UNSET
    fired: Annotated[Fired, doc("When it has fired in this turn. Store it.")]


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """May this weapon fire?

    Checks one shot against sight, phase, range, damage and ammunition. If it is allowed, the
    state that comes back has it recorded as fired.
    """
    trace = Trace()
    gun = _gun(request, trace)
    shot = Shot(
        request.phase,
        request.mode,
        request.target_visible,
        request.range_inches,
        request.target_type,
    )
    explain_rate(gun.status, gun.printed_rate_of_fire, trace)
    findings = list(check_shot("It", gun, shot))
    trace.tell(findings)
    may_fire = allows(findings)
    after = take_shot("It", gun, shot, trace) if may_fire else gun
    later = PHASES[PHASES.index(shot.phase) + 1 :]
    return trace.answer(
        FireEligibilityResult(
            may_fire=may_fire,
            reasons=reasons_in(findings),
            rate_of_fire=gun.rate_of_fire,
            later_phases=tuple(
                each for each in later if allows(check_shot("It", after, replace(shot, phase=each)))
            ),
            ammunition_spent=gun.cost if may_fire else 0,
            ammunition=after.ammunition,
            fired=Fired(request.turn, after.fired),
        )
    )


def _gun(request: FireEligibilityRequest, trace: Trace) -> Gun:
    status = VehicleStatus.OPERATIONAL
    if request.vehicle is not UNSET:
        status = take_hits(request.vehicle, (), request.house_rules, trace).status
    fired = _fired_in(request.turn, request.fired)
    return Gun(request.weapon, request.printed_rate_of_fire, status, fired, request.ammunition)


def _fired_in(turn: int, record: Fired | UnsetType) -> tuple[Phase, ...]:
    if record is UNSET or record.turn < turn:
        return ()
    if record.turn > turn:
        detail = (
            f"This record is from turn {record.turn}, which is later than turn {turn}. Send the "
            "turn now being played, or the record as it stood then."
        )
        raise ConflictError(Fault("/fired/turn", detail))
    return tuple(phase for phase in PHASES if phase in record.phases)


FIRE_ELIGIBILITY = Operation(
    "cd_fire_eligibility",
    fire_eligibility,
    {
        "turn": 3,
        "phase": "close",
        "weapon": "mortar",
        "mode": "direct",
        "printed_rate_of_fire": 2,
        "target_visible": True,
        "range_inches": 8,
        "ammunition": 4,
    },
)
