"""The Flask app: its blueprints, and a problem document for every way of missing a route."""

from types import TracebackType

from flask import Flask, Response, current_app, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import (
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
)

from umpire.contract.codec import MAX_BODY, TOO_LARGE
from umpire.contract.problems import RefusalError
from umpire.faults import excerpt, suggestion
from umpire.web import api, page, swagger
from umpire.web.lean import LeanFlask
from umpire.web.log import Log
from umpire.web.observer import REQUEST_ID, observed
from umpire.web.responses import problem

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*, Authorization, Content-Type",
    "Access-Control-Max-Age": "86400",
}


class _App(LeanFlask):
    def preprocess_request(self) -> ResponseReturnValue | None:
        """Allow a preflight first, as it has no credentials for a hook to check.

        Any path is allowed, so that a browser app can read the 404 for a mistyped one.
        """
        if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
            return Response(status=204, headers=_PREFLIGHT)
        return super().preprocess_request()

    def log_exception(
        self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]
    ) -> None:
        """Name the request by its id. Flask would print its path, which a caller wrote."""
        self.logger.error("Request %s failed.", request.environ.get(REQUEST_ID), exc_info=exc_info)


def create_app(log: Log | None = None) -> Flask:
    """Make the service. Each request's log line goes to `log`, if there is one."""
    app = _App(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.register_error_handler(HTTPException, _http_problem)
    app.register_error_handler(RefusalError, problem)
    for blueprint in (api.blueprint, page.blueprint, swagger.blueprint):
        app.register_blueprint(blueprint)
    app.wsgi_app = observed(app.wsgi_app, log)  # type: ignore[assignment, method-assign]
    return app


def _http_problem(error: HTTPException) -> Response:
    path, detail = excerpt(request.path), error.description or error.name
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    match error:
        case NotFound():
            paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
            detail = f"There is nothing at {path}.{suggestion(path, paths)}"
        case MethodNotAllowed(valid_methods=methods):
            allowed = ", ".join(sorted(methods or ()))
            detail = f"{path} takes {allowed}, not {excerpt(request.method)}."
            headers = [("Allow", allowed)]
        case RequestEntityTooLarge() if (request.content_length or 0) > MAX_BODY:
            detail = TOO_LARGE
        case InternalServerError():
            detail = f"Umpire failed on request {request.environ[REQUEST_ID]}. Please report it."
    response = problem(RefusalError(error.code or 500, detail))
    response.headers.update(headers)
    return response
