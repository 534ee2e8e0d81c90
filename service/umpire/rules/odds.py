"""Exact chances, kept as whole-number weights until they are published."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from math import gcd, lcm, prod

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
