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

_BITS_OF_A_STATE = 2
_STEPS_OF_A_FATE = 10


class Hand:
    """One team's part of a position, and what can be done to it.

    Its lowest bits hold 1 more than the state that the team was last known to be in. Above them is
    a count of hits for each effect that one can have on it. A hand that has been dropped is 0.
    """

    def __init__(self, weighed: WeighedVolley, kind: int, offset: int) -> None:
        count_steps(_STEPS_OF_A_FATE + 2 * len(weighed.runs), 0)
        self._kind, self._start, self._offset = kind, weighed.kinds[kind].start, offset
        self._coefficient, width = weighed.bits, weighed.dealer.laps.bit_length()
        effects = {on_own_scale(run.transitions[kind]): None for run in weighed.telling_runs}
        harmful = [effect for effect in effects if not is_harmless(effect)]
        first = offset + _BITS_OF_A_STATE
        self._one_hit = {effect: 1 << first + n * width for n, effect in enumerate(harmful)}
        self._any_count = (1 << width) - 1
        self._fates = {self._known(now): [int(each == now) for each in STATES] for now in STATES}
        self._played: dict[int, list[tuple[int, int]]] = {}
        self._factors: dict[int, dict[int, Trial]] = defaultdict(lambda: {0: (1, 0)})

        self.stop = first + len(harmful) * width
        """Where the next team's bits begin."""
        self.bits, self.hit_bits = [(1 << self.stop) - (1 << low) for low in (offset, first)]
        self.unhit = self._known(self._start)
        self.states = len(weighed.reachable[kind])

    def hit(self, run: ShotRun) -> tuple[int, int]:
        """What a hit adds to a position, and the weight that puts its effect on the run's scale."""
        effect = on_own_scale(run.transitions[self._kind])
        return self._one_hit.get(effect, 0), run.scale // sum(effect[0])

    def play_out(self, positions: Positions, hit: int = 0) -> Positions:
        """Throw the saves for its hits, and any further one, so that the team's state is known."""
        self._count_pass(positions, 0)
        bits, played = self.bits, self._played
        after: Positions = defaultdict(int)
        for position, weight in positions.items():
            hand = position & bits
            others = position - hand
            if (hand := hand + hit) not in played:
                fate = enumerate(self._fate(hand))
                played[hand] = [(self._known(state), ways) for state, ways in fate if ways]
            for known, ways in played[hand]:
                after[others + known] += weight * ways
        return after

    def drop(self, positions: Positions, end: int) -> Positions:
        """Take the team out, and count it in the weights where it newly ends in some state."""
        self._count_pass(positions, self._coefficient)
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

    def _count_pass(self, positions: Positions, more_bits: int) -> None:
        position, weight = next(iter(positions.items()))
        bits = weight.bit_length() + more_bits
        count_steps(3 * len(positions) // 2 + 3, 2 * bits)
        count_held(len(positions), position.bit_length() + bits)

    def _known(self, state: int) -> int:
        return state + 1 << self._offset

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
