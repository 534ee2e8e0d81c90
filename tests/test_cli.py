"""The command, and the library."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.support.server import UMPIRE
from tests.support.spec import SPEC
from umpire import cli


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


@pytest.mark.parametrize("output", [">&-", "> /dev/full", "| true"])
@pytest.mark.parametrize("command", ["resolve", "openapi", "verify"])
def test_an_output_that_takes_nothing_is_one_line_and_exit_2(server, command, output):
    arguments = {"resolve": ["batch"], "openapi": [], "verify": [server.url]}[command]
    shell = ["bash", "-o", "pipefail", "-c", f'(sleep 0.1; exec "$@") {output}', "bash"]
    run = subprocess.run(
        [*shell, *UMPIRE, command, *arguments], input="{}", capture_output=True, text=True
    )
    assert run.returncode == 2
    assert re.fullmatch("umpire: Cannot write the output: .*\n", run.stderr)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [["resolve", "batch"], ["openapi"], ["openapi", "--json"]])
def test_an_output_that_takes_only_a_part_is_exit_2(tmp_path, command, unbuffered):
    """A limit on a file's size cuts a write short, as a disk does when it fills."""
    shell = ["sh", "-c", 'ulimit -f 1; exec "$@" > out', "sh"]
    run = subprocess.run(
        [*shell, *UMPIRE, *command],
        input=json.dumps({"cd_pin_status": [{"turn": 4, "new_pins": ["fire"]}] * 20}),
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (2, "umpire: Cannot write the output: File too large.\n")


def test_a_closed_input_is_one_line_and_exit_2():
    shell = ["sh", "-c", 'exec "$@" <&-', "sh"]
    run = subprocess.run([*shell, *UMPIRE, "resolve", "batch"], capture_output=True, text=True)
    assert run.returncode == 2
    assert run.stderr == "umpire: Cannot read the request: standard input is closed.\n"


def case_file(expect):
    case = '{"name": "Alive", "method": "GET", "path": "/healthz", "expect": %s}' % expect  # noqa: UP031
    return f'{{"about": "", "cases": [{case}]}}'


@pytest.mark.parametrize("depth", [200, 600, 990, 100_000])
def test_a_deeply_nested_case_file_is_one_line_and_exit_2(server, tmp_path, depth):
    (tmp_path / "deep.json").write_text(case_file(f'{{"status": {"[" * depth}{"]" * depth}}}'))
    run = umpire("verify", server.url, "--cases", tmp_path)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "nested" in run.stderr


def test_case_files_are_read_in_any_case_of_letters_and_hidden_ones_are_not(server, tmp_path):
    (tmp_path / "B.JSON").write_text(case_file('{"status": "ok"}'))
    (tmp_path / "._a.json").write_bytes(b"\0\5\x16\7")
    run = umpire("verify", server.url, "--cases", tmp_path)
    assert run.returncode == 0
    assert "B: 1 passed" in run.stdout


def test_serve_on_windows_says_what_to_use(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli.main(["serve"]) == 2
    assert "WSL or the container" in capsys.readouterr().err


def test_openapi_prints_json_too():
    assert json.loads(umpire("openapi", "--json").stdout) == SPEC


def test_the_rules_import_with_no_web_code():
    script = "import sys, umpire.contract.batch, umpire.contract.codec; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "umpire.rules.flames_of_war.waves" in loaded
    assert not {"flask", "werkzeug", "gunicorn", "marshmallow", "umpire.web"} & set(loaded)
