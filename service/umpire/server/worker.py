"""A gunicorn worker that gives each connection a deadline, and all of them one budget of memory.

gunicorn's own workers and uvicorn's have neither, and no public hook by which to add them.
"""

import asyncio
import os
import sys
import tempfile
from email.utils import formatdate
from time import monotonic
from typing import Any, cast
from wsgiref.types import WSGIApplication

import uvloop
from gunicorn.workers import base

from umpire.server.connection import Connection
from umpire.server.memory import Memory
from umpire.server.reader import Arrival
from umpire.server.settings import Settings
from umpire.web import cors
from umpire.web.errors import problem
from umpire.web.observer import observed

TICK = 0.1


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
        self.memory: Memory[Connection] = Memory()

    def init_process(self) -> None:
        """Set up and serve. A failure to set up is left to the master, which reports it once."""
        try:
            self.app.start_recording(self.slot)
            super().init_process()
        except Exception as error:
            if self.clock:
                raise
            self.app.boot.fail(error)
            sys.exit(1)

    def run(self) -> None:
        uvloop.run(self._serve())

    def app_for(self, arrival: Arrival) -> WSGIApplication:
        """What answers the next request. A run of heavy ones must not stop the heartbeat."""
        self._beat()
        if not arrival.refusal:
            return cast("WSGIApplication", self.wsgi)
        response = problem(arrival.refusal)
        response.headers.extend(cors.headers_for(arrival.environ, self.settings.cors_origins))
        if response.status_code == 429:
            response.headers["Retry-After"] = "1"
        return observed(response, self.app.log)

    async def _serve(self) -> None:
        self.loop = asyncio.get_running_loop()
        servers = [
            await self.loop.create_server(
                lambda: Connection(self), sock=listener.sock, backlog=self.cfg.backlog
            )
            for listener in self.sockets
        ]
        self._beat()
        self.app.boot.succeed()
        while self.alive and self.ppid == os.getppid():
            await self._tick()
        self.draining = True
        for server in servers:
            server.close()
        await self._tick()
        while self.memory.connections:
            await self._tick()

    async def _tick(self) -> None:
        self._beat()
        await asyncio.sleep(TICK)
        self.clock += TICK
        for connection in list(self.memory.connections):
            connection.tick()

    def _beat(self) -> None:
        if (now := monotonic()) > self._next_beat:
            self._next_beat, self.date = now + 0.5, formatdate(usegmt=True)
            self.notify()
