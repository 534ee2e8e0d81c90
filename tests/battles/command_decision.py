"""Random Command Decision forces and facts, and a tabletop that follows events."""

from itertools import combinations, pairwise

from tests.battles.helpers import kinds_with, some, sometimes, units

WEIGHTS = {"fire": 6, "hit": 4, "end_step": 3, "contact": 3, "rally": 0.5, "end_battle": 0.03}
HEAVIEST_ACTION = "fire"

CREWS = ["green", "trained", "experienced", "veteran", "elite"]
WEAPONS = ["mortar", "artillery", "light_aa", "other", "other"]
PHASES = ["opportunity", "close", "general"]
SOURCES = ["small_arms", "high_explosive", "anti_tank"]
EFFECTS = ["pinned", "forced_back", "shaken", "demoralized"]
POSITIONS = ["in_halftrack", "in_afv", "riding"]
OF_A_UNIT = kinds_with("unit", "CdAction")


def bands(rng):
    ranges = sorted(some([3, 10, 20, 30], rng))
    return [{"range_inches": inches, "hit_number": rng.randint(1, 8)} for inches in ranges]


def group(name, count, rng):
    weapon = {"type": rng.choice(WEAPONS), "rate_of_fire": rng.choice([0, 1, 1, 1, 2, 2, 3])}
    weapon |= sometimes(rng, 0.5, ammunition=rng.randint(0, 6))
    weapon |= sometimes(rng, 0.8, bands=bands(rng))
    toughness = sometimes(rng, 0.4, crew_quality=rng.choice(CREWS))
    return (
        {"name": name, "count": count}
        | (toughness or sometimes(rng, 0.8, hits_to_eliminate=rng.randint(1, 4)))
        | sometimes(rng, 0.85, movement=rng.choice([6, 12, 15, 22.5, 30]), weapon=weapon)
    )


def unit(name, size, rng):
    cuts = sorted({0, size, *rng.choices(range(size), k=rng.randint(0, 3))})
    stands = [group(f"Stand {a}", b - a, rng) for a, b in pairwise(cuts)]
    return {"id": name, "morale": rng.randint(5, 11), "stands": stands}


def forces(rng, members):
    """Two sides with that many stands between them, in units of 4 or, in a large battle, of 10."""
    size = 4 if members < 100 else 10
    sides = [
        {
            "id": name,
            "units": [unit(f"{name} {n + 1}", size, rng) for n in range(members // size // 2)],
        }
        for name in ("Red", "Blue")
    ]
    row = rng.choices(["no_effect", "damaged", "disabled"], k=rng.randint(1, 4))
    house = sometimes(
        rng,
        0.4,
        damage_rule=rng.choice(["standard", "crew_quality"]),
        damage_table=sometimes(rng, 0.4, **dict.fromkeys(some(CREWS, rng), row)),
        morale_failures=some(EFFECTS, rng),
    )
    return {"sides": sides, "house_rules": house}


def everyone(battle):
    return [(name, stand) for name, each in units(battle).items() for stand in each["stands"]]


def subjects(battle):
    """A stand has an option of its own only when it owes something."""
    owing = any("owes" in stand for _, stand in everyone(battle))
    of_a_stand = ["morale_effect", "forced_back"] if owing else ["morale_effect"]
    return [
        *({"action": kind, "unit": name} for kind in OF_A_UNIT for name in units(battle)),
        *(
            {"action": kind, "unit": name, "stand": stand["id"]}
            for kind in of_a_stand
            for name, stand in everyone(battle)
        ),
        *(
            {"action": "hit", "unit": name, "stand": stand["id"]}
            for name, stand in everyone(battle)
            if "hits_to_report" in stand
        ),
        {"action": "contact"},
        {"action": "end_battle"},
        *({"action": "end_step", "step": step} for step in ("fire", "morale", "close_combat")),
    ]


def easiest_facts(option, battle):
    """Sets of facts, of which one is allowed if any is."""
    match option["action"]:
        case "fire":
            shot = {"mode": "direct", "target_visible": True, "range_inches": 0}
            return [shot | {"phase": phase} for phase in PHASES]
        case "hit":
            stands = units(battle)[option["unit"]]["stands"]
            free = [stand["id"] for stand in stands if "hits_to_report" not in stand]
            if "stand" in option:
                return [{"source": source, "result": "hit"} for source in SOURCES]
            return [{"source": "small_arms", "result": "hit", "stand": each} for each in free]
        case "regroup":
            ids = [stand["id"] for stand in units(battle)[option["unit"]]["stands"]]
            return [{"stands": list(pair)} for pair in combinations(ids, 2)]
        case "pin":
            return [{"cause": "voluntary"}]
        case "contact":
            return [{"stands": [{"unit": u, "stand": s["id"]}]} for u, s in everyone(battle)]
        case "morale_effect":
            return [{"effect": "none"}]
    return [{}]


def facts(option, battle, rng):
    """What a player might report. It is usually allowed."""
    named = sometimes(rng, 0.4, stands=some(option["stands"], rng)) if "stands" in option else {}
    match option["action"]:
        case "fire":
            return shot(option, rng) | named | aim(option, battle, rng)
        case "hit":
            result = rng.choice(["hit", "hit", "damaged", "damaged", "disabled", "destroyed"])
            stand = option.get("stand") or rng.choice(option["stands"])
            source = rng.choice(SOURCES)
            source = option.get("source", source) if rng.random() < 0.9 else source
            hit = {"stand": stand, "source": source, "result": result}
            return hit | sometimes(rng, 0.2, phase=rng.choice(PHASES))
        case "regroup":
            return {"stands": rng.sample(option["stands"], 2)}
        case "end_battle":
            return sometimes(rng, 0.5, winner=rng.choice(battle["sides"])["id"])
        case "pin":
            return {"cause": rng.choice(["voluntary", "fire", "morale"])} | named
        case "morale_check":
            return sometimes(rng, 0.3, other_modifier=rng.randint(-3, 2))
        case "contact":
            near = some(everyone(battle), rng)[: rng.randint(1, 4)]
            return {"stands": [{"unit": name, "stand": stand["id"]} for name, stand in near]}
        case "morale_effect":
            return {"effect": rng.choice(["none", *EFFECTS])}
        case "forced_back":
            return falling_back(option, rng)
    return named


def shot(option, rng):
    return {
        "phase": rng.choice(PHASES + option["phases"]),
        "mode": rng.choice(["direct", "direct", "direct", "indirect"]),
        "target_visible": rng.random() < 0.9,
        "range_inches": rng.choice([3, 8, 10, 10.0001, 24]),
    } | sometimes(rng, 0.3, target_type=rng.choice(["soft", "armored"]))


def aim(option, battle, rng):
    """Most fire has a target, and then Umpire throws the hits."""
    if "targets" not in option or rng.random() < 0.25:
        return {}
    target = rng.choice(option["targets"])
    return {"target": target, "source": rng.choice(SOURCES)} | sometimes(
        rng,
        0.25,
        target_stands=some([stand["id"] for stand in units(battle)[target]["stands"]], rng),
        hit_number=rng.randint(0, 11),
        hit_modifier=rng.randint(-3, 2),
        passengers=rng.choice(POSITIONS),
    )


def falling_back(option, rng):
    stands = option.get("stands") or [option["stand"]]
    part = sometimes(rng, 0.2, stand=rng.choice(stands))
    part = {} if option["due"] else part or sometimes(rng, 0.2, stands=some(stands, rng))
    staying = {"surrounded": some(stands, rng), "entrenched": some(stands, rng)}
    return part | sometimes(rng, 0.3, **staying, in_open=False)


SHOWN = ("status", "ammunition", "pinned_through_turn", "morale_state", "gone_for_good")


def view(battle):
    """The readable fields that a tabletop shows. Movement and rate of fire follow from `status`."""
    return {
        "now": (battle["turn"], battle["step"]),
        "result": battle.get("winner", battle.get("drawn")),
        "stands": {
            (name, stand["id"]): {field: stand.get(field) for field in SHOWN}
            | hit_track(stand, each)
            for name, each in units(battle).items()
            for stand in each["stands"]
        },
    }


def hit_track(stand, its_unit):
    """A stand on the table shows its hits, if its group counts them."""
    [ratings] = [g for g in its_unit["groups"] if g["name"] == stand["id"].rpartition(" #")[0]]
    taken = 0 if stand["status"] == "destroyed" else stand.get("hits_taken", 0)
    return {"counts_hits": "hits_to_eliminate" in ratings, "hits_taken": taken}


OFF_THE_TABLE = {"pinned_through_turn": None, "morale_state": None, "hits_taken": 0}
STAND_AFTER = {
    "damaged": {"status": "damaged"},
    "disabled": {"status": "disabled"},
    "destroyed": {"status": "destroyed"} | OFF_THE_TABLE,
    "unpinned": {"pinned_through_turn": None},
    "shaken": {"morale_state": "shaken"},
    "demoralized": {"morale_state": "demoralized"},
    "rallied": {"morale_state": None},
}
CHANGING_NOTHING = {"fired", "missed", "morale_passed", "morale_failed", "no_effect", "fell_back"}
EVENTS = {
    *(*STAND_AFTER, *CHANGING_NOTHING),
    *("ammunition_spent", "out_of_ammunition", "hit", "pinned", "regrouped"),
    *("step_began", "battle_won", "battle_drawn"),
}
EVEN_IF_DESTROYED = {"fired", "ammunition_spent", "out_of_ammunition", "regrouped"}


def apply(table, event):
    """Change a view by an event alone."""
    kind = event["type"]
    stands = [table["stands"][event["unit"], each] for each in event.get("stands", ())]
    if kind == "step_began":
        table["now"] = (event["turn"], event["step"])
    elif kind in ("battle_won", "battle_drawn"):
        table["result"] = event.get("side", True)
    elif kind == "regrouped":
        stands[0]["status"], stands[1]["gone_for_good"] = "operational", True
    for stand in stands:
        assert stand["status"] != "destroyed" or kind in EVEN_IF_DESTROYED
        stand |= STAND_AFTER.get(kind, {})
        if kind == "hit" and stand["counts_hits"]:
            stand["hits_taken"] += event.get("hits", 1)
        elif kind == "pinned":
            stand["pinned_through_turn"] = event["turn"]
        elif kind == "ammunition_spent":
            stand["ammunition"] -= 1
        elif kind == "out_of_ammunition":
            assert stand["ammunition"] == 0
