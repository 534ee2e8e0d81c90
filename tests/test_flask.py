"""`create_app()` is an ordinary Flask app: what people add to it applies to every route."""

import io

import pytest
from flask import Response, abort, g, request, session, url_for
from flask.signals import request_finished
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import HTTPException, Unauthorized, default_exceptions

from tests.support.calls import example
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.problems import RefusalError
from umpire.web.app import create_app

PIN = ENDPOINTS["cd_pin_status"].path
GETS = ["/", "/page/main.js", "/docs", "/healthz", "/metrics", "/openapi.json", "/v1/rules"]


@pytest.fixture
def app():
    return create_app()


def everything(app, **options):
    client = app.test_client()
    yield from (client.get(path, **options) for path in GETS)
    yield from (client.post(e.path, json=e.example, **options) for e in ENDPOINTS.values())


def ask(app, **options):
    return app.test_client().post(PIN, json=example("cd_pin_status"), **options)


def test_a_hook_guards_every_route(app):
    app.before_request(lambda: None if request.headers.get("Key") == "open" else abort(401))
    assert {each.status_code for each in everything(app, headers={"Key": "open"})} == {200}
    assert {each.json["status"] for each in everything(app)} == {401}


def test_hooks_and_signals_after_a_request_run_for_every_route(app):
    seen = []
    app.teardown_request(lambda _: seen.append("torn down"))
    app.teardown_appcontext(lambda _: seen.append("left"))

    @app.after_request
    def stamp(response):
        response.headers["Route"] = request.url_rule.endpoint
        response.call_on_close(lambda: seen.append("closed"))
        return response

    with request_finished.connected_to(lambda *_, **__: seen.append("finished"), app):
        responses = list(everything(app, buffered=True))
    assert len({each.headers["Route"] for each in responses}) == len(GETS) + len(ENDPOINTS)
    assert seen == ["finished", "torn down", "left", "closed"] * len(responses)


def test_a_hook_that_wants_credentials_does_not_stop_a_preflight(app):
    app.config["UMPIRE_CORS_ORIGINS"] = ["*"]
    app.before_request(lambda: abort(401))
    headers = {"Access-Control-Request-Method": "POST"}
    assert app.test_client().options(PIN, headers=headers).status_code == 204


def test_a_hook_may_read_the_body_and_replace_the_answer(app):
    app.before_request(lambda: g.setdefault("turn", request.json["turn"]) and None)

    @app.after_request
    def shorten(response):
        response.set_data(f"{g.turn} {response.json['result']['pinned']}")
        return response

    response = app.test_client().post(PIN, json={"turn": 4, "new_pins": ["fire"]})
    assert (response.text, response.content_length) == ("4 True", 6)


def test_error_handlers_see_refusals_and_crashes(app, monkeypatch):
    app.register_error_handler(RefusalError, lambda error: (f"No: {error.problem.status}", 400))
    app.register_error_handler(ZeroDivisionError, lambda _: ("Ours", 503))
    assert app.test_client().post(PIN, json={}).text == "No: 422"
    monkeypatch.setattr(ENDPOINTS["cd_pin_status"], "resolve", lambda _: 1 / 0)
    assert ask(app).text == "Ours"


@pytest.mark.parametrize("by_status", [True, False])
@pytest.mark.parametrize(
    ("status", "sent"),
    [
        (400, {"data": "{", "content_type": "application/json"}),
        (409, {"json": {"turn": 1000, "new_pins": ["fire"]}}),
        (415, {"data": "{}"}),
        (422, {"json": {}}),
    ],
)
def test_a_handler_for_a_status_or_for_any_http_error_is_called(
    app, client, by_status, status, sent
):
    def handle(error):
        return {"said": error.description, "problem": error.get_response().json}, error.code

    app.register_error_handler(status if by_status else HTTPException, handle)
    response, usual = app.test_client().post(PIN, **sent), client.post(PIN, **sent).json
    assert response.status_code == status
    assert response.json == {"said": usual["detail"], "problem": usual}


def refused_with(app, error):
    @app.before_request
    def refuse():
        raise error

    return ask(app)


def test_an_error_with_its_own_response_is_sent_as_it_is(app):
    own = Response("Who?", 401, {"WWW-Authenticate": "Bearer"})
    response = refused_with(app, Unauthorized(response=own))
    assert (response.text, response.headers["WWW-Authenticate"]) == ("Who?", "Bearer")


def test_every_challenge_is_kept(app):
    challenges = [WWWAuthenticate("basic", {"realm": "club"}), WWWAuthenticate("bearer", token="a")]
    response = refused_with(app, Unauthorized(www_authenticate=challenges))
    assert response.headers.getlist("WWW-Authenticate") == ["Basic realm=club", "Bearer a"]


@pytest.mark.parametrize("status", [401, 404, 405, 499, 500])
@pytest.mark.parametrize(("words", "detail"), [("No.", "No."), ({"a": 1}, "{'a': 1}")])
def test_anothers_error_keeps_its_words_as_text(app, status, words, detail):
    kind = default_exceptions.get(status) or type("Own", (HTTPException,), {"code": status})
    response = refused_with(app, kind(description=words))
    assert (response.status_code, response.json["detail"]) == (status, detail)


def test_a_header_that_a_hook_sets_is_encoded_and_not_doubled(app):
    app.config["UMPIRE_CORS_ORIGINS"] = ["*"]
    own = {"X-Request-ID": "mine", "x-content-type-options": "nosniff", "Content-Location": "/é"}
    own["Access-Control-Allow-Origin"] = "https://club.example"
    app.after_request(lambda response: response.headers.extend(own) or response)
    headers = ask(app).headers
    sent = {name: ", ".join(headers.getlist(name)) for name in own}
    assert sent == own | {"Content-Location": "/%C3%A9"}


def test_no_origin_is_allowed_until_some_are_named(app):
    headers = {"Origin": "https://club.example", "Access-Control-Request-Method": "POST"}
    for response in (ask(app, headers=headers), app.test_client().options(PIN, headers=headers)):
        assert "Access-Control" not in str(response.headers)


def test_a_crash_is_logged_with_the_callers_path_quoted(app, caplog):
    app.before_request(lambda: 1 / 0)
    assert app.test_client().get("/%0Aforged%E2%80%AE").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert "/%0Aforged%E2%80%AE" in caplog.text
    assert "\nforged" not in caplog.text


def test_a_rate_limiters_refusal_keeps_its_headers(app):
    app.before_request(lambda: abort(429, "Slow down.", retry_after=7))
    response = ask(app)
    assert (response.json["detail"], response.headers["Retry-After"]) == ("Slow down.", "7")


def test_a_lower_limit_on_bodies_is_obeyed(app):
    app.config["MAX_CONTENT_LENGTH"] = 10
    response = ask(app)
    assert (response.status_code, "1 MiB" in response.json["detail"]) == (413, False)


def test_sessions_work_once_there_is_a_secret_key(app):
    app.secret_key = "key"
    app.before_request(lambda: session.update(seen=True))
    assert ask(app).headers["Set-Cookie"].startswith("session=")


def test_it_minds_its_prefix_and_trusted_hosts_that_are_set_later(app):
    app.before_request(lambda: request.url_rule and url_for("api.health", _external=True))
    for base in ["http://a.example", "https://a.example", "http://b.example/umpire"]:
        assert ask(app, base_url=base).text == f"{base}/healthz"
    app.config["TRUSTED_HOSTS"] = ["b.example"]
    assert ask(app, base_url="http://a.example").status_code == 400


@pytest.mark.parametrize(
    "length", [{"CONTENT_LENGTH": str(2**22)}, {"wsgi.input_terminated": True}]
)
def test_on_another_server_an_oversize_body_is_refused_and_not_read_to_its_end(app, length):
    app.before_request(lambda: request.values.get("key"))
    source = io.BytesIO(b'{"turn": 1, "new_pins": []}'.ljust(2**22))
    environ = {"wsgi.input": io.BufferedReader(source), "CONTENT_LENGTH": ""} | length
    response = ask(app, environ_overrides=environ)
    assert (response.status_code, "1 MiB" in response.json["detail"]) == (413, True)
    assert source.tell() < 2**21
