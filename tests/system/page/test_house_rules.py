"""Nothing is lost without asking, and nothing invalid is saved."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.player import OWN_DICE, example

KEY = "umpire:/v1/flames-of-war/house_rules"
WAVE, HEN = "fow_wave_replacement", "fow_fire_eligibility"
MOVE = "Hen and Chicks move"


def edit(player, label=None, text=None):
    player.click(player.page.get_by_role("button", name="House rules").first)
    if label:
        player.write(label, text)
    return player


def set_wave_score(player, score):
    return edit(player, "Wave score", score).tap("Save")


def store(player, text):
    player.visit(player.url).page.evaluate("entry => localStorage.setItem(...entry)", [KEY, text])
    return player


def test_they_are_remembered_for_their_game_and_marked_in_the_trace(player):
    set_wave_score(player.open("fow_form_up_point"), "2")
    assert player.stored == {KEY: {"wave_score": 2}}
    player.open(WAVE).tap(OWN_DICE, 2)
    expect(player.verdict).to_have_text("Replaced")
    expect(player.page.locator(".trace")).to_contain_text("House rule")
    expect(player.visit(player.page.url).notice).to_have_count(0)
    assert "house_rules" not in player.open("cd_pin_status").request
    assert player.sample("Flames of War").saved["battle"]["house_rules"] == {"wave_score": 2}
    assert "house_rules" not in set_wave_score(player.open(WAVE), "").request


def test_a_distance_keeps_its_unit_and_the_page_its_choice(player):
    edit(player.open(HEN), MOVE, "8").tap("Save").pick("cm")
    player.write("Moved", "20", within="Team 2")  # Exactly 8 in.
    expect(player.verdict.locator(".lead")).to_have_text(["May shoot"] * 3)
    player.write("Moved", "21", within="Team 2")
    expect(player.verdict.locator(".lead").first).to_have_text("May not shoot")
    assert player.open("fow_form_up_point").request["distance_unit"] == "cm"
    assert player.stored[KEY] == {"hen_and_chicks_move": 8, "distance_unit": "inches"}


def test_rules_from_the_first_release_are_asked_once_for_their_unit(player):
    store(player, '{"hen_and_chicks_move":20,"wave_score":3}').open(HEN)
    expect(player.notice).to_contain_text("Which did you mean?")
    player.click(player.notice.get_by_role("button", name="cm"))
    expect(player.open(WAVE).notice).to_have_count(0)
    assert player.stored[KEY] == {"hen_and_chicks_move": 20, "wave_score": 3, "distance_unit": "cm"}


def test_a_number_starts_from_the_printed_one_and_can_be_unset(player):
    edit(player.open(WAVE))
    expect(player.dialog.locator(".printed .hint")).to_have_text(["Printed: 6", "Printed: 4"])
    player.pick("cm")
    player.tap(f"Increase {MOVE}", "Decrease Wave score", "Save")
    assert player.stored[KEY] == {"hen_and_chicks_move": 16, "wave_score": 3, "distance_unit": "cm"}
    edit(player).click(player.button("Play it as printed").first).tap("Save")
    assert player.stored[KEY] == {"wave_score": 3}


def test_rows_are_renumbered_when_one_is_removed(player):
    edit(player.open("cd_morale_check"))
    for number, effect in enumerate(["Pinned", "Shaken", "Demoralized"], 1):
        player.tap("Add morale failure").pick(effect, within=f"Morale failure {number}")
    player.tap("Remove Morale failure 1")
    expect(player.dialog.locator(".row .caption label")).to_have_text(
        ["Morale failure 1", "Morale failure 2"]
    )
    expect(player.field("Morale failure 1").get_by_label("Shaken")).to_be_checked()
    assert player.tap("Save").request["house_rules"] == {
        "morale_failures": ["shaken", "demoralized"]
    }


def test_an_invalid_score_is_not_saved_and_edits_are_not_dropped_unasked(player):
    set_wave_score(player.open(WAVE), "7")
    expect(player.field("Wave score")).to_have_attribute("aria-invalid", "true")
    player.tap("Close", "Cancel")
    expect(player.field("Wave score")).to_have_value("7")
    player.tap("Close", "Discard them")
    expect(player.dialog).to_have_count(0)
    assert player.stored == {}


def test_an_edit_after_back_is_kept_with_the_later_rules(player):
    player.open(WAVE).tap(OWN_DICE, 3)
    set_wave_score(player, "2").page.go_back()
    expect(player.verdict).to_have_text("Permanently destroyed")  # As it was rolled.
    edit(player, MOVE, "8").tap("Save")
    expected = {"wave_score": 2, "hen_and_chicks_move": 8, "distance_unit": "inches"}
    assert player.stored[KEY] == player.request["house_rules"] == expected


def test_two_tabs_keep_each_others_edits(new_player):
    one = new_player().open(WAVE)
    two = new_player(beside=one).open(HEN)
    edit(two, MOVE, "8")
    set_wave_score(one, "2")
    two.page.wait_for_function("key => localStorage[key]", arg=KEY)
    expect(two.tap("Save").notice).to_contain_text("Another tab")
    two.tap("Save")
    expect(one.page.locator(".house-rules")).to_contain_text(f"{MOVE} 8 inches · Wave score 2")


@pytest.mark.parametrize("theirs", [{"house_rules": {"wave_score": 6}}, {}])
def test_a_shared_address_plays_by_its_own_rules_and_leaves_the_readers(player, theirs):
    set_wave_score(player.open(WAVE), "2")
    player.open(WAVE, example(WAVE, dice={"rolls": [3]}, **theirs))
    expect(player.verdict).to_have_text("Permanently destroyed")
    expect(player.notice).to_contain_text("yours are kept")
    expect(player.button("Make these mine")).to_have_count(len(theirs))
    player.write("Turn", "4")
    assert player.request.get("house_rules") == theirs.get("house_rules")
    assert player.tap("Use mine").request["house_rules"] == {"wave_score": 2}


def test_adopting_shared_rules_asks_before_it_replaces_any(player):
    player.open(WAVE, example(WAVE, house_rules={"wave_score": 6})).tap("Make these mine")
    player.open(WAVE, example(WAVE, house_rules={"wave_score": 5})).tap("Make these mine", "Cancel")
    assert player.stored == {KEY: {"wave_score": 6}}
    player.tap("Make these mine", "Replace them")
    expect(player.notice).to_have_count(0)
    assert player.stored == {KEY: {"wave_score": 5}}
    player.open(WAVE, example(WAVE, house_rules={"wave_score": 7}))
    expect(player.button("Make these mine")).to_have_count(0)


def test_an_invalid_score_that_the_first_release_saved_can_be_mended(player):
    store(player, json.dumps({"wave_score": 7})).open(WAVE)
    expect(player.panel).to_contain_text("Wave score")
    expect(edit(player).field("Wave score")).to_have_value("7")
    player.tap("Decrease Wave score", "Save")
    expect(player.page.locator(".purpose").first).to_contain_text("6")


@pytest.mark.parametrize("stored", ["{", '{"wave_score":"six"}'])
def test_mangled_ones_are_reported_and_not_used(player, stored):
    expect(store(player, stored).open(WAVE).notice).to_contain_text("could not be read")
    assert "house_rules" not in player.request


def test_a_browser_that_blocks_storage_says_so_and_plays_on(player):
    player.page.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, area, {get() { throw new Error("Blocked") }})"""
    )
    set_wave_score(player.open(WAVE), "2")
    expect(player.page.get_by_role("alert")).to_contain_text("Not saved")
    assert player.request["house_rules"] == {"wave_score": 2}


def test_a_change_of_unit_converts_a_distance(player):
    edit(player.open(WAVE), MOVE, "8").pick("cm")
    expect(player.notice).to_contain_text("converted from inches to cm")
    assert player.tap("Save").stored[KEY] == {"hen_and_chicks_move": 20, "distance_unit": "cm"}


def test_back_asks_before_it_drops_an_edit(player):
    edit(player.visit(player.url), "Wave score", "2").go_back().tap("Cancel")
    expect(player.field("Wave score")).to_have_value("2")
    expect(player.go_back().tap("Discard them").dialog).to_have_count(0)
    assert (player.page.url, player.stored) == (f"{player.url}/", {})


@pytest.mark.parametrize("screen", ["", "#game=flames-of-war"])
def test_a_second_tab_shows_the_rules_that_it_will_begin_with(new_player, screen):
    one = new_player().open(WAVE)
    two = new_player(beside=one).visit(f"{one.url}/{screen}")
    set_wave_score(one, "2")
    expect(two.page.locator(".house-rules").first).to_contain_text("Wave score 2")
