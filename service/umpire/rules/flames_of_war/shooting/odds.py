"""The exact odds of a whole volley, from what one hit does."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import gcd, lcm, prod
from operator import mul, sub

from umpire.rules import work
from umpire.rules.dice import Die
from umpire.rules.flames_of_war.d6 import at_least
from umpire.rules.flames_of_war.motivation import Motivation, motivation_test
from umpire.rules.flames_of_war.shooting import run_by_run, shot_by_shot, team_by_team
from umpire.rules.flames_of_war.shooting.hit import (
    Exposure,
    Save,
    blow,
    exposure,
    firepower_test,
    take_hit,
)
from umpire.rules.flames_of_war.shooting.to_hit import score_to_hit
from umpire.rules.flames_of_war.shooting.volley import Volley
from umpire.rules.flames_of_war.shooting.weighing import (
    BAILED_OUT,
    DESTROYED,
    FIGHTING,
    NO_EFFECT,
    Fired,
    Kind,
    Transition,
    WeighedVolley,
)
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds, Trial, Weights, check_length, count_steps, count_yes, trial

_STATES = {
    Condition.FIGHTING: FIGHTING,
    Condition.BAILED_OUT: BAILED_OUT,
    Condition.DESTROYED: DESTROYED,
}
LOSSES = {"newly_destroyed": DESTROYED, "newly_bailed_out": BAILED_OUT}

_PAST_THE_BUDGET = 3_000_000
"""A method with such an estimate outruns a call's budget, where `run_by_run` often does not."""


def volley_odds(volley: Volley) -> Odds:
    """The weights of `hits`, `newly_destroyed` and `newly_bailed_out`."""
    trials: Counter[Trial] = Counter()
    for to_hit, count, _ in _shots(volley):
        trials[to_hit] += count
    return {"hits": count_yes(trials), **loss_odds(volley)}


def loss_odds(volley: Volley) -> Odds:
    """The weights of `newly_destroyed` and `newly_bailed_out`."""
    found = _count_losses(weigh(volley))
    return {field: found.get(end, [1]) for field, end in LOSSES.items()}


def _count_losses(weighed: WeighedVolley) -> dict[int, Weights]:
    """For each state that a team can newly end in, the weights of how many teams do."""
    if not weighed.new_states:
        return {}
    check_length(weighed.bits)
    return dict(zip(weighed.new_states, _method_for(weighed)(weighed), strict=True))


def _method_for(weighed: WeighedVolley) -> Callable[[WeighedVolley], list[Weights]]:
    """The one that is likely to be least work. All that apply give the same chances.

    Where hits go round, `team_by_team` branches a few times for every lap that a run can make. In
    `shot_by_shot`, each shot moves every queue: each mix of the teams' states, in each order that
    turning them gives.
    """
    if not weighed.goes_round:
        return run_by_run.counts
    if len(weighed.runs) == 1:
        return team_by_team.counts
    teams, size = weighed.teams, len(weighed.teams)
    orders = next(n for n in range(1, size + 1) if teams[n:] + teams[:n] == teams)
    queueing = weighed.shots * orders * prod([len(weighed.reachable[kind]) for kind in teams])
    walking = size**2 * prod([1 + 4 * hits / size for hits in weighed.most_hits])
    if min(queueing, walking) > _PAST_THE_BUDGET:
        return run_by_run.counts
    return shot_by_shot.counts if queueing < walking else team_by_team.counts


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


def weigh(volley: Volley) -> WeighedVolley:
    """A volley, as weights."""
    return WeighedVolley(_shots(volley), _kinds(volley))


def _kinds(volley: Volley) -> list[Kind]:
    """For each team, the state that it starts in and what a hit from each run does to it."""
    work.count(work.Work.MEMBER, len(volley.shots) * len(volley.teams))

    known: dict[tuple[int, Exposure, Motivation], Transition] = {}
    transitions = [[NO_EFFECT] * len(volley.shots) for _ in volley.teams]
    for run, shots in enumerate(volley.shots):
        for place in volley.places_for(shots):
            team = volley.teams[place]
            key = run, exposure(team, shots), team.motivation
            if not (transition := known.get(key)):
                holds = at_least(motivation_test(team.motivation).score)
                save = blow(volley, shots, key[1]).save
                transition = known[key] = _transition(save, shots.firepower, holds)
            transitions[place][run] = transition
    return [
        Kind(_STATES[team.condition], tuple(own))
        for team, own in zip(volley.teams, transitions, strict=True)
    ]


def _shots(volley: Volley) -> list[Fired]:
    fired = volley.shots if volley.teams else ()
    return [
        Fired(trial(at_least(score_to_hit(volley, shots))), shots.count, shots.may_hit)
        for shots in fired
    ]


@lru_cache(maxsize=1024)
def _transition(save: Die[Save], firepower: int, holds: Die[bool]) -> Transition:
    """Try a hit with every throw of its save, its firepower test and its crew's motivation."""
    effects = [effect for each in save for effect in firepower_test(each, firepower)]
    rows, breaks = [[0] * len(_STATES) for _ in _STATES], holds.count(False)
    for effect in set(effects):
        ways = effects.count(effect)
        for condition, state in _STATES.items():
            row = rows[state]
            after, is_tested = take_hit(condition, effect)
            row[_STATES[after]] += ways * (len(holds) - breaks * is_tested)
            row[DESTROYED] += ways * breaks * is_tested
    return tuple(map(_in_lowest_terms, rows))


def _in_lowest_terms(weights: Weights) -> tuple[int, ...]:
    common = gcd(*weights)
    return tuple([weight // common for weight in weights])
