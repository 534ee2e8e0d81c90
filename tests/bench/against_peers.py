"""Umpire beside its alternatives over HTTP: interleaved runs of wrk, and their medians."""

import json
import random
import socket
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from statistics import median

import requests

from tests.bench.peers import logic
from tests.bench.tools import (
    JSON,
    ON_SERVER_CORE,
    compact,
    ratio_of,
    scaled,
    table,
    umpire_on_one_core,
    wrk,
)
from tests.support.generate import with_nulls
from tests.support.server import ROOT, Server, wait_for
from tests.support.spec import request_schema

ROUNDS, SECONDS = scaled(5), 1
PYTHON = (*ON_SERVER_CORE, sys.executable, "-m")
LOGGING_UVICORN = ("uvicorn", "--port", "{port}")
UVICORN = (*LOGGING_UVICORN, "--no-access-log")
PEERS = {
    "flask-smorest": ("gunicorn", "-b", "127.0.0.1:{port}", "tests.bench.peers.with_smorest:app"),
    "zen-engine": (*UVICORN, "tests.bench.peers.with_zen:app"),
    "FastAPI": (*UVICORN, "tests.bench.peers.with_fastapi:app"),
    "FastAPI as deployed": (*LOGGING_UVICORN, "tests.bench.peers.deployed_fastapi:app"),
}
ROWS = [
    ("small call", "flask-smorest", 3),
    ("large call", "flask-smorest", 3),
    ("small call", "zen-engine", 2),
    ("small call", "FastAPI as deployed", 2),
    ("large call", "FastAPI as deployed", 2),
    ("small call", "FastAPI", 1),
    ("batch of 1,000", "FastAPI", 3),
    ("large call", "FastAPI", None),
    ("small call, full of nulls", "FastAPI", None),
    ("small call", "bare Flask", None),
    ("large call", "bare Flask", None),
    ("small call", "two workers", None),
    ("batch of 1,000", "two workers", None),
]
"""The work, what Umpire is compared with, and the floor for the ratio if there is one."""


def damage(rng):
    hit = {"source": rng.choice(logic.SOURCES), "result": "damaged"}
    return {
        "vehicle": {
            "crew_quality": rng.choice([*logic.ROWS]),
            "damaged_results": rng.randint(0, 1),
        },
        "hits": [hit] * rng.randint(1, 2),
        "printed_movement": rng.randint(8, 40),
        "printed_rate_of_fire": rng.randint(2, 4),
    }


def company(rng):
    teams = [
        {
            "id": f"Team #{rng.randrange(1000)}",
            "type": rng.choice(["tank"] * 7 + [*logic.TEAM_TYPES]),
            "moved": rng.randint(0, 14) / 2,
        }
        for _ in range(30)
    ]
    return {"turn": rng.randint(1, 9), "distance_unit": "inches", "teams": teams}


def work():
    rng = random.Random(0)
    batches = [{"cd_damage_outcome": [damage(rng) for _ in range(1000)]} for _ in range(20)]
    small, schema = [damage(rng) for _ in range(1000)], request_schema("cd_damage_outcome")
    return {
        "small call": [(logic.DAMAGE, body) for body in small],
        "small call, full of nulls": [(logic.DAMAGE, with_nulls(body, schema)) for body in small],
        "large call": [(logic.FIRE, company(rng)) for _ in range(500)],
        "batch of 1,000": [("/v1/batch", batch) for batch in batches],
    }


@contextmanager
def peer(arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*PYTHON, *(argument.format(port=port) for argument in arguments)]
    url = f"http://127.0.0.1:{port}"

    def is_up():
        with suppress(requests.ConnectionError):
            return requests.get(url).status_code == 404

    with (
        tempfile.TemporaryFile() as log,  # As Umpire's log goes to a file.
        subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log) as process,
    ):
        try:
            wait_for(is_up)
            yield url
        finally:
            process.terminate()


def answers(url, posts):
    """Through http.client, which is several times as quick as requests."""
    with closing(HTTPConnection(url.removeprefix("http://"))) as connection:

        def ask(path, body):
            connection.request("POST", path, compact(body).encode(), JSON)
            return json.load(connection.getresponse())

        return [ask(*post) for post in posts]


def run():
    posts, runs = work(), defaultdict(list)
    with ExitStack() as running:
        urls = {name: running.enter_context(peer(command)) for name, command in PEERS.items()}
        bare = ("env", f"PYTHONPATH={ROOT}", *PYTHON, "tests.bench.peers.bare_flask")
        ours = {
            "Umpire": umpire_on_one_core(),
            "bare Flask": Server(bare),
            "two workers": Server(workers=2),
        }
        urls |= {name: running.enter_context(server).url for name, server in ours.items()}

        expected = {job: answers(urls["Umpire"], each) for job, each in posts.items()}
        for job, name, _ in ROWS:
            if name in PEERS:
                assert answers(urls[name], posts[job]) == expected[job], name
        for _ in range(ROUNDS):
            for job in posts:
                seconds = SECONDS * (2 if "batch" in job else 1)  # Only some 50 are done in one.
                for name in ["Umpire", *(name for its_job, name, _ in ROWS if its_job == job)]:
                    runs[job, name].append(wrk(urls[name], posts[job], seconds))
                    assert runs[job, name][-1]["refused"] == 0, name
    report(runs)


def report(runs):
    def middle(job, name, figure="rate"):
        return median(run[figure] for run in runs[job, name])

    def rate(job, name):
        return f"{middle(job, name) * (1000 if 'batch' in job else 1):,.0f}"

    def ratios(job, one, other):
        return ratio_of(*([run["rate"] for run in runs[job, name]] for name in (one, other)))

    def verdict(job, name, floor):
        met = floor and middle(job, "Umpire") >= floor * middle(job, name)
        return f"{floor}x, {'met' if met else 'missed'}" if floor else ""

    table(
        [
            "work",
            "against",
            "Umpire, a second",
            "it, a second",
            "ratio (range of rounds)",
            "floor",
        ],
        [
            (
                job,
                name,
                rate(job, "Umpire"),
                rate(job, name),
                ratios(job, "Umpire", name),
                verdict(job, name, floor),
            )
            for job, name, floor in ROWS
            if name != "two workers"
        ],
    )
    table(
        ["work", "two workers, a second", "over one worker (range of rounds)"],
        [
            (job, rate(job, name), ratios(job, name, "Umpire"))
            for job, name, _ in ROWS
            if name == "two workers"
        ],
    )
    latencies = {job: [middle(job, "Umpire", p) for p in ("p50", "p99")] for job, _, _ in ROWS}
    table(
        ["work", "median, ms", "p99, ms", "p99 over median"],
        [(job, f"{a:.2f}", f"{b:.2f}", f"{b / a:.2f}x") for job, (a, b) in latencies.items()],
    )
