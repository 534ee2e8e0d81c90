"""A real `umpire serve` on loopback."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests

ROOT = Path(__file__).parents[2]
UMPIRE = (sys.executable, "-m", "umpire")


def wait_for(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {seconds} s for {condition}."
        time.sleep(0.02)
    return value


class Server:
    """Runs while it is entered. Keywords are settings: `request_timeout=1`, say."""

    def __init__(self, command=(*UMPIRE, "serve"), **settings):
        self.command = command
        self.settings = {"bind": "127.0.0.1:0", "workers": 1} | settings

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        env = {f"UMPIRE_{name.upper()}": str(value) for name, value in self.settings.items()}
        with open(self.folder / "out", "ab") as out, open(self.folder / "err", "ab") as err:
            self.process = subprocess.Popen(
                self.command,
                env=os.environ | env | {"TMPDIR": str(self.folder)},
                cwd=self.folder,
                stdout=out,
                stderr=err,
            )
        try:
            self.port = int(wait_for(self._listening)[1])
            self.url = f"http://127.0.0.1:{self.port}"
            wait_for(lambda: len(self.workers) == int(self.settings["workers"]))
            requests.get(f"{self.url}/healthz", timeout=30)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)
        self._folder.cleanup()

    def _listening(self):
        assert self.process.poll() is None, self.errors
        return re.search(r"Listening at: http://127.0.0.1:(\d+)", self.errors)

    @property
    def errors(self):
        """All that it has written to standard error."""
        return (self.folder / "err").read_text()

    @property
    def log(self):
        """The log lines that it has written so far, which is a moment after their answers."""
        return [json.loads(line) for line in (self.folder / "out").read_bytes().split(b"\n")[:-1]]

    def logged(self, request_id):
        """The lines of one request, once there are any."""
        return wait_for(lambda: [line for line in self.log if line["request_id"] == request_id])

    def peak_mebibytes(self):
        """The most memory that its one worker has had."""
        [worker] = self.workers
        return (
            int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{worker}/status").read_text())[1]) / 1024
        )

    @property
    def workers(self):
        """The process ids of the workers that are alive."""
        booted = [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.errors)]
        return [pid for pid in booted if _is_alive(pid)]

    def post(self, path, body):
        """The answer to a request that must be accepted."""
        response = requests.post(self.url + path, json=body, timeout=30)
        assert response.status_code == 200, response.text
        return response.json()


def _is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
