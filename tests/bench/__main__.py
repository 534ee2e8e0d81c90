"""The benchmark needs Linux, two cores and wrk. It prints the tables of docs/performance.md."""

import argparse
import time
from importlib import import_module

PARTS = [
    "against_peers",
    "against_release",
    "against_icepool",
    "battles",
    "actions",
    "command_decision_fire",
    "measuring",
    "moving",
    "every_operation",
    "limits",
    "soak",
    "fuzz",
    "fuzz_battles",
]

parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
chosen = parser.parse_args().parts or PARTS
if unknown := set(chosen) - set(PARTS):
    parser.error(f"{unknown.pop()} is not one of {', '.join(PARTS)}")
for name in chosen:
    part = import_module(f"tests.bench.{name}")
    print(f"\n{name}: {part.__doc__}", flush=True)
    began = time.monotonic()
    part.run()
    print(f"\n{name} took {time.monotonic() - began:.0f} s.")
