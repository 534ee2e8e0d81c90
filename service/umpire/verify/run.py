"""`umpire verify`: run the conformance cases against a server, and say how it did."""

import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from time import monotonic

from umpire.contract.codec import encode
from umpire.verify.cases import Case, Topics
from umpire.verify.contract import contract
from umpire.verify.matching import Difference
from umpire.verify.remote import NoReplyError, Remote, UnreachableError
from umpire.verify.trial import trial
from umpire.verify.verdicts import Verdict, explain, printable

PASSED, MISMATCH, UNREACHABLE = 0, 1, 2

_say = partial(print, flush=True)


def verify(remote: Remote, topics: Topics, *, schemathesis: bool = False) -> list[Verdict]:
    """Run the cases, printing each topic as it ends. Stops if the server cannot be reached."""
    total = sum(map(len, topics.values()))
    _say(f"Verifying {remote.url}")
    verdicts: list[Verdict] = []
    for topic, cases in topics.items():
        for case in cases:
            verdicts.append(verdict := _run(remote, topic, case))
            if verdict.error:
                ran = f"Stopped after {len(verdicts) - 1} of {total} cases."
                print(f"umpire: {verdict.error}\n{ran}", file=sys.stderr)
                return verdicts
            if verdict.failure:
                _say(printable(f"FAIL {topic}: {case.name}"))
                _say(indent(verdict.failure, "  "))
        _say(
            printable(f"[{len(verdicts) / total:4.0%}] {topic}: {_tally(verdicts[-len(cases) :])}")
        )
    if schemathesis:
        verdicts.append(_schemathesis(remote))
    _say(f"Result: {_tally(verdicts)}")
    return verdicts


def exit_status(verdicts: Sequence[Verdict]) -> int:
    """What the command exits with."""
    if any(verdict.error for verdict in verdicts):
        return UNREACHABLE
    return MISMATCH if any(verdict.failure for verdict in verdicts) else PASSED


def _run(remote: Remote, topic: str, case: Case) -> Verdict:
    started = monotonic()
    try:
        send = partial(remote.send, on_wait=lambda seconds: _say(f"429: waiting {seconds:.0f} s"))
        case, found = trial(case, send)
    except NoReplyError as error:
        found = [Difference("status", str(case.status), f"no reply: {error}")]
    except UnreachableError as error:
        return Verdict(topic, case.name, monotonic() - started, error=printable(str(error)))
    return Verdict(topic, case.name, monotonic() - started, explain(case, found) if found else "")


def _tally(verdicts: Sequence[Verdict]) -> str:
    failed = sum(bool(verdict.failure) for verdict in verdicts)
    return f"{len(verdicts) - failed} passed" + (f", {failed} failed" if failed else "")


def _schemathesis(remote: Remote) -> Verdict:
    """Hold the server to this package's contract, from an empty folder so no settings apply."""
    started = monotonic()
    command = [sys.executable, "-m", "schemathesis.cli", "run", "openapi.json", "--url", remote.url]
    command += ["--max-redirects=0", "--no-color"]
    command += [f"--header={name}: {value}" for name, value in remote.headers.items()]
    with TemporaryDirectory() as folder:
        Path(folder, "openapi.json").write_bytes(encode(contract()))
        with subprocess.Popen(
            command,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process:
            lines = [f"schemathesis found a fault in {remote.url}, or could not run."]
            for line in process.stdout or ():
                lines.append(printable(line.rstrip()))
                _say(lines[-1])
    failure = "\n".join(lines) if process.returncode else ""
    return Verdict("schemathesis", "schemathesis finds nothing", monotonic() - started, failure)
