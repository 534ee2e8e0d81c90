"""A battle takes all that the manual promises, and refuses more with its cause."""

import json
from fractions import Fraction

import pytest

from tests.battles.games import GAMES, play, start
from tests.bench import heavy_battles
from tests.bench.heavy_battles import LONGEST, call, ends, forces, harmless_volleys
from tests.support.calls import ask
from umpire.contract.codec import answer
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.problems import RefusalError


def refusal(*question):
    with pytest.raises(RefusalError) as refused:
        ask(*question)
    problem = refused.value.problem
    return problem.status, problem.errors[0].pointer


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("shape", [(50, 1, 10), (5, 1, 100), (5, 100, 1)], ids=str)
def test_the_largest_battles_take_500_actions(game, shape):
    assert ask(*call(game, forces(game, *shape), ends(game)))["result"]["applied"] == 500


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("shape", "status", "pointer"),
    [
        ((51, 1, 1), 422, "/sides/0/units"),
        ((1, 2, 51), 409, "/sides/0/units/0/"),
        ((6, 1, 100), 409, "/sides"),
        ((5, 1, 100, LONGEST * 2), 409, "/sides"),
    ],
    ids=["units", "a unit", "a battle", "bytes"],
)
def test_forces_past_a_limit_are_refused(game, shape, status, pointer):
    refused = refusal(f"{game}_start_battle", forces(game, *shape))
    assert (refused[0], refused[1][: len(pointer)]) == (status, pointer)


@pytest.mark.parametrize("game", GAMES)
def test_a_battle_ends_with_turn_1000(game):
    battle = start(game, forces(game, 1, 1, 1))["battle"] | {"turn": 1000}
    request = {"battle": battle, "actions": ends(game) * 2}
    assert refusal(f"{game}_play", request) == (409, "/battle/turn")


def test_a_call_takes_10000_dice_and_no_more():
    """Five units of 100 teams, at 20 shots each, that all miss. The reply is too many."""
    battle = start("fow", forces("fow", 5, 1, 100))["battle"]
    actions = harmless_volleys(5)
    for action in actions:
        action.get("shoot", {}).pop("fire", None)
    dice = {"rolls": [1] * 10_000, "seed": "more"}
    answer = play("fow", battle, actions[:9], dice=dice)
    assert (answer["result"]["applied"], answer["result"]["battle"]["dice_thrown"]) == (9, 10_000)
    assert refusal("fow_play", {"battle": battle, "actions": actions, "dice": dice}) == (409, "")


def test_a_long_replay_is_answered():
    operation, request = heavy_battles.long_replay()
    assert sum("shoot" in action for action in request["actions"]) == 36
    result = ask(operation, request)["result"]
    assert (result["applied"], result["battle"]["dice_thrown"]) == (500, 36 * 40 * 2)


@pytest.mark.parametrize(
    ("question", "mean"),
    [
        # Trained teams are hit on 3+, or on 4+ beyond 16 inches. Nine tanks are that far.
        (heavy_battles.tanks_at_two_ranges, 2 * (9 * Fraction(1, 2) + 8 * Fraction(2, 3))),
        (heavy_battles.whole_company, (56 + 1 + 24 + 6 + 4 + 2) * Fraction(2, 3)),
    ],
    ids=["17 tanks", "40 teams"],
)
def test_a_real_volley_has_its_odds(question, mean):
    means = {each["field"]: Fraction(each["fraction"]) for each in ask(*question())["means"]}
    assert means["hits"] == mean
    assert 0 < means["newly_destroyed"] < 11


def test_600_shots_have_odds_and_those_too_long_to_write_are_refused():
    def volley(shooters, rate):
        guns = heavy_battles.tanks(shooters, rate)
        return heavy_battles.volley_with_odds(guns, heavy_battles.tanks(2), range=1)

    no_hits = ask(*volley(30, 20))["odds"][0]
    assert (no_hits["field"], no_hits["fraction"]) == ("hits", f"1/{3**600}")
    with pytest.raises(RefusalError, match="too many for their exact chances"):
        ask(*volley(60, 20))


def test_odds_with_more_entries_than_an_answer_holds_are_refused():
    """2,000 shots that armor stops have short fractions, for 2,001 numbers of hits."""
    operation, request = call("fow", forces("fow", 1, 1, 100), ends("fow")[:2], 2)
    battle = ask(operation, request)["result"]["battle"]
    shoot = {"shoot": {"unit": "A0", "target": "B0", "range": 1}}
    request = {"battle": battle, "actions": [shoot], "include_odds": True}
    with pytest.raises(RefusalError, match="too many for their exact chances"):
        ask(operation, request)


def test_a_trace_that_repeats_long_names_is_stopped():
    moves = [{"move": {"unit": f"A0{LONGEST}", "distance": 9}}] * 499
    operation, request = call("fow", forces("fow", 1, 1, 100, LONGEST), [ends("fow")[0], *moves])
    assert ask(operation, request | {"actions": request["actions"][:50]})["result"]["applied"] == 50
    assert refusal(operation, request) == (409, "")


def test_a_battle_that_grows_can_always_be_sent_back_and_played_on():
    """`ask` writes JSON as `requests` does, and would raise a 413."""
    battle, volley = heavy_battles.grown_to_the_limit()
    assert 900 * 1024 < len(json.dumps(battle)) < 1024 * 1024
    assert refusal("fow_play", {"battle": battle, "actions": [volley]}) == (409, "/actions")
    for action in [*ends("fow")[2:], *ends("fow"), *ends("fow")[:2], volley]:
        result = play("fow", battle, [action])["result"]
        assert result["applied"] == 1
        battle = result["battle"]


def test_only_an_action_that_the_game_needs_may_use_the_last_of_the_room(monkeypatch):
    """With no room for any growth by choice, a unit cannot be pinned, but what is due is played."""
    army = forces("cd", 1, 1, 2)
    army["sides"][0]["units"][0]["morale"] = 8
    hit = {"hit": {"unit": "A0", "stand": "0 #1", "source": "small_arms", "result": "destroyed"}}
    battle = play("cd", start("cd", army)["battle"], [hit])["result"]["battle"]
    monkeypatch.setattr("umpire.battle.size.MAX_BY_CHOICE", 0)
    pin = {"pin": {"unit": "B0", "cause": "fire"}}
    assert refusal("cd_play", {"battle": battle, "actions": [pin]}) == (409, "/actions")
    for action in ends("cd")[0], {"morale_check": {"unit": "A0"}}:
        before, battle = (
            battle,
            play("cd", battle, [action], dice={"rolls": [10]})["result"]["battle"],
        )
        assert len(json.dumps(battle)) > len(json.dumps(before))


def test_forces_that_are_too_large_only_once_escaped_do_not_start_but_play_on_if_stored():
    name = "\N{CYRILLIC SMALL LETTER ZHE}" * 190
    assert refusal("fow_start_battle", forces("fow", 5, 1, 100, name)) == (409, "/sides")

    text = json.dumps(start("fow", forces("fow", 5, 1, 100, "~"))["battle"]).replace("~", name)
    move = {"move": {"unit": f"A0{name}", "distance": 1}}
    request = {"battle": json.loads(text), "actions": [ends("fow")[0], move]}
    assert len(json.dumps(request)) > 1024 * 1024
    body = json.dumps(request, ensure_ascii=False).encode()
    assert json.loads(answer(ENDPOINTS["fow_play"], body))["result"]["applied"] == 2
