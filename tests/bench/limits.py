"""The heaviest requests that the limits allow, and the worst that they refuse."""

import json
import time
from contextlib import ExitStack
from statistics import median

import requests

from tests.bench import heavy_battles
from tests.bench.tools import compact, megabytes, table, umpire_on_one_core
from tests.support import wire
from tests.support.calls import example
from umpire.calls.operation import WORK_BUDGET
from umpire.contract.batch import MAX_REQUESTS
from umpire.contract.codec import MAX_BODY, decode
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.operations import OPERATIONS


def volley(shots, fighting, bailed_out=0, odds=True):
    """Ratings chosen so that no fraction cancels."""
    teams = {"fighting": fighting, "destroyed": 0, "bailed_out": bailed_out}
    target = {"skill": "conscript", "motivation": "reluctant", "armor": 5, "teams": teams}
    gun = {"range": 8, "shots": shots, "firepower": 6, "include_odds": odds}
    return "fow_damage_outcome", example("fow_damage_outcome", target=target, **gun)


def mixed_volley(weapons, shots, fighting, odds=True):
    """No two neighbouring weapons are alike."""
    operation, request = volley(shots, fighting, odds=odds)
    others = [
        {"shots": shots, "anti_tank": 8 + n % 3, "firepower": 2 + n % 5} for n in range(weapons - 1)
    ]
    return operation, request | {"other_weapons": others}


def melee(units, name="", odds=True):
    stands = [{"id": str(n), "in_contact": True} for n in range(50)]
    sides = [
        {"id": f"{n}{name}"[:200], "morale": (1, 3, 7, 9)[n % 4], "stands": stands}
        for n in range(units)
    ]
    house_rules = {"morale_failures": ["pinned"]}
    operation = "cd_close_combat_morale"
    return operation, example(operation, units=sides, include_odds=odds, house_rules=house_rules)


def full_batch(*kinds):
    """As many of each request as the budget, the body limit and the list limit let in."""
    batch, work, room, places = {}, WORK_BUDGET, MAX_BODY - 1000, MAX_REQUESTS
    for operation, request in kinds:
        body = compact(request).encode()
        cost = decode(ENDPOINTS[operation].request_type, body).work()
        count = min(places, room // (len(body) + 1), work // cost if cost else places)
        batch[operation], places = [request] * count, places - count
        work, room = work - count * cost, room - count * (len(body) + 1)
    return "batch", batch


SMALLEST_FIRST = sorted(((o.id, o.example) for o in OPERATIONS.values()), key=lambda p: len(str(p)))
BAD_LAST_DIE = example("fow_casualties", dice={"rolls": [1] * 1999 + [7]})
STANDS = {"morale": 1, "stands": [{"id": ""}] * 500}
REQUESTS = {
    "200 shots at 200 tanks, with odds": volley(200, 100, 100),
    "5 weapons with 60 shots at 25 tanks, with odds": mixed_volley(5, 12, 25),
    "5 weapons with 60 shots at 9 tanks, with odds": mixed_volley(5, 12, 9),
    "20 weapons with 500 shots at 25 tanks, with odds": mixed_volley(20, 25, 25),
    "1,000 stands in close combat, with odds": melee(20),
    "a real turn: 100 volleys of 20 shots at 10, with odds": (
        "batch",
        {"fow_damage_outcome": [volley(20, 10)[1]] * 100},
    ),
    "a full budget of 200 shots at 200 tanks": full_batch(volley(200, 100, 100)),
    "a full budget of 200 shots at 30 tanks": full_batch(volley(200, 20, 10)),
    "a full budget of 200 shots at 1 tank": full_batch(volley(200, 1)),
    "a full budget of 60 shots at 60 tanks": full_batch(volley(60, 60)),
    "a full budget of 20 shots at 10 tanks": full_batch(volley(20, 10)),
    "a full budget of 3 weapons with 30 shots at 10 tanks": full_batch(mixed_volley(3, 10, 10)),
    "a full budget of 20 weapons, without odds": full_batch(mixed_volley(20, 1, 10, odds=False)),
    "a full budget of 200 shots, without odds": full_batch(volley(200, 100, odds=False)),
    "a full budget of 1,000-stand combats": full_batch(melee(20)),
    "a full budget of 200-stand combats": full_batch(melee(4)),
    "a mebibyte of combats, without odds": full_batch(melee(20, odds=False)),
    "a full budget of combats with the longest ids": full_batch(melee(20, "\0" * 200, odds=False)),
    "a full budget, then a mebibyte of small calls": full_batch(
        volley(200, 100, 100), *(pair for pair in SMALLEST_FIRST if "dice" not in pair[1])
    ),
    **{f"a full batch, {name}": full_batch(call) for name, call in heavy_battles.kinds()},
    "1,000 of 200 shots at 200 tanks": (
        "batch",
        {"fow_damage_outcome": [volley(200, 100, 100)[1]] * 1000},
    ),
    "a mebibyte of unknown fields": ("batch", {f"k{n}": 0 for n in range(90_000)}),
    "a mebibyte of empty teams": (
        "batch",
        {"fow_fire_eligibility": [{"teams": [{}] * 340}] * 1000},
    ),
    "a mebibyte of nested lists": ("batch", [json.loads("[" * 50 + "]" * 50)] * 10_000),
    "a mebibyte of stands, the last one bad": ("batch", {"cd_morale_check": [STANDS] * 200 + [{}]}),
    "a mebibyte of dice, one in 2,000 bad": ("batch", {"fow_casualties": [BAD_LAST_DIE] * 240}),
}


def measure(name, operation, request):
    body, seconds = compact(request), []
    with umpire_on_one_core() as server:
        url, headers = server.url + ENDPOINTS[operation].path, {"Content-Type": "application/json"}
        for _ in range(5):
            began = time.perf_counter()
            response = requests.post(url, body, headers=headers)
            seconds.append(time.perf_counter() - began)
        peak = megabytes(server.workers[0], "VmHWM")
    size = f"{len(response.content) / 1000:,.0f}"
    return name, response.status_code, f"{median(seconds) * 1000:.0f}", size, f"{peak:.0f}"


def unfinished_uploads():
    almost = wire.request(wire.BODY.ljust(MAX_BODY))[:-1]
    with umpire_on_one_core() as server, ExitStack() as stalled:
        for _ in range(300):
            stalled.enter_context(wire.connect(server, almost))
        time.sleep(1)
        peak = megabytes(server.workers[0], "VmHWM")
    return "300 unfinished mebibytes at once", "", "", "", f"{peak:.0f}"


def run():
    table(
        ["request", "status", "ms", "answer, kB", "worker's peak, MB"],
        [*(measure(name, *request) for name, request in REQUESTS.items()), unfinished_uploads()],
    )
