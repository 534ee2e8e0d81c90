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
    """Fill the first field of each label in a locator, or the first side's last group of a name."""
    scope = within or player.page.get_by_label(FIRST)
    if isinstance(within, str):
        scope = player.page.get_by_label(FIRST).get_by_role("group", name=within, exact=True).last
    for label, value in facts.items():
        field = scope.get_by_label(label, exact=True).first
        if field.get_attribute("role") == "radiogroup":
            player.click(field.get_by_role("radio", name=value))
        elif label == "Type":
            field.select_option(label=value)
        else:
            field.fill(str(value))


def add_unit(player, kind, within=FIRST):
    starters = player.page.get_by_label(within).get_by_role("group", name="Add a unit")
    return player.click(starters.get_by_role("button", name=kind, exact=True))


def test_ten_tanks_are_one_entry_and_are_kept_for_next_time(player):
    enter_forces(player).tap("German Company (sample)", within=SECOND)
    fill_in(player, None, {"Name": "Guards", "Soviet": "Yes", "Motivation": "Fearless"})
    add_unit(player, "Tank")
    fill_in(player, "Unit 1", {"Name": "1st", "Skill": "Trained", "Motivation": "Fearless"})
    player.tap("Begin the battle")  # A Soviet unit's type decides its waves, so none is assumed.
    expect(player.button("Guards \u203a 1st \u203a Type")).to_be_visible()
    fill_in(player, "Unit 1", {"Type": "Other"})
    fill_in(player, "Team 1", {"Name": "T-26", "Count": 10})
    fill_in(player, "Armor", {"Front": 1, "Side": 1})
    fill_in(player, "Weapon 1", {"Name": "45mm", "Range": 24, "Rate of fire": 2, "Anti-tank": 6})
    player.tap("Remove Weapon 2").reload().tap("Begin the battle")
    player.click(player.page.get_by_role("button", name="T-26 \u203a 45mm \u203a Firepower"))
    player.page.keyboard.type("4+")
    expect(player.tap("Begin the battle").at_table().clock).to_contain_text("Guards")
    assert player.saved["battle"]["sides"][0]["units"][0]["groups"] == [T26]
    assert len(player.tokens("1st")) == 10

    enter_forces(player).tap("Clear", within=FIRST).tap("Replace it")
    assert draft(add_kept(player, "T-26"))["sides"][0]["units"][0]["teams"] == [T26]
    player.tap("Guards", within=FIRST).tap("Replace it")
    line = player.page.get_by_label(FIRST).locator("summary").first
    expect(line).to_have_text("1st Fearless trained · 10 \u00d7 T-26")


def test_what_only_the_service_can_see_is_shown_at_its_field(player):
    enter_forces(player, "command-decision")
    player.tap("Soviets (sample)", within=FIRST).tap("Germans (sample)", within=SECOND)
    player.unfold("Rifle Battalion")
    fill_in(player, "Unit 2", {"Name": "Tank Battalion"})
    player.tap("Begin the battle")
    expect(player.page.locator("[aria-invalid]:visible")).to_have_value("Tank Battalion")
    fill_in(player, "Unit 2", {"Name": "Rifles"})
    player.tap("Swap sides", "Begin the battle")
    expect(player.page.locator(".force > h3")).to_have_text(["Germans", "Soviets"])


def test_an_army_travels_as_a_file_with_the_unit_of_its_ranges(new_player):
    owner, friend = enter_forces(new_player()), enter_forces(new_player())
    file = owner.tap("Soviet Battalion (sample)", within=FIRST).export("Export", within=FIRST)
    assert json.loads(file)["army"]["id"] == example("fow_start_battle")["sides"][0]["id"]
    friend.import_(file, "Import", within=FIRST)
    expect(friend.page.get_by_label(FIRST)).to_contain_text("Tank Company")
    friend.import_("{}", "Import", within=FIRST)
    expect(friend.notice).to_contain_text("holds no army")
    assert friend.export("Export", within=FIRST) == file


def draft(player):
    return player.stored["umpire:/v1/flames-of-war/forces"]


def first_gun(side):
    return (side["units"][0].get("groups") or side["units"][0]["teams"])[0]["weapons"][0]


def keep(player, name, team):
    """Import an army of one unit, and so keep it."""
    unit = {"id": f"{name} 1st", "skill": "trained", "motivation": "fearless", "teams": [team]}
    army = {"id": name, "soviet": False, "motivation": "fearless", "units": [unit]}
    file = {"umpire": "army", "format": 1, "game": "flames-of-war", "distance_unit": "inches"}
    player.visit(player.url).import_(json.dumps(file | {"army": army}))
    expect(player.notice).to_contain_text(f"{name} is now among")
    return enter_forces(player)


def add_kept(player, *titles):
    """Add a unit to the first side, and the kept teams with these titles to it."""
    add_unit(player, "Tank").unfold("Add a kept team")
    return player.tap(*titles)


def test_an_army_in_another_unit_is_converted_and_the_page_says_so(player):
    enter_forces(player).pick("cm")
    expect(player.notice).to_have_count(0)
    player.tap("Soviet Battalion (sample)", within=FIRST)
    expect(player.notice).to_contain_text("converted from inches to cm")
    battle = player.tap("German Company (sample)", within=SECOND).tap("Begin the battle").at_table()
    assert battle.saved["battle"]["distance_unit"] == "cm"
    assert first_gun(battle.saved["battle"]["sides"][0])["range"] == 60  # 24 in.


def test_a_change_of_unit_converts_what_is_entered_unless_that_was_not_meant(player):
    enter_forces(player).tap("Soviet Battalion (sample)", within=FIRST).pick("cm")
    expect(player.notice).to_contain_text("converted from inches to cm")
    assert first_gun(draft(player)["sides"][0])["range"] == 60
    forces = draft(player.tap("Keep the numbers instead"))
    assert (forces["distance_unit"], first_gun(forces["sides"][0])["range"]) == ("cm", 24)


def test_a_team_is_copied_as_it_was_last_edited(player):
    add_unit(enter_forces(player, "command-decision"), "Unarmed")
    fill_in(player, "Stand 1", {"Name": "Tiger", "Count": 4})
    player.choose("Crew quality", "Veteran")
    add_unit(player, "Unarmed").unfold("Add a kept stand")
    units = player.tap("Tiger").stored["umpire:/v1/command-decision/forces"]["sides"][0]["units"]
    assert units[1]["stands"] == [{"name": "Tiger", "count": 4, "crew_quality": "veteran"}]


def test_a_correction_is_offered_for_keeping_as_the_battle_begins(player):
    keep(player, "Guards", T26).tap("Guards", within=FIRST).unfold("Guards 1st")
    player.click(player.page.locator("summary:visible", has_text="T-26").last)
    fill_in(player, "Team 1", {"Count": 7})
    player.tap("Soviet Battalion (sample)", within=SECOND).tap("Begin the battle", "Replace it")
    enter_forces(player.at_table()).tap("Clear", within=SECOND).tap("Replace it")
    add_kept(player.tap("Clear", within=FIRST).tap("Replace it"), "T-26")  # Not the sample's.
    assert draft(player)["sides"][0]["units"][0]["teams"] == [T26 | {"count": 7}]


def test_two_armies_each_keep_their_own_weapon_of_one_name(player):
    longer = T26 | {"weapons": [T26["weapons"][0] | {"range": 32}]}
    keep(keep(player, "Guards", T26), "Finns", longer)
    add_kept(add_kept(player, "T-26 (Guards)"), "T-26 (Finns)")
    assert [unit["teams"] for unit in draft(player)["sides"][0]["units"]] == [[T26], [longer]]


def test_a_kept_army_is_replaced_or_deleted_only_after_asking(player):
    key = "umpire:/v1/command-decision/armies/Soviets"
    enter_forces(player, "command-decision").tap("Soviets (sample)", "Keep", within=FIRST)
    player.tap("Remove Unit 1", "Remove it").tap("Keep", within=FIRST).tap("Keep the old one")
    player.tap("Germans (sample)", within=SECOND).tap("Begin the battle", "Keep the old one")
    assert len(player.at_table().stored[key]["army"]["units"]) == 2
    smaller = enter_forces(player, "command-decision").export("Export", within=FIRST)
    expect(player.follow("Battles").import_(smaller).dialog).to_be_visible()
    expect(player.tap("Replace it").notice).to_contain_text("Soviets is now among")
    assert len(player.stored[key]["army"]["units"]) == 1
    enter_forces(player, "command-decision").tap("Delete Soviets", within=FIRST).tap("Delete it")
    expect(player.button("Soviets")).to_have_count(0)
    assert key not in player.stored


def test_trying_again_twice_begins_one_battle(player):
    enter_forces(player).tap("Soviet Battalion (sample)", within=FIRST)
    player.page.route("**/start-battle", lambda route: route.abort(), times=1)
    player.tap("German Company (sample)", within=SECOND).tap("Begin the battle")
    held = []
    player.page.route("**/start-battle", lambda route: held.append(route))
    for _ in range(2):
        player.page.keyboard.press("Shift")
        player.page.locator("button", has_text="Try again").click(force=True)
    player.page.evaluate("fetch('healthz')")
    assert len(held) == 1
    player.page.unroute("**/start-battle")  # This lets it go on.
    assert sum("/battles/" in key for key in player.at_table().stored) == 1


def test_typing_in_a_number_replaces_it(player):
    add_unit(enter_forces(player), "Transport")
    player.click(player.field("Count")).page.keyboard.type("3")
    expect(player.field("Count")).to_have_value("3")


def test_the_rare_ratings_are_folded_away(player):
    add_unit(enter_forces(player), "Transport").tap("Remove movement")
    team = player.page.get_by_role("group", name="Team 1", exact=True)
    expect(team.locator(".caption label:visible")).to_have_text(["Name", "Count", "Type"])
    player.unfold("gun shield")
    expect(player.field("Gun shield")).to_be_visible()
