"""Assaults, bombardments and movement in the Flames of War sample, with the players' own dice."""

from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE

FIRE = "Fire at the charge with Grenadier Platoon"


def charge(player):
    """Seven conscript teams, who are hit on 2+, charge five veteran ones."""
    player.sample(FOW).end("starting", "movement", "shooting").tap("Grenadier team #1, fighting")
    return player.act("Assault", "Rifle Company").tap("Confirm")


def choosers(player):
    return player.card("Due").get_by_role("heading")


def marks(player, unit):
    return player.card(unit).locator(".mark")


def test_an_assault_says_who_fights_whose_choice_it_is_and_the_hits_so_far(player):
    state = charge(player).card("Due").locator(".assault p")
    expect(state.first).to_have_text("Rifle Company assaults Grenadier Platoon")
    expect(choosers(player)).to_have_text(["German Company chooses", "Or Soviet Battalion chooses"])
    player.tap(FIRE).write("Range", "2")
    player.tap(OWN_DICE, *[1] * 8, 2, 2, 3, 3, BACK)  # Two hits, both saved.
    expect(state.last).to_have_text("Defensive fire: 2 hits, of the 5 that throw it back.")

    player.tap("Fight with Rifle Company").tap("Grenadier team #4, fighting", within="Target teams")
    player.tap(OWN_DICE, 5, *[4] * 6)  # Conscripts hit on 5+, and there is no save.
    expect(player.verdict).to_contain_text("1 team destroyedGrenadier team #4")
    expect(state.last).to_have_text("The last fight scored 1 hit.")
    player.tap(BACK, "Counterattack with Grenadier Platoon", OWN_DICE, 3, BACK)  # Confident: 4+.
    expect(choosers(player)).to_have_text(["German Company chooses"])
    expect(state.last).to_have_text("Grenadier Platoon must break off.")
    player.tap("Due: break off").tap("Grenadier team #5, fighting", within="Caught")
    for told in ("Broke off", "1 team destroyed", "Assault won"):
        expect(player.verdict).to_contain_text(told)
    expect(player.tap("Confirm").card("Due")).to_have_count(0)


def test_a_later_fight_starts_with_the_chargers_and_others_can_join_them(player):
    player.sample(FOW).end("starting", "movement", "shooting").tap("Grenadier team #1, fighting")
    player.tap("Rifle team #1, fighting", "Rifle team #2, fighting").act("Assault", "Rifle Company")
    player.tap("Confirm", "Fight with Rifle Company", OWN_DICE, 1, 1, BACK)
    player.tap("Counterattack with Grenadier Platoon", "Confirm", "Fight with Grenadier Platoon")
    player.tap("Rifle team #2, fighting", "Rifle team #1, fighting", within="Target teams")
    expect(player.dialog).to_contain_text("In order: Rifle team #2, Rifle team #1")
    player.tap(OWN_DICE, *[1] * 5, BACK, "Counterattack with Rifle Company", "Confirm")
    expect(player.card("Due").locator(".tally")).to_have_text("Rifle Company is counterattacking.")

    def strike(who, dice):
        expect(player.dialog.locator(".party p")).to_have_text(who)
        expect(player.panel).to_contain_text(f"Roll {dice} dice")

    player.tap("Fight with Rifle Company")
    strike("Only Rifle team #1, #2", 2)
    player.tap("Rifle team #5, fighting")
    strike("Only Rifle team #1, #2, #5", 3)
    player.tap("Use all")
    strike("Every team that can", 8)  # Six rifle teams, the komissar and the Maksim.


def test_five_hits_throw_an_assault_back(player):
    charge(player).tap(FIRE).write("Range", "2")
    player.tap(OWN_DICE, *[1] * 5, *[2] * 5, *[3] * 5)
    expect(player.verdict).to_contain_text("Fell back")
    expect(player.tap(BACK).card("Rifle Company")).to_contain_text("Rifle Company has had its")


def test_a_bombardment_is_aimed_by_tapping_tokens(player):
    player.sample(FOW).tap("End turn").end("starting", "movement").tap("Rifle team #2, fighting")
    player.act("Bombard", "Mortar Platoon").tap("Maksim #1, fighting").write("Range", "30")
    expect(player.dialog.get_by_role("group", name="Gun Platoon")).to_have_count(0)
    player.click(player.field("In cover", within="Maksim #1")).tap(OWN_DICE)
    expect(player.dialog).to_contain_text("Under template: Rifle team #2, Maksim #1 (In cover)")
    player.tap(2, 3, 2, 2)  # Ranged in on 2+; veterans hit on 3+; infantry save on 3+.
    expect(player.news).to_have_text(["Ranged in", "1 hit", "1 team destroyed", "Pinned"])


def test_a_token_that_was_read_and_let_go_does_not_become_the_aiming_point(player):
    player.sample(FOW).tap("End turn").end("starting", "movement")
    player.tap("T-26 #1, fighting", "T-26 #1, fighting", "Maksim #1, fighting", "T-26 #2, fighting")
    rows = player.act("Bombard", "Mortar Platoon").dialog.locator(".chosen legend")
    expect(rows).to_have_text(["Maksim #1", "T-26 #2"])
    number = rows.first.evaluate("row => getComputedStyle(row, '::before').content")
    assert number.startswith("counter(row)")


def test_the_board_marks_what_decides_the_next_roll(player):
    player.sample(FOW).end("starting").act("Move", "Tank Company").write("Distance", "4")
    player.choose("Going", "Difficult")
    player.tap(OWN_DICE, 2, 1, 2, 2, 2, BACK).act("Move", "Rifle Company").write("Distance", "9")
    player.click(player.field("At the double")).tap("Confirm")
    expect(marks(player, "Tank Company")).to_contain_text(
        ["Moved 4 inches", "Difficult going", "#2: Bogged"]
    )
    expect(marks(player, "Rifle Company")).to_contain_text(["Doubled"])
    expect(marks(player, "Battalion HQ")).to_have_text(["Commander"])
    expect(marks(player, "Grenadier Platoon")).to_have_text(["Dug in"])
    player.tap("End turn", "End turn", "Due: free", OWN_DICE, 5)  # A conscript's skill test.
    expect(player.news).to_have_text(["1 team freed"])


def test_record_offers_each_outcome_only_to_teams_that_it_can_befall(player):
    player.sample(FOW).act("Record", "Rifle Company")
    expect(player.field("Destroyed")).to_be_visible()
    expect(player.dialog).not_to_contain_text("Bailed out")
    player.tap("Close").act("Record", "Tank Company")
    expect(player.field("Bailed out").get_by_role("button")).to_have_count(5)


def test_the_steps_before_a_roll_explain_the_score_that_it_needs(player):
    player.sample(FOW).tap("End turn").end("starting", "movement")
    player.aim("Gun Platoon", "Rifle Company", 20)  # Conscripts, and 1 more beyond 16 in.
    expect(player.dialog.locator(".pinned")).to_contain_text("3+")
    expect(player.dialog.locator(".trace")).to_contain_text("it is 3+, with +1 for a range")
