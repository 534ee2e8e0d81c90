"""Measuring random tables: beside a plain shapely script, and by every way in."""

import time
from statistics import median

from msgspec import convert

from tests.bench.every_operation import command_ms
from tests.bench.tools import compact, table, umpire_on_one_core, wrk
from tests.measure import plain
from tests.measure.tables import freehand_table, random_table, realistic_table, with_a_wall
from umpire.contract.batch import BATCH
from umpire.contract.codec import answer
from umpire.contract.problems import RefusalError
from umpire.measure.calls import MeasureRequest, measure
from umpire.measure.operations import MEASURE

SEEDS = range(500, 505)


def for_one_unit(request, **more):
    """The same, for the unit that has most choices."""
    choices = measure(convert(request, MeasureRequest)).result.choices
    units = [choice.unit for choice in choices if choice.unit]
    return request | {"unit": max(units, key=units.count), **more}


def processor_ms(action, *arguments, rounds=3):
    def once():
        began = time.process_time()
        action(*arguments)
        return (time.process_time() - began) * 1000

    return min(once() for _ in range(rounds))


def plainly(request):
    """The facts for each pair of a team of the side that shoots and an enemy on the table."""
    layout = request["layout"]
    on_table = [
        {
            (unit["id"], team["id"])
            for unit in side["units"]
            for team in unit["teams"]
            if unit["status"] == "on_table" and "riding" not in team
        }
        for side in request["battle"]["sides"]
    ]
    ours, theirs = ([t for t in layout["teams"] if (t["unit"], t["team"]) in on] for on in on_table)
    return plain.all_pairs(ours, theirs, layout["terrain"])


def beside_the_script(name, tables):
    ours = [processor_ms(measure, convert(each, MeasureRequest)) for each in tables]
    theirs = [processor_ms(plainly, each, rounds=1) for each in tables]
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
    http = wrk(server.url, [(MEASURE.path, request)], 1.5, connections=1)
    assert not http["refused"]
    times = library, batch, http["p50"]
    return name, *(f"{each:.1f}" for each in times), f"{command_ms(MEASURE, request):.0f}"


def run():
    tables = [random_table(seed) for seed in SEEDS]
    table(
        ["a side's shooting", "Umpire, ms", "script, ms", "ratio"],
        [
            beside_the_script("200 random teams, 30 pieces", tables),
            beside_the_script("a wall across them", [with_a_wall(each) for each in tables]),
            beside_the_script("250 of real armies, 40 pieces", [*map(realistic_table, SEEDS)]),
            beside_the_script("and 80 freehand pieces", [freehand_table(SEEDS[0])]),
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
        "250 teams, freehand, a side with odds": freehand_table(SEEDS[0]) | {"include_odds": True},
        "1,000 teams, one unit with odds": for_one_unit(large, include_odds=True),
        "1,000 teams, a side": large,
    }
    with umpire_on_one_core() as server:
        table(
            ["call", "library, ms", "in a batch", "HTTP", "command"],
            (by_each_way_in(server, *call) for call in calls.items()),
        )
