"""A volley reduced to what its odds depend on: whole-number weights.

A run is some shots in a row that may hit the same teams, and whose hits all have the same effect.

The methods for the odds are explained on one example. Three shots that each hit half the time are
fired at two teams, A and B, and a hit destroys a team one time in three. A team survives one hit
with chance 2/3, and two with 4/9, so:

    hits  chance  dealt to   neither is destroyed
    0     1/8                1
    1     3/8     A          2/3
    2     3/8     A, B       4/9
    3     1/8     A, B, A    8/27

In all, that is 125/216. One is destroyed with chance 77/216, and both with 14/216:

>>> team = Kind(FIGHTING, transitions=(((2, 0, 1), (0, 3, 0), (0, 0, 3)),))
>>> example = WeighedVolley([Fired(to_hit=(1, 1), shots=3, may_hit=None)], [team, team])
>>> from umpire.rules.flames_of_war.shooting import run_by_run, shot_by_shot, team_by_team
>>> [method.counts(example) for method in (run_by_run, shot_by_shot, team_by_team)]
[[[125, 77, 14]], [[125, 77, 14]], [[125, 77, 14]]]
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import gcd, lcm, log2
from operator import mul
from typing import NamedTuple

from umpire.rules.flames_of_war.shooting.dealing import Dealer
from umpire.rules.odds import Trial, Weights, count_steps, count_yes
from umpire.rules.work import Work, count

STATES = FIGHTING, BAILED_OUT, DESTROYED = range(3)
"""A team's conditions, as places in a list of weights."""

Transition = tuple[tuple[int, ...], ...]
"""What one hit does: for each state that a team is in, the weight of each that it goes to."""

NO_EFFECT: Transition = ((1, 0, 0), (0, 1, 0), (0, 0, 1))

SHARE_OF_MEMORY = 2
"""The limit on what is held leaves room for a large next step. A method that reports each small one
needs less room, and divides what it holds by this."""


def after_hit(weights: Weights, transition: Transition) -> Weights:
    """The weight of each state after a hit, from those before it."""
    return [sum(map(mul, weights, column)) for column in zip(*transition, strict=True)]


def is_harmless(transition: Transition) -> bool:
    """Whether it leaves a team as it was."""
    return on_own_scale(transition) == NO_EFFECT


@lru_cache(maxsize=1024)
def on_own_scale(transition: Transition) -> Transition:
    """The same in lowest terms, where its rows have one total."""
    common = gcd(*[weight for row in transition for weight in row])
    return tuple(tuple(weight // common for weight in row) for row in transition)


class Fired(NamedTuple):
    """Some like shots."""

    to_hit: Trial
    shots: int
    may_hit: tuple[int, ...] | None


class Kind(NamedTuple):
    """A kind of team: those that start in the same state, and that every hit treats alike."""

    start: int
    transitions: tuple[Transition, ...]
    """For each entry in a volley's shots."""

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
    may_hit: tuple[int, ...] | None

    @property
    def harmless(self) -> bool:
        """Whether its hits leave every team as it was."""
        return all(map(is_harmless, self.transitions))

    def chances(self, most: int) -> Weights:
        """The weights of how many hit, where `most + 1` hits count as none, and so on round.

        A hit's effect will multiply its weight by `scale`, so here each miss is multiplied by it.
        """
        weights, chances = count_yes(self.to_hit), [0] * (most + 1)
        count_steps(len(weights), sum(weights).bit_length(), len(weights) * self.scale.bit_length())
        for hits, weight in enumerate(weights):
            chances[hits % len(chances)] += weight * self.scale ** (len(weights) - 1 - hits)
        return chances


class WeighedVolley:
    """Some shots at some teams, made as small as it can be without changing any chance."""

    def __init__(self, shots: Sequence[Fired], teams: Sequence[Kind]) -> None:
        live = [(n, each) for n, each in enumerate(shots) if each.to_hit[1] * each.shots]
        self.shots = sum([each.shots for _, each in live])
        self.goes_round = not any(each.may_hit for _, each in live)
        """Whether every shot may hit every team."""
        kinds: dict[Kind, int] = {}
        reached = teams[: self.shots] if self.goes_round else teams
        self.teams = [kinds.setdefault(team, len(kinds)) for team in reached]
        """The kind of each team that a hit can reach."""
        self.kinds = list(kinds)
        count(Work.SENTENCE, (len(shots) + 3) * (len(set(teams)) + 1))
        count(Work.MEMBER, len(shots) * len(teams))
        self.reachable = [kind.reachable() for kind in kinds]
        """For each kind, the states that it can come to be in."""
        self.runs: list[ShotRun] = []
        for n, (to_hit, fired, may_hit) in live:
            run = _on_one_scale([kind.transitions[n] for kind in kinds], may_hit)
            if not self.runs or self.runs[-1][1:] != run[1:]:
                self.runs.append(run)
            self.runs[-1].to_hit[to_hit] += fired

    @cached_property
    def telling_runs(self) -> list[ShotRun]:
        """Its runs, less any harmless ones at the end. Earlier ones sway where later hits fall."""
        runs = self.runs[:]
        while runs and runs[-1].harmless:
            runs.pop()
        return runs

    @cached_property
    def dealer(self) -> Dealer:
        """For its `telling_runs`."""
        everyone = range(len(self.teams))
        runs = [(run.may_hit or everyone, run.to_hit.total()) for run in self.telling_runs]
        return Dealer(runs, len(everyone))

    def unpack(self, packed: int) -> Weights:
        """The weights of how many teams, from a polynomial that has `bits` to a coefficient."""
        bits = self.bits
        return [packed >> n * bits & (1 << bits) - 1 for n in range(len(self.teams) + 1)]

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


def _on_one_scale(transitions: list[Transition], may_hit: tuple[int, ...] | None) -> ShotRun:
    """A run with no shots yet. Weights can be added only when they are out of the same total."""
    scale = lcm(*[sum(row) for transition in set(transitions) for row in transition])
    return ShotRun(Counter(), tuple([_out_of(scale, each) for each in transitions]), scale, may_hit)


@lru_cache(maxsize=1024)
def _out_of(scale: int, transition: Transition) -> Transition:
    return tuple(tuple(weight * scale // sum(row) for weight in row) for row in transition)
