"""Asking whether something is allowed, apart from doing it.

A check yields findings and changes nothing, so the same one gives a refusal its reasons, a trace
its sentences and a battle its options.
"""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from umpire.rules.catalogue import Basis, Rule


class Finding(Struct, frozen=True, gc=False):
    """What one rule has to say. A rule forbids only through one, so a reason has its sentence."""

    rule: Rule
    text: str
    forbids: bool = False
    ruled: bool = False
    """It rests on the rule's `ruling`, which is our own, and not on its citation alone."""
    house: bool = False
    """A house rule changed it."""
    warns: bool = False
    """It allows the action, but at a cost that the player may not expect."""

    @property
    def basis(self) -> Basis:
        """The weakest thing that it rests on."""
        return self.rule.basis_when(ruled=self.ruled, house=self.house)


def objection(rule: Rule, text: str, *, ruled: bool = False, house: bool = False) -> Finding:
    """A finding that rules the action out."""
    return Finding(rule, text, True, ruled, house)


def requirement(rule: Rule, met: bool, fact: str, otherwise: str, *, ruled: bool) -> Finding:
    """State a fact and, unless it meets the rule, what it therefore forbids."""
    return Finding(rule, f"{fact}." if met else f"{fact}, so {otherwise}.", not met, ruled)


_forbids = attrgetter("forbids")


def allows(findings: Iterable[Finding]) -> bool:
    """Whether nothing forbids it. This looks no further than the first objection."""
    return not any(map(_forbids, findings))


def objections_in(findings: Iterable[Finding]) -> str:
    """The sentences that forbid it, as one text."""
    return " ".join([finding.text for finding in findings if finding.forbids])


def reasons_in(findings: Iterable[Finding]) -> tuple[str, ...]:
    """The id of each rule that forbids it, once."""
    return tuple({finding.rule.id: None for finding in findings if finding.forbids})
