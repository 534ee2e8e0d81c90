"""A small run of the fuzzer that `make bench` runs at length."""

from collections import Counter

import pytest

from tests.battles.edits import edited_requests, status_of
from tests.battles.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_battle_edited_by_hand_gives_an_answer_or_a_409(game):
    requests = [request for seed in range(8) for request in edited_requests(game, seed)]
    statuses = Counter(status_of(game, request) for request in requests)
    assert statuses.keys() == {200, 409}
    assert min(statuses.values()) > 50
