"""What the server asks of the operating system, and does without where it is refused."""

import resource
import socket
import sys
from contextlib import suppress

_TCP_NOTSENT_LOWAT = {"linux": 25, "darwin": 0x201}.get(sys.platform)
"""Some builds of Python, such as conda-forge's, have no name for it though the kernel has it."""
_OPEN_FILES = 10_240
"""Twice the connections that a worker has memory for, and the most that every macOS grants."""


def limit_unsent(listener: socket.socket, size: int) -> None:
    """Stop the kernel taking megabytes of an answer, or a slow reader seems to have stopped."""
    if _TCP_NOTSENT_LOWAT:
        with suppress(OSError):  # A Unix socket has no such option, and nor have some sandboxes.
            listener.setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, size)


def raise_file_limit() -> None:
    """Every connection takes a file descriptor, and the usual soft limit is only 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
