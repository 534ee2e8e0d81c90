"""Exact chances, kept as whole-number weights until they are published."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import comb, gcd, lcm, nextafter, prod
from typing import Annotated, TypeVar

from msgspec import Meta

from umpire.rules.dice import Dice, Die, OutOfDiceError
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc

RequestT = TypeVar("RequestT")

Weights = list[int]
"""Item n is the weight of "exactly n": the coefficients of a polynomial."""

Trial = tuple[int, int]
"""The weights of "no" and "yes"."""

_BARELY_POSSIBLE = sys.float_info.min
_ALL_BUT_CERTAIN = nextafter(1, 0)


class Chance(Open, frozen=True):
    """The chance, before any die is thrown, that one field of the result has one value."""

    field: Annotated[str, Meta(max_length=100), doc("The name of a field of the result.")]
    value: Annotated[str, Meta(max_length=100), doc("A value that it can have, as a string.")]
    fraction: Annotated[
        str, Meta(max_length=4000), doc("The exact chance in lowest terms, such as `1/2` or `1/1`.")
    ]
    probability: Annotated[
        float, Meta(ge=0, le=1), doc("The fraction as a number; 1.0 only if it is certain.")
    ]


def chances(field: str, weights: Mapping[str, int] | Weights) -> list[Chance]:
    """Publish the weights of a field's values, or of its counts, leaving out the impossible."""
    if isinstance(weights, list):
        weights = {str(count): weight for count, weight in enumerate(weights)}
    total = sum(weights.values())
    return [_chance(field, value, weight, total) for value, weight in weights.items() if weight]


def _chance(field: str, value: str, weight: int, total: int) -> Chance:
    common = gcd(weight, total)
    nearest = min(max(weight / total, _BARELY_POSSIBLE), _ALL_BUT_CERTAIN)
    fraction = f"{weight // common}/{total // common}"
    return Chance(field, value, fraction, 1.0 if weight == total else nearest)


def outcome_chances(
    decide: Callable[[RequestT, Dice, Trace], str], request: RequestT
) -> list[Chance]:
    """Run a rule down every path that its dice can take. This suits a few dice only.

    Faces that mean the same are tried once, with their joint weight.
    """
    endings: list[tuple[str, int, int]] = []
    paths: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    for faces, ways, out_of in paths:
        try:
            endings.append((decide(request, Dice(faces), Trace()), ways, out_of))
        except OutOfDiceError as stop:
            paths += [
                ((*faces, stop.die.index(meaning) + 1), ways * alike, out_of * len(stop.die))
                for meaning, alike in Counter(stop.die).items()
            ]
    total = lcm(*(out_of for _, _, out_of in endings))
    weights: dict[str, int] = defaultdict(int)
    for outcome, ways, out_of in sorted(endings):
        weights[str(outcome)] += ways * total // out_of
    return chances("outcome", weights)


def trial(die: Die[bool]) -> Trial:
    """The weights of a pass-or-fail die, in lowest terms."""
    no, yes = die.count(False), die.count(True)
    common = gcd(no, yes)
    return no // common, yes // common


def count_yes(trials: Mapping[Trial, int]) -> Weights:
    """The weights of how many say yes, when each kind of trial is made some number of times.

    The derivative of the product of every `(no + yes * x)` is a sum of that product less one
    factor, so each weight follows from the one before in a step for each kind.
    """
    doubtful = [(no, yes, times) for (no, yes), times in trials.items() if no]
    certain = sum(times for (no, _), times in trials.items() if not no)
    weights = [prod(no**times for no, _, times in doubtful)]
    less_one = [0] * len(doubtful)
    for count in range(1, sum(trials.values()) - certain + 1):
        slope = 0
        for kind, (no, yes, times) in enumerate(doubtful):
            less_one[kind] = (weights[-1] - yes * less_one[kind]) // no
            slope += times * yes * less_one[kind]
        weights.append(slope // count)
    return [0] * certain + weights


def count_after_dealing(shots: int, to_hit: Trial, targets: Sequence[Sequence[Trial]]) -> Weights:
    """The weights of how many targets say yes, once the hits are dealt round them in turn.

    `targets[i][k]` is target i's trial after k hits, out of a total of `scale ** k` for one common
    scale. While the hits are part of the way through a round, the first targets have taken one
    more than the others; Horner's scheme sums a whole round, so the work is shots times targets.
    """
    if not shots or not targets:
        return [1]
    miss, hit = to_hit
    miss *= sum(targets[0][1])
    weights = [0] * (len(targets) + 1)
    for taken, first in enumerate(range(0, shots + 1, len(targets))):
        ahead, this_round = [1], [0]
        for hits, target in enumerate(targets, first):
            if hits <= shots:
                ways = comb(shots, hits) * hit**hits * miss ** (shots - hits)
                this_round = [old + ways * new for old, new in zip(this_round, ahead, strict=True)]
                ahead = _and_one_more(ahead, target[taken + 1])
            this_round = _and_one_more(this_round, target[taken])
        weights = [old + new for old, new in zip(weights, this_round, strict=True)]
    return weights


def _and_one_more(weights: Weights, next_trial: Trial) -> Weights:
    no, yes = next_trial
    return [
        no * same + yes * fewer for same, fewer in zip([*weights, 0], [0, *weights], strict=True)
    ]
