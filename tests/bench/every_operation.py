"""Every single question, small and large, valid and refused, by every way in."""

import subprocess
import time
import timeit
import tracemalloc
from contextlib import suppress
from statistics import median

from tests.bench.tools import ON_SERVER_CORE, compact, scaled, table, umpire_on_one_core, wrk
from tests.support.server import UMPIRE
from tests.support.spec import request_schema, resolved
from umpire.calls.meter import MAX_ANSWER, WORK_BUDGET, Meter
from umpire.contract.batch import BATCH, MAX_REQUESTS
from umpire.contract.codec import MAX_BODY, answer, decode, encode
from umpire.contract.operations import OPERATIONS
from umpire.contract.problems import RefusalError

QUESTIONS = [each for each in OPERATIONS.values() if not {"sides", "battle"} & each.example.keys()]


def with_own_id(item, number):
    return item | {"id": f"Number {number}"} if isinstance(item, dict) and "id" in item else item


def grown(operation, share):
    """The example, with each list and any volley at a share of its limit."""

    def grow(value, schema):
        schema = resolved(schema)
        if isinstance(value, dict):
            return {name: grow(inner, schema["properties"][name]) for name, inner in value.items()}
        if isinstance(value, list):
            items = [grow(item, schema["items"]) for item in value]
            outermost = "stands" in str(value[0])
            many = (items * 500)[: int(schema["maxItems"] * (1 if outermost else share))]
            return [with_own_id(item, number) for number, item in enumerate(many)]
        return value

    request = grow(operation.example, request_schema(operation.id))
    if "shots" in request:
        teams = {"fighting": int(100 * share), "destroyed": 0}
        request |= {"shots": int(200 * share), "target": request["target"] | {"teams": teams}}
    if "changes" in request:
        request["changes"] = [{"change": "bailed_out"}, {"change": "remounted"}] * int(250 * share)
    return request


def without_odds(request):
    return {name: value for name, value in request.items() if name != "include_odds"}


def variants(operation):
    sizes = {"small": operation.example, "large": grown(operation, 1)}
    if sizes["large"] == sizes["small"]:
        del sizes["large"]
    for size, request in sizes.items():
        yield size, without_odds(request)
        if "include_odds" in request:
            yield f"{size}, odds", request
        yield f"{size}, refused", without_odds(request) | {"house_rule": {}}


def microseconds(action):
    once = timeit.timeit(action, number=1)
    number = max(1, int(0.01 / once))
    return median(timeit.repeat(action, number=number, repeat=scaled(5))) / number * 1e6


def answering(operation, request):
    body = compact(request).encode()

    def action():
        with suppress(RefusalError):
            answer(operation, body)

    return action


def command_ms(operation, request):
    def once():
        command = [*ON_SERVER_CORE, *UMPIRE, "resolve", operation.id]
        began = time.perf_counter()
        subprocess.run(command, input=compact(request).encode(), stdout=subprocess.DEVNULL)
        return (time.perf_counter() - began) * 1000

    return median(once() for _ in range(scaled(3)))


def in_a_batch(operation, request, typed):
    """Microseconds for each, in a batch that takes about a tenth of whichever limit is nearest."""
    meter = Meter()
    size = len(encode(meter.run(operation.function, typed)))
    body = len(compact(request))
    most = min(MAX_REQUESTS, MAX_BODY // body, MAX_ANSWER // size, WORK_BUDGET // (meter.used + 1))
    count = int(most) // 10 + 1
    batch = compact({operation.id: [request] * count}).encode()
    return microseconds(lambda: answer(BATCH, batch)) / count


def timings(server, operation, variant, request):
    body, refused = compact(request).encode(), "refused" in variant
    library = batch = ""
    if not refused:
        typed = decode(operation.request_type, body)
        library = f"{microseconds(lambda: operation.resolve(typed)):,.1f}"
        batch = f"{in_a_batch(operation, request, typed):,.1f}"
    http = wrk(server.url, [(operation.path, request)], 0.3, connections=4)
    assert http["refused"] == http["requests"] * refused
    command = f"{command_ms(operation, request):.0f}"
    return operation.id, variant, library, batch, f"{1e6 / http['rate']:,.0f}", command


def peak_bytes(action):
    tracemalloc.start()
    action()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(operation):
    tenth, whole = (answering(operation, without_odds(grown(operation, s))) for s in (0.1, 1))
    time_ratio = microseconds(whole) / microseconds(tenth)
    return operation.id, f"{time_ratio:.1f}x", f"{peak_bytes(whole) / peak_bytes(tenth):.1f}x"


def run():
    with umpire_on_one_core() as server:
        table(
            ["operation", "request", "library, µs", "in a batch, µs", "HTTP, µs", "command, ms"],
            (
                timings(server, operation, variant, request)
                for operation in QUESTIONS
                for variant, request in variants(operation)
            ),
        )
    table(
        ["ten times the input", "time", "memory"],
        (growth(each) for each in QUESTIONS if grown(each, 1) != each.example),
    )
