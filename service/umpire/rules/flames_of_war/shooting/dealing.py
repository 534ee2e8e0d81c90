"""Dealing hits round a target. The roll, the odds and the means all deal here.

Each hit goes to the team, of those that it may hit, that has taken fewest, and to the first of them
if several have. If it may hit any team, that is like dealing cards: the first hit to the first
team, the next to the next, and round again. One round of the teams is a lap.

Give each team one slot in each lap, and number them so that slot `lap * teams + place` belongs to
the team at that place. Then a hit simply fills the lowest empty slot of the teams that it may hit.
A set of slots is one number, with a bit for each.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import ceil
from operator import or_

from umpire.rules.work import Work, count

Slots = int

_BITS_OF_A_STEP = 2000
"""Filling a slot in a set of this length is as much work again as in a short one."""


def deal(hits_by_run: Sequence[int], teams: int) -> Iterator[list[int]]:
    """For each run, the team that takes each hit, where every shot may hit every team."""
    dealt = 0
    for hits in hits_by_run:
        yield [hit % teams for hit in range(dealt, dealt + hits)]
        dealt += hits


class Dealer:
    """Deals runs of shots that may each hit only some teams."""

    def __init__(self, runs: Sequence[tuple[Sequence[int], int]], teams: int) -> None:
        """Each run has the places that it may hit, and the most hits that it can have."""
        count(Work.MEMBER, sum([len(places) for places, _ in runs]))
        laps = sum([ceil(most / len(places)) for places, most in runs])
        self._teams, self._lap = teams, (1 << teams) - 1
        self._steps_of_a_hit = 1 + teams * laps // _BITS_OF_A_STEP
        count(Work.ODDS_STEP, len(runs) * self._steps_of_a_hit)
        in_every_lap = ((1 << teams * laps) - 1) // self._lap
        self._open = [sum([1 << place for place in places]) * in_every_lap for places, _ in runs]
        self._most = [most for _, most in runs]

    @cached_property
    def _within_reach(self) -> list[Slots]:
        """For each run, its slots up to the last that it fills if every shot of the volley hits.

        With fewer hits, no run gets any farther.
        """
        self.count_dealing(sum(self._most))
        filled, reach = 0, []
        for run, most in enumerate(self._most):
            before, filled = filled, self.deal(run, most, filled)[1][-1]
            reach.append(self._open[run] & (1 << (filled ^ before).bit_length()) - 1)
        return reach

    @cached_property
    def _open_after(self) -> list[Slots]:
        return list(accumulate(reversed(self._within_reach), or_, initial=0))[-2::-1]

    @cached_property
    def laps(self) -> int:
        """The most hits that any team can take."""
        return ceil(max(self._within_reach, default=0).bit_length() / self._teams)

    def deal(self, run: int, hits: int, filled: Slots) -> tuple[list[int], list[Slots]]:
        """The place that takes each hit of a run, and the slots filled by 0, 1, 2 and more hits."""
        places, stages, empty = [], [filled], self._open[run] & ~filled
        for _ in range(hits):
            slot = empty & -empty
            empty ^= slot
            filled |= slot
            places.append((slot.bit_length() - 1) % self._teams)
            stages.append(filled)
        return places, stages

    def count_dealing(self, hits: int) -> None:
        """Report that so many hits are about to be dealt."""
        count(Work.ODDS_STEP, hits * self._steps_of_a_hit)

    def still_matter(self, run: int, stages: list[Slots]) -> list[Slots]:
        """Each set less what cannot sway the runs after this: full laps, and slots out of reach."""
        later, teams = self._open_after[run], self._teams
        lap, kept = later & self._lap, []
        for stage in stages:
            filled = stage & later
            while filled and filled & lap == lap:
                filled >>= teams
            kept.append(filled)
        return kept
