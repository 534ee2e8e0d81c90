"""The question `damage-outcome`."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.calls.operation import Operation
from umpire.faults import at_most
from umpire.questions.command_decision.requests import CdRequest
from umpire.rules.command_decision.damage import (
    MAX_DAMAGED_RESULTS,
    Hit,
    Vehicle,
    VehicleStatus,
    take_hits,
)
from umpire.rules.command_decision.damage_effects import (
    Phase,
    RateOfFire,
    explain_movement,
    explain_rate,
    movement_left,
    phases_left,
    rate_left,
)
from umpire.rules.trace import Answer, Trace
from umpire.rules.values import Distance, Items, Open, doc


class DamageOutcomeRequest(CdRequest, frozen=True):
    """A vehicle, and the hits that it has just taken."""

    vehicle: Annotated[
        Vehicle, doc("The vehicle, as it was last returned. At first, just its `crew_quality`.")
    ]
    hits: Annotated[
        Items[Hit],
        doc("The new hits, in any order. Leave out any that your table says did no harm."),
    ]
    printed_movement: Annotated[
        Distance | UnsetType, doc("Its undamaged movement, even once it is damaged.")
    ] = UNSET
    printed_rate_of_fire: Annotated[
        RateOfFire | UnsetType, doc("Its undamaged rate of fire, even once it is damaged.")
    ] = UNSET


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
    rate of fire afterwards. It throws no dice: you bring each hit's result from your rulebook.

    It is only for armored vehicles. Infantry, guns and trucks have no damage table: send their
    hits and losses to `morale-check`, or let a battle (`play`) count them.
    """
    trace = Trace()
    vehicle = take_hits(request.vehicle, request.hits, request.house_rules, trace)
    at_most(MAX_DAMAGED_RESULTS, vehicle.damaged_results, "/vehicle/damaged_results")
    status, movement, rate = vehicle.status, request.printed_movement, request.printed_rate_of_fire
    if movement is not UNSET:
        explain_movement(status, movement, trace)
        movement = movement_left(status, movement)
    if rate is UNSET:
        return trace.answer(DamageOutcomeResult(status, vehicle, movement))
    explain_rate(status, rate, trace)
    fire = rate_left(status, rate), phases_left(status, rate)
    return trace.answer(DamageOutcomeResult(status, vehicle, movement, *fire))


DAMAGE_OUTCOME = Operation(
    "cd_damage_outcome",
    damage_outcome,
    {
        "vehicle": {"crew_quality": "veteran", "damaged_results": 1},
        "hits": [{"source": "anti_tank", "result": "damaged"}],
        "printed_movement": 15,
        "printed_rate_of_fire": 2,
    },
)
