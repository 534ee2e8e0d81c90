"""A small run of the fuzzer that `make bench` runs at length."""

from collections import Counter

import pytest

from tests.battles.edits import edited_requests, status_of
from tests.battles.games import GAMES, play, start
from tests.bench.heavy_battles import forces


@pytest.mark.parametrize("game", GAMES)
def test_a_battle_edited_by_hand_gives_an_answer_or_a_409(game):
    requests = [request for seed in range(8) for request in edited_requests(game, seed)]
    statuses = Counter(status_of(game, request) for request in requests)
    assert statuses.keys() == {200, 409}
    assert min(statuses.values()) > 50


def test_empty_house_rules_do_not_come_back_in_the_battle():
    battle = start("fow", forces("fow", 1, 1, 1))["battle"]
    assert play("fow", battle | {"house_rules": {}}, [])["result"]["battle"] == battle


def test_a_unit_without_waves_cannot_have_lost_one():
    battle = start("fow", forces("fow", 1, 1, 1))["battle"]
    battle["sides"][1]["units"][0]["waves_lost"] = 1
    assert status_of("fow", {"battle": battle, "actions": []}) == 409
