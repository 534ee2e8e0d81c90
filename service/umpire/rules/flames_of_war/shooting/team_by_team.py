"""Exact odds for hits that go round many teams: walk once along them, with every lap side by side.

Once it is known how many hits each team takes, the teams are independent. Write each as
`no + yes * x`, the weights of its surviving and being destroyed. In their product, the coefficient
of `x ** n` is the weight of n losses. In the example of `weighing`, a team that takes one hit is
`2 + x`, and one that takes two is `4 + 5x`. The weights of 0 to 3 hits are 1, 3, 3 and 1, times 3
for each miss to put them on one scale.

    lap   hits   weight   A        B       product
    0     0      27       1        1       27
    0     1      27       2 + x    1       54 + 27x
    1     2      9        2 + x    2 + x   36 + 36x + 9xx
    1     3      1        4 + 5x   2 + x   8 + 14x + 5xx

They add up to 125 + 77x + 14xx. Within a lap, the rows differ only in the team before which the
hits stop. So one walk along the teams serves them all, with two running sums: one for hits that
have already stopped, and one for hits that go on.

With several runs, number the hits from 0, so that hit `lap * teams + place` falls on the team at
that place. A layout settles in which lap each run ends. A team's hand, the hits that it takes from
each run, then depends only on which of those ends the walk has passed. A run's chance is multiplied
in as soon as both its start and its end are passed, and then they are forgotten. So the work grows
gently with the teams, but steeply with the runs that go round from one lap into the next.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from umpire.rules.flames_of_war.shooting.weighing import STATES, WeighedVolley, after_hit
from umpire.rules.odds import Trial, Weights, count_held, count_steps
from umpire.rules.work import Work, count

Hand = tuple[int, ...]
"""How many hits one team takes from each run."""

Marks = tuple[int | None, ...]
"""For each run whose start or end has been passed, but not both, the number of that hit."""

Walks = dict[Hand, dict[Marks, int]]
"""The running sums. Each is a polynomial packed into one long number, `bits` to a coefficient,
which multiplies far faster than a list."""


class Fate(NamedTuple):
    """What some hits have done to a team, and what further hits are known to do."""

    weights: Weights
    """Of each state."""
    later: dict[int, list["Fate"]]
    """For a later run, the fates after 0, 1, 2 and more of its hits."""


def counts(weighed: WeighedVolley) -> list[Weights]:
    """For each of its `new_states`, the weights of how many teams come to be in it."""
    runs = zip(weighed.runs, weighed.most_hits, strict=True)
    chances = [run.chances(most) for run, most in runs]
    after = _fates(weighed)

    def ends_in(state: int, kind: int, hand: Hand) -> Trial:
        count_steps(4 + len(hand), 0)
        weights = after(kind, hand)
        yes = weights[state] if state != weighed.kinds[kind].start else 0
        return sum(weights) - yes, yes

    tallies = []
    for state in weighed.new_states:
        factor = cache(partial(ends_in, state))
        if len(chances) == 1:
            packed = _walk_one_run(weighed, chances[0], factor)
        else:
            packed = sum([_walk(weighed, each, chances, factor) for each in _layouts(weighed)])
        tallies.append(weighed.unpack(packed))
    return tallies


def _fates(weighed: WeighedVolley) -> Callable[[int, Hand], Weights]:
    """A function for the weight of each state that a kind of team is in, after a hand of hits."""
    unhit = [Fate([int(state == kind.start) for state in STATES], {}) for kind in weighed.kinds]

    def after(kind: int, hand: Hand) -> Weights:
        fate = unhit[kind]
        for run, hits in enumerate(hand):
            if hits:
                known = fate.later.setdefault(run, [Fate(fate.weights, {})])
                while len(known) <= hits:
                    count_steps(8, weighed.bits // len(weighed.teams))
                    weights = after_hit(known[-1].weights, weighed.runs[run].transitions[kind])
                    known.append(Fate(weights, {}))
                fate = known[hits]
        return fate.weights

    return after


def _layouts(weighed: WeighedVolley) -> Iterator[list[range]]:
    """Each way for the runs to end in laps: for each run, how many hits there can be by its end."""
    teams, most = len(weighed.teams), weighed.most_hits
    begun = [[range(1)]]
    while begun:
        windows = begun.pop()
        if len(windows) <= len(most):
            low, high = windows[-1].start, windows[-1].stop + most[len(windows) - 1]
            laps = range(low - low % teams, high, teams)
            begun += [[*windows, range(max(low, lap), min(high, lap + teams))] for lap in laps]
            continue
        for run in reversed(range(len(most))):
            start, end = windows[run : run + 2]
            windows[run] = range(max(start.start, end.start - most[run]), start.stop)
        yield windows[1:]


def _walk_one_run(
    weighed: WeighedVolley, chances: Weights, factor: Callable[[int, Hand], Trial]
) -> int:
    """The commonest volley needs no marks: its one end is either `ahead` or `passed`."""
    total, teams, bits = 0, len(weighed.teams), weighed.bits
    for lap, first in enumerate(range(0, len(chances), teams)):
        count_steps(3 * teams, bits * teams, bits // teams + bits // 20)
        ahead, passed = 1, 0
        for hit, kind in enumerate(weighed.teams, first):
            if hit < len(chances):
                passed += ahead * chances[hit]
                no, yes = factor(kind, (lap + 1,))
                ahead = ahead * no + (ahead * yes << bits)
            no, yes = factor(kind, (lap,))
            passed = passed * no + (passed * yes << bits)
        total += passed
    return total


def _walk(
    weighed: WeighedVolley,
    windows: list[range],
    chances: list[Weights],
    factor: Callable[[int, Hand], Trial],
) -> int:
    """The sum of the products in one layout, which `windows` gives."""
    teams, bits = len(weighed.teams), weighed.bits
    laps = [window.start // teams for window in windows]
    hand = tuple([end - start for start, end in pairwise([-1, *laps])])
    walks: Walks = {hand: {(0, *[None] * (len(laps) - 1)): 1}}
    for place, kind in enumerate(weighed.teams):
        length = bits * (place + 1) + 64 * len(laps)  # Of a running sum, with its marks.
        count_steps(4 + len(laps), 0)
        for run, (lap, window) in enumerate(zip(laps, windows, strict=True)):
            if (hit := lap * teams + place) in window:
                count_held(sum(map(len, walks.values())), length)
                count_steps(len(walks), 0)
                for hand in [each for each in walks if each[run] and sum(each[: run + 1]) > lap]:
                    _end_run(walks, hand, run, hit, chances)
                if hit == window[-1]:
                    walks = {h: w for h, w in walks.items() if sum(h[: run + 1]) == lap}
        count_held(sums := sum(map(len, walks.values())), length)
        count_steps(sums + 2 * len(walks), length, 2 * bits // teams)
        for hand, weights in walks.items():
            no, yes = factor(kind, hand)
            walks[hand] = {marks: w * no + (w * yes << bits) for marks, w in weights.items()}
    return sum([weight for weights in walks.values() for weight in weights.values()])


def _end_run(walks: Walks, hand: Hand, run: int, hit: int, chances: list[Weights]) -> None:
    """Let a run end before this hit, which then falls to the next run, if there is one."""
    following = [hits + 1 for hits in hand[run + 1 : run + 2]]
    passed = (*hand[:run], hand[run] - 1, *following, *hand[run + 2 :])
    going_on, ended = {}, defaultdict(int, walks.get(passed, {}))
    own, its_next = chances[run], chances[run + 1] if following else []
    bit_pairs = 0
    for marks, weight in walks[hand].items():
        new: Marks
        if (start := marks[run]) is None:
            new, ways, going_on[marks] = (hit,), 1, weight
        elif hit - start < len(own):
            new, ways = (None,), own[hit - start]
            if hit - start + 1 < len(own):
                going_on[marks] = weight
        else:
            continue
        if following:
            if (end := marks[run + 1]) is None:
                new += (hit,)
            elif end - hit < len(its_next):
                new, ways = (*new, None), ways * its_next[end - hit]
            else:
                continue
        ended[marks[:run] + new + marks[run + 2 :]] += weight * ways
        bit_pairs += weight.bit_length() * ways.bit_length()
    count(Work.ODDS_STEP, 2 * len(walks[hand]) + 5 + len(hand) // 8)
    count(Work.BIT_PAIR, bit_pairs)
    walks[hand], walks[passed] = going_on, ended
