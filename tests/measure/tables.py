"""Random layouts for a battle, and calls that measure them."""

import random
from cmath import rect
from math import tau

from tests.battles import flames_of_war
from tests.measure.shapes import box, outline, random_piece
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


def random_layout(rng, battle, pieces, width, depth):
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
        "terrain": [random_piece(rng, width, depth) for _ in range(pieces)],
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


def with_a_wall(request):
    """The sides face each other across a wall, so that none of the many in range is seen."""
    ours = {unit["id"] for unit in request["battle"]["sides"][0]["units"]}
    teams = [
        team | {"y": (team["y"] / 4 + 4) * (1 if team["unit"] in ours else -1)}
        for team in request["layout"]["teams"]
    ]
    terrain = [*request["layout"]["terrain"], box(-20, -0.5, 100, 0.5)]
    return request | {"layout": request["layout"] | {"teams": teams, "terrain": terrain}}


def heaviest():
    """Requests at the limits of a layout, by name. Most are refused as too much work."""
    rng, usual, large = random.Random(0), random_table(0), random_table(0, 1000)

    def laid_out(request, **changes):
        return request | {"layout": request["layout"] | changes}

    def scribble(points):
        return outline(*[(rng.randrange(72), rng.randrange(48)) for _ in range(points)])

    def comb(x, y):
        teeth = [(x + n / 20, y + (n % 2) * 6) for n in range(198)]
        return {"outline": outline(*teeth, (x + 10, y - 1), (x, y - 1)), "sight": "woods"}

    def blob(x, y):
        corners = [rect(rng.uniform(1.4, 1.5), tau * n / 200) + complex(x, y) for n in range(200)]
        rounded = [(round(each.real, 2), round(each.imag, 2)) for each in corners]
        return {"outline": outline(*rounded), "sight": rng.choice(["low", "woods", "solid"])}

    blobs = [blob(rng.randrange(72), rng.randrange(48)) for _ in range(200)]
    star = [rect(30, tau * n * 99 / 199) for n in range(199)]
    combs = [comb(rng.randrange(62), rng.randrange(42)) for _ in range(200)]
    moving = random_table(0, step="movement")
    wanderers = [
        team | {"path": [near(rng, team, 3) for _ in range(80)]}
        for team in moving["layout"]["teams"]
    ]
    roads = [each | {"going": "road"} for each in combs[:20]]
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
    }
