"""The `umpire` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from umpire import __version__

REFUSED, MISUSED = 1, 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, for its exit status."""
    atexit.register(gc.freeze)  # Or a last collection takes a sixth of `umpire resolve`'s time.
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # With PYTHONUNBUFFERED, a write that a full disk cuts short would raise no error.
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    arguments = _parser().parse_args(argv)
    if arguments.command == "serve":  # It carries on whatever becomes of its output.
        return _serve(arguments)
    if sys.stdout is None:
        return _fail("Cannot write the output: standard output is closed.")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would report the same fault again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _fail(f"Cannot write the output: {error.strerror}.")
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("umpire", description="Resolve WWII miniature-wargame rules.")
    parser.add_argument("--version", action="version", version=f"umpire {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="run the HTTP service")
    serve.add_argument(
        "--bind", metavar="HOST:PORT", help="default: UMPIRE_BIND, or 127.0.0.1:8000"
    )
    serve.add_argument("--workers", metavar="N", help="default: UMPIRE_WORKERS, or one a processor")

    resolve = commands.add_parser(
        "resolve",
        help="answer one request with no server",
        description="Print what HTTP would answer. Exits 1 if that is a problem document.",
    )
    resolve.add_argument(
        "operation", metavar="OPERATION_ID", help="such as cd_pin_status, or batch"
    )
    resolve.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
    resolve.set_defaults(run=_resolve)

    openapi = commands.add_parser("openapi", help="print the OpenAPI document as YAML")
    openapi.add_argument("--json", action="store_true", help="print it as JSON")
    openapi.add_argument(
        "--exact", action="store_true", help="print OpenAPI 3.1, for validators and gateways"
    )
    openapi.set_defaults(run=_openapi)

    verify = commands.add_parser(
        "verify",
        help="run the conformance cases against a server",
        description="Exits 0 if every case passes, 1 on a mismatch, and 2 if the server cannot be "
        "reached or the command is misused.",
    )
    option = verify.add_argument
    option("url", metavar="URL", help="with any base path, such as https://example.com/umpire")
    option("-H", "--header", action="append", default=[], help="'Name: value' to send; repeatable")
    option("--junit", metavar="FILE", help="also write a JUnit XML report")
    option("--only", metavar="TEXT", default="", help="run the cases whose topic or name has TEXT")
    option("--cases", metavar="FOLDER", help="run the case files there, not the built-in ones")
    seconds = partial(option, metavar="SECONDS", type=_seconds)
    seconds("--timeout", default=30, help="the longest that one request may take (30)")
    seconds("--max-wait", default=120, help="the longest that one case waits out 429s (120)")
    option("--schemathesis", action="store_true", help="then run schemathesis on the server")
    verify.set_defaults(run=_verify)
    return parser


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 86_400:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and at most 86400")


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"umpire: {message}", file=sys.stderr)
    return MISUSED


def _serve(arguments: argparse.Namespace) -> int:
    if sys.platform == "win32":
        return _fail(
            "serve needs Linux or macOS, as gunicorn does not run on Windows. "
            "Use WSL or the container. The other commands work here."
        )
    # gunicorn reads these as it is imported, and fails on a bad one. They are no settings of ours.
    for variable in ("WEB_CONCURRENCY", "FORWARDED_ALLOW_IPS"):
        os.environ.pop(variable, None)
    from umpire.server import settings
    from umpire.server.application import Server

    flags = {n: text for n in ("bind", "workers") if (text := getattr(arguments, n)) is not None}
    try:
        server = Server(settings.read(os.environ, flags))
    except settings.SettingError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"Set TMPDIR to a folder that the service may write to. {error}")
    server.run()
    return 0


def _resolve(arguments: argparse.Namespace) -> int:
    from msgspec.json import format as indent

    from umpire.contract.codec import MAX_BODY, answer, encode
    from umpire.contract.endpoints import ENDPOINTS
    from umpire.contract.problems import RefusalError
    from umpire.faults import suggestion

    if arguments.operation not in ENDPOINTS:
        return _fail(
            f"There is no operation {arguments.operation!r}."
            f"{suggestion(arguments.operation, ENDPOINTS)} They are {', '.join(ENDPOINTS)}."
        )
    if arguments.file == "-" and sys.stdin is None:
        return _fail("Cannot read the request: standard input is closed.")
    try:
        with sys.stdin.buffer if arguments.file == "-" else open(arguments.file, "rb") as source:
            body = source.read(MAX_BODY + 1)
    except OSError as error:
        return _fail(f"Cannot read {arguments.file}: {error.strerror}.")
    try:
        output, status = answer(ENDPOINTS[arguments.operation], body), 0
    except RefusalError as refusal:
        output, status = encode(refusal.problem), REFUSED
    sys.stdout.buffer.write((indent(output) if sys.stdout.isatty() else output) + b"\n")
    return status


def _openapi(arguments: argparse.Namespace) -> int:
    from msgspec.json import encode
    from msgspec.json import format as indent

    from umpire.contract.exact import exact
    from umpire.contract.openapi import as_yaml, document

    spec = document().to_dict()
    spec = exact(spec) if arguments.exact else spec
    sys.stdout.buffer.write(indent(encode(spec)) + b"\n" if arguments.json else as_yaml(spec))
    return 0


def _verify(arguments: argparse.Namespace) -> int:
    from importlib.util import find_spec
    from pathlib import Path

    from umpire.verify import cases
    from umpire.verify.remote import Remote
    from umpire.verify.run import exit_status, verify
    from umpire.verify.verdicts import junit

    if arguments.schemathesis and not find_spec("schemathesis"):
        return _fail(
            "--schemathesis needs schemathesis, which is not installed beside umpire. "
            f"Install it with: {sys.executable} -m pip install schemathesis"
        )
    try:
        remote = Remote(arguments.url, arguments.header, arguments.timeout, arguments.max_wait)
        topics = cases.load(Path(arguments.cases) if arguments.cases else None)
        topics = cases.select(topics, arguments.only)
        # Opened first, so that a mistyped path does not cost a whole run.
        report = open(arguments.junit or os.devnull, "wb")  # noqa: SIM115
    except ValueError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"Cannot write {arguments.junit}: {error.strerror}.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with report:
        verdicts = verify(remote, topics, schemathesis=arguments.schemathesis)
        report.write(junit(verdicts))
    return exit_status(verdicts)
