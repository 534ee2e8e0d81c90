"""How each check went, for a terminal and as JUnit XML."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from umpire.verify.cases import Case
from umpire.verify.matching import Difference

MAX_SHOWN = 1000
MAX_DIFFERENCES = 20


class Verdict(NamedTuple):
    """One check. A `failure` is a wrong answer; an `error` is a server that could not be asked."""

    topic: str
    name: str
    seconds: float
    failure: str = ""
    error: str = ""


def printable(text: str) -> str:
    """One line in which nothing can drive a terminal or spoil XML."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:MAX_SHOWN])
    return shown if len(text) <= MAX_SHOWN else f"{shown}..."


def explain(case: Case, found: Sequence[Difference]) -> str:
    """The request, and then expected beside actual for each difference."""
    body = (case.content or b"").decode(errors="replace")
    lines = [f"{case.method} {case.route} {body}".rstrip(" ")]
    for where, expected, actual in found[:MAX_DIFFERENCES]:
        lines += [where, f"  expected: {expected}", f"  actual:   {actual}"]
    if len(found) > MAX_DIFFERENCES:
        lines.append(f"and {len(found) - MAX_DIFFERENCES} more")
    return "\n".join(map(printable, lines))


def junit(verdicts: Sequence[Verdict]) -> bytes:
    """A report with a suite for each topic."""
    root = Element("testsuites", _totals(verdicts), name="umpire verify")
    for topic, group in groupby(verdicts, lambda verdict: printable(verdict.topic)):
        members = list(group)
        suite = SubElement(root, "testsuite", _totals(members), name=topic)
        for verdict in members:
            name, seconds = printable(verdict.name), f"{verdict.seconds:.3f}"
            test = SubElement(suite, "testcase", classname=topic, name=name, time=seconds)
            for tag, text in (("failure", verdict.failure), ("error", verdict.error)):
                if text:
                    SubElement(test, tag, message=text.partition("\n")[0]).text = text
    indent(root)
    report: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return report


def _totals(verdicts: Sequence[Verdict]) -> dict[str, str]:
    return {
        "tests": str(len(verdicts)),
        "failures": str(sum(bool(verdict.failure) for verdict in verdicts)),
        "errors": str(sum(bool(verdict.error) for verdict in verdicts)),
        "time": f"{sum(verdict.seconds for verdict in verdicts):.3f}",
    }
