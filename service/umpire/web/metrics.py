"""Prometheus metrics. Labels are route names and statuses, so no caller can add one."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from ctypes import Structure, c_char, c_double, c_uint64
from functools import cache
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

_BOUNDS = (0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0)
_BUCKETS = (*map(str, _BOUNDS), "+Inf")
_LONGEST_ROUTE, _ROWS = 100, 512


class _Row(Structure):
    """The requests to one route that got one status, by how long they took."""

    _fields_ = (
        ("route", c_char * _LONGEST_ROUTE),
        ("status", c_uint64),
        ("seconds", c_double),
        ("buckets", c_uint64 * len(_BUCKETS)),
    )


class Counts(Structure):
    """One process's counts. Their size is fixed, so a server can put them in shared memory."""

    _fields_ = (("dropped_lines", c_uint64), ("used", c_uint64), ("rows", _Row * _ROWS))


_own = Counts()
_of_every_process: Callable[[], Sequence[Counts]] = lambda: [_own]  # noqa: E731


def count_in(own: Counts, of_every_process: Callable[[], Sequence[Counts]]) -> None:
    """Before the first request: say where to count, and which counts to add up for a report."""
    global _own, _of_every_process
    _own, _of_every_process = own, of_every_process


@cache
def _row(route: str, status: int) -> _Row:
    name = route.encode()[:_LONGEST_ROUTE]
    rows: list[_Row] = _own.rows[: _own.used + 1]
    for row in rows:
        if (row.route, row.status) == (name, status):
            return row
    if _own.used == _ROWS:
        return _Row()
    rows[-1].route, rows[-1].status = name, status
    _own.used += 1
    return rows[-1]


def record(route: str, status: int, seconds: float) -> None:
    """Count one request."""
    row = _row(route, status)
    row.buckets[bisect_left(_BOUNDS, seconds)] += 1
    row.seconds += seconds


def record_dropped_lines(count: int) -> None:
    """Count log lines that standard output would not take."""
    _own.dropped_lines += count


class _Totals(Collector):
    def collect(self) -> Iterator[Metric]:
        processes = _of_every_process()
        rows_of = defaultdict(list)
        for counts in processes:
            for row in counts.rows[: counts.used]:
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
            running = accumulate(map(sum, zip(*(row.buckets for row in rows), strict=True)))
            buckets = list(zip(_BUCKETS, running, strict=True))
            durations.add_metric([route], buckets, sum(row.seconds for row in rows))
        yield from (requests, durations)
        dropped = sum(counts.dropped_lines for counts in processes)
        yield CounterMetricFamily("umpire_log_lines_dropped", "Log lines that were lost.", dropped)


def exposition() -> bytes:
    """The counts of every process, added up, in Prometheus's text format."""
    return generate_latest(_Totals())
