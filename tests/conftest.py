import pytest

from tests.support.server import Server
from umpire.web.app import create_app


@pytest.fixture(scope="session")
def server():
    """One real server, for the tests that do it no harm."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def client():
    """The app, in this process."""
    return create_app().test_client()
