"""A battle takes all that the manual promises, and refuses more before doing it."""

import pytest

from tests.battles.games import GAMES, play, start
from tests.bench.heavy_battles import LONGEST, call, ends, forces, harmless_volleys
from tests.support.calls import ask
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


def test_too_much_work_is_refused_before_any_is_done(monkeypatch):
    question = call("fow", forces("fow", 5, 1, 100), harmless_volleys(5))
    monkeypatch.setattr("umpire.battle.calls.reduce", None)
    assert refusal(*question) == (409, "")
