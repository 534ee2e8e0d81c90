"""The bridge of release 1.2, the manual's pictures, and what it says of loading the geometry."""

import json
import subprocess
import sys
from copy import deepcopy

import pytest

from tests.measure.pictures import PICTURES
from tests.support.examples import DOCUMENTED_URL
from tests.support.server import ROOT

SAMPLE_OF_1_2 = json.loads((ROOT / "tests/measure/sample_of_1_2.json").read_text())


@pytest.fixture
def old_bridge(server):
    code = (ROOT / "tests/measure/bridge_of_1_2.py").read_text()
    exec(code.replace(DOCUMENTED_URL, server.url), bridge := {})
    return bridge


@pytest.mark.parametrize("seed", ["3e7a91c4", "a", "b"])
def test_the_bridge_of_1_2_plays_its_own_sample_to_the_end(old_bridge, seed):
    assert "winner" in old_bridge["play"](**SAMPLE_OF_1_2, seed=seed)


def test_it_also_plays_the_sample_that_the_contract_now_has(old_bridge):
    forces, request = map(old_bridge["sample"], ("start-battle", "measure"))
    assert "winner" in old_bridge["play"](forces, request["layout"], "3e7a91c4")


def test_it_shows_why_it_cannot_go_on(old_bridge, capsys):
    request = deepcopy(SAMPLE_OF_1_2)
    request["layout"]["teams"][0]["path"] = [{"x": 6, "y": 120}]
    assert "winner" not in old_bridge["play"](**request, seed="a")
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
