"""Slow, odd and broken clients, against real gunicorn."""

import json
import re
import select
import sys
import time

import pytest

from tests.support.server import Server, wait_for
from tests.support.wire import BODY, PATH, connect, head, request, response_on, until_closed

MIB = 1024 * 1024
CHUNKED = head("Transfer-Encoding: chunked")


def chunks(*parts):
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in parts)


def statuses(connection):
    return [answer[:3] for answer in until_closed(connection).split(b"HTTP/1.1 ")[1:]]


def assert_problem(response, status):
    assert response.status == json.loads(response.body)["status"] == status
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Umpire-Version"]


def test_200_stalled_connections_delay_nobody_and_are_closed_on_a_deadline():
    with Server(request_timeout=5) as server:
        starts = [b"", request()[:20], request()[:-20], CHUNKED + chunks(b"{")] * 50
        stalled = [connect(server, start) for start in starts]
        with connect(server, request()) as normal:
            assert response_on(normal).status == 200
        answered_first = select.select(stalled, [], [], 0)[0] == []
        assert answered_first

        for start, connection in zip(starts, stalled, strict=True):
            if start:
                assert_problem(response_on(connection), 408)
            assert until_closed(connection) == b""
        wait_for(lambda: {line["status"] for line in server.log} == {200, 408})
        assert "Traceback" not in server.errors


def test_a_trickle_does_not_put_the_deadline_off():
    with Server(request_timeout=1) as server, connect(server, request()) as connection:
        assert response_on(connection).status == 200
        for byte in request()[:100]:
            connection.sendall(bytes([byte]))
            if select.select([connection], [], [], 0.1)[0]:
                break
        else:
            pytest.fail("It was still listening after ten times its deadline.")
        assert_problem(response_on(connection), 408)


def test_keep_alive_outlasts_the_request_deadline_and_then_ends():
    with Server(request_timeout=1, keepalive=3) as server:
        connection = connect(server, request())
        assert response_on(connection).status == 200
        time.sleep(1.5)
        connection.sendall(request())
        assert response_on(connection).status == 200
        assert until_closed(connection) == b""


def test_a_request_begun_as_keep_alive_ends_gets_its_own_deadline():
    with Server(keepalive=2) as server, connect(server, request()) as connection:
        assert response_on(connection).status == 200
        connection.sendall(request()[:20])
        time.sleep(2.5)
        connection.sendall(request()[20:])
        assert response_on(connection).status == 200


def test_a_stalled_pipelined_request_is_a_408():
    with Server(request_timeout=1) as server:
        assert statuses(connect(server, request() + request()[:-20])) == [b"200", b"408"]


def test_unfinished_large_bodies_share_a_budget_that_small_ones_are_outside():
    large = request(BODY.ljust(MIB))
    with Server() as server:
        uploads = [connect(server, large[:-1]) for _ in range(30)]
        wait_for(lambda: select.select(uploads, [], [], 0)[0])
        with connect(server, request()[:-20]) as small:
            time.sleep(0.1)
            small.sendall(request()[-20:])
            assert response_on(small).status == 200

        outcomes = set()
        for upload in uploads:
            with upload:
                if not select.select([upload], [], [], 0)[0]:
                    upload.sendall(large[-1:])
                response = response_on(upload)
                outcomes.add((response.status, response.headers["Retry-After"]))
        assert outcomes == {(200, None), (429, "1")}
        with connect(server, large) as afterwards:
            assert response_on(afterwards).status == 200


@pytest.mark.parametrize(
    "sent",
    [
        head(f"Content-Length: {10**12}"),
        head(f"Content-Length: {2 * MIB}", "Expect: 100-continue"),
        request(BODY.ljust(8 * MIB)),
        CHUNKED + chunks(BODY.ljust(MIB + 1), b""),
        CHUNKED + chunks(BODY, *[b" " * 65536] * 128),
    ],
    ids=["announced", "asking first", "sent anyway", "chunked", "chunked without end"],
)
def test_an_oversize_body_is_refused_and_never_cut_short(server, sent):
    connection = connect(server, sent)
    assert until_closed(connection).startswith(b"HTTP/1.1 413 ")
    with connect(server, sent) as connection:
        assert_problem(response_on(connection), 413)


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"\x16\x03\x01\xff not HTTP\r\n\r\n", 400),
        (head("Content-Length: two"), 400),
        (head("Content-Length: -1"), 400),
        (head("Content-Length: " + "9" * 5000), 400),
        (head("Content-Length: 2", "Transfer-Encoding: chunked"), 400),
        (CHUNKED + b"zz\r\n", 400),
        (head(path="/" + "x" * 9000), 414),
        (head("Cookie: " + "x" * 9000), 431),
        (head(*["Cookie: " + "x" * 8000] * 5), 431),
        (head(*["A: b"] * 100), 431),
        (head()[:-2] + b"Cookie: " + b"x" * 100_000, 431),
        (CHUNKED + b"0\r\nTrailer: " + b"x" * 100_000, 431),
    ],
    ids=[
        "TLS",
        "words",
        "negative",
        "huge",
        "two lengths",
        "bad chunk",
        "long path",
        "long header",
        "long head",
        "many headers",
        "endless header",
        "endless trailer",
    ],
)
def test_malformed_http_gets_a_problem_document(server, sent, status):
    with connect(server, sent) as connection:
        assert_problem(response_on(connection), status)


@pytest.mark.parametrize(
    "sent",
    [
        CHUNKED + chunks(BODY[:9], BODY[9:], b""),
        request(BODY, "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AA"),
        head("Transfer-Encoding: chunked", "Connection: Upgrade", "Upgrade: h2c")
        + chunks(BODY, b""),
        CHUNKED + chunks(BODY) + b"0\r\nContent-Encoding: gzip\r\n\r\n",
        request(BODY, "Content-Encoding: Identity ", "Content_Type: text/plain"),
        request().replace(b"HTTP/1.1", b"HTTP/1.0"),
        request(path="http://umpire/v1/command-decision/damage%2Doutcome?unused=1"),
    ],
    ids=[
        "chunked",
        "Java's offer of HTTP/2",
        "the same in chunks",
        "a trailer",
        "odd headers",
        "HTTP/1.0",
        "through a proxy",
    ],
)
def test_other_ways_to_send_a_request_get_the_same_answer(server, sent):
    with connect(server, sent) as connection:
        assert json.loads(response_on(connection).body)["result"]["movement"] == 7.5


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (request().replace(b"Host: umpire\r\n", b""), 400),
        (request(BODY, "Host: umpire"), 400),
        (request(BODY, "Host: other").replace(b"/1.1", b"/1.0"), 400),
        *(
            (request().replace(b"umpire", host), 400)
            for host in (b"", b"a b", b"a/b", b"u@a", b"a:x")
        ),
        (request(path=f"http://user@umpire{PATH}"), 400),
        (head("Transfer-Encoding: gzip, chunked") + chunks(BODY, b""), 501),
        (head("Transfer-Encoding: gzip", "Transfer-Encoding: chunked") + chunks(BODY, b""), 501),
        (head("Transfer-Encoding: new") + BODY, 501),
        (head("Transfer-Encoding: chunked, chunked") + chunks(BODY, b""), 400),
        (head("Transfer-Encoding: Chunked") + chunks(BODY, b""), 200),
        (request().replace(b"umpire", b"[::1]:8000"), 200),
        (request().replace(b"umpire", b"umpire_1.example."), 200),
        (request(path=f"HTTP://UMPIRE:80{PATH}"), 200),
    ],
    ids=lambda value: None if isinstance(value, int) else "",
)
def test_the_host_and_the_transfer_coding_are_judged_as_rfc_9112_says(server, sent, status):
    with connect(server, sent) as connection:
        assert response_on(connection).status == status


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        (b"/ HTTP/1.1\r\n\r\n", b"400"),
        (b"/ HTTP/1.1\r\nHost: u\r\nno colon\r\n\r\n", b"400"),
        (b"/\0 HTTP/1.1\r\n\r\n", b"400"),
        (b"/" * 5000, b"414"),
        (b"/ HTTP/1.1\r\nHost: u\r\nCookie: %s\r\n\r\n" % (b"x" * 9000), b"431"),
    ],
    ids=["no host", "bad header", "bad path", "long path", "long header"],
)
def test_a_refused_head_has_no_body(server, rest, status):
    answer, _, body = until_closed(connect(server, b"HEAD " + rest)).partition(b"\r\n\r\n")
    assert (answer.split()[1], body) == (status, b"")


def test_http_1_0_is_not_told_to_continue(server):
    sent = request(BODY, "Expect: 100-continue").replace(b"/1.1", b"/1.0")
    connection = connect(server, sent[:-10])
    time.sleep(0.2)
    connection.sendall(sent[-10:])
    assert statuses(connection) == [b"200"]


def test_http_1_0_is_closed_after_a_chunked_body(server):
    old = head("Transfer-Encoding: chunked", "Connection: keep-alive").replace(b"/1.1", b"/1.0")
    assert statuses(connect(server, old + chunks(BODY, b"") + request())) == [b"200"]


ECHO = """
from flask import request
from umpire import cli
from umpire.server import application

def create_app(log, real=application.create_app):
    app = real(log)
    keys = "REMOTE_ADDR", "HTTP_HOST", "SERVER_PROTOCOL"
    app.before_request(lambda: [request.environ[key] for key in keys])
    return app

application.create_app = create_app
cli.main(["serve"])
"""


def test_the_app_is_told_who_asked_which_host_and_how():
    sent = b"GET http://club.example HTTP/1.0\r\nHost: other\r\n\r\n"
    with Server((sys.executable, "-c", ECHO)) as server, connect(server, sent) as connection:
        assert json.loads(response_on(connection).body) == ["127.0.0.1", "club.example", "HTTP/1.0"]


@pytest.mark.parametrize("more", [[], ["Host: twice"]], ids=["answered", "refused"])
def test_the_setting_of_origins_holds_for_the_app_and_for_the_servers_refusals(more):
    with Server(cors_origins="https://a.example, http://b.example:8080") as server:
        for origin, allowed in [("http://b.example:8080", True), ("https://c.example", False)]:
            with connect(server, request(BODY, f"Origin: {origin}", *more)) as connection:
                headers = response_on(connection).headers
            assert headers.get_all("Access-Control-Allow-Origin", []) == [origin] * allowed
            assert headers["Vary"] == "Origin"


def test_http_1_0_keeps_a_connection_alive_when_it_asks_to(server):
    with connect(server) as connection:
        for _ in range(2):
            connection.sendall(request(BODY, "Connection: Keep-Alive").replace(b"/1.1", b"/1.0"))
            assert response_on(connection).headers["Connection"] == "keep-alive"


def test_every_line_of_a_repeated_header_counts(server):
    with connect(server, b"HEAD /v1/rules HTTP/1.0\r\n\r\n") as connection:
        etag = re.search(rb"ETag: (.*)\r", until_closed(connection))[1]
    asking = b'GET /v1/rules HTTP/1.0\r\nIf-None-Match: %s\r\nIf-None-Match: "x"\r\n\r\n' % etag
    assert statuses(connect(server, asking)) == [b"304"]


def test_a_client_that_asks_first_is_told_to_continue(server):
    with connect(server, head(f"Content-Length: {len(BODY)}", "Expect: 100-continue")) as asking:
        assert asking.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        asking.sendall(BODY)
        assert response_on(asking).status == 200


def test_pipelined_requests_are_answered_in_order(server):
    sent = request() + request(b"{}") + request(BODY, "Connection: close")
    assert statuses(connect(server, sent)) == [b"200", b"422", b"200"]


def test_a_client_that_has_finished_writing_still_gets_its_answers(server):
    connection = connect(server, request() * 300)
    connection.shutdown(1)
    assert statuses(connection) == [b"200"] * 300


def test_an_offer_of_websockets_is_ignored(server):
    offer = b"GET /healthz HTTP/1.1\r\nHost: u\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"
    with connect(server, offer) as connection:
        assert response_on(connection).status == 200


def test_a_client_that_hangs_up_is_no_error(server):
    connect(server, request()[:-20]).close()
    with connect(server, request()) as connection:
        assert response_on(connection).status == 200
    assert all(line["status"] != 500 for line in server.log)
    assert "Traceback" not in server.errors
