"""Setting a map up, and taking layouts in and out."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.general import General, at
from tests.system.page.player import CD, FOW, LAPTOP, MARKUP, SMALL_PHONE, example

SAMPLE = example("fow_measure")
ON_TABLE = [
    unit
    for side in SAMPLE["battle"]["sides"]
    for unit in side["units"]
    if unit["status"] == "on_table"
]


def near(*places):
    """A tap lands on a whole pixel."""
    return pytest.approx(list(places), abs=0.25)


def corners(points):
    return [at(each) for each in points]


@pytest.fixture
def general(new_player):
    return General(new_player(viewport=LAPTOP))


@pytest.fixture
def bare(general):
    """The sample battle on a new table, with its armies in the tray."""
    general.player.sample(FOW).tap("Give this battle a map")
    return general


def test_a_battle_is_given_a_map_and_both_armies_are_deployed_from_the_tray(bare):
    player = bare.player
    assert bare.tokens() == []
    for n, unit in enumerate(ON_TABLE):
        player.tap(unit["id"], within="To deploy")
        spot = complex(10 + n % 3 * 22, 40 if n < 3 else 2 + 2 * n)
        bare.tap(spot)
        tokens = bare.tokens(unit["id"])
        assert len(tokens) == sum("riding" not in team for team in unit["teams"])
        assert all(abs(at(each) - spot) < 8 for each in tokens)
    facing = {place["unit"]: place["facing"] for place in bare.layout["teams"]}
    assert (facing["Tank Company"], facing["Gun Platoon"]) == (0, 180)
    expect(bare.panel.get_by_role("group", name="To deploy")).to_have_count(0)
    player.tap("Play on").end("starting")
    assert all(each["mobile"] for each in bare.tokens("Tank Company"))

    player.tap("End turn", "End turn", "End turn")
    bare.take("reserves").roll(6).player.end("starting")
    depths = [each["y"] for each in bare.take("Panzer Platoon").tokens("Panzer Platoon")]
    assert len(depths) == 3
    assert max(depths) < 2, "Reserves come on at their side's edge."


def test_a_map_is_optional_and_undo_takes_it_away(bare):
    player = bare.player
    player.tap("Undo")
    expect(bare.chart).to_have_count(0)
    assert "layout" not in player.saved
    expect(player.button("Map")).to_have_count(0)
    player.tap("Redo")
    expect(bare.chart).to_be_visible()
    expect(player.sample(CD).button("Give this battle a map")).to_have_count(0)


def test_each_kind_of_terrain_and_marker_is_drawn_by_taps(bare):
    player = bare.player
    for n, kind in enumerate(["Wood", "Building", "Field", "Hill", "Wall", "Hedge", "Road"]):
        player.tap(kind)
        bare.tap(complex(3 + 9 * n, 10), complex(9 + 9 * n, 16))
        player.tap("Finish it")
    player.tap("Wood")
    bare.tap(10 + 30j, 20 + 28j, 16 + 40j, 10 + 30j)
    player.tap("Objective", "Soviet Battalion")
    bare.tap(40 + 30j)
    player.tap("Entry", "German Company")
    bare.tap(20 + 1j, 40 + 1j, 40 + 1j)
    for spot in (50 + 30j, 60 + 40j):
        player.tap("Form-up point", "Tank Company")
        bare.tap(spot)

    layout = bare.layout
    wood, building, field, hill, wall, hedge, road, triangle = layout["terrain"]
    assert corners(wood["outline"]) == near(3 + 10j, 9 + 10j, 9 + 16j, 3 + 16j)
    assert corners(triangle["outline"]) == near(10 + 30j, 20 + 28j, 16 + 40j)
    sights = [piece["sight"] for piece in (wood, building, field, hill, wall, hedge)]
    assert sights == ["woods", "solid", "low", "hill", "low", "low"]
    assert (wall["shape"], wall["bulletproof"], road["going"]) == ("line", True, "road")
    assert corners(layout["objectives"]) == near(40 + 30j)
    assert corners(layout["entries"][-1]["line"]) == near(20 + 1j, 40 + 1j)
    assert corners(layout["form_up_points"]) == near(60 + 40j)
    player.tap("Import or export", "Use this text")
    expect(player.dialog).to_have_count(0)


def test_a_piece_is_moved_reshaped_rated_and_deleted(bare):
    player = bare.player

    def piece():
        return bare.layout["terrain"][0]

    player.tap("Field")
    bare.tap(10 + 10j, 20 + 20j, 20 + 20j, 13 + 13j)
    bare.drag(13 + 13j, 23 + 13j).drag(30 + 20j, 34 + 24j).drag(25 + 10j, 25 + 5j)
    assert corners(piece()["outline"]) == near(20 + 10j, 25 + 5j, 30 + 10j, 34 + 24j, 20 + 20j)
    bare.tap(30 + 10j)
    player.tap("Remove the corner", "Change").choose("Going", "Slow")
    player.tap("Save")
    assert (piece()["going"], len(piece()["outline"])) == ("slow", 4)
    player.tap("Delete")
    assert bare.layout["terrain"] == []
    player.tap("Undo").reload()
    assert piece()["going"] == "slow"
    expect(bare.chart.locator("[data-look=field]")).to_have_count(1)


def test_the_table_and_the_bases_are_resized(general):
    player = general.sample().player
    player.tap("Set up", "Size").write("Width", "0")
    player.tap("Save")
    expect(player.dialog).to_contain_text("It must be from 1")
    player.write("Width", "60")
    player.tap("Save")
    assert max(point["x"] for point in general.layout["edge"]) == 60
    general.choose("Gun Platoon")
    player.tap("Base size").write("Depth", "2.5")
    player.tap("Save")
    guns = [place for place in general.layout["teams"] if place["unit"] == "Gun Platoon"]
    assert {place["depth"] for place in guns} == {2.5}
    player.tap("Back to the tray")
    assert general.tokens("Gun Platoon") == []
    player.tap("Play on")
    expect(general.panel).to_contain_text("has no place")


def test_an_imported_table_is_shown_whole_and_its_first_edge_goes_round_it(general):
    player = general.sample().player.tap("Zoom in", "Zoom in")

    def shows(*places):
        box = general.chart.bounding_box()
        return all(
            0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]
            for x, y in map(general.pixel, places)
        )

    general.paste({"teams": []})
    player.tap("Tank Company", within="To deploy")
    general.tap(20 + 40j).player.tap("Back")
    assert shows(0j, 72 + 48j)
    wood = {"outline": [{"x": 100, "y": 100}, {"x": 172, "y": 148}]}
    player.tap("Import or export")
    general.paste({"teams": [], "terrain": [wood]})
    assert shows(100 + 100j, 172 + 148j)
    player.tap("Size").write("Width", "72")
    player.write("Depth", "48")
    player.tap("Save")
    assert corners(general.layout["edge"]) == [100 + 100j, 172 + 100j, 172 + 148j, 100 + 148j]


def test_names_with_markup_and_long_ones_stay_text(new_player):
    general = General(new_player(viewport=SMALL_PHONE)).sample()
    request, long = json.dumps(SAMPLE), "W" * 60
    for old, new in [("Rifle Company", MARKUP), ("Grenadier Platoon", long)]:
        request = request.replace(json.dumps(old), json.dumps(new))
    player = general.paste(request).player
    expect(player.clock).to_contain_text("Shooting step")
    for name in (MARKUP, long):
        player.settle()
        general.take(name)
        expect(general.panel.get_by_role("heading")).to_have_text(name)
        expect(general.chart.locator(".names")).to_contain_text(name)
        assert general.panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    expect(player.page.locator("main img")).to_have_count(0)


def test_a_layout_goes_out_and_comes_in_as_measure_takes_it(general):
    player = general.sample().player
    player.tap("Set up", "Import or export")
    layout = json.loads(player.export("Export"))
    assert layout == SAMPLE["layout"]
    layout["teams"][0] |= {"x": 2, "y": 3}
    layout["teams"].append({"unit": MARKUP, "team": "Tiger #1", "x": 1, "y": 1})
    player.import_(json.dumps(layout), "Import a file")
    expect(player.notice).to_contain_text(f"such as Tiger #1 of {MARKUP}")
    assert general.place("Tank Company", "T-26 #1") == 2 + 3j


def test_a_whole_request_opens_as_a_battle_of_its_own(general):
    player = general.sample().player
    general.paste(SAMPLE)
    expect(player.clock).to_contain_text("Shooting step")
    assert len([key for key in player.stored if "/battles/" in key]) == 2
    assert general.layout == SAMPLE["layout"]


def test_a_bad_layout_is_refused_with_its_cause(general):
    player = general.sample().player
    good = SAMPLE["layout"]
    [first, *rest] = good["teams"]
    for bad, cause in [
        ('{"teams": [', "is not JSON"),
        ([], "must be a JSON object"),
        ({"terrain": []}, "Teams: This is missing"),
        (good | {"teams": [first | {"x": "3"}, *rest]}, "Team 1 \u203a X: Write a plain number"),
        (good | {"woods": []}, "no such field as “woods”"),
        (good | {"teams": [first, first, *rest]}, "has two places"),
        (good | {"objectives": [{"x": 1, "y": 1, "side": "Finns"}]}, "Finns"),
        (SAMPLE | {"battle": {}}, "Battle \u203a"),
    ]:
        general.paste(bad)
        expect(player.notice).to_contain_text(cause)
    assert (general.layout, player.saved["log"]) == (good, [])
