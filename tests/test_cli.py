"""The command, and the library."""

import json
import subprocess
import sys

import pytest

from tests.support.server import UMPIRE
from tests.support.spec import SPEC


def umpire(*arguments, stdin=""):
    return subprocess.run([*UMPIRE, *arguments], input=stdin, capture_output=True, text=True)


def test_resolve_reads_standard_input():
    run = umpire("resolve", "cd_pin_status", stdin='{"turn": 4, "new_pins": ["fire"]}')
    assert run.returncode == 0
    assert json.loads(run.stdout)["result"] == {"pinned": True, "pinned_through_turn": 5}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", "cd-pin-status"], 'Did you mean "cd_pin_status"?'),
        (["resolve", "batch", "missing.json"], "Cannot read missing.json: No such file"),
        (["serve", "--workers", "0"], "--workers takes a whole number"),
        ([], "usage"),
    ],
)
def test_misuse_exits_2_and_names_the_cause(arguments, message):
    run = umpire(*arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr
    assert "Traceback" not in run.stderr


def test_openapi_prints_json_too():
    assert json.loads(umpire("openapi", "--json").stdout) == SPEC


def test_the_rules_import_with_no_web_code():
    script = "import sys, umpire.batch, umpire.contract.codec; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "umpire.rules.flames_of_war.waves" in loaded
    assert not {"flask", "werkzeug", "gunicorn", "marshmallow", "umpire.web"} & set(loaded)
