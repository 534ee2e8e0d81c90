"""The log: one JSON line a request, on standard output."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from select import select
from wsgiref.types import WSGIEnvironment

from msgspec import Struct

from umpire.contract.codec import encode
from umpire.web import metrics

Log = Callable[[bytes], object]

_STDOUT = 1
_PATIENCE = 1


class _Line(Struct, gc=False):
    """Never a body, a query or a client's address: those hold seeds and people's own text."""

    time: datetime
    request_id: str
    method: str
    path: str
    route: str
    status: int
    duration_ms: float


def line_for(
    environ: WSGIEnvironment, request_id: str, route: str, status: int, seconds: float
) -> bytes:
    """The line for one request."""
    method = environ["REQUEST_METHOD"][:20]
    path = environ["PATH_INFO"][:200].encode("latin-1").decode(errors="replace")
    milliseconds = int(seconds * 1e6) / 1000
    line = _Line(datetime.now(UTC), request_id, method, path, route, status, milliseconds)
    return encode(line) + b"\n"


class StdoutLog:
    """Waits for a slow reader, but not for a stuck one: the log never stops the service."""

    def __init__(self) -> None:
        self._stuck = False

    def write(self, line: bytes) -> None:
        """One write a line keeps the lines of several workers whole."""
        try:
            _, ready, _ = select((), (_STDOUT,), (), 0 if self._stuck else _PATIENCE)
            self._stuck = not (ready and os.write(_STDOUT, line))
        except OSError:
            self._stuck = True
        if self._stuck:
            metrics.record_dropped_line()
