"""A battle outlasts reloads, lost answers, other tabs, full storage and a trip through a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.player import OWN_DICE

FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.filler = filler + "x".repeat(size); filler += "x".repeat(size) } catch {}
  }
}"""


def aim(player):
    """Up to the roll of the sample's first volley, which is ten dice."""
    return (
        player.sample("Flames of War")
        .end("starting", "movement")
        .aim("Tank Company", "Gun Platoon", 20)
    )


def test_facts_and_half_a_handful_survive_a_reload_and_a_closed_tab(new_player):
    player = aim(new_player()).reload()
    expect(player.field("Range")).to_have_value("20")
    player.tap(OWN_DICE, 1, 2, 3).reload().tap(3, "Close")
    expect(player.notice).to_contain_text("not finished")
    player.act("Shoot", "Rifle Company").tap("Cancel")
    later = new_player(beside=player)
    player.page.close()
    later.visit(later.url).follow("Go on")
    expect(later.dialog.locator(".lead")).to_have_text("Roll 6 dice")
    later.tap(1, 1, 1, 1, 1, 2)
    assert later.saved["log"][-1]["rolls"] == [1, 2, 3, 3, 1, 1, 1, 1, 1, 2]


@pytest.mark.parametrize("recovery", ["retry", "reload"])
def test_a_lost_answer_never_rolls_twice(player, recovery):
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort()

    aim(player).page.route("**/play", lose, times=1)
    expect(player.tap("Roll for me").dialog).to_contain_text("did not answer")
    player.tap("Try again") if recovery == "retry" else player.reload()
    player.tap("Back to the table")
    assert player.saved["battle"] == lost[0]["result"]["battle"]
    assert [entry["rolls"] for entry in player.saved["log"]] == [[], [], lost[0]["rolls"]]


def test_with_no_connection_nothing_is_played_or_undone(player):
    before = player.sample("Flames of War").end("starting").saved
    player.page.context.set_offline(True)
    expect(player.end("movement").notice).to_contain_text("Nothing was played")
    expect(player.tap("Undo").notice).to_contain_text("Nothing was undone")
    assert player.saved == before
    player.page.context.set_offline(False)
    expect(player.end("movement").clock).to_contain_text("Shooting step")


def test_undo_goes_back_through_every_battle_and_changes_no_die(player):
    first = aim(player).saved
    rolled = player.tap("Roll for me").saved
    player.tap("Undo", "Close").reload()
    assert [player.saved[key] for key in ("battle", "options", "log")] == [
        first[key] for key in ("battle", "options", "log")
    ]
    player.aim("Tank Company", "Gun Platoon", 20)
    assert player.tap("Roll for me").saved["log"] == rolled["log"]
    player.tap("Back to the table", "Undo", "Undo", "Undo")
    expect(player.button("Undo")).to_be_disabled()
    assert player.saved["battle"] == player.sample("Flames of War").saved["battle"]


def test_the_log_opens_each_action_with_its_dice_and_reasons(player):
    aim(player).tap(OWN_DICE, *[1] * 10, "Back to the table").end("shooting").tap("Log")
    expect(player.dialog.locator(".log > *")).to_have_text(
        [
            "Turn 1, Soviet Battalion, shooting step",
            "Shoot with Tank CompanyRange 20 inches · Gun Platoon: missed",
        ]
    )
    player.click(player.dialog.locator(".logged"))
    expect(player.dialog.locator(".die")).to_have_count(10)
    expect(player.dialog).to_contain_text("Target: Gun Platoon · Range 20 inches")


def test_a_second_tab_follows_the_first(new_player):
    one = new_player().sample("Flames of War")
    two = new_player(beside=one).visit(one.page.url)
    one.end("starting")
    expect(two.clock).to_contain_text("Movement step")
    two.end("movement")
    expect(one.clock).to_contain_text("Shooting step")


def test_a_tab_that_slept_does_not_overwrite_the_other(new_player):
    one = new_player().sample("Flames of War")
    two = new_player(beside=one).miss_other_tabs().visit(one.page.url)
    played = one.end("starting", "movement").saved
    two.page.wait_for_function("() => Object.values(localStorage)[0].includes('shooting')")
    expect(two.end("starting").notice).to_contain_text("another tab")
    expect(two.clock).to_contain_text("Shooting step")
    assert two.saved == played


def test_full_storage_is_announced_and_the_battle_is_saved_once_there_is_room(player):
    player.sample("Command Decision").sample("Flames of War").page.evaluate(FILL_STORAGE)
    warning = player.end("starting").page.get_by_role("alert")
    expect(warning).to_contain_text("storage is full")
    assert len(json.loads(player.tap("Log").export("Export the battle"))["log"]) == 1
    player.tap("Close").follow("Battles").click(player.button("Delete").last).tap("Delete it")
    expect(warning).to_be_empty()
    expect(player.reload().follow("Go on").clock).to_contain_text("Movement step")


def test_an_exported_battle_goes_on_in_another_browser_and_replaces_none(new_player):
    host, guest = aim(new_player()).tap("Roll for me", "Back to the table"), new_player()
    file = host.tap("Log").export("Export the battle")
    for _ in range(2):
        expect(guest.visit(guest.url).import_("\ufeff" + file).clock).to_contain_text("Shooting")
    assert len(guest.stored) == 2
    assert guest.tap("Undo").saved["battle"] == host.tap("Close", "Undo").saved["battle"]


def test_half_a_handful_goes_with_its_battle_to_another_browser(new_player):
    host, guest = aim(new_player()).tap(OWN_DICE, 1, 2, 3, 3, "Close"), new_player()
    guest.visit(guest.url).import_(host.tap("Log").export("Export the battle"))
    expect(guest.dialog.locator(".lead")).to_have_text("Roll 6 dice")
    guest.tap(1, 1, 1, 1, 1, 2)
    assert guest.saved["log"][-1]["rolls"] == [1, 2, 3, 3, 1, 1, 1, 1, 1, 2]


def test_a_bad_file_is_refused_with_its_cause_and_loses_nothing(player):
    good = player.sample("Flames of War").end("starting").saved
    stored = player.follow("Battles").stored
    option = {"action": "move", "unit": "Tank Company"}
    moving = {"option": option, "facts": {"distance": 3}, "dice": {"rolls": [1]}}
    for bad, cause in [
        (json.dumps(good)[:900], "cut short"),
        ("[]", "no battle or army"),
        (" " * 10_000_001, "over 10 MB"),
        ({"umpire": "battle"}, "no battle or army"),
        (good | {"battle": good["battle"] | {"step": "tea"}}, "which are starting, movement"),
        (good | {"format": 2}, "format 2"),
        (good | {"game": "<b>chess</b>"}, "another game: <b>chess</b>"),
        (good | {"log": None}, "Log: This is missing"),
        (good | {"battle": good["battle"] | {"turn": "two"}}, "Battle \u203a Turn: "),
        (good | {"battle": good["battle"] | {"side": "Finns"}}, "Battle \u203a Side: "),
        (good | {"pending": moving | {"option": None}}, "action does not belong"),
        (good | {"pending": moving | {"facts": {"distance": "far"}}}, "Facts \u203a Distance: "),
        (good | {"pending": moving | {"dice": {"rolls": [7]}}}, "Dice \u203a Roll 1: "),
        (good | {"umpire": "army", "distance_unit": "cm", "army": {"id": "A"}}, "Army \u203a "),
    ]:
        player.import_(bad if isinstance(bad, str) else json.dumps(bad))
        expect(player.notice).to_contain_text(cause)
        assert player.stored == stored


def test_a_battle_that_is_missing_or_mangled_is_reported_and_left_alone(player):
    address = player.sample("Flames of War").page.url
    expect(player.visit(address + "0").notice).to_contain_text("not in this browser")
    player.page.evaluate("localStorage[Object.keys(localStorage)[0]] = '{\"umpire'")
    expect(player.visit(address).notice).to_contain_text("cut short")
    assert player.export("Export") == '{"umpire'
