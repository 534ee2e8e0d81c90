"""The exact odds of a whole volley, from what one hit does."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from math import gcd, lcm

from umpire.rules import work
from umpire.rules.dice import Die
from umpire.rules.flames_of_war.d6 import at_least
from umpire.rules.flames_of_war.motivation import Motivation, motivation_test
from umpire.rules.flames_of_war.shooting.dealing import Dealing, Kind, Transition
from umpire.rules.flames_of_war.shooting.hit import (
    Exposure,
    Save,
    blow,
    exposure,
    firepower_test,
    take_hit,
)
from umpire.rules.flames_of_war.shooting.methods import count_losses
from umpire.rules.flames_of_war.shooting.to_hit import score_to_hit
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds, Trial, Weights, count_yes, trial

_STATES = tuple(Condition)
LOSSES = {
    "newly_destroyed": _STATES.index(Condition.DESTROYED),
    "newly_bailed_out": _STATES.index(Condition.BAILED_OUT),
}


def volley_odds(volley: Volley) -> Odds:
    """The weights of `hits`, `newly_destroyed` and `newly_bailed_out`."""
    trials: Counter[Trial] = Counter()
    for to_hit, count in _shots(volley):
        trials[to_hit] += count
    return {"hits": count_yes(trials), **loss_odds(volley)}


def loss_odds(volley: Volley) -> Odds:
    """The weights of `newly_destroyed` and `newly_bailed_out`."""
    found = count_losses(dealing_of(volley))
    return {field: found.get(end, [1]) for field, end in LOSSES.items()}


def odds_of_one_hit_each(volley: Volley, to_hit: Mapping[Trial, int]) -> Odds:
    """The same three, where each team has one chance of being hit by the volley's only shots.

    That chance is the same for all the teams. `to_hit` has the weight of each that it may be.
    """
    rows = Counter([(start, transition[start]) for start, [transition] in _kinds(volley)])
    given_a_hit = {"hits": Counter({(0, 1): len(volley.teams)})}
    for field, end in LOSSES.items():
        given_a_hit[field] = Counter()
        for (start, row), teams in rows.items():
            yes = row[end] if end != start else 0
            given_a_hit[field][sum(row) - yes, yes] += teams
    # On one scale, every case's weights have the same total, and so can be added up.
    scale = lcm(*map(sum, to_hit))
    cases = [(hit * scale // (miss + hit), weight) for (miss, hit), weight in to_hit.items()]
    odds: Odds = {}
    for field, trials in given_a_hit.items():
        by_case = [[weight * w for w in _count(trials, hit, scale)] for hit, weight in cases]
        odds[field] = list(map(sum, zip(*by_case, strict=True)))
    return odds


def _count(given_a_hit: Counter[Trial], hit: int, scale: int) -> Weights:
    """The weights of how many teams say yes, if each is hit `hit` times out of `scale`."""
    trials: Counter[Trial] = Counter()
    for (no, yes), teams in given_a_hit.items():
        trials[scale * (no + yes) - hit * yes, hit * yes] += teams
    return count_yes(trials)


def dealing_of(volley: Volley) -> Dealing:
    """A volley, as weights."""
    return Dealing(_shots(volley), _kinds(volley))


def _kinds(volley: Volley) -> list[Kind]:
    """For each team, the state that it starts in and what a hit from each run does to it."""
    work.count(work.Work.MEMBER, len(volley.shots) * len(volley.teams))

    @cache
    def transition(run: int, exposed: Exposure, motivation: Motivation) -> Transition:
        shots = volley.shots[run]
        save = blow(volley, shots, exposed).save
        return _transition(save, shots.firepower, at_least(motivation_test(motivation).score))

    runs = list(enumerate(volley.shots))
    return [
        Kind(
            _STATES.index(team.condition),
            tuple([transition(n, exposure(team, shots), team.motivation) for n, shots in runs]),
        )
        for team in volley.teams
    ]


def _shots(volley: Volley) -> list[tuple[Trial, int]]:
    fired = volley.shots if volley.teams else ()
    return [(trial(at_least(score_to_hit(volley, shots))), shots.count) for shots in fired]


@lru_cache(maxsize=1024)
def _transition(save: Die[Save], firepower: int, holds: Die[bool]) -> Transition:
    """Try a hit with every throw of its save, its firepower test and its crew's motivation."""
    effects = Counter([effect for each in save for effect in firepower_test(each, firepower)])
    rows = []
    for condition in _STATES:
        row = [0] * len(_STATES)
        for effect, steady in product(effects, (False, True)):
            after, again = take_hit(condition, effect)
            end = Condition.DESTROYED if again and not steady else after
            row[_STATES.index(end)] += effects[effect] * holds.count(steady)
        rows.append(tuple([weight // gcd(*row) for weight in row]))
    return tuple(rows)
