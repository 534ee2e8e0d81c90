"""Undo, Redo and Back each take back no more than the player meant."""

from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE

MISSES = [1] * 10


def aim(player):
    """Five halted tanks throw two dice each, and are out of their machine-guns' range."""
    player.sample(FOW).end("starting", "movement")
    return player.aim("Tank Company", "Gun Platoon", 20)


def test_discarding_unfinished_dice_leaves_the_volley_before_them(player):
    played = aim(player).tap(OWN_DICE, *MISSES, BACK).saved
    player.aim("Rifle Company", "Mortar Platoon", 12).tap(OWN_DICE, 1, 2, 3, "Close")
    now = player.tap("Undo", "Discard them").saved
    assert (now["battle"], now["log"], now.get("pending")) == (
        played["battle"],
        played["log"],
        None,
    )
    assert player.tap("Redo", "Go on with it").saved["pending"]["dice"] == {"rolls": [1, 2, 3]}


def test_tapping_the_same_action_goes_on_with_its_dice(player):
    aim(player).tap(OWN_DICE, 1, 2, 3, "Close").act("Shoot", "Tank Company").tap(*MISSES[3:])
    assert player.saved["log"][-1]["rolls"] == [1, 2, 3, *MISSES[3:]]


def test_redo_brings_back_what_was_undone_until_something_else_is_played(player):
    played = aim(player).tap("Roll for me", BACK).saved
    player.tap("Undo", "Undo").reload().tap("Redo", "Redo")
    for part in ("battle", "options", "log"):
        assert player.saved[part] == played[part]
    expect(player.button("Redo")).to_be_disabled()
    expect(player.tap("Undo").end("shooting").button("Redo")).to_be_disabled()


def test_undo_after_a_slip_on_the_last_die_goes_one_die_back(player):
    aim(player).tap(OWN_DICE, *MISSES[:9], 2, "Undo")
    expect(player.dialog).to_contain_text("Target: Gun Platoon · Range 20 inches")
    expect(player.dialog.locator(".lead")).to_have_text("Roll 1 die")
    player.tap(3, BACK, "Undo", "Correct its last die", 4)
    assert [entry["rolls"] for entry in player.saved["log"][2:]] == [[*MISSES[:9], 4]]


def test_undo_after_umpires_dice_keeps_the_facts(player):
    expect(aim(player).tap("Roll for me", "Undo").field("Range")).to_have_value("20")


def test_back_closes_a_sheet_and_only_then_leaves_the_battle(player):
    aim(player).tap(OWN_DICE, 1, 2).go_back()
    expect(player.dialog).to_have_count(0)
    expect(player.notice).to_contain_text("its dice are not finished")
    player.tap("Go on with it").reload().tap("Close", "Log", "Close").go_back()
    expect(player.page.get_by_role("link", name="Go on")).to_be_visible()
