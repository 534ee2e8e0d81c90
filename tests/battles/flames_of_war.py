"""Random Flames of War forces, and the facts that their players might report."""

from itertools import pairwise

from tests.battles.flames_of_war_tabletop import EVENTS, apply, view
from tests.battles.helpers import kinds_with, some, sometimes, units

__all__ = ["EVENTS", "apply", "view"]

WEIGHTS = {
    "shoot": 8,
    "bombard": 4,
    "assault": 5,
    "defensive_fire": 2,
    "fight": 3,
    "counterattack": 4,
    "move": 3,
    "end_step": 2,
    "commander_roll": 20,
    "dismount": 0.7,
    "send_to_rear": 0.3,
    "claim_objective": 0.5,
    "lose_commander": 0.05,
    "end_battle": 0.02,
}
HEAVIEST_ACTION = "shoot"

MOTIVATIONS = ["fearless", "confident", "reluctant"]
VEHICLES = ["tank", "tank", "assault_gun", "transport", "armored_transporter"]
ON_FOOT = ["infantry", "infantry", "gun", "tankodesantniki"]
UNIT_TYPES = ["strelkovaya", "light_tankovaya_t26", "light_tankovaya_bt", "tankovaya", "other"]
STEPS = ["starting", "movement", "shooting", "shooting_morale", "assault", "assault_morale"]
GOING = ["cross_country", "road", "slow", "difficult", "difficult", "very_difficult"]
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
        | sometimes(rng, 0.5 if name == "MG" else 0, vehicle_mg=True)
        | sometimes(rng, 0.1, no_he=True)
    )


def group(name, count, rng):
    kind = rng.choice(VEHICLES + ON_FOOT)
    armed = rng.choice([0, 1, 1, 1, 1, 2, 2])
    teams = {"name": name, "count": count, "type": kind}
    teams["weapons"] = [weapon(each, rng) for each in ["Main gun", "MG"][:armed]]
    shells = {"range": rng.choice([24, 72]), "anti_tank": rng.randint(1, 5)}
    shells["firepower"] = rng.randint(1, 6)
    allowances = {"cross_country": rng.choice([4, 6, 12])} | sometimes(rng, 0.5, road=16, rough=4)
    teams |= sometimes(rng, 0.6 if kind == "gun" else 0.1, bombardment=shells)
    teams |= sometimes(rng, 0.3, movement=allowances, assault_rating=rng.randint(1, 5))
    if kind in ON_FOOT:
        teams |= sometimes(rng, 0.25, komissar=True, gun_shield=kind == "gun")
    elif rng.random() < 0.8:
        teams["armor"] = {"front": rng.randint(1, 6), "side": rng.randint(0, 3)}
        teams["armor"] |= sometimes(rng, 0.5, top=rng.randint(0, 2))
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
    } | sometimes(rng, 0.15, in_reserve=True, dug_in=True, hits_to_pin=rng.randint(1, 10))


def with_passengers(unit, rng):
    """Some of its vehicles have their own capacity or a passenger's weapon, and some start full."""
    seats, on_foot = [], []
    for each in unit["teams"]:
        ids = [f"{each['name']} #{n + 1}" for n in range(each["count"])]
        if each["type"] in ON_FOOT:
            on_foot += ids
            continue
        each |= sometimes(rng, 0.3, capacity=rng.randint(0, 2))
        for gun in each["weapons"]:
            gun |= sometimes(rng, 0.1, passenger_fired=True)
        carries = "transport" in each["type"] or "armor" in each
        seats += ids * each.get("capacity", 2 * carries)
    rng.shuffle(seats)
    pairs = [{"team": team, "vehicle": seat} for team, seat in zip(on_foot, seats, strict=False)]
    return unit | (sometimes(rng, 0.6, mounted=pairs) if pairs else {})


def side(name, count, size, rng):
    """Its last unit may be independent, or a headquarters that may hold its commander."""
    *_, last = army = [unit(f"{name} {n + 1}", size, rng) for n in range(count)]
    last["role"] = rng.choice(["platoon", "platoon", "headquarters", "headquarters", "independent"])
    if last["role"] == "headquarters" and rng.random() < 0.8:
        others = unit(name, size - 1, rng)["teams"]
        last["teams"] = [group("Commander", 1, rng) | {"commander": True}, *others]
    return {
        "id": name,
        "soviet": rng.random() < 0.7,
        "motivation": rng.choice(MOTIVATIONS),
        "units": army,
    } | sometimes(rng, 0.5, stormtroopers=True, reserves_from_turn=rng.randint(1, 2))


def forces(rng, members, passengers=True):
    """Two sides with that many teams between them, in units of 4 or, in a large battle, of 10."""
    size = 4 if members < 100 else 10
    sides = [side(name, members // size // 2, size, rng) for name in ("Red", "Blue")]
    house = sometimes(rng, 0.2, hen_and_chicks_move=8, wave_score=rng.randint(1, 6))
    scale = rng.choice(["inches", "cm"])
    for each in sides if passengers else ():
        each["units"] = [with_passengers(one, rng) for one in each["units"]]
    return {"sides": sides, "distance_unit": scale, "house_rules": house}


def subjects(battle):
    return [
        *({"action": kind, "side": side["id"]} for kind in OF_A_SIDE for side in battle["sides"]),
        *({"action": kind, "unit": name} for kind in OF_A_UNIT for name in units(battle)),
        *({"action": "end_step", "step": step} for step in STEPS),
        {"action": "end_battle"},
    ]


def everyone(battle, side):
    return [
        {"unit": each["id"], "team": team["id"], "distance": 0}
        for owner in battle["sides"]
        for each in owner["units"]
        for team in each["teams"]
        if side in (None, owner["id"])
    ]


def left(unit):
    """Its teams that can be aimed at."""
    return [
        team["id"]
        for team in unit["teams"]
        if team["condition"] != "destroyed" and not team.keys() & {"riding", "in_rear"}
    ]


def friends(battle, side):
    return [{"unit": each["unit"], "team": each["team"]} for each in everyone(battle, side)]


def seat(team, vehicle):
    return {"team": team, "vehicle": vehicle["team"], "vehicle_unit": vehicle["unit"]}


def named_by(option):
    return [{"unit": u["unit"], "team": t} for u in option["teams_by_unit"] for t in u["teams"]]


def likeliest_targets(battle):
    """One team of each unit: a vehicle if it has one, as any weapon may shoot at that."""
    for name, each in units(battle).items():
        vehicles = {group["name"] for group in each["groups"] if group["type"] in VEHICLES}
        teams = sorted(left(each), key=lambda team: team.rpartition(" #")[0] not in vehicles)
        yield from ({"unit": name, "team": team} for team in teams[:1])


def easiest_facts(option, battle):
    """Sets of facts, of which one is allowed if any is."""
    match option["action"]:
        case "wave_roll":
            return [{"enemy_teams": []}]
        case "deploy_wave" | "move":
            return [{"distance": 0}]
        case "claim_objective":
            return [{"teams": everyone(battle, option["side"])}]
        case "commander_roll":
            return [{"substitute": each} for each in friends(battle, option["side"])]
        case "mount":
            teams = [team["id"] for team in units(battle)[option["unit"]]["teams"]]
            return [{"teams": [seat(t, v)]} for t in teams for v in friends(battle, battle["side"])]
    return easiest_attacks(option, battle)


def easiest_attacks(option, battle):
    match option["action"]:
        case "shoot":
            return [
                {"target": each["unit"], "range": 0, "target_teams": [each["team"]]}
                for each in likeliest_targets(battle)
            ]
        case "defensive_fire":
            chargers = battle.get("assault", {}).get("chargers", ())
            return [{"range": 0}, *({"range": 0, "target_teams": [each]} for each in chargers)]
        case "assault":
            return [{"target": target} for target in units(battle)]
        case "bombard":
            least = {"inches": 8, "cm": 20}[battle["distance_unit"]]
            return [
                {"range": least, "under_template": [each]} for each in likeliest_targets(battle)
            ]
    return [{}]


def facts(option, battle, rng):
    """What a player might report. It is usually allowed."""
    match option["action"]:
        case "wave_roll":
            seen = rng.choice(["hidden", "concealed", "concealed", "in_view"])
            enemy = {"distance": rng.choice([8, 21, 30, 40]), "form_up_point": seen}
            return {"enemy_teams": [enemy] * rng.randint(0, 2)}
        case "rally" | "platoon_morale" | "counterattack":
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
            going = rng.choice(GOING)
            more = sometimes(rng, 0.4, teams=some(option["teams"], rng), going=going)
            more |= sometimes(rng, 0.15, at_the_double=True)
            return {"distance": rng.choice([0, 3, 4, 6, 6.0001, 7, 16])} | more
        case "dig_in" | "stormtrooper" | "dismount" | "send_to_rear":
            return sometimes(rng, 0.3, teams=some(option["teams"], rng))
        case "record":
            kind = rng.choice(["destroyed", "bailed_out", "bailed_out", "remounted", "shot"])
            return {kind: some(option["teams"], rng)[:2]} | sometimes(
                rng, 0.4, pinned=rng.random() < 0.7
            )
        case "end_battle":
            return sometimes(rng, 0.5, winner=rng.choice(battle["sides"])["id"])
    return attack(option, battle, rng)


def attack(option, battle, rng):
    """The facts of an action that names the teams of another unit."""
    match option["action"]:
        case "commander_roll":
            return {"substitute": rng.choice(named_by(option))}
        case "mount":
            return {
                "teams": [seat(t, rng.choice(named_by(option))) for t in some(option["teams"], rng)]
            }
        case "shoot":
            target = rng.choice(option["targets"])
            teams = left(units(battle)[target])
            more = sometimes(rng, 0.25, gone_to_ground=rng.random() < 0.5, before_assault=True)
            return {"target": target} | volley(option, teams, [2, 8, 8, 16, 20], rng) | more
        case "defensive_fire":
            return volley(option, option["target_teams"], [0, 2, 4, 8, 9], rng)
        case "bombard":
            return bombardment(option, battle, rng)
        case "assault":
            more = sometimes(rng, 0.25, teams=some(option["teams"], rng), commander_joined=True)
            rough = [{"team": t, "going": rng.choice(GOING)} for t in some(option["teams"], rng)]
            more |= sometimes(rng, 0.4, rough=rough)
            return {"target": rng.choice(option["targets"])} | more
        case "fight":
            named = {field: some(option[field], rng) for field in ("teams", "target_teams")}
            return sometimes(rng, 0.25, **named)
        case "consolidate":
            [captives] = option["choices"]
            return {"captured": captives["ids"][: rng.randint(0, 2)]}
        case "break_off":
            return sometimes(rng, 0.3, caught=some(option["teams"], rng)[1:])
    return {}


def volley(option, targets, ranges, rng):
    first = sometimes(
        rng,
        0.4,
        teams=some(option["teams"], rng),
        weapon=rng.choice(option["weapons"]),
        range=rng.choice([4, 17]),
        side_armor=True,
        flanked=some(targets, rng),
        target_teams=some(targets, rng),
        machine_gun_targets=some(targets, rng),
        machine_guns=False,
        to_hit_modifier=rng.randint(-2, 2),
    )
    return {"range": rng.choice(ranges)} | sometimes(
        rng,
        0.25,
        fire=[first, {}],
        target_teams=some(targets, rng),
        teams_in_cover=some(targets, rng),
        concealed=True,
        bulletproof_cover=True,
    )


def bombardment(option, battle, rng):
    under = [
        {"unit": target, "team": team} | sometimes(rng, 0.3, in_cover=True)
        for target in some(option["targets"], rng)[:2]
        for team in some(left(units(battle)[target]), rng)
    ]
    return {"range": rng.choice([20, 20, 20, 60, 7]), "under_template": under} | sometimes(
        rng,
        0.2,
        teams=some(option["teams"], rng),
        template=rng.choice(["single", "double", "large"]),
        concealed=True,
        gone_to_ground=rng.random() < 0.5,
        commander_spots=True,
    )
