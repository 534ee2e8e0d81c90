"""The log: one JSON line a request, on standard output."""

import json
import os
import select
import sys
import threading
from collections import deque
from datetime import UTC, datetime
from wsgiref.types import WSGIEnvironment

from msgspec import Raw, Struct

from umpire.contract.codec import encode
from umpire.web import metrics
from umpire.web.observer import REQUEST_ID

_STDOUT, _STDERR = 1, 2
_BACKLOG = 10_000
_INTERVAL = 0.05
_PATIENCE = 1


class _Line(Struct, gc=False):
    """Never a body, a query or a client's address: those hold seeds and people's own text."""

    time: datetime
    request_id: str
    method: str
    path: Raw
    route: str
    status: int
    duration_ms: float


def _line(environ: WSGIEnvironment, route: str, status: int, seconds: float) -> bytes:
    method = environ["REQUEST_METHOD"][:20]
    text = environ["PATH_INFO"][:200].encode("latin-1").decode("utf-8", "replace")
    path = Raw(json.dumps(text))  # In ASCII, so that no character can reorder or hide the line.
    milliseconds = int(seconds * 1e6) / 1000
    line = _Line(datetime.now(UTC), environ[REQUEST_ID], method, path, route, status, milliseconds)
    return encode(line) + b"\n"


class StdoutLog:
    """A thread writes the lines, so that no request waits. Past a backlog they are dropped."""

    def __init__(self) -> None:
        self._lines: deque[bytes] = deque()
        self._finishing = threading.Event()
        self._thread: threading.Thread | None = None

    def write(self, environ: WSGIEnvironment, route: str, status: int, seconds: float) -> None:
        """Take the line of one request."""
        if len(self._lines) < _BACKLOG:
            self._lines.append(_line(environ, route, status, seconds))
        else:
            metrics.record_dropped_lines(1)

    def start(self) -> None:
        """Begin to write. Call it in the worker, as a thread does not survive a fork."""
        thread = threading.Thread(target=self._keep_writing, daemon=True)
        thread.start()
        self._thread = thread

    def finish(self) -> None:
        """Give the last lines a moment to be written."""
        if self._thread:
            self._finishing.set()
            self._thread.join(_PATIENCE)
            metrics.record_dropped_lines(len(self._lines))

    def _keep_writing(self) -> None:
        while not self._finishing.wait(_INTERVAL):
            self._flush()
        self._flush()

    def _flush(self) -> None:
        """A pipe takes `PIPE_BUF` bytes whole, so the lines of several workers never mix."""
        while self._lines:
            block = self._lines.popleft()
            while self._lines and len(block) + len(self._lines[0]) <= select.PIPE_BUF:
                block += self._lines.popleft()
            while block:
                try:
                    block = block[os.write(_STDOUT, block) :]
                except BlockingIOError:  # It was left non-blocking.
                    select.select((), (_STDOUT,), ())
                except OSError:
                    metrics.record_dropped_lines(block.count(b"\n"))
                    break


def stderr_has_room(_: object) -> bool:
    """A logging filter: a message that would have to wait for a reader is dropped."""
    return sys.stderr is not None and bool(select.select((), (_STDERR,), (), _INTERVAL)[1])
