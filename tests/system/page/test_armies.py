"""Armies are quick to enter, and nothing that was entered or kept is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.player import example
from tests.system.page.test_forces import (
    FIRST,
    SECOND,
    T26,
    add_kept,
    add_unit,
    draft,
    enter_forces,
    fill_in,
    keep,
)

ARMIES = "umpire:/v1/flames-of-war/armies/"
# A menu takes two taps. A box that is typed in is a field, and not a tap.
COUNT = """() => {
  const add = (name, more) => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + more);
  addEventListener("click", ({ isTrusted }) => isTrusted && add("taps", 1), true);
  addEventListener("input", ({ target }) => {
    if (target.matches("select")) add("taps", 2);
    if (target.matches("textarea, [type=text]")) add("fields", 1);
  });
}"""


def army_file(name, *teams):
    units = [
        {"id": f"{name} {n}", "skill": "trained", "motivation": "fearless", "teams": [team]}
        for n, team in enumerate(teams, 1)
    ]
    army = {"id": name, "soviet": False, "motivation": "fearless", "units": units}
    label = {"umpire": "army", "format": 1, "game": "flames-of-war", "distance_unit": "inches"}
    return json.dumps(label | {"army": army})


def open_team(player, unit):
    player.click(player.page.get_by_label(FIRST).locator("summary", has_text=unit))
    return player.click(player.page.locator(".entry .entry > details > summary:visible"))


def count_of(player, army):
    return player.stored[ARMIES + army]["army"]["units"][0]["teams"][0]["count"]


def test_two_small_armies_take_under_thirty_taps_with_one_unit_open(player):
    def rate(group, *ratings):
        boxes = player.page.get_by_role("group", name=group, exact=True).locator("[type=text]")
        for box, rating in zip(boxes.locator("visible=true").all(), ratings, strict=False):
            box.fill(str(rating))

    def unit(side, kind, facts, team, move):
        add_unit(player, kind, side)
        entry = player.page.locator("details[name=units][open] > fieldset")
        fill_in(player, entry, facts)
        fill_in(player, entry.get_by_role("group", name="Team 1"), team)
        rate("Movement", move)

    def headquarters(side):
        unit(side, "Commander", {}, {}, 6)
        player.unfold("Add a kept weapon")
        player.click(player.page.get_by_role("button", name="Small arms").first)

    enter_forces(player).page.evaluate(COUNT)
    fill_in(player, None, {"Name": "Guards", "Soviet": "Yes", "Motivation": "Fearless"})
    tanks = {"Name": "Tanks", "Type": "Light tankovaya T26"}
    ratings = {"Skill": "Conscript", "Motivation": "Fearless"}
    unit(FIRST, "Tank", tanks | ratings, {"Name": "T-26", "Count": 5}, 12)
    rate("Armor", 1, 1)
    rate("Weapon 1", 24, 2, 6, "4+")
    rate("Weapon 2", 16, 3, 2, "6")
    rifles = {"Name": "Rifles", "Type": "Strelkovaya"}
    unit(FIRST, "Infantry", rifles, {"Name": "Rifle team", "Count": 6}, 6)
    rate("Weapon 1", 16, 1, 2, 6)
    headquarters(FIRST)
    side = player.page.get_by_label(SECOND)
    fill_in(player, side, {"Name": "Kampfgruppe", "Soviet": "No", "Motivation": "Confident"})
    grenadiers = {"Name": "Grenadiers", "Skill": "Veteran", "Motivation": "Confident"}
    unit(SECOND, "Infantry", grenadiers, {"Name": "Grenadier team", "Count": 5}, 6)
    rate("Weapon 1", 16, 2, 2, 6)
    unit(SECOND, "Gun", {"Name": "Guns"}, {"Name": "PaK 36", "Count": 2}, 4)
    rate("Weapon 1", 24, 3, 5, 4)
    unit(SECOND, "Battery", {"Name": "Mortars"}, {"Name": "Mortar", "Count": 3}, 6)
    rate("Bombardment", 40, 2, 6)
    headquarters(SECOND)
    expect(player.field("Skill")).to_have_count(1)
    screens = player.page.evaluate("document.documentElement.scrollHeight / innerHeight")
    red, blue = player.tap("Begin the battle").at_table().saved["battle"]["sides"]
    effort = player.page.evaluate("({...sessionStorage})")
    assert int(effort["taps"]) < 30
    assert screens < 7

    assert [each["skill"] for each in red["units"]] == ["conscript"] * 3
    [t26], _, [commander] = [each["groups"] for each in red["units"]]
    assert [(w["firepower"], w.get("vehicle_mg")) for w in t26["weapons"]] == [(4, None), (6, True)]
    assert (commander["commander"], len(commander["weapons"])) == (True, 1)
    _, [gun], [mortar], _ = [each["groups"] for each in blue["units"]]
    assert (gun["gun_shield"], mortar["bombardment"]["range"]) == (True, 40)
    hqs = [(each["units"][-1]["id"], each["units"][-1]["role"]) for each in (red, blue)]
    assert hqs == [(f"Company HQ ({name})", "headquarters") for name in ("Guards", "Kampfgruppe")]
    assert player.stored[ARMIES + "Guards"]["army"]["units"][-1]["id"] == "Company HQ"


def test_a_stands_spare_range_bands_are_left_out(player):
    add_unit(enter_forces(player, "command-decision"), "Mortar")
    fill_in(player, None, {"Name": "Reds"})
    fill_in(player, "Unit 1", {"Name": "Battery", "Morale": 8})
    fill_in(player, "Stand 1", {"Name": "82mm", "Rate of fire": 2})
    fill_in(player, "Band 1", {"Range in inches": 60, "Hit number": 3})
    [stand] = json.loads(player.export("Export", within=FIRST))["army"]["units"][0]["stands"]
    bands = [{"range_inches": 60, "hit_number": 3}]
    assert stand["weapon"] == {"type": "mortar", "rate_of_fire": 2, "bands": bands}


def test_an_army_plays_itself_and_stays_as_it_is_kept(player):
    kept = keep(player, "Guards", T26).stored[ARMIES + "Guards"]
    player.tap("Guards", within=FIRST).tap("Guards", within=SECOND)
    fill_in(open_team(player, "Guards 1st"), "Team 1", {"Count": 7})
    sides = player.tap("Begin the battle").at_table().saved["battle"]["sides"]
    assert [(side["id"], side["units"][0]["id"]) for side in sides] == [
        ("Guards", "Guards 1st"),
        ("Guards (2)", "Guards 1st (2)"),
    ]
    assert {key: v for key, v in player.stored.items() if ARMIES in key} == {
        ARMIES + "Guards": kept
    }


def test_the_form_follows_a_newer_file_of_its_army(player):
    keep(player, "Guards", T26).tap("Guards", within=FIRST)
    player.tap("German Company (sample)", within=SECOND).follow("Battles")
    player.import_(army_file("Guards", T26 | {"count": 7}))
    expect(player.dialog).to_contain_text("T-26 \u203a Count: 7 here, and 10 as kept.")
    expect(player.tap("Replace it").notice).to_contain_text("is now among")
    enter_forces(player).tap("Begin the battle").at_table()
    assert len(player.tokens("Guards 1")) == count_of(player, "Guards") == 7


def test_a_form_with_changes_of_its_own_says_what_differs_from_the_kept_army(player):
    keep(player, "Guards", T26).tap("Guards", within=FIRST)
    fill_in(open_team(player, "Guards 1st"), "Team 1", {"Count": 9})
    player.follow("Battles").import_(army_file("Guards", T26 | {"count": 7})).tap("Replace it")
    expect(player.notice).to_contain_text("is now among")
    expect(enter_forces(player).notice).to_contain_text("Count: 9 here, and 7 as kept.")
    expect(player.tap("Use the kept one").notice).to_have_count(0)
    assert draft(player)["sides"][0]["units"][0]["teams"] == [T26 | {"count": 7}]


def test_both_versions_of_a_team_are_offered(player):
    enter_forces(player).import_(army_file("Guards", T26, T26), "Import", within=FIRST)
    open_team(player, "Guards 2").write("Front", "2")
    add_kept(add_kept(player, "T-26 (Guards 2)"), "T-26 (Guards 1)")
    fronts = [unit["teams"][0]["armor"]["front"] for unit in draft(player)["sides"][0]["units"]]
    assert fronts == [1, 2, 2, 1]


@pytest.mark.parametrize("way_out", ["back", "escape"])
def test_leaving_the_question_begins_no_battle_and_keeps_the_other_army(player, way_out):
    keep(player, "Guards", T26).follow("Battles").page.get_by_text("Enter forces").first.click()
    player.import_(army_file("Guards", T26 | {"count": 7}), "Import", within=FIRST)
    player.import_(army_file("Finns", T26), "Import", within=SECOND)
    expect(player.page.get_by_label(SECOND)).to_contain_text("Finns 1")
    player.page.keyboard.press("Shift")
    player.button("Begin the battle").click()
    expect(player.dialog).to_contain_text("Replace the kept army?")
    player.go_back() if way_out == "back" else player.page.keyboard.press("Escape")
    assert not any("/battles/" in key for key in player.settle().stored)
    assert (count_of(player, "Guards"), count_of(player, "Finns")) == (10, 10)
    assert draft(player)["sides"][0]["units"][0]["teams"][0]["count"] == 7


def test_what_is_removed_is_asked_about_or_can_be_put_back(player):
    add_unit(add_unit(enter_forces(player), "Gun").tap("Remove Unit 1"), "Tank")
    fill_in(player, "Armor", {"Front": 3})
    player.tap("Remove armor", "Put armor back", "Remove Unit 1", "Cancel")
    [unit] = draft(player)["sides"][0]["units"]
    assert unit["teams"][0]["armor"] == {"front": 3}
    player.open("fow_fire_eligibility").tap("Remove Team 2", "Put Team 2 back")
    assert player.request["teams"] == example("fow_fire_eligibility")["teams"]


def test_is_kept_goes_when_it_is_no_longer_true(player):
    enter_forces(player).import_(army_file("Guards", T26), "Import", within=FIRST)
    open_team(player, "Guards 1")
    for spoil in (
        lambda: player.write("Front", "2"),
        lambda: player.tap("Delete Guards", within=FIRST).tap("Delete it"),
    ):
        player.write("Front", "1")
        expect(player.tap("Keep", within=FIRST).notice).to_have_text(
            "Guards is kept for next time."
        )
        spoil()
        expect(player.notice).to_have_count(0)


def test_keep_and_import_say_at_once_that_an_army_cannot_begin(player):
    file = army_file("Guards", {"name": "StuG", "type": "assault_gun"})
    player.visit(player.url).import_(file)
    expect(player.notice).to_contain_text("put this right. Guards 1 \u203a StuG: Each assault gun")
    faults = enter_forces(player).page.locator(".faults")
    player.import_(file.replace("Guards", "Finns"), "Import", within=FIRST)
    expect(faults).to_contain_text("Finns 1 \u203a StuG Each assault gun")
    expect(player.reload().tap("Keep", within=FIRST).page.locator(".faults")).to_be_in_viewport()
    assert ARMIES + "Finns" not in player.stored
