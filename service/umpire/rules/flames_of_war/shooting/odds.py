"""The exact odds of a whole volley, from what one hit does."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import gcd, lcm
from operator import mul, sub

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
from umpire.rules.flames_of_war.shooting.volley import Shots, TargetTeam, Volley
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds, Trial, Weights, count_steps, count_yes, trial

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
    teams, scale = len(volley.teams), lcm(*map(sum, to_hit))
    cases = [(hit * scale // (miss + hit), weight) for (miss, hit), weight in to_hit.items()]
    all_hit = [sum([weight * hit**some for hit, weight in cases]) for some in range(teams + 1)]
    rows = [(start, transition[start]) for start, [transition] in _kinds(volley)]
    odds: Odds = {"hits": _count_together([(scale, 1)] * teams, all_hit)}
    for field, end in LOSSES.items():
        chances = [(scale * sum(row), row[end] * (end != start)) for start, row in rows]
        odds[field] = _count_together(chances, all_hit)
    return odds


def _count_together(chances: list[tuple[int, int]], all_hit: Weights) -> Weights:
    """The weights of how many teams are lost, by inclusion and exclusion.

    Each team has the total of its weights, and its weight of being lost if it is hit. Item n of
    `all_hit` is the weight of any n teams all being hit. Together those give, for each n, the
    summed weight of every set of n teams all being lost: the coefficient of `(x - 1) ** n` in the
    polynomial that is wanted.
    """
    sets = list(map(mul, count_yes(Counter(chances)), all_hit))
    count_steps(len(sets) ** 2 // 2, sets[0].bit_length())
    weights: Weights = []
    for each in reversed(sets):
        weights = list(map(sub, [each, *weights], [*weights, 0]))
    return weights


def dealing_of(volley: Volley) -> Dealing:
    """A volley, as weights."""
    return Dealing(_shots(volley), _kinds(volley))


def _kinds(volley: Volley) -> list[Kind]:
    """For each team, the state that it starts in and what a hit from each run does to it."""
    work.count(work.Work.MEMBER, len(volley.shots) * len(volley.teams))

    known: dict[tuple[int, Exposure, Motivation], Transition] = {}

    def transition(run: int, shots: Shots, team: TargetTeam) -> Transition:
        key = run, exposure(team, shots), team.motivation
        if key not in known:
            holds = at_least(motivation_test(team.motivation).score)
            known[key] = _transition(blow(volley, shots, key[1]).save, shots.firepower, holds)
        return known[key]

    runs = list(enumerate(volley.shots))
    return [
        Kind(_STATES.index(team.condition), tuple([transition(*run, team) for run in runs]))
        for team in volley.teams
    ]


def _shots(volley: Volley) -> list[tuple[Trial, int]]:
    fired = volley.shots if volley.teams else ()
    return [(trial(at_least(score_to_hit(volley, shots))), shots.count) for shots in fired]


@lru_cache(maxsize=1024)
def _transition(save: Die[Save], firepower: int, holds: Die[bool]) -> Transition:
    """Try a hit with every throw of its save, its firepower test and its crew's motivation."""
    effects = [effect for each in save for effect in firepower_test(each, firepower)]
    rows, breaks = [[0] * len(_STATES) for _ in _STATES], holds.count(False)
    for effect in set(effects):
        ways = effects.count(effect)
        for condition, row in zip(_STATES, rows, strict=True):
            after, is_tested = take_hit(condition, effect)
            row[_STATES.index(after)] += ways * (len(holds) - breaks * is_tested)
            row[LOSSES["newly_destroyed"]] += ways * breaks * is_tested
    return tuple(map(_in_lowest_terms, rows))


def _in_lowest_terms(weights: Weights) -> tuple[int, ...]:
    common = gcd(*weights)
    return tuple([weight // common for weight in weights])
