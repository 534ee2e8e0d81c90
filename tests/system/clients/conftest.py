import pytest

from tests.battles.games import GAMES, random_game
from tests.system.clients.workshop import Workshop


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    return Workshop(tmp_path_factory.mktemp("clients"))


@pytest.fixture(scope="session")
def plays():
    """Some moves from a few random games of each kind, as a batch."""
    return {
        f"{game}_play": [
            {"battle": move.before["battle"], "actions": [move.action], "dice": {"seed": "a"}}
            for seed in range(5)
            for move in random_game(game, seed, tries=60, members=8)
        ][::5]
        for game in GAMES
    }
