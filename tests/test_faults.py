"""Reloads, stops and dead workers, against real gunicorn."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.calls import example
from tests.support.server import Server, wait_for
from tests.support.wire import connect, request, response_on, until_closed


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
        assert sum(line["route"] == "cd_damage_outcome" for line in server.log) == answered
        counter = f'umpire_requests_total{{route="cd_damage_outcome",status="200"}} {answered}.0'
        assert counter in requests.get(f"{server.url}/metrics").text
        assert len(list(server.folder.glob("umpire-metrics-*/counter_*"))) <= 4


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
        assert not list(server.folder.glob("umpire-metrics-*"))


def test_a_killed_worker_is_replaced():
    with Server() as server:
        [victim] = server.workers
        os.kill(victim, signal.SIGKILL)
        wait_for(lambda: server.workers not in ([], [victim]))
        assert requests.get(f"{server.url}/healthz").ok


def test_workers_never_share_a_random_stream():
    """Each worker is forked from the same master, and these are the first dice that it rolls."""
    volley, first_dice = example("fow_casualties", shots=40, dice={}), set()
    with Server() as server:
        for _ in range(4):
            first_dice.add(tuple(server.post("/v1/flames-of-war/casualties", volley)["rolls"][:40]))
            replace_workers(server)
    assert len(first_dice) == 4
