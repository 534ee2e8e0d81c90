"""Plain armies: small duels, and crowds at the limits of a layout that are mostly too much work."""

import random

from tests.measure.shapes import box, outline
from tests.measure.tables import at_step, near, play
from tests.support.calls import ask

ON_FOOT = {"type": "infantry", "movement": {"cross_country": 6}}
RIFLE = {"name": "Rifle", "range": 16, "rate_of_fire": 2, "anti_tank": 2, "firepower": 6}
RIFLEMEN = ON_FOOT | {"count": 100, "weapons": [RIFLE]}
TRUCK = {"type": "transport", "movement": {"cross_country": 12}}


def crowd(step, spread, *actions, groups=(ON_FOOT | {"count": 100},), **more):
    """Five units of 100 teams a side, all within some distance of one point."""
    rng, teams = random.Random(0), [group | {"name": f"G{n}"} for n, group in enumerate(groups)]
    unit = {"skill": "trained", "motivation": "confident", "teams": teams}
    sides = [
        {"id": side, "soviet": False, "motivation": "confident"}
        | {"units": [unit | {"id": f"{side}{n}"} | (more if n else {}) for n in range(5)]}
        for side in "AB"
    ]
    started = ask("fow_start_battle", {"distance_unit": "inches", "sides": sides})
    battle = play(at_step(started["result"]["battle"], step), list(actions))["result"]["battle"]
    teams = [
        {"unit": unit["id"], "team": team["id"], "width": rng.uniform(1, 2)}
        | near(rng, {"x": 0, "y": 0}, spread)
        for side in battle["sides"]
        for unit in side["units"]
        for team in unit["teams"]
    ]
    entries = [{"side": "A", "line": outline(*[(n / 9, n % 2) for n in range(200)])}] * 20
    layout = {"teams": teams, "entries": entries}
    return {"battle": battle, "layout": layout, "include_placements": True}


def duel(group, step):
    """A battle of A against B, with one unit each."""
    unit = {"skill": "trained", "motivation": "confident", "teams": [group]}
    sides = [
        {"id": name, "soviet": False, "motivation": "confident", "units": [unit | {"id": name}]}
        for name in "AB"
    ]
    started = ask("fow_start_battle", {"distance_unit": "inches", "sides": sides})
    return at_step(started["result"]["battle"], step)


def tanks():
    armor = {"front": 1, "side": 1, "top": 1}
    return duel({"name": "T", "type": "tank", "armor": armor}, "movement")


def riflemen(count):
    """Two loose companies at the limit of their range, so that each shooter has its own targets."""
    rng = random.Random(1)
    placed = [
        {"unit": name, "team": f"I #{n + 1}", "x": rng.uniform(0, 25), "y": y + rng.uniform(0, 8)}
        for name, y in (("A", 0), ("B", 15))
        for n in range(count)
    ]
    battle = duel(RIFLEMEN | {"name": "I", "count": count}, "shooting")
    return {"battle": battle, "layout": {"teams": placed}}


def covered(request, sight):
    terrain = [box(-99, -99, 99, 99, sight, going="difficult")] * 500
    return request | {"layout": request["layout"] | {"terrain": terrain}}


def dragged(request, points):
    rng = random.Random(0)
    teams = [
        team | {"path": [near(rng, team, 0.05 if points > 1 else 9) for _ in range(points)]}
        if team["unit"] == "A0" or points == 1
        else team
        for team in request["layout"]["teams"]
    ]
    return request | {"layout": request["layout"] | {"teams": teams}}


def heaviest_placements():
    charge, flee = {"assault": {"unit": "A0", "target": "B0"}}, {"break_off": {"unit": "A0"}}
    motorised = (ON_FOOT | {"count": 50}, TRUCK | {"count": 50})
    return {
        "1,000 teams dragged": dragged(crowd("movement", 60), 1),
        "1,000 teams dragged in a heap": dragged(crowd("movement", 0.3, groups=motorised), 1),
        "100 paths of 100 points in a heap": dragged(crowd("movement", 2), 100),
        "100 paths of 150 points on 500 pieces": covered(
            dragged(crowd("movement", 30), 150), "low"
        ),
        "1,000 teams on 500 hills": covered(crowd("shooting", 30, groups=[RIFLEMEN]), "hill"),
        "500 teams that may mount, in a heap": crowd("movement", 0.3, groups=motorised),
        "400 reserves at 20 entries": crowd("movement", 9, in_reserve=True),
        "100 chargers in a crowd": crowd("assault", 30, charge),
        "100 chargers in a heap": crowd("assault", 2, charge),
        "100 teams that break off in a heap": crowd("assault", 2, charge, flee),
    }
