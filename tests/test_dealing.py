"""Volleys whose shots may hit only some teams: the roll, and its odds and means."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.volleys import DESTROYED, random_volley, volley, with_own_targets
from tests.test_volley import chances, sure
from umpire.calls.meter import Meter
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.artillery import AimedBombardment, Template, roll_bombardment
from umpire.rules.flames_of_war.shooting.hit import can_harm
from umpire.rules.flames_of_war.shooting.means import volley_means
from umpire.rules.flames_of_war.shooting.odds import loss_odds, volley_odds
from umpire.rules.flames_of_war.shooting.roll import roll_volley
from umpire.rules.flames_of_war.shooting.to_hit import like_shots_together, score_to_hit
from umpire.rules.flames_of_war.shooting.volley import Armor, Shots
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.trace import Trace


def dealt_as_the_rule_says(fired, hits_by_run):
    """For each team, the run of each hit that it takes."""
    hands = [[] for _ in fired.teams]
    for run, hits in enumerate(hits_by_run):
        for _ in range(hits):
            places = fired.shots[run].may_hit or range(len(hands))
            hands[min(places, key=lambda place: len(hands[place]))].append(run)
    return hands


def by_every_number_of_hits(fired):
    """Deal each mix of hits. A team's fate is that of its own hits fired at it alone."""

    @cache
    def fate(place, hand):
        shots = [replace(fired.shots[run], count=1, may_hit=None) for run in hand]
        return chances(loss_odds(replace(fired, shots=shots, teams=[fired.teams[place]], score=1)))

    def chance_of(shots, hits):
        hit = Fraction(7 - score_to_hit(fired, shots), 6)
        return comb(shots.count, hits) * hit**hits * (1 - hit) ** (shots.count - hits)

    total = defaultdict(Fraction)
    for mix in product(*[range(shots.count + 1) for shots in fired.shots]):
        if not (chance := prod(map(chance_of, fired.shots, mix))):
            continue
        total["hits", sum(mix)] += chance
        hands = dealt_as_the_rule_says(fired, mix)
        for field in ("newly_destroyed", "newly_bailed_out"):
            losses = [chance]
            for place, hand in enumerate(hands):
                lost = fate(place, tuple(hand)).get((field, 1), 0)
                pairs = zip([*losses, 0], [0, *losses], strict=True)
                losses = [same * (1 - lost) + fewer * lost for same, fewer in pairs]
            for count, each in enumerate(losses):
                total[field, count] += each
    return {end: chance for end, chance in total.items() if chance}


@pytest.mark.parametrize("seed", range(80))
def test_odds_and_means_equal_brute_force(seed):
    random = Random(seed)
    size = random.choice([(6, 1, 7), (4, 3, 6), (3, 6, 3)])
    fired = with_own_targets(random, random_volley(random, *size))
    expected, means = by_every_number_of_hits(fired), Counter()
    for (field, count), chance in expected.items():
        means[field] += count * chance
    assert chances(volley_odds(fired)) == expected
    assert volley_means(fired) == dict(means)


def test_the_roll_deals_as_the_rule_says():
    random = Random(3)
    for _ in range(300):
        fired = with_own_targets(random, random_volley(random, runs=6, shots=9, teams=7))
        fired = replace(fired, shots=[replace(each, to_hit_modifier=-6) for each in fired.shots])
        hands = dealt_as_the_rule_says(fired, [shots.count for shots in fired.shots])
        assert roll_volley(fired, Dice((), "seed"), Trace()).taken == list(map(len, hands))


def test_shots_that_name_every_team_are_dealt_round_die_for_die():
    random = Random(4)
    for _ in range(100):
        fired = random_volley(random, runs=4, shots=6, teams=5)
        everyone = tuple(range(len(fired.teams)))
        named = replace(fired, shots=[replace(each, may_hit=everyone) for each in fired.shots])
        first, second = (roll_volley(each, Dice((), "seed"), Trace()) for each in (fired, named))
        assert first == second


def test_kinds_that_may_hit_fewer_teams_go_first():
    reaches = [None, (1, 2), (2,), (0, 1), (1, 2), None]
    fired = like_shots_together(volley([sure(1, may_hit=each) for each in reaches], [3, 3, 3]))
    kinds = [(shots.may_hit, shots.count) for shots in fired.shots]
    assert kinds == [((2,), 1), ((1, 2), 2), ((0, 1), 1), (None, 2)]


def test_the_trace_says_who_could_be_hit_and_who_was():
    shots = [Shots("SMG", 3, 4, 1, 6, may_hit=(0, 2)), Shots("Rifle", 2, 8, 2, 6)]
    trace = Trace()
    outcome = roll_volley(volley(shots, [3, 3, 3]), Dice([6] * 10), trace)
    assert outcome.taken == [2, 2, 1]
    told = " ".join(step.text for step in trace.steps if step.rule == "fow.shooting.may_hit")
    assert "3 shots from SMG may hit only #1 and #3: #1 takes 2 hits, and #3 takes 1 hit." in told
    assert "2 shots from Rifle may hit any team of the target: #2 takes 2 hits." in told


def test_a_bombardment_tells_apart_teams_that_read_the_same():
    """It ranges in, misses the first team and hits the second, which fails its save."""
    shelled = volley([Shots("", 2, 20, 2, 6)], [3, 3], from_above=True)
    shelled = replace(shelled, teams=[replace(team, id="A of B of C") for team in shelled.teams])
    aimed = AimedBombardment("Guns", Skill.TRAINED, 4, Template.SINGLE, shelled)
    assert roll_bombardment(aimed, Dice([6, 1, 6, 1]), Trace()) == {1: DESTROYED}


def test_a_machine_gun_can_harm_only_the_thinnest_armor():
    """A save of 1 makes armor 1 equal to anti-tank 2, and armor 2 more than it."""
    tanks = volley([], [Armor(2, 2), Armor(1, 1)])
    assert can_harm(tanks, sure(1, 2))
    assert not can_harm(tanks, sure(1, 2, may_hit=(0,)))


def test_shots_at_hidden_teams_are_harder_though_others_are_not():
    hidden = Shots("rifle", 1, 8, 2, 6, may_hit=(0,), concealed=True)
    shots = [Shots("rifle", 1, 8, 2, 6), hidden, replace(hidden, gone_to_ground=True)]
    fired = like_shots_together(volley(shots, [3, 3]))
    assert [score_to_hit(fired, each) for each in fired.shots] == [4, 5, 3]


def test_a_score_is_explained_once_for_all_the_shots_of_a_weapon():
    shots = [Shots("Rifle", 2, 20, 2, 6, may_hit=(place,)) for place in range(3)]
    trace = Trace()
    roll_volley(volley(shots, [3, 3, 3]), Dice([1] * 6), trace)
    assert (
        trace.steps[1].text
        == "For 6 shots from Rifle it is 4+, with +1 for a range of more than 16 in."
    )


def test_means_that_would_take_a_whole_calls_work_are_left_out():
    """Each of 20 teams is hit or not on its own, and the last shot depends on them all."""
    shots = [Shots("", 1, 8, 2, 6, may_hit=(place,)) for place in range(20)]
    assert Meter().run(volley_means, volley([*shots, sure(1)], [3] * 20)) == {}
