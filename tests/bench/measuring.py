"""Measuring random tables: beside a plain shapely script, by every way in, and at its limits."""

import time
from statistics import median

import requests
from msgspec import convert

from tests.bench.every_operation import command_ms
from tests.bench.tools import compact, table, umpire_on_one_core, wrk
from tests.measure import plain
from tests.measure.tables import heaviest, random_table, with_a_wall
from umpire.contract.batch import BATCH
from umpire.contract.codec import answer
from umpire.contract.problems import RefusalError
from umpire.measure.calls import MeasureRequest, measure
from umpire.measure.operations import MEASURE

SEEDS = range(500, 509)
JSON = {"Content-Type": "application/json"}


def for_one_unit(request, **more):
    """The same, for the unit that has most choices."""
    choices = measure(convert(request, MeasureRequest)).result.choices
    units = [choice.unit for choice in choices if choice.unit]
    return request | {"unit": max(units, key=units.count), **more}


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


def status(request):
    try:
        answer(MEASURE, compact(request).encode())
    except RefusalError as refusal:
        return refusal.problem.status
    return 200


def by_each_way_in(server, name, request):
    library = processor_ms(measure, convert(request, MeasureRequest))
    if status(request) != 200:
        return name, f"{library:.1f}", *["too much work"] * 3
    batch = processor_ms(answer, BATCH, compact({MEASURE.id: [request]}).encode())
    http = wrk(server.url, [(MEASURE.path, request)], 3, connections=1)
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
