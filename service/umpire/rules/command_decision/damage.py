"""Damage to armored vehicles, and what it does to their movement and fire."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.faults import at_most
from umpire.questions.command_decision.requests import (
    CdHouseRules,
    CdRequest,
    DamageCell,
    DamageRule,
)
from umpire.rules.catalogue import because, rule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import counted, number
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Closed, Distance, Items, Open, doc

TABLE = rule(
    "cd.damage.table",
    "Damage by crew quality",
    "Each damaged result moves a vehicle one column along its crew's row. Green: disabled. Trained "
    "and experienced: damaged, disabled. Veteran: no effect, damaged, disabled. Elite: no effect, "
    "no effect, damaged, disabled.",
    newsletter("AFV Damage Accumulation Table"),
)
STANDARD = rule(
    "cd.damage.standard",
    "Standard damage",
    "Under the game's own rule, which the table replaces, one damaged result damages any vehicle "
    "and a second disables it.",
    newsletter("opening paragraph"),
)
AT_ONCE = rule(
    "cd.damage.at_once",
    "Disabled and destroyed results",
    "A disabled or destroyed result from anti-tank fire acts at once, and is not counted on the "
    "table.",
    newsletter("opening paragraph"),
    ruling="So does one from small arms or high explosive.",
)
NEVER_HEALS = rule(
    "cd.damage.never_heals",
    "Damage never heals",
    "A vehicle's status is the worst that it has reached. One that is reported as damaged has "
    "taken at least enough results to reach the first damaged cell of its row.",
    because("The newsletter has no repairs, and the order of hits should not matter."),
)
MOVEMENT = rule(
    "cd.damage.movement",
    "Damaged movement",
    "A damaged vehicle has half its movement allowance.",
    newsletter("Effects of Damage"),
    ruling="The half is not rounded. A disabled or destroyed vehicle does not move.",
)
RATE_OF_FIRE = rule(
    "cd.damage.rate_of_fire",
    "Damaged rate of fire",
    "A damaged vehicle's rate of fire drops by one. A rate of 1 stays 1, but fires only in the "
    "general fire phase.",
    newsletter("Effects of Damage"),
)
CANNOT_FIRE = rule(
    "cd.damage.cannot_fire",
    "Nothing to fire with",
    "A disabled or destroyed vehicle does not fire, nor does a weapon whose rate of fire is 0.",
    because("The newsletter gives effects for damaged vehicles only, and disabled is worse."),
)

MAX_DAMAGED_RESULTS = 1000

RateOfFire = Annotated[int, Meta(ge=0, le=100)]


class Phase(StrEnum):
    """The fire phases of a turn, in order."""

    OPPORTUNITY = auto()
    CLOSE = auto()
    GENERAL = auto()


PHASES = tuple(Phase)


class CrewQuality(StrEnum):
    """How good the crew is. Better crews shrug off more damage."""

    GREEN = auto()
    TRAINED = auto()
    EXPERIENCED = auto()
    VETERAN = auto()
    ELITE = auto()


class VehicleStatus(StrEnum):
    """The condition of a vehicle, from best to worst."""

    OPERATIONAL = auto()
    DAMAGED = auto()
    DISABLED = auto()
    DESTROYED = auto()


class FireSource(StrEnum):
    """The kind of fire that scored a hit."""

    SMALL_ARMS = auto()
    HIGH_EXPLOSIVE = auto()
    ANTI_TANK = auto()


class HitResult(StrEnum):
    """What the game's combat tables gave for a hit."""

    DAMAGED = auto()
    DISABLED = auto()
    DESTROYED = auto()


_NO_EFFECT, _DAMAGED, _DISABLED = DamageCell
_STANDARD_ROW = (_DAMAGED, _DISABLED)
_ROWS: dict[CrewQuality, tuple[DamageCell, ...]] = {
    CrewQuality.GREEN: (_DISABLED,),
    CrewQuality.TRAINED: (_DAMAGED, _DISABLED),
    CrewQuality.EXPERIENCED: (_DAMAGED, _DISABLED),
    CrewQuality.VETERAN: (_NO_EFFECT, _DAMAGED, _DISABLED),
    CrewQuality.ELITE: (_NO_EFFECT, _NO_EFFECT, _DAMAGED, _DISABLED),
}
# Anti-tank fire is first, so that a trace cites the printed rule where it can.
_SOURCE_NAME = {
    FireSource.ANTI_TANK: "anti-tank fire",
    FireSource.HIGH_EXPLOSIVE: "high explosive",
    FireSource.SMALL_ARMS: "small arms",
}
_SEVERITY = {status: place for place, status in enumerate(VehicleStatus)}
_OUT_OF_ACTION = {VehicleStatus.DISABLED, VehicleStatus.DESTROYED}


class Vehicle(Closed, frozen=True):
    """State: one armored vehicle. Store it as it is returned, and send it back unchanged."""

    crew_quality: Annotated[CrewQuality, doc("How good the crew is.")]
    damaged_results: Annotated[
        int, Meta(ge=0, le=MAX_DAMAGED_RESULTS), doc("Damaged results so far, with effect or not.")
    ] = 0
    status: Annotated[VehicleStatus, doc("Its condition.")] = VehicleStatus.OPERATIONAL


class Hit(Closed, frozen=True):
    """One hit on the vehicle."""

    source: Annotated[FireSource, doc("The kind of fire.")]
    result: Annotated[HitResult, doc("What the combat table gave.")]


class DamageOutcomeRequest(CdRequest, frozen=True):
    """A vehicle, and the hits that it has just taken."""

    vehicle: Annotated[Vehicle, doc("The vehicle, as it was last returned.")]
    hits: Annotated[Items[Hit], doc("The new hits, in any order.")]
    printed_movement: Annotated[Distance | UnsetType, doc("Its undamaged movement.")] = UNSET
    printed_rate_of_fire: Annotated[RateOfFire | UnsetType, doc("Its undamaged rate of fire.")] = (
        UNSET
    )


class DamageOutcomeResult(Open, frozen=True):
    """The vehicle afterwards. Movement and fire are given where their printed values were."""

    status: Annotated[VehicleStatus, doc("Its condition.")]
    vehicle: Annotated[Vehicle, doc("The vehicle as it is now. Store it.")]
    movement: Annotated[Distance | UnsetType, doc("How far it can move now.")] = UNSET
    rate_of_fire: Annotated[RateOfFire | UnsetType, doc("Its rate of fire now.")] = UNSET
    fire_phases: Annotated[Items[Phase] | UnsetType, doc("The phases it can fire in.")] = UNSET


def damage_outcome(request: DamageOutcomeRequest) -> Answer[DamageOutcomeResult]:
    """What did the hits do?

    Adds hits to an armored vehicle on the crew-quality damage table, and gives its movement and
    rate of fire afterwards.
    """
    trace = Trace()
    vehicle = take_hits(request.vehicle, request.hits, request.house_rules, trace)
    at_most(MAX_DAMAGED_RESULTS, vehicle.damaged_results, "/vehicle/damaged_results")
    status, printed = vehicle.status, request.printed_movement
    movement = UNSET if printed is UNSET else _movement(status, printed, trace)
    if request.printed_rate_of_fire is UNSET:
        return trace.answer(DamageOutcomeResult(status, vehicle, movement))
    rate, phases = rate_and_phases(status, request.printed_rate_of_fire, trace)
    return trace.answer(DamageOutcomeResult(status, vehicle, movement, rate, phases))


def take_hits(
    vehicle: Vehicle, hits: tuple[Hit, ...], house: CdHouseRules, trace: Trace
) -> Vehicle:
    """The vehicle after some hits or, with none, in the status that its count has earned."""
    crew, count = vehicle.crew_quality, vehicle.damaged_results
    standard = house.damage_rule == DamageRule.STANDARD
    own_row = getattr(house.damage_table, crew)
    row = own_row or (_STANDARD_ROW if standard else _ROWS[crew])
    changed = row != _ROWS[crew]

    if vehicle.status == VehicleStatus.DAMAGED and _DAMAGED in row and _DAMAGED not in row[:count]:
        count = row.index(_DAMAGED) + 1
        text = f"It is already damaged, which takes {counted(count, 'damaged result')}."
        trace.note(NEVER_HEALS, text, house=changed)

    at_once = [hit for hit in hits if hit.result != HitResult.DAMAGED]
    new = len(hits) - len(at_once)
    count += new
    by_count = _status_on(row, count)
    by_hits = _worst_at_once(at_once, trace) if at_once else by_count
    status = max(by_count, by_hits, vehicle.status, key=_SEVERITY.__getitem__)
    trace.note(
        STANDARD if standard and not own_row else TABLE,
        f"The {crew} crew has taken {counted(count, 'damaged result')}"
        f"{f' ({new} just now)' if 0 < new < count else ''}, which "
        + (
            f"leaves the vehicle {status}."
            if by_count == status
            else f"does not change that it is {status}."
        ),
        house=changed,
    )
    if status not in (by_count, by_hits):
        trace.note(NEVER_HEALS, f"The vehicle was {status} already, and stays so.")
    return Vehicle(crew, count, status)


def _status_on(row: tuple[DamageCell, ...], count: int) -> VehicleStatus:
    reached = row[:count]
    if count > len(row) or _DISABLED in reached:
        return VehicleStatus.DISABLED
    return VehicleStatus.DAMAGED if _DAMAGED in reached else VehicleStatus.OPERATIONAL


def _worst_at_once(hits: list[Hit], trace: Trace) -> VehicleStatus:
    destroying = [hit for hit in hits if hit.result == HitResult.DESTROYED]
    status = VehicleStatus.DESTROYED if destroying else VehicleStatus.DISABLED
    sources = {hit.source for hit in destroying or hits}
    source = next(source for source in _SOURCE_NAME if source in sources)
    text = f"A {status} result from {_SOURCE_NAME[source]} takes effect at once."
    trace.note(AT_ONCE, text, ruled=source != FireSource.ANTI_TANK)
    return status


def _movement(status: VehicleStatus, printed: float, trace: Trace) -> float:
    if status in _OUT_OF_ACTION:
        trace.note(MOVEMENT, f"A {status} vehicle does not move.", ruled=True)
        return 0.0
    if status == VehicleStatus.DAMAGED:
        text = f"Damage halves its movement from {number(printed)} to {number(printed / 2)}."
        trace.note(MOVEMENT, text, ruled=printed % 2 != 0)
        return printed / 2
    return float(printed)


def rate_and_phases(
    status: VehicleStatus, printed: int, trace: Trace
) -> tuple[int, tuple[Phase, ...]]:
    """The rate of fire after damage, and the phases in which it can be used."""
    if status in _OUT_OF_ACTION:
        trace.note(CANNOT_FIRE, f"A {status} vehicle does not fire.")
        return 0, ()
    if printed == 0:
        trace.note(CANNOT_FIRE, "A weapon with a rate of fire of 0 does not fire.")
        return 0, ()
    if status != VehicleStatus.DAMAGED:
        return printed, PHASES
    if printed == 1:
        trace.note(RATE_OF_FIRE, "Damaged, with a rate of 1, it fires in the general phase only.")
        return 1, (Phase.GENERAL,)
    trace.note(RATE_OF_FIRE, f"Damage cuts its rate of fire from {printed} to {printed - 1}.")
    return printed - 1, PHASES
