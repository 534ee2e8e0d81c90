"""Prometheus metrics. Labels are route names and statuses, so no caller can add one.

Workers count in memory that they share. prometheus_client would keep their counts in files, and a
full disk or a clean-up of the folder would then stop the service.
"""

import mmap
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from ctypes import Structure, c_char, c_double, c_uint64, sizeof
from functools import cache
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

_BOUNDS = (0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0)
_BUCKETS = (*map(str, _BOUNDS), "+Inf")
_LONGEST_ROUTE, _ROWS, _SLOTS = 100, 512, 600


class _Row(Structure):
    """The requests to one route that got one status, by how long they took."""

    _fields_ = (
        ("route", c_char * _LONGEST_ROUTE),
        ("status", c_uint64),
        ("seconds", c_double),
        ("buckets", c_uint64 * len(_BUCKETS)),
    )


class _Sheet(Structure):
    """One worker's counts. No other writes to it, so it needs no lock."""

    _fields_ = (("dropped_lines", c_uint64), ("used", c_uint64), ("rows", _Row * _ROWS))


class _Book(Structure):
    _fields_ = (("used", c_uint64), ("sheets", _Sheet * _SLOTS))


_book: _Book | None = None
_sheet = _Sheet()


def share() -> None:
    """Make room for the counts of workers that are yet to be forked. Unused room costs nothing."""
    global _book
    _book = _Book.from_buffer(mmap.mmap(-1, sizeof(_Book)))


def open_slot(slot: int) -> None:
    """In the master: add a slot's counts to the totals from now on."""
    if _book:
        _book.used = max(_book.used, slot + 1)


def count_in(slot: int) -> None:
    """In a new worker: carry on from the slot's last one, so that totals never fall."""
    global _sheet
    if _book and slot < _SLOTS:
        _sheet = _book.sheets[slot]


@cache
def _row(route: str, status: int) -> _Row:
    name = route.encode()[:_LONGEST_ROUTE]
    rows: list[_Row] = _sheet.rows[: _sheet.used + 1]
    for row in rows:
        if (row.route, row.status) == (name, status):
            return row
    if _sheet.used == _ROWS:
        return _Row()
    rows[-1].route, rows[-1].status = name, status
    _sheet.used += 1
    return rows[-1]


def record(route: str, status: int, seconds: float) -> None:
    """Count one request."""
    row = _row(route, status)
    row.buckets[bisect_left(_BOUNDS, seconds)] += 1
    row.seconds += seconds


def record_dropped_lines(count: int) -> None:
    """Count log lines that standard output would not take."""
    _sheet.dropped_lines += count


class _Totals(Collector):
    def collect(self) -> Iterator[Metric]:
        sheets = _book.sheets[: _book.used] if _book else [_sheet]
        rows_of = defaultdict(list)
        for sheet in sheets:
            for row in sheet.rows[: sheet.used]:
                rows_of[row.route.decode(errors="replace")].append(row)

        requests = CounterMetricFamily(
            "umpire_requests", "Requests answered.", labels=["route", "status"]
        )
        durations = HistogramMetricFamily(
            "umpire_request_duration_seconds",
            "Time from having the whole request to having its answer.",
            labels=["route"],
        )
        for route, rows in sorted(rows_of.items()):
            statuses: Counter[int] = Counter()
            for row in rows:
                statuses[row.status] += sum(row.buckets)
            for status, count in sorted(statuses.items()):
                requests.add_metric([route, str(status)], count)
            counts = accumulate(map(sum, zip(*(row.buckets for row in rows), strict=True)))
            buckets = list(zip(_BUCKETS, counts, strict=True))
            durations.add_metric([route], buckets, sum(row.seconds for row in rows))
        yield from (requests, durations)
        dropped = sum(sheet.dropped_lines for sheet in sheets)
        yield CounterMetricFamily("umpire_log_lines_dropped", "Log lines that were lost.", dropped)


def exposition() -> bytes:
    """The counts of every worker, added up, in Prometheus's text format."""
    return generate_latest(_Totals())
