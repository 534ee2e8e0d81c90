"""What outlives the page: addresses, curl commands and house rules."""

import json
import subprocess
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.system.page.player import example

KEY = "umpire:/v1/flames-of-war/house_rules"
WAVE = "fow_wave_replacement"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def set_wave_score(player, score):
    player.unfold("House rules")
    player.write("Wave score", score)


def test_a_copied_link_shows_another_player_the_same_roll(new_player):
    sender, reader = new_player(permissions=CLIPBOARD), new_player()
    sender.open("fow_damage_outcome").write("Shots", "30")
    sender.tap("Roll for me", "Copy link")
    expect(sender.panel).to_contain_text("Copied")
    reader.visit(sender.page.evaluate("navigator.clipboard.readText()"))
    assert reader.answer == sender.answer
    expect(reader.field("Shots")).to_have_value("30")
    expect(reader.notice).to_have_count(0)


def test_an_address_and_house_rules_from_the_first_release_still_open(player):
    """Players keep both. Add cases here, and never change this one."""
    player.visit(player.url).page.evaluate(
        """localStorage["umpire:/v1/command-decision/house_rules"] =
           '{"morale_failures":["shaken"]}'"""
    )
    player.visit(
        f"{player.url}/#ask=cd_morale_check&request=%7B%22morale%22%3A6%2C%22stands%22%3A%5B%5D"
        "%2C%22dice%22%3A%7B%22rolls%22%3A%5B7%5D%7D%2C%22include_odds%22%3Atrue%7D"
    )
    expect(player.verdict).to_have_text("Failed")
    player.tap("Use mine", "I\u2019ll roll", 7)
    expect(player.page.locator(".facts")).to_contain_text("Shaken")


def test_the_curl_command_gets_the_same_answer_whatever_is_in_an_id(new_player):
    player = new_player(permissions=CLIPBOARD).open(WAVE)
    player.write("Name", 'Ivan\'s "$(echo 1)" `echo 2` \\ ! Рота')
    player.tap("Roll for me", "Copy as curl")
    expect(player.panel).to_contain_text("Copied")
    command = player.page.evaluate("navigator.clipboard.readText()")
    printed = subprocess.run(["bash", "-c", command], capture_output=True, check=True).stdout
    assert json.loads(printed) == player.answer


def test_with_no_clipboard_the_text_is_shown_to_copy(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open(WAVE).tap("Copy link")
    expect(player.page.get_by_label("Text to copy")).to_have_value(player.page.url)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"turn":4,"new_p', "cut short"),
        ("null", "must be a JSON object"),
        ('{"turn":4}', "/new_pins"),
        ('{"turn":4,"new_pins":["gas"]}', "/new_pins/0"),
        ('{"turn":4,"new_pins":[],"<b>x</b>":1}', "/<b>x</b>: There is no such field"),
        ('{"turn":4,"new_pins":[],"__proto__":{}}', "/__proto__"),
        ('{"turn":4,"new_pins":[],"house_rules":[]}', "/house_rules"),
    ],
)
def test_a_mangled_request_in_the_address_is_named(player, text, cause):
    player.visit(f"{player.url}/#ask=cd_pin_status&request={quote(text)}")
    expect(player.notice).to_contain_text("could not be read")
    expect(player.notice).to_contain_text(cause)


def test_an_address_for_no_known_question_says_so(player):
    expect(player.visit(f"{player.url}/#ask=%E0%A4").notice).to_contain_text("no question")


def test_impossible_dice_in_an_address_can_be_cleared(player):
    player.open(WAVE, example(WAVE, dice={"rolls": [9]})).tap("Clear the dice")
    expect(player.page.locator(".lead")).to_have_text("Roll 1 die")


def test_house_rules_are_remembered_for_their_game_and_marked_in_the_trace(player):
    set_wave_score(player.open("fow_form_up_point"), "2")
    assert player.stored == {KEY: {"wave_score": 2}}
    player.open(WAVE).tap("I\u2019ll roll", 2)
    expect(player.verdict).to_have_text("Replaced")
    expect(player.page.locator(".trace")).to_contain_text("House rule")
    expect(player.visit(player.page.url).notice).to_have_count(0)
    assert "house_rules" not in player.open("cd_pin_status").request
    set_wave_score(player.open(WAVE), "")
    assert "house_rules" not in player.open(WAVE).request


@pytest.mark.parametrize("theirs", [{"house_rules": {"wave_score": 6}}, {}])
def test_a_shared_address_plays_by_its_own_rules_and_leaves_the_readers(player, theirs):
    set_wave_score(player.open(WAVE), "2")
    player.open(WAVE, example(WAVE, dice={"rolls": [3]}, **theirs))
    expect(player.verdict).to_have_text("Permanently destroyed")
    expect(player.notice).to_contain_text("yours are kept")
    set_wave_score(player, "5")
    assert player.stored == {KEY: {"wave_score": 2}}
    player.tap("Use mine")
    assert player.request["house_rules"] == {"wave_score": 2}


def test_a_reader_can_adopt_shared_house_rules(player):
    player.open(WAVE, example(WAVE, house_rules={"wave_score": 6})).tap("Make these mine")
    assert player.stored == {KEY: {"wave_score": 6}}


@pytest.mark.parametrize("stored", ["{", '{"wave_score":"six"}'])
def test_mangled_house_rules_are_reported_and_not_used(player, stored):
    player.open(WAVE).page.evaluate("entry => localStorage.setItem(...entry)", [KEY, stored])
    expect(player.open(WAVE).notice).to_contain_text("house rules could not be read")
    assert "house_rules" not in player.request


def test_a_browser_that_will_not_store_says_so_and_plays_on(player):
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    set_wave_score(player.open(WAVE), "2")
    expect(player.notice).to_contain_text("will not store")
    assert player.request["house_rules"] == {"wave_score": 2}
