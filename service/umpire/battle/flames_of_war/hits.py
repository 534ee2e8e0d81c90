"""What follows from the hits of a volley, a bombardment or a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.flames_of_war.aiming import Target
from umpire.battle.flames_of_war.losses import change_teams, set_pinned, settle
from umpire.battle.flames_of_war.passengers import Cause, see_to_passengers
from umpire.battle.flames_of_war.state import Battle
from umpire.battle.flames_of_war.units import MAX_HITS, TeamRef, UnitState
from umpire.rules.catalogue import Rule, rule
from umpire.rules.flames_of_war.command import COMMANDERS_ROLL
from umpire.rules.flames_of_war.sources import BOTH_REFERENCES
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.prose import counted

PINNING = rule(
    "fow.shooting.pinning",
    "Pinning down",
    "A unit with a fighting unarmored team is pinned down by five hits in one step, or by the "
    "number that its army list gives.",
    BOTH_REFERENCES,
)


class Hits(NamedTuple):
    """What the dice did to the teams of one target, in its order."""

    target: Target
    taken: Sequence[int]
    conditions: Sequence[Condition]


def suffer(
    battle: Battle,
    struck: Sequence[Hits],
    referee: Referee,
    cause: Cause = Cause.FIRE,
    any_hit_pins: Rule | None = None,
) -> Battle:
    """The battle once some units of one side have taken hits, and their passengers with them."""
    before = battle.side_of(struck[0].target.unit)
    for hits in struck:
        unit = _take(hits, referee, any_hit_pins, ruled=cause is Cause.FIGHT)
        battle = settle(battle, unit, referee)
    if before.passengers:
        taken = {
            TeamRef(hits.target.unit.id, team.id): count
            for hits in struck
            for (team, _), count in zip(hits.target.teams, hits.taken, strict=True)
        }
        battle = see_to_passengers(battle, before.id, cause, referee, taken)
    if before.has_commander and not (side := battle.side_named(before.id)).has_commander:
        text = f"If {side.id} has a substitute for him, it may roll before this step ends."
        referee.trace.note(COMMANDERS_ROLL, text, ruled=True)
        return battle.with_side(replace(side, may_roll_for_commander=True))
    return battle


def _take(hits: Hits, referee: Referee, any_hit_pins: Rule | None, *, ruled: bool) -> UnitState:
    """A unit with its losses, and perhaps pinned down."""
    unit, teams = hits.target
    if not (total := sum(hits.taken)):
        referee.show("missed", unit=unit.id)
        return unit
    referee.show("hit", unit=unit.id, hits=total)
    exposed, taken = unit.has_unarmored_team, min(unit.hits_taken + total, MAX_HITS)
    after = zip(teams, hits.conditions, strict=True)
    changes = {team.id: now for (team, _), now in after if now is not team.condition}
    unit = change_teams(replace(unit, hits_taken=taken), changes, referee)
    if unit.pinned or not exposed or not unit.ids_left:
        return unit
    if any_hit_pins:
        referee.trace.note(any_hit_pins, f"{unit.id} is hit, which pins it down.", ruled=ruled)
        return set_pinned(unit, True, referee)
    pinned = taken >= unit.hits_to_pin
    referee.trace.note(
        PINNING,
        f"{unit.id} has taken {counted(taken, 'hit')} in this step, of the {unit.hits_to_pin} "
        f"that pin it, so it is {'' if pinned else 'not '}pinned down.",
    )
    return set_pinned(unit, pinned, referee)
