"""The exact odds of a whole volley, from what one hit does."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import gcd

from umpire.rules.dice import Die
from umpire.rules.flames_of_war.d6 import at_least
from umpire.rules.flames_of_war.motivation import motivation_die
from umpire.rules.flames_of_war.shooting.dealing import Dealing, Kind, Transition
from umpire.rules.flames_of_war.shooting.hit import Save, blow, firepower_test, take_hit
from umpire.rules.flames_of_war.shooting.methods import count_losses
from umpire.rules.flames_of_war.shooting.to_hit import score_to_hit
from umpire.rules.flames_of_war.shooting.volley import Protection, Volley
from umpire.rules.flames_of_war.teams import Condition
from umpire.rules.odds import Odds, Trial, count_yes, trial

_STATES = tuple(Condition)
_LOSSES = {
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
    return {field: found.get(end, [1]) for field, end in _LOSSES.items()}


def dealing_of(volley: Volley) -> Dealing:
    """A volley, as weights."""
    holds = motivation_die(volley.motivation)

    def transitions(protection: Protection) -> tuple[Transition, ...]:
        blows = [blow(volley, shots, protection) for shots in volley.shots]
        return tuple([_transition(each.save, each.shots.firepower, holds) for each in blows])

    each = {kind: transitions(kind) for kind in {team.protection for team in volley.teams}}
    teams = [Kind(_STATES.index(team.condition), each[team.protection]) for team in volley.teams]
    return Dealing(_shots(volley), teams)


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
