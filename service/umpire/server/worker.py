"""A gunicorn worker that gives each connection a deadline, and all of them one budget of memory.

gunicorn's own workers and uvicorn's have neither, and no public hook by which to add them.
"""

import asyncio
import os
import tempfile
from email.utils import formatdate
from time import monotonic
from typing import Any
from wsgiref.types import WSGIApplication

import uvloop
from gunicorn.workers import base

from umpire.contract.problems import RefusalError
from umpire.server.connection import CROWDED, Connection
from umpire.server.reader import Arrival
from umpire.server.settings import Settings
from umpire.web.observer import observed
from umpire.web.responses import problem

TICK = 0.1
BUDGET = 24 * 1024 * 1024
"""Bytes of connections, unfinished requests and unread answers."""
SMALL = 32 * 1024


class Worker(base.Worker):  # type: ignore[misc]
    """Serves a WSGI app until it is told to stop, and then until its last connection has gone."""

    def __init__(self, *arguments: Any) -> None:
        os.makedirs(tempfile.gettempdir(), exist_ok=True)  # For the heartbeat, after a clean-up.
        super().__init__(*arguments)
        self.settings: Settings = self.app.settings
        self.draining = False
        self.clock = 0.0
        """Seconds, counted in ticks. It stands still while the worker is too busy to listen."""
        self.date = ""
        self._next_beat = 0.0
        self._held_by: dict[Connection, int] = {}
        self._held = 0
        self._writing: set[Connection] = set()
        self._shedding = False

    def run(self) -> None:
        uvloop.run(self._serve())

    def app_for(self, refusal: RefusalError | None) -> WSGIApplication:
        """What answers the next request. A run of heavy ones must not stop the heartbeat."""
        self._beat()
        return observed(problem(refusal), self.app.log) if refusal else self.wsgi

    def has_room_for(self, arrival: Arrival) -> bool:
        """A large request may have a far larger answer, so it waits until others have been read."""
        return arrival.size < SMALL or sum(each.unsent for each in self._writing) < BUDGET / 4

    def hold(self, connection: Connection, size: int) -> None:
        """Note the memory that a connection holds now."""
        self._held += size - self._held_by.get(connection, 0)
        self._held_by[connection] = size
        (self._writing.add if connection.unsent else self._writing.discard)(connection)
        if self._held > BUDGET and not self._shedding:
            self._shed()

    def release(self, connection: Connection) -> None:
        """Forget a connection."""
        self._held -= self._held_by.pop(connection, 0)
        self._writing.discard(connection)

    def _shed(self) -> None:
        """End large requests, which can be told to retry; then large answers; then the oldest."""

        def rank(connection: Connection) -> tuple[int, int]:
            size = self._held_by[connection]
            return (2, 0) if size < SMALL else (connection in self._writing, -size)

        self._shedding = True
        for connection in sorted(self._held_by, key=rank):
            if self._held <= BUDGET * 0.9:
                break
            connection.end(CROWDED)
        self._shedding = False

    async def _serve(self) -> None:
        self.loop = asyncio.get_running_loop()
        servers = [
            await self.loop.create_server(
                lambda: Connection(self), sock=listener.sock, backlog=self.cfg.backlog
            )
            for listener in self.sockets
        ]
        while self.alive and self.ppid == os.getppid():
            await self._tick()
        self.draining = True
        for server in servers:
            server.close()
        await self._tick()
        while self._held_by:
            await self._tick()

    async def _tick(self) -> None:
        self._beat()
        await asyncio.sleep(TICK)
        self.clock += TICK
        for connection in list(self._held_by):
            connection.tick()

    def _beat(self) -> None:
        if (now := monotonic()) > self._next_beat:
            self._next_beat, self.date = now + 0.5, formatdate(usegmt=True)
            self.notify()
