"""The Dockerfile, built by buildah on a stand-in base, and run as its own configuration says."""

import json
import shutil
import ssl
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement

from tests.support.server import ROOT
from tests.system.deploy.programs import TOOLS, Container, attempt, confined, run

URL = "http://127.0.0.1:8000"
PIN = {"turn": 3, "new_pins": [], "pinned_through_turn": 3}


class Image:
    def __init__(self, root, config):
        self.root, self.config = root, config

    def command(self, *command, **variables):
        """What runs `command` in the image, or the image's own command."""
        mounts = ["--ro-bind", self.root, "/"]
        for name, value in (
            dict(each.split("=", 1) for each in self.config["Env"]) | variables
        ).items():
            mounts += ["--setenv", name, value]
        command = command or (*self.config["Entrypoint"], *self.config["Cmd"])
        return confined(mounts, self.config["User"], *command)

    def serving(self, folder, port=8000, **variables):
        return Container(folder / "log", *self.command(**variables), address=("127.0.0.1", port))

    def is_healthy(self, **variables):
        _, *check = self.config["Healthcheck"]["Test"]
        return attempt(*self.command(*check, **variables)).returncode == 0


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Session-scoped, so that it is built before `own_network` puts the packages out of reach."""
    store = tmp_path_factory.mktemp("buildah")

    def buildah(*arguments):
        place = ("--root", store / "root", "--runroot", store / "run", "--storage-driver", "vfs")
        return run(
            "buildah", *place, *arguments, BUILDAH_ISOLATION="chroot", BUILDAH_FORMAT="docker"
        ).strip()

    try:
        base = buildah("from", "scratch")
        buildah("add", base, TOOLS / "base.tar", "/")
        # pip trusts what this machine trusts, in case the packages come through a mirror.
        trusted = ssl.get_default_verify_paths().cafile
        buildah("copy", base, trusted, "/etc/ssl/certs/ca-certificates.crt")
        buildah("config", "--env", "PATH=/usr/local/bin:/usr/bin:/bin", base)
        buildah("commit", "--rm", base, "stand-in")
        buildah(
            "build", "--pull-never", "--build-arg", "BASE=localhost/stand-in", "-t", "umpire", "."
        )
        config = json.loads(buildah("inspect", "--type", "image", "umpire"))["Docker"]["config"]
        yield Image(Path(buildah("mount", buildah("from", "--pull-never", "umpire"))), config)
    finally:
        shutil.rmtree(store)


@pytest.fixture
def image(built, own_network):
    return built


def test_hadolint_finds_nothing():
    assert run("hadolint", "--failure-threshold", "style", "Dockerfile") == ""


def test_hadolint_would_find_an_image_that_runs_as_root():
    as_root = (ROOT / "Dockerfile").read_text().replace("USER 10001:10001", "USER root")
    assert "DL3002" in attempt("hadolint", "-", stdin=as_root).stdout


def test_it_serves_as_a_plain_user_on_a_read_only_root(image, tmp_path):
    assert run(*image.command("id", "-u")) == "10001\n"
    assert "Read-only file system" in attempt(*image.command("touch", "/tmp/file")).stderr
    with image.serving(tmp_path) as container:
        answer = requests.post(f"{URL}/v1/command-decision/pin-status", json=PIN, timeout=30)
        assert answer.json()["result"] == {"pinned": True, "pinned_through_turn": 3}
        metrics = requests.get(f"{URL}/metrics", timeout=30).text
        assert 'umpire_requests_total{route="cd_pin_status",status="200"} 1.0' in metrics
        assert container.stop() == 0
    assert sorted(line["route"] for line in container.lines) == ["cd_pin_status", "metrics"]


def test_it_passes_its_own_conformance_suite(image, tmp_path):
    with image.serving(tmp_path):
        run(*image.command(*image.config["Entrypoint"], "verify", URL))


def test_it_resolves_a_rule_with_no_server(image):
    command = image.command(*image.config["Entrypoint"], "resolve", "cd_pin_status")
    assert json.loads(run(*command, stdin=json.dumps(PIN)))["result"]["pinned"] is True


@pytest.mark.parametrize(
    ("port", "variables"),
    [(8000, {}), (9000, {"UMPIRE_BIND": "0.0.0.0:9000", "http_proxy": "http://127.0.0.1:1"})],
)
def test_the_health_check_passes_only_while_it_serves(image, tmp_path, port, variables):
    with image.serving(tmp_path, port, **variables):
        assert image.is_healthy(**variables)
    assert not image.is_healthy(**variables)


def test_the_health_check_follows_a_flag_of_the_first_process(image, tmp_path):
    """Here each command has its own processes, so a shell with the server's flags stands in."""
    serve, (_, *check) = ("serve", "--bind", "127.0.0.1:9000"), image.config["Healthcheck"]["Test"]
    command = image.command(*image.config["Entrypoint"], *serve)
    with Container(tmp_path / "log", *command, address=("127.0.0.1", 9000)):
        run(*image.command("sh", "-c", f"{' '.join(check)}; exit", *serve))
        assert not image.is_healthy()


def test_it_holds_the_pinned_packages_and_no_tools(built):
    folders = built.root.glob("opt/umpire/lib/*/site-packages/*.dist-info")
    held = {folder.stem.lower().replace("-", "==").replace("_", "-") for folder in folders}
    [python] = built.root.glob("opt/umpire/lib/python*")
    version = {"python_full_version": f"{python.name.removeprefix('python')}.0"}
    pins = map(Requirement, (ROOT / "requirements.txt").read_text().splitlines())
    pinned = {f"{p.name}{p.specifier}" for p in pins if not p.marker or p.marker.evaluate(version)}
    assert {each for each in held if not each.startswith("wargame-umpire==")} == pinned
    assert [folder.name for folder in (built.root / "opt").iterdir()] == ["umpire"]
