"""Exact odds for a few teams: follow every state that they can all be in, one shot at a time."""

from collections import defaultdict
from operator import mul

from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.odds import Weights


def counts(dealing: Dealing) -> list[Weights]:
    """For each of its `ends`, the weights of how many teams come to be in it.

    The teams stand in a queue, and the one that is hit goes to the back. A queue is one number,
    with a digit for each team's kind and state, and the front of the queue in the lowest.
    """
    pairs = [(n, state) for n, states in enumerate(dealing.reachable) for state in states]
    digit = {pair: number for number, pair in enumerate(pairs)}
    base = len(pairs)
    places = [base**place for place in range(len(dealing.teams))]
    starts = [digit[kind, dealing.kinds[kind].start] for kind in dealing.teams]
    queues = {sum(map(mul, starts, places)): 1}
    for run in dealing.runs:
        for miss, hit in run.to_hit.elements():
            missed = miss * run.scale
            moves = [
                [
                    (digit[kind, to] * places[-1], hit * w)
                    for to, w in enumerate(run.transitions[kind][was])
                    if w
                ]
                for kind, was in pairs
            ]
            after = defaultdict(int, {queue: w * missed for queue, w in queues.items() if missed})
            for queue, weight in queues.items():
                rest = queue // base
                for last, ways in moves[queue % base]:
                    after[rest + last] += weight * ways
            queues = after

    tallies = []
    for end in dealing.ends:
        is_new = [state == end != dealing.kinds[kind].start for kind, state in pairs]
        tallies.append([0] * (len(dealing.teams) + 1))
        for queue, weight in queues.items():
            tallies[-1][sum([is_new[queue // place % base] for place in places])] += weight
    return tallies
