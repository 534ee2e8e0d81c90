"""What holds for every request, tried on a few hundred seeded ones for each single question."""

import json
import random
from functools import cache

import pytest

from tests.support.calls import ask
from tests.support.generate import requests_for
from tests.support.spec import answer_schema, request_schema, resolved, validator
from umpire.contract import codec
from umpire.contract.operations import OPERATIONS
from umpire.contract.problems import RefusalError
from umpire.rules.catalogue import RULES


def fields_of(operation_id):
    return resolved(request_schema(operation_id))["properties"]


QUESTIONS = [name for name in OPERATIONS if not {"sides", "battle"} & fields_of(name).keys()]
every_operation = pytest.mark.parametrize("operation", QUESTIONS)
with_dice = pytest.mark.parametrize("operation", [o for o in QUESTIONS if "dice" in fields_of(o)])


@cache
def exchanges(operation):
    """Requests on seeded dice, with their answers. Only a limit may refuse one."""
    pairs, refusals = [], set()
    for n, request in enumerate(requests_for(operation, 300)):
        if "dice" in fields_of(operation):
            request["dice"] = {"seed": str(n)}
        try:
            pairs.append((request, ask(operation, request)))
        except RefusalError as refusal:
            refusals.add(refusal.problem.status)
    assert refusals <= {409}
    assert len(pairs) > 250
    return pairs


@every_operation
def test_every_answer_fits_the_spec_so_returned_state_is_valid_input(operation):
    """State is one component both ways, so an answer that fits holds state that is accepted."""
    fits = validator(answer_schema(operation))
    for _, answer in exchanges(operation):
        fits.validate(answer)


@pytest.mark.parametrize(
    "operation",
    [
        "fow_company_update",
        "fow_platoon_morale_check",
        "fow_voluntary_destruction",
        "fow_wave_replacement",
        "fow_wave_deployment",
        "fow_damage_outcome",
        "fow_casualties",
        "cd_damage_outcome",
        "cd_fire_eligibility",
        "cd_pin_status",
        "cd_forced_back",
    ],
)
def test_returned_state_is_read_back_whole(operation):
    for request, answer in exchanges(operation):
        result = answer["result"]
        state = {name: result[name] for name in result if name in fields_of(operation)}
        if "target" in request:
            state = {"target": request["target"] | {"teams": result["teams"]}}
        read = codec.decode(OPERATIONS[operation].request_type, codec.encode(request | state))
        again = json.loads(codec.encode(read))
        if "target" in request:
            assert again["target"]["teams"] == result["teams"]
        else:
            assert {name: again[name] for name in state} == state


@every_operation
def test_a_trace_cites_real_rules_on_a_basis_that_they_have(operation):
    for request, answer in exchanges(operation):
        assert answer["trace"]
        for step in answer["trace"]:
            rule = RULES[step["rule"]]
            bases = {rule.basis, "ruling" if rule.ruling else rule.basis}
            assert step["basis"] in bases | (
                {"house_rule"} if request.get("house_rules") else set()
            )
            assert rule.game == OPERATIONS[operation].game
            assert step["text"].endswith(".")
        reasons = answer["result"].get("reasons", [])
        assert len(reasons) == len(set(reasons))
        assert set(reasons) <= {step["rule"] for step in answer["trace"]}


@every_operation
def test_a_house_rule_that_changes_a_result_says_so(operation):
    for request, answer in exchanges(operation):
        if all(step["basis"] != "house_rule" for step in answer["trace"]):
            assert ask(operation, request | {"house_rules": {}})["result"] == answer["result"]


@with_dice
def test_replaying_the_rolls_gives_the_same_answer(operation):
    for request, answer in exchanges(operation):
        replayed = ask(operation, request | {"dice": {"rolls": [*answer["rolls"], 1, 1]}})
        assert replayed == answer | {"unused_rolls": 2}


@with_dice
def test_following_next_roll_leads_to_the_same_answer(operation):
    for request, answer in exchanges(operation):
        rolls = []
        while "next_roll" in (so_far := ask(operation, request | {"dice": {"rolls": rolls}})):
            assert "result" not in so_far
            assert so_far["rolls"] == rolls
            assert so_far["trace"] == answer["trace"][: len(so_far["trace"])]
            assert so_far.get("odds") == answer.get("odds")
            rolls = answer["rolls"][: len(rolls) + so_far["next_roll"]["count"]]
        assert so_far == answer


@with_dice
def test_own_dice_then_the_seed_count_as_one_sequence(operation):
    for request, answer in exchanges(operation):
        dice = request["dice"] | {"rolls": answer["rolls"][: len(answer["rolls"]) // 2]}
        assert ask(operation, request | {"dice": dice}) == answer


NOBODY = {"fighting": 0, "destroyed": 0, "bailed_out": 0}


@pytest.mark.parametrize("operation", ["fow_damage_outcome", "fow_casualties"])
def test_the_changes_of_a_volley_bring_its_company_to_the_same_strength(operation):
    for request, answer in exchanges(operation):
        teams, result = request["target"]["teams"], answer["result"]
        kept_as = "attachments" if request["target"].get("attached") else "teams"
        company = {"id": "", "type": "other", "status": "on_table", "teams": NOBODY, kept_as: teams}
        update = {"company": company, "turn": 1, "step": "shooting", "changes": result["changes"]}
        after = ask("fow_company_update", update)["result"]["company"]
        assert after == after | {"teams": NOBODY, kept_as: result["teams"]}


def test_the_order_of_hits_never_matters():
    rng = random.Random(0)
    for request, answer in exchanges("cd_damage_outcome"):
        hits = rng.sample(request["hits"], len(request["hits"]))
        assert ask("cd_damage_outcome", request | {"hits": hits}) == answer


def test_hits_one_at_a_time_do_what_they_do_together():
    for request, answer in exchanges("cd_damage_outcome"):
        vehicle = request["vehicle"]
        for hits in [[], *([hit] for hit in request["hits"])]:
            step = ask("cd_damage_outcome", request | {"vehicle": vehicle, "hits": hits})
            vehicle = step["result"]["vehicle"]
        assert vehicle == answer["result"]["vehicle"]


def test_each_answer_in_a_batch_equals_the_single_calls():
    pairs = {operation: exchanges(operation)[:40] for operation in QUESTIONS}
    answers = ask("batch", {name: [request for request, _ in pairs[name]] for name in pairs})
    assert answers == {name: [answer for _, answer in pairs[name]] for name in pairs}
