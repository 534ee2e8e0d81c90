"""Common things take few taps, on any phone."""

import pytest
from playwright.sync_api import expect

from tests.system.page.player import BACK, CD, FOW, LANDSCAPE, OWN_DICE, SMALL_PHONE


def pin_the_rifles(player):
    """And go on to their rally, which needs 4+."""
    player.sample(FOW).act("Record", "Rifle Company").pick("Yes")
    return player.tap("Confirm", "End turn", "End turn")


def test_one_tap_ends_a_turn_and_one_takes_that_back(player):
    player.sample(FOW).end("starting").tap("End turn")
    expect(player.clock).to_have_text("Turn 1 German Company Starting step")
    expect(player.tap("Undo").clock).to_have_text("Turn 1 Soviet Battalion Movement step")


def test_ending_the_turn_stops_at_what_is_due(player):
    player.sample(FOW).end("starting", "movement").act("Record", "Grenadier Platoon")
    player.tap(*[f"Grenadier team #{n}, fighting" for n in (1, 2, 3)], within="Destroyed")
    expect(player.tap("Confirm", "End turn").clock).to_contain_text("Shooting morale step")
    expect(player.button("End turn")).to_be_disabled()


def test_a_komissar_is_not_asked_about_when_the_test_is_passed(player):
    pin_the_rifles(player).tap("Due: rally")
    expect(player.dialog.locator(".token")).to_have_count(0)
    expect(player.tap(OWN_DICE, 4).news).to_have_text(["Rallied"])
    assert "pending" not in player.saved


def test_a_failure_can_be_accepted_and_a_victim_taken_back(player):
    pin_the_rifles(player).tap("Due: rally", OWN_DICE, 3).reload()
    player.tap("Rifle team #6, fighting", 2, "Undo", "Undo", 2, "Accept it", BACK)
    entry = player.saved["log"][-1]
    assert (entry["facts"], entry["rolls"]) == ({}, [2])
    assert "Rifle team #6, fighting" in player.tokens("Rifle Company")


def test_a_fire_phase_is_given_once_in_a_turn(player):
    player.sample(CD).act("Fire", "Panzer Company")
    for choice in ("General", "Yes"):
        player.pick(choice)
    player.write("Range in inches", "5")
    general = player.dialog.get_by_role("radio", name="General")
    player.tap("Confirm").act("Fire", "Grenadier Company")
    expect(general).to_be_checked()
    player.tap("Close", "End turn").act("Fire", "Grenadier Company")
    expect(general).not_to_be_checked()


def test_battles_are_told_apart_and_renamed_and_leave_the_way_to_a_new_one_in_sight(player):
    title = "Soviet Battalion v German Company"
    player.sample(FOW).sample(FOW).sample(FOW).follow("Battles")
    expect(player.page.get_by_role("link", name="Enter forces").first).to_be_in_viewport()
    player.tap("Rename", within=f"{title} (2)").write("Name", "Club night")
    names = player.tap("Save").reload().page.locator(".saved .name")
    expect(names).to_have_text([f"{title} (3)", "Club night", title])


@pytest.mark.parametrize("viewport", [SMALL_PHONE, LANDSCAPE], ids=["small", "landscape"])
def test_the_result_leaves_a_small_screen_to_the_form(new_player, viewport):
    player = new_player(viewport=viewport).sample(FOW).end("starting", "movement")
    player.aim("Tank Company", "Gun Platoon", 20)
    expect(player.dialog.locator(".warnings")).to_be_in_viewport(ratio=1)  # The riders' range.
    card, form = player.dialog.locator(".pinned").bounding_box(), player.form.bounding_box()
    assert card["x"] >= form["x"] + form["width"] or card["height"] < viewport["height"] / 3
    for control in (player.field("Range"), player.button("Roll for me")):
        expect(control).to_be_in_viewport(ratio=1)
    player.field("Range").click(trial=True)
    for face in player.tap(OWN_DICE).dialog.locator(".faces button").all():
        expect(face).to_be_in_viewport(ratio=1)
    assert not player.overflows
