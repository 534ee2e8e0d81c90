"""A worker's memory over 200,000 varied requests, a fifth of them spoiled."""

import random
from concurrent.futures import ProcessPoolExecutor

from tests.bench.tools import megabytes, scaled, table, umpire_on_one_core, wrk
from tests.support import wire
from tests.support.generate import requests_for, spoiled
from umpire.contract.endpoints import ENDPOINTS

REQUESTS, CONNECTIONS, MOST_ROUNDS = scaled(200_000), scaled(20_000), 30


def fresh_posts(seed):
    rng = random.Random(seed)
    posts = [
        (operation.path, spoiled(request, rng) if rng.random() < 0.2 else request)
        for operation in ENDPOINTS.values()
        for request in requests_for(operation.id, scaled(1000), seed)
    ]
    return rng.sample(posts, len(posts))


def readings(server):
    sent = 0
    with ProcessPoolExecutor(1) as pool:  # It makes the next round's posts during this one.
        posts = pool.submit(fresh_posts, 0)
        for seed in range(1, MOST_ROUNDS + 1):
            ready, posts = posts.result(), pool.submit(fresh_posts, seed)
            sent += wrk(server.url, ready, 5)["requests"]
            yield f"{sent:,}", f"{megabytes(server.workers[0]):.1f}"
            if sent >= REQUESTS:
                break
    for _ in range(CONNECTIONS):
        with wire.connect(server, wire.request()) as connection:
            assert wire.response_on(connection).status == 200
    yield f"and {CONNECTIONS:,} on a connection each", f"{megabytes(server.workers[0]):.1f}"
    assert all(line["status"] < 500 for line in server.log)


def run():
    with umpire_on_one_core() as server:
        table(["requests so far", "worker's resident memory, MB"], readings(server))
