"""gunicorn, set up as `umpire serve` runs it."""

import gc
import itertools
import shutil
import tempfile
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from umpire.web import metrics
from umpire.web.app import create_app
from umpire.web.observer import to_stdout
from umpire.web.settings import Settings
from umpire.web.worker import LINGER, Worker


class Server(BaseApplication):  # type: ignore[misc]
    """The master process. It loads the app once, and its workers share that memory."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.access_log = to_stdout if settings.access_log else None
        self.metrics_directory = tempfile.mkdtemp(prefix="umpire-metrics-")
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        options = {
            "bind": settings.bind,
            "workers": settings.workers,
            "worker_class": Worker,
            "proc_name": "umpire",
            "preload_app": True,
            "keepalive": settings.keepalive,
            # Both outlast the slowest request that a worker accepts.
            "timeout": settings.request_timeout + 15,
            "graceful_timeout": settings.request_timeout + LINGER + 3,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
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

    @staticmethod
    def _give_slot(arbiter: Any, worker: Any) -> None:
        taken = {other.slot for other in arbiter.WORKERS.values()}
        worker.slot = next(slot for slot in itertools.count() if slot not in taken)
