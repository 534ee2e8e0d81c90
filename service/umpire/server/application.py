"""gunicorn, set up as `umpire serve` runs it."""

import codecs
import gc
import itertools
import logging
import resource
import sys
import tempfile
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from umpire.server.connection import LINGER
from umpire.server.settings import Settings
from umpire.server.worker import Worker
from umpire.web import metrics
from umpire.web.app import create_app
from umpire.web.log import StdoutLog, stderr_has_room


class Server(BaseApplication):  # type: ignore[misc]
    """The master process. It loads the app once, and its workers share that memory."""

    def __init__(self, settings: Settings) -> None:
        tempfile.gettempdir()  # Raises now if there is nowhere to keep the workers' heartbeats.
        self.settings = settings
        self.stdout = StdoutLog()
        self.log = self.stdout.write if settings.access_log and sys.stdout else None
        super().__init__()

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
            "on_starting": self._prepare,
            "pre_fork": self._give_slot,
            "post_fork": self._start_recording,
            "worker_exit": lambda _, __: self.stdout.finish(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        app = create_app(self.log)
        for logger in (app.logger, logging.getLogger("gunicorn.error")):
            logger.addFilter(stderr_has_room)
        for encoding in ("idna", "utf-8-sig"):  # A request may find no descriptor to import with.
            codecs.lookup(encoding)
        gc.freeze()  # What exists now lasts for ever: scanning it again only stalls requests.
        return app

    @staticmethod
    def _prepare(_: object) -> None:
        metrics.share()
        # Every connection takes a file descriptor, and the usual soft limit is only 1,024.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    @staticmethod
    def _give_slot(arbiter: Any, worker: Any) -> None:
        taken = {other.slot for other in arbiter.WORKERS.values()}
        worker.slot = next(slot for slot in itertools.count() if slot not in taken)
        metrics.open_slot(worker.slot)

    def _start_recording(self, _: object, worker: Any) -> None:
        metrics.count_in(worker.slot)
        self.stdout.start()
