"""A second tap never lands on what the first one revealed."""

import pytest
from playwright.sync_api import expect

from tests.system.page.player import OWN_DICE, example


@pytest.fixture
def hasty(new_player):
    """A player for whom no time passes between taps, however slow this machine is."""
    player = new_player(has_touch=True)
    player.page.add_init_script("performance.now = () => window.time ?? 0")
    return player


def double_tap(player, control, revealed=None):
    """Tap a control, and again once the page has changed. `revealed` is first put under it."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.keyboard.press("Shift")
    player.page.touchscreen.tap(*spot)
    player.settle()
    if revealed:
        revealed.evaluate(
            """(node, [x, y]) => Object.assign(node.style,
                 {position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px`})""",
            spot,
        )
    player.page.touchscreen.tap(*spot)
    player.settle()
    return spot


def test_on_a_face_that_nobody_threw(hasty):
    hasty.open("fow_wave_replacement")
    spot = double_tap(hasty, hasty.button(OWN_DICE), hasty.button(4))
    assert hasty.request["dice"] == {"rolls": []}
    hasty.page.evaluate("window.time = 1000")
    hasty.page.touchscreen.tap(*spot)
    expect(hasty.verdict).to_have_text("Replaced")


def test_on_the_button_that_clears_the_result(hasty):
    hasty.open("fow_wave_replacement").tap(OWN_DICE)
    double_tap(hasty, hasty.button(4), hasty.button("New roll"))
    expect(hasty.verdict).to_have_text("Replaced")


def test_on_the_next_handful(hasty):
    hasty.open("fow_casualties", example("fow_casualties", shots=1)).tap(OWN_DICE)
    double_tap(hasty, hasty.button(6), hasty.button(6))
    assert hasty.request["dice"] == {"rolls": [6]}


def test_on_the_row_that_moves_up(hasty):
    hasty.open("fow_fire_eligibility")
    double_tap(hasty, hasty.button("Remove Team 1"), hasty.button("Remove Team 1"))
    assert len(hasty.request["teams"]) == 2


def test_on_the_end_of_the_next_step(hasty):
    double_tap(hasty, hasty.sample("Flames of War").button("End the starting step"))
    assert hasty.saved["battle"]["step"] == "movement"


def test_but_what_stays_in_place_takes_both(hasty):
    hasty.open("fow_casualties", example("fow_casualties", shots=3))
    double_tap(hasty, hasty.button("Increase Shots"))
    double_tap(hasty, hasty.tap(OWN_DICE).button(4))
    assert (hasty.request["shots"], hasty.request["dice"]) == (5, {"rolls": [4, 4]})
