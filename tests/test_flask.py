"""`create_app()` is an ordinary Flask app: what people add to it applies to every route."""

import io

import pytest
from flask import abort, g, request, session, url_for
from flask.signals import appcontext_tearing_down, request_finished, request_tearing_down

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
    """Each route twice, as the second call finds it remembered."""
    client = app.test_client()
    for _ in range(2):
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


def test_each_stage_runs_for_its_only_hook_or_receiver(app):
    seen = []
    app.url_value_preprocessor(lambda endpoint, _: seen.append(endpoint))
    with (
        request_tearing_down.connected_to(lambda *_, **__: seen.append("request"), app),
        appcontext_tearing_down.connected_to(lambda *_, **__: seen.append("app"), app),
    ):
        ask(app)
    assert seen == ["api.cd_pin_status", "request", "app"]


def test_a_hook_that_wants_credentials_does_not_stop_a_preflight(app):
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


def test_a_remembered_route_still_minds_its_host_and_prefix(app):
    app.config["TRUSTED_HOSTS"] = ["a.example", "b.example"]
    app.before_request(lambda: request.url_rule and url_for("api.health", _external=True))
    for base in ["http://a.example", "https://a.example", "http://b.example/umpire"] * 2:
        assert ask(app, base_url=base).text == f"{base}/healthz"
    assert ask(app, base_url="http://c.example").status_code == 400


@pytest.mark.parametrize(
    "length", [{"CONTENT_LENGTH": str(2**22)}, {"wsgi.input_terminated": True}]
)
def test_on_another_server_an_oversize_body_is_refused_and_not_read_to_its_end(app, length):
    source = io.BytesIO(b'{"turn": 1, "new_pins": []}'.ljust(2**22))
    environ = {"wsgi.input": io.BufferedReader(source), "CONTENT_LENGTH": ""} | length
    response = ask(app, environ_overrides=environ)
    assert (response.status_code, "1 MiB" in response.json["detail"]) == (413, True)
    assert source.tell() < 2**21
