"""The workers' metrics, in memory that they share, so that any one can report the totals.

prometheus_client would keep them in files, and a full disk or a clean-up would stop the service.
"""

import mmap
from ctypes import Structure, c_uint64, sizeof
from typing import Self

from umpire.web import metrics

_SLOTS = 600


class SharedCounts(Structure):
    """A slot for each worker. A new worker takes over a free one, so that totals never fall."""

    _fields_ = (("used", c_uint64), ("slots", metrics.Counts * _SLOTS))

    @classmethod
    def create(cls) -> Self:
        """In the master, before any worker is forked. Unused slots cost no memory."""
        return cls.from_buffer(mmap.mmap(-1, sizeof(cls)))

    def open(self, slot: int) -> None:
        """In the master: add a slot's counts to the totals from now on."""
        self.used: int = max(self.used, slot + 1)

    def count_in(self, slot: int) -> None:
        """In a new worker: count its requests in this slot."""
        own = self.slots[slot] if slot < _SLOTS else metrics.Counts()
        metrics.count_in(own, lambda: self.slots[: self.used])
