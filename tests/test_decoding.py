"""msgspec, marshmallow and the published schemas read every body alike."""

import json
import random
from typing import Annotated

import pytest
from msgspec import Meta

from tests.support.generate import requests_for, spoiled, with_nulls
from tests.support.spec import request_schema, validator
from umpire.contract import codec, schemas
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.problems import RefusalError
from umpire.faults import ConflictError, Fault
from umpire.rules.values import Closed, Items

every_endpoint = pytest.mark.parametrize("operation", ENDPOINTS)


def by_msgspec(struct, body):
    try:
        return codec.read_sound(struct, body)
    except codec.DECLINED:
        return None


def by_marshmallow(struct, body):
    try:
        return schemas.load(struct, codec.parse(body), Fault("", "Something is wrong."))
    except RefusalError:
        return None


@every_endpoint
def test_msgspec_marshmallow_and_the_spec_agree(operation):
    struct, rng = ENDPOINTS[operation].request_type, random.Random(operation)
    schema = request_schema(operation)
    valid = requests_for(operation, 50)
    valid += [with_nulls(request, schema) for request in valid]
    verdicts = set()
    for request in valid + [spoiled(request, rng) for request in valid * 3]:
        body = json.dumps(request).encode()
        slow = by_marshmallow(struct, body)
        whole_numbers = json.dumps(codec.parse(body)).encode()
        assert slow == by_msgspec(struct, whole_numbers)
        assert by_msgspec(struct, body) in (slow, None)
        fits = b"\\ud800" not in body and validator(schema).is_valid(request)
        assert (slow is not None) == fits
        verdicts.add(fits)
    assert verdicts == {True, False}


@every_endpoint
def test_nulls_mean_absent_and_stay_on_the_fast_path(operation):
    struct = ENDPOINTS[operation].request_type
    for request in requests_for(operation, 30):
        nulls = json.dumps(with_nulls(request, request_schema(operation))).encode()
        assert by_msgspec(struct, nulls) == codec.decode(struct, json.dumps(request).encode())


class Span(Closed, frozen=True):
    low: Annotated[int, Meta(ge=0, le=9)]
    high: Annotated[int, Meta(ge=0, le=9)]

    def __post_init__(self):
        if self.low > self.high:
            raise ConflictError(Fault("/low", "It is above `high`."))
        if self.low == self.high:
            raise ValueError("It is empty.")


class Spans(Closed, frozen=True):
    spans: Items[Span]


def problem_with(*spans):
    body = json.dumps({"spans": [{"low": low, "high": high} for low, high in spans]})
    with pytest.raises(RefusalError) as refusal:
        codec.decode(Spans, body.encode())
    return refusal.value.problem


def test_a_check_across_fields_is_a_409_that_points_to_each_fault():
    problem = problem_with((1, 2), (2, 1), (3, 3))
    assert problem.status == 409
    assert [(fault.pointer, fault.detail) for fault in problem.errors] == [
        ("/spans/1/low", "It is above `high`."),
        ("/spans/2", "It is empty."),
    ]


def test_what_does_not_fit_the_schema_is_refused_first():
    problem = problem_with((2, 1), (1, 10))
    assert (problem.status, problem.errors[0].pointer) == (422, "/spans/1/high")


@pytest.mark.parametrize(
    ("first", "pointer"), [({"morale": -1}, "/0/morale"), ({}, "/100/stands/499/hits")]
)
def test_a_huge_body_is_checked_only_in_part_but_always_told_its_first_fault(first, pointer):
    sound = {"morale": 1, "stands": [{"id": ""}] * 500}
    last = sound | {"stands": [*sound["stands"][1:], {"id": "", "hits": -1}]}
    body = json.dumps({"cd_morale_check": [sound | first, *[sound] * 99, last]}).encode()
    with pytest.raises(RefusalError) as refusal:
        codec.decode(ENDPOINTS["batch"].request_type, body)
    problem = refusal.value.problem
    assert (problem.status, [fault.pointer for fault in problem.errors]) == (
        422,
        [f"/cd_morale_check{pointer}"],
    )
