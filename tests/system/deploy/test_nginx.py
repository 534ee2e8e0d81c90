"""deploy/compose/nginx.conf, unchanged, in a real nginx in front of two real instances."""

import gzip
import json
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

import pytest
import requests

from tests.support.server import UMPIRE, wait_for
from tests.support.wire import response_on
from tests.system.deploy.programs import run
from tests.system.deploy.stack import Stack
from umpire.contract.codec import MAX_BODY, TOO_LARGE, encode
from umpire.contract.problems import RefusalError

PROXY = ("127.0.0.1", 8080)
URL = "http://127.0.0.1:8080"
PATH = "/v1/command-decision/pin-status"
PIN = b'{"turn": 3, "new_pins": [], "pinned_through_turn": 3}'
PINNED = {"pinned": True, "pinned_through_turn": 3}
JSON = {"Content-Type": "application/json"}

_ADDRESSES = (f"127.1.{high}.{low}" for high in range(256) for low in range(1, 255))


@pytest.fixture(scope="module")
def started(own_network, tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("compose")) as stack:
        for name in stack.addresses:
            stack.start_instance(name)
        stack.start_nginx()
        yield stack


@pytest.fixture(autouse=True)
def stack(started):
    """With both instances up, whatever the last test did to them."""
    for name, instance in started.instances.items():
        if instance.process.poll() is not None:
            started.start_instance(name)
    return started


def connect(address=None):
    """A connection from an address of its own, so that no test uses up another's allowance."""
    return HTTPConnection(*PROXY, timeout=60, source_address=(address or next(_ADDRESSES), 0))


def ask(method, path, body=None, headers=JSON, over=None):
    connection = over or connect()
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    return response


def send(data, address=None):
    """A socket that has sent these bytes."""
    client = socket.create_connection(PROXY, 60, (address or next(_ADDRESSES), 0))
    client.sendall(data)
    return client


def answer_on(client):
    with client:
        return response_on(client)


def post_head(length, request_id="a-test"):
    return (
        f"POST {PATH} HTTP/1.1\r\nHost: umpire\r\nContent-Type: application/json\r\n"
        f"X-Request-Id: {request_id}\r\nContent-Length: {length}\r\n\r\n"
    ).encode()


def problem(response, status):
    """The detail of a refusal, which must be just as the service would have sent it."""
    assert response.status == status
    detail = json.loads(response.body)["detail"]
    assert response.body == encode(RefusalError(status, detail).problem)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert response.headers.get_all("Access-Control-Expose-Headers") == ["*"]
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert len(response.headers.get_all("X-Request-Id")) == 1
    assert ("Retry-After" in response.headers) == (status == 429)
    assert ("Allow" in response.headers) == (status == 405)
    return detail


def logged(programs, request_id):
    return [line for each in programs for line in each.lines if line["request_id"] == request_id]


def test_a_rule_is_resolved():
    assert json.loads(ask("POST", PATH, PIN).body)["result"] == PINNED


def test_the_services_own_refusal_comes_through():
    assert "pin-status" in problem(ask("POST", PATH[:-1], PIN), 404)


@pytest.mark.parametrize(("version", "option"), [("1.1", "--http1.1"), ("2", "--http2")])
def test_a_rule_is_resolved_over_tls(stack, version, option):
    output = run(
        *("curl", option, "--cacert", stack.certificates / "fullchain.pem", "--json", PIN),
        *("--write-out", "\n%{http_version}", f"https://127.0.0.1:8443{PATH}"),
    )
    body, spoken = output.splitlines()
    assert (json.loads(body)["result"], spoken) == (PINNED, version)


def test_plain_http_to_the_tls_port_is_a_problem():
    assert "HTTPS port" in problem(ask("GET", "/", over=HTTPConnection("127.0.0.1", 8443)), 400)


# Refusals


@pytest.mark.parametrize(
    ("status", "head"),
    [
        (400, b"not http at all"),
        (400, b"GET /healthz HTTP/1.1"),
        (400, b"GET /%zz HTTP/1.1\r\nHost: umpire"),
        (400, b"GET / HTTP/1.1\r\nHost: umpire\r\nCookie: " + b"x" * 9000),
        (400, b"POST / HTTP/1.1\r\nHost: umpire\r\nTransfer-Encoding: chunked\r\n\r\nzz"),
        (404, b"GET /.problem HTTP/1.1\r\nHost: umpire"),
        (405, b"TRACE / HTTP/1.1\r\nHost: umpire"),
        (414, b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\nHost: umpire"),
        (501, b"POST / HTTP/1.1\r\nHost: umpire\r\nTransfer-Encoding: gzip"),
        (505, b"GET / HTTP/2.0\r\nHost: umpire"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_nginx_refuses_is_a_problem(status, head):
    assert "failed" not in problem(answer_on(send(head + b"\r\n\r\n")), status)


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["length", "chunked"])
def test_the_body_limit_is_the_services(framed):
    assert ask("POST", PATH, framed(PIN.ljust(MAX_BODY))).status == 200
    assert problem(ask("POST", PATH, framed(PIN.ljust(MAX_BODY + 1))), 413) == TOO_LARGE


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics?a=b", "/metrics/", "//metrics", "/%6detrics", "/%2fmetrics"]
)
def test_the_metrics_are_private(stack, path):
    problem(ask("GET", path), 404)
    inside = requests.get(f"http://{stack.addresses['umpire-1']}:8000/metrics", timeout=30)
    assert inside.status_code == 200


# The log


@pytest.mark.parametrize(
    ("given", "kept"), [("app-7/a=b", True), ('a "b"', False), ("x" * 129, False)]
)
def test_one_request_id_runs_through_both_logs(stack, given, kept):
    (request_id,) = ask("GET", "/healthz", headers={"X-Request-Id": given}).headers.get_all(
        "X-Request-Id"
    )
    assert (request_id == given) == kept
    (line,) = wait_for(lambda: logged([stack.nginx], request_id))
    assert (line["path"], line["status"], line["upstream_status"]) == ("/healthz", 200, "200")
    assert len(wait_for(lambda: logged(stack.instances.values(), request_id))) == 1


def test_the_log_has_no_query_body_or_client_address(stack):
    ask("POST", f"{PATH}?seed=private", b'{"private": 1}')
    ask("POST", f"{PATH}?seed=private", b"private".ljust(MAX_BODY + 1), {"X-Request-Id": "big"})
    (line,) = wait_for(lambda: logged([stack.nginx], "big"))
    assert (line["method"], line["path"], line["status"]) == ("POST", PATH, 413)
    assert "private" not in stack.nginx.log.read_text()
    assert "127.1." not in stack.nginx.log.read_text()


# Compression and buffering


@pytest.mark.parametrize("path", ["/openapi.json", "/v1/rules"])
def test_a_compressed_document_can_be_revalidated(path):
    accept = {"Accept-Encoding": "gzip"}
    plain, packed = ask("GET", path), ask("GET", path, headers=accept)
    assert gzip.decompress(packed.body) == plain.body
    assert packed.headers["Vary"] == "Accept-Encoding"
    for etag, status in [(packed.headers["ETag"], 304), ('W/"stale"', 200)]:
        assert ask("GET", path, headers=accept | {"If-None-Match": etag}).status == status


def test_a_long_answer_is_compressed():
    batch = b'{"cd_pin_status": [%s]}' % b",".join([PIN] * 100)
    packed = ask("POST", "/v1/batch", batch, JSON | {"Accept-Encoding": "gzip"})
    answers = json.loads(gzip.decompress(packed.body))["cd_pin_status"]
    assert [answer["result"] for answer in answers] == [PINNED] * 100


def test_nginx_waits_for_a_slow_sender_and_drops_a_stalled_one(stack):
    """The slow body takes 18 s, which an instance would not wait for."""
    slow = send(post_head(len(PIN)))
    stalled = send(post_head(len(PIN), "stalled") + PIN[:5])
    for part in (PIN[:10], PIN[10:20], PIN[20:]):
        time.sleep(6)
        slow.sendall(part)
    assert json.loads(answer_on(slow).body)["result"] == PINNED
    with stalled:
        assert stalled.recv(1) == b""
    assert [line["status"] for line in wait_for(lambda: logged([stack.nginx], "stalled"))] == [408]
    assert logged(stack.instances.values(), "stalled") == []


# The rate limit


def test_a_flood_gets_429s_and_others_are_served():
    address = next(_ADDRESSES)
    flood = [send(post_head(len(PIN))[:-1], address) for _ in range(600)]
    for client in flood:
        client.sendall(b"\n" + PIN)
    answers = [answer_on(client) for client in flood]
    assert {answer.status for answer in answers} == {200, 429}
    refusals = [answer for answer in answers if answer.status == 429]
    assert "too many requests" in problem(refusals[0], 429)
    assert ask("POST", PATH, PIN).status == 200
    time.sleep(int(refusals[0].headers["Retry-After"]))
    assert ask("POST", PATH, PIN, over=connect(address)).status == 200


def test_a_client_that_sends_one_at_a_time_is_slowed_and_never_refused():
    connection, began = connect(), time.monotonic()
    assert {ask("POST", PATH, PIN, over=connection).status for _ in range(500)} == {200}
    assert time.monotonic() - began > 2.9  # 200 with no delay, and then 100 a second.


def test_an_address_may_have_100_requests_in_progress_and_still_send_a_preflight():
    address = next(_ADDRESSES)
    preflight = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    with ExitStack() as held:
        for _ in range(100):
            waiting = post_head(len(PIN)).replace(b"\r\n\r\n", b"\r\nExpect: 100-continue\r\n\r\n")
            assert held.enter_context(send(waiting, address)).recv(100).startswith(b"HTTP/1.1 100")
        problem(ask("POST", PATH, PIN, over=connect(address)), 429)
        assert ask("OPTIONS", PATH, headers=preflight, over=connect(address)).status == 204
        assert ask("POST", PATH, PIN).status == 200


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_browser_loads_a_page_through_it(stack, tmp_path, path):
    """Not the shared browser, which is outside this network. These tests run as root."""
    earlier = len(stack.nginx.lines)
    options = ("--headless", "--no-sandbox", "--virtual-time-budget=20000", "--dump-dom")
    assert "Flames of War" in run("chromium", *options, f"--user-data-dir={tmp_path}", URL + path)
    loaded = [line for line in stack.nginx.lines[earlier:] if line["request_id"] != "a-test"]
    assert any(line["path"].endswith(".js") for line in loaded)
    assert [line for line in loaded if line["status"] >= 400] == []


def test_umpire_verify_passes_through_it():
    run(*UMPIRE, "verify", URL)


# Instances that stop


@contextmanager
def load():
    """16 clients that post all the while, and never retry. Gives a way to wait for more answers."""
    answered, done = [], threading.Event()

    def client():
        connection, deadline = connect(), time.monotonic() + 120
        while not done.is_set() and time.monotonic() < deadline and len(answered) < 200_000:
            response = ask("POST", PATH, PIN, over=connection)
            answered.append((response.status, json.loads(response.body).get("result") == PINNED))

    def go_on():
        enough = len(answered) + 500
        wait_for(lambda: len(answered) >= enough, 60)

    with ThreadPoolExecutor(16) as pool:
        clients = [pool.submit(client) for _ in range(16)]
        try:
            yield go_on
        finally:
            done.set()
    for each in clients:
        each.result()
    assert set(answered) == {(200, True)}
    print(f"{len(answered):,} requests, and none lost.")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_no_request_is_lost_as_each_instance_in_turn_is_stopped_and_replaced(stack, how):
    with load() as go_on:
        for name in stack.addresses:
            instance = stack.instances[name]
            size = instance.log.stat().st_size
            wait_for(lambda: instance.log.stat().st_size > size + 5000)  # noqa: B023
            instance.stop(how)
            go_on()
            stack.start_instance(name)
        go_on()


def test_an_instance_that_has_just_come_back_is_used_if_the_other_goes(stack):
    for name in stack.addresses:
        stack.instances[name].stop(signal.SIGKILL)
        assert {ask("POST", PATH, PIN).status for _ in range(4)} == {200}
        stack.start_instance(name)


def test_with_no_instance_the_answer_is_a_502_problem(stack):
    for instance in stack.instances.values():
        instance.stop(signal.SIGKILL)
    response = ask("POST", f"{PATH}?seed=private", PIN, JSON | {"X-Request-Id": "nobody-home"})
    assert "send the request again" in problem(response, 502)
    assert response.headers["X-Request-Id"] == "nobody-home"
    assert "private" not in stack.nginx.log.read_text()


def test_an_address_that_has_gone_silent_is_passed_over(stack):
    """A removed container refuses nothing. Nor does a socket whose queue is full."""
    stack.instances["umpire-1"].stop(signal.SIGKILL)
    address = (stack.addresses["umpire-1"], 8000)
    with socket.create_server(address, backlog=0), socket.create_connection(address):

        def timed_out_once():
            assert ask("POST", PATH, PIN).status == 200
            return '"upstream_status":"504, 200"' in stack.nginx.log.read_text()

        wait_for(timed_out_once)


def test_with_instances_that_never_answer_the_answer_is_a_504_problem(stack):
    with ExitStack() as mute:
        for name, host in stack.addresses.items():
            stack.instances[name].stop(signal.SIGKILL)
            mute.enter_context(socket.create_server((host, 8000)))
        assert "in time" in problem(ask("POST", PATH, PIN), 504)
