"""Bad bodies get a clear refusal, and bodies as people save them get the clean answer.

Each goes to a real server and to `umpire resolve`, which must say the same.
"""

import codecs
import json

import pytest
import requests

from tests.support.calls import ask, example
from tests.support.spec import PROBLEM, validator
from umpire import cli
from umpire.contract.endpoints import ENDPOINTS

MIB = 1024 * 1024
FIRE = "fow_fire_eligibility"
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def send(server, tmp_path, capsysbinary):
    def both_ways(body, operation=FIRE):
        body = body if isinstance(body, bytes) else json.dumps(body, separators=",:").encode()
        response = requests.post(server.url + ENDPOINTS[operation].path, body, headers=JSON)
        (tmp_path / "body").write_bytes(body)
        assert cli.main(["resolve", operation, str(tmp_path / "body")]) == (not response.ok)
        assert capsysbinary.readouterr().out == response.content + b"\n"
        if not response.ok:
            assert response.headers["Content-Type"] == "application/problem+json"
            validator(PROBLEM).validate(response.json())
            assert response.json()["status"] == response.status_code
        return response

    return both_ways


def team(moved=b"7", name=b'"T-26"'):
    return b'{"turn":2,"distance_unit":"cm","teams":[{"id":%s,"type":"tank","moved":%s}]}' % (
        name,
        moved,
    )


def pointers(response):
    return [fault["pointer"] for fault in response.json()["errors"]]


NAMED = example(FIRE, teams=[{"id": "Рота «Б» 第一 🎲 <b>\u0000", "type": "tank", "moved": 7}])
CLEAN = json.dumps(NAMED, ensure_ascii=False, indent=2).encode()


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN,
        CLEAN.replace(b"\n", b"\r\n") + b"\r\n",
        CLEAN.replace(b"  ", b"\t"),
        CLEAN.replace(b'"turn": 2', b'"turn": 2.0'),
        CLEAN.replace(b'"turn": 2', b'"turn": 0.2e1').replace(b"7", b"7.000"),
        json.dumps(NAMED, sort_keys=True).encode(),
        CLEAN.ljust(MIB),
    ],
    ids=["byte-order mark", "CRLF", "tabs", "2.0", "exponent", "escapes", "exactly 1 MiB"],
)
def test_a_body_as_people_save_it_gets_the_clean_answer(send, saved):
    answer = send(saved).json()
    assert answer == ask(FIRE, NAMED)
    assert answer["result"]["triggered_by"] == [NAMED["teams"][0]["id"]]


REFUSED = {
    "empty": (b"", 400, "empty"),
    "cut short": (team()[:-3], 400, "line 1, column"),
    "trailing comma": (b'{"turn": 2,\n}', 400, "not JSON"),
    "two documents": (team() * 2, 400, "Extra data"),
    "NaN": (team(b"NaN"), 400, "NaN"),
    "-Infinity": (team(b"-Infinity"), 400, "Infinity"),
    "Latin-1": (team(name=b'"Gr\xfcn"'), 400, "UTF-8"),
    "Latin-1 in a name": (b'{"gr\xfcn": 1}', 400, "UTF-8"),
    "UTF-16": (team().decode().encode("utf-16"), 400, "UTF-8"),
    "an encoded surrogate": (team(name=b'"\xed\xa0\x80"'), 400, "UTF-8"),
    "deep arrays": (b"[" * 200_000 + b"]" * 200_000, 400, "nested"),
    "deep objects": (team(b'{"a":' * 100_000 + b"1" + b"}" * 100_000), 400, "nested"),
    "lists in lists": (team(b"[%s0]" % (b"[[[[]]]]," * 100_000)), 400, "nested"),
    "fairly deep": (team(b"[" * 500 + b"]" * 500), 422, "/teams/0/moved"),
    "5,000 digits": (team(b"9" * 5000), 422, "/teams/0/moved"),
    "a million digits": (team(b"9" * 1_000_000), 422, "too large"),
    "a huge exponent": (team(b"1e999999999"), 422, "too large"),
    "a lone surrogate": (team(name=b'"\\ud800"'), 422, "lone surrogate"),
    "a lone surrogate in a name": (team()[:-1] + b',"\\udfff":1}', 422, "no such field"),
    "a long id": (team(name=b'"%s"' % (b"x" * 201)), 422, "It has 201"),
    "a long name": (team()[:-1] + b',"%s":1}' % (b"~" * 500_000), 422, "no such field"),
    "a decimal comma": (team(b'"7,5"'), 422, 'not "7,5"'),
    "null": (team(b"null"), 422, "only an optional one may be null"),
    "Go's nil slice": (b'{"turn":2,"distance_unit":"cm","teams":null}', 422, "send [] for"),
    "Lua's empty list": (b'{"turn":2,"distance_unit":"cm","teams":{}}', 422, "Send [] for"),
    "Lua's empty object": (team()[:-1] + b',"house_rules":[]}', 422, "Send {} for"),
    "an unknown null": (team()[:-1] + b',"house_rule":null}', 422, 'Did you mean "house_rules"'),
    "too large for an optional field": (
        team()[:-1] + b',"house_rules":{"hen_and_chicks_move":1e999}}',
        422,
        "too large",
    ),
    "a list": (b"[%s]" % team(), 422, "Expected an object, not a list"),
    "JSON in a string": (json.dumps(team().decode()).encode(), 422, "Expected an object"),
    "over 1 MiB": (team().ljust(MIB + 1), 413, "1 MiB"),
}


@pytest.mark.parametrize(("body", "status", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_body_is_refused_with_its_cause(send, body, status, cause):
    response = send(body)
    assert response.status_code == status
    assert cause in response.json()["detail"]
    assert len(response.content) < 1000


def test_brackets_in_ids_are_only_text(send):
    teams = [{"id": '\\"' + "[{" * 99, "type": "gun", "moved": 0}] * 500
    body = json.dumps({FIRE: [example(FIRE, teams=teams)] * 4}).encode()
    assert send(codecs.BOM_UTF8 + body, "batch").json() == send(body, "batch").json()
    assert send(body, "batch").ok


@pytest.mark.parametrize("name", [b"x" * 61, b"\\udfff"], ids=["long", "not Unicode"])
def test_an_unknown_field_that_cannot_be_quoted_whole_points_to_its_object(send, name):
    assert pointers(send(team(b'7,"%s":1' % name))) == ["/teams/0"]


def test_a_suggestion_is_never_the_opposite(send):
    response = send({"turn": 1, "new_pins": ["involuntary", None]}, "cd_pin_status")
    opposite, null = (fault["detail"] for fault in response.json()["errors"])
    assert "Did you mean" not in opposite
    assert null.endswith("not null.")  # An item of a list is no field.


def test_every_fault_is_listed_with_the_nearest_name_or_value(send):
    teams = [{"id": "a", "type": "tank", "moved": 1}, {"id": 7, "type": "Tnak", "move": 1}]
    response = send({"turn": "2", "distance_unit": "inch", "teams": teams, "a/b~": 1, "_schema": 1})
    details = {fault["pointer"]: fault["detail"] for fault in response.json()["errors"]}
    assert details.keys() == {
        "/turn",
        "/distance_unit",
        "/teams/1/id",
        "/teams/1/type",
        "/teams/1/moved",
        "/teams/1/move",
        "/a~1b~0",
        "/_schema",
    }
    assert '"inches", "cm"' in details["/distance_unit"]
    assert 'Did you mean "inches"?' in details["/distance_unit"]
    assert 'Did you mean "tank"?' in details["/teams/1/type"]
    assert 'Did you mean "moved"?' in details["/teams/1/move"]


@pytest.mark.parametrize(
    "body",
    [
        {f"k{n}": 0 for n in range(90_000)},
        {FIRE: [{"teams": [{}] * 340}] * 1000},
        {"fow_casualties": [{"dice": {"rolls": [9] * 500}}] * 1000},
    ],
    ids=["unknown fields", "empty objects", "bad dice"],
)
def test_a_mebibyte_of_faults_gets_a_small_refusal(send, body):
    response = send(body, "batch")
    assert len(pointers(response)) == 100
    assert len(response.content) < 60_000


def test_checking_that_stops_early_never_accepts_what_it_has_not_read(send):
    bad = {"id": "", "type": "tank", "moved": -1}
    body = {FIRE: [example(FIRE, teams=[bad] * 100)], "cd_pin_status": [example("cd_pin_status")]}
    assert pointers(send(body, "batch")) == [f"/{FIRE}/0/teams/{n}/moved" for n in range(100)]


LIMITS = {
    "/teams": (FIRE, 500, lambda n: {"teams": [{"id": "", "type": "gun", "moved": 0}] * n}),
    "/dice/rolls": ("fow_casualties", 2000, lambda n: {"dice": {"rolls": [1] * n}}),
    "/dice/seed": ("fow_casualties", 200, lambda n: {"dice": {"seed": "🎲" * n}}),
    "/shots": ("fow_casualties", 200, lambda n: {"shots": n}),
}


@pytest.mark.parametrize("pointer", LIMITS)
def test_a_limit_is_allowed_and_one_more_is_not(send, pointer):
    operation, limit, sized = LIMITS[pointer]
    assert send(example(operation, **sized(limit)), operation).ok
    assert pointers(send(example(operation, **sized(limit + 1)), operation)) == [pointer]


def test_a_batch_takes_20_000_requests_in_all(send):
    batch = {"cd_pin_status": [{"turn": 1, "new_pins": []}] * 20_000}
    assert len(send(batch, "batch").json()["cd_pin_status"]) == 20_000
    response = send(batch | {FIRE: [example(FIRE)]}, "batch")
    assert (response.status_code, pointers(response)) == (409, [""])


def volley(shots, teams):
    request = example("fow_damage_outcome", shots=shots)
    return request | {"target": request["target"] | {"teams": {"destroyed": 0} | teams}}


def test_the_budget_takes_five_real_turns_at_once(send):
    assert send({"fow_damage_outcome": [volley(20, {"fighting": 10})] * 500}, "batch").ok


def test_the_largest_single_requests_fit_the_budget(send):
    largest = volley(200, {"fighting": 100, "bailed_out": 100}) | {"anti_tank": 2}
    stands = [{"id": f"{n:x<200}", "in_contact": True} for n in range(50)]
    units = [{"id": f"{n:🎲<200}", "morale": 7, "stands": stands} for n in range(20)]
    melee = example("cd_close_combat_morale", units=units)
    assert send({"fow_damage_outcome": [largest]}, "batch").ok
    assert send({"cd_close_combat_morale": [melee]}, "batch").ok
