"""Random games with tokens dragged anywhere, on crowded tables. shapely checks the placements."""

import random
from functools import cache
from itertools import combinations

import numpy as np
import pytest
import shapely

from tests.battles import flames_of_war
from tests.measure.battlefields import village
from tests.measure.crowds import tanks
from tests.measure.games import base_of, kind_of, standing
from tests.measure.shapes import box, moved, outline, varied_piece
from tests.measure.tables import measure, near, play, random_layout, somewhere
from tests.support.calls import ask
from umpire.measure.moving.zones import Base, Zones

SEEDS = [*range(6), 23, 45, 55, 131]
WEIGHTS = {"assault": 30, "move": 20, "fight": 5, "counterattack": 5, "claim_objective": 0.01}
WIDTH, DEPTH = 36, 26


def key(token):
    return token["unit"], token["team"]


def placed(layout, placements):
    tokens = {key(token): token for token in layout["teams"]}
    for each in placements:
        size = {k: v for k, v in tokens.get(key(each), {}).items() if k in ("width", "depth")}
        tokens[key(each)] = size | each
    return layout | {"teams": list(tokens.values())}


def table_for(rng, battle):
    """No two bases overlap at the start."""
    layout = random_layout(rng, battle, 7, WIDTH, DEPTH, varied_piece)
    cells = rng.sample(
        [(x, y) for x in range(2, WIDTH, 3) for y in range(2, DEPTH, 3)], k=len(layout["teams"])
    )
    layout["terrain"][0]["going"] = "impassable"
    return layout | {
        "teams": [
            team | {"x": x, "y": y} for team, (x, y) in zip(layout["teams"], cells, strict=True)
        ],
        "edge": outline((0, 0), (WIDTH, 0), (WIDTH, DEPTH), (0, DEPTH)),
        "entries": [
            {"side": side["id"], "line": outline((5, y), (25, y))}
            for side, y in zip(battle["sides"], (0, DEPTH), strict=True)
        ],
    }


def dragged(rng, layout, teams):
    def drag(token):
        end = rng.choice([near(rng, token, 5), somewhere(rng, WIDTH + 9, DEPTH + 9)])
        return token | end | {"path": [*token.get("path", []), *outline((token["x"], token["y"]))]}

    return layout | {"teams": [drag(t) if key(t) in teams else t for t in layout["teams"]]}


@cache
def game(seed):
    """Each battle, the layout that was sent, and the result."""
    rng, calls = random.Random(f"placements:{seed}"), []
    forces = flames_of_war.forces(rng, 30, passengers=True) | {"distance_unit": "inches"}
    battle = ask("fow_start_battle", forces)["result"]["battle"]
    layout = table_for(rng, battle)
    while len(calls) < 120 and "winner" not in battle:
        calls.append((battle, layout, result := measure(battle, layout, include_placements=True)))
        layout = placed(layout, result["placements"])
        if result["allowances"] and rng.random() < 0.3:
            unit = rng.choice(result["allowances"])["unit"]
            layout = dragged(rng, layout, {key(t) for t in layout["teams"] if t["unit"] == unit})
            continue
        choices = result["choices"]
        [choice] = rng.choices(choices, [WEIGHTS.get(kind_of(each), 1) for each in choices])
        battle = play(battle, choice["actions"], dice={"seed": str(seed)})["result"]["battle"]
        layout = placed(layout, choice.get("placements", []))
    return calls


@pytest.mark.parametrize("seed", SEEDS)
def test_placements_are_given_once_and_the_rest_is_measured_from_them(seed):
    for battle, layout, result in [each for each in game(seed) if each[2]["placements"]]:
        again = measure(battle, placed(layout, result["placements"]), include_placements=True)
        assert again["placements"] == []
        assert (again["choices"], again["allowances"]) == (result["choices"], result["allowances"])


@pytest.mark.parametrize("seed", SEEDS)
def test_each_move_leaves_paths_that_are_allowed_and_reported(seed):
    for battle, layout, result in game(seed):
        for choice in [each for each in result["choices"] if kind_of(each) == "move"]:
            played = play(battle, choice["actions"], dice={"seed": "any"})["result"]
            assert played["applied"] == len(choice["actions"])
            after = placed(placed(layout, result["placements"]), choice.get("placements", []))
            again = measure(played["battle"], after, unit=choice["unit"])
            assert "move" not in map(kind_of, again["choices"])
            reasons = [each["reasons"] for each in again["refused"] if each["action"] == "move"]
            assert reasons == [["fow.measure.route"]] or "bogged" in str(played["events"])


@pytest.mark.parametrize("seed", SEEDS)
def test_teams_that_are_sent_somewhere_are_on_the_table_and_on_no_other(seed):
    table = shapely.box(0, 0, WIDTH, DEPTH)
    for battle, sent, result in game(seed):
        layout = placed(sent, result["placements"])
        cases = [(battle, sent, result["placements"])]
        for choice in [each for each in result["choices"] if each.get("placements")]:
            if kind_of(choice) in ("move", "arrive", "deploy_wave", "dismount", "end_step"):
                after = play(battle, choice["actions"], dice={"seed": "any"})["result"]["battle"]
                cases.append((after, layout, choice["placements"]))
        for state, before, placements in cases:
            was = {
                key(t): [(t["x"], t["y"]), *[(p["x"], p["y"]) for p in t.get("path", [])]]
                for t in before["teams"]
            }
            on_table = standing(state)
            tokens = {key(t): t for t in placed(before, placements)["teams"] if key(t) in on_table}
            for each in [p for p in placements if key(p) in tokens]:
                if (each["x"], each["y"]) not in was.get(key(each), ()):
                    base = base_of(tokens[key(each)], 1).buffer(-0.001)
                    others = [base_of(t, 1) for t in tokens.values() if key(t) != key(each)]
                    assert table.covers(base.centroid)
                    assert not shapely.intersects(base, others).any(), each


def test_the_games_reach_most_kinds_of_placement():
    results = [result for seed in SEEDS for _, _, result in game(seed)]
    marks = " ".join(each.get("mark", "") for result in results for each in result["placements"])
    assert all(word in marks for word in ("charged", "counterattacked", "breaks off", "bogged"))
    kinds = {kind_of(c) for result in results for c in result["choices"] if "placements" in c}
    assert kinds >= {"move", "arrive", "dismount"}


def test_zones_agree_with_shapely():
    rng = random.Random(0)

    def shape(base, shift=0):
        corners = base.corners_at(np.array([base.centre + shift]))[0]
        return shapely.MultiPoint([(each.real, each.imag) for each in corners]).convex_hull

    def any_base():
        angle = rng.choice([0, np.pi / 2, rng.uniform(-7, 7)])
        sizes = rng.choices([0.5, 1, rng.uniform(0.1, 2)], k=2)
        return Base(complex(rng.uniform(-5, 5), rng.uniform(-5, 5)), angle, *sizes)

    for a, b in combinations([any_base() for _ in range(25)], 2):
        zones, start, gap = Zones([a], [b]), np.array([a.centre]), shape(a).distance(shape(b))
        assert zones.gaps(start).item() == pytest.approx(gap)
        assert abs(zones.to_nearest(a.centre).item()) == pytest.approx(gap)
        assert zones.overlap(start).item() == a.overlaps(b) == (gap == 0)
        direction, keep = np.exp(1j * rng.uniform(0, 7)), rng.choice([0, gap * rng.random()])
        until = zones.until(start, np.array([direction]), np.array([keep])).item()
        swept = (shape(a) | shape(a, direction * min(until, 99))).convex_hull.distance(shape(b))
        if gap and until < np.inf:
            assert shape(a, direction * until).distance(shape(b)) == pytest.approx(keep, abs=1e-3)
        assert swept > keep - 1e-3


def test_a_unit_comes_on_together_beside_one_that_is_in_the_way():
    forces, layout, _ = village()
    battle = ask("fow_start_battle", forces)["result"]["battle"]
    battle |= {"side": "German", "step": "movement"}
    battle["sides"][1]["reserves_ready"], across = 2, []
    for unit in ("Panzers", "PzGren"):
        [choice] = measure(battle, layout, unit=unit, include_placements=True)["choices"]
        battle = play(battle, choice["actions"])["result"]["battle"]
        layout = placed(layout, choice["placements"])
        across.append(sorted(each["x"] for each in choice["placements"]))
        assert all(each["y"] < 3 and each["facing"] == 180 for each in choice["placements"])
    assert across[0][-1] < across[1][0] or across[1][-1] < across[0][0]


@pytest.mark.parametrize(
    ("end", "lake"), [(190, []), (72, [box(40, -9, 64, 30, going="impassable")])]
)
def test_reserves_come_on_where_their_entry_is_on_open_ground(end, lake):
    forces, layout, _ = village()
    battle = ask("fow_start_battle", forces)["result"]["battle"]
    battle |= {"side": "German", "step": "movement"}
    battle["sides"][1]["reserves_ready"] = 1
    entries = [{"side": "German", "line": outline((36, 0), (end, 0))}]
    layout |= {"entries": entries, "terrain": lake}
    [choice] = measure(battle, layout, unit="Panzers", include_placements=True)["choices"]
    for each in choice["placements"]:
        assert 0 < each["x"] < 72
        assert each["y"] > 0
        assert not (lake and 40 <= each["x"] <= 64)


def test_a_base_that_goes_straight_at_another_meets_it_after_their_gap():
    """Its nearest point is often a corner of the zone, where a ray could slip between two sides."""
    rng = random.Random(0)
    for _ in range(300):
        ours = Base(complex(rng.uniform(4, 9), rng.uniform(4, 9)), rng.uniform(0, 7), 1, 0.625)
        zones, start = (
            Zones([ours], [Base(0, rng.uniform(0, 7), 1, 0.625)]),
            np.array([ours.centre]),
        )
        step = zones.to_nearest(ours.centre)
        until = zones.until(start, step / abs(step), np.zeros(1))
        assert until.item() == pytest.approx(zones.gaps(start).item())


@pytest.mark.parametrize(
    ("start", "end", "passes"),
    [((1, 4), (1, -4), True), ((-2, 4), (4, -2), True), ((1, 0), (-4, 0), False)],
    ids=["along its side", "by its corner", "from its side to the far one"],
)
def test_only_a_path_into_an_enemy_tank_is_refused_however_the_table_is_turned(start, end, passes):
    battle, square = tanks(), {"team": "T #1", "width": 2, "depth": 2}
    ours = square | {"unit": "A", "x": end[0], "y": end[1], "path": outline(start), "facing": 0}
    layout = {"teams": [ours, square | {"unit": "B", "x": 0, "y": 0, "facing": 0}]}
    for degrees in range(0, 360, 7):
        choices = measure(battle, moved(layout, degrees, 30, 7))["choices"]
        assert ("move" in map(kind_of, choices)) == passes
