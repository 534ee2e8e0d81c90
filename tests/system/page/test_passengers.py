"""Passengers, the commander's roll and rough going, in the Flames of War sample."""

from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE
from tests.system.page.test_access import audit
from tests.system.page.test_forces import FIRST, SECOND, enter_forces


def marks(player, unit):
    return player.card(unit).locator(".mark")


def test_the_board_shows_who_rides_in_what(player):
    player.sample(FOW).end("starting")
    expect(marks(player, "Tank Company")).to_have_text(
        ["#1: Carrying Tank riders #1", "Carried by T-26 #1"]
    )
    player.tap("Rifle team #1, fighting", "Rifle team #2, fighting").act("Mount", "Rifle Company")
    expect(player.panel).to_contain_text("Fill in vehicle")
    audit(player.tap("T-26 #3, fighting", "T-26 #2, fighting").reload())
    expect(player.dialog.locator("[aria-pressed=true]")).to_have_count(3)
    expect(player.news).to_have_text("Mounted T-26 #2")
    player.tap("Confirm").act("Dismount", "Tank Company").tap("Confirm")
    expect(marks(player, "Rifle Company")).to_contain_text(
        ["#1, #2: Carried by T-26 #2 of Tank Company"]
    )
    expect(marks(player, "Tank Company")).to_have_text(
        ["#2: Carrying Rifle team #1, #2 of Rifle Company", "Counts as moved"]
    )


def test_a_gun_is_limbered_by_two_taps_and_an_empty_truck_goes_to_the_rear(player):
    player.sample(FOW).tap("End turn").end("starting")
    player.tap("PaK 36 #2, fighting", "Truck #2, fighting").act("Mount", "Gun Platoon")
    player.tap("Confirm").act("Send to rear", "Gun Platoon")
    expect(player.verdict).to_contain_text("1 team sent to rearTruck #1")
    assert "Truck #1, in rear" in player.tap("Confirm").tokens("Gun Platoon")
    player.tap("End turn").end("starting", "movement").aim("Tank Company", "Gun Platoon", 20)
    player.unfold("target teams")
    targets = player.field("Target teams").first.get_by_role("button")
    assert [each.get_attribute("aria-label") for each in targets.all()] == [
        "PaK 36 #1, fighting",
        "Truck #2, fighting",
    ]


def test_a_unit_starts_with_the_passengers_that_were_entered(player):
    enter_forces(player).tap("Soviet Battalion (sample)", within=FIRST)
    player.tap("German Company (sample)", within=SECOND).unfold("Gun Platoon")
    player.unfold("passengers")
    player.tap("Add passenger").choose("Team", "PaK 36 #1")
    player.choose("Vehicle", "Truck #2")
    player.reload().tap("Begin the battle").at_table()
    expect(marks(player, "Gun Platoon")).to_contain_text(["#1: Carried by Truck #2"])
    expect(marks(player, "Tank Company")).to_contain_text(["Carried by T-26 #1"])


def kill_the_commander(player):
    """A hit on a veteran at long range needs 5, and infantry save on 3."""
    player.sample(FOW).end("starting", "movement").aim("Tank Company", "Company HQ", 20)
    return player.tap(OWN_DICE, 6, *[1] * 9, 1, BACK)


def test_end_turn_stops_for_the_commanders_roll(player):
    expect(kill_the_commander(player).due).to_contain_text(
        "Roll for the commander of German Company"
    )
    player.tap("End turn").page.keyboard.press("Escape")
    expect(player.settle().clock).to_contain_text("Shooting step")
    audit(player.tap("End turn", "Roll now").tap("Grenadier team #5, fighting"))
    expect(player.tap(OWN_DICE, 3).news).to_have_text(["The commander lives", "1 team destroyed"])
    expect(player.dialog.locator(".given")).to_contain_text("Grenadier team #5")
    assert player.tap(BACK).tokens("Company HQ") == ["Commander #1, fighting"]


def test_the_commanders_roll_can_be_given_up(player):
    kill_the_commander(player).end("shooting").tap("Go on without it")
    expect(player.clock).to_contain_text("Assault step")
    expect(player.page.locator(".force h3 .mark")).to_have_text("No commander")


def test_a_tank_that_charges_through_rough_going_checks_for_bogging(player):
    player.sample(FOW).end("starting", "movement", "shooting").tap("PaK 36 #1, fighting")
    rough = player.act("Assault", "Tank Company").dialog.get_by_role("group", name="Rough going")
    player.click(rough.get_by_role("button", name="T-26 #2"))
    player.choose("Going", "Difficult")
    expect(player.tap(OWN_DICE, 1).verdict).to_contain_text("1 team boggedT-26 #2")
    expect(player.dialog.locator(".given")).to_contain_text("T-26 #2 (Going: Difficult)")


def test_some_shooters_have_targets_of_their_own(player):
    player.sample(FOW).end("starting", "movement").tap("T-26 #2, fighting")
    player.aim("Tank Company", "Mortar Platoon", 20).unfold("machine-gun targets")
    row = player.dialog.get_by_role("group", name="Fire 1", exact=True)
    player.click(row.get_by_label("Target teams").get_by_role("button", name="Mortar #3"))
    expect(player.tap(OWN_DICE, 6, 1, 1).verdict).to_contain_text("1 team destroyedMortar #3")
