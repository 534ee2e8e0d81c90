"""How hits damage an armored vehicle."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from umpire.rules.catalogue import Rule, because, rule
from umpire.rules.command_decision.house_rules import CdHouseRules, DamageCell, DamageRule
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.prose import counted
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, doc

BY_CREW_QUALITY = rule(
    "cd.damage.table",
    "Damage by crew quality",
    "Each damaged result moves a vehicle one column along its crew's row. Green: disabled. Trained "
    "and experienced: damaged, disabled. Veteran: no effect, damaged, disabled. Elite: no effect, "
    "no effect, damaged, disabled.",
    newsletter("AFV Damage Accumulation Table"),
)
STANDARD_DAMAGE = rule(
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

MAX_DAMAGED_RESULTS = 1000

DamagedResults = Annotated[
    int, Meta(ge=0, le=MAX_DAMAGED_RESULTS), doc("Damaged results so far, with effect or not.")
]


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
    """What the combat table in your rulebook gave for a hit. Umpire does not have that table."""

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
SOURCE_NAMES = {
    FireSource.ANTI_TANK: "anti-tank fire",
    FireSource.HIGH_EXPLOSIVE: "high explosive",
    FireSource.SMALL_ARMS: "small arms",
}
BEST_TO_WORST = tuple(VehicleStatus)


class Vehicle(Closed, frozen=True):
    """State: one armored vehicle. Store it as it is returned, and send it back unchanged.

    An undamaged one needs only its `crew_quality`.
    """

    crew_quality: Annotated[CrewQuality, doc("How good the crew is.")]
    damaged_results: DamagedResults = 0
    status: Annotated[VehicleStatus, doc("Its condition.")] = VehicleStatus.OPERATIONAL


class Hit(Closed, frozen=True):
    """One hit on the vehicle."""

    source: Annotated[FireSource, doc("The kind of fire.")]
    result: Annotated[HitResult, doc("What the combat table in your rulebook gave.")]


def take_hits(vehicle: Vehicle, hits: Sequence[Hit], house: CdHouseRules, trace: Trace) -> Vehicle:
    """The vehicle after some hits. With none, its status is made to fit its damaged results."""
    crew, count = vehicle.crew_quality, vehicle.damaged_results
    row, cited = _row_of(crew, house)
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
    status = max(by_count, by_hits, vehicle.status, key=BEST_TO_WORST.index)
    taken = counted(count, "damaged result") + (f" ({new} just now)" if 0 < new < count else "")
    effect = "leaves the vehicle" if by_count == status else "does not change that it is"
    text = f"The {crew} crew has taken {taken}, which {effect} {status}."
    trace.note(cited, text, house=changed)
    if status not in (by_count, by_hits):
        trace.note(NEVER_HEALS, f"The vehicle was {status} already, and stays so.")
    return Vehicle(crew, count, status)


def earned_status(crew: CrewQuality, damaged_results: int, house: CdHouseRules) -> VehicleStatus:
    """The status to which so many damaged results bring a vehicle."""
    return _status_on(_row_of(crew, house)[0], damaged_results)


def _row_of(crew: CrewQuality, house: CdHouseRules) -> tuple[tuple[DamageCell, ...], Rule]:
    if house.damage_table and (own_row := getattr(house.damage_table, crew)):
        return own_row, BY_CREW_QUALITY
    if house.damage_rule == DamageRule.STANDARD:
        return _STANDARD_ROW, STANDARD_DAMAGE
    return _ROWS[crew], BY_CREW_QUALITY


def _status_on(row: tuple[DamageCell, ...], count: int) -> VehicleStatus:
    reached = row[:count]
    if count > len(row) or _DISABLED in reached:
        return VehicleStatus.DISABLED
    return VehicleStatus.DAMAGED if _DAMAGED in reached else VehicleStatus.OPERATIONAL


def _worst_at_once(hits: list[Hit], trace: Trace) -> VehicleStatus:
    destroying = [hit for hit in hits if hit.result == HitResult.DESTROYED]
    status = VehicleStatus.DESTROYED if destroying else VehicleStatus.DISABLED
    sources = {hit.source for hit in destroying or hits}
    source = next(source for source in SOURCE_NAMES if source in sources)
    text = f"A {status} result from {SOURCE_NAMES[source]} acts without the damage table."
    trace.note(AT_ONCE, text, ruled=source != FireSource.ANTI_TANK)
    return status
