"""Odds for a volley at 10 tanks, as the first call in a new process and after another volley."""

import gc
import subprocess
import sys
import time
from fractions import Fraction
from statistics import median

from tests.bench.tools import ON_SERVER_CORE, table
from tests.support import icepool_volley
from tests.support.calls import ask
from tests.support.icepool_volley import FIGHTING, Gun
from tests.support.server import ROOT

ROUNDS = 9

WARM_UP = [Gun(2, 2, 8, 2)]
"""It shares no rating with the others, so it leaves nothing of theirs in a cache."""

VOLLEYS = {
    "odds, 40 shots at 10 tanks": ([Gun(40, 3, 7, 4)], "40x"),
    "odds, 3 weapons with 30 shots at 10 tanks": (
        [Gun(10, 3, 7, 4), Gun(10, 4, 5, 5), Gun(10, 3, 9, 3)],
        "20x",
    ),
}


def with_umpire(guns):
    first, *others = (
        {
            "shots": gun.shots,
            "anti_tank": gun.anti_tank,
            "firepower": gun.firepower,
            "to_hit_modifier": gun.to_hit - 3,
        }
        for gun in guns
    )
    teams = {"fighting": 10, "destroyed": 0}
    target = {"skill": "trained", "motivation": "confident", "armor": 3, "teams": teams}
    request = first | {"other_weapons": others, "distance_unit": "inches", "range": 8}
    request |= {"target": target, "include_odds": True, "dice": {"rolls": []}}
    return [chance["fraction"] for chance in ask("fow_damage_outcome", request)["odds"]]


def with_icepool(guns):
    dice = icepool_volley.volley(guns, [(3, FIGHTING)] * 10, motivation=4)
    return [chance for die in dice for chance in die.probabilities()]


def in_a_new_process(*arguments):
    command = [*ON_SERVER_CORE, sys.executable, "-m", __name__, *arguments]
    return float(subprocess.check_output(command, cwd=ROOT))


def compare(name, call):
    pairs = [
        [in_a_new_process(side, name, call) for side in ("with_umpire", "with_icepool")]
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return name, call, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.0f}x", VOLLEYS[name][1]


def run():
    for guns, _ in VOLLEYS.values():
        assert list(map(Fraction, with_umpire(guns))) == with_icepool(guns)
    table(
        ["work", "call", "Umpire, ms", "icepool, ms", "ratio", "target"],
        [compare(name, call) for name in VOLLEYS for call in ("first", "second")],
    )


if __name__ == "__main__":
    side, name, call = sys.argv[1:]
    if call == "second":
        globals()[side](WARM_UP)
    gc.collect()  # Or one side may pay for what its imports left.
    began = time.process_time()
    globals()[side](VOLLEYS[name][0])
    print((time.process_time() - began) * 1000)
