"""The volley pipeline, on mixes of shots and teams that no single question can ask about."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from tests.support.volleys import BAILED_OUT, DESTROYED, random_volley, volley
from umpire.rules.dice import Dice, OutOfDiceError
from umpire.rules.flames_of_war.shooting import shot_by_shot, team_by_team
from umpire.rules.flames_of_war.shooting.odds import dealing_of, possible_losses, volley_odds
from umpire.rules.flames_of_war.shooting.roll import roll_volley
from umpire.rules.flames_of_war.shooting.volley import Armor, Shots
from umpire.rules.trace import Trace


def chances(odds):
    return {
        (field, count): Fraction(weight, sum(weights))
        for field, weights in odds.items()
        for count, weight in enumerate(weights)
        if weight
    }


def brute_force(fired):
    """Roll it with every face of every die."""
    ways, paths = defaultdict(Counter), [()]
    while paths:
        rolls = paths.pop()
        try:
            hits, conditions = roll_volley(fired, Dice(rolls), Trace())
        except OutOfDiceError:
            paths += [(*rolls, face) for face in range(1, 7)]
            continue
        new = [
            now for team, now in zip(fired.teams, conditions, strict=True) if now != team.condition
        ]
        ways["hits", hits][len(rolls)] += 1
        ways["newly_destroyed", new.count(DESTROYED)][len(rolls)] += 1
        ways["newly_bailed_out", new.count(BAILED_OUT)][len(rolls)] += 1
    return {end: sum(Fraction(n, 6**dice) for dice, n in by.items()) for end, by in ways.items()}


def sure(count, anti_tank=0, firepower=1, **more):
    """Shots that always hit."""
    return Shots("sure", count, 8, anti_tank, firepower, to_hit_modifier=-2, **more)


HARD_TO_HIT = Shots("far", 1, 20, 5, 5, to_hit_modifier=2)
SMALL = {
    "unlike saves": volley([Shots("rifle", 3, 20, 2, 6, 1)], [3, 5]),
    "two weapons at cover": volley([HARD_TO_HIT, sure(2, 0, 3)], [5, 3], bulletproof_cover=True),
    "two weapons at one tank": volley([HARD_TO_HIT, sure(1, 6, 4)], [Armor(2, 1)]),
    "a tank, a wreck and a gun": volley(
        [HARD_TO_HIT, sure(1, 5, 3, side_armor=True), sure(1, 20)], [[Armor(3, 1)], Armor(3, 1), 5]
    ),
    "a weapon that cannot hit": volley([Shots("", 2, 8, 9, 3, 4), sure(2)], [3, Armor(9, 9), 5]),
    "no teams": volley([sure(2)], []),
}


@pytest.mark.parametrize("fired", SMALL.values(), ids=SMALL)
def test_small_odds_equal_brute_force_over_the_roll(fired):
    assert chances(volley_odds(fired)) == brute_force(fired)


def test_unlike_teams_are_each_weighed_by_their_own_save():
    """One hit or two, with even chances. The first team fails on 1 to 2, and the second on 1."""
    fired = volley([sure(1), Shots("", 1, 8, 0, 1, to_hit_modifier=1)], [3, 2])
    none_die = Fraction(1, 2) * Fraction(2, 3) + Fraction(1, 2) * Fraction(2, 3) * Fraction(5, 6)
    assert chances(volley_odds(fired))["newly_destroyed", 0] == none_die


def test_the_two_methods_agree():
    random, compared = Random(1), 0
    for _ in range(300):
        dealing = dealing_of(random_volley(random, runs=5, shots=6, teams=6))
        if ends := possible_losses(dealing):
            assert team_by_team.counts(dealing, ends) == shot_by_shot.counts(dealing, ends)
            compared += 1
    assert compared > 200
