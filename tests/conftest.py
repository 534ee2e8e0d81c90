import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server
from umpire.web.app import create_app

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def server():
    """One real server, for the tests that do it no harm."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def client():
    """The app, in this process."""
    return create_app().test_client()
