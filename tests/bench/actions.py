"""Flames of War's actions at three sizes of battle, each beside a volley with as many dice."""

import time
from statistics import median

from tests.battles.scenes import battle_after, ends, unit
from tests.bench.tools import compact, scaled, table, umpire_on_one_core, wrk
from tests.support.calls import ask
from umpire.contract.codec import decode
from umpire.contract.endpoints import ENDPOINTS

PLAY = ENDPOINTS["fow_play"]
UNIT_SIZES = {24: 3, 200: 10, 1000: 50}
"""By the teams in the battle."""
SEEDS = [f"seed {n}" for n in range(8)]
STEPS = ["starting", "movement", "shooting", "assault"]
RIFLE = {"name": "Rifle", "range": 16, "anti_tank": 2, "firepower": 6}


def side(name, teams, rate_of_fire=1):
    """Infantry, tanks, guns, a commander, trucks, and infantry in reserve and on the table."""
    size, rifle = UNIT_SIZES[teams], RIFLE | {"rate_of_fire": rate_of_fire}
    infantry = {"name": "Team", "count": size, "type": "infantry", "weapons": [rifle]}
    infantry["movement"] = {"cross_country": 6}
    tanks = infantry | {"type": "tank", "armor": {"front": 4, "side": 2, "top": 1}}
    guns = infantry | {"type": "gun", "bombardment": {"range": 72, "anti_tank": 4, "firepower": 4}}
    return [
        unit(f"{name} rifles", [infantry]),
        unit(f"{name} tanks", [tanks]),
        unit(f"{name} guns", [guns]),
        unit(f"{name} HQ", [infantry | {"count": 1, "commander": True}], role="headquarters"),
        unit(f"{name} trucks", [{"name": "Team", "count": 2, "type": "transport"}]),
        unit(f"{name} reserve", [infantry | {"count": size - 3 or 1}], in_reserve=True),
        *(unit(f"{name} {n}", [infantry]) for n in range(teams // 2 // size - 4)),
    ]


def situations(teams):
    """Each action, with the actions that lead up to it and their dice."""
    size, red, blue = UNIT_SIZES[teams], {"unit": "Red rifles"}, {"unit": "Blue rifles"}
    shooting, assault = ends(*STEPS[:2]), ends(*STEPS[:3])
    ford = {"move": {"unit": "Red tanks", "distance": 4, "going": "difficult"}}
    charge = {"assault": red | {"target": "Blue rifles"}}
    struck, one_hit = [*assault, charge, {"fight": red}], [6] + [1] * (size - 1)
    under = [blue | {"team": f"Team #{n + 1}"} for n in range(size)]
    reserves = {"reserves_roll": {"side": "Red"}}
    seats = [{"team": each["team"], "vehicle": each["team"]} for each in under]
    mount = {"mount": red | {"teams": [each | {"vehicle_unit": "Red tanks"} for each in seats]}}
    sniping = {"shoot": red | {"target": "Blue HQ", "range": 8, "fire": [{"teams": ["Team #1"]}]}}
    return [
        (ford, ends("starting"), []),
        ({"dig_in": red}, ends("starting"), []),
        (reserves, ends(*STEPS * 2), []),
        (
            {"free": {"unit": "Red tanks"}},
            [*ends("starting"), ford, *ends(*STEPS[1:], *STEPS), reserves],
            [1] * (size + 1),
        ),
        ({"bombard": {"unit": "Red guns", "range": 40, "under_template": under}}, shooting, []),
        ({"stormtrooper": red}, assault, []),
        (charge, assault, []),
        ({"defensive_fire": blue | {"range": 4}}, [*assault, charge], []),
        ({"fight": red}, [*assault, charge], []),
        ({"counterattack": blue}, struck, one_hit),
        ({"consolidate": red}, struck, one_hit),
        ({"break_off": blue}, struck, one_hit),
        ({"end_battle": {}}, [], []),
        (mount, ends("starting"), []),
        (
            {"dismount": red},
            [*ends("starting"), mount, *ends(*STEPS[1:], *STEPS), reserves, *ends("starting")],
            [1],
        ),
        ({"send_to_rear": {"unit": "Red trucks"}}, ends("starting"), []),
        (
            {"commander_roll": {"side": "Blue", "substitute": under[0]}},
            [*shooting, sniping],
            [6, 1],
        ),
    ]


def requests(teams, action, before, rolls, rate_of_fire=1):
    red, blue = side("Red", teams, rate_of_fire), side("Blue", teams)
    battle = battle_after(red, blue, before, rolls, stormtroopers=True, reserves_from_turn=2)
    return [{"battle": battle, "actions": [action], "dice": {"seed": seed}} for seed in SEEDS]


def dice(bodies):
    answers = [ask(PLAY.id, body) for body in bodies]
    assert all(answer["result"]["applied"] for answer in answers)
    return sum(len(answer["rolls"]) for answer in answers) / len(answers)


def volley_with(wanted, teams):
    """A shot that hits on 3+ takes 5/3 dice, with its save. There is at least one."""
    shots = max(1, round(wanted * 3 / 5))
    rate = -(-shots // UNIT_SIZES[teams])
    fire = [{"teams": [f"Team #{n + 1}" for n in range(round(shots / rate))]}]
    shoot = {"shoot": {"unit": "Red rifles", "target": "Blue rifles", "range": 8, "fire": fire}}
    return requests(teams, shoot, ends(*STEPS[:2]), [], rate)


def library_microseconds(bodies):
    typed = [decode(PLAY.request_type, compact(body).encode()) for body in bodies]

    def once():
        began = time.process_time()
        for request in typed:
            PLAY.function(request)
        return (time.process_time() - began) / len(typed) * 1e6

    return median(once() for _ in range(scaled(15)))


def http_microseconds(url, bodies):
    measured = wrk(url, [(PLAY.path, body) for body in bodies], 0.3, connections=2)
    assert not measured["refused"]
    return 1e6 / measured["rate"]


def rows(url, teams):
    for action, before, rolls in situations(teams):
        bodies = requests(teams, action, before, rolls)
        volley = volley_with(dice(bodies), teams)
        library, its_library = map(library_microseconds, (bodies, volley))
        http, its_http = (http_microseconds(url, each) for each in (bodies, volley))
        yield (
            f"`{next(iter(action))}`",
            f"{teams:,}",
            f"{dice(bodies):.0f}, {dice(volley):.0f}",
            f"{library:,.0f}",
            f"{library / its_library:.1f}x",
            f"{http:,.0f}",
            f"{http / its_http:.1f}x",
        )


def run():
    heads = ["dice, and the volley's", "library, µs", "of the volley", "HTTP, µs", "of the volley"]
    with umpire_on_one_core() as server:
        table(
            ["action", "teams", *heads],
            (row for teams in UNIT_SIZES for row in rows(server.url, teams)),
        )
