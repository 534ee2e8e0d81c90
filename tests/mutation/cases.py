"""Run the conformance cases whose operation id starts with a prefix, up to the first that fails.

This runs once for every change. So it calls the operations in this process, without Flask, and does
not check answers against the contract, which takes longer to build than the cases do to run.
"""

import resource
import sys
from unittest.mock import patch

from umpire.contract.codec import answer, encode
from umpire.contract.endpoints import ENDPOINTS
from umpire.contract.problems import MEDIA_TYPE, RefusalError
from umpire.verify.cases import load
from umpire.verify.matching import Reply
from umpire.verify.trial import trial

LIMITS = {resource.RLIMIT_CPU: 10, resource.RLIMIT_DATA: 2**31}
"""Seconds and bytes, for a change that makes a loop endless."""


def send(case):
    try:
        body = answer(ENDPOINTS[case.operation], case.content)
    except RefusalError as refusal:
        problem = refusal.problem
        return Reply(problem.status, {"content-type": MEDIA_TYPE}, encode(problem))
    return Reply(200, {"content-type": "application/json"}, body)


def is_about_the_rules(case):
    """Other cases are about HTTP, or about bodies that do not fit the contract."""
    return case.operation and case.status in (200, 409) and case.request and not case.expect_headers


def main(prefix=""):
    for kind, most in LIMITS.items():
        resource.setrlimit(kind, (most, most))
    with patch("umpire.verify.matching.violations", lambda case, answer: ()):
        for topic, cases in load().items():
            for case in filter(is_about_the_rules, cases):
                if case.operation.startswith(prefix) and trial(case, send)[1]:
                    sys.exit(f"{topic}: {case.name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
