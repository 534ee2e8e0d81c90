"""Measuring random tables: beside a plain shapely script, by every way in, and at its limits."""

import random
import time
from cmath import rect
from math import tau
from statistics import median

import requests
from msgspec import convert

from tests.bench.every_operation import command_ms
from tests.bench.tools import compact, table, umpire_on_one_core, wrk
from tests.measure import plain
from tests.measure.shapes import box, outline
from tests.measure.tables import near, play, random_battle, random_layout, with_paths
from umpire.contract.batch import BATCH
from umpire.contract.codec import answer
from umpire.contract.problems import RefusalError
from umpire.measure.calls import MeasureRequest, measure
from umpire.measure.operations import MEASURE

SEEDS = range(100, 107)
JSON = {"Content-Type": "application/json"}


def at_step(battle, step):
    """The battle, played on to a step of its first turn with nothing done."""
    while battle["step"] != step:
        [*_, option] = play(battle, [])["result"]["options"]
        fields = {key: option[key] for key in ("side", "step") if key in option}
        battle = play(battle, [{option["action"]: fields}], dice={"seed": "1"})["result"]["battle"]
    return battle


def random_table(seed, teams=200, step="shooting"):
    """A request. 200 teams have 30 pieces on 72 by 48 in, and more have a table to match."""
    rng, scale = random.Random(f"table:{seed}"), teams / 200
    battle = at_step(random_battle(rng, teams, distance_unit="inches"), step)
    layout = random_layout(rng, battle, int(30 * scale), 72 * scale**0.5, 48 * scale**0.5)
    return {"battle": battle, "layout": with_paths(rng, layout, step == "movement")}


def for_one_unit(request, **more):
    """The same, for the unit that has most choices."""
    choices = measure(convert(request, MeasureRequest)).result.choices
    units = [choice.unit for choice in choices if choice.unit]
    return request | {"unit": max(units, key=units.count), **more}


def with_a_wall(request):
    """The sides face each other across a wall, so that none of the many in range is seen."""
    ours = {unit["id"] for unit in request["battle"]["sides"][0]["units"]}
    teams = [
        team | {"y": (team["y"] / 4 + 4) * (1 if team["unit"] in ours else -1)}
        for team in request["layout"]["teams"]
    ]
    terrain = [*request["layout"]["terrain"], box(-20, -0.5, 100, 0.5)]
    return request | {"layout": request["layout"] | {"teams": teams, "terrain": terrain}}


def heaviest():
    """Requests at the limits of a layout, by name. Most are refused as too much work."""
    rng, usual, large = random.Random(0), random_table(0), random_table(0, 1000)

    def laid_out(request, **changes):
        return request | {"layout": request["layout"] | changes}

    def scribble(points):
        return outline(*[(rng.randrange(72), rng.randrange(48)) for _ in range(points)])

    def comb(x, y):
        teeth = [(x + n / 20, y + (n % 2) * 6) for n in range(198)]
        return {"outline": outline(*teeth, (x + 10, y - 1), (x, y - 1)), "sight": "woods"}

    def blob(x, y):
        corners = [rect(rng.uniform(1.4, 1.5), tau * n / 200) + complex(x, y) for n in range(200)]
        rounded = [(round(each.real, 2), round(each.imag, 2)) for each in corners]
        return {"outline": outline(*rounded), "sight": rng.choice(["low", "woods", "solid"])}

    blobs = [blob(rng.randrange(72), rng.randrange(48)) for _ in range(200)]
    star = [rect(30, tau * n * 99 / 199) for n in range(199)]
    combs = [comb(rng.randrange(62), rng.randrange(42)) for _ in range(200)]
    moving = random_table(0, step="movement")
    wanderers = [
        team | {"path": [near(rng, team, 3) for _ in range(80)]}
        for team in moving["layout"]["teams"]
    ]
    roads = [each | {"going": "road"} for each in combs[:20]]
    heap = [team | {"x": 0, "y": 0} for team in large["layout"]["teams"]]
    return {
        "1,000 teams, with odds": large | {"include_odds": True},
        "1,000 teams and a wall": with_a_wall(large),
        "1,000 teams in a heap": laid_out(large, teams=heap),
        "1,000 teams assaulting": random_table(0, 1000, "assault"),
        "200 pieces of 200 points": laid_out(usual, terrain=blobs),
        "200 combs of 200 points": laid_out(usual, terrain=combs),
        "a star of 199 points": laid_out(
            usual, terrain=[{"outline": outline(*[(z.real, z.imag) for z in star])}]
        ),
        "200 outlines that are scribbles": laid_out(
            usual, terrain=[{"outline": scribble(200)} for _ in range(200)]
        ),
        "500 pieces that cover the table": laid_out(
            usual, terrain=[box(-9, -9, 81, 57, "woods")] * 500
        ),
        "200 paths of 80 points": laid_out(moving, teams=wanderers, terrain=roads),
    }


def processor_ms(action, *arguments):
    def once():
        began = time.process_time()
        action(*arguments)
        return (time.process_time() - began) * 1000

    return min(once() for _ in range(3))


def plainly(request):
    """The facts for each pair of a team of the side that shoots and an enemy on the table."""
    layout = request["layout"]
    on_table = [
        {unit["id"] for unit in side["units"] if unit["status"] == "on_table"}
        for side in request["battle"]["sides"]
    ]
    ours, theirs = ([t for t in layout["teams"] if t["unit"] in units] for units in on_table)
    return plain.all_pairs(ours, theirs, layout["terrain"])


def beside_the_script(name, tables):
    ours = [processor_ms(measure, convert(each, MeasureRequest)) for each in tables]
    theirs = [processor_ms(plainly, each) for each in tables]
    ratios = [they / we for we, they in zip(ours, theirs, strict=True)]
    spread = f"{median(ratios):.1f}x ({min(ratios):.1f} to {max(ratios):.1f})"
    return name, f"{median(ours):.1f}", f"{median(theirs):.0f}", spread


def status(operation, request):
    try:
        answer(operation, compact(request).encode())
    except RefusalError as refusal:
        return refusal.problem.status
    return 200


def by_each_way_in(server, name, request):
    library = processor_ms(measure, convert(request, MeasureRequest))
    if status(MEASURE, request) != 200:
        return name, f"{library:.1f}", *["too much work"] * 3
    batch = processor_ms(answer, BATCH, compact({MEASURE.id: [request]}).encode())
    http = wrk(server.url, [(MEASURE.path, request)], 2, connections=1)
    assert not http["refused"]
    times = library, batch, 1000 / http["rate"]
    return name, *(f"{each:.1f}" for each in times), f"{command_ms(MEASURE, request):.0f}"


def at_the_limits(server, name, request):
    began = time.perf_counter()
    code = requests.post(server.url + MEASURE.path, data=compact(request), headers=JSON).status_code
    taken = (time.perf_counter() - began) * 1000
    return name, code, f"{taken:.0f}", f"{server.peak_mebibytes():.0f}"


def run():
    tables = [random_table(seed) for seed in SEEDS]
    table(
        ["a side's shooting, 200 teams and 30 pieces", "Umpire, ms", "script, ms", "ratio"],
        [
            beside_the_script("random tables", tables),
            beside_the_script("a wall across them", [with_a_wall(each) for each in tables]),
        ],
    )
    usual, large = tables[0], random_table(SEEDS[0], 1000)
    calls = {
        "the example": MEASURE.example,
        "200 teams, one unit": for_one_unit(usual),
        "200 teams, one unit with odds": for_one_unit(usual, include_odds=True),
        "200 teams, a side": usual,
        "200 teams, a side with odds": usual | {"include_odds": True},
        "200 teams, a wall": with_a_wall(usual),
        "200 teams, a side's moves": random_table(SEEDS[0], step="movement"),
        "1,000 teams, one unit with odds": for_one_unit(large, include_odds=True),
        "1,000 teams, a side": large,
    }
    with umpire_on_one_core() as server:
        table(
            ["call", "library, ms", "in a batch", "HTTP", "command"],
            (by_each_way_in(server, *call) for call in calls.items()),
        )
        table(
            ["at the limits", "status", "ms", "the worker's peak so far, MiB"],
            (at_the_limits(server, *call) for call in heaviest().items()),
        )
