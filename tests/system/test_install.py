"""The package as a user gets it: outside the checkout, with no extras, from a wheel or from git."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server
from tests.system.deploy.programs import run

PIN = {"turn": 3, "new_pins": [], "pinned_through_turn": 3}
PINNED = {"pinned": True, "pinned_through_turn": 3}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the checkout would hold. A build in place could pick up stale files."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=", "commit", "-m", "Test", cwd=copy)
    return copy


@pytest.fixture(scope="module", params=["wheel", "git"])
def home(request, repository, tmp_path_factory):
    """A new environment, with the package and what it declares in it."""
    home = tmp_path_factory.mktemp(request.param)
    run(sys.executable, "-m", "venv", home)
    pip, source = home / "bin/pip", f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", home / "dist", repository)
        (source,) = (home / "dist").iterdir()
    # A constraint picks versions and adds no package, so one that is not declared stays missing.
    run(pip, "install", "--constraint", ROOT / "requirements.txt", source, cwd=home)
    return home


@pytest.fixture(scope="module")
def installed(home):
    with Server((home / "bin/umpire", "serve")) as server:
        yield server


def test_the_library_comes_from_the_environment_with_its_types(home):
    where = "import umpire; print(umpire.__path__[0])"
    folder = Path(run(home / "bin/python", "-c", where, cwd=home).strip())
    assert folder.is_relative_to(home)
    assert (folder / "py.typed").exists()


def test_it_resolves(home):
    output = run(home / "bin/umpire", "resolve", "cd_pin_status", stdin=json.dumps(PIN), cwd=home)
    assert json.loads(output)["result"] == PINNED


def test_it_serves(installed):
    assert installed.post("/v1/command-decision/pin-status", PIN)["result"] == PINNED


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_loads_with_all_its_assets(installed, browser, path):
    with browser.new_context() as context:
        page, loaded = context.new_page(), []
        page.on("response", loaded.append)
        page.goto(installed.url + path, wait_until="networkidle")
        page.get_by_text("Flames of War").first.wait_for(state="attached")
        assert [each.url for each in loaded if each.status >= 400] == []
        assert {"document", "script", "stylesheet"} <= {r.request.resource_type for r in loaded}


def test_it_holds_every_file_of_the_package(home, repository):
    """Also those that no page asks for at once."""
    (package,) = home.glob("lib/*/site-packages/umpire")
    for source, folder in [("service/umpire", ""), ("openapi/conformance", "conformance")]:
        names = run("git", "ls-files", ":!*.md", cwd=repository / source).splitlines()
        assert names
        assert [name for name in names if not (package / folder / name).exists()] == []


def test_it_passes_its_own_conformance_suite(home, installed):
    run(home / "bin/umpire", "verify", installed.url, cwd=home)
