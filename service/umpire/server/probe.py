"""The image's health check: `python -m umpire.server.probe` exits 0 if the service answers."""

import argparse
import os
import socket
import sys
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from umpire.server import settings

_TIMEOUT = 4


def served_address(command_line: bytes) -> str:
    """Where `umpire serve` listens, if it has these arguments and this process's environment."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--bind")
    given, _ = parser.parse_known_args(
        [word for word in os.fsdecode(command_line).split("\0") if word != "--"]
    )
    return settings.read(os.environ, {"bind": given.bind} if given.bind else {}).bind


def fault_at(address: str) -> str | None:
    """Why the service at `HOST:PORT` or `unix:PATH` is not healthy, if it is not."""
    is_unix = address.startswith("unix:")
    connection = HTTPConnection("localhost" if is_unix else address, timeout=_TIMEOUT)
    try:
        if is_unix:
            connection.sock = socket.socket(socket.AF_UNIX)
            connection.sock.settimeout(_TIMEOUT)
            connection.sock.connect(address.removeprefix("unix:").removeprefix("//"))
        connection.request("GET", "/healthz")
        status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        return f"{address}: {error}"
    finally:
        connection.close()
    return None if status == 200 else f"{address}: /healthz answers {status}."


if __name__ == "__main__":
    # A container's first process is the server, or an init that was given the server's arguments.
    sys.exit(fault_at(served_address(Path("/proc/1/cmdline").read_bytes())))
