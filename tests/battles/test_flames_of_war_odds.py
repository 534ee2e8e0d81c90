"""The odds of a fight and of a bombardment, against every way that the dice fall, and icepool."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.battles import scenes
from tests.support import icepool_bombardment
from tests.support.calls import ask
from tests.support.icepool_bombardment import Team
from tests.support.icepool_volley import BAILED_OUT

RIFLE, GUN, DUG_IN, NO_SAVE = Team(), Team(save=5), Team(in_cover=True), Team(save=7)
OPEN_TOPPED, TANK, ABANDONED = Team(top=0), Team(top=1), Team(top=1, condition=BAILED_OUT)


def odds_of(request):
    odds = ask("fow_play", request | {"include_odds": True, "dice": {"rolls": []}})["odds"]
    return {(each["field"], int(each["value"])): Fraction(each["fraction"]) for each in odds}


def brute_force(request):
    """Play it with every face of every die, and count what its events show."""
    chances, paths = Counter(), [()]
    while paths:
        rolls = paths.pop()
        answer = ask("fow_play", request | {"dice": {"rolls": rolls}})
        if "next_roll" in answer:
            paths += [(*rolls, face) for face in range(1, 7)]
            continue
        shown = Counter()
        for event in answer["result"]["events"]:
            shown[event["type"]] += event.get("hits") or len(event.get("teams", ()))
        chance = Fraction(1, 6 ** len(rolls))
        chances["hits", shown["hit"]] += chance
        chances["newly_destroyed", shown["destroyed"]] += chance
        chances["newly_bailed_out", shown["bailed_out"]] += chance
    return chances


SMALL = {
    "a fight with a team that has no save": ("fight", {2: 3}, 5, [NO_SAVE, NO_SAVE]),
    "a fight of two ratings with one tank": ("fight", {2: 1, 4: 1}, 5, [OPEN_TOPPED]),
    "a fight with a tank and a gun": ("fight", {4: 1, 2: 2}, 5, [TANK, NO_SAVE]),
    "two guns at a team in cover": ("bombardment", [DUG_IN], 3, 4, "hits", 2, 4),
    "four guns at a tank that is bailed out": ("bombardment", [ABANDONED], 2, 5, None, 4, 4),
    "four guns at two teams": ("bombardment", [RIFLE, OPEN_TOPPED], 2, 5, None, 20, 1),
    "eight guns at a gun": ("bombardment", [GUN], 4, 3, "misses", 2, 6),
}


@pytest.mark.parametrize("case", SMALL.values(), ids=SMALL)
def test_small_odds_equal_brute_force_over_the_real_roll(case):
    kind, *facts = case
    request = getattr(scenes, kind)(*facts)
    assert odds_of(request) == brute_force(request)


MIXED = [RIFLE, TANK, DUG_IN, GUN, ABANDONED, OPEN_TOPPED, RIFLE, Team(top=2), DUG_IN]
MIDDLING = {
    "a company fights a platoon": ("fight", {2: 18}, 5, [NO_SAVE] * 7),
    "pioneers and rifles fight tanks": ("fight", {4: 4, 2: 7}, 4, [TANK, OPEN_TOPPED, TANK]),
    "three ratings fight mixed teams": (
        "fight",
        {2: 5, 5: 2, 3: 3},
        3,
        [NO_SAVE, OPEN_TOPPED, ABANDONED, TANK],
    ),
    "two guns": ("bombardment", MIXED, 2, 3, "hits", 3, 5),
    "four guns": ("bombardment", MIXED, 4, 4, None, 4, 4),
    "eight guns": ("bombardment", MIXED * 2, 3, 5, "misses", 5, 2),
}


@pytest.mark.parametrize("case", MIDDLING.values(), ids=MIDDLING)
def test_middling_odds_equal_icepool(case):
    kind, *facts = case
    assert odds_of(getattr(scenes, kind)(*facts)) == {
        (field, count): die.probability(count)
        for field, die in getattr(icepool_bombardment, kind)(*facts).items()
        for count in die.outcomes()
        if die.quantity(count)
    }
