"""Hen and Chicks: one tank that moves too far stops them all from shooting."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import TWO_SCALES, DistanceUnit, length
from umpire.rules.flames_of_war.house_rules import PRINTED_MOVE, FowHouseRules
from umpire.rules.flames_of_war.sources import SHEET_HEN_AND_CHICKS
from umpire.rules.flames_of_war.teams import VEHICLES, TeamType
from umpire.rules.prose import listed
from umpire.rules.values import is_beyond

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


BOUND = VEHICLES
"""The kinds of team that set off Hen and Chicks, and are stopped by it."""

_length = lru_cache(maxsize=256)(length)  # Wording distances is much of a check's time.


class Moved(NamedTuple):
    """Some teams of one kind that moved equally far."""

    id: str
    type: TeamType
    moved: float


class AnyMoved(Protocol):
    """The same, or a team that a question describes."""

    @property
    def id(self) -> str: ...
    @property
    def type(self) -> TeamType: ...
    @property
    def moved(self) -> float: ...


def sets_it_off(team_type: TeamType, moved: float, limit: float) -> bool:
    """Whether one team's move stops its company's tank and transport teams."""
    return team_type in BOUND and is_beyond(moved, limit)


def check_moves(
    teams: Iterable[AnyMoved], unit: DistanceUnit, house: FowHouseRules
) -> tuple[Finding, list[AnyMoved]]:
    """Whether a company's tank and transport teams may shoot, and those that moved too far."""
    limit = house.move_limit(unit)
    beyond, changed = f"more than {_length(limit, unit)}", limit != PRINTED_MOVE.on(unit)
    too_far = [t for t in teams if t.moved > limit and sets_it_off(t.type, t.moved, limit)]
    if not too_far:
        text = f"No tank or transport team moved {beyond}, so Hen and Chicks stops nobody."
        return Finding(HEN_AND_CHICKS, text, house=changed), too_far
    moves = listed([f"{team.id} moved {_length(team.moved, unit)}" for team in too_far])
    text = f"{moves}, {beyond}, so no tank or transport team in the company may shoot."
    ruled = unit == DistanceUnit.CM and any(
        PRINTED_MOVE.between_scales(t.moved, unit) for t in too_far
    )
    return objection(HEN_AND_CHICKS, text, ruled=ruled, house=changed), too_far


def explain_exempt(teams: Iterable[AnyMoved]) -> Iterator[Finding]:
    """Name the teams that it does not bind, if there are any."""
    if exempt := [team for team in teams if team.type not in BOUND]:
        yield Finding(
            EXEMPT,
            f"Hen and Chicks does not apply to {listed([team.id for team in exempt])}.",
            ruled=TeamType.TANKODESANTNIKI in [team.type for team in exempt],
        )
