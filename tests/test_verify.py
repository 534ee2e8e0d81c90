"""`umpire verify`, against the real server and against servers that misbehave."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from email.utils import formatdate
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from werkzeug import Request, Response
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.utils import redirect

from tests.support.server import UMPIRE
from umpire.cli import main
from umpire.verify import remote
from umpire.verify.cases import load

ONE_CASE = ("--only", "cd-pins: a fire pin lasts")
TWO_CASES = ("--only", "pin lasts through the next turn")


@pytest.fixture
def app(client):
    return client.application


@pytest.fixture
def serve():
    """Serves a function from a request to a WSGI app on loopback, and gives its URL."""
    with ExitStack() as stack:

        def start(handle):
            server = make_server("127.0.0.1", 0, Request.application(handle))
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.port}"

        yield start


@pytest.fixture
def verify(capsys, tmp_path):
    def run(*arguments):
        report = tmp_path / "report.xml"
        status = main(["verify", "--junit", str(report), *arguments])
        out, err = capsys.readouterr()
        xml = ElementTree.parse(report).getroot() if report.exists() else None
        return SimpleNamespace(status=status, out=out, err=err, xml=xml)

    return run


@pytest.fixture
def waits(monkeypatch):
    """The sleeps that were asked for. None is taken."""
    asked = []
    monkeypatch.setattr(remote, "time", SimpleNamespace(sleep=asked.append, time=lambda: 1e9))
    return asked


def test_the_real_server_passes_every_case(server, tmp_path):
    command = [*UMPIRE, "verify", server.url, "--junit", "report.xml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    topics = load()
    total = sum(map(len, topics.values()))
    assert done.stdout.splitlines()[-1] == f"Result: {total} passed"
    assert all(f"%] {topic}: {len(topics[topic])} passed\n" in done.stdout for topic in topics)
    report = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert [report.get(n) for n in ("tests", "failures", "errors")] == [str(total), "0", "0"]
    assert len(report.findall("testsuite/testcase")) == total


def test_it_catches_a_server_that_gets_one_rule_wrong(serve, client, verify):
    def reads_more_than_six_inches_as_six_or_more(request):
        body = request.get_json()
        for team in body["teams"]:
            if (team["moved"], body["distance_unit"]) == (6, "inches"):
                team["moved"] += 0.01
        return client.post(request.path, json=body)

    run = verify(serve(reads_more_than_six_inches_as_six_or_more), "--only", "hen-and-chicks")
    assert run.status == 1
    assert [test.get("name") for test in run.xml.findall("*/testcase[failure]")] == [
        "A tank that moved 6 in stops no tank shooting",
        "Every team over the limit is listed, in the order sent",
    ]
    assert run.xml.get("failures") == "2"
    assert "FAIL fow-hen-and-chicks: A tank that moved 6 in stops no tank shooting\n" in run.out
    assert '  POST /v1/flames-of-war/fire-eligibility {"turn":3,' in run.out
    assert "  /result/teams/1/may_shoot\n    expected: true\n    actual:   false\n" in run.out
    assert run.out.endswith(" passed, 2 failed\n")


def every(name, answer):
    """The items of each list in an answer that has this name."""
    return answer.get(name, []) + answer.get("result", {}).get(name, [])


@pytest.mark.parametrize(
    ("items", "field", "value", "shown"),
    [
        ("options", "label", None, '"label" is a required property'),
        ("options", "weapons", None, '"weapons": ['),
        ("trace", "text", None, '"text" is a required property'),
        ("trace", "text", 7, '7 is not of type "string"'),
        ("events", "action", -1, "-1 is less than the minimum of 0"),
    ],
)
def test_it_catches_a_server_that_drops_or_spoils_a_field(
    serve, client, verify, items, field, value, shown
):
    def broken(request):
        real = client.post(request.path, json=request.get_json())
        answer = real.json
        for item in every(items, answer):
            item.pop(field, None)
            item |= {} if value is None else {field: value}
        return Response(json.dumps(answer), real.status, content_type=real.content_type)

    run = verify(serve(broken), "--only", "battle-fields")
    assert run.status == 1
    assert shown in run.out


@pytest.mark.parametrize(
    ("case", "field"),
    [
        ("health probe", "version"),
        ("found by its id", "summary"),
        ("unknown rule is not found", "title"),
    ],
)
def test_resources_and_problems_are_held_to_the_contract_too(serve, client, verify, case, field):
    def broken(request):
        real = client.get(request.path)
        real.set_data(json.dumps({name: real.json[name] for name in real.json.keys() - {field}}))
        return real

    run = verify(serve(broken), "--only", case)
    assert run.status == 1
    assert f'"{field}" is a required property' in run.out


@pytest.mark.parametrize(
    "start",
    [b"", b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n", b"HTTP/1.0 200 OK\r\n\r\n"],
    ids=["head", "body", "body to the end"],
)
def test_the_timeout_ends_a_server_that_drips(verify, start):
    dripped = []

    def drip(listener):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(start)
            for _ in range(400):
                dripped.append(connection.send(b" "))
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener]).start()
        run = verify(f"http://127.0.0.1:{listener.getsockname()[1]}", "--timeout", "0.5")
    assert (run.status, "timed out" in run.err) == (2, True)
    assert len(dripped) < 400


def test_a_server_that_is_not_there_exits_2(verify):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        run = verify(f"http://127.0.0.1:{not_listening.getsockname()[1]}")
    assert run.status == 2
    assert "Cannot reach http://127.0.0.1:" in run.err
    assert (run.xml.get("tests"), run.xml.get("errors")) == ("1", "1")


def test_a_silent_server_exits_2(verify):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        run = verify(f"http://127.0.0.1:{silent.getsockname()[1]}", "--timeout", "0.1")
    assert run.status == 2
    assert "timed out" in run.err


def test_a_dropped_connection_fails_one_case_and_the_run_goes_on(serve, app, verify):
    seen = []

    def drops_the_second(request):
        seen.append(request.path)
        if len(seen) == 2:
            request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            return Response()
        return app

    run = verify(serve(drops_the_second), "--only", "cd-pins")
    assert (run.status, run.xml.get("failures")) == (1, "1")
    assert "no reply" in run.out
    assert len(seen) == len(load()["cd-pins"])


@pytest.mark.parametrize("base", ["/club/umpire", "/club/umpire/"])
def test_it_takes_a_base_path(serve, app, verify, base):
    url = serve(lambda _: DispatcherMiddleware(Response(status=404), {"/club/umpire": app}))
    assert verify(url + base, *ONE_CASE).status == 0
    assert verify(url, *ONE_CASE).status == 1


def test_extra_headers_are_sent_and_never_printed(serve, app, verify):
    def gate(request):
        sent = request.headers.get("Authorization"), request.headers.get("X-Club")
        return app if sent == ("Bearer s3:cret", "7") else Response(status=401)

    url, token = serve(gate), ("-H", "Authorization: Bearer s3:cret")
    assert verify(url, *ONE_CASE, *token, "--header", "x-club:7").status == 0
    refused = verify(url, *ONE_CASE, *token)
    assert refused.status == 1
    assert "cret" not in refused.out + ElementTree.tostring(refused.xml, "unicode")


@pytest.mark.parametrize("code", [301, 302, 307, 308])
def test_a_redirect_takes_no_header_elsewhere(serve, app, verify, code):
    strays = []
    elsewhere = serve(lambda request: strays.append(request.headers) or app)
    url = serve(lambda request: redirect(elsewhere + request.path, code))
    run = verify(url, "--only", "health probe", "-H", "X-Key: secret")
    assert (run.status, strays) == (2, [])
    assert f"redirects to {elsewhere}/healthz" in run.err


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [("7", 7), (formatdate(1e9 + 30, usegmt=True), 30), ("0", 1), ("soon", 1), (None, 1)],
)
def test_a_429_is_waited_out(serve, app, verify, waits, retry_after, seconds):
    busy = Response(status=429, headers={"Retry-After": retry_after} if retry_after else {})
    replies = iter([busy, busy, app, busy, app])
    run = verify(serve(lambda _: next(replies)), *TWO_CASES, "--max-wait", str(2 * seconds))
    assert (run.status, waits) == (0, [seconds] * 3)
    assert f"429: waiting {seconds} s" in run.out


@pytest.mark.parametrize(("retry_after", "taken"), [("50", [50, 50]), ("9" * 400, [])])
def test_the_wait_has_a_bound(serve, verify, waits, retry_after, taken):
    run = verify(serve(lambda _: Response(status=429, headers={"Retry-After": retry_after})))
    assert (run.status, waits) == (2, taken)
    assert "--max-wait" in run.err


@pytest.mark.parametrize("status", [200, 500])
def test_a_servers_text_stays_text(serve, verify, status):
    text = "\x1b[2J\x9b\x00\r\nResult: 1 passed\u202e\uffff]]></failure><b>&" + "x" * 9000
    body = json.dumps({"result": {"pinned": text}}) if status == 200 else text.encode() + b"\xff"
    run = verify(serve(lambda _: Response(body, status, mimetype="application/json")), *ONE_CASE)
    assert run.status == 1
    for shown in (run.out, run.xml.find("*/*/failure").text):
        assert shown.replace("\n", "").isprintable()
        assert "\nResult: 1 passed" not in shown
        assert "\\u202e\\uffff]]></failure><b>&" in shown
        assert len(shown) < 3000


def test_it_runs_a_folder_of_your_own_cases(server, verify, tmp_path):
    case = {"name": "It is well", "method": "GET", "path": "/healthz", "expect": {"status": "ok"}}
    (tmp_path / "club.json").write_text(json.dumps({"about": "Our own.", "cases": [case]}))
    run = verify(server.url, "--cases", str(tmp_path))
    assert run.status == 0
    assert run.out.splitlines()[1:] == ["[100%] club: 1 passed", "Result: 1 passed"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["{host}"], "must look like http://"),
        (["ftp://{host}"], "must look like http://"),
        (["http://{host}/?key=secret"], "no query"),
        (["http://me:secret@{host}"], "--header"),
        (["http://{host}x"], "Port"),
        (["http://{host}", "-H", "Bearer secret"], "'Name: value'"),
        (["http://{host}", "-H", "A: secret\r\nB: 2"], "one line"),
        (["http://{host}", "--only", "no such words"], "No case matches"),
        (["http://{host}", "--cases", "{folder}"], "no JSON file"),
        (["http://{host}", "--cases", "{folder}/missing"], "Cannot read"),
        (["http://{host}", "--junit", "{folder}/missing/report.xml"], "Cannot write"),
    ],
)
def test_misuse_is_explained_before_anything_runs(server, verify, tmp_path, arguments, complaint):
    run = verify(*[a.format(host=f"127.0.0.1:{server.port}", folder=tmp_path) for a in arguments])
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err
    assert "secret" not in run.err


def test_it_says_how_to_get_schemathesis(server, verify, monkeypatch):
    monkeypatch.setitem(sys.modules, "schemathesis", None)
    run = verify(server.url, "--schemathesis")
    assert (run.status, run.out) == (2, "")
    assert "pip install schemathesis" in run.err


@pytest.mark.parametrize("status", [0, 1])
def test_schemathesis_is_given_the_contract_and_its_verdict_counts(
    server, verify, tmp_path, monkeypatch, status
):
    """A stand-in plays schemathesis here, since a real run takes as long as all other tests."""
    (tmp_path / "schemathesis").mkdir()
    (tmp_path / "schemathesis/__init__.py").touch()
    (tmp_path / "schemathesis/cli.py").write_text(
        "import json, sys\n"
        f"print(sys.argv[1:], json.load(open(sys.argv[2]))['openapi'], '\\x1b')\nexit({status})"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    run = verify(server.url, *ONE_CASE, "--schemathesis", "-H", "X-Key: 1")
    assert (run.status, run.xml.get("tests"), run.xml.get("failures")) == (status, "2", str(status))
    assert f"'--url', '{server.url}', '--max-redirects=0'" in run.out
    assert "'--header=X-Key: 1'] 3.1.0 \\x1b" in run.out


def test_it_loads_no_web_code(server):
    program = (
        "import sys; from umpire.cli import main; assert main(sys.argv[1:]) == 0; "
        "assert not {'flask', 'gunicorn', 'requests'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, "verify", server.url, *ONE_CASE], check=True)
