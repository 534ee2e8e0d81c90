"""The page, as a player handles it."""

import json
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from tests.support.spec import SPEC

PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 320, "height": 568}
LANDSCAPE = {"width": 740, "height": 360}
LAPTOP = {"width": 1366, "height": 768}

MARKUP = "<img src=x onerror=alert(1)><b>'$(id)\"&amp;</b>"
FOW, CD = "Flames of War", "Command Decision"
BACK = "Back to the table"
OWN_DICE = "I\u2019ll roll"

SETTLED = """async () => {
  const has = (selector) => document.querySelector(selector);
  const isClosing = () =>
    has("dialog:not([open])") || (history.state === "sheet" && !has("dialog"));
  const isBusy = () => !has("main > div") || has("[inert], [aria-busy=true]") || isClosing();
  for (let waits = 0; isBusy(); waits += 1) {
    if (waits > 3000) throw new Error("No answer came.");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""

OPERATIONS = {
    post["operationId"]: post | {"path": path}
    for path, methods in SPEC["paths"].items()
    if (post := methods.get("post"))
}
QUESTIONS = {
    name: operation
    for name, operation in OPERATIONS.items()
    if not name.endswith(("batch", "_start_battle", "_play", "_measure"))
}


def example(operation, **changes):
    """An operation's example, without its dice."""
    body = OPERATIONS[operation]["requestBody"]["content"]["application/json"]["example"]
    return json.loads(json.dumps({k: v for k, v in body.items() if k != "dice"} | changes))


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.form = page.locator("form")
        self.panel = page.get_by_role("region", name="Answer")
        self.verdict = page.locator(".verdict")
        self.notice = page.get_by_role("note")
        self.dialog = page.get_by_role("dialog").last
        self.clock = page.locator(".clock")

    def open(self, operation, request=None):
        parts = {"ask": operation} | ({"request": json.dumps(request)} if request else {})
        return self.visit(f"{self.url}/#{urlencode(parts)}")

    def visit(self, address):
        if self.page.url != "about:blank":  # A change after the # alone would load nothing.
            self.page.goto("about:blank")
        self.page.goto(address)
        return self.settle()

    def settle(self):
        """Wait until no answer is awaited."""
        self.page.evaluate(SETTLED)
        return self

    def click(self, control):
        """A deliberate tap. After a key, the page does not take it for half of a double tap."""
        self.page.keyboard.press("Shift")
        control.click()
        return self.settle()

    @property
    def top(self):
        """The dialog on top, or else the page."""
        return self.dialog if self.dialog.count() else self.page

    def button(self, name, within=None):
        scope = self.top.get_by_label(within, exact=True) if within else self.top
        return scope.get_by_role("button", name=str(name), exact=True)

    def tap(self, *names, within=None):
        for name in names:
            self.click(self.button(name, within))
        return self

    def follow(self, link):
        return self.click(self.page.get_by_role("link", name=link, exact=True))

    def unfold(self, summary):
        self.click(self.top.locator("summary:visible", has_text=summary))

    def pick(self, choice, within=None):
        scope = self.top.get_by_role("radiogroup", name=within, exact=True) if within else self.top
        self.click(scope.get_by_role("radio", name=choice, exact=True))

    def sample(self, game):
        self.visit(f"{self.url}/").tap("Play the sample", within=game)
        return self.at_table()

    def at_table(self):
        """Wait until a battle has opened."""
        expect(self.clock).to_be_visible()
        return self.settle()

    def act(self, action, unit):
        """Open one of the options on a unit's card."""
        return self.tap(action, within=unit)

    def card(self, name):
        """A unit's card, or a saved battle's."""
        return self.page.get_by_role("region", name=name, exact=True)

    @property
    def news(self):
        """The headlines of what has happened, or is about to."""
        return self.verdict.locator(".lead")

    @property
    def due(self):
        return self.card("Due").get_by_role("button")

    def aim(self, unit, target, distance):
        """Up to the roll of an ordinary volley."""
        self.act("Shoot", unit).pick(target)
        self.write("Range", str(distance))
        return self

    def go_back(self):
        """The browser's own Back button."""
        self.page.evaluate(
            "new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })"
        )
        return self.settle()

    def end(self, *steps):
        return self.tap(*[f"End the {step} step" for step in steps])

    def tokens(self, unit):
        """The name and state of each of a unit's tokens."""
        tokens = self.card(unit).locator(".token")
        return tokens.evaluate_all("all => all.map(each => each.ariaLabel)")

    def export(self, name, within=None):
        with self.page.expect_download() as download:
            self.tap(name, within=within)
        return download.value.path().read_text()

    def import_(self, text, name="Import a battle or an army", within=None):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name, within=within)
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()}
        chooser.value.set_files(file)
        return self

    def miss_other_tabs(self):
        """From its next load, be a tab that was asleep when others stored their changes."""
        script = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
        self.page.add_init_script(script)
        return self

    def reload(self):
        self.page.reload()
        return self.settle()

    def field(self, label, within=None):
        scope = self.top.get_by_role("group", name=within, exact=True) if within else self.top
        return scope.get_by_label(label, exact=True).locator("visible=true")

    def write(self, label, text, within=None):
        self.field(label, within).fill(text)
        self.settle()

    def choose(self, label, choice, within=None):
        self.field(label, within).select_option(label=choice)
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
    def saved(self):
        """The battle that is open, as it is stored."""
        battle = parse_qs(urlsplit(self.page.url).fragment)["battle"][0]
        return next(value for key, value in self.stored.items() if key.endswith(battle))

    @property
    def overflows(self):
        """Whether the page or a dialog scrolls sideways."""
        return self.page.locator("html, dialog").evaluate_all(
            "boxes => boxes.some(box => box.scrollWidth > box.clientWidth)"
        )
