"""The exact means of a volley, for much less work than its whole odds.

The mean number of teams that end in some state is the sum of each one's own chance of that. So it
does not matter which teams are lost together. For each way that the slots can be filled after a
run, it is enough to keep each team's own weights of being still fighting and of being bailed out.
They are packed into one long number, so that all the teams are added up at once.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from math import lcm, prod

from umpire.rules.flames_of_war.shooting.dealing import Slots
from umpire.rules.flames_of_war.shooting.odds import LOSSES, weigh
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.flames_of_war.shooting.weighing import (
    BAILED_OUT,
    FIGHTING,
    SHARE_OF_MEMORY,
    WeighedVolley,
)
from umpire.rules.odds import Trial, check_length, count_held, count_steps, count_yes

_STEPS_OF_A_HIT = 2
_MOST_BRANCHES = 130_000
"""Following so many takes about a third of a call's budget, which a side's volleys share."""
_MOST_BITS = 100_000_000
"""In the weights of all the ways that are held at once. Twice this is more than a call may hold."""


def volley_means(volley: Volley) -> dict[str, Fraction]:
    """The means of `hits`, `newly_destroyed` and `newly_bailed_out`.

    There are none if shots with their own targets can be dealt in too many ways to follow.
    """
    weighed = weigh(volley)
    check_length(weighed.bits)
    shots = Counter[Trial]()
    for run in weighed.runs:
        shots.update(run.to_hit)
    hits = sum([Fraction(hit * n, miss + hit) for (miss, hit), n in shots.items()], Fraction())
    losses = _losses(weighed) if weighed.new_states else (Fraction(), Fraction())
    return {"hits": hits} | dict(zip(LOSSES, losses, strict=True)) if losses else {}


def _losses(weighed: WeighedVolley) -> tuple[Fraction, Fraction] | None:
    """How many teams are destroyed, and how many newly bailed out, on average."""
    runs, dealer = weighed.telling_runs, weighed.dealer
    chances = [count_yes(run.to_hit) for run in runs]
    # Each team starts with a weight that all the hits that it can take will divide exactly.
    whole = lcm(*[run.scale for run in runs]) ** dealer.laps
    total = whole * prod(map(sum, chances))
    bits, starts = total.bit_length(), [weighed.kinds[kind].start for kind in weighed.teams]
    one, both, length = (1 << bits) - 1, (1 << 2 * bits) - 1, 2 * bits * len(starts)

    ways = {0: sum([whole << (2 * place + start) * bits for place, start in enumerate(starts)])}
    branches = 0
    for number, (run, chance) in enumerate(zip(runs, chances, strict=True)):
        shots, scale = len(chance) - 1, run.scale
        branches += len(ways) * (shots + 1)
        if branches > _MOST_BRANCHES and not weighed.goes_round:
            return None
        dealer.count_dealing(len(ways) * (shots + 1))
        count_steps(
            len(ways) * (shots + 1) * _STEPS_OF_A_HIT, length, sum(chance).bit_length() // 4
        )
        effects = [run.transitions[kind] for kind in weighed.teams]
        after: dict[Slots, int] = defaultdict(int)
        for filled, before in ways.items():
            places, stages = dealer.deal(number, shots, filled)
            unchanged, *stages = dealer.still_matter(number, stages)
            after[unchanged] += before * chance[0]
            weights = before
            for place, stage, weight in zip(places, stages, chance[1:], strict=True):
                (fights_on, bails_out, _), (_, stays_out, _), _ = effects[place]
                if fights_on != scale or stays_out != scale:
                    own = weights >> 2 * place * bits & both
                    fighting = own & one
                    out = (fighting * bails_out + (own >> bits) * stays_out) // scale
                    now = fighting * fights_on // scale + (out << bits)
                    weights += now - own << 2 * place * bits
                after[stage] += weights * weight
            if len(after) * length > _MOST_BITS and not weighed.goes_round:
                return None
            count_held(len(after) // SHARE_OF_MEMORY, length)
        ways = after

    [packed] = ways.values()
    ends = [packed >> lane * bits & one for lane in range(2 * len(starts))]
    out_at_the_end = zip(ends[BAILED_OUT::2], starts, strict=True)
    newly_out = sum([weight for weight, start in out_at_the_end if start == FIGHTING])
    return len(starts) - Fraction(sum(ends), total), Fraction(newly_out, total)
