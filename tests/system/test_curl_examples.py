"""The examples in the README and the manual that need curl."""

import pytest

from tests.support.examples import DOCUMENTED_URL, PAGES, blocks, run_session

SESSIONS = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for language, code in blocks(page)
    if language == "console" and "curl " in code
]


@pytest.mark.parametrize("session", SESSIONS)
def test_the_example_is_real(session, server, tmp_path):
    run_session(session.replace(DOCUMENTED_URL, server.url), tmp_path)
