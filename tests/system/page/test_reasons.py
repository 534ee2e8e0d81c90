"""The page says who acts, what has been done, and why something cannot be."""

import re

from playwright.sync_api import expect

from tests.system.page.player import BACK, CD, FOW, OWN_DICE


def move(player, distance):
    player.act("Move", "Tank Company").write("Distance", str(distance))
    return player.tap("Confirm")


def test_a_second_move_shows_the_first_and_asks_for_the_total(player):
    move(player.sample(FOW).end("starting"), 4).act("Move", "Tank Company")
    expect(player.notice).to_contain_text("Already moved in this turn: 4 inches (T-26 #1\u20135)")
    player.write("Total distance", "8")
    expect(player.tap("Confirm").card("Tank Company")).to_contain_text("Moved 8 inches")


def test_a_unit_that_cannot_act_says_why_on_its_card(player):
    player.sample(FOW).end("starting").act("Move", "Rifle Company").write("Distance", "8")
    card = (
        player.click(player.field("At the double"))
        .tap("Confirm")
        .end("movement")
        .card("Rifle Company")
    )
    expect(player.button("Shoot", within="Rifle Company")).to_have_count(0)
    expect(card.get_by_text(re.compile("at the double"))).to_be_visible()


def test_a_refusal_has_its_sentence_in_sight(player):
    player.sample(FOW).end("starting", "movement").aim("Tank Company", "Gun Platoon", 30)
    reason = player.dialog.locator(".reasons")
    expect(reason).to_contain_text(re.compile("range.*T-26 #1|T-26 #1.*range"))
    expect(reason).to_be_in_viewport(ratio=1)


def test_a_question_says_why_in_its_verdict(player):
    player.open("fow_form_up_point").write("Distance to command team", "7")
    expect(player.panel.locator(".reasons")).to_contain_text("7 in")


def test_a_token_that_was_only_read_is_plain_on_the_form_and_an_enemy_is_the_target(player):
    player.sample(FOW).end("starting", "movement").tap("T-26 #2, fighting", "PaK 36 #1, fighting")
    player.act("Shoot", "Tank Company").write("Range", "20")
    expect(player.dialog.get_by_text("Only T-26 #2")).to_be_in_viewport()
    expect(player.dialog.locator(".lead")).to_have_text("Roll 2 dice")
    expect(player.tap("Use all").dialog.locator(".lead")).to_have_text("Roll 10 dice")
    assert player.saved["pending"]["facts"] == {
        "target": "Gun Platoon",
        "range": 20,
        "target_teams": ["PaK 36 #1"],
    }


def test_an_empty_record_cannot_be_confirmed(player):
    player.sample(FOW).act("Record", "Rifle Company")
    expect(player.dialog).to_contain_text("Nothing would change")
    expect(player.button("Confirm")).to_have_count(0)


def test_the_log_has_a_moves_distance_and_the_last_action_is_plainly_done(player):
    move(player.sample(FOW).end("starting"), 4)
    expect(player.page.locator(".table > .logged b")).to_have_text("Done: Move Tank Company")
    expect(player.tap("Log").dialog.locator(".logged")).to_contain_text("Distance 4 inches")


def test_the_log_says_which_stand_was_hit(player):
    player.sample(CD).tap("Grenadier platoon #2, operational").act("Hit", "Grenadier Company")
    player.pick("High explosive")
    player.pick("Destroyed")
    line = player.tap("Confirm", "Log").dialog.locator(".logged")
    expect(line).to_contain_text("1 stand destroyed (Grenadier platoon #2)")


def test_a_contact_that_is_checked_is_marked(player):
    player.sample(CD).end("fire").tap("T-34 #1, operational", "Panzer IV #2, operational")
    player.tap("Check morale for stands in contact", OWN_DICE, 1, 1, BACK)
    expect(player.card("Panzer Company").locator(".mark")).to_have_text(["#2: Contact checked"])
