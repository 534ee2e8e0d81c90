"""The Compose files, as Compose itself reads them."""

import pytest

from tests.support.server import ROOT
from tests.system.deploy.programs import attempt
from tests.system.deploy.stack import compose_config


@pytest.fixture(scope="module")
def services():
    return compose_config("compose.yaml")["services"]


def test_only_nginx_is_published_and_only_on_loopback(services):
    published = [
        (name, port["host_ip"], port["published"], port["target"])
        for name, service in services.items()
        for port in service.get("ports", ())
    ]
    assert published == [("nginx", "127.0.0.1", "8000", 8080)]


def test_both_instances_are_built_from_the_checkout(services):
    assert {services[name]["build"]["context"] for name in ("umpire-1", "umpire-2")} == {str(ROOT)}


def test_every_container_is_confined(services):
    for service in services.values():
        assert (service["read_only"], service["cap_drop"]) == (True, ["ALL"])


def test_the_tested_nginx_is_of_the_images_series(services):
    series = services["nginx"]["image"].removeprefix("nginx:").removesuffix("-alpine")
    assert f"nginx/{series}." in attempt("nginx", "-v").stderr


def test_tls_asks_for_its_certificates():
    with pytest.raises(AssertionError, match="Name the folder that holds"):
        compose_config("compose.yaml", "compose.tls.yaml")


def test_a_mistyped_key_would_be_caught():
    text = (ROOT / "deploy/compose/compose.yaml").read_text().replace("read_only", "readonly")
    done = attempt("docker-compose", "--file=-", "config", stdin=text)
    assert done.returncode != 0
    assert "readonly" in done.stderr
