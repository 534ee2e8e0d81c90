"""Random layouts for a battle, and calls that measure them."""

import json
import random
from cmath import rect
from functools import cache
from math import tau
from pathlib import Path

from tests.battles import flames_of_war
from tests.measure.shapes import box, comb, freehand_piece, outline, random_piece, varied_piece
from tests.support.calls import ask


def measure(battle, layout, **more):
    return ask("fow_measure", {"battle": battle, "layout": layout, **more})["result"]


def play(battle, actions, **more):
    return ask("fow_play", {"battle": battle, "actions": actions, **more})


def random_battle(rng, teams, **changes):
    return ask("fow_start_battle", flames_of_war.forces(rng, teams) | changes)["result"]["battle"]


def somewhere(rng, width, depth):
    return {"x": rng.uniform(0, width), "y": rng.uniform(0, depth)}


def near(rng, point, spread):
    return {axis: point[axis] + rng.uniform(-spread, spread) for axis in "xy"}


def random_layout(rng, battle, pieces, width, depth, piece=random_piece):
    """Each unit in a loose group, anywhere on the table, with a form-up point among its teams."""
    teams, points = [], []
    for unit in [unit for side in battle["sides"] for unit in side["units"]]:
        points.append({"unit": unit["id"]} | somewhere(rng, width, depth))
        for team in unit["teams"]:
            place = near(rng, points[-1], 1.5 * len(unit["teams"]) ** 0.5)
            teams.append(
                {"unit": unit["id"], "team": team["id"], "facing": rng.uniform(0, 360)} | place
            )
    return {
        "teams": teams,
        "terrain": [piece(rng, width, depth) for _ in range(pieces)],
        "objectives": [
            {"side": side["id"]} | somewhere(rng, width, depth) for side in battle["sides"]
        ],
        "form_up_points": points,
    }


def with_paths(rng, layout, share):
    """Some of its teams have come to where they are by one or two legs."""

    def path(team):
        return [near(rng, team, rng.choice([2, 5, 9])) for _ in range(rng.randint(1, 2))]

    teams = [t | {"path": path(t)} if rng.random() < share else t for t in layout["teams"]]
    return layout | {"teams": teams}


def at_step(battle, step):
    """The battle, played on to a step of its first turn with nothing done."""
    while battle["step"] != step:
        options = play(battle, [])["result"]["options"]
        option = next(each for each in options if each["due"] or each["action"] == "end_step")
        fields = {key: option[key] for key in ("side", "step") if key in option}
        battle = play(battle, [{option["action"]: fields}], dice={"seed": "1"})["result"]["battle"]
    return battle


def random_table(seed, teams=200, step="shooting"):
    """A request. 200 teams have 30 pieces on 72 by 48 in, and more have a table to match."""
    rng, scale = random.Random(f"table:{seed}"), teams / 200
    battle = at_step(random_battle(rng, teams, distance_unit="inches"), step)
    layout = random_layout(rng, battle, int(30 * scale), 72 * scale**0.5, 48 * scale**0.5)
    return {"battle": battle, "layout": with_paths(rng, layout, step == "movement")}


def armies(teams):
    """The village's two armies, all on the table, with units repeated until there are so many."""
    forces = json.loads(Path(__file__).with_name("village.json").read_text())["forces"]
    for side in forces["sides"]:
        roster, left = [unit | {"in_reserve": False} for unit in side["units"]], teams // 2
        side["units"] = []
        for number, unit in enumerate(roster + roster[1:] * 9):
            if (size := sum(group["count"] for group in unit["teams"])) <= left:
                side["units"].append(unit | {"id": f"{unit['id']} {number}"})
                left -= size
    return forces


def realistic_table(seed, teams=250, pieces=40, piece=varied_piece):
    """A request. Real armies have closed to fighting range on 72 by 48 in, and one is to shoot."""
    rng, forces = random.Random(f"realistic:{seed}"), armies(teams)
    forces["sides"] = forces["sides"][:: -1 if seed % 2 else 1]
    battle, placed = at_step(ask("fow_start_battle", forces)["result"]["battle"], "shooting"), []
    for side, facing, front in zip(battle["sides"], (0, 180), (28, 4), strict=True):
        for unit in side["units"]:
            x, y = rng.uniform(0, 58), front + rng.uniform(0, 14)
            placed += [
                {"unit": unit["id"], "team": team["id"], "facing": facing + rng.uniform(-30, 30)}
                | near(rng, {"x": x + n % 7 * 2.4, "y": y + n // 7 * 1.9}, 0.2)
                for n, team in enumerate(unit["teams"])
            ]
    terrain = [piece(rng, 72, 48) for _ in range(pieces)]
    return {"battle": battle, "layout": {"teams": placed, "terrain": terrain}}


def freehand_table(seed):
    return realistic_table(seed, 250, 80, freehand_piece)


def crowded_templates():
    """Ten batteries and 50 enemy units, with every team under every template, and long ids."""

    def unit(number, **group):
        name = chr(1) * 197 + f"{number:03}"
        teams = [{"name": name, "type": "gun"} | group]
        return {"id": name, "skill": "trained", "motivation": "confident", "teams": teams}

    shells = {"range": 200, "anti_tank": 2, "firepower": 6}
    batteries = [unit(n, bombardment=shells) for n in range(50, 60)]
    targets = [unit(n, count=4 if n < 30 else 3) for n in range(50)]
    sides = [
        {"id": name, "soviet": False, "motivation": "confident", "units": units}
        for name, units in (("Red", batteries), ("Blue", targets))
    ]
    started = ask("fow_start_battle", {"distance_unit": "inches", "sides": sides})
    battle = at_step(started["result"]["battle"], "shooting")
    teams = [
        {"unit": unit["id"], "team": team["id"], "x": 0, "y": y, "width": 20, "depth": 20}
        for side, y in zip(battle["sides"], (90, 0), strict=True)
        for unit in side["units"]
        for team in unit["teams"]
    ]
    return {"battle": battle, "layout": {"teams": teams}}


def with_a_wall(request):
    """The sides face each other across a wall, so that none of the many in range is seen."""
    ours = {unit["id"] for unit in request["battle"]["sides"][0]["units"]}
    teams = [
        team | {"y": (team["y"] / 4 + 4) * (1 if team["unit"] in ours else -1)}
        for team in request["layout"]["teams"]
    ]
    terrain = [*request["layout"]["terrain"], box(-20, -0.5, 100, 0.5)]
    return request | {"layout": request["layout"] | {"teams": teams, "terrain": terrain}}


@cache
def heaviest():
    """Requests at the limits of a layout, by name. Most are refused as too much work."""
    rng, usual, large = random.Random(0), random_table(0), random_table(0, 1000)

    def laid_out(request, **changes):
        return request | {"layout": request["layout"] | changes}

    def scribble(points):
        return outline(*[(rng.randrange(72), rng.randrange(48)) for _ in range(points)])

    def blob(x, y):
        corners = [rect(rng.uniform(1.4, 1.5), tau * n / 200) + complex(x, y) for n in range(200)]
        rounded = [(round(each.real, 2), round(each.imag, 2)) for each in corners]
        return {"outline": outline(*rounded), "sight": rng.choice(["low", "woods", "solid"])}

    def knot():
        return outline(*[(round(n / 1000, 3), n % 2 / 10) for n in range(200)])

    blobs = [blob(rng.randrange(72), rng.randrange(48)) for _ in range(200)]
    star = [rect(30, tau * n * 99 / 199) for n in range(199)]
    combs = [comb(rng.randrange(62), rng.randrange(42)) for _ in range(200)]
    moving = random_table(0, step="movement")
    wanderers = [
        team | {"path": [near(rng, team, 3) for _ in range(80)]}
        for team in moving["layout"]["teams"]
    ]
    roads = [each | {"going": "road"} for each in combs[:20]]
    shuttles = [
        team | {"x": 0, "y": 3, "path": outline(*[(10 * (n % 2), 3) for n in range(10)])}
        for team in moving["layout"]["teams"]
    ]
    comb_road = [comb(0, 0) | {"going": "road"}, *[blob(5, 3) for _ in range(100)]]
    knots = [{"outline": knot(), "shape": "line", "width": 9} for _ in range(100)]
    heap = [team | {"x": 0, "y": 0} for team in large["layout"]["teams"]]
    return {
        "1,000 teams, with odds": large | {"include_odds": True},
        "1,000 teams and a wall": with_a_wall(large),
        "1,000 teams in a heap": laid_out(large, teams=heap),
        "1,000 teams assaulting": random_table(0, 1000, "assault"),
        "200 pieces of 200 points": laid_out(usual, terrain=blobs),
        "200 combs of 200 points": laid_out(usual, terrain=combs),
        "a star of 199 points": laid_out(
            usual, terrain=[{"outline": outline(*[(z.real, z.imag) for z in star])}]
        ),
        "200 outlines that are scribbles": laid_out(
            usual, terrain=[{"outline": scribble(200)} for _ in range(200)]
        ),
        "500 pieces that cover the table": laid_out(
            usual, terrain=[box(-9, -9, 81, 57, "woods")] * 500
        ),
        "200 paths of 80 points": laid_out(moving, teams=wanderers, terrain=roads),
        "paths along a comb-shaped road": laid_out(moving, teams=shuttles, terrain=comb_road),
        "100 wide lines in tight zigzags": laid_out(usual, terrain=knots),
        "180 teams with long ids under each template": crowded_templates(),
        "250 teams and 80 freehand pieces, with odds": freehand_table(0) | {"include_odds": True},
    }
