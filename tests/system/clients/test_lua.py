"""The Lua example, with the two JSON libraries that disagree about empty tables."""

import json

import pytest

from tests.system.clients.workshop import HERE, block

LIBRARIES = ("cjson", "dkjson")
BATTLE = (HERE / "lua/battle.lua").read_text()


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_example_plays_until_a_side_has_lost_its_only_unit(workshop, server, library):
    program = (HERE / "lua/post.lua").read_text() + BATTLE
    printed = workshop.run(f"lua5.2 - {library} {server.url}", program)
    events = [tuple(line.split("\t")) for line in printed.splitlines()]
    [lost] = [unit for event, unit in events if event == "permanently_destroyed"]
    assert events[-1] == ("battle_won", {"Red tanks": "Blue", "Blue tanks": "Red"}[lost])


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_battle_comes_back_the_same(workshop, plays, library):
    battles = [request["battle"] for requests in plays.values() for request in requests]
    echo = f"lua5.2 -l{library} -e 'print({library}.encode(({library}.decode(io.read()))))'"
    assert json.loads(workshop.run(echo, json.dumps(battles))) == battles


def test_the_tabletop_simulator_version_parses(workshop):
    workshop.run("luac5.2 -p -", block("lua") + BATTLE)
