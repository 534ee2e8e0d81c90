"""Prometheus metrics. Labels are route names and statuses, so no caller can add one."""

import os
from functools import cache

from flask import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, values
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

_DIRECTORY = "PROMETHEUS_MULTIPROC_DIR"

_REGISTRY = CollectorRegistry()
_REQUESTS = Counter(
    "umpire_requests", "Requests answered.", ["route", "status"], registry=_REGISTRY
)
_DURATION = Histogram(
    "umpire_request_duration_seconds",
    "Time from having the whole request to having its answer.",
    ["route"],
    buckets=(0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1),
    registry=_REGISTRY,
)


def share(directory: str, slot: int) -> None:
    """Keep this worker's counts where the others can read them. Call it before any request.

    Files go by slot and not by process id: a new worker carries on from the counts of an old one,
    so totals never fall and the files never pile up.
    """
    os.environ[_DIRECTORY] = directory
    values.ValueClass = values.MultiProcessValue(lambda: slot)  # type: ignore[no-untyped-call]
    _series("health", 200)  # Opens the files, while there are surely descriptors to spare.


@cache
def _log_lines_dropped() -> Counter:
    """Made on first use, by when `share` has said where counts are kept."""
    return Counter("umpire_log_lines_dropped", "Log lines that were lost.", registry=_REGISTRY)


def record_dropped_line() -> None:
    """Count a log line that standard output would not take."""
    _log_lines_dropped().inc()


@cache
def _series(route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, status), _DURATION.labels(route)


def record(route: str, status: int, seconds: float) -> None:
    """Count one request."""
    requests, duration = _series(route, status)
    requests.inc()
    duration.observe(seconds)


def page() -> Response:
    """The metrics of every worker, added up."""
    registry = _REGISTRY
    if _DIRECTORY in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)
