"""Exact chances, kept as whole-number weights until they are published."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import comb, gcd, lcm, prod

from umpire.rules.dice import Dice, Die, OutOfDiceError
from umpire.rules.trace import Trace

Weights = list[int]
"""Item n is the weight of "exactly n": the coefficients of a polynomial."""

Trial = tuple[int, int]
"""The weights of "no" and "yes"."""

Odds = dict[str, Weights | dict[str, int]]
"""For each thing that the dice decide, the weights of its counts or of its named values."""


def outcome_odds(decide: Callable[[Dice, Trace], str]) -> Odds:
    """Run a rule down every path that its dice can take. This suits a few dice only.

    Faces that mean the same are tried once, with their joint weight.
    """
    endings: list[tuple[str, int, int]] = []
    paths: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    for faces, ways, out_of in paths:
        try:
            endings.append((decide(Dice(faces), Trace()), ways, out_of))
        except OutOfDiceError as stop:
            paths += [
                ((*faces, stop.die.index(meaning) + 1), ways * alike, out_of * len(stop.die))
                for meaning, alike in Counter(stop.die).items()
            ]
    total = lcm(*(out_of for _, _, out_of in endings))
    weights: dict[str, int] = defaultdict(int)
    for outcome, ways, out_of in sorted(endings):
        weights[str(outcome)] += ways * total // out_of
    return {"outcome": weights}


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
