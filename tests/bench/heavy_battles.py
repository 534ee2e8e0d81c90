"""The heaviest calls that battles allow, for `limits`."""

from itertools import cycle, islice

from tests.battles.games import start

STEPS = {"fow": ["starting", "movement", "shooting", "assault"], "cd": ["fire", "close_combat"]}
LONGEST = "\0" * 70


def forces(game, units, groups, count, name="", rate=20):
    """Two sides, each of so many units of so many groups."""
    if game == "fow":
        gun = {"name": name, "range": 99, "rate_of_fire": rate, "anti_tank": 0, "firepower": 6}
        group = {"type": "tank", "armor": {"front": 9, "side": 9}, "weapons": [gun]}
        unit, field = {"skill": "conscript", "motivation": "fearless"}, "teams"
        side, more = {"soviet": True, "motivation": "fearless"}, {"distance_unit": "cm"}
    else:
        group = {"weapon": {"type": "mortar", "rate_of_fire": 2}}
        unit, field, side, more = {"morale": 20}, "stands", {}, {}
    unit[field] = [group | {"name": f"{n}{name}", "count": count} for n in range(groups)]
    sides = [
        side | {"id": s, "units": [unit | {"id": f"{s}{n}{name}"} for n in range(units)]}
        for s in "AB"
    ]
    return {"sides": sides} | more


def call(game, army, actions, length=500):
    battle = start(game, army)["battle"]
    played = list(islice(cycle(actions), length))
    return f"{game}_play", {"battle": battle, "actions": played, "dice": {"seed": "s"}}


def ends(game):
    return [{"end_step": {"step": step}} for step in STEPS[game]]


def harmless_volleys(units, name=""):
    """Two turns in which every shot hits and is stopped without a die."""
    before, after = ends("fow")[:2], ends("fow")[2:]
    sure = {"range": 1, "fire": [{"to_hit_modifier": -1}]}
    return [
        action
        for own, enemy in ("AB", "BA")
        for action in (
            *before,
            *(
                {"shoot": {"unit": f"{own}{n}{name}", "target": f"{enemy}0{name}"} | sure}
                for n in range(units)
            ),
            *after,
        )
    ]


def everyone(army, field, **more):
    battle = start("fow" if field == "team" else "cd", army)["battle"]
    return [
        {"unit": unit["id"], field: member["id"]} | more
        for unit in battle["sides"][0]["units"]
        for member in unit[f"{field}s"]
    ]


def kinds():
    """Calls by name. `limits` fills a batch with each."""
    for game in STEPS:
        wide, small = forces(game, 50, 1, 10), forces(game, 1, 1, 1)
        yield f"{game}: starts of 1,000", (f"{game}_start_battle", forces(game, 5, 1, 100, LONGEST))
        yield f"{game}: 500 steps for 100 units", call(game, wide, ends(game))
        yield (
            f"{game}: 500 steps for 10 units of 100",
            call(game, forces(game, 5, 1, 100), ends(game)),
        )
        yield f"{game}: 500 steps for 2 units", call(game, small, ends(game))
    moves = [{"move": {"unit": f"A0{LONGEST}", "distance": 9}}] * 49
    long_names = forces("fow", 1, 1, 100, LONGEST)
    yield "fow: moves with long names", call("fow", long_names, [ends("fow")[0], *moves], 50)
    moves = [{"move": {"unit": "A0", "distance": 9.125}}] * 499
    yield "fow: moves of 100 tanks", call("fow", forces("fow", 1, 1, 100), [ends("fow")[0], *moves])
    yield (
        "fow: volleys of 2,000 shots",
        call("fow", forces("fow", 5, 1, 100), harmless_volleys(5), 18),
    )
    yield (
        "fow: volleys of 1 shot",
        call("fow", forces("fow", 50, 1, 1, rate=1), harmless_volleys(50)),
    )
    yield (
        "fow: volleys of 100 groups",
        call("fow", forces("fow", 2, 100, 1, rate=1), harmless_volleys(2), 48),
    )
    yield (
        "fow: volleys with long names",
        call("fow", forces("fow", 1, 1, 100, LONGEST, 3), harmless_volleys(1, LONGEST), 10),
    )
    army = forces("fow", 50, 10, 1)
    claim = {"claim_objective": {"side": "A", "teams": everyone(army, "team", distance=1)}}
    yield "fow: claims by 500 teams", call("fow", army, [claim], 1)
    army = forces("cd", 5, 1, 100)
    contact = {"contact": {"stands": everyone(army, "stand")}}
    yield (
        "cd: contacts of 500 stands",
        call("cd", army, [ends("cd")[0], contact, ends("cd")[1]], 12),
    )
    shot = {
        "unit": "A0",
        "phase": "general",
        "mode": "direct",
        "target_visible": True,
        "range_inches": 1,
    }
    yield "cd: fire by 100 stands", call("cd", army, [{"fire": shot}, *ends("cd")], 300)
