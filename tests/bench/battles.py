"""Battles on random forces: beside FastAPI, replayed whole, and at ten times the size."""

import json
from functools import cache
from itertools import islice
from random import Random
from statistics import median

from tests.battles.games import GAMES, play, random_game, start
from tests.bench.against_peers import ROUNDS, SECONDS, UVICORN, answers, peer
from tests.bench.every_operation import answering, command_ms, microseconds, peak_bytes
from tests.bench.tools import compact, ratio_of, scaled, table, umpire_on_one_core, wrk
from tests.support.generate import with_nulls
from tests.support.spec import request_schema
from umpire.contract.batch import BATCH
from umpire.contract.codec import decode
from umpire.contract.endpoints import ENDPOINTS

SEEDS = range(700, 700 + scaled(10))
"""Not those of `against_release`, which is run while the code is being tuned."""
REPLAYED = 200


def played(game, seed, members, tries):
    """The moves that were allowed, in a game where nobody claims an early win."""
    weights = GAMES[game].WEIGHTS | {
        "claim_objective": 1e-9,
        "lose_commander": 1e-9,
        "end_battle": 1e-9,
    }
    moves = random_game(game, seed, tries, members, weights)
    return (move for move in moves if move.answer["result"]["applied"])


@cache
def heavy_calls(game, members, per_game=20):
    """Requests to play one action of the game's heaviest kind, from the middle of some games."""
    kind = GAMES[game].HEAVIEST_ACTION
    return [
        {"battle": move.before["battle"], "actions": [move.action], "dice": {"seed": str(seed)}}
        for seed in SEEDS
        for move in islice(
            (m for m in played(game, seed, members, 400) if kind in m.action), per_game
        )
    ]


def tank_battalion(seed):
    """A volley of about 130 dice, from 36 tanks with two kinds of gun, in a battle of 193 teams."""
    rng = Random(seed)
    forces = GAMES["fow"].forces(rng, 140) | {"distance_unit": "inches"}

    def tanks(name, count, shots):
        gun = {"name": f"{name} gun", "range": 32, "rate_of_fire": shots, "firepower": 3}
        armor = {"front": rng.randint(4, 6), "side": 3}
        weapons = [gun | {"anti_tank": rng.randint(6, 9)}]
        return {"name": name, "count": count, "type": "tank", "armor": armor, "weapons": weapons}

    crews = {"skill": "trained", "motivation": "confident"}
    red, blue = forces["sides"]
    red["units"].append(
        {"id": "Tanks", "teams": [tanks("Light", 20, 2), tanks("Heavy", 16, 2)]} | crews
    )
    blue["units"].append({"id": "Panzers", "teams": [tanks("Panzer", 17, 2)]} | crews)
    red.pop("reserves_from_turn", None)
    steps = [{"end_step": {"step": step}} for step in ("starting", "movement")]
    battle = play("fow", start("fow", forces)["battle"], steps)["result"]["battle"]
    action = {"shoot": {"unit": "Tanks", "target": "Panzers", "range": 12}}
    return {"battle": battle, "actions": [action], "dice": {"seed": str(seed)}}


def whole_games(game, members):
    """Requests to replay the first actions of each game that lasts long enough."""
    for seed in range(SEEDS[0], SEEDS[0] + 30):
        if len(moves := list(islice(played(game, seed, members, 1500), REPLAYED))) == REPLAYED:
            opening, actions = moves[0].before["battle"], [move.action for move in moves]
            dice = {"rolls": [face for move in moves for face in move.answer["rolls"]]}
            assert play(game, opening, actions, dice=dice)["result"]["applied"] == REPLAYED
            yield {"battle": opening, "actions": actions, "dice": dice}


def beside_fastapi(game, ours, theirs):
    operation, calls = f"{game}_play", heavy_calls(game, 200)
    action = f"`{GAMES[game].HEAVIEST_ACTION}`"
    both = {"with": {}, "without": {"include_options": False}}
    nulls = [with_nulls(call, request_schema(operation)) for call in calls]
    kinds = [(action, calls, calls, both), (f"{action}, full of nulls", nulls, calls, {"with": {}})]
    if game == "fow":
        large = [tank_battalion(SEEDS[0] + n) for n in range(scaled(40))]
        dice = median(len(play(game, **call)["rolls"]) for call in large)
        kinds.append((f"{action}, 36 tanks and {dice:.0f} dice", large, large, both))
    for name, bodies, plain, variants in kinds:
        posts = [(ENDPOINTS[operation].path, body) for body in bodies]
        assert answers(theirs, posts) == json.loads(compact([call["battle"] for call in plain]))
        loads = [(theirs, posts)] + [
            (ours, [(path, body | more) for path, body in posts]) for more in variants.values()
        ]
        rounds = [[wrk(*load, SECONDS) for load in loads] for _ in range(ROUNDS)]
        assert not any(run["refused"] for runs in rounds for run in runs)
        echo, *rates = ([run["rate"] for run in runs] for runs in zip(*rounds, strict=True))
        size = median(len(compact(body)) for body in bodies) / 1000
        for options, own in zip(variants, rates, strict=True):
            figures = f"{size:.0f}", f"{median(own):,.0f}", f"{median(echo):,.0f}"
            yield name, options, *figures, ratio_of(own, echo)


def by_each_way_in(game, name, bodies, server):
    operation = ENDPOINTS[f"{game}_play"]
    typed = [decode(operation.request_type, compact(body).encode()) for body in bodies]
    library = [microseconds(lambda each=each: operation.function(each)) for each in typed]
    batch = median(
        microseconds(answering(BATCH, {operation.id: [body] * 3})) / 3 for body in bodies
    )
    http = wrk(server.url, [(operation.path, body) for body in bodies], 1, connections=2)
    assert not http["refused"]
    times = median(library), max(library), batch, 1e6 / http["rate"]
    return (
        game,
        name,
        *(f"{t / 1000:.2f}" for t in times),
        f"{command_ms(operation, bodies[0]):.0f}",
    )


def growth(game):
    operation = ENDPOINTS[f"{game}_play"]
    calls = [[answering(operation, body) for body in heavy_calls(game, n, 2)] for n in (100, 1000)]
    time, memory = ([median(map(f, each)) for each in calls] for f in (microseconds, peak_bytes))
    return game, f"{time[1] / time[0]:.1f}x", f"{memory[1] / memory[0]:.1f}x"


def kinds_of_call(game):
    for members in (24, 200):
        calls = heavy_calls(game, members)[::10]
        yield f"one action, {members}", calls
        yield f"with odds, {members}", [call | {"include_odds": True} for call in calls]
    yield f"{REPLAYED} actions, 200", list(islice(whole_games(game, 200), scaled(5)))


def run():
    with umpire_on_one_core() as server:
        with peer((*UVICORN, "tests.bench.peers.echo_battle:app")) as echo:
            table(
                ["in a battle of 200", "options", "kB", "Umpire, a second", "the echo", "ratio"],
                (row for game in GAMES for row in beside_fastapi(game, server.url, echo)),
            )
        table(
            [
                "game",
                "call, and size of battle",
                "library, ms",
                "its worst",
                "in a batch",
                "HTTP",
                "command",
            ],
            (by_each_way_in(game, *kind, server) for game in GAMES for kind in kinds_of_call(game)),
        )
    table(["from 100 to 1,000", "time", "memory"], map(growth, GAMES))
