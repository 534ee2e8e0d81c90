"""Battles as releases have returned them, which every later one must open and play on.

Never rewrite a file in `stored`. Each holds a battle, and actions and dice that it must take.
"""

import json
from pathlib import Path

import pytest

from tests.battles.games import GAMES, play

STORED = sorted(Path(__file__).with_name("stored").glob("*.json"))


def test_each_game_has_one():
    assert {file.name.partition("-")[0] for file in STORED} == GAMES.keys()


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_it_opens_whole_and_plays_on(file):
    game, stored = file.name.partition("-")[0], json.loads(file.read_text())
    assert play(game, stored["battle"], [])["result"]["battle"] == stored["battle"]
    answer = play(game, stored["battle"], stored["actions"], dice={"rolls": stored["rolls"]})
    result = answer["result"]
    assert (result["applied"], answer["unused_rolls"]) == (len(stored["actions"]), 0)
    assert [event["type"] for event in result["events"]] == stored["events"]
