"""The manual's client, which knows no rule, plays whole games over HTTP."""

import random

import pytest

from tests.battles.games import GAMES, choose, is_over
from tests.support.examples import DOCUMENTED_URL, blocks
from tests.support.server import ROOT
from umpire.rules.catalogue import GAME_OF_PREFIX


@pytest.fixture
def client(server):
    code = next(code for kind, code in blocks(ROOT / "docs/battles.md") if kind == "python")
    names = {}
    exec(code.replace(DOCUMENTED_URL, server.url), names)
    return names


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_the_sample_battle_until_it_is_over_or_for_six_turns(client, game):
    rules, rng, turns = GAMES[game], random.Random(0), [1]

    def facts(option, battle):
        turns.append(battle["turn"])
        assert len(turns) < 3000
        return rules.facts(option, battle, rng)

    def choice(options):
        return choose(options, rng, rules.WEIGHTS) if turns[-1] <= 6 else None

    address = GAME_OF_PREFIX[game]
    battle = client["play"](address, client["sample"](address), choice, facts)
    assert is_over(battle) or battle["turn"] == 7


def test_it_asks_at_the_console_and_outlives_a_mistake(client, monkeypatch, capsys):
    # The last option always ends the step, and the sample's first unit is the first to move.
    typed = iter(["-1", "", "0", '{"distanse": 7}', "0", '{"distance": 7}', ""])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    client["play"]("flames-of-war", client["sample"]("flames-of-war"))
    said = capsys.readouterr().out
    assert "This field is required" in said
    assert "Tank Company moved 7 in." in said
