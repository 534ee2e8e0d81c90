"""The odds are exact: they equal brute force over the real rule, and icepool."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from math import comb

import pytest
from icepool import d10

from tests.battles.games import play, random_game
from tests.support import icepool_volley
from tests.support.calls import ask, example
from tests.support.generate import requests_for
from tests.support.icepool_volley import BAILED_OUT, FIGHTING, Gun
from umpire.contract.problems import RefusalError

FIELDS = ("outcome", "newly_destroyed", "newly_bailed_out", "stands_failed")


def published(operation, request):
    answer = ask(operation, request | {"include_odds": True, "dice": {"rolls": []}})
    return {(c["field"], c["value"]): Fraction(c["fraction"]) for c in answer["odds"]}


def brute_force(operation, request, rolls=()):
    """Try every face of every die, knowing nothing but `next_roll`."""
    answer = ask(operation, request | {"include_odds": False, "dice": {"rolls": rolls}})
    if result := answer.get("result"):
        return {(field, str(result[field])): Fraction(1) for field in FIELDS if field in result}
    sides, odds = answer["next_roll"]["sides"], defaultdict(Fraction)
    for face in range(1, sides + 1):
        for ending, chance in brute_force(operation, request, (*rolls, face)).items():
            odds[ending] += chance / sides
    return odds


def tanks(
    shots, fighting, bailed_out=0, skill="veteran", armor=3, anti_tank=7, firepower=4, range=8
):
    teams = {"fighting": fighting, "destroyed": 0, "bailed_out": bailed_out}
    return {
        "distance_unit": "inches",
        "range": range,
        "shots": shots,
        "anti_tank": anti_tank,
        "firepower": firepower,
        "target": {"skill": skill, "motivation": "confident", "armor": armor, "teams": teams},
    }


def troops(shots, fighting, **target):
    teams = {"fighting": fighting, "destroyed": 1, "bailed_out": 1}
    target = {"type": "infantry", "skill": "veteran", "teams": teams} | target
    return {"distance_unit": "cm", "range": 30, "shots": shots, "firepower": 5, "target": target}


def with_others(request, *others):
    keys = ("shots", "firepower", "to_hit_modifier", "anti_tank")
    return request | {"other_weapons": [dict(zip(keys, each, strict=False)) for each in others]}


SMALL = [
    ("fow_damage_outcome", tanks(0, 2)),
    ("fow_damage_outcome", tanks(3, 0)),
    ("fow_damage_outcome", tanks(1, 3)),
    ("fow_damage_outcome", tanks(1, 0, 1)),
    ("fow_damage_outcome", tanks(2, 1, range=17)),
    ("fow_damage_outcome", tanks(2, 1, 1, range=17)),
    ("fow_damage_outcome", tanks(3, 1, 1, anti_tank=20, range=17)),
    ("fow_damage_outcome", tanks(3, 2, firepower=1, range=17)),
    ("fow_damage_outcome", tanks(2, 2, armor=20)),
    ("fow_damage_outcome", with_others(tanks(1, 1, 1, range=17), (2, 2, -4, 20))),
    ("fow_casualties", troops(3, 2)),
    ("fow_casualties", with_others(troops(1, 2, bulletproof_cover=True), (1, 2, 1))),
    ("fow_casualties", troops(2, 1, type="gun", bulletproof_cover=True)),
    ("fow_casualties", troops(2, 0)),
    ("fow_platoon_morale_check", example("fow_platoon_morale_check", commander_joined=True)),
    ("fow_wave_replacement", example("fow_wave_replacement", house_rules={"wave_score": 6})),
    ("fow_wave_replacement", example("fow_wave_replacement")),
    ("fow_morale_check", example("fow_morale_check")),
    ("cd_close_combat_morale", example("cd_close_combat_morale")),
    *[("cd_morale_check", {"morale": morale, "stands": []}) for morale in (0, 1, 6, 10, 11)],
]


@pytest.mark.parametrize(("operation", "request_"), SMALL)
def test_small_odds_equal_brute_force(operation, request_):
    assert published(operation, request_) == brute_force(operation, request_)


def chances_of(field, die):
    return {(field, str(int(n))): die.probability(n) for n in die.outcomes() if die.quantity(n)}


@pytest.mark.parametrize(
    ("shots", "fighting", "bailed_out", "armor"),
    [(40, 10, 0, 3), (23, 4, 3, 5), (12, 1, 0, 6), (5, 9, 2, 1), (17, 0, 4, 2), (21, 5, 2, 0)],
)
def test_middling_volleys_equal_icepool(shots, fighting, bailed_out, armor):
    teams = [(armor, FIGHTING)] * fighting + [(armor, BAILED_OUT)] * bailed_out
    destroyed, bailed = icepool_volley.volley([Gun(shots, 3, 7, 4)], teams, motivation=4)
    request = tanks(shots, fighting, bailed_out, "trained", armor)
    assert published("fow_damage_outcome", request) == (
        chances_of("newly_destroyed", destroyed) | chances_of("newly_bailed_out", bailed)
    )


def in_contact(count):
    return [{"id": str(n), "in_contact": True} for n in range(count)]


def test_a_middling_close_combat_equals_icepool():
    sizes = {9: 12, 6: 7, 3: 4, 0: 2, 12: 5}
    units = [
        {"id": str(morale), "morale": morale, "stands": in_contact(stands)}
        for morale, stands in sizes.items()
    ]
    failures = sum(stands @ (d10 > morale) for morale, stands in sizes.items())
    assert published("cd_close_combat_morale", {"units": units}) == (
        chances_of("stands_failed", failures)
    )


@pytest.mark.parametrize("operation", sorted({operation for operation, _ in SMALL}))
def test_odds_are_in_lowest_terms_and_include_what_happens(operation):
    answers = []
    for n, request in enumerate(requests_for(operation, 100)):
        with suppress(RefusalError):  # Some repeat an id, or go past a limit.
            answers.append(
                ask(operation, request | {"include_odds": True, "dice": {"seed": str(n)}})
            )
    assert len(answers) > 50
    for answer in answers:
        for chance in answer["odds"]:
            exact = Fraction(chance["fraction"])
            assert chance["fraction"] == f"{exact.numerator}/{exact.denominator}"
            assert chance["probability"] == pytest.approx(float(exact))
        result = answer["result"]
        fields = {chance["field"] for chance in answer["odds"]}
        assert fields == {field for field in FIELDS if field in result}
        possible = {(chance["field"], chance["value"]) for chance in answer["odds"]}
        assert {(field, str(result[field])) for field in fields} <= possible


def test_100_shots_at_100_tanks_are_100_separate_chances():
    """No tank is hit twice, so each shot has its own chance to destroy.

    It hits on 2+, always penetrates, and firepower is 4+: 5/12.
    Otherwise its hit bails the crew out, which is 5/12 too.
    """
    odds = published("fow_damage_outcome", tanks(100, 100, 0, "conscript", 1, anti_tank=20))
    each = Fraction(5, 12)
    assert odds == {
        (field, str(n)): comb(100, n) * each**n * (1 - each) ** (100 - n)
        for field in ("newly_destroyed", "newly_bailed_out")
        for n in range(101)
    }


def test_the_largest_volley_has_the_known_chances_of_no_loss_and_of_the_greatest():
    """200 shots at 100 fighting tanks and then 100 that have bailed out, so none is hit twice.

    A shot hits on 2+, always penetrates, and destroys on 4+. If it does not, a crew that is
    already out is lost anyway unless it rolls 4+.
    """
    odds = published("fow_damage_outcome", tanks(200, 100, 100, "conscript", anti_tank=20))
    hit, fighting, out = Fraction(5, 6), Fraction(1, 2), Fraction(3, 4)
    assert odds["newly_destroyed", "200"] == hit**200 * fighting**100 * out**100
    assert odds["newly_destroyed", "0"] == sum(
        comb(200, hits)
        * hit**hits
        * (1 - hit) ** (200 - hits)
        * (1 - fighting) ** min(hits, 100)
        * (1 - out) ** max(hits - 100, 0)
        for hits in range(201)
    )


def test_a_probability_is_never_rounded_to_impossible_or_certain():
    units = [{"id": str(n), "morale": 1, "stands": in_contact(50)} for n in range(8)]
    request = {"units": units, "include_odds": True}
    all_pass = ask("cd_close_combat_morale", request)["odds"][0]
    assert all_pass["fraction"] == f"1/{10**400}"
    assert all_pass["probability"] > 0

    overkill = tanks(200, 1, skill="conscript", anti_tank=20) | {"include_odds": True}
    destroyed = ask("fow_damage_outcome", overkill)["odds"][1]
    assert (destroyed["value"], float(Fraction(destroyed["fraction"]))) == ("1", 1.0)
    assert destroyed["probability"] < 1


def what_the_dice_did(move):
    """The counts of one action in a Flames of War battle, from its events before any captures."""
    events = list(takewhile(lambda e: e["type"] != "assault_won", move.answer["result"]["events"]))
    units = [unit for side in move.before["battle"]["sides"] for unit in side["units"]]
    riders = {(u["id"], team["id"]) for u in units for team in u["teams"] if "riding" in team}

    def teams(kind):
        """Odds count only the teams that were aimed at, and so no passengers."""
        named = [(e["unit"], team) for e in events if e["type"] == kind for team in e["teams"]]
        return sum(team not in riders for team in named)

    return {
        "hits": sum(event["hits"] for event in events if event["type"] == "hit"),
        "newly_destroyed": teams("destroyed"),
        "newly_bailed_out": teams("bailed_out"),
        "remounted": teams("remounted"),
    }


def test_the_odds_in_battles_foretell_what_their_dice_do():
    """Whatever happens was possible, and over many games each count is near its mean."""
    surplus, variance = defaultdict(float), defaultdict(float)
    for move in (move for seed in range(20) for move in random_game("fow", seed, tries=150)):
        if not move.answer["rolls"]:
            continue
        asked = {"dice": {"rolls": []}, "include_odds": True}
        odds = play("fow", move.before["battle"], [move.action], **asked)["odds"]
        for field, happened in what_the_dice_did(move).items():
            if chances := {int(c["value"]): c["probability"] for c in odds if c["field"] == field}:
                assert happened in chances, (field, move.action)
                mean = sum(n * chance for n, chance in chances.items())
                surplus[field] += happened - mean
                variance[field] += sum((n - mean) ** 2 * chance for n, chance in chances.items())
    assert min(variance[field] for field in ("hits", "newly_destroyed")) > 25
    assert {field for field in surplus if surplus[field] ** 2 > 4**2 * variance[field]} == set()
