"""A volley's means, which are worked out without its odds."""

import random
from fractions import Fraction

import pytest

from tests.measure.crowds import riflemen
from tests.support.calls import ask
from tests.support.volleys import random_volley, volley
from umpire.rules.flames_of_war.shooting.means import volley_means
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.volley import Shots


def test_two_shots_at_one_team():
    """Each hits on 3+ and beats a save of 3+ one time in three, so it survives each by 7/9."""
    assert volley_means(volley([Shots("rifle", 2, 8, 2, 6)], [3])) == {
        "hits": Fraction(4, 3),
        "newly_destroyed": 1 - Fraction(7, 9) ** 2,
        "newly_bailed_out": 0,
    }


@pytest.mark.parametrize("seed", range(60))
def test_they_are_the_means_of_the_whole_odds(seed):
    shooting = random_volley(random.Random(seed), runs=4, shots=6, teams=6)
    assert volley_means(shooting) == {
        field: Fraction(sum(n * weight for n, weight in enumerate(weights)), sum(weights))
        for field, weights in volley_odds(shooting).items()
    }


@pytest.mark.parametrize("teams", [30, 60])
def test_a_volley_with_too_many_ways_is_offered_without_means_and_the_trace_says_why(teams):
    answer = ask("fow_measure", riflemen(teams) | {"include_odds": True})
    choice = answer["result"]["choices"][0]
    assert choice["label"] == "Shoot at B with A"
    assert "means" not in choice
    why = "Shoot at B with A: its hits can fall in too many ways to work out their means."
    assert why in [step["text"] for step in answer["trace"]]
