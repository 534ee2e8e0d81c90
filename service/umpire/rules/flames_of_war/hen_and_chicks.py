"""Hen and Chicks: one tank that moves too far stops them all from shooting."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from umpire.rules.catalogue import rule
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.distance import TWO_SCALES, DistanceUnit, length
from umpire.rules.flames_of_war.house_rules import PRINTED_MOVE, FowHouseRules
from umpire.rules.flames_of_war.sources import SHEET_HEN_AND_CHICKS
from umpire.rules.flames_of_war.teams import VEHICLES, TeamType
from umpire.rules.prose import listed
from umpire.rules.values import measured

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


class Movement(NamedTuple):
    """How far one team moved."""

    team: str
    type: TeamType
    distance: float


def is_bound(team_type: TeamType) -> bool:
    """Whether such a team sets off Hen and Chicks, and is stopped by it."""
    return team_type in VEHICLES


def too_far(moves: Iterable[Movement], unit: DistanceUnit, house: FowHouseRules) -> list[Movement]:
    """The moves that set off Hen and Chicks."""
    limit = house.move_limit(unit)
    return [move for move in moves if is_bound(move.type) and measured(move.distance) > limit]


def check_moves(moves: Iterable[Movement], unit: DistanceUnit, house: FowHouseRules) -> Finding:
    """Whether a company's moves leave its tank and transport teams free to shoot."""
    limit = house.move_limit(unit)
    beyond, changed = f"more than {length(limit, unit)}", limit != PRINTED_MOVE.on(unit)
    if not (triggers := too_far(moves, unit, house)):
        text = f"No tank or transport team moved {beyond}, so Hen and Chicks stops nobody."
        return Finding(HEN_AND_CHICKS, text, house=changed)
    moved = listed([f"{move.team} moved {length(move.distance, unit)}" for move in triggers])
    return objection(
        HEN_AND_CHICKS,
        f"{moved}, {beyond}, so no tank or transport team in the company may shoot.",
        ruled=any(PRINTED_MOVE.between_scales(move.distance, unit) for move in triggers),
        house=changed,
    )


def explain_exempt(moves: Sequence[Movement]) -> Iterator[Finding]:
    """Name the teams that it does not bind, if there are any."""
    if exempt := [move for move in moves if not is_bound(move.type)]:
        yield Finding(
            EXEMPT,
            f"Hen and Chicks does not apply to {listed([move.team for move in exempt])}.",
            ruled=any(move.type == TeamType.TANKODESANTNIKI for move in exempt),
        )
