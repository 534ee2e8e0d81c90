"""Dealing hits round a target, and a volley reduced to what the odds of that depend on.

Hits are dealt like cards: the first to the first team, the next to the next, and round again. One
round of the teams is a lap. A run is some shots in a row whose hits all have the same effect.

Both methods for the odds are explained on one example. Three shots that each hit half the time are
fired at two teams, A and B, and a hit destroys a team one time in three. A team survives one hit
with chance 2/3, and two with 4/9, so:

    hits  chance  dealt to   neither is destroyed
    0     1/8                1
    1     3/8     A          2/3
    2     3/8     A, B       4/9
    3     1/8     A, B, A    8/27

In all, that is 125/216. One is destroyed with chance 77/216, and both with 14/216. As a `Dealing`,
with state 0 for fighting and 1 for destroyed:

>>> team = Kind(start=0, transitions=(((2, 1), (0, 3)),))
>>> example = Dealing(shots=[((1, 1), 3)], teams=[team, team])
>>> from umpire.rules.flames_of_war.shooting import shot_by_shot, team_by_team
>>> shot_by_shot.counts(example), team_by_team.counts(example)
([[125, 77, 14]], [[125, 77, 14]])
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from heapq import heapreplace
from math import lcm, log2
from typing import NamedTuple

from umpire.rules.odds import Trial, Weights, count_steps, count_yes
from umpire.rules.work import Work, count

Transition = tuple[tuple[int, ...], ...]
"""What one hit does: for each state that a team is in, the weight of each that it goes to."""


def deal(hits_by_run: Sequence[int], teams: int) -> Iterator[list[int]]:
    """For each run, the team that takes each hit. A run goes on from where the last stopped."""
    dealt = 0
    for hits in hits_by_run:
        yield [hit % teams for hit in range(dealt, dealt + hits)]
        dealt += hits


def deal_among(places: Sequence[int], hits: int, taken: list[int]) -> list[int]:
    """Give each hit to the first of some places that has `taken` fewest, and add it there."""
    count(Work.MEMBER, len(places) + hits)
    queue, dealt = sorted([(taken[place], place) for place in places]), []
    for _ in range(hits):
        place = queue[0][1]
        taken[place] += 1
        heapreplace(queue, (taken[place], place))
        dealt.append(place)
    return dealt


class Kind(NamedTuple):
    """A kind of team: those that start in the same state, and that every hit treats alike."""

    start: int
    transitions: tuple[Transition, ...]
    """For each entry in a dealing's shots."""

    def reachable(self) -> set[int]:
        """The states that such a team can come to be in."""
        states, moves = [self.start], set(self.transitions)
        for state in states:
            states += {to for move in moves for to, w in enumerate(move[state]) if w} - {*states}
        return set(states)


class ShotRun(NamedTuple):
    """Shots in a row whose hits all have the same effect."""

    to_hit: Counter[Trial]
    """How many shots there are with each chance to hit."""
    transitions: tuple[Transition, ...]
    """For each kind of team."""
    scale: int
    """What every row of those adds up to."""

    @property
    def harmless(self) -> bool:
        """Whether its hits leave every team as it was."""
        rows = (each for transition in self.transitions for each in enumerate(transition))
        return all(row[state] == self.scale for state, row in rows)

    def chances(self, most: int) -> Weights:
        """The weights of how many hit, where `most + 1` hits count as none, and so on round.

        A hit's effect will multiply its weight by `scale`, so here each miss is multiplied by it.
        """
        weights, chances = count_yes(self.to_hit), [0] * (most + 1)
        count_steps(len(weights), sum(weights).bit_length(), len(weights) * self.scale.bit_length())
        for hits, weight in enumerate(weights):
            chances[hits % len(chances)] += weight * self.scale ** (len(weights) - 1 - hits)
        return chances


class Dealing:
    """Some shots at some teams, made as small as it can be without changing any chance."""

    def __init__(self, shots: Sequence[tuple[Trial, int]], teams: Sequence[Kind]) -> None:
        """`shots` are in order, each entry with its chance to hit and its number of shots."""
        live = [(n, to_hit, fired) for n, (to_hit, fired) in enumerate(shots) if to_hit[1] * fired]
        self.shots = sum([fired for _, _, fired in live])
        kinds: dict[Kind, int] = {}
        self.teams = [kinds.setdefault(team, len(kinds)) for team in teams[: self.shots]]
        """The kind of each team that a hit can reach."""
        self.kinds = list(kinds)
        count(Work.SENTENCE, (len(shots) + 3) * (len(set(teams)) + 1))
        count(Work.MEMBER, len(shots) * len(teams))
        self.reachable = [kind.reachable() for kind in kinds]
        """For each kind, the states that it can come to be in."""
        self.runs: list[ShotRun] = []
        for n, to_hit, fired in live:
            run = _on_one_scale([kind.transitions[n] for kind in kinds])
            if not self.runs or self.runs[-1].transitions != run.transitions:
                self.runs.append(run)
            self.runs[-1].to_hit[to_hit] += fired

    @cached_property
    def new_states(self) -> list[int]:
        """The states that some team can end in, and did not start in."""
        kinds = zip(self.kinds, self.reachable, strict=True)
        return sorted({state for kind, states in kinds for state in states if state != kind.start})

    @cached_property
    def most_hits(self) -> list[int]:
        """The most hits that matter in each run. A whole lap of harmless ones changes nothing."""
        lap = len(self.teams)
        return [
            min(run.to_hit.total(), lap - 1) if run.harmless else run.to_hit.total()
            for run in self.runs
        ]

    @cached_property
    def bits(self) -> int:
        """Enough bits to hold the sum of all the weights."""
        throws = [(sum(t) * run.scale, n) for run in self.runs for t, n in run.to_hit.items()]
        return int(sum([fired * log2(ways) for ways, fired in throws])) + 2


def _on_one_scale(transitions: list[Transition]) -> ShotRun:
    """A run with no shots yet. Weights can be added only when they are out of the same total."""
    scale = lcm(*[sum(row) for transition in set(transitions) for row in transition])
    return ShotRun(Counter(), tuple([_out_of(scale, each) for each in transitions]), scale)


@lru_cache(maxsize=1024)
def _out_of(scale: int, transition: Transition) -> Transition:
    return tuple(tuple(weight * scale // sum(row) for weight in row) for row in transition)
