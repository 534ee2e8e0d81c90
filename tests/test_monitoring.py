"""The log and the metrics of a real server."""

import os
import re
import signal
from contextlib import contextmanager
from datetime import datetime

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.calls import example
from tests.support.server import UMPIRE, Server


def test_one_json_line_a_request_with_no_body_and_no_seed(server):
    secret = example("cd_morale_check", dice={"seed": "s3cret"}, stands=[{"id": "s3cret"}])
    path, headers = "/v1/command-decision/morale-check", {"X-Request-Id": "logged-once"}
    requests.post(f"{server.url}{path}?seed=s3cret", json=secret, headers=headers)
    requests.post(server.url + path, json=secret | {"s3cret": 1})

    [line] = [line for line in server.log if line["request_id"] == "logged-once"]
    assert datetime.fromisoformat(line.pop("time")).tzinfo
    assert line.pop("duration_ms") > 0
    assert line == {
        "request_id": "logged-once",
        "method": "POST",
        "path": path,
        "route": "cd_morale_check",
        "status": 200,
    }
    assert "s3cret" not in f"{server.log}{server.errors}"


def test_a_path_cannot_forge_a_log_line(server):
    requests.get(f"{server.url}/%22%7D%0A%1B%C3%A9", headers={"X-Request-Id": "forged"})
    assert [line["path"] for line in server.log if line["request_id"] == "forged"] == ['/"}\n\x1bé']


def test_a_log_that_nobody_reads_is_dropped_and_counted_and_stops_nothing(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    never_read = ("sh", "-c", f'exec "$@" 1<> {pipe}', "sh", *UMPIRE, "serve")
    with Server(never_read) as server, requests.Session() as session:
        for _ in range(400):
            assert session.get(f"{server.url}/{'x' * 200}", timeout=20).status_code == 404
        dropped = re.search(r"dropped_total (\d+)", session.get(f"{server.url}/metrics").text)
        assert 0 < int(dropped[1]) < 400


def test_the_log_can_be_switched_off():
    with Server(access_log="false") as server:
        assert server.log == []


@contextmanager
def paused(workers):
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGCONT)


def test_metrics_add_up_across_workers_and_callers_add_no_labels():
    with Server(workers=3) as server:
        for n, worker in enumerate(server.workers * 20):
            with paused(set(server.workers) - {worker}):
                server.post("/v1/command-decision/pin-status", example("cd_pin_status"))
                requests.get(f"{server.url}/nowhere/{n}")
                requests.get(f"{server.url}/v1/rules/none.{n}")
        families = text_string_to_metric_families(requests.get(f"{server.url}/metrics").text)
        samples = [sample for family in families for sample in family.samples]

    def values(name):
        return {tuple(s.labels.values()): s.value for s in samples if s.name == name}

    assert values("umpire_requests_total") == {
        ("health", "200"): 1,
        ("cd_pin_status", "200"): 60,
        ("none", "404"): 60,
        ("get_rule", "404"): 60,
    }
    assert values("umpire_request_duration_seconds_count")["cd_pin_status",] == 60
