"""Finding the examples in the README and the manual, and running shell sessions."""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
DOCUMENTED_URL = "http://127.0.0.1:8000"


def blocks(page):
    return re.findall(r"^```(console|pycon|python)\n(.*?)^```", page.read_text(), re.M | re.S)


def same_output(shown, printed):
    try:
        return json.loads(shown) == json.loads(printed)
    except ValueError:
        return doctest.OutputChecker().check_output(
            f"{shown.strip()}\n", f"{printed.strip()}\n", doctest.ELLIPSIS
        )


def run_session(session, folder):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for exchange in re.split(r"^\$ ", session, flags=re.M)[1:]:
        # A command goes on after a backslash, or while a single quote is open.
        command, shown = re.match(r"((?:'[^']*'|\\\n|[^\n])*)\n(.*)", exchange, re.S).groups()
        run = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert same_output(shown, run.stdout), f"$ {command}\n{run.stdout}"
