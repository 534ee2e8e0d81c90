"""Which web pages may call Umpire.

The app allows none until it is given origins, so it never undoes a restriction made in another way.
"""

from collections.abc import Collection, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.wsgi import ClosingIterator

from umpire.web.observer import Headers, endpoint_of

ORIGINS = "UMPIRE_CORS_ORIGINS"
"""The key in the app's config of the origins: a list, or text with commas. `*` is any."""

_ALLOW = "Access-Control-Allow-Origin"
_EXPOSE = "Access-Control-Expose-Headers", "*"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*, Authorization, Content-Type",
    "Access-Control-Max-Age": "86400",
}


def headers_for(environ: WSGIEnvironment, origins: Collection[str]) -> Headers:
    """The headers that let a page read the answer to this request, if its origin is allowed."""
    listed = origins.replace(",", " ").split() if isinstance(origins, str) else origins
    if "*" in listed:
        return [(_ALLOW, "*"), _EXPOSE]
    vary = [("Vary", "Origin")] if listed else []
    origin = environ.get("HTTP_ORIGIN")
    return [(_ALLOW, origin), _EXPOSE, *vary] if origin and origin in listed else vary


def with_cors(app: Flask) -> WSGIApplication:
    """Allow the origins on the routes that the app has now, and on any path that has no route.

    The second lets a page read the 404 for a mistyped path. Routes added later are their author's.
    """
    app.config[ORIGINS] = []
    inner, ours = app.wsgi_app, {None, *app.view_functions}

    def allow(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        origins, is_replaced = app.config[ORIGINS], False

        def start(line: str, headers: Headers, exc_info: Any = None) -> Any:
            nonlocal is_replaced
            if origins and endpoint_of(environ) in ours and not _has_cors(headers):
                # A preflight has no credentials, so it is allowed even if a hook has refused it.
                if is_replaced := _is_preflight(environ):
                    line, headers = "204 NO CONTENT", [*_PREFLIGHT.items()]
                headers = headers + headers_for(environ, origins)
            return start_response(line, headers, exc_info)

        body = inner(environ, start)
        return ClosingIterator((), getattr(body, "close", None)) if is_replaced else body

    return allow


def _is_preflight(environ: WSGIEnvironment) -> bool:
    method: str = environ["REQUEST_METHOD"]
    return method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ


def _has_cors(headers: Headers) -> bool:
    return "access-control-" in "".join(dict(headers)).lower()
