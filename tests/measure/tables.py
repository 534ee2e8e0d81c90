"""Random layouts for a battle, and calls that measure them."""

from tests.battles import flames_of_war
from tests.measure.shapes import random_piece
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
