"""Exact chances, kept as whole-number weights until they are published."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from math import gcd, lcm, log2, prod

from umpire.rules.catalogue import Rule
from umpire.rules.dice import Dice, Die, OutOfDiceError
from umpire.rules.findings import Finding
from umpire.rules.trace import Trace
from umpire.rules.work import Work, count

Weights = list[int]
"""Item n is the weight of "exactly n": the coefficients of a polynomial."""

Trial = tuple[int, int]
"""The weights of "no" and "yes"."""

Odds = dict[str, Weights | dict[str, int]]
"""For each thing that the dice decide, the weights of its counts or of its named values."""

MAX_BITS = 6600
"""The longest sum of weights: it has 1,987 digits, so any fraction of it fits 4,000 characters."""

_BYTES_OF_AN_ENTRY = 120
_BITS_OF_AN_ADDITION = 100
"""Adding to a long number is about as much work as multiplying it by one of this length."""


class OddsTooLongError(ValueError):
    """So many dice are thrown that their exact chances are too long to give."""

    def __init__(self) -> None:
        super().__init__("These dice are too many for their exact chances to be written out.")


def check_length(bits: float) -> None:
    """Raise `OddsTooLongError` if weights that add up to this many bits cannot be published."""
    if bits > MAX_BITS:
        raise OddsTooLongError


def count_steps(steps: int, bits: int, by_bits: int = 0) -> None:
    """Report steps that each multiply a weight of `bits` by one of `by_bits`, and add it up."""
    count(Work.ODDS_STEP, steps)
    count(Work.BIT_PAIR, steps * bits * (by_bits + _BITS_OF_AN_ADDITION))


def count_held(weights: int, bits: int) -> None:
    """Report how many weights of some length are held now, each under a key in a dict."""
    count(Work.HELD, weights * (_BYTES_OF_AN_ENTRY + bits // 8))


class _NoTrace(Trace):
    """For a rule that is tried only for its outcome. What it says is dropped, and not counted."""

    def note(self, rule: Rule, text: str, *, ruled: bool = False, house: bool = False) -> None:
        pass

    def tell(self, findings: Iterable[Finding]) -> None:
        pass


def outcome_odds(decide: Callable[[Dice, Trace], str]) -> Odds:
    """Run a rule down every path that its dice can take. This suits a few dice only.

    Faces that mean the same are tried once, with their joint weight.
    """
    endings: list[tuple[str, int, int]] = []
    paths: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    for faces, ways, out_of in paths:
        count(Work.SENTENCE, 2)
        try:
            endings.append((decide(Dice(faces), _NoTrace()), ways, out_of))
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

    Two dice that pass on 5+ are `{(2, 1): 2}`, and give `[4, 4, 1]`: the coefficients of
    `(2 + x) ** 2`. Multiplying such factors out would take a step for each pair of dice. Instead,
    the derivative of their product is a sum of that product less one factor, so each weight
    follows from the one before in a step for each kind.
    """
    doubtful = [(no, yes, times) for (no, yes), times in trials.items() if no]
    certain = sum(times for (no, _), times in trials.items() if not no)
    bits = sum([times * log2(no + yes) for no, yes, times in doubtful])
    check_length(bits)
    count_steps(sum(trials.values()) * (len(doubtful) + 1), int(bits), 2 * _BITS_OF_AN_ADDITION)
    weights = [prod(no**times for no, _, times in doubtful)]
    less_one = [0] * len(doubtful)
    for yeses in range(1, sum(trials.values()) - certain + 1):
        slope = 0
        for kind, (no, yes, times) in enumerate(doubtful):
            less_one[kind] = (weights[-1] - yes * less_one[kind]) // no
            slope += times * yes * less_one[kind]
        weights.append(slope // yeses)
    return [0] * certain + weights
