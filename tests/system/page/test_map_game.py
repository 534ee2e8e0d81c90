"""The sample battle, played on its map by drags and taps alone.

The players go for goals and throw their own dice, so that no seed or small change of rule or of
the sample layout decides what happens.
"""

from playwright.sync_api import expect

from tests.system.page.general import General, at
from tests.system.page.player import LAPTOP

SOVIET, RIFLES, TANKS = "Soviet Battalion", "Rifle Company", "Tank Company"
GUNS, MORTARS = "Gun Platoon", "Mortar Platoon"
GERMANS = ["Grenadier Platoon", "Company HQ"]
"""Those that the rifles have to beat, in order."""


class Game(General):
    @property
    def played(self):
        return [entry["option"]["action"] for entry in self.player.saved["log"]]

    def settle_what_is_due(self):
        """The Soviets pass every test and land every blow. The Germans fail, and hold fire."""
        while labels := self.player.due.all_inner_texts():
            label = min(labels, key=lambda text: not text.startswith(("Fight", "Consolidate")))
            self.take(label)
            if self.player.button("Back").count() and self.panel.locator(".primary").count():
                self.player.click(self.offers.first)
            self.roll(6 if RIFLES in label or TANKS in label else 1)

    def end(self, step):
        self.player.end(step)
        self.settle_what_is_due()

    def end_turn(self):
        turn = self.player.saved["battle"]["side"]
        while self.player.saved["battle"]["side"] == turn:
            self.player.tap("End turn")
            self.settle_what_is_due()

    def advance(self, goal, unit=RIFLES):
        """Drag a unit all the way there, and leave it to Umpire to stop them."""
        self.choose(unit)
        lead = min(map(at, self.tokens(unit)), key=lambda place: abs(goal - place))
        self.drag(lead, goal).roll(6)

    def attack(self, unit, target, how, face=6):
        self.choose(unit).tap(self.place(target))
        choice = self.offers.filter(has_text=how)
        if choice.count():
            self.player.click(choice.first)
            self.roll(face).settle_what_is_due()

    def soviet_turn(self):
        self.end("starting")
        enemy = next((unit for unit in GERMANS if self.tokens(unit)), None)
        goals = [at(each) for each in self.layout["objectives"] if each["side"] == SOVIET]
        if enemy:
            goals = list(map(at, self.tokens(enemy)))
        self.advance(min(goals, key=lambda goal: abs(goal - self.place(RIFLES))))
        if "wave_roll" not in self.played:
            self.advance(self.place(GUNS), TANKS)
        self.end("movement")
        self.end("shooting")
        if enemy:
            self.attack(RIFLES, enemy, "Assault")
        self.end_turn()

    def german_turn(self):
        self.end("starting")
        self.end("movement")
        if "wave_roll" not in self.played:
            self.attack(GUNS, TANKS, "Shoot")
        if "bombard" not in self.played:
            self.attack(MORTARS, RIFLES, "Bombard", face=1)
        self.end_turn()


def test_the_sample_is_played_to_a_winner_with_a_reload_and_an_undo(new_player):
    game = Game(new_player(viewport=LAPTOP)).sample()
    player = game.player
    start = game.tokens()

    player.end("starting")
    game.advance(game.place(GERMANS[0]))
    advanced = game.tokens(RIFLES)
    player.reload()
    assert game.tokens(RIFLES) == advanced
    player.tap("Undo", "Undo")
    assert game.tokens() == start

    claim = game.offers.filter(has_text="Claim")
    for _ in range(8):
        game.soviet_turn()
        game.german_turn()
        if claim.count():
            player.click(claim.first)
        if "winner" in player.saved["battle"]:
            break

    expect(player.clock).to_contain_text(f"{SOVIET} has won")
    assert {"move", "bombard", "assault", "fight", "wave_roll", "deploy_wave"} <= set(game.played)
    assert game.tokens(GERMANS[0]) == []
    [point] = [each for each in game.layout["form_up_points"] if each["unit"] == TANKS]
    wave = [abs(at(each) - at(point)) for each in game.tokens(TANKS)]
    assert wave
    assert max(wave) < 8
