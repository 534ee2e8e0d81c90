"""The heaviest requests: their processor time, the work that they count, and a worker's memory."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from statistics import median

import requests

from tests.bench import heavy_battles
from tests.bench.tools import JSON, compact, megabytes, scaled, table, umpire_on_one_core
from tests.measure.crowds import heaviest_placements
from tests.measure.tables import heaviest
from tests.support import wire
from tests.support.calls import example
from umpire.calls.meter import Meter
from umpire.contract.batch import MAX_REQUESTS
from umpire.contract.codec import MAX_BODY, answer, decode
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.operations import OPERATIONS
from umpire.contract.problems import RefusalError
from umpire.faults import ConflictError

HEADS = ["request", "status", "processor ms", "work, thousands", "answer, kB", "worker's peak, MB"]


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


def full_batch(call):
    """As many of a request as a body holds. Only the meter and the answer's limit stop it."""
    operation, request = call
    count = min(MAX_REQUESTS, (MAX_BODY - 100) // (len(compact(request)) + 1))
    return "batch", {operation: [request] * count}


def notable():
    """What real games ask, what is slowest of its kind, and what is largest."""
    yield "17 tanks, an entry each, at two ranges, with odds", heavy_battles.tanks_at_two_ranges()
    yield "a company of 40 at 11 mixed teams, with odds", heavy_battles.whole_company()
    yield "500 actions, with 36 volleys of an entry a team", heavy_battles.long_replay()
    operation, request = volley(20, 10)
    yield "100 volleys of 20 shots at 10, with odds", ("batch", {operation: [request] * 100})
    yield "200 shots at 200 tanks, with odds", volley(200, 100, 100)
    yield "5 weapons with 60 shots at 9 tanks, with odds", mixed_volley(5, 12, 9)
    yield "3 weapons with 480 shots at 40 tanks, with odds", mixed_volley(3, 160, 40)
    yield "20 weapons with 500 shots at 25 tanks, with odds", mixed_volley(20, 25, 25)
    yield "1,000 stands in close combat, with odds", melee(20)
    operation, request = heavy_battles.near_miss()
    yield "1,100 plays, each with a near-miss name", ("batch", {operation: [request] * 1100})
    army = heavy_battles.forces("fow", 5, 1, 100, "x" * 197)
    yield "a full batch of battles with 200-character ids", full_batch(("fow_start_battle", army))
    battle, one_more = heavy_battles.grown_to_the_limit()
    for name, action in (("a volley", one_more), ("the step's end", heavy_battles.ends("fow")[2])):
        request = {"battle": battle, "actions": [action]}
        yield f"a battle grown to its limit, sent escaped: {name}", ("fow_play", request)
    owing = heavy_battles.reports_owed()
    yield "a full batch of 1,000 AFVs that owe reports, with what is barred", full_batch(owing)
    for name, request in (heaviest() | heaviest_placements()).items():
        yield f"measuring {name}", ("fow_measure", request)


def repeated():
    """Each is sent as a full batch."""
    for shots, teams in ((200, 100), (200, 30), (200, 1), (60, 60), (20, 10)):
        yield f"{shots} shots at {teams}, with odds", volley(shots, teams)
    yield "3 weapons with 30 shots at 10, with odds", mixed_volley(3, 10, 10)
    yield "20 weapons", mixed_volley(20, 1, 10, odds=False)
    yield "200 shots", volley(200, 100, odds=False)
    yield "combats of 1,000, with odds", melee(20)
    yield "combats of 1,000 with the longest ids", melee(20, "\0" * 200, odds=False)
    yield from heavy_battles.kinds()
    yield from ((f"{each.id}'s example", (each.id, each.example)) for each in OPERATIONS.values())


def malformed():
    bad_last_die = example("fow_casualties", dice={"rolls": [1] * 1999 + [7]})
    stands = {"morale": 1, "stands": [{"id": ""}] * 500}
    bodies = {
        "unknown fields": {f"k{n}": 0 for n in range(90_000)},
        "empty teams": {"fow_fire_eligibility": [{"teams": [{}] * 340}] * 1000},
        "nested lists": [json.loads("[" * 50 + "]" * 50)] * 10_000,
        "stands, the last one bad": {"cd_morale_check": [stands] * 200 + [{}]},
        "dice, one in 2,000 bad": {"fow_casualties": [bad_last_die] * 240},
    }
    return [(f"a mebibyte of {name}", ("batch", body)) for name, body in bodies.items()]


def processor_ms(operation, body):
    began = time.process_time()
    with suppress(RefusalError):
        answer(operation, body)
    return (time.process_time() - began) * 1000


def work_of(operation, body):
    meter = Meter()
    with suppress(RefusalError, ConflictError):
        meter.run(operation.function, decode(operation.request_type, body))
    return meter.used


def measure(name, call):
    """Time and work are taken in this process, and the rest from a new server."""
    operation, body = ENDPOINTS[call[0]], compact(call[1]).encode()
    took = median(processor_ms(operation, body) for _ in range(scaled(3)))
    with umpire_on_one_core() as server:
        response = requests.post(server.url + operation.path, body, headers=JSON)
        peak = megabytes(server.workers[0], "VmHWM")
    assert response.json(), "The answer arrives whole."
    work, size = work_of(operation, body) / 1000, len(response.content) / 1000
    return name, response.status_code, *(f"{each:,.0f}" for each in (took, work, size, peak))


def slowest(calls, count):
    """The few that take longest, of many that are each tried once."""

    def took(named):
        operation, request = named[1]
        return processor_ms(ENDPOINTS[operation], compact(request).encode())

    return sorted(calls, key=took, reverse=True)[:count]


def peak_through(calls):
    """One worker answers them all in turn."""
    with umpire_on_one_core() as server:
        for _, (operation, request) in calls:
            url = server.url + ENDPOINTS[operation].path
            assert requests.post(url, compact(request), headers=JSON).status_code in (200, 409)
        peak = megabytes(server.workers[0], "VmHWM")
    return f"all {len(calls)} full batches, to one worker", "", "", "", "", f"{peak:.0f}"


def unfinished_uploads():
    almost = wire.request(wire.BODY.ljust(MAX_BODY))[:-1]
    with umpire_on_one_core() as server, ExitStack() as stalled:
        for _ in range(300):
            stalled.enter_context(wire.connect(server, almost))
        time.sleep(1)
        peak = megabytes(server.workers[0], "VmHWM")
    return "300 unfinished mebibytes at once", "", "", "", "", f"{peak:.0f}"


def wait_behind_a_pipeline():
    """The longest that a newcomer waits, while one client has 20 heavy requests queued."""
    operation, request = mixed_volley(5, 12, 9)
    heavy = wire.request(compact(request).encode().ljust(50_000), path=ENDPOINTS[operation].path)
    with (
        umpire_on_one_core() as server,
        wire.connect(server) as greedy,
        ThreadPoolExecutor(1) as pool,
    ):
        pool.submit(greedy.sendall, heavy * 20)
        greedy.recv(1)
        waits = [requests.get(f"{server.url}/healthz").elapsed.total_seconds() for _ in range(5)]
        greedy.shutdown(socket.SHUT_RDWR)
        one = max(line["duration_ms"] for line in server.log)
    return "20 on one connection, and a newcomer", f"{one:.0f}", f"{max(waits) * 1000:.0f}"


def run():
    table(HEADS, (measure(*each) for each in notable()))
    batches = [(f"a full batch, {name}", full_batch(call)) for name, call in repeated()]
    with ThreadPoolExecutor(1) as pool:  # Nothing that is reported is timed meanwhile.
        peak = pool.submit(peak_through, batches)
        worst = [*slowest(batches, 4), *slowest(malformed(), 1)]
    table(HEADS, [*(measure(*each) for each in worst), peak.result(), unfinished_uploads()])
    table(["heavy requests", "one takes, ms", "longest wait, ms"], [wait_behind_a_pipeline()])
