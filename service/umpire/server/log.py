"""The log: one JSON line a request, on standard output."""

import json
import os
import select
import sys
import threading
import time
from collections import deque
from datetime import UTC, datetime
from wsgiref.types import WSGIEnvironment

from msgspec import Raw

from umpire.contract.codec import encode
from umpire.web import metrics
from umpire.web.observer import REQUEST_ID

_STDOUT, _STDERR = 1, 2
_BACKLOG = 10_000
_INTERVAL = 0.05
_PATIENCE = 1


_Entry = tuple[float, str, str, str, str, int, float]


def _line(entry: _Entry) -> bytes:
    """Never a body, a query or a client's address: those hold seeds and people's own text."""
    when, request_id, method, path, route, status, seconds = entry
    text = path.encode("latin-1").decode("utf-8", "replace")
    fields = {
        "time": datetime.fromtimestamp(when, UTC),
        "request_id": request_id,
        "method": method,
        "path": Raw(json.dumps(text)),  # In ASCII, so that no character can reorder the line.
        "route": route,
        "status": status,
        "duration_ms": int(seconds * 1e6) / 1000,
    }
    return encode(fields) + b"\n"


class StdoutLog:
    """A thread makes and writes the lines, so no request waits. Past a backlog, it drops them."""

    def __init__(self) -> None:
        self._entries: deque[_Entry] = deque()
        self._finishing = threading.Event()
        self._thread: threading.Thread | None = None

    def write(self, environ: WSGIEnvironment, route: str, status: int, seconds: float) -> None:
        """Take the line of one request."""
        if len(self._entries) < _BACKLOG:
            asked = environ[REQUEST_ID], environ["REQUEST_METHOD"][:20], environ["PATH_INFO"][:200]
            self._entries.append((time.time(), *asked, route, status, seconds))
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
            metrics.record_dropped_lines(len(self._entries))

    def _keep_writing(self) -> None:
        while not self._finishing.wait(_INTERVAL):
            self._flush()
        self._flush()

    def _flush(self) -> None:
        """A pipe takes `PIPE_BUF` bytes whole, so the lines of several workers never mix."""
        block = b""
        for _ in range(len(self._entries)):
            line = _line(self._entries.popleft())
            if len(block) + len(line) > select.PIPE_BUF:
                _put(block)
                block = b""
            block += line
        _put(block)


def _put(block: bytes) -> None:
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
