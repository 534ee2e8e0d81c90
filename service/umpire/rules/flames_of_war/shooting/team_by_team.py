"""Exact odds for many teams: walk once along them, with every lap of the dealing side by side.

Number the hits from 0, so that hit `lap * teams + place` falls on the team at that place. Once it
is settled in which lap each run ends, a team's hand of hits depends only on which of those ends the
walk has passed. A run's chance is counted as soon as both its ends are passed, and then they are
forgotten. So the work grows with the few runs that are open at once, not with all of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.odds import Trial, Weights, count_yes

Hand = tuple[int, ...]
"""How many hits one team takes from each run."""

Marks = tuple[int | None, ...]
"""For each run that has had just one of its ends passed, the number of the hit at that end."""

Walks = dict[Hand, dict[Marks, int]]
"""Weights by count, as the digits of one number, which multiplies far faster than a list."""


def counts(dealing: Dealing, ends: Sequence[int]) -> list[Weights]:
    """For each of some states, the weights of how many teams come to be in it."""
    chances = [
        [ways * run.scale**misses for misses, ways in enumerate(count_yes(run.to_hit)[::-1])][::-1]
        for run in dealing.runs
    ]
    fate, bits = _fates(dealing), dealing.bits
    tallies = []
    for end in ends:

        @cache
        def ends_so(kind: int, hand: Hand, end: int = end) -> Trial:
            yes = fate(kind, hand)[end] if end != dealing.kinds[kind].start else 0
            return sum(fate(kind, hand)) - yes, yes

        digits = sum([_walk(dealing, windows, chances, ends_so) for windows in _layouts(dealing)])
        tallies.append(
            [digits >> n * bits & (1 << bits) - 1 for n in range(len(dealing.teams) + 1)]
        )
    return tallies


def _fates(dealing: Dealing) -> Callable[[int, Hand], Weights]:
    """The weight of each state that a kind of team is in, after a hand of hits."""

    @cache
    def fate(kind: int, hand: Hand) -> Weights:
        start, [some, *_] = dealing.kinds[kind]
        if not any(hand):
            return [int(state == start) for state in range(len(some))]
        last = max([run for run, hits in enumerate(hand) if hits])
        before = fate(kind, (*hand[:last], hand[last] - 1, *hand[last + 1 :]))
        columns = zip(*dealing.runs[last].transitions[kind], strict=True)
        return [sum(map(int.__mul__, before, column)) for column in columns]

    return fate


def _layouts(dealing: Dealing) -> Iterator[list[range]]:
    """Each way for the runs to end in laps: for each run, how many hits there can be by its end."""
    teams, most = len(dealing.teams), [run.to_hit.total() for run in dealing.runs]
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


def _walk(
    dealing: Dealing,
    windows: list[range],
    chances: list[Weights],
    ends_so: Callable[[int, Hand], Trial],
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
            no, yes = ends_so(kind, hand)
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


def effort(dealing: Dealing, ends: int, enough: int) -> int:
    """About how many microseconds `counts` takes, counted only until that passes `enough`."""
    total = 0
    teams, most = len(dealing.teams), [run.to_hit.total() for run in dealing.runs]
    for windows in _layouts(dealing):
        for place in range(teams):
            hands, walks = _open_at(place, teams, windows, most)
            total += ends * (hands * 10 + walks * (3 + dealing.bits * place // 3000))
        if total > enough:
            break
    return total


def _open_at(place: int, teams: int, windows: list[range], most: list[int]) -> tuple[int, int]:
    """At most how many hands and how many walks there are at one team.

    This goes along the runs' ends, counting the ways in which the latest is `ahead` of the walk,
    or passed with its run `closed`, or passed with its run `opened` from that end.
    """
    ahead, closed, opened = 0, 1, 0
    hands_ahead, hands_passed = 0, 1
    last_lap, before = 0, range(1)
    for window, shots in zip(windows, most, strict=True):
        lap = window.start // teams
        soonest = max(window.start, lap * teams + place + 1)
        passed = range(window.start, min(window.stop, soonest))
        waiting = len(range(max(before.start, soonest - shots), before.stop))
        is_ahead, is_passed, wraps = soonest in window, bool(passed), lap > last_lap
        ahead, closed, opened = (
            is_ahead * (ahead + (closed + opened) * waiting),
            is_passed * (closed + opened * len(before)),
            is_passed * wraps * ahead,
        )
        hands_ahead, hands_passed = (
            is_ahead * (hands_ahead + hands_passed),
            is_passed * (hands_passed + wraps * hands_ahead),
        )
        last_lap, before = lap, passed
    return hands_ahead + hands_passed, ahead + closed + opened * len(before)
