"""An answer, and the steps that explain it."""

from collections.abc import Iterable
from typing import Annotated, Generic, TypeVar

from msgspec import Meta

from umpire.rules.catalogue import Basis, Rule, RuleId
from umpire.rules.findings import Finding
from umpire.rules.values import Items, Open, doc
from umpire.rules.work import count_sentence

ResultT = TypeVar("ResultT")


class TraceStep(Open, frozen=True, omit_defaults=True):
    """One step of the reasoning, in a sentence that a player can read aloud."""

    rule: Annotated[RuleId, doc("The id of the rule applied; look it up under `/v1/rules`.")]
    basis: Annotated[Basis, doc("What this step rests on: the weakest, where it mixes several.")]
    text: Annotated[
        str, Meta(max_length=200_000), doc("Plain text for people. Its wording may change.")
    ]
    warning: Annotated[
        bool,
        doc("The action is allowed, but show this first: someone is left out, or it has a cost."),
    ] = False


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
    """The explanation, as it is being written. Rules write to it, and never read it."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps: list[TraceStep] = []

    def note(self, rule: Rule, text: str, *, ruled: bool = False, house: bool = False) -> None:
        """Add a step. `ruled` and `house` are as in a `Finding`."""
        count_sentence(text)
        self.steps.append(TraceStep(rule.id, rule.basis_when(ruled=ruled, house=house), text))

    def tell(self, findings: Iterable[Finding]) -> None:
        """Add a step for each finding of a check."""
        for each in findings:
            count_sentence(each.text)
            self.steps.append(TraceStep(each.rule.id, each.basis, each.text, each.warns))

    def answer(self, result: ResultT) -> Answer[ResultT]:
        """Close the trace on its result."""
        return Answer(result, tuple(self.steps))
