"""The exact means of a volley, for much less work than its whole odds.

The mean number of teams that end in some state is the sum of each one's own chance of that. So one
team is followed at a time, and all that matters of the others is how many hits go to them before
its turn comes. Going back from the last shot gives that chance for every place in the queue at
once, so teams of one kind share the work.
"""

from collections import Counter
from fractions import Fraction
from operator import mul

from umpire.rules.flames_of_war.shooting.dealing import Dealing
from umpire.rules.flames_of_war.shooting.odds import LOSSES, dealing_of
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.odds import Trial, check_length, count_steps


def volley_means(volley: Volley) -> dict[str, Fraction]:
    """The means of `hits`, `newly_destroyed` and `newly_bailed_out`."""
    dealing = dealing_of(volley)
    check_length(dealing.bits)
    shots: Counter[Trial] = sum([run.to_hit for run in dealing.runs], Counter())
    hits = sum([Fraction(hit * n, miss + hit) for (miss, hit), n in shots.items()], Fraction())
    kinds = range(len(dealing.kinds))
    return {"hits": hits} | {
        field: sum([_newly_in(dealing, kind, end) for kind in kinds], Fraction())
        for field, end in LOSSES.items()
    }


def _newly_in(dealing: Dealing, kind: int, end: int) -> Fraction:
    """How many teams of one kind come to be in one state, on average."""
    start, reachable = dealing.kinds[kind].start, dealing.reachable[kind]
    if end == start or end not in reachable:
        return Fraction()
    states = sorted(reachable)
    width, total = len(states), 1
    # For each place in the queue and then each state, the weight of ending as asked from there.
    weights = [int(state == end) for state in states] * len(dealing.teams)
    for run in reversed(dealing.runs):
        count_steps(run.to_hit.total() * (len(weights) + 4 * width) // 2, dealing.bits)
        moves = [[run.transitions[kind][was][now] for now in states] for was in states]
        for miss, hit in run.to_hit.elements():
            missed, passed = miss * run.scale, hit * run.scale
            at_the_back = weights[-width:]
            front = [
                missed * weight + hit * sum(map(mul, move, at_the_back))
                for weight, move in zip(weights, moves, strict=False)
            ]
            weights = front + [
                missed * weight + passed * ahead
                for weight, ahead in zip(weights[width:], weights, strict=False)
            ]
            total *= missed + passed
    starts = zip(weights[states.index(start) :: width], dealing.teams, strict=True)
    return Fraction(sum([weight for weight, its_kind in starts if its_kind == kind]), total)
