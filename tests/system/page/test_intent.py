"""A form starts from what the player meant, and the main fact is where they look."""

import json

from playwright.sync_api import expect

from tests.system.page.player import BACK, CD, FOW, OWN_DICE, example


def moved(player):
    teams = player.saved["battle"]["sides"][0]["units"][0]["teams"]
    return [team.get("moved") for team in teams if team["id"].startswith("T-26")]


def last_line(player):
    return player.tap("Log").dialog.locator(".logged").first


def volley(player, source):
    """Fill in the first volley of a battle, but for its target and its range."""
    for choice in ("General", "Direct", "Yes", source):
        player.pick(choice)
    return player


def test_the_team_that_was_tapped_is_the_one_that_is_hit(player):
    player.sample(FOW).end("starting", "movement").tap("Mortar #3, fighting")
    player.act("Shoot", "Tank Company").write("Range", "20")
    aim = player.dialog.locator(".aim p")
    expect(aim).to_have_text("Only Mortar #3")
    player.tap(OWN_DICE, 6, *[1] * 9, 1)  # One hit, and a failed save.
    expect(player.verdict).to_contain_text("1 team destroyedMortar #3")
    player.tap(BACK, "Mortar #2, fighting").act("Shoot", "Rifle Company").tap("Aim at all")
    expect(aim).to_have_text("Hits go round the enemy unit")
    assert player.saved["pending"]["facts"] == {"target": "Mortar Platoon"}


def test_so_is_the_stand_and_the_team_that_is_struck_in_a_fight(player):
    player.sample(CD).tap("Rifle platoon #3, operational").act("Fire", "Grenadier Company")
    volley(player, "Small arms").write("Range in inches", "5")
    player.tap(OWN_DICE, 1, *[10] * 9)
    expect(player.verdict).to_contain_text("1 hitRifle platoon #3")
    player.sample(FOW).end("starting", "movement", "shooting").tap("Grenadier team #1, fighting")
    player.act("Assault", "Rifle Company").tap("Confirm", "Grenadier team #4, fighting")
    player.tap("Fight with Rifle Company", OWN_DICE, 6, *[1] * 6)
    expect(player.verdict).to_contain_text("1 team destroyedGrenadier team #4")


def test_a_unit_that_has_left_the_targets_says_why(player):
    player.sample(FOW).end("starting", "movement").tap("T-26 #1, fighting")
    player.aim("Tank Company", "Mortar Platoon", 20).tap(OWN_DICE, 1, 1, BACK)
    why = player.tap("Mortar #1, fighting").act("Shoot", "Tank Company").dialog.locator(".missing")
    expect(why).to_contain_text("Mortar Platoon: It has been shot at")
    expect(why).to_contain_text("Panzer Platoon: In reserve.")
    assert "target" not in player.saved["pending"]["facts"]


def test_a_second_move_keeps_the_worst_going(player):
    player.sample(FOW).end("starting").act("Move", "Tank Company").write("Distance", "5")
    player.choose("Going", "Difficult")
    player.tap(OWN_DICE, *[6] * 5, BACK).act("Move", "Tank Company").write("Total distance", "11")
    expect(player.news).to_have_text("Not allowed")  # A T-26 has 8 in of rough going.
    player.choose("Going", "Road")
    expect(player.dialog.locator(".pinned")).to_contain_text("5 inches in difficult going")
    expect(player.button("Confirm")).to_have_count(0)


def test_moving_the_rest_leaves_a_team_that_has_moved_and_a_lower_distance_is_asked_about(player):
    player.sample(FOW).end("starting").tap("T-26 #1, fighting").act("Move", "Tank Company")
    player.write("Distance", "9")
    warning = player.dialog.locator(".pinned .warnings")
    expect(warning).to_contain_text("no tank or transport team in the company may shoot")
    expect(warning).to_be_in_viewport(ratio=1)
    player.tap("Confirm").act("Move", "Tank Company").write("Total distance", "5")
    assert moved(player.tap("Confirm")) == [9, 5, 5, 5, 5]
    player.act("Move", "Tank Company").write("Total distance", "6")
    assert moved(player.tap("Leave them out", "Confirm")) == [9, 6, 6, 6, 6]
    player.act("Move", "Tank Company").write("Total distance", "1")
    assert moved(player.tap("Correct it", "Confirm")) == [1] * 5
    expect(player.card("Tank Company").get_by_text("Moved 1 inch", exact=True)).to_be_visible()


def test_a_picker_starts_with_its_defaults_chosen(player):
    player.sample(FOW).tap("End turn").act("Record", "Tank Company")
    player.tap("T-26 #2, fighting", "T-26 #3, fighting", within="Bailed out").tap("Confirm")
    player.end("starting", "movement", "shooting").tap("T-26 #5, fighting")
    player.act("Assault", "Grenadier Platoon").tap(OWN_DICE, 6, BACK)  # Past its Tank Terror.
    player.tap("Fight with Grenadier Platoon", OWN_DICE, *[1] * 5, BACK)
    expect(player.tap("Break off with Tank Company").verdict).to_contain_text("2 teams destroyed")
    player.tap("T-26 #4, fighting")
    expect(player.verdict).to_contain_text("3 teams destroyedT-26 #2\u20134")
    player.tap("T-26 #2, bailed out", "T-26 #3, bailed out", "T-26 #4, fighting")
    expect(player.verdict).not_to_contain_text("destroyed")


def test_a_failed_check_and_an_assaults_target_are_in_the_headline_and_the_log(player):
    player.sample(FOW).end("starting", "movement").act("Record", "Mortar Platoon")
    player.tap("Mortar #1, fighting", "Mortar #2, fighting", within="Destroyed").tap("Confirm")
    player.end("shooting").click(player.due).tap(OWN_DICE, 1)
    expect(player.news.first).to_have_text("Platoon Morale check failed")
    expect(last_line(player.tap(BACK))).to_contain_text("Platoon Morale check failed")
    player.tap("Close").end("shooting morale").tap("Grenadier team #1, fighting")
    expect(player.act("Assault", "Rifle Company").news).to_have_text("Charged Grenadier Platoon")
    expect(last_line(player.tap("Confirm"))).to_contain_text("Charged Grenadier Platoon")


def test_so_is_a_failure_to_range_in(player):
    player.sample(FOW).tap("End turn").end("starting", "movement").tap("Rifle team #2, fighting")
    player.act("Bombard", "Mortar Platoon").write("Range", "30")
    expect(player.tap(OWN_DICE, 1, 1, 1).news.first).to_have_text("Failed to range in")
    expect(last_line(player.tap(BACK))).to_contain_text("Failed to range in")


def test_so_is_the_stand_that_a_regroup_returned(player):
    player.sample(CD)
    for number in (1, 2):
        player.tap(f"Rifle platoon #{number}, operational").act("Hit", "Rifle Battalion")
        player.pick("Small arms")
        player.pick("Destroyed")
        player.tap("Confirm")
    player.tap("Rifle platoon #2, destroyed", "Rifle platoon #1, destroyed")
    line = last_line(player.act("Regroup", "Rifle Battalion").tap("Confirm"))
    expect(line).to_contain_text(
        "returned (Rifle platoon #2), 1 stand gone for good (Rifle platoon #1)"
    )


def test_who_is_out_of_range_and_the_cover_modifier_are_in_sight(player):
    player.sample(CD).act("Fire", "Rifle Battalion").pick("Grenadier Company")
    volley(player, "High explosive").write("Range in inches", "20")  # Rifles reach 12 in.
    warning = player.dialog.locator(".pinned .warnings")
    expect(warning).to_contain_text("Rifle platoon #1")
    expect(warning).to_be_in_viewport(ratio=1)
    player.write("Cover or other modifier", "-2")  # The mortar hits on 3.
    expect(player.dialog.locator(".pinned")).to_contain_text("on 1")


def test_a_harmless_hit_says_so_and_a_destroyed_stand_shows_that_it_may_fire_back(player):
    player.sample(CD).tap("T-34 #1, operational").act("Fire", "Panzer Company")
    volley(player, "Anti-tank").write("Range in inches", "1")
    expect(player.tap(OWN_DICE, 1, 1).dialog.locator(".given")).to_contain_text("Range 1 inch ·")
    player.tap(9, 9, BACK).click(player.due).pick("No damage")
    expect(player.news).to_have_text("No damage")
    player.tap("Confirm").click(player.due).pick("Destroyed")
    expect(player.news.last).to_have_text("May fire back in the general phase")
    marks = player.tap("Confirm").card("Tank Battalion").locator(".mark")
    expect(marks).to_have_text(["#1: May fire back in the general phase"])
    player.end("fire")
    expect(marks).to_have_count(0)


def test_a_later_volley_is_a_target_a_range_and_a_roll(player):
    def again(unit, target):
        player.act("Fire", unit).pick(target)
        player.write("Range in inches", "5")
        return player.dialog.locator(".pinned .carried")

    player.sample(CD).act("Fire", "Rifle Battalion").pick("Grenadier Company")
    volley(player, "Small arms").write("Range in inches", "5")
    player.tap(OWN_DICE, *[10] * 6, BACK)
    expect(again("Tank Battalion", "Panzer Company")).to_have_text(
        "General · Direct · Target visible · Small arms"
    )
    player.pick("Anti-tank")
    player.tap(OWN_DICE, 10, 10, 10, BACK, "End turn")
    carried = again("Rifle Battalion", "Grenadier Company")
    player.pick("General")  # A phase is not carried into another turn.
    expect(carried).to_have_text("General · Direct · Target visible · Small arms")
    expect(player.button("Roll for me")).to_be_in_viewport()


def test_events_of_one_kind_are_one_piece_of_news(player):
    forces = example("fow_start_battle")
    forces["sides"][1]["units"][1]["in_reserve"] = True  # Beside its tanks.
    draft = ["umpire:/v1/flames-of-war/forces", json.dumps(forces)]
    player.visit(player.url).page.evaluate("entry => localStorage.setItem(...entry)", draft)
    player.visit(f"{player.url}/#game=flames-of-war").tap("Begin the battle").at_table()
    player.tap(*["End turn"] * 3, "Due: reserves roll", OWN_DICE, 1, BACK, "End turn", "End turn")
    expect(player.tap("Due: reserves roll", OWN_DICE, 5, 6).news).to_have_text("2 units may arrive")


def test_a_file_of_another_game_names_it_in_words(player):
    player.visit(f"{player.url}/#game=command-decision").tap(
        "Soviets (sample)", within="First side"
    )
    file = player.export("Export", within="First side")
    player.visit(f"{player.url}/#game=flames-of-war").import_(file, "Import", within="First side")
    expect(player.notice).to_contain_text("It is for another game: Command Decision.")
