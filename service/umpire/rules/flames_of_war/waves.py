"""Wave attacks: which companies have them, and the roll that replaces one."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, allows, objection, requirement
from umpire.rules.flames_of_war.clock import Moment, TurnStep, step_name
from umpire.rules.flames_of_war.company import (
    NEW_ARRIVAL,
    AnyCompany,
    CompanyStatus,
    CompanyType,
    object_to_role,
    whereabouts,
)
from umpire.rules.flames_of_war.d6 import rolled, throw
from umpire.rules.flames_of_war.distance import WITHIN, DistanceUnit, Limit, length
from umpire.rules.flames_of_war.house_rules import PRINTED_WAVE_SCORE, FowHouseRules
from umpire.rules.flames_of_war.sources import SHEET_WAVES
from umpire.rules.prose import counted, words
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Distance, Items, doc

ELIGIBLE = rule(
    "fow.wave.eligible",
    "Who attacks in waves",
    "Only Strelkovaya companies, and light tank companies of T-26s or BTs, attack in waves.",
    SHEET_WAVES,
    ruling="In a battle, a unit of attachments alone does not, as it has no team to bring back.",
)
DESTROYED_FIRST = rule(
    "fow.wave.destroyed_first",
    "A wave follows a loss",
    "The roll for a new wave is made once, when the company is destroyed.",
    SHEET_WAVES,
    ruling="A company on the table with no team left is destroyed.",
)
ROLL_TURN = rule(
    "fow.wave.roll_turn",
    "The roll after giving a company up",
    "A company that its own player destroyed rolls for its wave at the start of the next turn.",
    SHEET_WAVES,
)
ENEMY_NEAR = rule(
    "fow.wave.enemy_near",
    "No enemy near the form-up point",
    "No wave comes if an enemy team is within 8 in (20 cm) of the form-up point.",
    SHEET_WAVES,
    ruling=WITHIN,
)
IN_VIEW = rule(
    "fow.wave.in_view",
    "The form-up point is out of sight",
    "No wave comes unless the form-up point is concealed or hidden from every enemy team.",
    SHEET_WAVES,
)
ROLL = rule(
    "fow.wave.roll",
    "The wave roll",
    "On 4+ a new company replaces the destroyed one. Otherwise the loss is permanent.",
    SHEET_WAVES,
)
NEW_COMPANY = rule(
    "fow.wave.new_company",
    "The new company",
    "The new company has all of the old one's own teams and none of its attachments, and deploys "
    "in the next Soviet movement step. The old one still counts as destroyed.",
    SHEET_WAVES,
    ruling="Waves can follow each other without limit.",
)

ENEMY_CLEARANCE = Limit(inches=8, cm=20)
WAVE_TYPES = {
    CompanyType.STRELKOVAYA,
    CompanyType.LIGHT_TANKOVAYA_T26,
    CompanyType.LIGHT_TANKOVAYA_BT,
}
_TYPE_NAME = {
    CompanyType.STRELKOVAYA: "A Strelkovaya company",
    CompanyType.LIGHT_TANKOVAYA_T26: "A light tank company of T-26s",
    CompanyType.LIGHT_TANKOVAYA_BT: "A light tank company of BTs",
    CompanyType.LIGHT_TANKOVAYA_OTHER: "A light tank company without T-26s or BTs",
    CompanyType.TANKOVAYA: "A Tankovaya company",
    CompanyType.MOTOSTRELKOVAYA: "A Motostrelkovaya company",
    CompanyType.MACHINE_GUN: "A machine-gun company",
    CompanyType.OTHER: "A company of this type",
}


class FormUpVisibility(StrEnum):
    """How well an enemy team can see the form-up point."""

    HIDDEN = auto()
    CONCEALED = auto()
    IN_VIEW = auto()


class EnemyTeam(Closed, frozen=True):
    """One enemy team, as seen from the form-up point."""

    distance: Annotated[Distance, doc("How far it is from the form-up point.")]
    form_up_point: Annotated[FormUpVisibility, doc("How well it can see the form-up point.")]


EnemyTeams = Annotated[
    Items[EnemyTeam], doc("The enemy teams that are near the form-up point or can see it.")
]


class WaveOutcome(StrEnum):
    """Whether a new wave comes. `not_due` changes nothing."""

    REPLACED = auto()
    PERMANENTLY_DESTROYED = auto()
    NOT_DUE = auto()


def check_has_waves(company_type: CompanyType) -> Finding:
    """Whether a Soviet company of this type attacks in waves."""
    if company_type in WAVE_TYPES:
        return Finding(ELIGIBLE, f"{_TYPE_NAME[company_type]} attacks in waves.")
    return objection(ELIGIBLE, f"{_TYPE_NAME[company_type]} does not attack in waves.")


def check_company_has_waves(company: AnyCompany) -> Finding:
    """Whether a Soviet company attacks in waves, by its role and its type."""
    return object_to_role(company, "has no waves") or check_has_waves(company.type)


def check_roll_due(company: AnyCompany, now: Moment) -> Iterator[Finding]:
    """Object unless it is destroyed, and its roll is not waiting for a later turn."""
    if company.standing == CompanyStatus.DESTROYED:
        emptied = company.standing != company.status
        yield Finding(DESTROYED_FIRST, f"{whereabouts(company)}.", ruled=emptied)
    else:
        yield objection(DESTROYED_FIRST, f"{whereabouts(company)}, so no wave roll is due.")
    due = company.wave_roll_turn
    if due is not UNSET and not now.has_reached(due, TurnStep.STARTING):
        yield objection(
            ROLL_TURN,
            f"The wave roll for {company.id} waits for the starting step of turn {due}, and this "
            f"is {step_name(now.step)} of turn {now.turn}.",
        )


def check_may_roll(
    company: AnyCompany, enemies: Sequence[EnemyTeam], unit: DistanceUnit
) -> Iterator[Finding]:
    """Object if the company's type or the enemy leaves no chance of a wave."""
    yield check_company_has_waves(company)
    if enemies:
        nearest = min(enemy.distance for enemy in enemies)
        yield requirement(
            ENEMY_NEAR,
            not ENEMY_CLEARANCE.covers(nearest, unit),
            f"The nearest enemy team is {length(nearest, unit)} from the form-up point, "
            f"{ENEMY_CLEARANCE.compare(nearest, unit)}",
            "no wave can form up there",
            ruled=ENEMY_CLEARANCE.needs_ruling(nearest, unit),
        )
    else:
        yield Finding(ENEMY_NEAR, "No enemy team is near the form-up point.")
    if watching := sum(enemy.form_up_point == FormUpVisibility.IN_VIEW for enemy in enemies):
        text = f"The form-up point is in view of {counted(watching, 'enemy team')}."
        yield objection(IN_VIEW, text)
    else:
        yield Finding(IN_VIEW, "The form-up point is concealed or hidden from every enemy team.")


def roll_for_wave(
    name: str, conditions: Sequence[Finding], house: FowHouseRules, dice: Dice, trace: Trace
) -> WaveOutcome:
    """Roll for a wave that is due, if the findings of `check_may_roll` leave a roll to make."""
    trace.tell(conditions)
    if not allows(conditions):
        trace.note(ROLL, f"There is no roll, and {name} is permanently destroyed.")
        return WaveOutcome.PERMANENTLY_DESTROYED
    score = house.wave_score or PRINTED_WAVE_SCORE
    purpose = f"Roll for the next wave: {score}+ brings it on."
    faces, passed = throw(dice, score, 1, lambda: (purpose, ()))
    outcome = WaveOutcome.REPLACED if passed else WaveOutcome.PERMANENTLY_DESTROYED
    text = f"A new wave needs {score}+: {rolled(faces)}, so {name} is {words(outcome)}."
    trace.note(ROLL, text, house=score != PRINTED_WAVE_SCORE)
    return outcome


def call_up_wave(old: AnyCompany, own_teams: int, now: Moment, trace: Trace) -> int:
    """The turn in which the wave that replaces a company deploys."""
    arrival = now.turn + now.has_reached(now.turn, TurnStep.MOVEMENT)
    attachments = " and no attachments" if old.has_attachments else ""
    trace.note(
        NEW_COMPANY,
        f"Wave {old.waves_lost + 2} has {counted(own_teams, 'team')}{attachments}, and deploys "
        f"in the movement step of turn {arrival}.",
        ruled=old.waves_lost > 0,
    )
    trace.note(NEW_ARRIVAL, f"It may act and contest objectives from Soviet turn {arrival + 1}.")
    return arrival
