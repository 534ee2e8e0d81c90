"""schemathesis, against a server of its own."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import Server


def assert_schemathesis_finds_nothing(*options):
    schemathesis = Path(sys.executable).with_name("schemathesis")
    with Server() as server:
        command = [schemathesis, "run", f"{server.url}/openapi.json", "--seed", "1", *options]
        run = subprocess.run(
            command, cwd=server.folder, capture_output=True, text=True, timeout=1500
        )
    report = "\n".join(line[:300] for line in run.stdout.splitlines())
    assert run.returncode == 0, report
    assert "No issues found" in report
