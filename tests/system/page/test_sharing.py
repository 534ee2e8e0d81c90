"""What outlives the page: addresses and curl commands."""

import json
import subprocess
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.system.page.player import example

WAVE = "fow_wave_replacement"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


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


def test_an_address_from_the_first_release_keeps_its_house_rule_in_its_own_unit(player):
    player.visit(
        f"{player.url}/#ask=fow_fire_eligibility&request=%7B%22turn%22%3A2%2C%22distance_unit%22"
        "%3A%22cm%22%2C%22teams%22%3A%5B%7B%22id%22%3A%22T-26%22%2C%22type%22%3A%22tank%22%2C"
        "%22moved%22%3A9%7D%5D%2C%22house_rules%22%3A%7B%22hen_and_chicks_move%22%3A8%7D%7D"
    )
    expect(player.verdict).to_contain_text("May not shoot")  # 9 cm is past 8 cm, but not 8 in.


def test_null_in_an_address_is_a_field_left_out(player):
    player.open(WAVE, example(WAVE, house_rules=None, dice={"rolls": [4], "seed": None}))
    expect(player.verdict).to_have_text("Replaced")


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
        ('{"turn":4}', "New pins: "),
        ('{"turn":4,"new_pins":["gas"]}', "New pin 1: "),
        ('{"turn":4,"new_pins":[],"<b>x</b>":1}', "no such field as “<b>x</b>”"),
        ('{"turn":4,"new_pins":[],"__proto__":{}}', "no such field as “__proto__”"),
        ('{"turn":4,"new_pins":[],"house_rules":[]}', "House rules: "),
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
