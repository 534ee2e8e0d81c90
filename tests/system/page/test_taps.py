"""A second tap never lands on what the first one revealed, but deliberate quick taps all count."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE, example

PUT_AT = """(node, [x, y]) => Object.assign(node.style,
  {position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px`})"""


@pytest.fixture
def hasty(new_player):
    """A player for whom no time passes between taps, however slow this machine is."""
    player = new_player(has_touch=True)
    player.page.add_init_script("performance.now = () => window.time ?? 0")
    return player


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def outrun(player, control, times):
    """Tap one spot again and again before any answer comes."""
    control.scroll_into_view_if_needed()
    spot, held = middle(control), []
    player.page.route("**/play", lambda route: held.append(route))
    player.page.keyboard.press("Shift")
    for _ in range(times):
        player.page.touchscreen.tap(*spot)
    player.page.unroute("**/play")  # This lets those that were held go on.
    assert held
    return player.settle()


def double_tap(player, control, revealed=None):
    """Tap a control, and again once the page has changed. `revealed` is first put under it."""
    control.scroll_into_view_if_needed()
    spot = middle(control)
    player.page.keyboard.press("Shift")
    player.page.touchscreen.tap(*spot)
    player.settle()
    if revealed:
        revealed.evaluate(PUT_AT, spot)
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


def test_on_the_row_that_moves_up(hasty):
    hasty.open("fow_fire_eligibility")
    double_tap(hasty, hasty.button("Remove Team 1"), hasty.button("Remove Team 1"))
    assert len(hasty.request["teams"]) == 2


def test_on_the_link_under_a_sheets_close_button(hasty):
    address = hasty.sample(FOW).page.url
    close = hasty.tap("Log").button("Close")
    double_tap(hasty, close)
    assert (hasty.page.url, hasty.dialog.count()) == (address, 0)


def test_on_the_token_under_a_report(hasty):
    hasty.sample(FOW).end("starting", "movement").aim("Tank Company", "Gun Platoon", 12)
    back = hasty.tap("Roll for me").button(BACK)
    hasty.page.locator(".token").first.evaluate(PUT_AT, middle(back))
    double_tap(hasty, back)
    expect(hasty.page.locator("[aria-pressed=true]")).to_have_count(0)


def test_on_the_end_of_the_other_sides_turn(hasty):
    double_tap(hasty, hasty.sample(FOW).button("End turn"))
    expect(hasty.clock).to_have_text("Turn 1 German Company Starting step")


def test_nothing_moves_when_an_example_is_changed(hasty):
    row = hasty.open("fow_fire_eligibility").form.get_by_role("group", name="Team 1")
    less = row.get_by_role("button", name="Decrease Moved")
    less.scroll_into_view_if_needed()
    boxes = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    before, team = (
        row.locator("input:visible, button:visible").evaluate_all(boxes),
        hasty.request["teams"][0],
    )
    double_tap(hasty, less)
    assert row.locator("input:visible, button:visible").evaluate_all(boxes) == before
    assert hasty.request["teams"][0] == team | {"moved": team["moved"] - 2}


@pytest.mark.parametrize("haste", [double_tap, partial(outrun, times=3)], ids=["double", "slow"])
def test_on_the_next_step_or_the_next_thing_to_undo_or_redo(hasty, haste):
    hasty.sample(FOW).end("starting")
    haste(hasty, hasty.button("End the movement step"))
    assert len(hasty.saved["log"]) == 2
    haste(hasty, hasty.button("Undo"))
    assert len(hasty.saved["log"]) == 1
    haste(hasty, hasty.tap("Undo").button("Redo"))
    assert len(hasty.saved["log"]) == 1


def test_on_a_step_that_came_while_the_finger_was_down(hasty):
    spot, held = middle(hasty.sample(FOW).button("End the starting step")), []
    hasty.page.route("**/play", lambda route: held.append(route))
    hasty.page.mouse.click(*spot)
    hasty.page.mouse.down()
    hasty.page.unroute("**/play")
    expect(hasty.clock).to_contain_text("Movement step")
    hasty.page.mouse.up()
    assert len(hasty.settle().saved["log"]) == 1


def test_but_taps_half_a_second_apart_all_count(hasty):
    hasty.sample(FOW)
    for name, logs in [("End the starting step", [1, 2, 3]), ("Undo", [2, 1, 0])]:
        spot = middle(hasty.button(name))
        for length in logs:
            hasty.page.evaluate("window.time = (window.time ?? 0) + 500")
            hasty.page.touchscreen.tap(*spot)
            assert len(hasty.settle().saved["log"]) == length


def test_but_a_face_counts_into_the_next_handful(hasty):
    hasty.open("fow_casualties", example("fow_casualties", shots=1)).tap(OWN_DICE)
    double_tap(hasty, hasty.button(6))
    assert hasty.request["dice"] == {"rolls": [6, 6]}


def test_but_faces_count_while_the_answer_is_awaited(hasty):
    hasty.sample(FOW).end("starting", "movement").aim("Tank Company", "Mortar Platoon", 20)
    outrun(hasty, hasty.tap(OWN_DICE, *[1] * 9).button(6), 2)  # One hit, and its save.
    assert hasty.saved["log"][-1]["rolls"] == [1] * 9 + [6, 6]


def test_but_what_stays_in_place_takes_both(hasty):
    hasty.open("fow_casualties", example("fow_casualties", shots=3))
    double_tap(hasty, hasty.button("Increase Shots"))
    double_tap(hasty, hasty.tap(OWN_DICE).button(4))
    assert (hasty.request["shots"], hasty.request["dice"]) == (5, {"rolls": [4, 4]})
