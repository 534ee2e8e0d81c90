"""The map, as a player handles it: by drags and taps at places on the table."""

import json

from tests.system.page.player import BACK, FOW, OWN_DICE

_PIXEL = """(chart, {x, y}) => {
  const pixel = new DOMPoint(x, y).matrixTransform(chart.getScreenCTM());
  return [pixel.x, pixel.y];
}"""
_DRAWN = """all => all.map((token) => {
  const {e: x, f: y} = token.transform.baseVal.consolidate().matrix;
  return {...token.dataset, x, y, mobile: token.classList.contains("mobile")};
})"""


def at(place):
    """A place as x + yj."""
    return complex(place["x"], place["y"])


class General:
    """A `Player` at the map. Places are complex numbers, in the battle's unit."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.chart = self.page.get_by_role("application", name="Map")
        self.panel = self.page.get_by_role("region", name="Choices")
        self.offers = self.panel.locator(".offer:not([data-barred=true])")

    def sample(self):
        self.player.visit(f"{self.player.url}/").tap("Play the sample on its map", within=FOW)
        self.player.at_table()
        return self

    @property
    def layout(self):
        return self.player.saved["layout"]

    def paste(self, layout):
        """Text goes in as it is, and anything else as JSON."""
        player = self.player
        if not player.dialog.count():
            player.tap("Set up", "Import or export")
        text = layout if isinstance(layout, str) else json.dumps(layout)
        player.dialog.get_by_role("textbox").fill(text)
        player.tap("Use this text")
        return self

    def tokens(self, unit=None):
        """Those that are drawn, wrecks apart."""
        drawn = self.chart.locator(".counter:not([data-state=destroyed])").evaluate_all(_DRAWN)
        return [each for each in drawn if unit in (None, each["unit"])]

    def token(self, unit, team):
        return self.chart.locator(f'[data-unit="{unit}"][data-team="{team}"]')

    def place(self, unit, team=None):
        """Where a team's token is drawn, or the first of a unit's."""
        return next(at(each) for each in self.tokens(unit) if team in (None, each["team"]))

    def pixel(self, place):
        return self.chart.evaluate(_PIXEL, {"x": place.real, "y": place.imag})

    def tap(self, *places):
        for place in places:
            self.page.mouse.click(*self.pixel(place))
            self.player.settle()
        return self

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*self.pixel(start))
        mouse.down()
        mouse.move(*self.pixel(end), steps=2)
        mouse.up()
        self.player.settle()
        return self

    def choose(self, unit):
        """Tap a unit, whatever was chosen before."""
        while self.player.button("Back").count():
            self.player.tap("Back")
        return self.tap(self.place(unit))

    def take(self, label):
        """Tap the first choice whose label has this in it."""
        self.player.click(self.panel.get_by_role("button").filter(has_text=label).first)
        return self

    def roll(self, face=None):
        """If dice are called for, have Umpire roll, or throw a face. Then go back."""
        player = self.player
        if not player.dialog.count():
            return self
        player.tap(OWN_DICE if face else "Roll for me")
        return self.throw(face)

    def throw(self, face):
        """Every save fails, and every other die shows this face."""
        player = self.player
        while (faces := player.dialog.locator(".faces button")).count():
            is_save = "save" in player.dialog.locator(".tray .purpose").inner_text()
            player.click(faces.nth(0 if is_save else face - 1))
        if player.button("Accept it").count():
            player.tap("Accept it")
        player.tap(BACK)
        return self
