"""Playing on the map: moving, acting, and what is kept."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.axe import AXE, VIOLATIONS
from tests.system.page.general import General, at
from tests.system.page.player import LANDSCAPE, LAPTOP, OWN_DICE, PHONE, SMALL_PHONE

RIFLES, TANKS, GRENADIERS = "Rifle Company", "Tank Company", "Grenadier Platoon"
WOOD = {"sight": "woods", "going": "difficult"}


def box(left, top, right, bottom, **ratings):
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return {"outline": [{"x": x, "y": y} for x, y in corners], **ratings}


def arrange(general, terrain=()):
    """The sample's armies on a table of 72 by 48, each unit in a row, the Soviets at y = 30."""
    general.sample()
    rows = {TANKS: 6 + 30j, RIFLES: 30 + 30j, "Battalion HQ": 40 + 40j, GRENADIERS: 30 + 18j}
    rows |= {"Gun Platoon": 6 + 12j, "Mortar Platoon": 50 + 3j, "Company HQ": 60 + 14j}
    teams = []
    for place in general.layout["teams"]:
        spot = rows.get(place["unit"], 0) + 3 * sum(p["unit"] == place["unit"] for p in teams)
        teams.append(place | {"x": spot.real, "y": spot.imag, "facing": 180 * (spot.imag < 24)})
    layout = {"teams": teams, "terrain": list(terrain), "edge": box(0, 0, 72, 48)["outline"]}
    general.paste(layout).player.tap("Play on")
    return general


@pytest.fixture
def general(new_player):
    return General(new_player(viewport=LAPTOP))


def team_in(general, unit, team):
    units = [each for side in general.player.saved["battle"]["sides"] for each in side["units"]]
    return next(t for each in units if each["id"] == unit for t in each["teams"] if t["id"] == team)


def test_a_dragged_token_stays_or_stops_with_the_reason_and_may_go_on_at_the_double(general):
    player = arrange(general).player.end("starting")
    general.drag(30 + 30j, 30 + 26j)
    assert general.place(RIFLES) == pytest.approx(30 + 26j, abs=0.2)
    assert team_in(general, RIFLES, "Rifle team #1")["moved"] == pytest.approx(4, abs=0.2)
    assert general.place(RIFLES, "Rifle team #2") == 33 + 30j
    expect(player.notice).to_have_count(0)

    general.drag(33 + 30j, 33 + 40j)
    assert general.place(RIFLES, "Rifle team #2") == pytest.approx(33 + 36j, abs=0.2)
    expect(player.notice).to_contain_text("6 in")
    general.take("at the double")
    assert general.place(RIFLES, "Rifle team #2") == pytest.approx(33 + 40j, abs=0.2)
    assert team_in(general, RIFLES, "Rifle team #2")["doubled"]

    general.drag(30 + 18j, 30 + 22j)
    assert general.place(GRENADIERS) == 30 + 18j


def test_a_whole_unit_is_dragged_and_turned_and_its_ring_shrinks(general):
    player = arrange(general).player.end("starting")
    before = list(map(at, general.tokens(RIFLES)))
    general.choose(RIFLES).drag(36 + 30j, 36 + 26j)
    moved = [place - 4j for place in before]
    assert list(map(at, general.tokens(RIFLES))) == pytest.approx(moved, abs=0.2)
    general.tap(general.place(RIFLES))
    ring = general.chart.locator(".ring").first
    assert float(ring.get_attribute("r")) == pytest.approx(2, abs=0.2)

    general.chart.locator(".turner .grip").hover()
    player.page.mouse.down()
    player.page.mouse.move(*general.pixel(general.place(RIFLES) - 5), steps=2)
    player.page.mouse.up()
    player.settle().tap("Turn left")
    facings = [place["facing"] for place in general.layout["teams"] if place["unit"] == RIFLES]
    assert facings[:2] == [240, 0]


def test_a_tank_that_bogs_goes_back_to_the_edge_and_one_undo_takes_it_all_back(general):
    player = arrange(general, [box(7, 20, 11, 27, **WOOD)]).player.end("starting")
    general.drag(9 + 30j, 9 + 24.5j).roll(1)
    assert general.place(TANKS, "T-26 #2") == pytest.approx(9 + 27j, abs=0.3)
    assert team_in(general, TANKS, "T-26 #2")["moved"] == pytest.approx(3, abs=0.3)
    expect(general.token(TANKS, "T-26 #2")).to_contain_text("bogged down")
    player.tap("Undo")
    assert general.place(TANKS, "T-26 #2") == 9 + 30j
    player.tap("Redo").end("movement")
    assert general.place(TANKS, "T-26 #2") == pytest.approx(9 + 27j, abs=0.3)


def test_half_thrown_dice_keep_their_move_through_a_reload_and_a_file(general, new_player):
    player = arrange(general, [box(4, 20, 22, 27, **WOOD)]).player.end("starting")
    general.choose(TANKS).drag(9 + 30j, 9 + 25j)
    player.tap(OWN_DICE).click(player.dialog.locator(".faces button").last)
    player.reload().tap("Close", "Log")
    file = player.export("Export the battle")

    other = General(new_player(viewport=LAPTOP))
    other.player.visit(f"{player.url}/").import_(file).at_table()
    expect(other.player.dialog).to_be_visible()
    other.player.settle()
    other.throw(6)
    assert other.place(TANKS) == pytest.approx(6 + 25j, abs=0.2)
    other.player.tap("Undo")
    assert other.place(TANKS) == 6 + 30j

    broken = json.loads(file)
    del broken["layout"]["teams"][0]["x"]
    other.player.visit(f"{player.url}/").import_(json.dumps(broken))
    expect(other.player.notice).to_contain_text("Layout \u203a Team 1 \u203a X: This is missing.")


def test_a_unit_shows_its_lines_of_fire_and_a_target_its_choices_or_why_none(general):
    house = box(0, 20, 24, 24, sight="solid")
    player = arrange(general, [house]).player.end("starting", "movement")
    general.choose(RIFLES)
    expect(general.chart.locator(f'[data-target="{GRENADIERS}"]')).to_contain_text("kills")
    general.tap(general.place(GRENADIERS))
    assert general.chart.locator(".shot").count() > 1
    general.take("Shoot").roll(6)
    assert player.saved["log"][-1]["facts"]["target"] == GRENADIERS

    general.choose(TANKS).tap(general.place("Gun Platoon"))
    expect(general.offers).to_have_count(0)
    expect(general.panel).to_contain_text("sees none")


def test_a_bombardment_shows_its_template_and_the_tokens_their_state(general):
    player = arrange(general).player.tap("End turn").end("starting", "movement")
    general.choose("Mortar Platoon").tap(general.place(RIFLES))
    expect(general.chart.locator(".template")).to_have_count(1)
    general.take("Bombard").roll(6)
    expect(general.token(RIFLES, "Rifle team #1")).to_contain_text("pinned down")
    expect(general.token(GRENADIERS, "Grenadier team #1").locator(".foxhole")).to_have_count(1)
    expect(general.token(TANKS, "T-26 #1")).to_contain_text("+1")
    player.tap("Undo")
    expect(general.token(RIFLES, "Rifle team #1")).not_to_contain_text("pinned down")


def test_riders_get_off_beside_their_tank_and_others_mount_by_a_drag(general):
    arrange(general).player.end("starting")
    general.choose(TANKS).take("Dismount")
    assert 1 < abs(general.place(TANKS, "Tank riders #1") - (6 + 30j)) < 3
    general.drag(18 + 30j, 25 + 30j).drag(30 + 30j, 25 + 30j).take("Mount")
    assert team_in(general, RIFLES, "Rifle team #1")["riding"] == {"unit": TANKS, "team": "T-26 #5"}
    expect(general.token(RIFLES, "Rifle team #1")).to_have_count(0)
    expect(general.token(TANKS, "T-26 #5")).to_contain_text("+1")


def test_a_stormtrooper_move_is_the_players_own_and_has_its_ring(general):
    player = arrange(general).player.tap("End turn").end("starting", "movement", "shooting")
    assert not any(each["mobile"] for each in general.tokens())
    general.choose(GRENADIERS).take("Stormtrooper").roll(6)
    expect(general.panel).to_contain_text("up to 4 inches in all. That move is not checked")
    general.tap(30 + 18j).drag(30 + 18j, 30 + 15j)
    assert general.place(GRENADIERS) == pytest.approx(30 + 15j, abs=0.2)
    ring = general.chart.locator(".ring")
    assert [float(ring.get_attribute(each)) for each in ("cx", "cy", "r")] == [30, 18, 4]
    player.end("assault")
    assert not any(each["mobile"] for each in general.tokens(GRENADIERS))


def test_reserves_are_placed_even_if_they_arrive_by_the_board(general):
    player = general.sample().player.tap("End turn", "End turn", "End turn")
    general.take("reserves").roll(6)
    player.tap("Board").act("Arrive", "Panzer Platoon").tap("Map")
    [entry] = [each for each in general.layout["entries"] if each["side"] == "German Company"]
    depths = [abs(each["y"] - entry["line"][0]["y"]) for each in general.tokens("Panzer Platoon")]
    assert len(depths) == 3
    assert max(depths) < 2


def test_reserves_with_no_entry_ask_for_one(general):
    layout = general.sample().layout
    teams = [place for place in layout["teams"] if place["unit"] != "Panzer Platoon"]
    player = general.paste(layout | {"teams": teams, "entries": []}).player
    player.tap("Play on", "End turn", "End turn", "End turn")
    general.take("reserves").roll(6)
    player.end("starting")
    expect(player.notice).to_contain_text("give German Company an entry")


def test_no_other_move_is_hinted_at_once_dice_are_thrown(general):
    player = arrange(general, [box(4, 20, 22, 27, **WOOD)]).player.end("starting")
    general.choose(TANKS).drag(9 + 30j, 9 + 23j).roll(6)
    assert general.place(TANKS) == pytest.approx(6 + 23j, abs=0.2)
    expect(player.notice).to_have_count(0)


def test_a_commander_with_no_friend_near_is_offered_no_roll(general):
    player = arrange(general).player.tap("End turn").end("starting", "movement")
    general.choose("Mortar Platoon").tap(general.place("Battalion HQ")).take("Bombard").roll(6)
    assert player.saved["battle"]["sides"][0]["may_roll_for_commander"]
    expect(general.panel).to_contain_text("Not now: commander")
    player.end("shooting")
    expect(player.dialog).to_have_count(0)
    assert player.saved["battle"]["step"] != "shooting"


def test_the_board_and_the_map_are_one_battle(general):
    player = arrange(general).player.end("starting")
    general.drag(30 + 30j, 30 + 26j)
    player.tap("Board").reload()
    expect(player.card(RIFLES)).to_contain_text("Moved")
    player.tap("End turn", "End turn").end("starting").tap("Map")
    assert not any(place.get("path") for place in general.layout["teams"])
    general.drag(30 + 26j, 25 + 26j)
    assert team_in(general, RIFLES, "Rifle team #1")["moved"] == pytest.approx(5, abs=0.2)


def test_a_unit_is_moved_by_the_keyboard_alone(general):
    player = arrange(general).player.end("starting")
    player.button("Battalion HQ").press("Enter")
    player.settle()
    for keys in (["Escape"], ["ArrowUp", "Enter"]):
        for key in ["Space", "ArrowUp", *keys]:
            general.chart.press(key)
        player.settle()
    moved = team_in(general, "Battalion HQ", "Commander #1")["moved"]
    assert moved > 0
    assert general.place("Battalion HQ") == pytest.approx(40 + 40j - moved * 1j, abs=0.01)


def test_fingers_drag_pan_and_pinch(new_player):
    general = arrange(General(new_player(viewport=PHONE, has_touch=True, is_mobile=True)))
    page = general.player.end("starting").page
    device = page.context.new_cdp_session(page)

    def swipe(*fingers):
        """Each finger goes from one place to another."""
        ways = [[general.pixel(place) for place in finger] for finger in fingers]
        for kind, end in [("touchStart", 0), ("touchMove", 1)]:
            points = [{"x": way[end][0], "y": way[end][1], "id": n} for n, way in enumerate(ways)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        general.player.settle()

    def inch():
        return general.pixel(1)[0] - general.pixel(0)[0]

    whole, middle = inch(), general.pixel(40 + 36j)
    swipe((32 + 36j, 24 + 36j), (48 + 36j, 56 + 36j))
    assert inch() == pytest.approx(2 * whole, rel=0.02)
    assert general.pixel(40 + 36j) == pytest.approx(middle, abs=2)
    swipe((46 + 36j, 40 + 36j))
    assert general.pixel(46 + 36j) == pytest.approx(middle, abs=2)
    swipe((40 + 40j, 40 + 36j))
    assert general.place("Battalion HQ") == pytest.approx(40 + 36j, abs=0.2)


def test_a_drag_that_gets_no_answer_goes_back(general):
    player = arrange(general).player.end("starting")
    player.page.route("**/measure", lambda route: route.abort())
    general.drag(30 + 30j, 30 + 26j)
    expect(player.notice).to_contain_text("could not be reached")
    assert general.place(RIFLES) == 30 + 30j
    player.end("movement").page.unroute("**/measure")
    player.tap("Try again")
    expect(general.panel).to_contain_text("Tap a unit")


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "light"), (LANDSCAPE, "dark"), (LAPTOP, "light")]
)
def test_it_fits_the_screen_and_passes_axe(new_player, size, scheme):
    general = General(new_player(viewport=size, color_scheme=scheme, bypass_csp=True)).sample()
    player = general.player.end("starting", "movement")
    player.page.evaluate(AXE)
    for step in (TANKS, "Set up", "Wood"):
        player.tap(step)
        assert player.page.evaluate(VIOLATIONS) == []
        assert not player.overflows
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
