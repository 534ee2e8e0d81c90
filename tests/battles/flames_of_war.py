"""Random Flames of War forces and facts, and a tabletop that follows events."""

from itertools import pairwise

from tests.battles.helpers import kinds_with, some, sometimes, units

WEIGHTS = {"shoot": 8, "move": 2, "end_step": 2, "lose_commander": 0.05, "claim_objective": 0.5}
HEAVIEST_ACTION = "shoot"

MOTIVATIONS = ["fearless", "confident", "reluctant"]
VEHICLES = ["tank", "tank", "assault_gun", "transport", "armored_transporter"]
ON_FOOT = ["infantry", "infantry", "gun", "tankodesantniki"]
UNIT_TYPES = ["strelkovaya", "light_tankovaya_t26", "light_tankovaya_bt", "tankovaya", "other"]
STEPS = ["starting", "movement", "shooting", "shooting_morale", "assault", "assault_morale"]
OF_A_SIDE = kinds_with("side", "FowAction")
OF_A_UNIT = kinds_with("unit", "FowAction")


def weapon(name, rng):
    ratings = {
        "rate_of_fire": rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 5]),
        "anti_tank": rng.randint(1, 9),
    }
    return (
        {"name": name, "range": rng.choice([8, 16, 24, 32]), "firepower": rng.randint(2, 6)}
        | ratings
        | sometimes(rng, 0.3, moving_rate_of_fire=rng.randint(0, 3), slow_firing=True)
        | sometimes(rng, 0.2, pinned_rate_of_fire=rng.randint(0, 2))
    )


def group(name, count, rng):
    kind = rng.choice(VEHICLES + ON_FOOT)
    armed = rng.choice([0, 1, 1, 1, 1, 2, 2])
    teams = {"name": name, "count": count, "type": kind}
    teams["weapons"] = [weapon(each, rng) for each in ["Main gun", "MG"][:armed]]
    if kind in ON_FOOT:
        teams |= sometimes(rng, 0.25, komissar=True)
    elif rng.random() < 0.8:
        teams["armor"] = {"front": rng.randint(1, 6), "side": rng.randint(0, 3)}
    elif kind != "transport":
        teams["save"] = rng.randint(3, 6)
    return teams | sometimes(rng, 0.15, attached=True, protected_ammo=True)


def unit(name, size, rng):
    cuts = sorted({0, size, *rng.choices(range(size), k=rng.randint(0, 3))})
    return {
        "id": name,
        "type": rng.choice(UNIT_TYPES),
        "skill": rng.choice(["conscript", "trained", "veteran"]),
        "motivation": rng.choice(MOTIVATIONS),
        "teams": [group(f"Team {a}", b - a, rng) for a, b in pairwise(cuts)],
    } | sometimes(rng, 0.15, in_reserve=True, hits_to_pin=rng.randint(1, 10))


def forces(rng, members):
    """Two sides with that many teams between them, in units of 4 or, in a large battle, of 10."""
    size = 4 if members < 100 else 10
    sides = [
        {
            "id": name,
            "soviet": rng.random() < 0.7,
            "motivation": rng.choice(MOTIVATIONS),
            "units": [unit(f"{name} {n + 1}", size, rng) for n in range(members // size // 2)],
        }
        for name in ("Red", "Blue")
    ]
    house = sometimes(rng, 0.2, hen_and_chicks_move=8, wave_score=rng.randint(1, 6))
    return {"sides": sides, "distance_unit": rng.choice(["inches", "cm"]), "house_rules": house}


def subjects(battle):
    return [
        *({"action": kind, "side": side["id"]} for kind in OF_A_SIDE for side in battle["sides"]),
        *({"action": kind, "unit": name} for kind in OF_A_UNIT for name in units(battle)),
        *({"action": "end_step", "step": step} for step in STEPS),
    ]


def everyone(battle, side):
    return [
        {"unit": each["id"], "team": team["id"], "distance": 0}
        for owner in battle["sides"]
        for each in owner["units"]
        for team in each["teams"]
        if side in (None, owner["id"])
    ]


def easiest_facts(option, battle):
    """Sets of facts, of which one is allowed if any is."""
    match option["action"]:
        case "wave_roll":
            return [{"enemy_teams": []}]
        case "deploy_wave" | "move":
            return [{"distance": 0}]
        case "claim_objective":
            return [{"teams": everyone(battle, option["side"])}]
        case "shoot":
            groups = units(battle)[option["unit"]]["groups"]
            names = {gun["name"] for each in groups for gun in each.get("weapons", ())}
            fire = [{"weapon": name} for name in sorted(names)] or [{}]
            return [{"target": target, "range": 0, "fire": fire} for target in units(battle)]
    return [{}]


def facts(option, battle, rng):
    """What a player might report. It is usually allowed."""
    match option["action"]:
        case "wave_roll":
            seen = rng.choice(["hidden", "concealed", "concealed", "in_view"])
            enemy = {"distance": rng.choice([8, 21, 30, 40]), "form_up_point": seen}
            return {"enemy_teams": [enemy] * rng.randint(0, 2)}
        case "rally" | "platoon_morale":
            victim = {"komissar_shoots": rng.choice(option["teams"])} if "teams" in option else {}
            return sometimes(rng, 0.3, commander_joined=True) | victim
        case "remount":
            return sometimes(rng, 0.3, commander_joined=True)
        case "deploy_wave":
            return {"distance": rng.choice([2, 6, 6, 16])}
        case "claim_objective":
            near = some(everyone(battle, None), rng)[:4]
            return {"teams": [each | {"distance": rng.choice([4, 11])} for each in near]}
        case "move":
            distance = rng.choice([0, 3, 6, 6.0001, 7, 16])
            return {"distance": distance} | sometimes(rng, 0.4, teams=some(option["teams"], rng))
        case "shoot":
            return volley(option, battle, rng)
        case "record":
            kind = rng.choice(["destroyed", "bailed_out", "bailed_out", "remounted"])
            return {kind: some(option["teams"], rng)[:2]} | sometimes(
                rng, 0.4, pinned=rng.random() < 0.7
            )
    return {}


def volley(option, battle, rng):
    target = rng.choice(option["targets"])
    aimed_at = some([team["id"] for team in units(battle)[target]["teams"]], rng)
    first = sometimes(
        rng,
        0.4,
        teams=some(option["teams"], rng),
        weapon=rng.choice(option["weapons"]),
        range=rng.choice([4, 17]),
        side_armor=True,
        to_hit_modifier=rng.randint(-2, 2),
    )
    return {"target": target, "range": rng.choice([2, 8, 8, 16, 20])} | sometimes(
        rng,
        0.25,
        fire=[first, {}],
        target_teams=aimed_at,
        concealed=True,
        gone_to_ground=rng.random() < 0.5,
        bulletproof_cover=True,
    )


def view(battle):
    """The readable fields that a tabletop shows."""
    return {
        "now": (battle["turn"], battle["side"], battle["step"]),
        "winner": battle.get("winner"),
        "commanders": {side["id"] for side in battle["sides"] if side["has_commander"]},
        "units": {
            name: {field: each[field] for field in ("status", "pinned", "waves_lost")}
            | {"teams": {team["id"]: team["condition"] for team in each["teams"]}}
            for name, each in units(battle).items()
        },
    }


CONDITION_AFTER = {"destroyed": "destroyed", "bailed_out": "bailed_out", "remounted": "fighting"}
UNIT_AFTER = {
    "pinned": {"pinned": True},
    "rallied": {"pinned": False},
    "unit_destroyed": {"status": "destroyed", "pinned": False},
    "permanently_destroyed": {"status": "permanently_destroyed"},
    "deployed": {"status": "on_table"},
    "arrived": {"status": "on_table"},
}
CHANGING_NOTHING = {"held", "rally_failed", "remount_failed", "moved", "shot", "hit", "missed"}
EVENTS = {
    *(*CONDITION_AFTER, *UNIT_AFTER, *CHANGING_NOTHING),
    *("wave_coming", "step_began", "commander_lost", "battle_won"),
}


def apply(table, event):
    """Change a view by an event alone."""
    kind, about = event["type"], table["units"].get(event.get("unit"))
    if kind in CONDITION_AFTER:
        assert CONDITION_AFTER[kind] not in [about["teams"][team] for team in event["teams"]]
        about["teams"] |= dict.fromkeys(event["teams"], CONDITION_AFTER[kind])
    elif kind in UNIT_AFTER:
        assert about | UNIT_AFTER[kind] != about
        about |= UNIT_AFTER[kind]
    elif kind == "wave_coming":
        about["teams"] = dict.fromkeys(event["teams"], "fighting")
        about |= {"status": "awaiting_wave", "waves_lost": about["waves_lost"] + 1}
    elif kind == "step_began":
        table["now"] = (event["turn"], event["side"], event["step"])
    elif kind == "commander_lost":
        table["commanders"].remove(event["side"])
    elif kind == "battle_won":
        table["winner"] = event["side"]
