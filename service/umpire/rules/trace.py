"""An answer, and the steps that explain it."""

from collections.abc import Iterable
from typing import Annotated, Generic, TypeVar

from msgspec import Meta

from umpire.rules.catalogue import Basis, Rule, RuleId
from umpire.rules.findings import Finding
from umpire.rules.values import Items, Open, doc

ResultT = TypeVar("ResultT")


class TraceStep(Open, frozen=True):
    """One step of the reasoning, in a sentence that a player can read aloud."""

    rule: Annotated[RuleId, doc("The id of the rule applied; look it up under `/v1/rules`.")]
    basis: Annotated[Basis, doc("What this step rests on: the weakest, where it mixes several.")]
    text: Annotated[
        str, Meta(max_length=200_000), doc("Plain text for people. Its wording may change.")
    ]


Steps = Annotated[
    tuple[TraceStep, ...], Meta(max_length=100_000), doc("The steps that decided the answer.")
]
Reasons = Annotated[
    Items[RuleId], doc("The id of every rule that forbids it. Empty when nothing does.")
]


class Answer(Open, Generic[ResultT], frozen=True):
    """What was decided, and why."""

    result: Annotated[ResultT, doc("What was decided.")]
    trace: Steps


class Trace:
    """The explanation, as it is being written.

    A rule can forbid only by saying so here, so every reason in a result has its sentence.
    """

    __slots__ = ("reasons", "steps")

    def __init__(self) -> None:
        self.steps: list[TraceStep] = []
        self.reasons: tuple[str, ...] = ()

    def note(self, rule: Rule, text: str, *, ruled: bool = False, house: bool = False) -> None:
        """Add a step: `ruled` if it needs the rule's ruling, `house` if a house rule changed it."""
        self.steps.append(TraceStep(rule.id, rule.basis_when(ruled=ruled, house=house), text))

    def tell(self, findings: Iterable[Finding]) -> None:
        """Add a step for each finding of a check."""
        self.steps += [TraceStep(each.rule.id, each.basis, each.text) for each in findings]

    def forbid(self, rule: Rule, text: str, *, ruled: bool = False) -> None:
        """Add a step that rules the action out."""
        self.note(rule, text, ruled=ruled)
        self.reasons += (rule.id,)

    def require(self, rule: Rule, met: bool, fact: str, otherwise: str, *, ruled: bool) -> None:
        """State a fact and, unless it meets the rule, what it therefore forbids."""
        if met:
            self.note(rule, f"{fact}.", ruled=ruled)
        else:
            self.forbid(rule, f"{fact}, so {otherwise}.", ruled=ruled)

    def answer(self, result: ResultT) -> Answer[ResultT]:
        """Close the trace on its result."""
        return Answer(result, tuple(self.steps))
