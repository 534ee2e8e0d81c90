"""gunicorn, set up as `umpire serve` runs it."""

import codecs
import gc
import itertools
import logging
import sys
import tempfile
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from umpire.server import system
from umpire.server.boot import Boot
from umpire.server.connection import LINGER, PIECE
from umpire.server.counts import SharedCounts
from umpire.server.log import StdoutLog, stderr_has_room
from umpire.server.settings import Settings
from umpire.server.worker import Worker
from umpire.web import cors
from umpire.web.app import create_app


class _Master(Arbiter):  # type: ignore[misc]
    """Goes on serving when no new worker can be made. gunicorn has no setting or hook for that."""

    def handle_hup(self) -> None:
        """The main loop then drains as many old ones. gunicorn's reload would stop to wait."""
        for _ in range(self.num_workers):
            self.spawn_worker()

    def spawn_worker(self) -> None:
        try:
            super().spawn_worker()
        except OSError as error:
            self.app.boot.halt_if_failed(error)
            self.log.error("Cannot start a worker. Is TMPDIR a folder with room in it? %s", error)


class Server(BaseApplication):  # type: ignore[misc]
    """The master process. It loads the app once, and its workers share that memory."""

    def __init__(self, settings: Settings) -> None:
        tempfile.gettempdir()  # Raises now if there is nowhere to keep the workers' heartbeats.
        self.settings = settings
        self.boot = Boot()
        self.counts = SharedCounts.create()
        self.stdout = StdoutLog()
        self.log = self.stdout.write if settings.access_log and sys.stdout else None
        super().__init__()

    def run(self) -> None:
        _Master(self).run()

    def load_config(self) -> None:
        settings = self.settings
        options = {
            "bind": settings.bind,
            "workers": settings.workers,
            "worker_class": Worker,
            "proc_name": "umpire",
            "preload_app": True,
            # Both outlast the slowest request that a worker accepts.
            "timeout": settings.request_timeout + 15,
            "graceful_timeout": settings.request_timeout + LINGER + 3,
            "control_socket_disable": True,
            "on_starting": lambda _: system.raise_file_limit(),
            "when_ready": self._limit_unsent,
            "pre_fork": self._give_slot,
            "child_exit": self._check_boot,
            "worker_exit": lambda _, __: self.stdout.finish(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        app = create_app(self.log)
        app.config[cors.ORIGINS] = self.settings.cors_origins
        for logger in (app.logger, logging.getLogger("gunicorn.error")):
            logger.addFilter(stderr_has_room)
        for encoding in ("idna", "utf-8-sig"):  # A request may find no descriptor to import with.
            codecs.lookup(encoding)
        gc.freeze()  # What exists now lasts for ever: scanning it again only stalls requests.
        return app

    @staticmethod
    def _limit_unsent(arbiter: Any) -> None:
        for listener in arbiter.LISTENERS:
            system.limit_unsent(listener.sock, PIECE)

    def _give_slot(self, arbiter: Any, worker: Any) -> None:
        taken = {other.slot for other in arbiter.WORKERS.values()}
        worker.slot = next(slot for slot in itertools.count() if slot not in taken)
        self.counts.open(worker.slot)

    def _check_boot(self, arbiter: Any, _: object) -> None:
        if arbiter.LISTENERS:  # It has none once it is stopping.
            self.boot.halt_if_failed()

    def start_recording(self, slot: int) -> None:
        """In a new worker: begin its metrics and its log."""
        self.counts.count_in(slot)
        self.stdout.start()
