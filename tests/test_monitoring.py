"""The log and the metrics of a real server."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.calls import example
from tests.support.server import UMPIRE, Server, wait_for
from tests.support.wire import connect, until_closed
from umpire.server import probe


def test_one_json_line_a_request_with_no_body_and_no_seed(server):
    secret = example("cd_morale_check", dice={"seed": "s3cret"}, stands=[{"id": "s3cret"}])
    path, headers = "/v1/command-decision/morale-check", {"X-Request-Id": "logged-once"}
    requests.post(f"{server.url}{path}?seed=s3cret", json=secret, headers=headers)
    requests.post(server.url + path, json=secret | {"s3cret": 1})

    [line] = server.logged("logged-once")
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
    requests.get(
        f"{server.url}/%22%7D%0A%1B%C3%A9%E2%80%AE%C2%9B", headers={"X-Request-Id": "fake"}
    )
    assert [line["path"] for line in server.logged("fake")] == ['/"}\n\x1bé\u202e\x9b']
    assert (server.folder / "out").read_bytes().isascii()


def redirected(redirection):
    return Server(("sh", "-c", f'exec "$@" {redirection}', "sh", *UMPIRE, "serve"))


def ask_often(server, times):
    asking = b"GET /healthz HTTP/1.1\r\nHost: u\r\n\r\n"
    for _ in range(times // 500):
        connection = connect(server, asking * 500)
        connection.shutdown(1)
        assert until_closed(connection).count(b" 200 OK\r\n") == 500


def dropped_lines(server):
    return int(re.search(r"dropped_total (\d+)", requests.get(f"{server.url}/metrics").text)[1])


def test_a_log_that_nobody_reads_is_dropped_and_counted_and_stops_nothing(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with redirected(f"1<> {pipe}") as server:
        ask_often(server, 12_000)
        assert 0 < dropped_lines(server) < 2000


def test_a_slow_reader_holds_up_no_request_and_within_the_backlog_loses_no_line(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with redirected(f"1<> {pipe}") as server, open(pipe, "rb") as reader:
        ask_often(server, 3000)  # Eight times what the pipe holds, before any of it is read.
        assert {json.loads(reader.readline())["route"] for _ in range(3001)} == {"health"}
        assert dropped_lines(server) == 0


def test_a_standard_error_that_nobody_reads_does_not_stop_a_start(tmp_path):
    unread, full = os.pipe2(os.O_NONBLOCK)
    os.write(full, b"\n" * 2**20)
    os.set_blocking(full, True)
    command = [*UMPIRE, "serve", "--workers=1", "--bind", address := f"unix:{tmp_path}/socket"]
    with open(unread), open(full, "w"), subprocess.Popen(command, stdout=full, stderr=full) as run:
        try:
            wait_for(lambda: probe.fault_at(address) is None)
        finally:
            run.terminate()
            os.read(unread, 2**20)


def test_a_full_disk_under_the_log_costs_only_its_lines():
    with redirected("> /dev/full") as server:
        ask_often(server, 500)
        wait_for(lambda: dropped_lines(server) > 500)


def test_a_closed_standard_output_is_no_log():
    with redirected(">&-") as server:
        ask_often(server, 500)
        assert "Traceback" not in server.errors


def test_the_last_lines_are_written_before_it_stops():
    with Server() as server:
        ask_often(server, 500)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(15) == 0
        assert len(server.log) == 501


def test_the_log_can_be_switched_off():
    with Server(access_log="false") as server:
        server.process.terminate()
        server.process.wait(30)
        assert server.log == []


@pytest.mark.parametrize("blow", [signal.SIGHUP, signal.SIGKILL], ids=["reload", "lost worker"])
def test_nothing_is_kept_in_tmpdir_so_it_may_be_full_or_cleaned_away(tmp_path, blow):
    (scratch := tmp_path / "scratch").mkdir()
    with Server(("env", f"TMPDIR={scratch}", *UMPIRE, "serve")) as server:
        [first] = server.workers
        requests.get(f"{server.url}/metrics")
        assert str(scratch) not in Path(f"/proc/{first}/maps").read_text()
        assert list(scratch.iterdir()) == []
        shutil.rmtree(scratch)
        os.kill(first if blow == signal.SIGKILL else server.process.pid, blow)
        wait_for(lambda: server.workers and first not in server.workers)
        metrics = requests.get(f"{server.url}/metrics").text
        assert 'umpire_requests_total{route="health",status="200"} 1.0' in metrics


NO_INODES = """
import errno, os, tempfile
from umpire import cli

def mkstemp(*arguments, real=tempfile.mkstemp, **options):
    if os.path.exists("no inodes"):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    return real(*arguments, **options)

tempfile.mkstemp = mkstemp
cli.main(["serve"])
"""


@pytest.mark.parametrize("fault", ["scratch", "no inodes"], ids=["not a folder", "no inodes"])
def test_a_reload_that_can_start_no_worker_keeps_the_old_and_a_lost_one_is_tried_again(fault):
    command = 'mkdir scratch; TMPDIR=$PWD/scratch exec "$@"'
    with Server(("sh", "-c", command, "sh", sys.executable, "-c", NO_INODES)) as server:
        [first] = server.workers
        (server.folder / "scratch").rmdir()
        (server.folder / fault).touch()
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: "Cannot start a worker. Is TMPDIR" in server.errors)
        assert (requests.get(f"{server.url}/healthz").status_code, server.workers) == (200, [first])

        os.kill(first, signal.SIGKILL)
        # Well within the 20 s for which gunicorn's own reload would wait for the old worker.
        wait_for(lambda: server.errors.count("Cannot start a worker") > 1, seconds=10)
        (server.folder / fault).unlink()
        assert requests.get(f"{server.url}/healthz", timeout=30).status_code == 200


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
    assert values("umpire_request_duration_seconds_bucket")["+Inf", "cd_pin_status"] == 60
    assert values("umpire_request_duration_seconds_sum")["cd_pin_status",] > 0
