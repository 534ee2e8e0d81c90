"""A call is stopped once it has done too much, and a batch says at which request."""

import json

import pytest

from tests.bench import heavy_battles
from tests.bench.limits import full_batch, melee, mixed_volley, volley
from tests.support.calls import ask, example
from umpire.contract.codec import answer, decode
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.problems import RefusalError


def faults(operation, request):
    with pytest.raises(RefusalError) as refused:
        answer(ENDPOINTS[operation], json.dumps(request, separators=",:").encode())
    assert refused.value.problem.status == 409
    return refused.value.problem.errors


def typed(operation, request):
    return decode(ENDPOINTS[operation].request_type, json.dumps(request).encode())


def test_heavy_odds_are_refused_and_the_same_volley_without_them_is_not():
    [fault] = faults(*mixed_volley(3, 110, 40))
    assert "budget" in fault.detail
    assert "include_odds" in fault.detail
    assert "result" in ask(*mixed_volley(3, 110, 40, odds=False))


def test_odds_that_would_fill_a_workers_memory_are_refused():
    [fault] = faults(*mixed_volley(20, 25, 25))
    assert "memory" in fault.detail


def test_a_library_call_has_no_budget_even_after_a_call_has_run_out(monkeypatch):
    monkeypatch.setattr("umpire.calls.meter.WORK_BUDGET", 10)
    operation, request = volley(20, 10)
    assert faults(operation, request)
    assert ENDPOINTS[operation].function(typed(operation, request)).odds


def test_a_batch_points_to_the_first_request_that_does_not_fit():
    operation, request = volley(200, 60, 40)
    request["dice"] = {"seed": "s"}
    [fault] = faults("batch", {operation: [request] * 1000})
    _, name, fitting = fault.pointer.split("/")
    assert (name, "budget" in fault.detail) == (operation, True)
    assert len(ask("batch", {operation: [request] * int(fitting)})[operation]) == int(fitting) > 3


def test_a_batch_points_to_the_first_answer_past_16_mib():
    operation, request = melee(20, "\0" * 200, odds=False)
    request["dice"] = {"rolls": [10] * 1000}
    each = len(answer(ENDPOINTS[operation], json.dumps(request).encode())) + len(",")
    [fault] = faults(*full_batch((operation, request)))
    assert fault.pointer == f"/{operation}/{16 * 2**20 // each}"
    assert "16 MiB" in fault.detail


def test_a_single_answer_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("umpire.calls.meter.MAX_ANSWER", 1000)
    [fault] = faults("fow_start_battle", example("fow_start_battle"))
    assert "answer is past the limit" in fault.detail


def test_near_misses_use_up_the_budget_and_those_found_by_then_are_listed():
    operation, request = heavy_battles.near_miss()
    *found, last = faults("batch", {operation: [request] * 1100})
    assert 10 < len(found) < 99
    for index, fault in enumerate(found):
        assert fault.pointer == f"/{operation}/{index}/actions/0/hit/stand"
    assert (last.pointer, "budget" in last.detail) == (f"/{operation}/{len(found)}", True)

    found = faults(operation, request | {"actions": request["actions"] * 500})
    assert 10 < len(found) < 99
    assert all("There is no stand" in fault.detail for fault in found)
