"""Real Flask extensions, each set up as its own documentation says."""

import pytest
from flask import Blueprint, request
from flask_cors import CORS, cross_origin
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from opentelemetry.instrumentation.flask import FlaskInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.support.calls import example
from umpire.web.app import create_app

PIN = "/v1/command-decision/pin-status"
CLUB, STRANGER = "https://club.example", "https://stranger.example"


@pytest.fixture
def app():
    return create_app()


def ask(app, origin=CLUB, path=PIN, body=None):
    body = example("cd_pin_status") if body is None else body
    return app.test_client().post(path, json=body, headers={"Origin": origin})


def preflight(app, origin=CLUB):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "key"}
    return app.test_client().options(PIN, headers={"Origin": origin, **asking})


@pytest.mark.parametrize(("origin", "allowed"), [(CLUB, [CLUB]), (STRANGER, [])])
def test_flask_cors_alone_says_who_may_call(app, origin, allowed):
    CORS(app, origins=[CLUB])
    responses = [
        preflight(app, origin),
        ask(app, origin),
        ask(app, origin, body={}),
        ask(app, origin, "/mistyped"),
    ]
    assert [each.status_code for each in responses] == [200, 200, 422, 404]
    for response in responses:
        assert response.headers.getlist("Access-Control-Allow-Origin") == allowed
        assert len(response.headers) == len({name.lower() for name, _ in response.headers})


@pytest.mark.parametrize(("origin", "allowed"), [(CLUB, [CLUB]), (STRANGER, [])])
def test_flask_cors_decorator_rules_a_route_of_ones_own(app, origin, allowed):
    app.config["UMPIRE_CORS_ORIGINS"] = ["*"]
    app.post("/scores")(cross_origin(origins=[CLUB])(lambda: {"won": 1}))
    assert ask(app, origin, "/scores").headers.getlist("Access-Control-Allow-Origin") == allowed
    assert ask(app, origin).headers.getlist("Access-Control-Allow-Origin") == ["*"]


def on_the_view(app):
    """The decorator marks the function that it is given, and every app shares the real one."""
    view = app.view_functions["api.cd_pin_status"]
    app.view_functions["api.cd_pin_status"] = cross_origin(origins=[CLUB])(lambda: view())


def as_a_blueprints_hook(app):
    """`CORS(blueprint)` leaves this hook, but would leave it on every later test's app too."""
    CORS(blueprint := Blueprint("api", __name__), origins=[CLUB])
    app.after_request_funcs["api"] = blueprint.after_request_funcs[None]


def by_hand(app):
    @app.after_request
    def allow(response):
        if request.origin == CLUB:
            response.access_control_allow_origin = CLUB
        return response


@pytest.mark.parametrize("restrict", [on_the_view, as_a_blueprints_hook, by_hand])
def test_no_other_way_to_restrict_origins_lets_a_stranger_in(app, restrict):
    restrict(app)
    assert ask(app).headers.getlist("Access-Control-Allow-Origin") == [CLUB]
    for response in (ask(app, STRANGER), preflight(app, STRANGER)):
        assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("says_when", [False, True])
def test_flask_limiter_alone_says_when_to_retry(app, says_when):
    app.config |= {"RATELIMIT_STORAGE_URI": "memory://", "RATELIMIT_HEADERS_ENABLED": says_when}
    Limiter(get_remote_address, app=app, default_limits=["2 per minute"])
    *allowed, refused = [ask(app) for _ in range(3)]
    assert [each.status_code for each in allowed] == [200, 200]
    assert (refused.status_code, refused.json["detail"]) == (429, "2 per 1 minute")
    assert [int(wait) > 30 for wait in refused.headers.getlist("Retry-After")] == [True] * says_when


def test_opentelemetry_has_a_span_for_each_request_and_no_complaint(app, caplog):
    provider, spans = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    FlaskInstrumentor().instrument_app(app, tracer_provider=provider)
    responses = preflight(app), ask(app), ask(app, body={})
    assert [each.status_code for each in responses] == [200, 200, 422]
    assert [
        (span.name, span.attributes["http.status_code"]) for span in spans.get_finished_spans()
    ] == [
        (f"OPTIONS {PIN}", 200),
        (f"POST {PIN}", 200),
        (f"POST {PIN}", 422),
    ]
    assert caplog.text == ""
