"""The page's routes and headers. What it does in a browser is tested in tests/system/page."""

import re
from pathlib import Path

import pytest

from umpire.web import page

FOLDER = Path(page.__file__).parents[1] / "page"
FILES = sorted(FOLDER.rglob("*.*"))
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def get(client, path, **options):
    return client.get(path, buffered=True, **options)


def test_the_page_is_at_the_root_under_a_strict_policy(client):
    response = get(client, "/")
    assert (response.status_code, response.mimetype) == (200, "text/html")
    policy = response.headers["Content-Security-Policy"]
    directives = dict(part.strip().split(" ", 1) for part in policy.split(";"))
    assert directives["default-src"] == "'none'"
    assert directives.pop("require-trusted-types-for") == "'script'"
    assert set(directives.values()) == {"'none'", "'self'"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(FOLDER)))
def test_each_file_is_served_as_its_type(client, file):
    response = get(client, f"/page/{file.relative_to(FOLDER)}")
    assert (response.data, response.mimetype) == (file.read_bytes(), MEDIA_TYPES[file.suffix])


@pytest.mark.parametrize("path", ["/", "/page/main.js"])
def test_a_browser_checks_its_copy_so_that_releases_never_mix(client, path):
    first = get(client, path)
    assert "no-cache" in first.headers["Cache-Control"]
    assert get(client, path, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/page/missing.js", "/page/../../page.py"])
def test_any_other_file_is_a_problem_document(client, path):
    response = get(client, path)
    assert (response.status_code, response.mimetype) == (404, "application/problem+json")


def test_every_address_in_the_page_is_relative(client):
    addresses = re.findall(r'(?:href|src)="(.*?)"', get(client, "/").text)
    assert {"docs", "page/main.js"} <= set(addresses)
    assert [address for address in addresses if re.match(r"/|\w+:", address)] == []


def named_in_the_code(names):
    """Those of some names that the page has, outside its comments."""
    source = "".join(file.read_text() for file in FILES).lower()
    code = re.sub(r"/\*\*.*?\*/", "", source, flags=re.DOTALL)
    return {name for name in names if name in code}


def test_the_page_names_no_operation_game_or_component(client):
    spec = client.get("/openapi.json").json
    names = {"flames", "command decision", "command-decision", "schemas/"}
    for path, methods in spec["paths"].items():
        if "post" in methods:
            names |= {methods["post"]["operationId"], f'"{path.rpartition("/")[2]}"', path}
    assert named_in_the_code(names) == set()


def test_the_page_names_only_the_actions_that_it_asks_for_at_a_special_moment(client):
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    kinds = [*schemas["FowAction"]["properties"], *schemas["CdAction"]["properties"]]
    on_the_board = {"hit", "commander_roll"}
    on_the_map = {"move", "end_step", "arrive", "deploy_wave"}
    named = {name.strip('"') for name in named_in_the_code(f'"{kind}"' for kind in kinds)}
    assert named <= on_the_board | on_the_map
