"""Exact odds for hits that go round a few teams: follow all their states, one shot at a time.

The teams stand in a queue, and the one that is hit goes to the back. In the example of `weighing`,
a shot misses with weight 3, hits harmlessly with 2 and destroys with 1, out of 6. The teams are
alike, so a queue needs only their states, front first: F for fighting and D for destroyed.

    shots   FF   FD   DF   DD   out of
    0        1                       1
    1        5    1                  6
    2       25    8    2    1       36
    3      125   55   22   14      216

For instance, FD's last weight is 25 x 1 from FF by a kill, 8 x 3 from FD by a miss, and 2 x 3 from
DF by any hit. Adding up by the number of Ds gives 125, 77 and 14.

The work grows only with the number of shots, whatever their kinds, but doubles or triples with
each team.
"""

from collections import defaultdict
from operator import mul

from umpire.rules.flames_of_war.shooting.weighing import WeighedVolley
from umpire.rules.odds import Weights, count_held, count_steps


def counts(weighed: WeighedVolley) -> list[Weights]:
    """For each of its `new_states`, the weights of how many teams come to be in it.

    A queue is one number, with a digit for each team's kind and state, and its front in the lowest.
    """
    pairs = [(n, state) for n, states in enumerate(weighed.reachable) for state in states]
    digit = {pair: number for number, pair in enumerate(pairs)}
    base = len(pairs)
    places = [base**place for place in range(len(weighed.teams))]
    starts = [digit[kind, weighed.kinds[kind].start] for kind in weighed.teams]
    queues = {sum(map(mul, starts, places)): 1}
    for run in weighed.runs:
        for miss, hit in run.to_hit.elements():
            count_steps(4 * len(queues) // 3 + 3 * len(pairs), weighed.bits)
            count_held(len(queues), weighed.bits)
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
    for end in weighed.new_states:
        count_steps(len(queues) * (1 + len(places) // 4), 0)
        is_new = [state == end != weighed.kinds[kind].start for kind, state in pairs]
        tallies.append([0] * (len(weighed.teams) + 1))
        for queue, weight in queues.items():
            tallies[-1][sum([is_new[queue // place % base] for place in places])] += weight
    return tallies
