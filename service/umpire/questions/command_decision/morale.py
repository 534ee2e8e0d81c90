"""The questions `morale-check` and `close-combat-morale`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.faults import Fault, refuse_any, repeats
from umpire.questions.command_decision.requests import CdDiceRequest
from umpire.rules.command_decision.house_rules import MoraleEffect
from umpire.rules.command_decision.morale import (
    CHECK_OWED,
    CheckOutcome,
    Hits,
    InContact,
    Morale,
    OtherModifier,
    UnitMorale,
    check_contact,
    check_unit,
    losses_of,
    odds_of_check,
    odds_of_contact,
)
from umpire.rules.dice import Dice
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Id, Items, Open, doc

_Modified = Annotated[int, Meta(ge=-1100, le=120)]
ModifiedMorale = Annotated[_Modified, doc("The highest roll that passes.")]
FailedBy = Annotated[int, Meta(ge=0, le=1110), doc("How far over it the roll was; 0 on a pass.")]
Effect = Annotated[
    MoraleEffect | UnsetType, doc("What the failure does, under the house rule `morale_failures`.")
]
Outcome = Annotated[CheckOutcome, doc("How the check went.")]


class Stand(Closed, frozen=True):
    """One stand, and what it has suffered in this turn."""

    id: Annotated[Id, doc("Your name for the stand.")]
    hits: Annotated[
        Hits, doc("Its hits in this turn and in last turn's close combat, even harmless ones.")
    ] = 0
    eliminated: Annotated[
        bool, doc("It was destroyed in that time. A stand that was lost earlier no longer counts.")
    ] = False


class MoraleCheckRequest(CdDiceRequest, frozen=True):
    """A unit that has to check its morale."""

    morale: Morale
    stands: Annotated[Items[Stand], doc("Its stands. Those that suffered nothing may be left out.")]
    other_modifier: OtherModifier = 0


class MoraleCheckResult(Open, frozen=True, kw_only=True):
    """How the check went."""

    outcome: Outcome
    modifier: Annotated[_Modified, doc("The modifier for its losses, plus `other_modifier`.")]
    modified_morale: ModifiedMorale
    failed_by: FailedBy
    effect: Effect = UNSET
    owed: Annotated[
        bool,
        doc("Hits or losses call for this check. If none do, only your rulebook can."),
    ]


def morale_check(request: MoraleCheckRequest) -> DiceAnswer[MoraleCheckResult]:
    """Does the unit hold?

    Works out the modifier for this turn's hits and losses, and rolls the check: a ten-sided die
    that passes at or under the modified morale. A unit with a stand left checks once, after the
    turn's fire, if any stand was hit or destroyed. The die is rolled regardless: see `owed`.

    Read what a failure does from your rulebook, by `failed_by`, or send its table as the house rule
    `morale_failures`. Stands in contact with the enemy use `close-combat-morale`.
    """
    refuse_any(repeats([stand.id for stand in request.stands], "/stands/{}/id", "stand"))
    unit = UnitMorale("The unit", request.morale, losses_of(request.stands), request.other_modifier)

    def resolve(dice: Dice, trace: Trace) -> MoraleCheckResult:
        owed = bool(unit.losses.eliminated or unit.losses.hit)
        if not owed:
            trace.note(CHECK_OWED, "No stand was hit or destroyed, so it owes no check for losses.")
        check = check_unit(unit, request.house_rules, dice, trace)
        return MoraleCheckResult(**check._asdict(), modifier=sum(unit.modifiers), owed=owed)

    return answer_with_dice(request, resolve, partial(odds_of_check, unit))


MORALE_CHECK = Operation(
    "cd_morale_check",
    morale_check,
    {
        "morale": 9,
        "stands": [{"id": "1st Platoon", "eliminated": True}, {"id": "2nd Platoon", "hits": 1}],
        "dice": {"seed": "71e8b95c"},
        "include_odds": True,
    },
)


MAX_UNITS = 20
MAX_STANDS = 50


class CombatStand(Stand, frozen=True, kw_only=True):
    """One stand of a unit in close combat, and what it has suffered in this turn."""

    in_contact: Annotated[bool, doc("It is in contact with an enemy stand.")]


class CombatUnit(Closed, frozen=True):
    """One unit in a close combat, of either side."""

    id: Annotated[Id, doc("Your name for the unit.")]
    morale: Morale
    stands: Annotated[tuple[CombatStand, ...], Meta(max_length=MAX_STANDS), doc("Its stands.")]
    other_modifier: OtherModifier = 0


class CloseCombatMoraleRequest(CdDiceRequest, frozen=True):
    """The units in a close combat."""

    units: Annotated[
        tuple[CombatUnit, ...], Meta(max_length=MAX_UNITS), doc("The units of both sides.")
    ]


class StandCheck(Open, frozen=True):
    """One stand's check."""

    unit: Annotated[Id, doc("Your name for its unit.")]
    stand: Annotated[Id, doc("Your name for the stand.")]
    outcome: Outcome
    modified_morale: ModifiedMorale
    failed_by: FailedBy
    effect: Effect = UNSET


class CloseCombatMoraleResult(Open, frozen=True):
    """How the checks went."""

    checks: Annotated[
        tuple[StandCheck, ...],
        Meta(max_length=MAX_UNITS * MAX_STANDS),
        doc("A check for each stand in contact, in the order sent."),
    ]
    stands_failed: Annotated[int, Meta(ge=0, le=MAX_UNITS * MAX_STANDS), doc("How many failed.")]


def close_combat_morale(request: CloseCombatMoraleRequest) -> DiceAnswer[CloseCombatMoraleResult]:
    """Who stands for close combat?

    Checks the morale of every stand in contact, on both sides, in one handful for each unit.
    """
    refuse_any(_repeated_ids(request.units))
    contacts = [contact for unit in request.units if (contact := _in_contact(unit)).stands]

    def resolve(dice: Dice, trace: Trace) -> CloseCombatMoraleResult:
        checks = tuple(
            StandCheck(unit, stand, *check)
            for unit, stand, check in check_contact(contacts, request.house_rules, dice, trace)
        )
        return CloseCombatMoraleResult(checks, sum(check.failed_by > 0 for check in checks))

    return answer_with_dice(request, resolve, partial(odds_of_contact, contacts))


def _repeated_ids(units: tuple[CombatUnit, ...]) -> Iterator[Fault]:
    yield from repeats([unit.id for unit in units], "/units/{}/id", "unit")
    for index, unit in enumerate(units):
        ids = [stand.id for stand in unit.stands]
        yield from repeats(ids, f"/units/{index}/stands/{{}}/id", "stand")


def _in_contact(unit: CombatUnit) -> InContact:
    return InContact(
        UnitMorale(unit.id, unit.morale, losses_of(unit.stands), unit.other_modifier),
        [stand.id for stand in unit.stands if stand.in_contact and not stand.eliminated],
    )


CLOSE_COMBAT_MORALE = Operation(
    "cd_close_combat_morale",
    close_combat_morale,
    {
        "units": [
            {
                "id": "Rifles",
                "morale": 8,
                "stands": [
                    {"id": "1st Platoon", "in_contact": True, "hits": 1},
                    {"id": "2nd Platoon", "in_contact": True},
                ],
            },
            {"id": "Grenadiers", "morale": 9, "stands": [{"id": "1. Zug", "in_contact": True}]},
        ],
        "dice": {"seed": "2fa0d637"},
        "include_odds": True,
    },
)
