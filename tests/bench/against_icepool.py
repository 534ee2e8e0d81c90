"""Odds for 40 shots at 10 tanks, each timed as the first call in a new process."""

import subprocess
import sys
import time
from fractions import Fraction
from statistics import median

from tests.bench.tools import ON_SERVER_CORE, table
from tests.support import icepool_volley
from tests.support.calls import ask
from tests.support.server import ROOT

ROUNDS = 9


def with_umpire():
    teams = {"fighting": 10, "destroyed": 0}
    target = {"skill": "trained", "motivation": "confident", "armor": 3, "teams": teams}
    gun = {"distance_unit": "inches", "range": 8, "shots": 40, "anti_tank": 7, "firepower": 4}
    request = gun | {"target": target, "include_odds": True, "dice": {"rolls": []}}
    return [chance["fraction"] for chance in ask("fow_damage_outcome", request)["odds"]]


def with_icepool():
    dice = icepool_volley.volley(40, 3, 3, 7, 4, 4, 10, 0)
    return [chance for die in dice for chance in die.probabilities()]


def cold(name):
    command = [*ON_SERVER_CORE, sys.executable, "-m", __name__, name]
    return float(subprocess.check_output(command, cwd=ROOT))


def run():
    assert list(map(Fraction, with_umpire())) == with_icepool()
    pairs = [(cold("with_umpire"), cold("with_icepool")) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    table(
        ["work", "Umpire, ms", "icepool, ms", "ratio", "target"],
        [
            (
                "odds, 40 shots at 10 tanks",
                f"{ours:.2f}",
                f"{theirs:.1f}",
                f"{theirs / ours:.0f}x",
                "20x",
            )
        ],
    )


if __name__ == "__main__":
    began = time.perf_counter()
    globals()[sys.argv[1]]()
    print((time.perf_counter() - began) * 1000)
