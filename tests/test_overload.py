"""Clients that ask too much of one real worker: it stays small, and answers the others."""

import http.client
import json
import resource
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import pairwise

import pytest

from tests.support.calls import example
from tests.support.server import Server, wait_for
from tests.support.wire import BODY, connect, head, request, response_on
from umpire.calls.meter import MAX_ANSWER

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
    "requests behind an unread file": (200, BUNDLE * 4 + b"GET / HTTP/1.1\r\nHost:u\r\n\r\n" * 900),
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


HEAVY = """
import sys, time
from umpire import cli
from umpire.contract import endpoints
from umpire.server.worker import Worker
from umpire.web import app  # Now, or the long answer would be an example in the contract.

endpoints.ENDPOINTS["cd_pin_status"].resolve = lambda _: time.sleep(0.3) or "x" * {length}
beat = Worker.notify
Worker.notify = lambda self: (print(time.monotonic(), file=sys.stderr), beat(self))
cli.main(["serve"])
"""
PIN_PATH, PIN_BODY = "/v1/command-decision/pin-status", b'{"turn": 1, "new_pins": []}'
PIN = request(PIN_BODY.ljust(50_000), path=PIN_PATH)


def heavy_server(length, **settings):
    """Its pin status takes 0.3 s and has an answer of this length. It prints its heartbeats."""
    return Server((sys.executable, "-c", HEAVY.format(length=length)), **settings)


def all_at_once(server, crowd, count):
    clients = [crowd.enter_context(connect(server, PIN[:-1])) for _ in range(count)]
    with connect(server, request()) as last:
        assert response_on(last).status == 200
    for client in clients:
        client.sendall(PIN[-1:])
    return clients


def test_a_workers_busy_time_counts_against_neither_it_nor_a_client():
    with heavy_server(0, request_timeout=3) as server, ExitStack() as crowd:
        prompt = crowd.enter_context(connect(server, request()[:-20]))
        assert [response_on(each).status for each in all_at_once(server, crowd, 20)] == [200] * 20
        prompt.sendall(request()[-20:])  # Six seconds on, in none of which it could be heard.
        assert response_on(prompt).status == 200
        beats = [float(line) for line in server.errors.splitlines() if line[0].isdigit()]
    assert max(later - earlier for earlier, later in pairwise(beats)) < 3


@pytest.mark.parametrize("size", [200, 32 * 1024, 50_000], ids=["small", "one read each", "large"])
def test_a_newcomer_waits_for_one_of_a_clients_many_requests_and_not_for_all(size):
    spare = len(request(b" " * size, path=PIN_PATH)) - size
    sent = request(PIN_BODY.ljust(size - spare), path=PIN_PATH) * 12
    with heavy_server(0) as server, connect(server) as greedy, ThreadPoolExecutor(1) as pool:
        pool.submit(greedy.sendall, sent)
        greedy.recv(1)
        with connect(server, request(BODY, "X-Request-Id: newcomer")) as newcomer:
            assert response_on(newcomer).status == 200
        server.logged("newcomer")
        routes = [line["route"] for line in server.log]
        greedy.shutdown(socket.SHUT_RDWR)
    # The first, the one in progress, and one more if this process was slow to connect.
    assert routes[: routes.index("cd_damage_outcome")].count("cd_pin_status") <= 3


def test_prompt_clients_all_get_long_answers_that_would_not_fit_in_memory_together():
    with heavy_server(10 * MIB) as server, ExitStack() as crowd, ThreadPoolExecutor(8) as pool:
        responses = pool.map(response_on, all_at_once(server, crowd, 8))
        assert [len(response.body) // MIB for response in responses] == [10] * 8
        assert server.peak_mebibytes() < 128
        wait_for(lambda: sum(line["route"] == "cd_pin_status" for line in server.log) >= 8)
        assert sum(line["route"] == "cd_pin_status" for line in server.log) == 8


def unread(server, crowd):
    """A client that has been sent the start of a long answer, and reads no more."""
    connection = crowd.enter_context(never_reading(server, PIN))
    connection.settimeout(30)
    connection.recv(1, socket.MSG_PEEK)
    return connection


def read_slowly(connection, until):
    """About 600 kB a second while `until` is not set, and then the rest: the body's length."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    length = 0
    while not until.wait(0.05):
        length += len(response.read(32 * 1024))
    return length + len(response.read())


def test_a_client_that_leaves_a_long_answer_unread_costs_nobody_else():
    """With these timeouts, whoever had to wait for it would wait for over two minutes."""
    server = heavy_server(MAX_ANSWER - 2, request_timeout=300, keepalive=300)
    with server, ExitStack() as crowd:
        first = unread(server, crowd)
        with connect(server, PIN) as as_long:
            assert len(response_on(as_long).body) == MAX_ANSWER
        unread(server, crowd)
        for sent in (request(BODY.ljust(MIB)), request(LONG_ANSWER.encode(), path="/v1/batch")):
            with connect(server, sent) as shorter:
                assert response_on(shorter).status == 200
        assert len(response_on(first).body) == MAX_ANSWER


def test_an_answer_that_nobody_reads_gives_way_to_one_that_needs_its_room():
    with heavy_server(15 * MIB, request_timeout=2) as server, ExitStack() as crowd:
        stalled, _ = unread(server, crowd), unread(server, crowd)
        with connect(server, PIN) as prompt:
            assert len(response_on(prompt).body) // MIB == 15
        with pytest.raises(http.client.IncompleteRead):
            response_on(stalled)


def test_an_answer_that_is_being_read_outlasts_every_deadline_and_crowd():
    server, hurry = heavy_server(15 * MIB, request_timeout=3, keepalive=2), threading.Event()
    with server, ExitStack() as crowd, ThreadPoolExecutor(2) as pool:
        slow = [crowd.enter_context(connect(server, PIN + request())) for _ in range(2)]
        lengths = pool.map(read_slowly, slow, [hurry] * 2)
        try:
            for _ in range(30):
                crowd.enter_context(never_reading(server, request(BODY.ljust(MIB))[:-1]))
            with connect(server, PIN) as another:
                refusal = response_on(another)
        finally:
            hurry.set()
        assert list(lengths) == [15 * MIB + 2] * 2
    assert (refusal.status, refusal.headers["Retry-After"]) == (429, "1")
