"""The volley pipeline, on mixes of shots and teams that no single question can ask about."""

import doctest
from collections import Counter, defaultdict
from fractions import Fraction
from math import prod
from random import Random

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from tests.support import icepool_volley
from tests.support.icepool_volley import Gun
from tests.support.volleys import BAILED_OUT, DESTROYED, FIGHTING, random_volley, volley
from umpire.calls.dice_answer import DiceAnswer, publish
from umpire.calls.meter import Meter
from umpire.rules.dice import Dice, OutOfDiceError
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.shooting import run_by_run, shot_by_shot, team_by_team, weighing
from umpire.rules.flames_of_war.shooting.odds import loss_odds, volley_odds, weigh
from umpire.rules.flames_of_war.shooting.roll import roll_volley
from umpire.rules.flames_of_war.shooting.volley import Armor, Shots, TargetTeam
from umpire.rules.trace import Steps, Trace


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
            hits, conditions, _ = roll_volley(fired, Dice(rolls), Trace())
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


LIGHT, HEAVY = Armor(1, 0), Armor(4, 2)
HARD_TO_HIT = Shots("far", 1, 20, 5, 5, to_hit_modifier=2)
SMALL = {
    "unlike saves": volley([Shots("rifle", 3, 20, 2, 6, 1)], [3, 5]),
    "two weapons at cover": volley([HARD_TO_HIT, sure(2, 0, 3)], [5, 3], bulletproof_cover=True),
    "two weapons at one tank": volley([HARD_TO_HIT, sure(1, 6, 4)], [Armor(2, 1)]),
    "a tank, a wreck and a gun": volley(
        [HARD_TO_HIT, sure(1, 5, 3, side_armor=True), sure(1, 20)], [[Armor(3, 1)], Armor(3, 1), 5]
    ),
    "a weapon that cannot hit": volley([Shots("", 2, 8, 9, 3, 4), sure(2)], [3, Armor(9, 9), 5]),
    "harmless hits that go round": volley(
        [sure(1, 4, 4), Shots("", 3, 8, 0, 6), sure(1, 20)], [Armor(3, 1), Armor(9, 9)]
    ),
    "a short weapon and a long one": volley(
        [Shots("SMG", 1, 4, 1, 6, may_hit=(0,)), Shots("rifle", 2, 20, 2, 6, 1)], [3, 5]
    ),
    "targets that overlap": volley(
        [replace(HARD_TO_HIT, may_hit=(1, 2)), sure(1, 6, 4, may_hit=(0, 1))],
        [Armor(2, 1), [Armor(3, 1)], 5],
    ),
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


def test_the_worked_example_is_real():
    assert doctest.testmod(weighing) == (0, 4)


METHODS = team_by_team, shot_by_shot, run_by_run


def test_the_methods_agree():
    random, compared = Random(1), 0
    for _ in range(300):
        dealt = weigh(random_volley(random, runs=5, shots=6, teams=6))
        if dealt.new_states:
            first, second, third = (dict(enumerate(each.counts(dealt))) for each in METHODS)
            assert chances(first) == chances(second) == chances(third)
            compared += 1
    assert compared > 200


@pytest.mark.parametrize(
    ("guns", "tanks"),
    [
        (
            [Gun(6, 3, 7, 4), Gun(5, 4, 5, 5), Gun(4, 2, 9, 3)],
            [HEAVY] * 5 + [LIGHT, LIGHT, [HEAVY], HEAVY],
        ),
        ([Gun(9, 3, 7, 4), Gun(8, 5, 6, 2)], [LIGHT, [HEAVY], HEAVY]),
        ([Gun(3, 3, 7, 4), Gun(2, 1, 5, 5), Gun(3, 4, 7, 4), Gun(3, 3, 8, 6)], [HEAVY, LIGHT] * 4),
        ([Gun(7, 3, 7, 4), Gun(6, 5, 7, 4)], [HEAVY, LIGHT, [LIGHT], HEAVY, HEAVY]),
    ],
)
def test_middling_odds_equal_icepool(guns, tanks):
    shots = [Shots("", g.shots, 8, g.anti_tank, g.firepower, g.to_hit - 3) for g in guns]
    fired = volley(shots, tanks)
    states = [(team.protection.front, team.condition) for team in fired.teams]
    dice = icepool_volley.volley(guns, states, motivation=4)
    assert chances(loss_odds(fired)) == {
        (field, count): die.probability(count)
        for field, die in zip(("newly_destroyed", "newly_bailed_out"), dice, strict=True)
        for count in die.outcomes()
        if die.quantity(count)
    }


def handfuls(fired, random):
    """The dice of a whole volley as a player would throw them, and the label of each."""
    rolls, labels = [], []
    while True:
        try:
            roll_volley(fired, Dice(rolls), Trace())
        except OutOfDiceError as stop:
            asked = stop.next_roll
            assert len(asked.labels or [""] * asked.count) == asked.count
            labels += [(len(rolls), label) for label in asked.labels or [""] * asked.count]
            rolls += random.choices(range(1, 7), k=asked.count)
        else:
            return rolls, labels


def shuffled_within(groups, rolls, random):
    faces = defaultdict(list)
    for group, face in zip(groups, rolls, strict=True):
        faces[group].insert(random.randint(0, len(faces[group])), face)
    return [faces[group].pop() for group in groups]


def test_dice_with_the_same_label_are_interchangeable_and_others_are_not():
    random, order_mattered = Random(2), 0
    for _ in range(500):
        fired = random_volley(random, runs=4, shots=5, teams=3)
        rolls, labels = handfuls(fired, random)
        outcome = roll_volley(fired, Dice(rolls), Trace())
        assert roll_volley(fired, Dice(shuffled_within(labels, rolls, random)), Trace()) == outcome
        regardless = shuffled_within([handful for handful, _ in labels], rolls, random)
        order_mattered += roll_volley(fired, Dice(regardless, "more"), Trace()) != outcome
    assert order_mattered > 100


def test_the_trace_says_which_team_took_which_hit():
    fired = volley([Shots("76mm", 3, 8, 6, 3), sure(1)], [Armor(3, 1), 5, [Armor(3, 1)]])
    trace = Trace()
    outcome = roll_volley(fired, Dice([3, 4, 5, 1, 6, 3, 2, 3, 1]), trace)
    assert outcome == (4, [BAILED_OUT, FIGHTING, DESTROYED], [2, 1, 1])
    told = " ".join(step.text for step in trace.steps)
    for fact in (
        "3 shots from 76mm at 3+: rolled 3, 4, 5, for 3 hits",
        "armor 3 against anti-tank 6: #1 rolled 1 (through), #3 rolled 3 (equal)",
        "at 5+: #2 rolled 6 (saved)",
        "anti-tank 0: #1 needs no roll (stopped)",
        "firepower at 3+: #1 rolled 2 (bail-out), #3 rolled 3 (bail-out)",
        "#3 rolled 1 (destroyed)",
        "destroys #3, and bails out #1",
    ):
        assert fact in told


def test_the_largest_trace_has_few_steps_that_fit_their_field():
    name = "\N{SNOWMAN}" * 200
    shots = [Shots(name, 24, 9999.999, 9, 6, -6) for _ in range(100)]
    teams = [TargetTeam(f"{name} #{n}", BAILED_OUT, Armor(3 + n % 3, 0)) for n in range(100)]
    trace = Trace()
    roll_volley(replace(volley(shots, []), teams=teams), Dice((), "seed"), trace)
    assert len(trace.steps) <= 12
    convert(to_builtins(trace.steps), Steps)


def mixed_teams(count):
    return ([3] * (count * 3 // 5) + [5] * (count // 5) + [Armor(1, 0)] * count)[:count]


MISS = {8: Fraction(1, 3), 20: Fraction(1, 2)}
"""By range: trained teams are hit on 3+, or on 4+ beyond 16 inches."""
REAL = {
    "rifles, machine-guns and anti-tank rifles": [(18, 8, 2, 6), (12, 20, 2, 6), (4, 8, 5, 5)],
    "a company with all its support": [
        *[(18, 8, 2, 6), (6, 8, 2, 6), (2, 8, 5, 5)],
        *[(8, 20, 2, 6), (12, 20, 2, 6), (4, 20, 3, 4), (6, 20, 7, 4), (4, 20, 9, 3)],
    ],
    "five kinds in equal numbers": [(12, 8, 3 + n, 6 - n) for n in range(5)],
}


@pytest.mark.parametrize("weapons", REAL.values(), ids=REAL)
def test_a_real_volley_is_within_the_budget_at_any_size_of_target(weapons):
    shots = [Shots("", *weapon) for weapon in weapons]
    for count in (1, 4, 40):
        for teams in (mixed_teams(count), [3] * count, [Armor(1, 0)] * count):
            odds = Meter().run(volley_odds, volley(shots, teams, bulletproof_cover=True))
            assert chances(odds)["hits", 0] == prod(
                MISS[each.range] ** each.count for each in shots
            )


def test_shots_that_armor_stops_leave_a_company_its_odds():
    ratings = [(36, 2, 6), (27, 1, 6), (12, 2, 6), (4, 5, 5), (2, 1, 4), (1, 2, 6)]
    shots = [Shots("", count, 4, *weapon) for count, *weapon in ratings]
    for count in (1, 4, 40):
        odds = Meter().run(volley_odds, volley(shots, [Armor(1, 1)] * count))
        assert chances(odds)["hits", 0] == Fraction(1, 3) ** 82  # Each shot hits on 3+.


def test_the_longest_fractions_fit_their_field():
    def fired(shots):
        teams = [Armor(5, 0), [Armor(5, 0)]]
        return volley([Shots("", shots, 8, 8, 6, -1)], teams, motivation=Motivation.RELUCTANT)

    longest = fired(600)
    odds, means = publish(volley_odds(longest))
    convert(
        to_builtins(DiceAnswer(rolls=(), unused_rolls=0, odds=odds, means=means, trace=())),
        DiceAnswer[int],
    )
    assert max(len(chance.fraction) for chance in odds) > 3000


def test_teams_that_need_the_same_save_are_told_in_one_sentence():
    fired = volley([sure(2)], [3, 3])
    fired = replace(fired, teams=[fired.teams[0], replace(fired.teams[1], in_cover=True)])
    trace = Trace()
    roll_volley(fired, Dice([3, 4]), trace)
    assert trace.steps[-1].text.endswith("at 3+: #1 rolled 3 (saved), #2 rolled 4 (saved).")
