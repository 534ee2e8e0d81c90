import os
import subprocess

import pytest

from tests.support.server import UMPIRE, wait_for
from umpire.server import probe, settings


def test_the_default_is_loopback():
    assert settings.read({}, {}).bind == "127.0.0.1:8000"


def test_a_flag_wins_over_its_variable():
    read = settings.read({"UMPIRE_WORKERS": "3", "UMPIRE_BIND": "[::1]:80"}, {"workers": "5"})
    assert (read.workers, read.bind) == (5, "[::1]:80")


def test_the_variables_that_kubernetes_sets_are_left_alone():
    names = ["PORT", "SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT_80_TCP_ADDR"]
    assert settings.read({f"UMPIRE_{name}": "x" for name in names}, {}) == settings.Settings()


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("UMPIRE_WORKERS", "0", "UMPIRE_WORKERS takes a whole number from 1 to 256, not '0'."),
        ("UMPIRE_WORKERS", "", "UMPIRE_WORKERS takes"),
        ("UMPIRE_KEEPALIVE", "75s", "UMPIRE_KEEPALIVE takes whole seconds"),
        ("UMPIRE_ACCESS_LOG", "maybe", "true or false"),
        ("UMPIRE_BIND", "8000", "HOST:PORT"),
        ("UMPIRE_BIND", "localhost:80000", "HOST:PORT"),
        ("UMPIRE_CORS_ORIGINS", "club.example", "origins such as https://club.example"),
        ("UMPIRE_CORS_ORIGINS", "https://club.example/", "origins such as"),
        ("UMPIRE_WORKER", "2", "Did you mean UMPIRE_WORKERS?"),
    ],
)
def test_a_bad_setting_is_named(variable, value, message):
    with pytest.raises(settings.SettingError) as error:
        settings.read({variable: value}, {})
    assert message in str(error.value)


def test_a_bad_setting_stops_the_start():
    env = os.environ | {"UMPIRE_WORKERS": "many"}
    run = subprocess.run([*UMPIRE, "serve"], env=env, capture_output=True, text=True, timeout=60)
    assert run.returncode == 2
    assert run.stderr == "umpire: UMPIRE_WORKERS takes a whole number from 1 to 256, not 'many'.\n"


@pytest.mark.parametrize(
    ("files", "processors", "workers"),
    [
        ({}, 6, 6),
        ({}, 64, 8),
        ({"cpu.max": "max 100000\n"}, 6, 6),
        ({"cpu.max": "200000 100000\n"}, 64, 2),
        ({"cpu.max": "250000 100000\n"}, 64, 3),
        ({"cpu.max": "10000 100000\n"}, 64, 1),
        ({"cpu.max": "400000 100000\n"}, 2, 2),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 6, 6),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64, 3),
    ],
)
def test_workers_follow_a_containers_limit(tmp_path, monkeypatch, files, processors, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(processors), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert settings.default_workers(tmp_path) == workers


@pytest.mark.parametrize(
    ("command", "address"),
    [
        ("python3 umpire serve", "0.0.0.0:7000"),
        ("python3 umpire serve --workers 2 --bind [::]:9000", "[::]:9000"),
        ("docker-init -- umpire serve --bind=unix:/run/umpire", "unix:/run/umpire"),
    ],
)
def test_the_health_check_follows_the_address_that_is_served(monkeypatch, command, address):
    monkeypatch.setenv("UMPIRE_BIND", "0.0.0.0:7000")
    assert probe.served_address(command.replace(" ", "\0").encode() + b"\0") == address


def test_the_health_check_passes_only_while_it_serves(server, tmp_path):
    assert probe.fault_at(f"127.0.0.1:{server.port}") is None
    address = f"unix:{tmp_path}/socket"
    with subprocess.Popen([*UMPIRE, "serve", "--workers=1", "--bind", address]) as process:
        try:
            wait_for(lambda: probe.fault_at(address) is None)
        finally:
            process.terminate()
    assert address in probe.fault_at(address)
