"""Command Decision's sample battle, played as two players would, with their own dice."""

import re

from playwright.sync_api import expect

from tests.system.page.player import BACK, CD, OWN_DICE


def fire(player, unit, source, *choices):
    """At the enemy whose token has been tapped, five inches away."""
    player.act("Fire", unit)
    for choice in ("General", "Yes", *choices):
        player.pick(choice)
    player.write("Range in inches", "5")
    player.pick(source)
    return player


def test_command_decision_through_fire_morale_and_close_combat(player):
    player.sample(CD).tap("82mm mortar #1, operational").act("Fire", "Rifle Battalion")
    expect(player.dialog.locator("label:has(:checked):visible")).to_have_text(["None"])
    for choice in ("General", "Indirect", "Yes"):
        player.pick(choice)
    player.write("Range in inches", "20")
    player.tap("Confirm")
    expect(player.card("Rifle Battalion")).to_contain_text("Ammunition 2")
    player.tap("Grenadier platoon #1, operational").act("Hit", "Grenadier Company")
    player.pick("High explosive")
    player.pick("Destroyed")
    player.tap("Confirm").end("fire")

    expect(player.due).to_have_text(["Check morale for Grenadier Company"])
    player.click(player.due).tap(OWN_DICE, 7)  # Morale 8, less 2 for the stand.
    expect(player.news).to_have_text("Morale failed")
    player.tap(BACK).click(player.due)
    expect(player.dialog.locator("form label")).to_have_text(["Effect"])
    player.choose("Effect", "Forced back")
    player.tap("Confirm").click(player.due).tap("2cm Flak #1, operational", within="Surrounded")
    expect(player.news).to_have_text(["3 stands fell back", "1 stand pinned"])
    player.tap("Confirm").end("morale")
    expect(player.card("Grenadier Company")).to_contain_text("Pinned through turn")

    player.tap("T-34 #1, operational", "Panzer IV #2, operational")
    player.tap("Check morale for stands in contact", OWN_DICE)
    expect(player.dialog.locator(".prompt")).to_contain_text("T-34 #1")
    player.tap(8, 10)  # Morale 8 and 9.
    expect(player.news).to_have_text(["Morale passed", "Morale failed"])
    player.tap(BACK).click(player.due).choose("Effect", "Shaken")
    player.tap("Confirm").end("close combat")
    expect(player.clock).to_have_text(re.compile(r"Turn 2\s+Fire step"))
    expect(player.card("Panzer Company")).to_contain_text("#2: Shaken")
    player.act("Rally", "Panzer Company").tap("Confirm")
    expect(player.card("Panzer Company")).not_to_contain_text("Shaken")


def test_a_card_marks_who_has_fired_and_damage_that_has_had_no_effect_yet(player):
    player.sample(CD).tap("Panzer IV #1, operational").act("Hit", "Panzer Company")
    player.pick("Anti-tank")
    player.pick("Damaged")
    player.tap("Confirm").act("Fire", "Panzer Company").tap("Panzer IV #2, operational")
    for choice in ("General", "Yes"):
        player.pick(choice)
    player.write("Range in inches", "5")
    expect(player.tap("Confirm").card("Panzer Company").locator(".mark")).to_have_text(
        ["#1: Damaged results 1", "#2: Fired: General"]
    )


def test_the_margin_of_a_failure_is_at_hand_when_its_effect_is_asked_for(player):
    player.sample(CD).end("fire").tap("T-34 #1, operational", "Panzer IV #2, operational")
    player.tap("Check morale for stands in contact", OWN_DICE, 10, 10, BACK)  # Morale 8 and 9.
    player.click(player.due.first)
    expect(player.dialog).to_contain_text("T-34 #1 rolled 10, over 8, and fails by 2")
    player.choose("Effect", "Shaken")
    player.tap("Confirm").reload().click(player.due)
    expect(player.dialog).to_contain_text("Panzer IV #2 rolled 10, over 9, and fails by 1")


def test_thrown_hits_are_dealt_round_the_stands_and_marked_on_them(player):
    player.sample(CD).tap("Grenadier platoon #1, operational", "Rifle platoon #1, operational")
    fire(player, "Grenadier Company", "Small arms", "Direct")
    player.field("Source").click(trial=True)  # The result card has not come up over it.
    player.tap("Aim at all")
    player.tap(OWN_DICE, 4, 1)  # A rate of 2, and 4 or less hits at up to 6 in.
    expect(player.news).to_have_text(["2 hits"])
    marks = player.tap(BACK).card("Rifle Battalion").locator(".mark")
    expect(marks).to_have_text(["#1, #2: 1 of 2 hits", "Ammunition 3"])


def test_what_only_a_target_needs_is_asked_only_with_one(player):
    fire(player.sample(CD).tap("T-34 #1, operational"), "Panzer Company", "Anti-tank").pick("None")
    expect(player.field("Source")).to_have_count(0)
    expect(player.tap("Confirm").card("Panzer Company")).to_contain_text("Fired: General")


def test_a_hit_on_a_tank_is_due_to_be_reported_and_the_tank_still_fires_back(player):
    fire(player.sample(CD).tap("T-34 #1, operational"), "Panzer Company", "Anti-tank")
    player.tap(OWN_DICE, 7, 8, 9, 10, BACK)
    expect(player.due).to_be_in_viewport(ratio=1)
    player.click(player.due).pick("Destroyed")
    player.tap("Confirm", "T-34 #1, destroyed", "Panzer IV #1, operational")
    expect(fire(player, "Tank Battalion", "Anti-tank").panel).to_contain_text("Roll 1 d10")


def test_each_hit_to_report_shows_the_fire_that_scored_it(player):
    player.sample(CD).tap("Panzer IV #1, operational")
    fire(player, "Tank Battalion", "Anti-tank").tap(OWN_DICE, 1, 2, 3, BACK)  # Two are on #1.
    expect(player.page.locator(".logged")).to_contain_text(re.compile(r"Range \d+\sinches"))
    player.click(player.due.first).pick("No damage")
    player.tap("Confirm").click(player.due.first)
    expect(player.panel).to_contain_text("It rolled 1, 2 and 3")


def test_a_form_names_what_it_still_needs(player):
    player.sample(CD).act("Fire", "Tank Battalion")
    expect(player.panel).to_contain_text("Fill in phase, target visible and range in inches")


def test_only_the_stands_that_were_tapped_are_forced_back(player):
    player.sample(CD).tap("Rifle platoon #1, operational", "Rifle platoon #3, operational")
    player.act("Forced back", "Rifle Battalion")
    expect(player.verdict).to_contain_text("2 stands fell backRifle platoon #1, #3")


def test_a_stand_that_must_fall_back_is_offered_as_surrounded_whatever_was_tapped(player):
    player.sample(CD).end("fire").tap("T-34 #1, operational", "Panzer IV #2, operational")
    player.tap("Check morale for stands in contact", OWN_DICE, 10, 1, BACK).click(player.due)
    player.choose("Effect", "Forced back")
    player.tap("Confirm", "T-34 #3, operational").click(player.due)
    expect(player.field("Surrounded").get_by_role("button")).to_have_count(1)
    expect(player.tap("T-34 #1, operational", within="Surrounded").news).to_have_text(
        "1 stand pinned"
    )


def test_a_pin_that_has_just_ended_is_marked_for_one_step(player):
    player.sample(CD).tap("T-34 #2, operational").act("Pin", "Tank Battalion")
    player.pick("Voluntary")
    last = player.tap("Confirm").saved["log"][-1]["events"][0]["turn"]
    marks = player.tap(*["End turn"] * last).card("Tank Battalion").locator(".mark")
    expect(marks).to_have_text(["#2: Pin ended"])
    player.end("fire")
    expect(marks).to_have_count(0)


def test_the_players_end_the_battle_with_a_draw_or_a_winner(player):
    player.sample(CD).tap("End the battle", "Confirm")
    expect(player.clock).to_have_text(re.compile(r"Turn 1\s+Drawn"))
    player.tap("Undo", "End the battle").pick("Germans")
    expect(player.tap("Confirm").clock).to_have_text("Turn 1 Germans has won")


def test_only_a_unit_with_an_afv_is_offered_damage(player):
    results = player.dialog.get_by_role("radiogroup", name="Result").locator("label")
    player.sample(CD).act("Hit", "Rifle Battalion")
    expect(results).to_have_text(["Hit", "Destroyed"])
    player.tap("Close").act("Hit", "Tank Battalion")
    expect(results).to_have_text(["No damage", "Damaged", "Disabled", "Destroyed"])
