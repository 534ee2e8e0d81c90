"""gunicorn's asyncio worker, with a deadline on every connection and a drain that loses nothing.

gunicorn still parses and writes all HTTP. Left to itself, its worker never times out a connection
that has sent no whole request, and on reload closes connections that a client is about to use.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from gunicorn.asgi.protocol import ASGIProtocol
from gunicorn.workers.gasgi import ASGIWorker

from umpire.contract.codec import MAX_BODY, TOO_LARGE
from umpire.contract.problems import RefusalError
from umpire.faults import excerpt
from umpire.web.bridge import call, environ_of
from umpire.web.observer import observed
from umpire.web.replies import refuse

Message = dict[str, Any]

TICK = 0.1
LINGER = 2
"""Seconds that a client gets to read a refusal, or to use an idle connection in a drain."""
UPLOAD_BUDGET = 16 * MAX_BODY
"""Bytes of unfinished bodies that a worker holds before it turns away all but small ones."""
SMALL_BODY = 16 * 1024

_UNREAD = {"method": "", "raw_path": b"", "query_string": b"", "headers": ()}


class Connection(ASGIProtocol):  # type: ignore[misc]
    """One client. It is always either sending a request or idle, and either way on a deadline."""

    def __init__(self, worker: "Worker") -> None:
        super().__init__(worker)
        self.app = self.exchange
        # Stop reading sooner, so that a body in tiny chunks takes turns with other clients.
        self._max_buffer_size = SMALL_BODY
        self.settings = worker.app.settings
        self.scope: Message = _UNREAD
        self.sending = self.refused = False
        self.deadline: float = monotonic() + self.settings.request_timeout

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.worker.connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.worker.connections.discard(self)

    def data_received(self, data: bytes) -> None:
        if self.refused:
            return
        self._begin_request()
        try:
            super().data_received(data)
        except ValueError as error:  # Such as a length with too many digits for `int`.
            self._send_error_response(400, str(error))

    def eof_received(self) -> bool:
        """A client may finish writing before it reads, so stay open long enough to answer."""
        if self.sending:
            self.worker.loop.call_later(LINGER, self.transport.close)
        return self.sending

    async def exchange(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        """Read one request whole, and answer it."""
        self._begin_request()  # A pipelined one arrived before its turn.
        self.scope, environ = scope, environ_of(scope)
        if int(environ.get("CONTENT_LENGTH", 0)) > MAX_BODY:
            self.refuse(413, TOO_LARGE)
        if (body := await self._read_body(receive)) is None:
            return

        status, headers, content = call(self.worker.asgi, environ, body)
        self.scope, self.sending = _UNREAD, False
        self.deadline = monotonic() + self.settings.keepalive
        if last := self.worker.draining:
            headers.append(("Connection", "close"))
        await send({"type": "http.response.start", "status": int(status[:3]), "headers": headers})
        await send({"type": "http.response.body", "body": content})
        if last:
            self.transport.close()

    def _begin_request(self) -> None:
        if not self.sending:
            self.sending, self.deadline = True, monotonic() + self.settings.request_timeout

    async def _read_body(self, receive: Callable[[], Awaitable[Message]]) -> bytes | None:
        """The whole body. Where it is refused or abandoned, nothing, once the client has gone."""
        body = bytearray()
        while True:
            self.worker.uploading += len(body)
            try:
                message = await receive()
            finally:
                self.worker.uploading -= len(body)
            if message["type"] == "http.disconnect":
                return None
            body += message.pop("body")
            if len(body) > MAX_BODY:
                self.refuse(413, TOO_LARGE)
            elif not message["more_body"] and not self.refused:
                return bytes(body)
            elif len(body) > SMALL_BODY and self.worker.uploading > UPLOAD_BUDGET:
                self.refuse(
                    429, "Too many large bodies are arriving at once.", ("Retry-After", "1")
                )
            if self.refused:
                body.clear()

    def refuse(self, status: int, detail: str, *headers: tuple[str, str]) -> None:
        """Answer a request that cannot be read to its end.

        What the client goes on sending is dropped for a moment. Closing at once would reset the
        connection, and the refusal would be lost with it.
        """
        if self.refused or self.transport.is_closing():
            return
        self.refused, self.sending, self.deadline = True, False, monotonic() + LINGER
        app = observed(refuse(RefusalError(status, detail), *headers), self.worker.app.access_log)
        line, all_headers, content = call(app, environ_of(self.scope), b"")
        head = "".join(f"{name}: {value}\r\n" for name, value in all_headers)
        self.transport.write(
            f"HTTP/1.1 {line}\r\n{head}Connection: close\r\n\r\n".encode() + content
        )
        self.transport.write_eof()

    def check_deadline(self, now: float) -> None:
        """Refuse a request that is late, and drop a client that is silent or will not read."""
        if self.worker.draining and not (self.sending or self.transport.get_write_buffer_size()):
            self.deadline = min(self.deadline, now + LINGER)
        if now < self.deadline:
            return
        if self.sending and not self.transport.is_closing():
            self.refuse(408, f"The request took over {self.settings.request_timeout} s to arrive.")
        else:
            self.transport.abort()

    def _send_error_response(self, status: int, message: str, *_: object, **__: object) -> None:
        """Turn gunicorn's plain-text refusal of malformed HTTP into a problem document."""
        self.refuse(status, f"The request cannot be read as HTTP/1.1: {excerpt(message)}")

    def _is_websocket_upgrade(self, _: object) -> bool:
        return False


class Worker(ASGIWorker):  # type: ignore[misc]
    """Serves a WSGI app until it is told to stop, and then until its last connection has gone."""

    draining = False
    uploading = 0

    def handle_exit_signal(self) -> None:
        """Stay `alive`, or gunicorn would close connections without having told their clients."""
        self.draining = True

    def run(self) -> None:
        self.connections: set[Connection] = set()
        self.loop.run_until_complete(self._serve_and_drain())

    async def _serve_and_drain(self) -> None:
        servers = [
            await self.loop.create_server(
                lambda: Connection(self), sock=listener.sock, backlog=self.cfg.backlog
            )
            for listener in self.sockets
        ]
        while self.alive and not self.draining and self.ppid == os.getppid():
            await self._tick()
        self.draining = True
        for server in servers:
            server.close()
        await self._tick()
        while self.alive and self.connections:
            await self._tick()

    async def _tick(self) -> None:
        self.notify()
        await asyncio.sleep(TICK)
        now = monotonic()
        for connection in list(self.connections):
            connection.check_deadline(now)
