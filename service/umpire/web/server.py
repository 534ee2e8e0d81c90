"""gunicorn, set up as `umpire serve` runs it."""

import gc
import itertools
import resource
import shutil
import tempfile
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from umpire.web import metrics
from umpire.web.app import create_app
from umpire.web.log import StdoutLog
from umpire.web.settings import Settings
from umpire.web.worker import LINGER, Worker


class Server(BaseApplication):  # type: ignore[misc]
    """The master process. It loads the app once, and its workers share that memory."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.access_log = StdoutLog().write if settings.access_log else None
        self.scratch = tempfile.gettempdir()  # Raises now if there is nowhere to write.
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        options = {
            "bind": settings.bind,
            "workers": settings.workers,
            "worker_class": Worker,
            "proc_name": "umpire",
            "preload_app": True,
            # The worker keeps its own deadlines. gunicorn's would cut off a request just begun.
            "keepalive": 24 * 60 * 60,
            "asgi_disconnect_grace_period": 0,  # Or each closed connection is kept for 3 s.
            # Both outlast the slowest request that a worker accepts.
            "timeout": settings.request_timeout + 15,
            "graceful_timeout": settings.request_timeout + LINGER + 3,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "when_ready": self._prepare,
            "pre_fork": self._give_slot,
            "post_fork": lambda _, worker: metrics.share(self.metrics_directory, worker.slot),
            "on_exit": lambda _: shutil.rmtree(self.metrics_directory, ignore_errors=True),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        app = create_app(self.access_log)
        gc.freeze()  # What exists now lasts for ever: scanning it again only stalls requests.
        return app

    def _prepare(self, _: object) -> None:
        self.metrics_directory = tempfile.mkdtemp(prefix="umpire-metrics-", dir=self.scratch)
        # Every connection takes a file descriptor, and the usual soft limit is only 1,024.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    @staticmethod
    def _give_slot(arbiter: Any, worker: Any) -> None:
        taken = {other.slot for other in arbiter.WORKERS.values()}
        worker.slot = next(slot for slot in itertools.count() if slot not in taken)
