"""A bombardment: ranging in, and a roll to hit each team under the template."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.findings import Finding, objection
from umpire.rules.flames_of_war.d6 import Test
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
from umpire.rules.odds import Odds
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


class AimedBombardment(NamedTuple):
    """One battery's bombardment, worked out but not yet thrown."""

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


def roll_bombardment(
    aimed: AimedBombardment, dice: Dice, trace: Trace
) -> dict[int, Condition] | None:
    """How each team that is hit is left, by its place. Nothing, if it fails to range in."""
    if (delay := _range_in(aimed, dice, trace)) is None:
        return None
    volley = _named_apart(aimed.volley)
    hit = _roll_to_hit(aimed, delay, [team.id for team in volley.teams], dice, trace)
    places = [place for place, is_hit in enumerate(hit) if is_hit]
    conditions = resolve_hits(volley, [places], dice, trace).conditions
    return {place: conditions[place] for place in places}


def bombardment_odds(aimed: AimedBombardment) -> Odds:
    """The weights of `hits`, `newly_destroyed` and `newly_bailed_out`.

    Once it is known at which attempt it ranged in, every team takes its chance alone.
    """
    fails, passes = _ranging_test(aimed.volley).trial
    last = len(_ATTEMPTS) - 1
    to_hit = Counter({(1, 0): fails ** len(_ATTEMPTS)})
    for delay in range(len(_ATTEMPTS)):
        weight = fails**delay * passes * (fails + passes) ** (last - delay)
        to_hit[_test_to_hit(aimed, delay).trial_with_reroll(_rerolled(aimed))] += weight
    return odds_of_one_hit_each(aimed.volley, to_hit)


def _named_apart(volley: Volley) -> Volley:
    """Number the teams if any two read the same, as dice with one label are interchangeable."""
    if len({team.id for team in volley.teams}) == len(volley.teams):
        return volley
    numbered = enumerate(volley.teams, 1)
    return replace(
        volley, teams=[replace(team, id=f"{team.id} (team {n})") for n, team in numbered]
    )


def _ranging_test(volley: Volley) -> Test:
    return Test(RANGING_IN, score_to_hit(volley, volley.shots[0]))


def _test_to_hit(aimed: AimedBombardment, delay: int) -> Test:
    test = skill_test(aimed.skill)
    return Test(TO_HIT, test.score + delay, f"{test.why} with +{delay}" if delay else test.why)


def _rerolled(aimed: AimedBombardment) -> bool | None:
    """Which first rolls are thrown again: the hits (true), the misses (false), or none."""
    guns = _GUNS[aimed.template]
    if aimed.guns < guns.to_keep_hits:
        return True
    return False if aimed.guns >= guns.to_reroll_misses else None


def _range_in(aimed: AimedBombardment, dice: Dice, trace: Trace) -> int | None:
    """How many attempts fail before it ranges in, if it does."""
    volley, test = aimed.volley, _ranging_test(aimed.volley)
    why = f"for a {volley.skill} target{explain_modifiers(modifiers_of(volley, volley.shots[0]))}"
    trace.note(RANGING_IN, f"Ranging in on {volley.teams[0].id} needs {test.score}+, {why}.")
    for delay, attempt in enumerate(_ATTEMPTS if test.score < NEVER else ()):
        if test.passes(f"{aimed.battery} makes its {attempt} attempt to range in", dice, trace):
            return delay
    trace.note(RANGING_IN, f"{aimed.battery} fails to range in, and nobody is hit.")
    return None


def _roll_to_hit(
    aimed: AimedBombardment, delay: int, teams: list[str], dice: Dice, trace: Trace
) -> list[bool]:
    """Whether each team is hit."""
    if delay:
        trace.note(LATE, f"Ranging in at the {_ATTEMPTS[delay]} attempt makes it +{delay} to hit.")
    test, rerolled = _test_to_hit(aimed, delay), _rerolled(aimed)
    hit = test.take_each(teams, f"{aimed.battery} rolls to hit each team", dice, trace)
    again = [team for team, first in zip(teams, hit, strict=True) if first is rerolled]
    which = "hits" if rerolled else "misses"
    who = f"With {counted(aimed.guns, 'gun')}, {aimed.battery} re-rolls its {which}"
    test = test._replace(rule=GUNS, ruled=aimed.guns >= _GUNS[aimed.template].past_the_table)
    second = iter(test.take_each(again, who, dice, trace))
    return [next(second) if first is rerolled else first for first in hit]
