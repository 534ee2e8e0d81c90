"""Every example in the README and the manual is run, and its printed answer is the real one.

A `console` block is a shell session, a `pycon` block a doctest, and a `python` block a script.
Sessions that need curl are left to the system tests.
"""

import doctest
import json
import re

import pytest

from tests.support import rules_page
from tests.support.calls import example
from tests.support.examples import DOCUMENTED_URL, PAGES, blocks, run_session
from tests.support.server import ROOT


def shows(part, whole):
    """Whether one value is a shortened form of another."""
    if isinstance(part, dict):
        return all(name in whole and shows(inner, whole[name]) for name, inner in part.items())
    if isinstance(part, list):
        return all(any(shows(item, each) for each in whole) for item in part)
    return part == whole


def test_the_readmes_action_gets_the_answer_shown(server):
    readme = (ROOT / "README.md").read_text()
    action, shown = map(json.loads, re.findall(r"^```json\n(.*?)^```", readme, re.M | re.S))
    request = example("fow_play")
    assert request["actions"][-1] == action
    assert shows(shown, server.post("/v1/flames-of-war/play", request))


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any("curl " not in code for _, code in blocks(page))],
    ids=lambda page: page.name,
)
def test_the_examples_are_real(page, server, tmp_path, monkeypatch):
    monkeypatch.setattr("umpire.rules.catalogue.RULES", {})  # An example may enter a rule.
    names = {}
    for language, block in blocks(page):
        code = block.replace(DOCUMENTED_URL, server.url)
        if language == "console":
            if "curl " not in code:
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
