"""What happens round every request: its id, the common headers, its log line and its metrics.

It is WSGI middleware, as it also covers what the server refuses before there is a request to route.
"""

import os
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from umpire import __version__
from umpire.contract.openapi import REQUEST_ID_HEADER, VERSION_HEADER
from umpire.web import metrics
from umpire.web.lean import REQUEST
from umpire.web.log import Log, line_for

REQUEST_ID = "umpire.request_id"
"""The key in the WSGI environment of the request's id."""

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_COMMON_HEADERS = (
    (VERSION_HEADER, __version__),
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "*"),
    ("X-Content-Type-Options", "nosniff"),
)


def observed(app: WSGIApplication, log: Log | None) -> WSGIApplication:
    """Wrap an app."""

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, status = time.perf_counter(), 0
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not request_id or not _WELL_FORMED_ID(request_id):
            request_id = os.urandom(12).hex()
        environ[REQUEST_ID] = request_id

        def start(line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            nonlocal status
            status = int(line[:3])
            all_headers = [*headers, (REQUEST_ID_HEADER, request_id), *_COMMON_HEADERS]
            return start_response(line, all_headers, exc_info)

        body = app(environ, start)
        seconds, request = time.perf_counter() - began, environ.pop(REQUEST, None)
        route = ((request and request.endpoint) or "none").removeprefix("api.")
        metrics.record(route, status, seconds)
        if log:
            log(line_for(environ, request_id, route, status, seconds))
        return body

    return observe
