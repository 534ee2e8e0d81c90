"""Reloads, stops and dead workers, against real gunicorn."""

import codecs
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.calls import example
from tests.support.server import ROOT, UMPIRE, Server, wait_for
from tests.support.wire import BODY, connect, request, response_on, until_closed
from umpire.contract.codec import encode
from umpire.contract.endpoints import ENDPOINTS
from umpire.verify.cases import load

JSON = {"Content-Type": "application/json"}


def replace_workers(server):
    old = set(server.workers)
    server.process.send_signal(signal.SIGHUP)
    wait_for(lambda: len(set(server.workers) - old) == len(server.workers) == len(old))


def keep_asking(server, stop, keep_alive):
    """Never retries, so any lost request raises. Returns answers had and connections used."""
    answers, connections, give_up = 0, 0, time.monotonic() + 90
    while not stop.is_set() and time.monotonic() < give_up:
        connections += 1
        with connect(server) as connection:
            while not stop.is_set() and time.monotonic() < give_up:
                connection.sendall(request())
                response = response_on(connection)
                assert response.status == 200
                answers += 1
                if response.will_close or not keep_alive:
                    break
    return answers, connections


def test_reloads_under_load_lose_no_request():
    stop, keep_alive = threading.Event(), [True] * 12 + [False] * 4
    with Server(workers=2) as server, ThreadPoolExecutor(len(keep_alive)) as pool:
        clients = [pool.submit(keep_asking, server, stop, kept) for kept in keep_alive]
        try:
            for _ in range(5):
                time.sleep(0.3)
                replace_workers(server)
        finally:
            stop.set()
        counts = [client.result() for client in clients]
        assert all(answers > connections > 1 for answers, connections in counts[:12])

        answered = sum(answers for answers, _ in counts)
        wait_for(lambda: sum(line["method"] == "POST" for line in server.log) == answered)
        counter = f'umpire_requests_total{{route="cd_damage_outcome",status="200"}} {answered}.0'
        assert counter in requests.get(f"{server.url}/metrics").text


def test_sigterm_finishes_requests_in_flight_and_then_stops():
    with Server() as server:
        half_sent, idle = connect(server, request()[:-20]), connect(server, request())
        assert response_on(idle).status == 200
        server.process.terminate()
        assert until_closed(idle) == b""

        half_sent.sendall(request()[-20:])
        with half_sent:
            response = response_on(half_sent)
        assert (response.status, response.will_close) == (200, True)
        assert server.process.wait(30) == 0


def test_a_killed_worker_is_replaced():
    with Server() as server:
        [victim] = server.workers
        os.kill(victim, signal.SIGKILL)
        wait_for(lambda: server.workers not in ([], [victim]))
        assert requests.get(f"{server.url}/healthz").ok


def test_a_worker_with_no_descriptors_left_answers_the_clients_it_has():
    with Server() as server, connect(server, request()) as connection:
        assert response_on(connection).status == 200
        resource.prlimit(server.workers[0], resource.RLIMIT_NOFILE, (3, 3))
        gets = ["/", "/page/main.js", "/docs/swagger-ui.css", "/metrics", "/openapi.json"]
        for sent, status in [
            (request(b"{}"), 422),
            (request(codecs.BOM_UTF8 + BODY), 200),
            *((f"GET {path} HTTP/1.1\r\nHost: u\r\n\r\n".encode(), 200) for path in gets),
        ]:
            connection.sendall(sent)
            assert response_on(connection).status == status


IMPORTS_OF_REQUESTS = """
import json, sys
from umpire.server.reader import Reader
from umpire.server.application import Server
from umpire.server.settings import Settings

app, sent = Server(Settings()).load(), json.load(sys.stdin)
before = set(sys.modules)
for each in sent:
    (reader := Reader("")).feed(each.encode("latin-1"))
    if not reader.arrivals[0].refusal:
        list(app(reader.arrivals[0].environ, lambda *_: None))
print(sorted(set(sys.modules) - before))
"""


def test_nothing_is_first_imported_during_a_request():
    def on_the_wire(method, path, headers, body):
        headers = {"Host": "xn--bcher-kva.example", "Content-Length": len(body)} | headers
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body.decode('latin-1')}"

    cases = [case for topic in load().values() for case in topic]
    sent = [on_the_wire(c.method, c.route, c.request_headers, c.content or b"") for c in cases]
    sent += [on_the_wire("POST", e.path, JSON, encode(e.example)) for e in ENDPOINTS.values()]
    for path in ["/", "/docs", "/docs/", "/metrics", "/%ff?%ff=%ff"]:
        sent += [on_the_wire(method, path, {}, b"") for method in ("GET", "HEAD", "OPTIONS")]
    command = [sys.executable, "-c", IMPORTS_OF_REQUESTS]
    assert subprocess.check_output(command, input=encode(sent), cwd=ROOT) == b"[]\n"


def test_gunicorns_own_variables_are_ignored():
    with Server(("env", "WEB_CONCURRENCY=", "FORWARDED_ALLOW_IPS=?", *UMPIRE, "serve")) as server:
        assert requests.get(f"{server.url}/healthz").ok


def test_workers_never_share_a_random_stream():
    """Each worker is forked from the same master, and these are the first dice that it rolls."""
    volley, first_dice = example("fow_casualties", shots=40, dice={}), set()
    with Server() as server:
        for _ in range(4):
            first_dice.add(tuple(server.post("/v1/flames-of-war/casualties", volley)["rolls"][:40]))
            replace_workers(server)
    assert len(first_dice) == 4
