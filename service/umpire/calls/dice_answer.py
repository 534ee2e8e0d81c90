"""What operations with dice share: their answer, its odds, and stopping to ask for a roll."""

import sys
from collections.abc import Callable
from itertools import accumulate
from math import gcd, nextafter
from typing import Annotated, Generic, Protocol

from msgspec import UNSET, Meta, UnsetType

from umpire.faults import ConflictError, Fault
from umpire.rules.dice import MAX_DICE, Dice, NextRoll, OutOfDiceError, TooManyDiceError
from umpire.rules.odds import Odds, OddsTooLongError, Weights, check_length, count_steps
from umpire.rules.trace import ResultT, Steps, Trace
from umpire.rules.values import Id, Items, Open, T, doc
from umpire.rules.work import Work, count

MAX_ROLLS = 2000
"""The most dice of their own that players send with a single question."""

MAX_CHANCES = 2000
"""The most entries in an answer's `odds`."""

Faces = Annotated[tuple[T, ...], Meta(max_length=MAX_ROLLS)]
ManyFaces = Annotated[tuple[T, ...], Meta(max_length=MAX_DICE)]
IncludeOdds = Annotated[bool, doc("Also give the exact chances, as they are before any roll.")]
Seed = Annotated[
    Id | UnsetType,
    doc(
        "Makes the dice repeatable, after any `rolls`. Use a fresh seed for each battle or single "
        "question, and the same one to retry. A seed gives replay, not fairness. An empty one is "
        "no seed."
    ),
]

_Field = Annotated[str, Meta(max_length=100), doc("What is counted or decided.")]
_Fraction = Annotated[str, Meta(max_length=4000)]
_Probability = Annotated[float, Meta(ge=0, le=1)]

_BARELY_POSSIBLE = sys.float_info.min
_ALL_BUT_CERTAIN = nextafter(1, 0)


class Chance(Open, frozen=True):
    """The chance, before any die is thrown, that one field has one value."""

    field: _Field
    value: Annotated[str, Meta(max_length=100), doc("A value that it can have, as a string.")]
    fraction: Annotated[_Fraction, doc("The exact chance in lowest terms, such as `1/2` or `1/1`.")]
    probability: Annotated[
        _Probability, doc("The fraction as a number; 1.0 only if it is certain.")
    ]
    at_least: Annotated[
        _Probability | UnsetType, doc("For a count, the chance of this value or more.")
    ] = UNSET


class CountMean(Open, frozen=True):
    """What a count comes to on average."""

    field: _Field
    fraction: Annotated[_Fraction, doc("The exact mean in lowest terms, such as `5/2` or `0/1`.")]
    mean: Annotated[float, Meta(ge=0, le=MAX_DICE), doc("The fraction as a number.")]


class DiceAnswer(Open, Generic[ResultT], frozen=True, kw_only=True):
    """What was decided and why or, when your own dice ran out, what to roll next."""

    result: Annotated[
        ResultT | UnsetType, doc("What was decided. Absent while there is a `next_roll`.")
    ] = UNSET
    next_roll: Annotated[
        NextRoll | UnsetType, doc("Throw these, add them to `dice.rolls` and ask again.")
    ] = UNSET
    rolls: Annotated[
        ManyFaces[Annotated[int, Meta(ge=1, le=10)]],
        doc("The faces used. Sent back as `dice.rolls`, they give the same result and trace."),
    ]
    unused_rolls: Annotated[
        int, Meta(ge=0, le=MAX_DICE), doc("How many of your own dice were left over.")
    ]
    odds: Annotated[
        Annotated[tuple[Chance, ...], Meta(max_length=MAX_CHANCES)] | UnsetType,
        doc("Present with `include_odds`. Impossible values are left out."),
    ] = UNSET
    means: Annotated[
        Items[CountMean] | UnsetType, doc("Present with `include_odds`: the mean of each count.")
    ] = UNSET
    trace: Steps


class DiceOptions(Protocol):
    """Either game's `dice` object."""

    @property
    def rolls(self) -> tuple[int, ...] | UnsetType: ...
    @property
    def seed(self) -> str | UnsetType: ...


class Rolling(Protocol):
    """Either game's request for an operation with dice."""

    @property
    def dice(self) -> DiceOptions | UnsetType: ...
    @property
    def include_odds(self) -> bool: ...


def answer_with_dice(
    request: Rolling,
    resolve: Callable[[Dice, Trace], ResultT],
    odds: Callable[[], Odds],
    thrown_before: int = 0,
) -> DiceAnswer[ResultT]:
    """Resolve a request with the dice that it asks for."""
    options = request.dice
    dice = Dice(UNSET) if options is UNSET else Dice(options.rolls, options.seed, thrown_before)
    trace = Trace()
    result: ResultT | UnsetType = UNSET
    next_roll: NextRoll | UnsetType = UNSET
    try:
        try:
            result = resolve(dice, trace)
        except OutOfDiceError as stop:
            next_roll = stop.next_roll
            count(Work.BYTE, sum(map(len, next_roll.labels or ())))
        chances, means = publish(odds()) if request.include_odds else (UNSET, UNSET)
    except OddsTooLongError as error:
        raise ConflictError(Fault("", f"{error} Leave out `include_odds`.")) from None
    except TooManyDiceError:
        detail = f"This needs more than the {MAX_DICE:,} dice of one call. Send it in parts."
        raise ConflictError(Fault("", detail)) from None
    return DiceAnswer(
        result=result,
        next_roll=next_roll,
        rolls=tuple(dice.used),
        unused_rolls=dice.unused,
        odds=chances,
        means=means,
        trace=tuple(trace.steps),
    )


def publish(odds: Odds) -> tuple[tuple[Chance, ...], tuple[CountMean, ...]]:
    """Turn weights into fractions, leaving out the impossible, or raise `OddsTooLongError`."""
    _admit([each if isinstance(each, list) else list(each.values()) for each in odds.values()])
    chances: list[Chance] = []
    means = []
    for field, weights in odds.items():
        if isinstance(weights, list):
            chances += _chances_of_count(field, weights)
            means.append(_mean(field, weights))
        else:
            total = sum(weights.values())
            chances += [
                Chance(field, value, _fraction(weight, total), _probability(weight, total))
                for value, weight in weights.items()
                if weight
            ]
    return tuple(chances), tuple(means)


def _admit(fields: list[Weights]) -> None:
    """Check that an answer can hold the chances of some fields, and count the work of them."""
    possible = [len(weights) - weights.count(0) for weights in fields]
    if sum(possible) > MAX_CHANCES:
        raise OddsTooLongError
    for weights, chances in zip(fields, possible, strict=True):
        check_length(bits := sum(weights).bit_length())
        count(Work.SENTENCE, chances + 1)
        count_steps(chances + 1, bits, 8 * bits)  # Lowest terms are slower than a product.


def _chances_of_count(field: str, weights: Weights) -> list[Chance]:
    total = sum(weights)
    return [
        Chance(
            field,
            str(value),
            _fraction(weight, total),
            _probability(weight, total),
            at_least=_probability(total - up_to + weight, total),
        )
        for value, (weight, up_to) in enumerate(zip(weights, accumulate(weights), strict=True))
        if weight
    ]


def _mean(field: str, weights: Weights) -> CountMean:
    summed, total = sum([value * weight for value, weight in enumerate(weights)]), sum(weights)
    return CountMean(field, _fraction(summed, total), summed / total)


def _fraction(weight: int, total: int) -> str:
    common = gcd(weight, total)
    return f"{weight // common}/{total // common}"


def _probability(weight: int, total: int) -> float:
    if weight == total:
        return 1.0
    return min(max(weight / total, _BARELY_POSSIBLE), _ALL_BUT_CERTAIN)
