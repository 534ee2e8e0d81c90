"""Exact odds for any volley: follow every way that its hits can fall, one run at a time.

First the dealing alone is mapped. A fork is a point between two runs, with all that can follow from
it: where the next run's hits would go, and the fork that each number of them leads to.

Then each fork gets the weight of every position that the teams can be in there. A position has a
hand for each team: how many hits of each effect it has taken. Two things keep the positions few.

- Hits are only added to hands, with no saves thrown, so a run multiplies the positions by no more
  than its number of shots.
- Once no later hit can harm a team, its hand is dropped. The weight is multiplied by
  `no + yes * x`, as in `team_by_team`, and positions that differed only in that hand become one.

The work still grows steeply where many teams each take several hits of unlike effects.
"""

from collections import defaultdict
from functools import cache, partial, reduce
from operator import or_

from msgspec import Struct

from umpire.rules.flames_of_war.shooting.dealing import Slots
from umpire.rules.flames_of_war.shooting.hands import Hand, Positions, hands_of
from umpire.rules.flames_of_war.shooting.weighing import (
    DESTROYED,
    SHARE_OF_MEMORY,
    ShotRun,
    WeighedVolley,
    is_harmless,
)
from umpire.rules.odds import Weights, count_held, count_steps

_STEPS_OF_A_BRANCH = 4
"""Besides dealing its hit, in mapping a fork or in following one."""


class Fork(Struct, frozen=True, eq=False, gc=False):
    """All that can follow from one point between two runs."""

    places: tuple[int | None, ...]
    """Who takes each hit of the next run, where that can do harm."""
    then: tuple["Fork", ...]
    """For each number of hits."""
    at_risk: int
    """A bit for each team that can still be harmed."""


Reached = dict[Fork, Positions]


def counts(weighed: WeighedVolley) -> list[Weights]:
    """For each of its `new_states`, the weights of how many teams come to be in it."""
    hands, first, runs = hands_of(weighed), _map_forks(weighed), weighed.telling_runs[:]
    start = sum([hand.unhit for place, hand in enumerate(hands) if first.at_risk >> place & 1])
    shared: Reached = {first: {start: 1}}
    # Until a hand is dropped, it makes no difference which state is being counted.
    while runs and all(fork.at_risk == first.at_risk for fork in shared):
        shared = _follow(runs.pop(0), shared, hands, DESTROYED)
    tallies = []
    for end in weighed.new_states:
        reached = shared.copy()
        for run in runs:
            reached = _follow(run, reached, hands, end)
        [(last, positions)] = reached.items()
        tallies.append(weighed.unpack(_drop_the_safe(positions, hands, last, end)[0]))
    return tallies


def _map_forks(weighed: WeighedVolley) -> Fork:
    """The first fork. Ways of filling the slots that have the same future share one."""
    dealer, layers, ways, branches = weighed.dealer, [], {0}, 0
    for number, run in enumerate(weighed.telling_runs):
        shots, layer = run.to_hit.total(), {}
        dealer.count_dealing(len(ways) * (shots + 1) * _STEPS_OF_A_BRANCH)
        branches += len(ways) * (shots + 1)
        count_held(branches, dealer.laps * len(weighed.teams))
        for filled in ways:
            places, stages = dealer.deal(number, shots, filled)
            layer[filled] = places, dealer.still_matter(number, stages)
        layers.append((run, layer))
        ways = {stage for _, stages in layer.values() for stage in stages}

    forks: dict[Slots, Fork] = {0: Fork((), (), 0)}
    for run, layer in reversed(layers):
        harmed = [
            None if is_harmless(run.transitions[kind]) else place
            for place, kind in enumerate(weighed.teams)
        ]
        fork_of, later, forks = cache(_fork), forks, {}
        for filled, (places, stages) in layer.items():
            then = tuple([later[stage] for stage in stages])
            forks[filled] = fork_of(tuple([harmed[place] for place in places]), then)
    return forks[0]


def _fork(places: tuple[int | None, ...], then: tuple[Fork, ...]) -> Fork:
    at_risk = [1 << place for place in places if place is not None]
    return Fork(places, then, reduce(or_, at_risk + [fork.at_risk for fork in then]))


def _follow(run: ShotRun, reached: Reached, hands: list[Hand], end: int) -> Reached:
    """The positions after one more run. It empties `reached` as it goes, to save memory."""
    chances, hits = run.chances(run.to_hit.total()), [hand.hit(run) for hand in hands]
    after: Reached = defaultdict(partial(defaultdict, int))
    held = longest = 0
    while reached:
        fork, positions = reached.popitem()
        count_steps(len(hands) // 4 + _STEPS_OF_A_BRANCH * len(chances), 0)
        positions = _drop_the_safe(positions, hands, fork, end)
        bits, added, scale = next(iter(positions.values())).bit_length(), 0, 1
        for chance, then, place in zip(chances, fork.then, (*fork.places, None), strict=True):
            if ways := chance * scale:
                count_steps(len(positions), bits, ways.bit_length())
                longest = max(longest, hands[-1].stop + bits + ways.bit_length())
                count_held((held + len(positions)) // SHARE_OF_MEMORY, longest)
                into = after[then]
                held -= len(into)
                for position, weight in positions.items():
                    into[position + added] += weight * ways
                held += len(into)
            hit, on_scale = (0, run.scale) if place is None else hits[place]
            added, scale = added + hit, scale * on_scale
    return after


def _drop_the_safe(positions: Positions, hands: list[Hand], fork: Fork, end: int) -> Positions:
    """Drop the hand of each team that nothing after a fork can harm."""
    in_use = reduce(or_, positions)
    for place, hand in enumerate(hands):
        if in_use & hand.bits and not fork.at_risk >> place & 1:
            positions = hand.drop(positions, end)
    return positions
