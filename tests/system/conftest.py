import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

# Without these, Chromium keeps calling home.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium-headless-shell")
    assert chromium, "The system tests need chromium-headless-shell on PATH."
    with sync_playwright() as playwright:
        running = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        yield running
        running.close()


@pytest.fixture
def prefixed(server):
    """The service's address behind a proxy that strips a prefix, and says nothing of it."""
    targets = {"/games/umpire": {"target": server.url, "remove_prefix": True}}
    proxy = make_server("127.0.0.1", 0, ProxyMiddleware(NotFound(), targets), threaded=True)
    threading.Thread(target=proxy.serve_forever).start()
    yield f"http://127.0.0.1:{proxy.port}/games/umpire"
    proxy.shutdown()
