"""A problem document for every error: Umpire's refusals, Flask's own and an extension's."""

from flask import Flask, Response, current_app, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import (
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
    default_exceptions,
)

from umpire.contract.codec import MAX_BODY, TOO_LARGE, encode
from umpire.contract.problems import MEDIA_TYPE, RefusalError
from umpire.faults import excerpt, suggestion
from umpire.web.observer import REQUEST_ID


def init_app(app: Flask) -> None:
    """Register the two handlers. An app's own handler for the same class replaces ours."""
    app.register_error_handler(RefusalError, _handle_refusal)
    app.register_error_handler(HTTPException, _handle_http_error)


def problem(refusal: RefusalError) -> Response:
    """The response that carries a refusal."""
    return Response(encode(refusal.problem), refusal.problem.status, content_type=MEDIA_TYPE)


def _handle_refusal(refusal: RefusalError) -> HTTPException | ResponseReturnValue:
    """Pass it on as Werkzeug's exception, so that an app's handler for its status is called."""
    kind = default_exceptions.get(refusal.problem.status, HTTPException)
    error = kind(description=refusal.problem.detail, response=problem(refusal))
    return current_app.handle_http_exception(error)


def _handle_http_error(error: HTTPException) -> HTTPException | Response:
    if error.response is not None or not error.code or error.code < 400:
        return error
    if isinstance(error, MethodNotAllowed) and error.valid_methods:
        error.valid_methods = sorted(error.valid_methods)
    response = problem(RefusalError(error.code, _detail(error)))
    response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response


def _detail(error: HTTPException) -> str:
    """The words of whoever raised it or, in place of Werkzeug's stock ones, something of use."""
    path = excerpt(request.path)
    match error:
        case NotFound(description=NotFound.description):
            paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
            return f"There is nothing at {path}.{suggestion(path, paths)}"
        case MethodNotAllowed(description=MethodNotAllowed.description, valid_methods=[*allowed]):
            return f"{path} takes {', '.join(allowed)}, not {excerpt(request.method)}."
        case RequestEntityTooLarge() if (request.content_length or 0) > MAX_BODY:
            return TOO_LARGE
        case InternalServerError(description=InternalServerError.description):
            return f"Umpire failed on request {request.environ[REQUEST_ID]}. Please report it."
    return str(error.description or error.name)
