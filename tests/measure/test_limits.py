"""Layouts at the limits."""

import pytest
import requests

from tests.bench.tools import compact
from tests.measure.tables import heaviest, measure, play, random_table
from tests.support.server import Server
from umpire.contract.problems import RefusalError

PATH, JSON = "/v1/flames-of-war/measure", {"Content-Type": "application/json"}


def test_a_worker_stays_under_128_mebibytes_through_the_heaviest_layouts():
    with Server() as server:
        for body in heaviest().values():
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
