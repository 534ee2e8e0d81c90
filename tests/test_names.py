"""Names that are blank or look alike, and what a near miss is told."""

import json

import pytest

from tests.battles.games import GAMES, play, start
from tests.bench.heavy_battles import ends, forces
from umpire.contract.problems import RefusalError
from umpire.faults import unknown

COMPOSED, DECOMPOSED = "J\u00e4ger", "Ja\u0308ger"


def with_units(game, first, second):
    army = forces(game, 1, 1, 1)
    for side, name in zip(army["sides"], (first, second), strict=True):
        side["units"][0]["id"] = name
    return army


def refused_at(game, army):
    with pytest.raises(RefusalError) as refused:
        start(game, army)
    assert refused.value.problem.status == 409
    return [fault.pointer for fault in refused.value.problem.errors]


@pytest.mark.parametrize(
    "blank", ["", " ", "\t\n", "\u00a0\u3000", "\u200b", "\0", "\u3164", "\ufe0f"]
)
def test_a_blank_id_is_refused(blank):
    assert refused_at("cd", with_units("cd", blank, "B")) == ["/sides/0/units/0/id"]


@pytest.mark.parametrize(
    "pair",
    [
        (COMPOSED, DECOMPOSED),
        ("1st", "1st "),
        ("1st Co", "1st\u00a0 Co"),
        ("1st", "1\u200dst"),
        ("T-34", "\u0422-34"),
        ("T-34", "T\u201134"),
        ("Rifle", "Ri\ufb02e"),
        ("\u00cb", "\u0401"),
    ],
    ids=ascii,
)
def test_ids_that_look_alike_are_refused(pair):
    assert refused_at("fow", with_units("fow", *pair)) == ["/sides/1/units/0/id"]


@pytest.mark.parametrize(
    "pair",
    [(COMPOSED, "Jager"), ("a", "A"), ("1st Co", "1stCo"), ("\u0418", "\u0419"), ("\u4e00", "-")],
    ids=ascii,
)
def test_ids_that_can_be_told_apart_are_kept_as_they_came(pair):
    sides = start("fow", with_units("fow", *pair))["battle"]["sides"]
    assert tuple(side["units"][0]["id"] for side in sides) == pair


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pair", [(COMPOSED, DECOMPOSED), ("", " ")], ids=ascii)
def test_a_stored_battle_with_such_ids_plays_on(game, pair):
    text = json.dumps(start(game, with_units(game, "<0>", "<1>"))["battle"])
    battle = json.loads(text.replace("<0>", pair[0]).replace("<1>", pair[1]))
    action = {"move": {"unit": pair[0], "distance": 1}}
    if game == "cd":
        action = {"pin": {"unit": pair[0], "cause": "fire"}}
    result = play(game, battle, [ends(game)[0], action])["result"]
    assert (result["applied"], result["events"][-1]["unit"]) == (2, pair[0])


@pytest.mark.parametrize(
    ("given", "meant", "difference"),
    [
        ("1sr", "1st", '3 it has "t", where you sent "r"'),
        ("1st ", "1st", "4 it has nothing, where you sent a space"),
        ("1s\u200bt", "1st", '3 it has "t", where you sent U+200B'),
        ("\u0422-34", "T-34", '1 it has "T", where you sent "\u0422" (U+0422)'),
        (
            DECOMPOSED,
            COMPOSED,
            '2 it has "\u00e4" (U+00E4), where you sent "a\u0308" (U+0061 U+0308)',
        ),
        ("Jager", DECOMPOSED, '2 it has "a\u0308" (U+0061 U+0308), where you sent "a"'),
        ("x" * 99 + " #2 ", "x" * 99 + " #2", "103 it has nothing, where you sent a space"),
    ],
    ids=ascii,
)
def test_a_near_miss_says_how_it_differs(given, meant, difference):
    known = ["2nd", "x" * 99 + " #1", meant, "x" * 99 + " #3"]
    detail = unknown("", "unit", given, known).detail
    assert detail.endswith(f'Did you mean "{meant}"? At character {difference}.')
