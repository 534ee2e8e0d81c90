"""What happens round every request: its id, the common headers, its log line and its metrics.

It is WSGI middleware, as it also covers what the server refuses before there is a request to route.
"""

import os
import re
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from umpire import __version__
from umpire.contract.openapi import REQUEST_ID_HEADER, VERSION_HEADER
from umpire.web import metrics

REQUEST_ID = "umpire.request_id"
"""The key in the WSGI environment of the request's id."""

Headers = list[tuple[str, str]]
Log = Callable[[WSGIEnvironment, str, int, float], object]
"""Takes a request that has been answered, the name of its route, its status and its seconds."""

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_ID_KEY = REQUEST_ID_HEADER.lower()
_COMMON_HEADERS = {
    name.lower(): (name, value)
    for name, value in [(VERSION_HEADER, __version__), ("X-Content-Type-Options", "nosniff")]
}


def endpoint_of(environ: WSGIEnvironment) -> str | None:
    """The route that a request matched. Ask as its response starts, before Flask forgets it."""
    return getattr(environ.get("werkzeug.request"), "endpoint", None)


def observed(app: WSGIApplication, log: Log | None) -> WSGIApplication:
    """Wrap an app. A header that the app sets itself is left as it is."""

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, route, status = time.perf_counter(), "none", 0
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not request_id or not _WELL_FORMED_ID(request_id):
            request_id = os.urandom(12).hex()
        environ[REQUEST_ID] = request_id

        def start(line: str, headers: Headers, exc_info: Any = None) -> Any:
            nonlocal route, status
            route, status = endpoint_of(environ) or "none", int(line[:3])
            ours = {_ID_KEY: (REQUEST_ID_HEADER, request_id), **_COMMON_HEADERS}
            for name, _ in headers:
                ours.pop(name.lower(), None)
            return start_response(line, [*headers, *ours.values()], exc_info)

        body = app(environ, start)
        route, seconds = route.removeprefix("api."), time.perf_counter() - began
        metrics.record(route, status, seconds)
        if log:
            log(environ, route, status, seconds)
        return body

    return observe
