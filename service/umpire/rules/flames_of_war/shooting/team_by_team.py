"""Exact odds for many teams: walk once along them, with every lap of the dealing side by side.

Number the hits from 0, so that hit `lap * teams + place` falls on the team at that place. Once it
is settled in which lap each run ends, a team's hand of hits depends only on which of those ends the
walk has passed. A run's chance is counted as soon as both its ends are passed, and then they are
forgotten. So the work grows with the few runs that are open at once, not with all of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from operator import mul

from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.odds import Trial, Weights

Hand = tuple[int, ...]
"""How many hits one team takes from each run."""

Marks = tuple[int | None, ...]
"""For each run that has had just one of its ends passed, the number of the hit at that end."""

Walks = dict[Hand, dict[Marks, int]]
"""Weights by count, as the digits of one number, which multiplies far faster than a list."""


def counts(dealing: Dealing) -> list[Weights]:
    """For each of its `ends`, the weights of how many teams come to be in it."""
    chances = [run.chances(most) for run, most in zip(dealing.runs, dealing.most, strict=True)]
    fate, bits = _fates(dealing), dealing.bits

    def ends_in(end: int, kind: int, hand: Hand) -> Trial:
        weights = fate(kind, hand)
        yes = weights[end] if end != dealing.kinds[kind].start else 0
        return sum(weights) - yes, yes

    tallies = []
    for end in dealing.ends:
        counted = cache(partial(ends_in, end))
        if len(chances) == 1:
            digits = _walk_one_run(dealing, chances[0], counted)
        else:
            digits = sum([_walk(dealing, each, chances, counted) for each in layouts(dealing)])
        places = range(0, bits * (len(dealing.teams) + 1), bits)
        tallies.append([digits >> place & (1 << bits) - 1 for place in places])
    return tallies


def _fates(dealing: Dealing) -> Callable[[int, Hand], Weights]:
    """The weight of each state that a kind of team is in, after a hand of hits."""
    known: dict[tuple[int, Hand], list[Weights]] = {}  # After earlier runs, and 0, 1, 2... more.

    def fate(kind: int, hand: Hand) -> Weights:
        if not hand:
            start, [some, *_] = dealing.kinds[kind]
            return [int(state == start) for state in range(len(some))]
        earlier = hand[:-1]
        if (fates := known.get((kind, earlier))) is None:
            fates = known[kind, earlier] = [fate(kind, earlier)]
        while len(fates) <= hand[-1]:
            columns = zip(*dealing.runs[len(earlier)].transitions[kind], strict=True)
            fates.append([sum(map(mul, fates[-1], column)) for column in columns])
        return fates[hand[-1]]

    return fate


def layouts(dealing: Dealing) -> Iterator[list[range]]:
    """Each way for the runs to end in laps: for each run, how many hits there can be by its end."""
    teams, most = len(dealing.teams), dealing.most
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


def _walk_one_run(dealing: Dealing, chances: Weights, counted: Callable[[int, Hand], Trial]) -> int:
    """The commonest volley needs no marks: a walk has either passed its only end, or not yet."""
    total, bits = 0, dealing.bits
    for lap, first in enumerate(range(0, len(chances), len(dealing.teams))):
        ahead, passed = 1, 0
        for hit, kind in enumerate(dealing.teams, first):
            if hit < len(chances):
                passed += ahead * chances[hit]
                no, yes = counted(kind, (lap + 1,))
                ahead = ahead * no + (ahead * yes << bits)
            no, yes = counted(kind, (lap,))
            passed = passed * no + (passed * yes << bits)
        total += passed
    return total


def _walk(
    dealing: Dealing,
    windows: list[range],
    chances: list[Weights],
    counted: Callable[[int, Hand], Trial],
) -> int:
    teams, bits = len(dealing.teams), dealing.bits
    laps = [window.start // teams for window in windows]
    hand = tuple([end - start for start, end in pairwise([-1, *laps])])
    walks: Walks = {hand: {(0, *[None] * (len(laps) - 1)): 1}}
    for place, kind in enumerate(dealing.teams):
        for run, (lap, window) in enumerate(zip(laps, windows, strict=True)):
            if (hit := lap * teams + place) in window:
                for hand in [each for each in walks if each[run] and sum(each[: run + 1]) > lap]:
                    _end_run(walks, hand, run, hit, chances)
                if hit == window[-1]:
                    walks = {h: w for h, w in walks.items() if sum(h[: run + 1]) == lap}
        for hand, weights in walks.items():
            no, yes = counted(kind, hand)
            walks[hand] = {marks: w * no + (w * yes << bits) for marks, w in weights.items()}
    return sum([weight for weights in walks.values() for weight in weights.values()])


def _end_run(walks: Walks, hand: Hand, run: int, hit: int, chances: list[Weights]) -> None:
    """Let a run end before this hit, which then falls to the next run, if there is one."""
    following = [hits + 1 for hits in hand[run + 1 : run + 2]]
    passed = (*hand[:run], hand[run] - 1, *following, *hand[run + 2 :])
    going_on, ended = {}, defaultdict(int, walks.get(passed, {}))
    own, its_next = chances[run], chances[run + 1] if following else []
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
    walks[hand], walks[passed] = going_on, ended
