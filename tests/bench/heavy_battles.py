"""The heaviest calls that battles allow, for `limits` and for the tests of limits."""

from contextlib import suppress
from itertools import cycle, islice

from tests.battles.games import play, start
from umpire.contract.problems import RefusalError

STEPS = {"fow": ["starting", "movement", "shooting", "assault"], "cd": ["fire", "close_combat"]}
LONGEST = "\0" * 70
"""JSON takes six bytes for each of these."""


def forces(game, units, groups, count, name="", rate=20):
    """Two sides, each of so many units of so many groups. `name` ends every id."""
    if game == "fow":
        gun = weapon(f"Gun{name}", 99, rate, 0, 6)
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


def weapon(*ratings):
    return dict(
        zip(("name", "range", "rate_of_fire", "anti_tank", "firepower"), ratings, strict=True)
    )


def call(game, army, actions, length=500):
    battle = start(game, army)["battle"]
    played = list(islice(cycle(actions), length))
    return f"{game}_play", {"battle": battle, "actions": played, "dice": {"seed": "s"}}


def ends(game):
    return [{"end_step": {"step": step}} for step in STEPS[game]]


def harmless_volleys(units, name="", fire=({"to_hit_modifier": -1},)):
    """Two turns in which every shot hits and is stopped without a die."""
    before, after = ends("fow")[:2], ends("fow")[2:]
    sure = {"range": 1, "fire": list(fire)}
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


def volley_with_odds(shooters, targets, **facts):
    """One trained unit of some groups shoots at another."""
    unit = {"skill": "trained", "motivation": "confident"}
    sides = [
        {"id": name, "soviet": False, "motivation": "confident"}
        | {"units": [unit | {"id": name, "teams": teams}]}
        for name, teams in (("A", shooters), ("B", targets))
    ]
    army = {"sides": sides, "distance_unit": "inches"}
    battle = play("fow", start("fow", army)["battle"], ends("fow")[:2])["result"]["battle"]
    actions = [{"shoot": {"unit": "A", "target": "B"} | facts}]
    request = {"battle": battle, "actions": actions, "dice": {"seed": "s"}, "include_odds": True}
    return "fow_play", request


def tanks(count, rate=2):
    gun = weapon("Gun", 24, rate, 7, 4)
    armor = {"front": 4, "side": 2}
    return [{"name": "Tank", "count": count, "type": "tank", "armor": armor, "weapons": [gun]}]


def tanks_at_two_ranges():
    """17 tanks, each in an entry of its own, and by turns beyond and within 16 inches."""
    fire = [{"teams": [f"Tank #{n}"], "range": 17 if n % 2 else 15} for n in range(1, 18)]
    return volley_with_odds(tanks(17), tanks(10), range=15, fire=fire)


def whole_company():
    """40 teams with six kinds of weapon, at seven teams of infantry and their four half-tracks."""
    company = [
        {"name": ratings[0], "count": count, "type": "infantry", "weapons": [weapon(*ratings)]}
        for count, *ratings in [
            (28, "Rifle", 16, 2, 2, 6),
            (1, "Pistol", 4, 1, 1, 6),
            (4, "HMG", 24, 6, 2, 6),
            (3, "PTRD", 16, 2, 5, 5),
            (2, "Flame", 4, 2, 2, 1),
            (2, "Mortar", 16, 1, 1, 4),
        ]
    ]
    armor = {"front": 1, "side": 0}
    platoon = [
        {"name": "Men", "count": 7, "type": "infantry"},
        {"name": "251", "count": 4, "type": "armored_transporter", "armor": armor},
    ]
    return volley_with_odds(company, platoon, range=4)


def long_replay():
    """500 actions in a battle of 240 teams, with 36 volleys of 40 entries: one for each team."""
    each = [{"teams": [f"0 #{n}"]} for n in range(1, 41)]
    actions = harmless_volleys(3, fire=each) * 6 + ends("fow") * 125
    return call("fow", forces("fow", 3, 1, 40, rate=2), actions)


def near_miss():
    """An unknown name of the sort that takes longest to compare with the known ones."""
    hit = {"unit": "A0", "stand": "aab" * 20, "source": "small_arms", "result": "hit"}
    army = forces("cd", 1, 1, 1)
    army["sides"][0]["units"][0]["stands"] = [{"name": "a" * 50, "count": 5}]
    army["sides"][1]["units"][0]["stands"] = [{"name": "b"}]
    operation, request = call("cd", army, [{"hit": hit}], 1)
    return operation, request | {"include_odds": True}


def reports_owed():
    """A battle in which every stand is an AFV with a hit to report, and what that bars."""
    army = forces("cd", 50, 1, 10)
    for side in army["sides"]:
        for unit in side["units"]:
            unit["stands"] = [group | {"crew_quality": "trained"} for group in unit["stands"]]
    shot = {"unit": "A0", "target": "B0", "phase": "general", "mode": "direct", "range_inches": 1}
    shot |= {"target_visible": True, "source": "small_arms", "hit_number": 10}
    battle = play("cd", start("cd", army)["battle"], [{"fire": shot}])["result"]["battle"]
    for side in battle["sides"]:
        for unit in side["units"]:
            unit["stands"] = [stand | {"hits_to_report": 1} for stand in unit["stands"]]
    return "cd_play", {"battle": battle, "actions": [], "include_barred": True}


def long_ids():
    """Forces of 1,000 teams, whose units have ids of 200 characters that escape to 12 bytes."""
    army = forces("fow", 50, 1, 10, rate=1)
    for side in army["sides"]:
        for unit in side["units"]:
            unit["id"] = unit["id"].ljust(200, "\N{GRINNING FACE}")
    return army


def grown_to_the_limit():
    """A battle of `long_ids`, and the first volley that is refused. A unit lists its targets."""
    army = long_ids()
    own, enemy = (side["units"] for side in army["sides"])
    volleys = [
        {"shoot": {"unit": unit["id"], "target": target["id"], "range": 1, "fire": [fire]}}
        for unit in own
        for n, target in enumerate(enemy[:10], 1)
        for fire in [{"teams": [f"0 #{n}"], "to_hit_modifier": -1}]
    ]
    battle = play("fow", start("fow", army)["battle"], ends("fow")[:2])["result"]["battle"]
    for at_once in (50, 10, 1):
        with suppress(RefusalError):
            while volleys:
                battle = play("fow", battle, volleys[:at_once])["result"]["battle"]
                del volleys[:at_once]
    return battle, volleys[0]


def everyone(army, field, **more):
    battle = start("fow" if field == "team" else "cd", army)["battle"]
    return [
        {"unit": unit["id"], field: member["id"]} | more
        for unit in battle["sides"][0]["units"]
        for member in unit[f"{field}s"]
    ]


def kinds():
    """Calls by name. `limits` fills a batch with each."""
    yield from _of_both_games()
    yield from _of_flames_of_war()
    yield from _of_unlike_teams()
    yield from _of_command_decision()


def _of_both_games():
    for game in STEPS:
        wide, deep = forces(game, 50, 1, 10), forces(game, 5, 1, 100)
        yield f"{game}: starts of 100 units", (f"{game}_start_battle", wide)
        yield f"{game}: starts of 1,000", (f"{game}_start_battle", deep)
        yield f"{game}: 500 steps for 100 units", call(game, wide, ends(game))
        yield f"{game}: 500 steps for 10 units of 100", call(game, deep, ends(game))
        yield f"{game}: 500 steps for 2 units", call(game, forces(game, 1, 1, 1), ends(game))
        operation, request = call(game, forces(game, 50, 1, 1), ends(game), 2)
        yield f"{game}: what 100 units are barred", (operation, request | {"include_barred": True})


def _of_flames_of_war():
    def volleys(shape, length, name="", rate=20, **fire):
        actions = harmless_volleys(shape[0], name, **fire)
        return call("fow", forces("fow", *shape, name, rate), actions, length)

    for name, words in (("", "short"), (LONGEST, "long")):
        moves = [{"move": {"unit": f"A0{name}", "distance": 9.125}}] * 499
        army = forces("fow", 1, 1, 100, name)
        yield f"fow: moves of 100, {words} names", call("fow", army, [ends("fow")[0], *moves])
    yield "fow: volleys of 2,000 shots", volleys((5, 1, 100), 9)
    yield "fow: volleys of 1 shot", volleys((50, 1, 1), 500, rate=1)
    yield "fow: volleys of 100 groups", volleys((2, 100, 1), 48, rate=1)
    yield "fow: volleys with long names", volleys((1, 1, 100), 50, LONGEST, 3)
    entries = [{"to_hit_modifier": -1}] + [{}] * 99
    yield "fow: volleys of 100 entries", volleys((1, 100, 1), 50, rate=1, fire=entries)
    army = forces("fow", 50, 10, 1)
    claim = {"claim_objective": {"side": "A", "teams": everyone(army, "team", distance=1)}}
    yield "fow: claims by 500 teams", call("fow", army, [claim], 1)


def _unlike_teams(units=1, groups=100, **more):
    """Units in which every team is a group of its own, with ratings of its own."""
    army = forces("fow", units, groups, 1, rate=1)
    for side in army["sides"]:
        for unit in side["units"]:
            unit["teams"] = [
                group | {"assault_rating": n % 20, "armor": {"front": 20, "side": 9 + n % 9}} | more
                for n, group in enumerate(unit["teams"])
            ]
    return army


def _with_odds(question, after):
    """The same call from some way in, with the odds of the action that is then its first."""
    operation, request = question
    battle = play("fow", request["battle"], request["actions"][:after], dice=request["dice"])
    rest = {"battle": battle["result"]["battle"], "actions": request["actions"][after:]}
    return operation, request | rest | {"include_odds": True}


def _of_unlike_teams():
    starting, movement, shooting, _ = ends("fow")
    guns = [weapon(f"MG {n}", 9, 1, 0, 6) | {"vehicle_mg": True} for n in range(10)]
    armed = _unlike_teams(weapons=guns)
    yield "fow: volleys of 1,000 weapons", call("fow", armed, harmless_volleys(1), 50)
    too_far = harmless_volleys(1, fire=[{"range": 10}] * 99 + [{"to_hit_modifier": -1}])
    yield "fow: 99 entries out of range", call("fow", armed, too_far, 5)
    yield "fow: options of 1,000 weapons", call("fow", armed, [starting, movement], 2)
    flanks = [
        {"teams": [f"{n} #1"], "flanked": [f"{n} #1"], "to_hit_modifier": -1} for n in range(100)
    ]
    flanking = call("fow", _unlike_teams(), harmless_volleys(1, fire=flanks), 3)
    yield "fow: 100 entries, each at a flank", flanking
    yield "fow: those entries, with odds", _with_odds(flanking, after=2)
    moves = [starting, *[{"move": {"unit": "A0", "distance": 1}}] * 499]
    yield "fow: moves of 100 groups", call("fow", _unlike_teams(), moves)

    battery = _unlike_teams(50, 4, bombardment={"range": 99, "anti_tank": 0, "firepower": 6})
    under = [{"unit": f"B{u}", "team": f"{g} #1"} for u in range(50) for g in range(4)]
    shells = [{"bombard": {"unit": f"A{n}", "range": 9, "under_template": under}} for n in range(9)]
    bombarding = call("fow", battery, [starting, movement, *shells], 11)
    yield "fow: bombardments of 200 teams in 50 units", bombarding
    yield "fow: those bombardments, with odds", _with_odds(bombarding, after=2)

    carriers = _unlike_teams(type="armored_transporter")
    carriers["sides"][0] = _unlike_teams(type="infantry", armor=None)["sides"][0]
    charge = [starting, movement, shooting, {"assault": {"unit": "A0", "target": "B0"}}]
    fight = call("fow", carriers, [*charge, {"fight": {"unit": "A0"}}], 5)
    fight[1]["dice"]["rolls"] = [6] * 10
    yield "fow: a fight of 100 against 100", fight
    yield "fow: that fight, with odds", _with_odds(fight, after=4)
    operation, request = call("fow", _unlike_teams(50, 10, type="infantry", armor=None), charge, 4)
    yield "fow: a charge at a side of 50 units", (operation, request | {"include_barred": True})
    yield "fow: options to assault", call("fow", _unlike_teams(50, 10), charge, 3)


def _of_command_decision():
    army = forces("cd", 5, 1, 100)
    contact = {"contact": {"stands": everyone(army, "stand")}}
    yield "cd: contacts of 500", call("cd", army, [ends("cd")[0], contact, ends("cd")[1]], 12)
    shot = {"unit": "A0", "phase": "general", "mode": "direct"}
    shot |= {"target_visible": True, "range_inches": 1}
    yield "cd: fire by 100 stands", call("cd", army, [{"fire": shot}, *ends("cd")], 300)
    miss = {"target": "B0", "source": "small_arms", "hit_number": 1, "hit_modifier": -1}
    groups = forces("cd", 1, 100, 1)
    yield "cd: fire by 100 groups", call("cd", groups, [{"fire": shot | miss}, *ends("cd")], 150)
    gunners = forces("cd", 1, 100, 1)
    for n, group in enumerate(gunners["sides"][0]["units"][0]["stands"]):
        bands = [{"range_inches": 9, "hit_number": 1 + n % 9}]
        group["weapon"] = {"type": "other", "rate_of_fire": 19, "bands": bands}
    aimed = {"fire": shot | {"target": "B0", "source": "small_arms"}}
    operation, request = call("cd", gunners, [aimed], 1)
    yield "cd: 1,900 unlike dice, with odds", (operation, request | {"include_odds": True})
    pin = {"pin": {"unit": "A0", "cause": "fire"}}
    yield "cd: pins of 100 stands", call("cd", army, [pin])
    hit = {"hit": {"unit": "A0", "stand": "0 #100", "source": "small_arms", "result": "hit"}}
    yield "cd: 500 hits", call("cd", army, [hit])
