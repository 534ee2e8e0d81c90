"""The Flask app: every route, and a problem document for every way of missing one."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import generate_etag

from umpire.contract.codec import encode
from umpire.contract.openapi import document
from umpire.contract.problems import RefusalError
from umpire.contract.resources import CATALOGUE, CATALOGUE_OF_GAME, HEALTH
from umpire.endpoints import ENDPOINTS
from umpire.faults import excerpt, suggestion
from umpire.rules.catalogue import RULES, Game
from umpire.web import metrics, page, swagger
from umpire.web.endpoint import JSON, endpoint
from umpire.web.log import Log
from umpire.web.observer import observed
from umpire.web.replies import ROUTE, refuse

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*, Authorization, Content-Type",
    "Access-Control-Max-Age": "86400",
}


def create_app(log: Log | None = None) -> Flask:
    """Make the service. Each request's log line goes to `log`, if there is one."""
    app = Flask(__name__, static_folder=None)
    app.config["PROPAGATE_EXCEPTIONS"] = True  # `observed` answers for a crash in any route.
    app.url_map.merge_slashes = False
    app.before_request(_name_route)
    app.before_request(_ignore_dates)
    app.before_request(_answer_preflight)
    app.register_error_handler(HTTPException, _http_problem)
    app.register_error_handler(RefusalError, refuse)

    _add_document(app, "/openapi.json", "openapi", encode(document().to_dict()))
    app.add_url_rule("/v1/rules", "list_rules", _rules)
    app.add_url_rule("/v1/rules/<path:rule_id>", "get_rule", _rule)
    app.add_url_rule("/healthz", "health", lambda: Response(encode(HEALTH), mimetype=JSON))
    app.add_url_rule("/metrics", "metrics", metrics.page)
    app.register_blueprint(page.blueprint)
    app.register_blueprint(swagger.blueprint)

    app.wsgi_app = observed(_with_operations(app), log)  # type: ignore[assignment, method-assign]
    return app


def _with_operations(app: Flask) -> WSGIApplication:
    """Route the operations, and send a POST to one straight there.

    Flask's request context costs more than resolving most rules. It still sees every other
    method on those paths, and so answers their 405s and preflights.
    """
    posts = {operation.path: endpoint(operation) for operation in ENDPOINTS.values()}
    for operation in ENDPOINTS.values():
        app.add_url_rule(
            operation.path, operation.id, lambda: posts[request.path], methods=["POST"]
        )
    through_flask = app.wsgi_app

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        post = posts.get(environ["PATH_INFO"]) if environ["REQUEST_METHOD"] == "POST" else None
        return (post or through_flask)(environ, start_response)

    return dispatch


def _add_document(app: Flask, path: str, name: str, body: bytes) -> None:
    etag = generate_etag(body)
    app.add_url_rule(path, name, lambda: _cacheable(body, etag))


def _cacheable(body: bytes, etag: str) -> Response:
    response = Response(body, mimetype=JSON, headers={"Cache-Control": "no-cache"})
    response.set_etag(etag)
    response.make_conditional(request)
    return response


def _rules() -> Response:
    game = ",".join(request.args.getlist("game")) if "game" in request.args else None
    if game is not None and game not in CATALOGUE_OF_GAME:
        raise RefusalError(400, f"game: Expected one of {', '.join(CATALOGUE_OF_GAME)}.")
    body = encode(CATALOGUE if game is None else CATALOGUE_OF_GAME[Game(game)])
    return _cacheable(body, generate_etag(body))


def _rule(rule_id: str) -> Response:
    if rule_id not in RULES:
        raise RefusalError(
            404, f'There is no rule "{excerpt(rule_id)}".{suggestion(rule_id, RULES)}'
        )
    body = encode(RULES[rule_id])
    return _cacheable(body, generate_etag(body))


def _name_route() -> None:
    if request.endpoint:
        request.environ[ROUTE] = request.endpoint


def _ignore_dates() -> None:
    """ETags do all the revalidating, and Werkzeug crashes on a date with a huge year."""
    for condition in ("HTTP_IF_MODIFIED_SINCE", "HTTP_IF_RANGE", "HTTP_RANGE"):
        request.environ.pop(condition, None)


def _answer_preflight() -> Response | None:
    """Allow it for any path, so that a browser app can read the 404 for a mistyped one."""
    if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
        return Response(status=204, headers=_PREFLIGHT)
    return None


def _http_problem(error: HTTPException) -> WSGIApplication:
    path = excerpt(request.path)
    match error:
        case NotFound():
            paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
            return refuse(
                RefusalError(404, f"There is nothing at {path}.{suggestion(path, paths)}")
            )
        case MethodNotAllowed(valid_methods=methods):
            allowed = ", ".join(sorted(methods or ()))
            detail = f"{path} takes {allowed}, not {excerpt(request.method)}."
            return refuse(RefusalError(405, detail), ("Allow", allowed))
    return refuse(RefusalError(error.code or 500, error.description or error.name))
