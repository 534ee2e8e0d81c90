"""Swagger UI in Chromium: every example runs, and nothing leaves the service's own address."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.spec import SPEC

OPERATIONS = {
    operation["operationId"]: (path, operation)
    for path, methods in SPEC["paths"].items()
    for operation in methods.values()
}
PATIENCE = 120_000


@contextmanager
def visit(browser, root, path="/docs"):
    """The page, which must log no error (a breach of its policy is one) and stay under `root`."""
    asked, errors = [], []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page = context.new_page()
        page.goto(root + path)
        expect(page.locator(".opblock")).to_have_count(len(OPERATIONS), timeout=PATIENCE)
        yield page
    assert [url for url in asked if not url.startswith((f"{root}/", f"blob:{root}/"))] == []
    assert errors == []


def try_it_out(page, root, operation_id):
    path, operation = OPERATIONS[operation_id]
    for parameter in operation["parameters"]:
        if parameter.get("in") == "path":
            path = path.replace(f"{{{parameter['name']}}}", parameter["example"])
    block = page.locator(f".opblock[id$='-{operation_id}']")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    with page.expect_response(root + path) as answered:
        block.get_by_role("button", name="Execute").click()
    assert answered.value.status == 200, operation_id
    if body := operation.get("requestBody"):
        example = body["content"]["application/json"]["example"]
        assert answered.value.request.post_data_json == example
    shown = block.locator(".live-responses-table .response .response-col_status")
    expect(shown).to_have_text("200", timeout=PATIENCE)
    block.locator(".opblock-summary-control").click()


def test_every_operation_can_be_tried_out(browser, server):
    with visit(browser, server.url) as page:
        for operation_id in OPERATIONS:
            try_it_out(page, server.url, operation_id)


def test_it_works_behind_a_path_prefix(browser, prefixed):
    with visit(browser, prefixed, "/docs/") as page:
        for operation_id in ("fow_wave_replacement", "get_rule"):
            try_it_out(page, prefixed, operation_id)


def test_the_query_string_configures_nothing(browser, server):
    with visit(browser, server.url, "/docs?url=healthz&configUrl=nothing&filter=Batch") as page:
        expect(page.locator(".info .title")).to_have_text(re.compile("^Umpire"))
