"""One client. Its requests are answered in turn, and no faster than it reads the answers."""

import asyncio
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Any, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

from umpire.web.reader import Arrival, Reader

if TYPE_CHECKING:
    from umpire.web.worker import Worker

LINGER = 2
"""Seconds that a client gets to read a last answer, or to use an idle connection in a drain."""

_OWN_SIZE = 4096
_BUFFER = memoryview(bytearray(16 * 1024))
"""Each read is parsed at once, so all share this. It is small, as a read may be many requests."""


class Connection(asyncio.BufferedProtocol):
    """It is sending a request, reading an answer or idle, and always on a deadline."""

    def __init__(self, worker: "Worker") -> None:
        self.worker, self.reader = worker, Reader()
        self.deadline = worker.clock + worker.settings.request_timeout
        self.sending = self.blocked = self.last = False
        self.answer: Generator[bytes] | None = None
        self.unsent = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.set_write_buffer_limits(0)
        self.worker.hold(self, _OWN_SIZE)

    def connection_lost(self, exc: Exception | None) -> None:
        self.worker.release(self)
        self.reader.close()
        self.answer = None

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self.reader.feed(_BUFFER[:nbytes])
        self._take_turn()

    def pause_writing(self) -> None:
        self.blocked = True

    def resume_writing(self) -> None:
        self.blocked = False
        self.worker.loop.call_soon(self._take_turn)

    def check_deadline(self) -> None:
        """Refuse a request that is late, and drop a client that is silent or will not read."""
        worker = self.worker
        if worker.draining and not (self.sending or self.answer):
            self.deadline = min(self.deadline, worker.clock + LINGER)
        if worker.clock > self.deadline:
            self.end(408, f"The request took over {worker.settings.request_timeout} s to arrive.")

    def end(self, status: int, detail: str) -> None:
        """Refuse the request that is arriving or, if there is none, hang up."""
        if self.sending and not self.transport.is_closing():
            self.reader.refuse(status, detail)
            self._take_turn()
        else:
            self.worker.release(self)
            self.transport.abort()

    def _take_turn(self) -> None:
        """Answer one request at most, and read on only when none is waiting."""
        reader, transport = self.reader, self.transport
        if transport.is_closing():
            return
        if reader.arrivals and not self.answer:
            self.sending, self.answer = False, self._answer(reader.arrivals.popleft())
        self._write()
        if self.answer or reader.arrivals:
            transport.pause_reading()
            if not self.blocked:
                self.worker.loop.call_soon(self._take_turn)
        else:
            transport.resume_reading()
            if reader.begun:
                self._await_rest()
        self.worker.hold(self, _OWN_SIZE + reader.size + self.unsent)

    def _write(self) -> None:
        while self.answer and not self.blocked and not self.transport.is_closing():
            if (chunk := next(self.answer, None)) is None:
                self.answer, self.unsent = None, 0
                if self.last:
                    self._linger()
            else:
                self.deadline = self.worker.clock + self.worker.settings.keepalive
                self.unsent = max(self.unsent, len(chunk))
                self.transport.write(chunk)

    def _await_rest(self) -> None:
        if not self.sending:
            self.sending = True
            self.deadline = self.worker.clock + self.worker.settings.request_timeout
        if self.reader.wants_continue:
            self.reader.wants_continue = False
            self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _linger(self) -> None:
        """Closing on a client that is still sending would reset it, and lose it the answer."""
        self.reader.close()
        self.reader.arrivals.clear()
        self.deadline = self.worker.clock + LINGER
        self.transport.write_eof()

    def _answer(self, arrival: Arrival) -> Generator[bytes]:
        """The app never waits on anything, so it runs inline: a thread would cost more than it."""
        status, headers, body = _call(self.worker.app_for(arrival.refusal), arrival.environ)
        self.last = self.worker.draining or not arrival.keep_alive
        lines = "\r\n".join(map(": ".join, headers))
        ending = "close" if self.last else "keep-alive"
        head = f"HTTP/1.1 {status}\r\n{lines}\r\nDate: {self.worker.date}\r\nConnection: {ending}"
        return _chunks(f"{head}\r\n\r\n".encode("latin-1"), body)


def _chunks(head: bytes, body: Iterable[bytes]) -> Generator[bytes]:
    """A small answer goes in one write, and a large one is not copied."""
    try:
        rest = iter(body)
        first = next(rest, b"")
        yield from [head + first] if len(first) <= len(_BUFFER) else [head, first]
        yield from rest
    finally:
        if hasattr(body, "close"):
            body.close()


def _call(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[str, Any, Iterable[bytes]]:
    started: list[Any] = []
    body = app(environ, lambda *head: started.extend(head))  # type: ignore[arg-type]
    return started[0], started[1], body
