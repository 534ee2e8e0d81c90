"""The page, as a player handles it."""

import json
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from tests.support.spec import SPEC

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 768}

QUESTIONS = {
    post["operationId"]: post | {"path": path}
    for path, methods in SPEC["paths"].items()
    if (post := methods.get("post")) and post["operationId"] != "batch"
}


def example(operation, **changes):
    """An operation's example, without its dice."""
    body = QUESTIONS[operation]["requestBody"]["content"]["application/json"]["example"]
    return json.loads(json.dumps({k: v for k, v in body.items() if k != "dice"} | changes))


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.form = page.locator("form")
        self.panel = page.get_by_role("region", name="Answer")
        self.verdict = page.locator(".verdict")
        self.notice = page.get_by_role("note")

    def open(self, operation, request=None):
        parts = {"ask": operation} | ({"request": json.dumps(request)} if request else {})
        return self.visit(f"{self.url}/#{urlencode(parts)}")

    def visit(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        return self.settle()

    def settle(self):
        """Wait for the answer to the form as it now stands."""
        expect(self.page.locator(".answer:not([inert]) > *").first).to_be_attached()
        return self

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=str(name), exact=True).click()
            self.settle()

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def field(self, label, within=None):
        scope = self.form.get_by_role("group", name=within, exact=True) if within else self.form
        return scope.get_by_label(label, exact=True)

    def write(self, label, text, within=None):
        self.field(label, within).fill(text)
        self.settle()

    def choose(self, label, choice):
        self.field(label).select_option(label=choice)
        self.settle()

    @property
    def request(self):
        """The request that the address holds."""
        address = self.page.evaluate("location.href")
        return json.loads(parse_qs(urlsplit(address).fragment)["request"][0])

    @property
    def answer(self):
        """The answer's JSON, as the page shows it."""
        return json.loads(self.page.locator("pre").last.text_content())

    @property
    def stored(self):
        return {k: json.loads(v) for k, v in self.page.evaluate("({...localStorage})").items()}

    @property
    def overflows(self):
        """Whether the page scrolls sideways."""
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
