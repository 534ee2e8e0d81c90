"""The exact odds of a whole volley, from what one hit does."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import gcd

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


def odds_of_one_hit_each(volley: Volley, to_hit: Trial) -> dict[str, Weights]:
    """The same three, where each team has one chance of being hit by the volley's only shots."""
    miss, hit = to_hit
    kinds = Counter(_kinds(volley))
    odds = {"hits": count_yes({to_hit: len(volley.teams)})}
    for field, end in LOSSES.items():
        trials: Counter[Trial] = Counter()
        for (start, [transition]), teams in kinds.items():
            yes = hit * transition[start][end] if end != start else 0
            trials[(miss + hit) * sum(transition[start]) - yes, yes] += teams
        odds[field] = count_yes(trials)
    return odds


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
