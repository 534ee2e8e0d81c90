"""What happens round every request: its id, the common headers, its log line and its metrics.

It is one WSGI middleware because Flask hooks and `logging` would cost several times as much.
"""

import os
import re
import time
import traceback
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from umpire import __version__
from umpire.contract.openapi import REQUEST_ID_HEADER, VERSION_HEADER
from umpire.contract.problems import RefusalError
from umpire.web import metrics
from umpire.web.log import Log, line_for
from umpire.web.replies import ROUTE, refuse

_WELL_FORMED_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_COMMON_HEADERS = (
    (VERSION_HEADER, __version__),
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "*"),
    ("X-Content-Type-Options", "nosniff"),
)


def observed(app: WSGIApplication, log: Log | None) -> WSGIApplication:
    """Wrap an app. A crash in it becomes a 500 problem that names the request id."""

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, status = time.perf_counter(), 0
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not request_id or not _WELL_FORMED_ID(request_id):
            request_id = os.urandom(12).hex()

        def start(line: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            nonlocal status
            status = int(line[:3])
            all_headers = [*headers, (REQUEST_ID_HEADER, request_id), *_COMMON_HEADERS]
            return start_response(line, all_headers, exc_info)

        try:
            body = app(environ, start)
        except Exception:
            environ["wsgi.errors"].write(f"Request {request_id} failed.\n{traceback.format_exc()}")
            crash = RefusalError(500, f"Umpire failed on request {request_id}. Please report it.")
            body = refuse(crash)(environ, start)

        seconds, route = time.perf_counter() - began, environ.get(ROUTE, "none")
        metrics.record(route, status, seconds)
        if log:
            log(line_for(environ, request_id, route, status, seconds))
        return body

    return observe
