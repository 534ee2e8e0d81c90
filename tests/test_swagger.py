"""`/docs` serves Swagger UI by itself. tests/system/test_swagger.py presses its buttons."""

import re
from urllib.parse import urljoin

import pytest

MEDIA_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "png": "image/png",
}


def test_everything_that_the_page_names_is_relative_and_served(client):
    links = re.findall(r'(?:href|src)="(.*?)"', client.get("/docs").text)
    assert "docs/swagger-ui-bundle.js" in links
    links.remove("./")  # The way back to the table-side page.
    for link in links:
        assert urljoin("http://here/prefix/docs", link) == f"http://here/prefix/{link}"
        response = client.get(f"/{link}")
        assert response.status_code == 200, link
        assert response.mimetype == MEDIA_TYPES[link.rpartition(".")[2]]


def test_the_policy_allows_no_other_host_and_no_inline_code(client):
    policy = client.get("/docs").headers["Content-Security-Policy"]
    sources = {name: set(allowed) for name, *allowed in map(str.split, policy.split(";"))}
    assert sources["default-src"] == {"'none'"}
    assert sources.pop("img-src") == {"'self'", "data:"}
    assert set().union(*sources.values()) == {"'self'", "'none'"}


def test_a_trailing_slash_leads_to_the_page_behind_any_prefix(client):
    response = client.get("/docs/")
    assert response.status_code == 308
    assert urljoin("http://here/prefix/docs/", response.location) == "http://here/prefix/docs"


def test_a_browser_fetches_the_bundle_only_once(client):
    etag = client.get("/docs/swagger-ui-bundle.js").headers["ETag"]
    again = client.get("/docs/swagger-ui-bundle.js", headers={"If-None-Match": etag})
    assert again.status_code == 304


@pytest.mark.parametrize("name", ["oauth2-redirect.html", "index.html", "..%2F__init__.py"])
def test_no_other_file_is_served(client, name):
    response = client.get(f"/docs/{name}")
    assert (response.status_code, response.mimetype) == (404, "application/problem+json")
