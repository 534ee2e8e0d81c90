"""How the work that a volley's odds are charged compares with the CPU time that they take."""

import time
from random import Random
from statistics import median

from umpire.volley_work import work_of_volley_odds

from tests.bench.tools import table
from tests.support.volleys import volley
from umpire.calls.dice_answer import publish
from umpire.calls.operation import WORK_BUDGET
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.shooting.odds import volley_odds
from umpire.rules.flames_of_war.shooting.volley import Armor, Shots

VOLLEYS = 400

TANK = Armor(3, 1)
ANYTHING = [*range(2, 7), *[Armor(n, 0) for n in range(9)], *[[Armor(n, 0)] for n in range(9)]]
TARGETS = [[3], [TANK], [TANK, [TANK]], [3, 5, TANK], ANYTHING]


def awkward_volley(random):
    """No two neighbouring weapons are alike, and few fractions cancel."""
    shares = [random.random() + 0.2 for _ in range(random.choice([1, 2, 3, 4, 5, 6, 8, 20, 100]))]
    total = random.choice([10, 30, 60, 100, 200, 600]) - len(shares)
    shots = [
        Shots(
            "", 1 + int(max(total, 0) * share / sum(shares)), 8, random.randint(5, 9), 6 - n % 5, -1
        )
        for n, share in enumerate(shares)
    ]
    teams = random.choices(
        random.choice(TARGETS), k=random.choice([1, 2, 4, 6, 8, 12, 16, 25, 40, 70, 100])
    )
    return volley(shots, teams, bulletproof_cover=True, motivation=Motivation.RELUCTANT)


def timed(fired):
    """Its work, and the microseconds that it takes to be weighed and, if it fits, answered."""
    began = time.process_time()
    if (work := work_of_volley_odds(fired)) <= WORK_BUDGET:
        publish(volley_odds(fired))
    return work, (time.process_time() - began) * 1e6


def run():
    random = Random(1)
    results = [timed(awkward_volley(random)) for _ in range(VOLLEYS)]
    answered = [(work, took) for work, took in results if work <= WORK_BUDGET]
    refused = [took for work, took in results if work > WORK_BUDGET]
    heavy = [took / work for work, took in answered if work > WORK_BUDGET / 10]
    table(
        ["random volleys, with odds", "count", "slowest, ms", "µs a unit: median", "most"],
        [
            (
                "answered",
                len(answered),
                f"{max(took for _, took in answered) / 1000:.0f}",
                f"{median(heavy):.2f}",
                f"{max(heavy):.2f}",
            ),
            ("refused", len(refused), f"{max(refused) / 1000:.0f}", "", ""),
        ],
    )
