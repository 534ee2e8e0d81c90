"""State that an answer returns goes into the next question."""

from playwright.sync_api import expect

from tests.system.page.player import example


def test_a_company_is_followed_from_its_losses_to_its_next_wave(player):
    player.open("fow_company_update").write("Name", "Guards")
    player.tap("May I give this company up?")
    expect(player.notice).to_contain_text("company")
    assert player.request["company"]["teams"] == {"fighting": 3, "destroyed": 6, "bailed_out": 1}
    assert player.request["turn"] == 3
    player.write("Turn", "4")
    player.choose("Step", "Movement")
    expect(player.verdict).to_have_text("Allowed")

    player.tap("Does a new wave come?", "Increase Turn")
    player.choose("Step", "Starting")
    player.tap("I\u2019ll roll", 6, "Does the battalion hold?")
    [company] = player.request["companies"]
    assert company["id"] == "Guards"
    assert (company["status"], company["waves_lost"]) == ("awaiting_wave", 1)


def test_a_company_joins_the_battalion_or_takes_its_own_place_in_it(player):
    player.open("fow_morale_check", example("fow_morale_check"))
    player.page.get_by_label("Question", exact=True).select_option(
        label="Record losses or an arrival"
    )
    player.tap("Does the battalion hold?")
    fighting = {each["id"]: each["teams"]["fighting"] for each in player.request["companies"]}
    assert fighting == {"1st Company": 3, "2nd Company": 6}
    player.page.go_back()
    player.write("Name", "3rd Company")
    player.tap("Does the battalion hold?")
    assert [each["id"][:3] for each in player.request["companies"]] == ["1st", "2nd", "3rd"]


def test_losses_are_not_recorded_twice(player):
    once = player.open("fow_company_update").answer["result"]["company"]
    player.tap("Record losses or an arrival")
    assert player.answer["result"]["company"] == once


def test_teams_go_into_the_next_target_and_not_into_a_company(player):
    player.open("fow_casualties", example("fow_casualties", shots=1, dice={"rolls": [6, 1]}))
    offers = player.page.get_by_role("region", name="Carry").get_by_role("button")
    expect(offers).to_have_text(["Shoot at tanks", "Shoot at infantry or guns"])
    expect(player.panel.locator("dt")).to_have_text(["Score to hit", "Hits", "Teams"])
    player.tap("Shoot at infantry or guns")
    assert player.request["target"]["teams"] == {"fighting": 6, "destroyed": 3}
    assert (player.request["shots"], player.request["dice"]) == (1, {"rolls": []})


def test_a_vehicle_goes_on_to_fire_and_its_shot_is_remembered(player):
    player.open("cd_damage_outcome").tap("May this weapon fire?")
    vehicle = {"crew_quality": "veteran", "damaged_results": 2, "status": "damaged"}
    assert player.request["vehicle"] == vehicle
    player.tap("May this weapon fire?")
    request = player.request
    assert (request["vehicle"], request["ammunition"]) == (vehicle, 3)
    assert request["fired"] == {"turn": 3, "phases": ["close"]}


def test_a_pin_is_carried_until_it_ends(player):
    player.open("cd_forced_back").tap("Is the unit pinned?", "Increase Turn")
    expect(player.verdict).to_have_text("Pinned")
    player.tap("Increase Turn")
    expect(player.verdict).to_have_text("Not pinned")
