"""One client. Its requests are answered in turn, and no faster than it reads the answers."""

import asyncio
from collections.abc import Generator, Iterable
from time import perf_counter
from typing import Any, Protocol, cast
from wsgiref.types import WSGIApplication

from umpire.contract.problems import RefusalError
from umpire.server.memory import Memory
from umpire.server.reader import Arrival, Reader
from umpire.server.settings import Settings
from umpire.web.api import BODY
from umpire.web.observer import Headers

LINGER = 2
"""Seconds that a client gets to read a last answer, or to use an idle connection in a drain."""
PIECE = 64 * 1024
"""The most that is written at once. An answer that is longer than this is a long one."""
CROWDED = 429, "Too much is arriving at once."

_OWN_SIZE = 4096
_BUFFER = memoryview(bytearray(32 * 1024))
"""Each read is parsed at once, so all share this. It is small, as a read may be many requests."""
_REST = 0.01
"""The share of its turn for which a client with more requests then waits. A newcomer takes several
rounds of the event loop to be heard, and must not wait for a heavy request in each.
"""


class Host(Protocol):
    """What a connection needs of its worker."""

    settings: Settings
    loop: asyncio.AbstractEventLoop
    memory: "Memory[Connection]"
    clock: float
    date: str
    draining: bool

    def app_for(self, arrival: Arrival) -> WSGIApplication: ...


class _NoRoomError(Exception):
    """The answer is too long to be held just now."""


class Connection(asyncio.BufferedProtocol):
    """Its client is sending, waiting for room, reading an answer or idle: always on a deadline."""

    def __init__(self, worker: Host) -> None:
        self.worker = worker
        self.deadline = worker.clock + worker.settings.request_timeout
        self.sending = self.blocked = self.last = False
        self.answer: Generator[bytes | memoryview] | None = None
        self.awaited_room = 0
        """The length of an answer that there was no room for, while its request waits."""
        self._written_at, self._unsent = 0.0, 0
        self._next_turn: asyncio.Handle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.set_write_buffer_limits(0)
        peer = transport.get_extra_info("peername")
        self.reader = Reader(peer[0] if isinstance(peer, tuple) else "")
        self.worker.memory.hold(self, _OWN_SIZE)

    def connection_lost(self, exc: Exception | None) -> None:
        self.worker.memory.release(self)
        self.reader.close()
        self.answer = None

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self.reader.feed(_BUFFER[:nbytes])
        self._take_turn(has_more=nbytes == len(_BUFFER))

    def pause_writing(self) -> None:
        self.blocked = True

    def resume_writing(self) -> None:
        self.blocked = False
        self._queue_turn(0)

    @property
    def is_reading(self) -> bool:
        """Whether its client has an answer to read, and has taken some of it lately."""
        patience = self.worker.settings.request_timeout / 2
        return self.answer is not None and self.worker.clock - self._written_at < patience

    def tick(self) -> None:
        """Refuse a request that is late, and drop a client that is silent or will not read."""
        worker = self.worker
        if self.awaited_room and worker.memory.make_room(self.awaited_room):
            self._take_turn()
        if worker.draining and not (self.sending or self.awaited_room or self.answer):
            self.deadline = min(self.deadline, worker.clock + LINGER)
        if worker.clock > self.deadline:
            late = f"The request took over {worker.settings.request_timeout} s to arrive."
            self.end(CROWDED if self.awaited_room else (408, late))

    def end(self, reason: tuple[int, str] = CROWDED) -> None:
        """Refuse the request that has no answer yet or, if there is none, hang up."""
        if self.transport.is_closing() or not (self.sending or self.awaited_room):
            self.worker.memory.release(self)
            self.transport.abort()
            return
        if self.awaited_room:
            arrivals = self.reader.arrivals
            arrivals[0] = Arrival(arrivals[0].environ, 0, False, RefusalError(*reason))
        else:
            self.reader.refuse(*reason)
        self._take_turn()

    def shed(self) -> None:
        """Give up memory. An answer that is being read is finished, but no request after it."""
        if not self.is_reading:
            self.end()
        elif self.reader.arrivals or self.reader.begun:
            self.last = True
            self._read_no_more()
            self._note_size()

    def _take_turn(self, has_more: bool = False) -> None:
        """Answer one request at most. Any next one waits until the other clients have had a turn.

        Reading stops meanwhile, or the event loop would go on reading from this client alone.
        """
        reader, transport = self.reader, self.transport
        if transport.is_closing():
            return
        began = perf_counter()
        if is_answering := bool(reader.arrivals) and not self.answer:
            self._answer_next()
        self._write()
        if self.answer or reader.arrivals or (is_answering and (has_more or reader.begun)):
            transport.pause_reading()
            if not (self.blocked or self.awaited_room):
                self._queue_turn((perf_counter() - began) * _REST)
        else:
            transport.resume_reading()
            if reader.begun:
                self._await_rest()
        self._note_size()

    def _queue_turn(self, seconds: float) -> None:
        if self._next_turn:
            self._next_turn.cancel()
        self._next_turn = self.worker.loop.call_later(seconds, self._take_turn)

    def _note_size(self) -> None:
        self.worker.memory.hold(self, _OWN_SIZE + self.reader.size + self._unsent)

    def _answer_next(self) -> None:
        """An answer's length is known only once it is made. If it does not fit, it is made again
        when there is room, which is safe as the service stores nothing.
        """
        worker, arrival, self.sending = self.worker, self.reader.arrivals[0], False
        head: list[Any] = []

        def start_response(status: str, headers: Headers, _: Any = None) -> Any:
            head[:] = status, headers
            # What a GET returns is held once for all clients, so it takes no room.
            if arrival.environ["REQUEST_METHOD"] == "POST":
                length = int(dict(headers).get("Content-Length", 0))
                if length > PIECE and not worker.memory.reserve(self, length):
                    raise _NoRoomError(length)

        try:  # The app never waits on anything, so it runs inline: a thread would cost more.
            body = worker.app_for(arrival)(arrival.environ, start_response)
        except _NoRoomError as error:
            if not self.awaited_room:
                self.deadline = worker.clock + worker.settings.request_timeout
            self.awaited_room = error.args[0]
            return
        self.reader.arrivals.popleft()
        # After a 404, Flask leaves a cycle that would hold the body.
        arrival.environ[BODY] = arrival.environ["wsgi.input"] = None
        self.awaited_room, self.last = 0, worker.draining or not arrival.keep_alive
        lines = "\r\n".join(map(": ".join, head[1]))
        ending = "close" if self.last else "keep-alive"
        text = f"HTTP/1.1 {head[0]}\r\n{lines}\r\nDate: {worker.date}\r\nConnection: {ending}"
        self.answer = _pieces(f"{text}\r\n\r\n".encode("latin-1"), body)

    def _write(self) -> None:
        """Each piece that the client takes puts its deadline off."""
        while self.answer and not self.blocked and not self.transport.is_closing():
            if (piece := next(self.answer, None)) is None:
                self.answer, self._unsent = None, 0
                self.worker.memory.unreserve(self)
                if self.last:
                    self._linger()
            else:
                self._written_at, self._unsent = self.worker.clock, len(piece)
                self.deadline = self._written_at + self.worker.settings.keepalive
                self.transport.write(piece)

    def _await_rest(self) -> None:
        if not self.sending:
            self.sending = True
            self.deadline = self.worker.clock + self.worker.settings.request_timeout
        if self.reader.wants_continue:
            self.reader.wants_continue = False
            self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _read_no_more(self) -> None:
        self.reader.close()
        self.reader.arrivals.clear()

    def _linger(self) -> None:
        """Closing on a client that is still sending would reset it, and lose it the answer."""
        self._read_no_more()
        self.deadline = self.worker.clock + LINGER
        self.transport.write_eof()


def _pieces(head: bytes, body: Iterable[bytes]) -> Generator[bytes | memoryview]:
    """A short answer goes in one write, and a long one in pieces that are not copied."""
    try:
        chunks = iter(body)
        first = next(chunks, b"")
        yield head + first[:PIECE]
        for at in range(PIECE, len(first), PIECE):
            yield memoryview(first)[at : at + PIECE]
        yield from chunks  # Those of a document, which are short.
    finally:
        if hasattr(body, "close"):
            body.close()
