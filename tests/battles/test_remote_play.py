"""The manual's recipe for play at a distance gives both players one game, and catches cheating."""

import json
import random
import threading
from hashlib import sha256

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.battles.games import GAMES, action_for, choose, play
from tests.support.calls import ask, example
from tests.support.examples import blocks
from tests.support.server import ROOT
from umpire.rules.catalogue import GAME_OF_PREFIX

RECIPE = {}
exec(dict(blocks(ROOT / "docs/remote-play.md"))["python"], RECIPE)
Game, Player = RECIPE["Game"], RECIPE["Player"]

FORCES = json.dumps(example("fow_start_battle"))
TO_SHOOTING = ['{"end_step": {"step": "starting"}}', '{"end_step": {"step": "movement"}}']
VOLLEY = '{"shoot": {"unit": "Tank Company", "target": "Gun Platoon", "range": 12}}'
ANOTHER = VOLLEY.replace("Gun", "Grenadier")


def meet(url, forces=FORCES, actions=TO_SHOOTING):
    honest, cheat = Player(), Player()
    honest.begin(url, forces, cheat.commitment)
    cheat.begin(url, forces, honest.commitment)
    for action in actions:
        exchange(honest, cheat, action)
    return honest, cheat


def exchange(first, second, action):
    seconds, firsts = second.agree(action), first.agree(action)
    return first.play(seconds), second.play(firsts)


def replay(url, players, moves, forces=FORCES):
    return Game(url, forces, [player.commitment for player in players], moves)


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    rng = random.Random(0)
    monkeypatch.setitem(RECIPE, "token_hex", lambda size: rng.randbytes(size).hex())


@pytest.fixture
def url(server):
    return f"{server.url}/v1/flames-of-war"


@pytest.mark.parametrize("game", GAMES)
def test_both_players_and_a_replay_reach_the_same_battle(server, game):
    rules, rng = GAMES[game], random.Random(0)
    url, forces = f"{server.url}/v1/{GAME_OF_PREFIX[game]}", example(f"{game}_start_battle")
    players = first, second = meet(url, json.dumps(forces), [])
    while first.game.battle["dice_thrown"] < 5:
        battle = first.game.battle
        option = choose(play(game, battle, [])["result"]["options"], rng, rules.WEIGHTS)
        action = action_for(option, rules.facts(option, battle, rng))
        now = play(game, battle, [action], dice={"rolls": []}).get("result", {})
        if not now.get("reasons") and "winner" not in now.get("battle", ()):
            mine, theirs = exchange(*rng.sample(players, 2), json.dumps(action))
            assert mine == theirs
    replayed = replay(url, players, second.game.moves, json.dumps(forces))
    assert (replayed.battle, replayed.seed) == (first.game.battle, first.game.seed)


def test_the_dice_come_from_the_game_so_far_both_secrets_and_the_action(url):
    honest, cheat = meet(url)
    before, secrets = honest.game.seed, [honest.agree(VOLLEY), cheat.agree(VOLLEY)]
    seed = sha256(f"{before}\n{min(secrets)}\n{max(secrets)}\n{VOLLEY}".encode()).hexdigest()
    rolls = honest.play(secrets[1])["rolls"]
    # Five T-26s have two shots each.
    hashes = [sha256(f"{seed}:{n}".encode()).digest() for n in range(10)]
    assert rolls[:10] == [1 + int.from_bytes(each[:8]) % 6 for each in hashes]


@pytest.mark.parametrize("which", ["made up", "used", "later", "copied", "commitment"])
def test_only_the_next_secret_is_taken(url, which):
    honest, cheat = meet(url)
    seen = honest.agree(VOLLEY)
    false = {
        "made up": "0" * 64,
        "used": RECIPE["digest"](cheat.chain[-1]),
        "later": cheat.chain[-2],
        "copied": seen,
        "commitment": cheat.commitment,
    }
    with pytest.raises(ValueError, match="not the next secret"):
        honest.play(false[which])
    assert honest.play(cheat.agree(VOLLEY)) == cheat.play(seen)


def test_an_action_cannot_be_changed_once_a_secret_is_out(url):
    honest, cheat = meet(url)
    seen = honest.agree(VOLLEY)
    for other in (ANOTHER, f"{VOLLEY} "):
        with pytest.raises(ValueError, match="must be played first"):
            honest.agree(other)
    honest.play(cheat.agree(ANOTHER))
    cheat.play(seen)
    assert honest.game.moves[-1][0] == VOLLEY
    assert honest.game.seed != cheat.game.seed


@pytest.mark.parametrize("action", [VOLLEY.replace("12", "99"), VOLLEY.replace("Gun", "No"), "{}"])
def test_an_action_that_cannot_be_played_draws_no_secret(url, action):
    honest, cheat = meet(url)
    with pytest.raises(ValueError, match=r"fow\.shooting\.range|/actions/0"):
        honest.agree(action)
    with pytest.raises(ValueError, match="No action"):
        honest.play(cheat.chain[-1])
    mine, theirs = exchange(honest, cheat, VOLLEY)
    assert mine == theirs


def test_a_rewritten_record_is_caught(url):
    players = honest, _ = meet(url, actions=[*TO_SHOOTING, VOLLEY])
    first, second, (_, secrets) = honest.game.moves
    for moves in ([first, second], [first, second, (VOLLEY.replace("12", "11"), secrets)]):
        assert replay(url, players, moves).seed != honest.game.seed
    stronger = FORCES.replace('"anti_tank": 6', '"anti_tank": 9')
    assert replay(url, players, honest.game.moves, stronger).seed != honest.game.seed
    with pytest.raises(ValueError, match="not the next secret"):
        replay(url, players, [first, (second[0], secrets)])


@Request.application
def loaded_dice(request):
    """A server that ignores the seed, and throws sixes."""
    operation, body = request.path[1:].replace("-", "_"), request.json
    if "seed" in body.get("dice", ()):
        body["dice"] = {"rolls": [6] * 100}
    return Response(json.dumps(ask(f"fow_{operation}", body)))


def test_a_server_with_loaded_dice_is_caught(url):
    dishonest = make_server("127.0.0.1", 0, loaded_dice)
    threading.Thread(target=dishonest.serve_forever).start()
    try:
        players = meet(f"http://127.0.0.1:{dishonest.port}", actions=[*TO_SHOOTING, VOLLEY])
    finally:
        dishonest.shutdown()
    game = players[0].game
    replayed = replay(url, players, game.moves)
    assert replayed.seed == game.seed
    assert replayed.battle != game.battle
