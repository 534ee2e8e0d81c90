"""Positions, for `run_by_run`: each is one number, with some bits for each team's hand."""

from collections import defaultdict

from umpire.rules.flames_of_war.shooting.weighing import (
    STATES,
    ShotRun,
    WeighedVolley,
    after_hit,
    is_harmless,
    on_own_scale,
)
from umpire.rules.odds import Trial, Weights, count_held, count_steps

Positions = dict[int, int]
"""The weight of each. It is a polynomial, packed as in `team_by_team`."""

_STEPS_OF_A_FATE = 10


class Hand:
    """One team's part of a position, and what can be done to it.

    Its lowest bit is set until it is dropped. Above that is a count of hits for each effect that
    one can have on the team.
    """

    def __init__(self, weighed: WeighedVolley, kind: int, offset: int) -> None:
        count_steps(_STEPS_OF_A_FATE + 2 * len(weighed.runs), 0)
        self._kind, self._start = kind, weighed.kinds[kind].start
        self._coefficient, width = weighed.bits, weighed.dealer.laps.bit_length()
        effects = {on_own_scale(run.transitions[kind]): None for run in weighed.telling_runs}
        harmful = [effect for effect in effects if not is_harmless(effect)]
        self._one_hit = {effect: 2 << offset + n * width for n, effect in enumerate(harmful)}
        self._any_count = (1 << width) - 1

        self.stop = offset + 1 + len(harmful) * width
        """Where the next team's bits begin."""
        self.unhit = 1 << offset
        self.bits = (1 << self.stop) - self.unhit
        self._fates = {self.unhit: [int(state == self._start) for state in STATES]}
        self._factors: dict[int, dict[int, Trial]] = defaultdict(lambda: {0: (1, 0)})

    def hit(self, run: ShotRun) -> tuple[int, int]:
        """What a hit adds to a position, and the weight that puts its effect on the run's scale."""
        effect = on_own_scale(run.transitions[self._kind])
        return self._one_hit.get(effect, 0), run.scale // sum(effect[0])

    def drop(self, positions: Positions, end: int) -> Positions:
        """Take the team out, and count it in the weights where it newly ends in some state."""
        position, weight = next(iter(positions.items()))
        length = weight.bit_length() + self._coefficient
        count_steps(3 * len(positions) // 2 + 3, 2 * length)
        count_held(len(positions), position.bit_length() + length)
        bits, factors, coefficient = self.bits, self._factors[end], self._coefficient
        after: Positions = defaultdict(int)
        for position, weight in positions.items():
            if (hand := position & bits) not in factors:
                fate = self._fate(hand)
                yes = fate[end] if end != self._start else 0
                factors[hand] = sum(fate) - yes, yes
            no, yes = factors[hand]
            after[position - hand] += weight * no + (weight * yes << coefficient)
        return after

    def _fate(self, hand: int) -> Weights:
        """The weight of each state that a hand comes to. The order of its hits is no matter."""
        unplayed = []
        for effect, one in self._one_hit.items():
            while hand not in self._fates and hand & one * self._any_count:
                unplayed.append((hand, effect))
                hand -= one
        count_steps(_STEPS_OF_A_FATE * len(unplayed) + len(self._one_hit), self._coefficient)
        fate = self._fates[hand]
        for longer, effect in reversed(unplayed):
            fate = self._fates[longer] = after_hit(fate, effect)
        return fate


def hands_of(weighed: WeighedVolley) -> list[Hand]:
    """One for each team, side by side."""
    hands: list[Hand] = []
    for kind in weighed.teams:
        hands.append(Hand(weighed, kind, hands[-1].stop if hands else 0))
    return hands
