"""A few turns of each game in three engines, with names full of markup."""

import json

import pytest

from tests.system.page import browsers
from tests.system.page.axe import AXE, VIOLATIONS
from tests.system.page.player import BACK, MARKUP, OWN_DICE, example

# WebKit's automation saves no download, so the file is read as the page hands it over.
WATCH = """
window.troubles = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (event) => troubles.push(`${event.message ?? event.reason ?? type}`));
}
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => createObjectURL(window.exported = blob);
"""


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def hand(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_window_size(500, 900)
        driver.set_script_timeout(120)
        yield browsers.Hand(driver)


def audit(hand):
    assert hand.run(f"{AXE}; return {VIOLATIONS}") == []
    assert hand.run("return troubles") == []
    assert hand.run("return document.querySelectorAll('main img, dialog img').length") == 0
    assert hand.run("return document.documentElement.scrollWidth <= innerWidth")


def reload(hand):
    audit(hand)
    hand.driver.refresh()
    hand.run(WATCH)


def import_(hand, path, text):
    path.write_text(text)
    hand.until(lambda: hand.driver.find_element("css selector", "[type=file]")).send_keys(str(path))


def begin(hand, url, folder, game, forces):
    """Import the first side's army, with markup for a name, and meet the sample's second."""
    army = forces["sides"][0]
    army["id"] = army["units"][0]["id"] = MARKUP
    hand.driver.get("about:blank")
    hand.driver.get(f"{url}/#game={game}")
    hand.run(WATCH)
    file = {"umpire": "army", "format": 1, "game": game, "distance_unit": "inches", "army": army}
    import_(hand, folder / "army.json", json.dumps(file))
    hand.sees("summary", MARKUP)
    hand.tap(f"{forces['sides'][1]['id']} (sample)", within="Second side")
    hand.tap("Begin the battle")


def end(hand, *steps):
    hand.tap(*[f"End the {step} step" for step in steps])


def export_and_import(hand, folder):
    hand.tap("Log", "Export the battle")
    audit(hand)
    text = hand.run("return exported.text()")
    hand.tap("Close", "Battles")
    hand.sees("main", "Import a battle")
    import_(hand, folder / "battle.json", text)
    hand.sees(".clock", "Turn")


def test_flames_of_war(hand, server, tmp_path):
    begin(hand, server.url, tmp_path, "flames-of-war", example("fow_start_battle"))
    end(hand, "starting")
    hand.tap("Move", within=MARKUP)
    hand.write("Distance", "5,5")
    hand.sees("dialog .trace", "5.5 in")
    hand.tap("Confirm")
    end(hand, "movement")
    hand.tap("Shoot", within=MARKUP)
    hand.tap("Mortar Platoon")
    hand.write("Range", "20")
    hand.tap(OWN_DICE, 5, 5)
    reload(hand)
    hand.tap(6, 1, 4, 1, 2, 5)  # Five moving tanks hit three times, and two saves fail.
    hand.sees(".verdict", "2 teams destroyed")
    hand.tap(BACK)
    end(hand, "shooting")
    hand.tap("Due: platoon morale", OWN_DICE, 1)
    hand.sees(".verdict", "Unit destroyed")
    hand.tap("Undo", 4, BACK)
    end(hand, "shooting morale", "assault", "starting", "movement")
    hand.tap("Shoot", within="Gun Platoon")
    hand.tap("Rifle Company")
    hand.write("Range", "20")
    hand.tap("Roll for me", BACK)
    export_and_import(hand, tmp_path)
    hand.tap("Undo")
    end(hand, "shooting", "assault")
    hand.sees(".clock", f"Turn 2 {MARKUP} Starting step")
    hand.tap("Mortar #1, destroyed")
    end(hand, "starting", "movement", "shooting")
    hand.tap("Assault", within="Rifle Company")
    hand.tap("Grenadier Platoon", "Confirm")
    hand.sees(".due", "Rifle Company assaults Grenadier Platoon")
    hand.tap("Fight with Rifle Company")
    hand.sees("dialog .lead", "Roll 7 dice")
    hand.driver.back()
    hand.tap("See the choices")
    audit(hand)


def test_command_decision(hand, server, tmp_path):
    begin(hand, server.url, tmp_path, "command-decision", example("cd_start_battle"))
    hand.tap("Fire", within="Panzer Company")
    hand.tap("General", "Yes")
    hand.write("Range in inches", "20")
    hand.tap("Confirm", "T-34 #2, operational")
    hand.tap("Hit", within=MARKUP)
    hand.tap("Anti-tank", "Destroyed", "Confirm")
    end(hand, "fire")
    hand.tap("Due: morale check", OWN_DICE)
    reload(hand)
    hand.tap(10)
    hand.sees(".verdict", f"{MARKUP}Morale failed")
    hand.tap("Undo", 6, BACK)  # Morale 8, less 2 for the tank.
    end(hand, "morale", "close combat", "fire", "close combat")
    export_and_import(hand, tmp_path)
    hand.sees(".clock", "Turn 3")
    hand.tap("Undo", "T-34 #2, destroyed")
    hand.sees(".clock", "Close combat step")
    audit(hand)
