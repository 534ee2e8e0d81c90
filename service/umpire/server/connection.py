"""One client. Its requests are answered in turn, and no faster than it reads the answers."""

import asyncio
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Any, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

from umpire.contract.problems import RefusalError
from umpire.server.reader import Arrival, Reader

if TYPE_CHECKING:
    from umpire.server.worker import Worker

LINGER = 2
"""Seconds that a client gets to read a last answer, or to use an idle connection in a drain."""
CROWDED = 429, "Too much is arriving at once."

_OWN_SIZE = 4096
_BUFFER = memoryview(bytearray(32 * 1024))
"""Each read is parsed at once, so all share this. It is small, as a read may be many requests."""


class Connection(asyncio.BufferedProtocol):
    """Its client is sending, waiting for room, reading an answer or idle: always on a deadline."""

    def __init__(self, worker: "Worker") -> None:
        self.worker, self.reader = worker, Reader()
        self.deadline = worker.clock + worker.settings.request_timeout
        self.sending = self.waiting = self.blocked = self.last = False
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

    def tick(self) -> None:
        """Refuse a request that is late, and drop a client that is silent or will not read."""
        worker = self.worker
        if self.waiting:
            self._take_turn()
        if worker.draining and not (self.sending or self.waiting or self.answer):
            self.deadline = min(self.deadline, worker.clock + LINGER)
        if worker.clock > self.deadline:
            late = f"The request took over {worker.settings.request_timeout} s to arrive."
            self.end(CROWDED if self.waiting else (408, late))

    def end(self, reason: tuple[int, str]) -> None:
        """Refuse the request that has no answer yet or, if there is none, hang up."""
        if self.transport.is_closing() or not (self.sending or self.waiting):
            self.worker.release(self)
            self.transport.abort()
            return
        if self.waiting:
            arrivals = self.reader.arrivals
            arrivals[0] = Arrival(arrivals[0].environ, 0, False, RefusalError(*reason))
        else:
            self.reader.refuse(*reason)
        self._take_turn()

    def _take_turn(self) -> None:
        """Answer one request at most, and read on only when there is no other."""
        reader, transport = self.reader, self.transport
        if transport.is_closing():
            return
        if reader.arrivals and not self.answer:
            self.waiting = not self.worker.has_room_for(reader.arrivals[0])
            if not self.waiting:
                self.sending, self.answer = False, self._answer(reader.arrivals.popleft())
        self._write()
        if self.answer or reader.arrivals:
            transport.pause_reading()
            if not (self.blocked or self.waiting):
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
        yield from [head + first] if len(first) <= 2 * len(_BUFFER) else [head, first]
        yield from rest
    finally:
        if hasattr(body, "close"):
            body.close()


def _call(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[str, Any, Iterable[bytes]]:
    started: list[Any] = []
    body = app(environ, lambda *head: started.extend(head))  # type: ignore[arg-type]
    return started[0], started[1], body
