"""Flames of War's sample battle, played as two players would, with their own dice."""

from playwright.sync_api import expect

from tests.system.page.player import BACK, FOW, OWN_DICE


def record(player, unit, field, *tokens):
    player.act("Record", unit).tap(*tokens, within=field).tap("Confirm")


def test_an_ordinary_volley_is_a_target_a_range_and_a_roll(player):
    player.sample(FOW).end("starting", "movement").act("Shoot", "Tank Company")
    expect(player.field("Range")).to_have_value("")
    expect(player.dialog).to_contain_text("Fill in target and range")
    player.pick("Mortar Platoon")
    player.write("Range", "20")
    # Five halted tanks at a rate of 2 hit veterans on 5+ at long range. Guns save on 5+.
    expect(player.dialog.locator(".baize")).to_contain_text("Roll 10 dice")
    expect(player.dialog.locator(".baize")).to_contain_text("On average: 3.33 hits")
    expect(player.dialog.get_by_role("group", name="Hits")).to_contain_text("at least: 98.3%")
    player.tap(OWN_DICE, 5, 5, 6, 1, 1, 1, 2, 2, 3, 4)
    for team, face in [(1, 5), (2, 1), (3, 4)]:
        expect(player.dialog.locator(".prompt")).to_have_text(f"Tap the die for Mortar #{team}")
        player.tap(face)
    expect(player.news).to_have_text(["3 hits", "2 teams destroyed"])
    expect(player.verdict).to_contain_text("Mortar #2, #3")
    expect(player.dialog.locator(".trace")).to_contain_text("hit on 4+")
    states = [token.split(", ")[1] for token in player.tap(BACK).tokens("Mortar Platoon")]
    assert states == ["fighting", "destroyed", "destroyed"]
    expect(player.card("Tank Company")).to_contain_text("Has shot")


def test_tapped_tokens_act_alone_and_what_is_forbidden_says_why(player):
    player.sample(FOW).end("starting").tap("T-26 #2, fighting")
    expect(player.card("Tank Company")).to_contain_text("45mm gun Range 24 inches")
    player.act("Move", "Tank Company").write("Distance", "4")
    player.tap("Confirm").end("movement")
    expect(player.card("Tank Company")).to_contain_text("#2: Moved 4 inches")
    player.tap("T-26 #1, fighting", "T-26 #2, fighting").act("Shoot", "Tank Company")
    player.pick("Gun Platoon")
    player.pick("Machine-gun")
    player.write("Range", "17")
    expect(player.news).to_have_text("Not allowed")
    expect(player.button("Roll for me")).to_have_count(0)
    player.write("Range", "16")
    expect(player.dialog.locator(".baize")).to_contain_text("Roll 6 dice")  # 3 each, moving or not.
    player.unfold("teams in cover")
    player.tap("PaK 36 #2, fighting", "PaK 36 #1, fighting", within="Target teams")
    assert player.saved["pending"]["facts"]["target_teams"] == ["PaK 36 #2", "PaK 36 #1"]
    player.pick("Grenadier Platoon")
    assert "target_teams" not in player.saved["pending"]["facts"]


def test_flames_of_war_from_a_lost_wave_to_a_won_objective(player):
    player.sample(FOW).tap(*["End turn"] * 3)
    expect(player.clock).to_have_text("Turn 2 German Company Starting step")
    player.tap("Due: reserves roll", OWN_DICE, 5, BACK)
    expect(player.page.locator(".force h3 .mark")).to_have_text("1 unit may arrive")
    player.act("Arrive", "Panzer Platoon").tap("Confirm").end("starting", "movement", "shooting")
    player.act("Record", "Rifle Company").pick("Yes")
    player.tap("Confirm")
    record(player, "Panzer Platoon", "Bailed out", "Panzer III #3, fighting")
    company = [*[f"T-26 #{n}, fighting" for n in range(1, 6)], "Tank riders #1, fighting"]
    record(player, "Tank Company", "Destroyed", *company)

    expect(player.due).to_have_text(["Roll for the next wave of Tank Company"])
    expect(player.page.locator(".forces .buttons")).to_have_count(0)
    player.click(player.due).tap(OWN_DICE, 4, BACK).end("assault")
    expect(player.clock).to_have_text("Turn 3 Soviet Battalion Starting step")
    player.tap("Due: rally", OWN_DICE, 3, "Rifle team #6, fighting", 4)  # Confident: 4+.
    expect(player.news).to_have_text(["1 team destroyed", "Rallied"])
    player.tap(BACK).end("starting").click(player.due).write("Distance", "3")
    player.tap("Confirm").end("movement", "shooting", "assault")
    assert player.tokens("Tank Company")[:5] == company[:5]

    player.click(player.due).tap(OWN_DICE, 1, 4)  # Protected ammo throws again.
    expect(player.news).to_have_text("1 team remounted")
    player.tap(BACK, "Grenadier team #1, fighting", "Rifle team #1, fighting", "Claim objective")
    player.write("Distance", "2", within="Grenadier team #1")
    player.write("Distance", "4", within="Rifle team #1")
    expect(player.news).to_have_text("Not allowed")
    player.write("Distance", "5", within="Rifle team #1")
    player.tap("Confirm")
    expect(player.clock).to_have_text("Turn 3 German Company has won")
    expect(player.page.locator(".foot button:visible")).to_have_text(["Undo", "Redo"])


def test_only_a_unit_with_a_komissar_is_asked_about_one(player):
    player.sample(FOW).end("starting", "movement")
    lost = [f"Grenadier team #{n}, fighting" for n in (1, 2, 3)]
    player.act("Record", "Grenadier Platoon")
    player.tap(*lost, within="Destroyed").tap("Confirm").end("shooting").click(player.due)
    player.tap(OWN_DICE, 3, BACK)
    expect(player.card("Grenadier Platoon")).to_contain_text("Permanently destroyed")


def test_a_new_kind_of_action_appears_with_no_change(player):
    def add_action(route):
        spec = route.fetch().json()
        fields = {"unit": {"type": "string"}, "depth": {"type": "integer"}}
        action = {"type": "object", "properties": fields, "required": list(fields)}
        spec["components"]["schemas"]["FowAction"]["properties"]["tunnel"] = action
        route.fulfill(json=spec)

    def offer_it(route):
        answer = route.fetch().json()
        option = {"action": "tunnel", "label": "Tunnel", "due": False, "unit": "Gun Platoon"}
        answer["result"]["options"].append(option)
        route.fulfill(json=answer)

    player.page.route("**/openapi.json", add_action)
    player.page.route("**/play", offer_it, times=1)
    player.sample(FOW).act("Tunnel", "Gun Platoon")
    with player.page.expect_request("**/play") as sent:
        player.write("Depth", "2")
    assert sent.value.post_data_json["actions"] == [{"tunnel": {"unit": "Gun Platoon", "depth": 2}}]


def test_a_split_volley_shows_who_fires_and_which_way_a_modifier_goes(player):
    player.sample(FOW).end("starting", "movement").act("Shoot", "Tank Company")
    player.pick("Gun Platoon")
    player.write("Range", "12")
    player.unfold("target teams")
    player.tap("Add fire").tap("T-26 #1, fighting", within="Teams").tap("Add fire")
    second = player.dialog.get_by_role("group", name="Fire 2", exact=True)
    player.click(second.get_by_role("button", name="T-26 #2"))
    player.click(second.locator("summary", has_text="to-hit modifier"))
    assert second.get_by_text("1 makes it harder").bounding_box()["width"] > 100
    player.write("To-hit modifier", "1", within="Fire 2")
    expect(player.tap(OWN_DICE).dialog.locator(".given > span")).to_have_text(
        [
            "Target: Gun Platoon · Range 12 inches",
            "Fire 1 \u2013 Teams: T-26 #1",
            "Fire 2 \u2013 Teams: T-26 #2 · To-hit modifier 1",
        ]
    )
    expect(player.dialog.locator(".prompt")).to_contain_text("for 45mm gun (group 1), hitting on")


def test_teams_of_several_units_are_picked_by_their_tokens(player):
    player.sample(FOW).tap("Claim objective", "T-26 #2, fighting", "PaK 36 #1, fighting")
    player.tap("T-26 #1, fighting", "T-26 #2, fighting")
    expect(player.dialog.get_by_role("group", name="Panzer Platoon")).to_have_count(
        0
    )  # In reserve.
    player.write("Distance", "3", within="T-26 #1")
    assert player.reload().saved["pending"]["facts"]["teams"] == [
        {"unit": "Gun Platoon", "team": "PaK 36 #1"},
        {"unit": "Tank Company", "team": "T-26 #1", "distance": 3},
    ]
    expect(player.dialog.locator("[aria-pressed=true]")).to_have_count(2)
