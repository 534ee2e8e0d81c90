"""Command Decision's `fire` with a target, by the size of the battle, with and without odds."""

import time
import timeit

from tests.battles.games import play, start
from tests.bench.tools import compact, table, umpire_on_one_core, wrk
from tests.support.calls import example
from umpire import command_decision as cd

PATH = "/v1/command-decision/play"
SIZES = [(24, 6), (200, 10), (1000, 10), (1000, 100)]
"""Stands in the battle, and in each of its units."""


def call(stands, unit_size):
    """One unit like the sample's grenadiers fires all its weapons at another."""
    sample = example("cd_start_battle")["sides"][1]["units"][1]
    platoons, *guns = sample["stands"]
    unit = sample | {"stands": [platoons | {"count": unit_size - len(guns)}, *guns]}
    per_side = range(stands // unit_size // 2)
    sides = [{"id": s, "units": [unit | {"id": f"{s}{n}"} for n in per_side]} for s in "AB"]
    shot = {"phase": "general", "mode": "direct", "target_visible": True, "range_inches": 6}
    fire = shot | {"unit": "A0", "target": "B0", "source": "small_arms"}
    battle = start("cd", {"sides": sides})["battle"]
    return {"battle": battle, "actions": [{"fire": fire}], "dice": {"seed": "bench"}}


def library_ms(body):
    """The least processor time of five rounds."""
    request = cd.decode(cd.PlayRequest, compact(body).encode())
    rounds = timeit.repeat(lambda: cd.play(request), timer=time.process_time, number=50, repeat=5)
    return min(rounds) / 50 * 1000


def rows(server):
    for stands, unit_size in SIZES:
        plain = call(stands, unit_size)
        answer = play("cd", **plain)
        assert answer["result"]["applied"] == 1
        bodies = plain, plain | {"include_odds": True}
        runs = [wrk(server.url, [(PATH, body)], 0.5, connections=2) for body in bodies]
        assert not any(run["refused"] for run in runs)
        times = [*map(library_ms, bodies), *(1000 / run["rate"] for run in runs)]
        yield f"{stands:,}", unit_size, len(answer["rolls"]), *(f"{ms:.2f}" for ms in times)


def run():
    times = ["library, ms", "with odds", "HTTP, ms", "with odds"]
    with umpire_on_one_core() as server:
        table(["stands", "in a unit", "dice", *times], rows(server))
