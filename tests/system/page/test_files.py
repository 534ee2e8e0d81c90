"""What earlier releases stored, and files whose log has been edited.

The files in `stored` were written by those releases' own pages. Players keep such things, so never
change them.
"""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE

STORED = Path(__file__).with_name("stored")
RELEASE = json.loads((STORED / "release-1.1.json").read_text())
BATTLES = {value["game"]: value for key, value in RELEASE["storage"].items() if "/battles/" in key}
STORAGE_1_2 = json.loads((STORED / "release-1.2.json").read_text())["storage"]

PRINTED = re.compile("Ammunition|Commander")
RESTORE = "all => Object.entries(all).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))"


@pytest.fixture
def veteran(player):
    """A player whose browser holds what release 1.1 left in it."""
    player.visit(player.url).page.evaluate(RESTORE, RELEASE["storage"])
    return player.visit(player.url)


def go_on(player, title):
    return player.click(player.card(title).get_by_role("link", name="Go on")).at_table()


def import_(player, file):
    return player.visit(player.url).import_(json.dumps(file)).at_table()


def undo_and_redo_all(player):
    last = player.saved
    first = player.tap(*["Undo"] * len(last["log"])).saved
    assert (first["log"], first["battle"]["turn"], first["battle"]["dice_thrown"]) == ([], 1, 0)
    expect(player.page.locator(".marks .mark", has_not_text=PRINTED)).to_have_count(0)
    again = player.tap(*["Redo"] * len(last["log"])).saved
    assert (again["battle"], again["log"]) == (last["battle"], last["log"])


def test_a_file_in_the_first_format_still_opens(player):
    import_(player, json.loads((STORED / "first-battle.json").read_text()))
    assert player.tokens("Guns") == ["PaK 36 #1, destroyed", "PaK 36 #2, fighting"]
    assert player.tap("Undo").tokens("Guns") == ["PaK 36 #1, fighting", "PaK 36 #2, fighting"]


def test_a_stored_battle_goes_on_from_its_half_handful_with_its_log_and_undo(veteran):
    go_on(veteran, "Guards v German Company")
    expect(veteran.dialog.locator(".lead")).to_have_text("Roll 3 dice")
    veteran.tap(1, 1, 1, BACK, "Log")
    expect(veteran.dialog).to_contain_text("Hen and Chicks move 8 inches")
    expect(veteran.dialog.locator(".logged")).to_have_count(5)
    assert veteran.saved["log"][:-1] == BATTLES["flames-of-war"]["log"]
    undo_and_redo_all(veteran.tap("Close"))


def test_a_stored_battle_keeps_an_action_that_a_corrected_ruling_now_forbids(veteran):
    """Its rifles fired indirectly."""
    go_on(veteran, "Soviets v Germans").tap("Log")
    expect(veteran.dialog).to_contain_text("Fire with Grenadier Company")
    undo_and_redo_all(veteran.tap("Close"))


@pytest.mark.parametrize("game", BATTLES)
def test_an_exported_battle_keeps_its_whole_log(player, game):
    saved = import_(player, BATTLES[game]).saved
    assert (saved["battle"], saved["log"]) == (BATTLES[game]["battle"], BATTLES[game]["log"])


def test_stored_forces_armies_and_links_open(veteran):
    veteran.visit(f"{veteran.url}/#game=flames-of-war")
    expect(veteran.field("Name").first).to_have_value("Guards")
    veteran.tap("Guards", within="First side").tap("Replace it", "Begin the battle").at_table()
    old, new = BATTLES["flames-of-war"]["battle"], veteran.saved["battle"]
    assert new["house_rules"] == old["house_rules"]
    for was, now in zip(old["sides"], new["sides"], strict=True):
        assert [each["groups"] for each in now["units"]] == [
            each["groups"] for each in was["units"]
        ]
    expect(veteran.visit(f"{veteran.url}/{RELEASE['link']}").verdict).to_have_text("Replaced")


@pytest.mark.parametrize("game", BATTLES)
@pytest.mark.parametrize("way", ["stored", "exported"])
def test_a_battle_of_release_1_2_opens_with_its_log_and_undo(player, game, way):
    old = next(each for key, each in STORAGE_1_2.items() if f"{game}/battles/" in key)
    if way == "stored":
        player.visit(player.url).page.evaluate(RESTORE, STORAGE_1_2)
        go_on(player.visit(player.url), old["name"])
    else:
        import_(player, old)
    assert (player.saved["battle"], player.saved["log"]) == (old["battle"], old["log"])
    if "pending" in old:  # Three of its six dice have been entered.
        player.tap(1, 1, 1, BACK)
    lines = player.tap("Log").dialog.locator(".log")
    told = "Platoon Morale check failed" if "pending" in old else "returned (Rifle platoon #2)"
    expect(lines).to_contain_text(told)
    undo_and_redo_all(player.tap("Close"))


def test_the_forces_and_armies_of_release_1_2_begin_the_same_battle(player):
    def groups(state):
        return [unit["groups"] for side in state["battle"]["sides"] for unit in side["units"]]

    old = next(each for key, each in STORAGE_1_2.items() if "flames-of-war/battles/" in key)
    player.visit(player.url).page.evaluate(RESTORE, STORAGE_1_2)
    player.visit(f"{player.url}/#game=flames-of-war")
    expect(player.notice).to_have_count(0)
    file = json.dumps(STORAGE_1_2["umpire:/v1/flames-of-war/armies/Guards"])
    player.import_(file, "Import", within="First side").tap("Replace it", "Begin the battle")
    assert groups(player.at_table().saved) == groups(old)


def edits(log):
    """Ways to spoil a log whose second entry is a move."""
    start, move, *rest = log
    astray = {"path": ["sides", "9", "id"], "value": 1}
    farther = [change | {"value": 9} for change in move["undo"]]
    return [
        [start, *rest],
        [move, start, *rest],
        [start, move, move, *rest],
        log[:-1],
        [start, move | {"undo": farther}, *rest],
        [start, move | {"undo": [astray]}, *rest],
    ]


@pytest.mark.parametrize("release", ["1.1", "this"])
def test_an_edited_log_is_dropped_with_a_notice_and_its_battle_kept(player, release):
    file = BATTLES["flames-of-war"] | {"pending": None}
    if release == "this":
        player.sample(FOW).end("starting").act("Move", "Tank Company").write("Distance", "4")
        player.tap("Confirm").end("movement").aim("Tank Company", "Gun Platoon", 20)
        file = player.tap(OWN_DICE, *[1] * 5).saved
    for log in edits(file["log"]):
        expect(import_(player, file | {"log": log}).notice).to_contain_text("log does not lead")
        assert (player.saved["battle"], player.saved["log"]) == (file["battle"], [])


def test_a_notice_stands_clear_of_the_heading_above_a_saved_battle(player):
    player.sample(FOW).follow("Battles").import_("{}")
    notice, heading = player.notice.bounding_box(), player.page.locator(".home > h2").bounding_box()
    assert notice["y"] - (heading["y"] + heading["height"]) >= 8
