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
    SIMULTANEOUS,
    Ammunition,
    FireMode,
    Gun,
    Shot,
    TargetType,
    Weapon,
    check_shot,
    take_shot,
)
from umpire.rules.command_decision.volley import (
    MAX_BANDS,
    TO_HIT,
    HitNumber,
    RangeBand,
    hit_number_at,
    out_of_reach,
)
from umpire.rules.findings import allows, reasons_in
from umpire.rules.prose import number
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
    printed_rate_of_fire: Annotated[
        RateOfFire, doc("Its undamaged rate of fire, even once it is damaged.")
    ]
    target_visible: Annotated[bool, doc("The weapon can see its target.")]
    range_inches: Annotated[Distance, doc("How far away the target is, in inches.")]
    target_type: Annotated[
        TargetType | UnsetType, doc("Whether the target has armor. It changes only the trace.")
    ] = UNSET
    vehicle: Annotated[
        Vehicle | UnsetType,
        doc("The armored vehicle that carries it, as it was before any hits in this phase."),
    ] = UNSET
    ammunition: Annotated[
        Ammunition | UnsetType, doc("Ammunition left, as last returned, if you count it.")
    ] = UNSET
    fired: Annotated[
        Fired | UnsetType,
        doc("When it has fired, as last returned. If absent, it has not in this turn."),
    ] = UNSET
    bands: Annotated[
        tuple[RangeBand, ...],
        Meta(max_length=MAX_BANDS),
        doc("Its range bands, in any order. Without them, its reach is not checked."),
    ] = ()


class FireEligibilityResult(Open, frozen=True, kw_only=True):
    """Whether it may fire, and its state once it has."""

    may_fire: Annotated[bool, doc("Whether the rules allow the shot.")]
    reasons: Reasons
    rate_of_fire: Annotated[
        RateOfFire, doc("Its ten-sided dice to hit, after damage, whether it may fire or not.")
    ]
    hit_number: Annotated[
        HitNumber | UnsetType,
        doc("The highest face that hits, by the nearest of its `bands` that reaches the target."),
    ] = UNSET
    later_phases: Annotated[
        Items[Phase],
        doc(
            "Later phases that would allow the same shot. Our ruling on their order is "
            "opportunity, close, general."
        ),
    ]
    ammunition_spent: Annotated[int, Meta(ge=0, le=1), doc("What the shot cost; 0 if refused.")]
    ammunition: Annotated[Ammunition | UnsetType, doc("Ammunition left, if it was sent.")] = UNSET
    fired: Annotated[Fired, doc("When it has fired in this turn. Store it.")]


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """May this weapon fire?

    Checks one stand's shot against sight, phase, damage, ammunition and, given its `bands`, range.
    If the shot is allowed, `fired` and `ammunition` come back as they are once it is taken: store
    them only if the player takes it.

    Fire is simultaneous, so a stand that is hit, or even destroyed, still fires in that phase as it
    was before. Pins and morale are not checked: your rulebook says what they prevent.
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
    bands = sorted(request.bands, key=lambda band: band.range_inches)
    hit_number = hit_number_at(bands, shot.range_inches)
    too_far = [out_of_reach("It", shot.range_inches)] if bands and hit_number is UNSET else []
    findings = [*check_shot("It", gun, shot), *too_far]
    trace.tell(findings)
    may_fire = allows(findings)
    after = take_shot("It", gun, shot, trace) if may_fire else gun
    if may_fire:
        _explain_reach(hit_number, shot, trace)
    if gun.status is not VehicleStatus.OPERATIONAL:
        text = f"If a hit in this same phase left it {gun.status}, it fires as it was before that."
        trace.note(SIMULTANEOUS, text)
    later = () if too_far else PHASES[PHASES.index(shot.phase) + 1 :]
    return trace.answer(
        FireEligibilityResult(
            may_fire=may_fire,
            reasons=reasons_in(findings),
            rate_of_fire=gun.rate_of_fire,
            hit_number=hit_number,
            later_phases=tuple(
                each for each in later if allows(check_shot("It", after, replace(shot, phase=each)))
            ),
            ammunition_spent=gun.cost if may_fire else 0,
            ammunition=after.ammunition,
            fired=Fired(request.turn, after.fired),
        )
    )


def _explain_reach(hit_number: int | UnsetType, shot: Shot, trace: Trace) -> None:
    distance = f"{number(shot.range_inches)} in"
    if hit_number is UNSET:
        text = f"It has no range bands, so check in your rulebook that it reaches {distance}."
    else:
        text = f"At {distance} its hit number is {hit_number}, before any modifier."
    trace.note(TO_HIT, text, ruled=True)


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
