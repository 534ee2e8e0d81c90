"""Fifty whole games by the manual's bridge, and what it costs to measure one dragged unit."""

import time
from collections import Counter
from statistics import median

from tests.bench.tools import compact, scaled, table
from tests.measure.battlefields import BATTLEFIELDS
from tests.measure.games import Game
from tests.measure.shapes import outline
from tests.measure.tables import random_table, realistic_table
from umpire.contract.codec import answer
from umpire.measure.operations import MEASURE

GAMES = 50
SEEDS = range(700, 706)
EVENTS = ("fell_back", "broke_off", "assault_won", "deployed", "arrived", "mounted", "bogged")


def processor_ms(*requests):
    """The least of several tries at each, from bytes to bytes, taken in turn."""
    requests, best = [compact(each).encode() for each in requests], {}
    for _ in range(5):
        for index, request in enumerate(requests):
            began = time.process_time()
            answer(MEASURE, request)
            taken = (time.process_time() - began) * 1000
            best[index] = min(taken, best.get(index, taken))
    return list(best.values())


def dragged(request, unit, inches):
    """The same table in the movement step, with one unit dragged straight ahead."""
    teams = [
        team | {"y": team["y"] - inches, "path": outline((team["x"], team["y"]))}
        if team["unit"] == unit
        else team
        for team in request["layout"]["teams"]
    ]
    return {
        "battle": request["battle"] | {"step": "movement"},
        "layout": request["layout"]
        | {"teams": teams, "edge": outline((-9, -9), (81, -9), (81, 57), (-9, 57))},
        "unit": unit,
        "include_placements": True,
    }


def drags(name, tables, inches):
    """Each unit of the side is dragged in turn, on each table."""
    shooting, ours, shares = [], [], []
    for request in tables:
        units = [
            u["id"] for u in request["battle"]["sides"][0]["units"] if u["status"] == "on_table"
        ]
        side, *each = processor_ms(request, *[dragged(request, unit, inches) for unit in units])
        shooting.append(side)
        ours += each
        shares += [taken / side for taken in each]
    times = f"{median(shooting):.1f}", f"{median(ours):.1f}"
    return name, inches, *times, f"{median(shares):.2f}", f"{max(shares):.2f}"


def games(battlefield, numbers):
    """A game raises an error if it loops, edits an action or leaves a token where it may not be."""
    began, played = time.process_time(), [Game(battlefield, number) for number in numbers]
    assert all("winner" in each.battle for each in played)
    events = sum([each.events for each in played], Counter())
    return (
        battlefield,
        len(played),
        sum(each.played.total() for each in played),
        sum(each.played["claim_objective"] for each in played),
        *[events[each] for each in EVENTS],
        f"{(time.process_time() - began) / len(played):.1f}",
    )


def run():
    seeds = SEEDS[: scaled(len(SEEDS))]
    kinds = {
        "real armies": [realistic_table(seed, 200, 30) for seed in seeds],
        "random armies": [random_table(seed) for seed in seeds],
    }
    table(
        [
            "200 teams, 30 pieces",
            "drag, in",
            "a side's shooting, ms",
            "one unit's drag, ms",
            "median share",
            "worst",
        ],
        (drags(name, tables, inches) for name, tables in kinds.items() for inches in (4, 30)),
    )
    numbers = range(scaled(GAMES))
    table(
        ["table", "games", "choices", "won on an objective", *EVENTS, "s a game"],
        (games(name, numbers[n :: len(BATTLEFIELDS)]) for n, name in enumerate(BATTLEFIELDS)),
    )
