"""Layouts at the limits."""

import random

import pytest
import requests

from tests.bench.tools import compact
from tests.measure.crowds import heaviest_placements
from tests.measure.shapes import outline
from tests.measure.tables import freehand_table, heaviest, measure, play, random_table
from tests.support.server import Server
from umpire.contract.problems import RefusalError

PATH, JSON = "/v1/flames-of-war/measure", {"Content-Type": "application/json"}


def test_a_worker_stays_under_128_mebibytes_through_the_heaviest_layouts():
    with Server() as server:
        for body in (heaviest() | heaviest_placements()).values():
            response = requests.post(server.url + PATH, compact(body), headers=JSON)
            assert response.ok or "budget" in response.json()["detail"]
        assert server.peak_mebibytes() < 128


def test_one_unit_can_be_measured_among_200_pieces_of_200_points(client):
    request = heaviest()["200 pieces of 200 points"]
    [option, *_] = play(request["battle"], [])["result"]["options"]
    body = compact(request | {"unit": option["unit"], "include_odds": True})
    result = client.post(PATH, data=body, headers=JSON).json["result"]
    answered = [each["target"] for each in result["choices"] + result["refused"]]
    assert set(answered) >= set(option["targets"])


def test_more_teams_at_an_objective_than_a_claim_can_list_are_refused():
    request = random_table(0, 1000, "starting")
    teams = [team | {"x": 0, "y": 0} for team in request["layout"]["teams"]]
    layout = {"teams": teams, "objectives": [{"x": 0, "y": 0, "side": "Red"}]}
    with pytest.raises(RefusalError, match="near objective 1, past the limit of 500"):
        measure(request["battle"], layout)


@pytest.mark.parametrize("seed", [10, 11])
def test_a_whole_side_of_250_teams_among_80_freehand_pieces_is_answered_with_odds(client, seed):
    request = freehand_table(seed)
    body = compact(request | {"include_odds": True, "include_placements": True})
    choices = client.post(PATH, data=body, headers=JSON).json["result"]["choices"]
    assert len(request["layout"]["teams"]) == 250
    assert sum("means" in choice for choice in choices) > 50


@pytest.mark.parametrize(
    ("name", "pointer", "advice", "useless"),
    [
        ("1,000 teams in a heap", "", "one `unit` at a time. Leave out `include_odds`", "`path`"),
        ("paths along a comb-shaped road", "", "each `path` fewer points", "`include_odds`"),
        ("180 teams with long ids under each template", "", "one `unit`", "terrain"),
        ("a star of 199 points", "/layout/terrain", "crosses itself", "`unit`"),
    ],
)
def test_too_much_work_is_refused_with_what_would_help(name, pointer, advice, useless):
    with pytest.raises(RefusalError) as refusal:
        measure(**heaviest()[name], include_odds="`include_odds`" in advice)
    [fault] = refusal.value.problem.errors
    assert fault.pointer == pointer
    assert advice in fault.detail
    assert useless not in fault.detail


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("step", ["movement", "shooting"])
def test_a_layout_whose_points_all_but_coincide_is_answered_without_a_warning(step):
    rng, tiny = random.Random(step), [0, 5e-324, 1e-200, 1e-160, 1e-7, 1]

    def points(number):
        return outline(*[rng.choices(tiny, k=2) for _ in range(number)])

    request = random_table(0, 24, step)
    for _ in range(20):
        teams = [
            team | points(1)[0] | {"width": rng.choice(tiny), "depth": rng.choice(tiny)}
            for team in request["layout"]["teams"]
        ]
        layout = {
            "teams": [team | {"path": points(2)} for team in teams],
            "terrain": [{"outline": points(n), "sight": "solid"} for n in (2, 3, 5)],
        }
        result = measure(request["battle"], layout, include_placements=True)
        assert result["choices"] or result["refused"]
