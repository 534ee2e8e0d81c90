"""Headers, problem documents for wrong routes and media types, and caching."""

import re

import pytest

from tests.support.calls import example
from umpire import __version__
from umpire.contract.endpoints import ENDPOINTS
from umpire.web.app import create_app

PIN = "/v1/command-decision/pin-status"
BODY = b'{"turn": 1, "new_pins": []}'
PREFLIGHT = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}


@pytest.fixture(scope="module")
def open_to_all():
    app = create_app()
    app.config["UMPIRE_CORS_ORIGINS"] = ["*"]
    return app.test_client()


@pytest.mark.parametrize(
    ("status", "method", "path", "options"),
    [
        (200, "POST", PIN, {"json": example("cd_pin_status")}),
        (200, "POST", PIN, {"data": BODY, "content_type": "Application/JSON; charset=UTF-8"}),
        (200, "GET", "/healthz", {}),
        (200, "HEAD", "/openapi.json", {}),
        (204, "OPTIONS", PIN, {"headers": PREFLIGHT}),
        (204, "OPTIONS", "/mistyped", {"headers": PREFLIGHT}),
        (400, "POST", PIN, {"data": b"{", "content_type": "application/json"}),
        (404, "POST", f"{PIN}/", {}),
        (404, "GET", "/v1//rules", {}),
        (404, "GET", "/v1/rules/%ff%00", {}),
        (405, "GET", PIN, {}),
        (405, "DELETE", "/v1/rules", {}),
        (409, "POST", PIN, {"json": {"turn": 1000, "new_pins": ["fire"]}}),
        (413, "POST", PIN, {"data": BODY.ljust(2**21), "content_type": "application/json"}),
        (415, "POST", PIN, {"data": BODY}),
        (415, "POST", PIN, {"data": {"turn": "1"}}),
        (415, "POST", PIN, {"json": {}, "headers": {"Content-Encoding": "gzip"}}),
        (422, "POST", PIN, {"json": {}}),
    ],
)
def test_every_answer_has_cors_a_version_and_an_id(open_to_all, status, method, path, options):
    response = open_to_all.open(path, method=method, **options)
    assert response.status_code == status
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Umpire-Version"] == __version__
    assert response.headers["X-Request-Id"]
    if status >= 400:
        assert response.content_type == "application/problem+json"
        assert response.json["status"] == status


def test_a_preflight_allows_a_json_post(open_to_all):
    headers = open_to_all.options(PIN, headers=PREFLIGHT).headers
    assert "POST" in headers["Access-Control-Allow-Methods"]
    assert "Content-Type" in headers["Access-Control-Allow-Headers"]


def test_a_405_says_what_is_allowed(client):
    assert client.get(PIN).headers["Allow"] == "OPTIONS, POST"


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/v1/command-decision/pin_status", PIN),
        ("/v1/rules/fow.hen-and-chicks", "fow.hen_and_chicks"),
    ],
)
def test_a_404_suggests_what_was_meant(client, path, meant):
    assert f'Did you mean "{meant}"?' in client.get(path).json["detail"]


@pytest.mark.parametrize("path", ["/openapi.json", "/v1/rules", "/v1/rules/fow.hen_and_chicks"])
def test_documents_are_revalidated_by_etag(client, path):
    etag = client.get(path).headers["ETag"]
    for sent, status in [(etag, 304), (f"W/{etag}", 304), ('"stale"', 200)]:
        assert client.get(path, headers={"If-None-Match": sent}).status_code == status


@pytest.mark.parametrize("path", ["/v1/rules", "/openapi.json", "/", "/docs/swagger-ui.css"])
def test_if_match_is_weighed_first_and_strongly(client, path):
    etag = client.get(path).headers["ETag"]
    for sent, status in [("*", 200), (f'"x", {etag}', 200), ('"x"', 412), (f"W/{etag}", 412)]:
        response = client.get(path, headers={"If-Match": sent})
        assert response.status_code == status
        assert (response.mimetype == "application/problem+json") == (status == 412)
        both = client.get(path, headers={"If-Match": sent, "If-None-Match": etag})
        assert both.status_code == (304 if status == 200 else 412)


def test_the_rules_of_the_two_games_make_up_the_catalogue(client):
    games = ["flames-of-war", "command-decision"]
    parts = [client.get(f"/v1/rules?game={game}") for game in games]
    assert [{rule["game"] for rule in part.json["rules"]} for part in parts] == [{g} for g in games]
    assert parts[0].json["rules"] + parts[1].json["rules"] == client.get("/v1/rules").json["rules"]
    assert parts[0].headers["ETag"] != parts[1].headers["ETag"]


@pytest.mark.parametrize("query", ["game=", "game=%ff", "game=flames-of-war&game=command-decision"])
def test_anything_but_one_game_is_refused(client, query):
    assert client.get(f"/v1/rules?{query}").json["detail"].startswith('game: Expected "flames')


@pytest.mark.parametrize("path", ["/v1/rules", "/", "/docs"])
@pytest.mark.parametrize("header", ["If-Modified-Since", "If-Range", "If-Unmodified-Since"])
def test_an_absurd_date_is_ignored(client, path, header):
    headers = {header: "Mon, 01 Jan 99999999999 00:00:00 GMT", "Range": "bytes=0-1"}
    with client.get(path, headers=headers) as response:
        assert response.status_code == 200


def test_a_well_formed_request_id_is_kept(client):
    sent = {"X-Request-Id": "0f8fad5b-d9cb-469f-a165-70867728950e"}
    assert client.get("/healthz", headers=sent).headers["X-Request-Id"] == sent["X-Request-Id"]


@pytest.mark.parametrize("sent", ["", "two words", '"}{', "x" * 129, "é", "ok\n"])
def test_any_other_request_id_is_replaced(client, sent):
    response = client.get("/healthz", environ_overrides={"HTTP_X_REQUEST_ID": sent})
    assert re.fullmatch("[0-9a-f]{24}", response.headers["X-Request-Id"])


def test_a_crash_is_a_problem_document_that_gives_nothing_away(client, monkeypatch, caplog):
    monkeypatch.setattr(ENDPOINTS["cd_pin_status"], "resolve", lambda _: 1 / 0)
    response = client.post(PIN, json=example("cd_pin_status"))
    assert (response.status_code, response.content_type) == (500, "application/problem+json")
    assert response.headers["X-Request-Id"] in response.json["detail"]
    assert "ZeroDivisionError" not in response.text
    assert response.headers["X-Request-Id"] in caplog.text
    assert "ZeroDivisionError" in caplog.text
