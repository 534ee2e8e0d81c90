"""Entering two forces, and keeping them for next time."""

import json

from playwright.sync_api import expect

from tests.system.page.player import example

FIRST, SECOND = "First side", "Second side"
T26 = {
    "name": "T-26",
    "count": 10,
    "type": "tank",
    "armor": {"front": 1, "side": 1},
    "weapons": [{"name": "45mm", "range": 24, "rate_of_fire": 2, "anti_tank": 6, "firepower": 4}],
}


def enter_forces(player, game="flames-of-war"):
    return player.visit(f"{player.url}/#game={game}")


def fill_in(player, within, facts):
    """Fill the first field of each label inside the last group of a name."""
    scope = player.page.get_by_label(FIRST)
    scope = scope.get_by_role("group", name=within, exact=True).last if within else scope
    for label, value in facts.items():
        field = scope.get_by_label(label, exact=True).first
        if field.get_attribute("role") == "radiogroup":
            player.click(field.get_by_role("radio", name=value))
        elif label == "Type":
            field.select_option(label=value)
        else:
            field.fill(str(value))


def test_ten_tanks_are_one_entry_and_are_kept_for_next_time(player):
    enter_forces(player).tap("German Company (sample)", within=SECOND)
    fill_in(player, None, {"Name": "Guards", "Soviet": "Yes", "Motivation": "Fearless"})
    player.tap("Add unit", within=FIRST)
    fill_in(player, "Unit 1", {"Name": "1st", "Skill": "Trained", "Motivation": "Fearless"})
    player.tap("Add team")
    fill_in(player, "Team 1", {"Name": "T-26", "Count": 10, "Type": "Tank"})
    player.tap("Add armor", "Add weapon")
    fill_in(player, "Armor", {"Front": 1, "Side": 1})
    fill_in(player, "Weapon 1", {"Name": "45mm", "Range": 24, "Rate of fire": 2, "Anti-tank": 6})
    player.reload().tap("Begin the battle")
    player.click(player.page.get_by_role("button", name="Weapon 1 \u203a Firepower"))
    player.page.keyboard.type("4")
    expect(player.tap("Begin the battle").clock).to_contain_text("Guards")
    assert player.saved["battle"]["sides"][0]["units"][0]["groups"] == [T26]
    assert len(player.tokens("1st")) == 10

    enter_forces(player).tap("Clear", within=FIRST).tap("Replace it").tap("Add unit", within=FIRST)
    player.unfold("Add a kept team")
    player.tap("T-26")
    assert player.stored["umpire:/v1/flames-of-war/forces"]["sides"][0]["units"][0]["teams"] == [
        T26
    ]
    player.tap("Guards", within=FIRST).tap("Replace it")
    expect(player.page.get_by_label(FIRST).locator("summary").first).to_have_text("1st (10)")


def test_what_only_the_service_can_see_is_shown_at_its_field(player):
    enter_forces(player, "command-decision")
    player.tap("Soviets (sample)", within=FIRST).tap("Soviets (sample)", within=SECOND)
    player.tap("Begin the battle")
    expect(player.page.get_by_label(SECOND).locator("[aria-invalid]:visible")).to_have_count(3)
    player.tap("Germans (sample)", within=SECOND).tap(
        "Replace it", "Swap sides", "Begin the battle"
    )
    expect(player.page.locator(".force > h3")).to_have_text(["Germans", "Soviets"])


def test_an_army_travels_as_a_file_with_the_unit_of_its_ranges(new_player):
    owner, friend = enter_forces(new_player()), enter_forces(new_player())
    file = owner.tap("Soviet Battalion (sample)", within=FIRST).export("Export", within=FIRST)
    assert json.loads(file)["army"]["id"] == example("fow_start_battle")["sides"][0]["id"]
    in_cm = json.dumps(json.loads(file) | {"distance_unit": "cm"})
    friend.import_(in_cm, "Import", within=FIRST)
    expect(friend.page.get_by_role("radio", name="cm")).to_be_checked()
    friend.tap("German Company (sample)", within=SECOND)
    expect(friend.dialog).to_contain_text("ranges in inches")
    friend.tap("Close").import_("{}", "Import", within=FIRST)
    expect(friend.notice).to_contain_text("holds no army")
    assert friend.export("Export", within=FIRST) == in_cm.replace(", ", ",").replace(": ", ":")


def test_a_change_of_unit_warns_that_ranges_are_not_converted(player):
    enter_forces(player).pick("cm")
    expect(player.notice).to_have_count(0)
    player.tap("Soviet Battalion (sample)", within=FIRST).pick("cm")
    expect(player.notice).to_contain_text("keep their numbers, which now mean cm")


def test_a_kept_army_is_replaced_or_forgotten_only_after_asking(player):
    key = "umpire:/v1/command-decision/armies/Soviets"
    enter_forces(player, "command-decision").tap("Soviets (sample)", "Keep", within=FIRST)
    player.tap("Remove Unit 1", "Remove it").tap("Keep", within=FIRST).tap("Cancel")
    player.tap("Germans (sample)", within=SECOND).tap("Begin the battle")
    expect(player.clock).to_be_visible()
    assert len(player.stored[key]["army"]["units"]) == 2
    smaller = enter_forces(player, "command-decision").export("Export", within=FIRST)
    expect(player.follow("Battles").import_(smaller).dialog).to_be_visible()
    expect(player.tap("Replace it").notice).to_contain_text("Soviets is now among")
    assert len(player.stored[key]["army"]["units"]) == 1
    enter_forces(player, "command-decision").unfold("What is kept")
    player.tap("Forget Soviets", "Forget it")
    expect(player.button("Soviets")).to_have_count(0)
    assert key not in player.stored
