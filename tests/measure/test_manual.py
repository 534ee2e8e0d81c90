"""The manual's bridge and pictures, and what it says of loading the geometry."""

import json
import subprocess
import sys

import pytest

from tests.measure.pictures import PICTURES
from tests.support.examples import DOCUMENTED_URL, blocks
from tests.support.server import ROOT

[BRIDGE] = [code for kind, code in blocks(ROOT / "docs/measuring.md") if kind == "python"]


def test_the_bridge_is_at_most_40_lines():
    assert len(BRIDGE.splitlines()) <= 40


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_the_bridge_plays_the_sample_battle_to_its_end(server, seed):
    exec(BRIDGE.replace(DOCUMENTED_URL, server.url), bridge := {})
    forces, layout = bridge["sample"]("start-battle"), bridge["sample"]("measure")["layout"]
    battle = bridge["play"](forces, layout, seed)
    assert battle["winner"] in [side["id"] for side in forces["sides"]]


def test_the_bridge_shows_why_it_cannot_go_on(server, capsys):
    exec(BRIDGE.replace(DOCUMENTED_URL, server.url), bridge := {})
    layout = bridge["sample"]("measure")["layout"]
    layout["teams"][0]["path"] = [{"x": 6, "y": 120}]
    assert "winner" not in bridge["play"](bridge["sample"]("start-battle"), layout, "a")
    assert "T-26 #1 of Tank Company cannot be reported" in capsys.readouterr().out


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.name)
def test_the_picture_is_current(path):
    assert path.read_text() == PICTURES[path]() + "\n", "Run `python -m tests.measure.pictures`."


RESOLVING = """
import json, os, sys
from msgspec.json import encode
from umpire.contract.codec import answer
from umpire.contract.endpoints import ENDPOINTS

def state():
    return sorted({"numpy", "shapely"} & set(sys.modules)), len(os.listdir("/proc/self/task"))

os.environ.pop("OPENBLAS_NUM_THREADS", None)
measuring = ENDPOINTS["fow_measure"]
for operation in ENDPOINTS.values():
    if operation is not measuring:
        answer(operation, encode(operation.example))
before = state()
answer(measuring, encode(measuring.example))
print(json.dumps([before, state()]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It counts threads in /proc.")
def test_only_measuring_loads_the_geometry_and_that_starts_no_thread():
    states = json.loads(subprocess.check_output([sys.executable, "-c", RESOLVING]))
    assert states == [[[], 1], [["numpy", "shapely"], 1]]
