"""Hen and Chicks: one tank that moves too far stops them all from shooting."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.questions.flames_of_war.requests import FowRequest
from umpire.rules.catalogue import rule
from umpire.rules.flames_of_war.company import (
    NEW_ARRIVAL,
    ON_TABLE,
    Company,
    TurnStep,
    is_newly_arrived,
)
from umpire.rules.flames_of_war.distance import TWO_SCALES, DistanceUnit, Limit, Unit, length
from umpire.rules.flames_of_war.sources import SHEET_HEN_AND_CHICKS
from umpire.rules.prose import listed
from umpire.rules.trace import Answer, Reasons, Trace
from umpire.rules.values import Closed, Distance, Id, Items, Open, ThisTurn, doc

HEN_AND_CHICKS = rule(
    "fow.hen_and_chicks",
    "Hen and Chicks",
    "If a tank, assault gun, transport or armored transporter moved more than 6 in (15 cm) in the "
    "movement step, no team of those types in its company shoots in the shooting step.",
    SHEET_HEN_AND_CHICKS,
    ruling=TWO_SCALES,
)
EXEMPT = rule(
    "fow.hen_and_chicks.exempt",
    "Teams outside Hen and Chicks",
    "Infantry, guns and tank riders (tankodesantniki) neither set off Hen and Chicks nor are "
    "stopped by it.",
    SHEET_HEN_AND_CHICKS,
    ruling="The exemption is for the riders, not for the tanks that carry them.",
)

MOVE = Limit(inches=6, cm=15)


class TeamType(StrEnum):
    """The kind of team. Hen and Chicks binds the first four; `tankodesantniki` are tank riders."""

    TANK = auto()
    ASSAULT_GUN = auto()
    TRANSPORT = auto()
    ARMORED_TRANSPORTER = auto()
    TANKODESANTNIKI = auto()
    INFANTRY = auto()
    GUN = auto()


_BOUND = {TeamType.TANK, TeamType.ASSAULT_GUN, TeamType.TRANSPORT, TeamType.ARMORED_TRANSPORTER}


class MovedTeam(Closed, frozen=True):
    """One team, and how far it moved."""

    id: Annotated[Id, doc("Your name for the team.")]
    type: Annotated[TeamType, doc("What kind of team it is.")]
    moved: Annotated[Distance, doc("How far it moved in the movement step.")]


class FireEligibilityRequest(FowRequest, frozen=True):
    """How one company's teams moved."""

    turn: ThisTurn
    distance_unit: Unit
    teams: Annotated[Items[MovedTeam], doc("The teams of one company.")]
    company: Annotated[
        Company | UnsetType, doc("Their company, to check also that it may act this turn.")
    ] = UNSET


class TeamVerdict(Open, frozen=True):
    """Whether one team may shoot."""

    id: Annotated[Id, doc("Your name for the team.")]
    may_shoot: Annotated[bool, doc("Whether it may shoot in this shooting step.")]
    reasons: Reasons


class FireEligibilityResult(Open, frozen=True):
    """Who may shoot."""

    teams: Annotated[Items[TeamVerdict], doc("A verdict for each team, in the order sent.")]
    triggered_by: Annotated[Items[Id], doc("The tank and transport teams that moved too far.")]


def fire_eligibility(request: FireEligibilityRequest) -> Answer[FireEligibilityResult]:
    """Who may shoot?

    Applies Hen and Chicks to one company in the shooting step. Other fire is not covered.
    """
    trace = Trace()
    if request.company is not UNSET:
        _check_company(request.company, request.turn, trace)
    too_far = _too_far(request, trace)

    for_all = trace.reasons
    for_bound = (*for_all, HEN_AND_CHICKS.id) if too_far else for_all
    verdicts = [
        TeamVerdict(team.id, not for_bound, for_bound)
        if team.type in _BOUND
        else TeamVerdict(team.id, not for_all, for_all)
        for team in request.teams
    ]
    if exempt := [team for team in request.teams if team.type not in _BOUND]:
        trace.note(
            EXEMPT,
            f"Hen and Chicks does not apply to {listed([team.id for team in exempt])}.",
            ruled=TeamType.TANKODESANTNIKI in [team.type for team in exempt],
        )
    return trace.answer(FireEligibilityResult(tuple(verdicts), tuple([t.id for t in too_far])))


def _check_company(company: Company, turn: int, trace: Trace) -> None:
    if not company.on_table:
        trace.forbid(ON_TABLE, f"{company.whereabouts}, so none of its teams may shoot.")
    if is_newly_arrived(company, turn, TurnStep.SHOOTING):
        trace.forbid(
            NEW_ARRIVAL,
            f"{company.id} is a new wave of turn {company.arrival_turn}, so none of its teams "
            f"may shoot in turn {turn}.",
        )


def _too_far(request: FireEligibilityRequest, trace: Trace) -> list[MovedTeam]:
    unit, own_limit = request.distance_unit, request.house_rules.hen_and_chicks_move
    printed = MOVE.on(unit)
    limit = printed if own_limit is UNSET else own_limit
    too_far = [team for team in request.teams if team.moved > limit and team.type in _BOUND]
    ruled = False
    if too_far:
        moves = listed([f"{team.id} moved {length(team.moved, unit)}" for team in too_far])
        text = (
            f"{moves}, more than {length(limit, unit)}, so no tank or transport team in the "
            "company may shoot."
        )
        ruled = unit == DistanceUnit.CM and any(MOVE.between_scales(t.moved, unit) for t in too_far)
    else:
        text = (
            f"No tank or transport team moved more than {length(limit, unit)}, so Hen and Chicks "
            "stops nobody."
        )
    trace.note(HEN_AND_CHICKS, text, ruled=ruled, house=limit != printed)
    return too_far
