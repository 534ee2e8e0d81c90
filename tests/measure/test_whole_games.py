"""The manual's bridge plays whole games. The benchmark's part `moving` plays fifty."""

from collections import Counter
from copy import deepcopy

import pytest

from tests.measure.battlefields import village
from tests.measure.games import BRIDGE, game, misplaced

GAMES = [("village", 2), ("river", 5), ("bocage", 3)]


def test_the_bridge_is_at_most_50_lines():
    assert len(BRIDGE.splitlines()) <= 50


@pytest.mark.parametrize(("battlefield", "number"), GAMES)
def test_a_game_is_played_to_its_end(battlefield, number):
    """As it is played, it checks that it does not loop and that no token is misplaced."""
    assert "winner" in game(battlefield, number).battle


def test_the_games_call_for_every_kind_of_placement():
    events = sum([game(*each).events for each in GAMES], Counter())
    assert events.keys() >= {"assault_began", "counterattacked", "fell_back", "broke_off", "bogged"}
    assert events.keys() >= {"assault_won", "arrived", "deployed", "mounted", "dismounted"}


@pytest.mark.parametrize(
    ("x", "y", "fault"),
    [(-1, 9, "off the table"), (16, 11.2, "in closed terrain"), (40, 11, "on ")],
)
def test_the_watcher_notices_a_misplaced_token(x, y, fault):
    battle, layout = game(*GAMES[0]).turns[0]
    layout = deepcopy(layout) | {"terrain": village().layout["terrain"]}
    battle = deepcopy(battle)
    [guns] = [unit for unit in battle["sides"][1]["units"] if unit["id"] == "PaK"]
    for team in guns["teams"]:
        team["condition"] = "fighting"
    next(each for each in layout["teams"] if each["team"] == "Tow #1").update(x=x, y=y)
    assert any(found.startswith(fault) for found, _ in misplaced(battle, layout))
