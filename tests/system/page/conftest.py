import pytest
from playwright.sync_api import expect

from tests.system.page.player import PHONE, Player

expect.set_options(timeout=30_000)


@pytest.fixture
def new_player(browser, server):
    """Makes players, each in a browser of their own, or in another tab `beside` one. A script
    error or a breach of the content security policy fails the test."""
    contexts, troubles = [], []

    def listen(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            troubles.append(message.text)

    def make(url=server.url, beside=None, **options):
        if beside is None:
            contexts.append(browser.new_context(**{"viewport": PHONE} | options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", troubles.append)
        page.on("console", listen)
        return Player(page, url)

    yield make
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def player(new_player):
    return new_player()
