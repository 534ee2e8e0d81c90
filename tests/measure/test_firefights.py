"""The odds and means of the volleys that `measure` offers when large units meet in the village."""

from cmath import phase, rect
from math import degrees, tau
from random import Random

import pytest

from tests.measure.battlefields import VILLAGE, village
from tests.measure.tables import at_step, measure, play
from tests.support.calls import ask

GROUPS = {
    group["name"]: group
    for side in VILLAGE["forces"]["sides"]
    for unit in side["units"]
    for group in unit["teams"]
}
GROUPS["PzII"] = GROUPS["PzIII"] | {"name": "PzII", "armor": {"front": 3, "side": 2}}
UNITS = {
    "10 T-26s": {"T-26": 10},
    "21 T-26s": {"T-26": 21},
    "4 Panzers": {"PzIII": 4},
    "10 Panzers": {"PzIII": 5, "PzII": 5},
    "25 infantry": {"Rifle": 23, "Maksim": 2},
    "grenadiers": {"Gren": 7},
    "halftracks": {"MG team": 5, "251": 3},
}
MATCHES = [
    ("10 T-26s", "4 Panzers"),
    ("10 T-26s", "halftracks"),
    ("21 T-26s", "10 Panzers"),
    ("21 T-26s", "grenadiers"),
    ("25 infantry", "25 infantry"),
]


def in_ranks(rng, unit, centre, ahead):
    """In one to three loose ranks, facing roughly one way."""
    ids = [team["id"] for team in unit["teams"]]
    abreast = min(11, -(-len(ids) // rng.randint(1, 3)))
    for n, team in enumerate(ids):
        rank, file = divmod(n, abreast)
        offset = complex(rng.uniform(-0.5, 0.5) - 2.8 * rank, 2.3 * (file - abreast / 2))
        place, facing = centre + ahead * offset, degrees(phase(ahead)) + 90 + rng.gauss(0, 15)
        yield {"unit": unit["id"], "team": team, "x": place.real, "y": place.imag} | {
            "facing": facing % 360,
            "width": 1.2,
            "depth": 1.9,
        }


def firefight(ours, theirs, seed):
    """A battle and a layout: two units anywhere in the village, 6 to 24 in apart."""
    rng = Random(f"{ours}:{theirs}:{seed}")

    def side(name, kind, skill):
        teams = [GROUPS[group] | {"count": count} for group, count in UNITS[kind].items()]
        unit = {"id": f"{name} unit", "skill": skill, "motivation": "confident", "teams": teams}
        return {"id": name, "soviet": False, "motivation": "confident", "units": [unit]}

    sides = [side("Red", ours, "conscript"), side("Blue", theirs, "veteran")]
    battle = ask("fow_start_battle", {"distance_unit": "inches", "sides": sides})["result"][
        "battle"
    ]
    red, blue = (each["units"][0] for each in battle["sides"])
    middle = complex(rng.uniform(12, 60), rng.uniform(8, 40))
    ahead, half = rect(1, rng.uniform(0, tau)), rng.uniform(3, 12)
    teams = [
        *in_ranks(rng, red, middle - ahead * half, ahead),
        *in_ranks(rng, blue, middle + ahead * half, -ahead * rect(1, rng.gauss(0, 0.6))),
    ]
    return at_step(battle, "shooting"), {"teams": teams, "terrain": village().layout["terrain"]}


@pytest.mark.parametrize(("ours", "theirs"), MATCHES)
def test_each_volley_has_odds_and_their_means_are_those_that_were_offered(ours, theirs):
    with_own_targets = 0
    for seed in range(4):
        battle, layout = firefight(ours, theirs, seed)
        for choice in measure(battle, layout, include_odds=True)["choices"]:
            if shoot := choice["actions"][0].get("shoot"):
                answer = play(battle, choice["actions"], dice={"rolls": []}, include_odds=True)
                assert answer["means"] == choice["means"]
                with_own_targets += any("target_teams" in each for each in shoot.get("fire", ()))
    assert with_own_targets
