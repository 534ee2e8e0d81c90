"""The conformance cases are the example tests of the rules. These run them, and check the cases."""

import json
from collections import Counter

import pytest

from tests.support.server import ROOT
from tests.support.spec import PROBLEM, SPEC, answer_schema, resolved
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.resources import CATALOGUE
from umpire.verify.cases import Case, CaseError, load
from umpire.verify.matching import Reply, differences
from umpire.verify.trial import trial

TOPICS = load()
CASES = {f"{topic}: {case.name}": case for topic, cases in TOPICS.items() for case in cases}
RULE_IDS = {rule.id for rule in CATALOGUE.rules}


@pytest.mark.parametrize("name", CASES)
def test_case(client, name):
    def send(case):
        response = client.open(
            case.route, method=case.method, data=case.content, headers=case.request_headers
        )
        headers = {name.lower(): value for name, value in response.headers}
        return Reply(response.status_code, headers, response.data)

    _, found = trial(CASES[name], send)
    assert found == []


def test_every_rule_is_required_in_some_trace():
    assert {
        rule for case in CASES.values() for rule, cited in case.trace.items() if cited
    } == RULE_IDS


def test_no_case_forbids_a_rule_that_does_not_exist():
    assert {rule for case in CASES.values() for rule in case.trace} <= RULE_IDS


def test_every_operation_has_a_case_that_it_answers():
    answered = {case.operation for case in CASES.values() if case.status == 200}
    assert answered - {None} == set(ENDPOINTS)


def test_every_error_has_a_case():
    assert {case.status for case in CASES.values()} == {200, 400, 404, 405, 409, 413, 415, 422}


def test_no_two_cases_of_a_topic_share_a_name():
    assert len(CASES) == sum(map(len, TOPICS.values()))


def test_no_key_is_given_twice():
    def check(pairs):
        assert max(Counter(key for key, _ in pairs).values(), default=1) == 1, pairs

    files = list((ROOT / "openapi/conformance").glob("*.json"))
    assert {file.stem for file in files} == set(TOPICS)
    for file in files:
        json.loads(file.read_bytes(), object_pairs_hook=check)


def test_every_expected_field_is_in_the_contract():
    """A mistyped field that is expected to be absent would otherwise always pass."""

    def walk(pattern, schema, name):
        schema = resolved(schema)
        if schema.get("additionalProperties") is True:  # A choice's action is one of `play`.
            schema = SPEC["components"]["schemas"]["FowAction"]
        if isinstance(pattern, dict):
            for field, value in pattern.items():
                assert field in schema["properties"], name
                walk(value, schema["properties"][field], name)
        elif isinstance(pattern, list) and "items" in schema:
            for item in pattern:
                walk(item, schema["items"], name)

    for name, case in CASES.items():
        if case.status != 200:
            walk(case.expect, PROBLEM, name)
        elif case.operation:
            walk(case.expect, answer_schema(case.operation), name)


@pytest.mark.parametrize(
    ("items", "schema"), [("options", "BattleOption"), ("events", "BattleEvent")]
)
def test_every_field_of_an_option_and_an_event_is_expected_in_some_case(items, schema):
    """The contract alone cannot catch a server that never sends an optional field."""

    def fields(schema):
        for name, field in resolved(schema.get("items", schema)).get("properties", {}).items():
            yield from (name, *(f"{name}/{inner}" for inner in fields(field)))

    def expected(patterns):
        for pattern in patterns if isinstance(patterns, list) else [patterns]:
            for name, value in pattern.items() if isinstance(pattern, dict) else ():
                if value is not None:
                    yield from (name, *(f"{name}/{inner}" for inner in expected(value)))

    results = [case.expect.get("result") or {} for case in CASES.values()]
    found = {field for result in results for field in expected(result.get(items))}
    assert set(fields(SPEC["components"]["schemas"][schema])) - found == set()


GOOD = {"name": "A rule", "operation": "cd_pin_status", "request": {}, "expect": {}}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"trase": {}}, r"unknown field `trase` - at `\$.cases\[0\]`"),
        ({"operation": "cd_pin_stats"}, 'Did you mean "cd_pin_status"'),
        ({"trace": {"cd.pin.forced": "sauce"}}, "sauce"),
        ({"body": [{"repeat": " ", "time": 2}]}, "unknown field `time`"),
        ({"body": ["{}"]}, "`request` or `body`"),
        ({"setup": [{}]}, "`setup` only with a `request` to"),
        ({"path": "/healthz"}, "`operation` or `path`"),
        ({"operation": None, "path": "healthz"}, "path"),
        ({"request": None, "body": []}, "`request` or `body`"),
        ({"headers": {"A": "b\nc"}}, "headers"),
    ],
)
def test_a_mistake_in_a_case_file_is_an_error(tmp_path, change, complaint):
    (tmp_path / "club.json").write_text(json.dumps({"about": "", "cases": [GOOD | change]}))
    with pytest.raises(CaseError, match=f"club.json: .*{complaint}"):
        load(tmp_path)


def test_a_long_body_is_built_from_its_description():
    case = CASES["requests: A body one byte over 1 MiB is too large"]
    assert len(case.content) == 1024 * 1024 + 1
    assert json.loads(case.content) == {"turn": 3, "new_pins": ["fire"]}


def judge(answer, headers=(), status=200, **expected):
    case = Case(**{"name": "A rule", "path": "/", "expect": {}} | expected)
    body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
    return differences(
        case, Reply(status, {"content-type": "application/json", **dict(headers)}, body)
    )


@pytest.mark.parametrize(
    ("expect", "answer"),
    [
        ({"a": {"b": 1}}, {"a": {"b": 1, "added": 2}, "added": 3}),
        ({"a": [{"b": 1}]}, {"a": [{"b": 1, "added": 2}]}),
        ({"a": None}, {}),
        ({"a": 15.0}, {"a": 15}),
        ({"reasons": ["x", "y"]}, {"reasons": ["y", "x"]}),
        ({"rules": [{"id": "x"}]}, {"rules": [{"id": "new"}, {"id": "x"}]}),
        ({"detail": ["fire", "morale"]}, {"detail": "Say morale or fire."}),
    ],
)
def test_an_answer_may_differ_in_what_the_contract_leaves_open(expect, answer):
    assert judge(answer, expect=expect) == []


@pytest.mark.parametrize(
    ("expect", "answer", "difference"),
    [
        ({"a": {"b": 1}}, {"a": {"b": 2}}, ("/a/b", "1", "2")),
        ({"a": 0}, {}, ("/a", "0", "absent")),
        ({"a": {}}, {}, ("/a", "{}", "absent")),
        ({"a": None}, {"a": 0}, ("/a", "absent", "0")),
        ({"a": None}, {"a": None}, ("/a", "absent", "null")),
        ({}, {"a": [{"b": None}]}, ("/a/0/b", "no null", "null")),
        ({"a": True}, {"a": 1}, ("/a", "true", "1")),
        ({"a": 0}, {"a": False}, ("/a", "0", "false")),
        ({"a": 1}, {"a": "1"}, ("/a", "1", '"1"')),
        ({"a": [1]}, {"a": [1, 2]}, ("/a", "[1]", "[1, 2]")),
        ({"a": [1, 2]}, {"a": [2, 1]}, ("/a/0", "1", "2")),
        ({"reasons": []}, {"reasons": ["x"]}, ("/reasons", "[]", '["x"]')),
        (
            {"reasons": ["x"]},
            {"reasons": ["x", "x"]},
            ("/reasons, leaving out 1 that match", "[]", '["x"]'),
        ),
        ({"rules": ["x"]}, {"rules": ["y"]}, ("/rules", '["x"]', '["y"]')),
        ({"detail": ["a", "z"]}, {"detail": "a"}, ("/detail", 'text with ["a", "z"]', '"a"')),
        ({}, b"<html>", ("body", "a JSON object", "<html>")),
        ({}, b"[]", ("body", "a JSON object", "[]")),
    ],
)
def test_any_other_difference_is_found(expect, answer, difference):
    assert judge(answer, expect=expect)[0] == difference


@pytest.mark.parametrize(
    ("trace", "basis", "passes"),
    [
        ({"x": "source"}, "source", True),
        ({"x": "source"}, "ruling", False),
        ({"x": "any"}, "ruling", True),
        ({"y": "any"}, "source", False),
        ({"y": None}, "source", True),
        ({"x": None}, "source", False),
        ({"x": "house_rule"}, "house_rule", True),
        ({}, "house_rule", False),
    ],
)
def test_a_trace_is_judged_by_rule_and_basis_alone(trace, basis, passes):
    answer = {"trace": [{"rule": "x", "basis": basis, "text": "Any words."}]}
    assert (judge(answer, trace=trace) == []) is passes


def test_the_status_and_headers_are_judged():
    assert judge({}, status=500) == [("status", "200", "500 {}")]
    assert judge({}, {"content-type": "text/html"}) == [
        ("header Content-Type", "application/json", "text/html")
    ]
    assert judge({}, expect_headers={"Allow": "POST"}) == [("header Allow", "POST", "absent")]
    assert judge({}, {"allow": "OPTIONS, POST"}, expect_headers={"Allow": "POST"}) == []
