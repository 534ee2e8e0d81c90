"""The slowest test by far. Its file sorts first, so that the others run beside it."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import Server


def test_schemathesis_on_its_defaults_finds_nothing(tmp_path):
    schemathesis = Path(sys.executable).with_name("schemathesis")
    with Server() as server:
        command = [schemathesis, "run", f"{server.url}/openapi.json", "--seed", "1"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    report = "\n".join(line[:300] for line in run.stdout.splitlines())
    assert run.returncode == 0, report
    assert "No issues found" in report
