"""Dealing hits round a target, and a volley in the terms that the odds of that depend on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import lcm, log2
from typing import NamedTuple

from umpire.rules.odds import Trial, Weights, count_yes

Transition = tuple[tuple[int, ...], ...]
"""What one hit does: for each state that a team is in, the weight of each that it goes to."""


def deal(hits_by_run: Sequence[int], teams: int) -> Iterator[list[int]]:
    """For each run, the team that takes each hit. A run goes on from where the last stopped."""
    dealt = 0
    for hits in hits_by_run:
        yield [hit % teams for hit in range(dealt, dealt + hits)]
        dealt += hits


class Kind(NamedTuple):
    """Teams that start in the same state, and that each run's hits treat alike."""

    start: int
    transitions: tuple[Transition, ...]

    def reachable(self) -> set[int]:
        """The states that such a team can come to be in."""
        states, moves = [self.start], set(self.transitions)
        for state in states:
            states += {to for move in moves for to, w in enumerate(move[state]) if w} - {*states}
        return set(states)


class Run(NamedTuple):
    """Shots in a row whose hits all do the same."""

    to_hit: Counter[Trial]
    """How many of them there are with each chance."""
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
        """The weights of how many hit, starting again from none past `most`.

        Each miss makes up for the `scale` that a hit brings.
        """
        weights, chances = count_yes(self.to_hit), [0] * (most + 1)
        for hits, weight in enumerate(weights):
            chances[hits % len(chances)] += weight * self.scale ** (len(weights) - 1 - hits)
        return chances


class Dealing:
    """Some shots at some teams, made as small as it can be without changing any chance."""

    def __init__(self, shots: Sequence[tuple[Trial, int]], teams: Sequence[Kind]) -> None:
        live = [(n, to_hit, count) for n, (to_hit, count) in enumerate(shots) if to_hit[1] * count]
        self.shots = sum([count for _, _, count in live])
        kinds: dict[Kind, int] = {}
        self.teams = [kinds.setdefault(team, len(kinds)) for team in teams[: self.shots]]
        """The kind of each team that a hit can reach."""
        self.kinds = list(kinds)
        self.reachable = [kind.reachable() for kind in kinds]
        self.runs: list[Run] = []
        for n, to_hit, count in live:
            run = _on_one_scale([kind.transitions[n] for kind in kinds])
            if not self.runs or self.runs[-1].transitions != run.transitions:
                self.runs.append(run)
            self.runs[-1].to_hit[to_hit] += count

    @cached_property
    def ends(self) -> list[int]:
        """The states that some team can newly come to be in."""
        kinds = zip(self.kinds, self.reachable, strict=True)
        return sorted({state for kind, states in kinds for state in states if state != kind.start})

    @cached_property
    def most(self) -> list[int]:
        """The most hits that matter in each run. A whole lap of harmless ones changes nothing."""
        lap = len(self.teams)
        return [
            min(run.to_hit.total(), lap - 1) if run.harmless else run.to_hit.total()
            for run in self.runs
        ]

    @cached_property
    def bits(self) -> int:
        """Enough to hold the sum of all the weights."""
        throws = [(sum(t) * run.scale, n) for run in self.runs for t, n in run.to_hit.items()]
        return int(sum([count * log2(ways) for ways, count in throws])) + 2


def _on_one_scale(transitions: list[Transition]) -> Run:
    """Weights can be added only when they are out of the same total."""
    scale = lcm(*[sum(row) for transition in set(transitions) for row in transition])
    return Run(Counter(), tuple([_out_of(scale, each) for each in transitions]), scale)


@lru_cache(maxsize=1024)
def _out_of(scale: int, transition: Transition) -> Transition:
    return tuple(tuple(weight * scale // sum(row) for weight in row) for row in transition)
