"""Whether workers can start. One that cannot would otherwise be replaced, and fail, for ever."""

import mmap
from ctypes import c_char

from gunicorn.arbiter import Arbiter
from gunicorn.errors import HaltServer

_LONGEST = 500


class Boot:
    """Why a worker has not started, in memory that the master shares with its workers."""

    def __init__(self) -> None:
        self._fault = (c_char * _LONGEST).from_buffer(mmap.mmap(-1, _LONGEST))
        self._fault.value = b"It died before it could serve."

    def succeed(self) -> None:
        """In a worker that is ready for requests."""
        self._fault.value = b""

    def fail(self, error: Exception) -> None:
        """In a worker that cannot set itself up."""
        self._fault.value = f"{type(error).__name__}: {error}".encode(errors="replace")[:_LONGEST]

    def halt_if_failed(self, error: OSError | None = None) -> None:
        """In the master, when it has lost a worker or, with this error, could not make one."""
        if fault := self._fault.value.decode(errors="replace"):
            raise HaltServer(f"A worker cannot start. {error or fault}", Arbiter.WORKER_BOOT_ERROR)
