"""Clients that ask too much of one real worker: it stays small, and answers the others."""

import json
import resource
import socket
import sys
import time
from contextlib import ExitStack, suppress
from itertools import pairwise

import pytest

from tests.support.calls import example
from tests.support.server import Server
from tests.support.wire import BODY, connect, head, request, response_on

MIB = 1024 * 1024
BUNDLE = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: u\r\n\r\n"
STANDS = [{"id": f"{n:0200}", "passed_through": True} for n in range(500)]
LONG_ANSWER = json.dumps({"cd_mortar_barrage": [example("cd_mortar_barrage", stands=STANDS)] * 8})
CROWDS = {
    "long heads": (150, head(*[f"X-{n}: " + "x" * 8000 for n in range(90)])[:-2]),
    "heads within the limit": (3000, head(*[f"X-{n}: " + "x" * 8000 for n in range(4)])[:-2]),
    "many small headers": (3000, head(*[f"X-{n}: x" for n in range(95)])[:-2]),
    "unfinished bodies": (150, request(BODY.ljust(MIB))[:-1]),
    "unread files": (200, BUNDLE * 4),
    "unread answers": (40, request(LONG_ANSWER.encode(), path="/v1/batch") * 5),
    "requests behind an unread file": (200, BUNDLE * 4 + b"GET / HTTP/1.1\r\n\r\n" * 900),
    "silence": (8000, b""),
}


def never_reading(server, sent):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", server.port))
    connection.settimeout(0.1)
    with suppress(OSError):
        connection.sendall(sent)
    return connection


@pytest.mark.parametrize(("clients", "sent"), CROWDS.values(), ids=CROWDS)
def test_a_worker_stays_under_128_mebibytes_and_answers_a_normal_call(clients, sent):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with Server() as server, ExitStack() as crowd:
        for _ in range(min(clients, most - 100)):
            crowd.enter_context(never_reading(server, sent))
        for _ in range(20):  # Each of the crowd has had as many turns by the end.
            with connect(server, request()) as normal:
                assert response_on(normal).status == 200
        assert server.peak_mebibytes() < 128
        assert "Traceback" not in server.errors


def test_a_slow_reader_gets_every_byte(server):
    with connect(server, BUNDLE * 8 + request(BODY, "Connection: close")) as connection:
        time.sleep(0.3)
        with connection.makefile("rb") as stream:
            *bundles, last = stream.read().split(b"HTTP/1.1 200 OK\r\n")[1:]
    assert len(bundles) == 8
    assert len({bundle.partition(b"\r\n\r\n")[2] for bundle in bundles}) == 1
    assert b'"movement":7.5' in last


SLOW_RULES = """
import sys, time
from umpire import cli, endpoints
from umpire.web.worker import Worker

endpoints.ENDPOINTS["cd_pin_status"].resolve = lambda _: time.sleep(0.25)
beat = Worker.notify
Worker.notify = lambda self: (print(time.monotonic(), file=sys.stderr), beat(self))
cli.main(["serve"])
"""


def test_a_workers_busy_time_counts_against_neither_it_nor_a_client():
    heavy = request(b'{"turn": 1, "new_pins": []}', path="/v1/command-decision/pin-status")
    with Server((sys.executable, "-c", SLOW_RULES), request_timeout=1) as server, ExitStack() as s:
        prompt = s.enter_context(connect(server, request()[:-20]))
        others = [s.enter_context(connect(server)) for _ in range(20)]
        for other in others:
            other.sendall(heavy)
        assert [response_on(other).status for other in others] == [200] * 20
        prompt.sendall(request()[-20:])  # Five seconds on, in none of which it could be heard.
        assert response_on(prompt).status == 200
        beats = [float(line) for line in server.errors.splitlines() if line[0].isdigit()]
    assert max(later - earlier for earlier, later in pairwise(beats)) < 2.5
