"""The server starts on systems unlike this one, and a start that fails ends at once."""

import resource
import subprocess
import sys

import pytest
import requests

from tests.support.server import Server, wait_for
from tests.support.wire import connect


def serving(change):
    """The command for a server in a Python that has been changed so."""
    imports = "import os, resource, signal, socket, sys, threading, uvloop\nfrom umpire import cli"
    return sys.executable, "-c", f"{imports}\n{change}\nsys.exit(cli.main(['serve']))"


def unsent_bytes(server):
    """The most that the kernel holds for any of its clients."""
    with open("/proc/net/tcp") as sockets:
        rows = [line.split() for line in sockets]
    return max(int(row[4][:8], 16) for row in rows if row[1].endswith(f":{server.port:04X}"))


def test_a_python_with_no_name_for_the_option_still_keeps_a_slow_readers_answer_from_the_kernel():
    command = serving("vars(socket).pop('TCP_NOTSENT_LOWAT', None)")
    asking = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: u\r\n\r\n"
    with Server(command) as server, connect(server, asking):
        wait_for(lambda: unsent_bytes(server))
        assert requests.get(f"{server.url}/healthz").ok
        assert unsent_bytes(server) < 256 * 1024


LIKE_MACOS = """
import umpire.server.system
def setrlimit(kind, limits, real=resource.setrlimit):
    if limits[0] > 10_240:
        raise ValueError("current limit exceeds maximum limit")
    real(kind, (limits[0], hard))

_, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
resource.setrlimit, resource.getrlimit = setrlimit, lambda _: (256, 2**63 - 1)
del os.sched_getaffinity
umpire.server.system._TCP_NOTSENT_LOWAT = 0x201  # Which this kernel refuses.
"""


def test_it_serves_with_many_connections_where_the_hard_limit_of_files_cannot_be_had():
    with Server(serving(LIKE_MACOS)) as server:
        assert requests.get(f"{server.url}/healthz").ok
        assert resource.prlimit(server.workers[0], resource.RLIMIT_NOFILE)[0] == 10_240


REFUSE = "def refuse(*_, **__):\n    raise OSError('Not here.')\n"
FAILURES = {
    "no event loop": (REFUSE + "uvloop.Loop.create_server = refuse", "OSError: Not here."),
    "no thread": (REFUSE + "threading.Thread.start = refuse", "OSError: Not here."),
    "no process": (REFUSE + "os.fork = refuse", "Not here."),
    "a crash": ("uvloop.run = lambda _: signal.raise_signal(9)", "It died before it could serve."),
}


@pytest.mark.parametrize(("change", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_worker_that_cannot_set_itself_up_ends_the_start_with_one_message(change, cause):
    command = ["env", "UMPIRE_BIND=127.0.0.1:0", "UMPIRE_WORKERS=3", *serving(change)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert run.returncode == 3
    assert run.stderr.endswith(f"A worker cannot start. {cause}\n")
    assert run.stderr.count(cause) == 1
    assert run.stderr.count("Booting worker") <= 3
    assert "Traceback" not in run.stderr
