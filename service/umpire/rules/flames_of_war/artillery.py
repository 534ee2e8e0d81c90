"""A bombardment: ranging in, and a roll to hit each team under the template."""

from collections import Counter
from enum import StrEnum, auto
from functools import partial
from math import lcm
from typing import NamedTuple

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.d6 import Test, trial_of
from umpire.rules.flames_of_war.distance import Limit
from umpire.rules.flames_of_war.shooting.odds import odds_of_one_hit_each
from umpire.rules.flames_of_war.shooting.roll import resolve_hits
from umpire.rules.flames_of_war.shooting.to_hit import (
    NEVER,
    explain_modifiers,
    modifiers_of,
    score_to_hit,
)
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.flames_of_war.skill import Skill, skill_test
from umpire.rules.flames_of_war.sources import FOURTH_EDITION, TRANSLATED_ARTILLERY
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds, Weights, outcome_odds
from umpire.rules.prose import counted
from umpire.rules.trace import Trace

RANGING_IN = rule(
    "fow.artillery.ranging_in",
    "Ranging in",
    "A battery has three attempts to range in, at the score to hit the unit of the team that it "
    "aims at. Add 1 if that is concealed, 1 more if it has also gone to ground, and 1 if the "
    "commander spots.",
    TRANSLATED_ARTILLERY,
)
TO_HIT = rule(
    "fow.artillery.to_hit",
    "Hitting under the template",
    "The battery takes a skill test to hit each team under the template.",
    TRANSLATED_ARTILLERY,
)
LATE = rule(
    "fow.artillery.late",
    "Ranging in late",
    "Add 1 to the score to hit if the battery ranged in at the second attempt, and 2 at the third.",
    FOURTH_EDITION,
)
GUNS = rule(
    "fow.artillery.guns",
    "The size of a battery",
    "Under a single template, one or two guns re-roll hits, and six to eight re-roll misses. A "
    "double template needs six guns, and nine to thirteen re-roll misses under it. A large one "
    "needs nine, and fourteen or more re-roll misses under it.",
    TRANSLATED_ARTILLERY,
    ruling="More guns than that under a template also re-roll misses.",
)

SINGLE_TEMPLATE = Limit(inches=6, cm=15)
"""The side of its square."""

_ATTEMPTS = ("first", "second", "third")


class Template(StrEnum):
    """The area that is shelled. A `single` one is 6 by 6 in, and the others need more guns."""

    SINGLE = auto()
    DOUBLE = auto()
    LARGE = auto()


class _Guns(NamedTuple):
    """The fewest guns that can do each thing under one template."""

    to_fire: int
    to_keep_hits: int
    to_reroll_misses: int
    past_the_table: float


_GUNS = {
    Template.SINGLE: _Guns(1, 3, 6, 9),
    Template.DOUBLE: _Guns(6, 6, 9, 14),
    Template.LARGE: _Guns(9, 9, 14, float("inf")),
}


class Barrage(NamedTuple):
    """One battery's bombardment."""

    battery: str
    skill: Skill
    guns: int
    template: Template
    volley: Volley
    """Its one kind of shot, and the teams under the template. The score to hit is to range in."""


def check_template(guns: int, template: Template) -> Finding:
    """Whether so many guns may use a template."""
    fewest, firing = _GUNS[template].to_fire, counted(guns, "gun fires", "guns fire")
    if guns < fewest:
        return objection(GUNS, f"A {template} template needs {fewest} guns, and only {firing}.")
    return Finding(GUNS, f"{firing} under a {template} template.")


def roll_barrage(barrage: Barrage, dice: Dice, trace: Trace) -> dict[int, Condition] | None:
    """How each team that is hit is left, by its place. Nothing, if it fails to range in."""
    if (delay := _range_in(barrage, dice, trace)) is None:
        return None
    teams = [team.id for team in barrage.volley.teams]
    hit = set(_roll_to_hit(barrage, delay, teams, dice, trace))
    places = [place for place, team in enumerate(teams) if team in hit]
    conditions = resolve_hits(barrage.volley, [places], dice, trace).conditions
    return {place: conditions[place] for place in places}


def barrage_odds(barrage: Barrage) -> Odds:
    """The weights of `hits`, `newly_destroyed` and `newly_bailed_out`.

    Once it is known at which attempt it ranged in, every team takes its chance alone.
    """
    delays = outcome_odds(lambda dice, trace: str(_range_in(barrage, dice, trace)))["outcome"]
    assert isinstance(delays, dict)
    to_hit: Counter[tuple[int, int]] = Counter()
    for delay, weight in delays.items():
        roll = partial(_roll_to_hit, barrage, int(delay), [""]) if delay.isdigit() else None
        to_hit[trial_of(roll) if roll else (1, 0)] += weight
    cases = [(weight, odds_of_one_hit_each(barrage.volley, it)) for it, weight in to_hit.items()]
    return {field: _mixed([(w, odds[field]) for w, odds in cases]) for field in cases[0][1]}


def _mixed(cases: list[tuple[int, Weights]]) -> Weights:
    """The weights of a count, given its weights in each of some cases, and each case's own."""
    total = lcm(*[sum(counts) for _, counts in cases])
    scaled = [[each * (w * total // sum(counts)) for each in counts] for w, counts in cases]
    return [sum(column) for column in zip(*scaled, strict=True)]


def _range_in(barrage: Barrage, dice: Dice, trace: Trace) -> int | None:
    """How many attempts fail before it ranges in, if it does."""
    volley = barrage.volley
    [shots], aiming_point = volley.shots, volley.teams[0].id
    why = f"for a {volley.skill} target{explain_modifiers(modifiers_of(volley, shots))}"
    test = Test(RANGING_IN, score_to_hit(volley, shots))
    trace.note(RANGING_IN, f"Ranging in on {aiming_point} needs {test.score}+, {why}.")
    for delay, attempt in enumerate(_ATTEMPTS if test.score < NEVER else ()):
        if test.passes(f"{barrage.battery} makes its {attempt} attempt to range in", dice, trace):
            return delay
    trace.note(RANGING_IN, f"{barrage.battery} fails to range in, and nobody is hit.")
    return None


def _roll_to_hit(
    barrage: Barrage, delay: int, teams: list[str], dice: Dice, trace: Trace
) -> list[str]:
    test, guns = skill_test(barrage.skill)._replace(rule=TO_HIT), _GUNS[barrage.template]
    if delay:
        trace.note(LATE, f"Ranging in at the {_ATTEMPTS[delay]} attempt makes it +{delay} to hit.")
        test = test._replace(score=test.score + delay, why=f"{test.why} with +{delay}")
    hit = test.passed_by(teams, f"{barrage.battery} rolls to hit each team", dice, trace)
    again = test._replace(rule=GUNS, ruled=barrage.guns >= guns.past_the_table)
    having = f"With {counted(barrage.guns, 'gun')}, {barrage.battery}"
    if barrage.guns < guns.to_keep_hits:
        return again.passed_by(hit, f"{having} re-rolls its hits", dice, trace)
    if barrage.guns >= guns.to_reroll_misses:
        missed = [team for team in teams if team not in hit]
        return hit + again.passed_by(missed, f"{having} re-rolls its misses", dice, trace)
    return hit
