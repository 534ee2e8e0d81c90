"""Seeded fuzzing of the path from bytes to answer: no 5xx, and every answer fits the spec."""

import json
import random
from collections import Counter

from tests.bench.tools import on_both_cores, scaled, table
from tests.support.generate import spoiled, value_of
from tests.support.spec import PROBLEM, answer_schema, request_schema, validator
from umpire.contract.endpoints import ENDPOINTS
from umpire.web.app import create_app

INPUTS = scaled(100_000)
SPLINTERS = [
    *b'{ } [ ] , : " \\ - . e null true NaN 1e999 -0 -0.0 1e-999 \\u0000 \\ud800 \\udc00'.split(),
    *(b"\xff", b"\x00", b"\r\n", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"\xf0\x9f"),
    *(b"[" * 3000, b'{"a":' * 3000, b"9" * 5000),
]


def scrambled(body, rng):
    start = rng.randrange(len(body) + 1)
    end = start + rng.choice([0, 0, 1, 1, 5, len(body)])
    borrowed = body[rng.randrange(len(body) + 1) :][: rng.randint(1, 40)]
    return (
        body[:start]
        + rng.choice([rng.choice(SPLINTERS), rng.randbytes(1), borrowed, b""])
        + body[end:]
    )


def body_for(operation, rng):
    request = value_of(request_schema(operation.id), rng)
    for _ in range(rng.choice([0, 0, 1, 3])):
        request = spoiled(request, rng)
    body = json.dumps(request, ensure_ascii=rng.random() < 0.5).encode(errors="surrogatepass")
    for _ in range(rng.choice([0, 0, 1, 3])):
        body = scrambled(body, rng)
    return body


def fuzz(seed):
    client, rng, statuses = create_app().test_client(), random.Random(seed), Counter()
    for operation in rng.choices(list(ENDPOINTS.values()), k=INPUTS // 2):
        body = body_for(operation, rng)
        response = client.post(operation.path, data=body, content_type="application/json")
        status, content = response.status_code, response.data
        assert status < 500, (operation.id, body)
        schema = answer_schema(operation.id) if status == 200 else PROBLEM
        assert validator(schema).is_valid(json.loads(content)), (operation.id, body)
        statuses[status] += 1
    return statuses


def run():
    statuses = sum(on_both_cores(fuzz, range(2)), Counter())
    table(["status", "inputs"], [(status, f"{n:,}") for status, n in sorted(statuses.items())])
