"""Every example in the README and the manual is run, and its printed answer is the real one.

A `console` block is a shell session, a `pycon` block a doctest, and a `python` block a script.
"""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import rules_page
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


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p)], ids=lambda page: page.name)
def test_the_examples_are_real(page, server, tmp_path, monkeypatch):
    monkeypatch.setattr("umpire.rules.catalogue.RULES", {})  # An example may enter a rule.
    names = {}
    for language, block in blocks(page):
        code = block.replace(DOCUMENTED_URL, server.url)
        if language == "console":
            run_session(code, tmp_path)
        elif language == "python":
            exec(code, names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            runner = doctest.DocTestRunner(
                optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            )
            assert not runner.run(session, clear_globs=False).failed
            names = session.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_the_rules_page_is_current():
    assert rules_page.PAGE.read_text() == rules_page.page(), "Run `make generate`."
