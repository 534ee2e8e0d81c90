"""A bombardment and a fight, said again in icepool: their oracle, and a peer to time."""

from functools import cache
from typing import NamedTuple

from icepool import Die, d6

from tests.support.icepool_volley import BAILED_OUT, DESTROYED, FIGHTING, worsen

MOTIVATION = 4
UNHARMED = FIGHTING


class Team(NamedTuple):
    """It has top armor, or else a save: 7 for none."""

    top: int | None = None
    save: int = 3
    in_cover: bool = False
    condition: str = FIGHTING


def one_hit(team, anti_tank, firepower):
    def effect(save, test):
        passed = test >= firepower
        if team.top is None:
            return DESTROYED if save < team.save and (passed or not team.in_cover) else UNHARMED
        if save + team.top < anti_tank:
            return DESTROYED if passed else BAILED_OUT
        return BAILED_OUT if save + team.top == anti_tank and passed else UNHARMED

    return d6.map(effect, d6).simplify()


def after(team, hits):
    """A team's condition after some hits, each the die of its effect."""
    condition = Die([team.condition])
    for hit in hits:
        condition = condition.map(worsen, hit, d6 >= MOTIVATION).simplify()
    return condition


def newly(ending, teams, conditions):
    changed = (
        die == ending
        for team, die in zip(teams, conditions, strict=True)
        if team.condition != ending
    )
    return sum(changed, Die([0]))


def bombardment(teams, to_range_in, skill, reroll, anti_tank, firepower):
    """The die of each field of the odds. `reroll` is "hits", "misses" or None."""
    failures = Die([3])
    for attempt in (2, 1, 0):
        failures = (d6 >= to_range_in).if_else(attempt, failures)

    @cache
    def hits(failed):
        once = d6 >= skill + failed if failed < 3 else Die([False])
        return {None: once, "hits": once & once, "misses": once | once}[reroll]

    @cache
    def when_hit(team):
        return after(team, [one_hit(team, anti_tank, firepower)])

    @cache
    def fate(team, failed):
        return hits(failed).if_else(when_hit(team), team.condition).simplify()

    def count(ending):
        return failures.map(lambda n: newly(ending, teams, [fate(team, n) for team in teams]))

    return {
        "hits": failures.map(lambda n: len(teams) @ hits(n)),
        "newly_destroyed": count(DESTROYED),
        "newly_bailed_out": count(BAILED_OUT),
    }


def fight(strikers, skill, teams):
    """The die of each field of the odds. `strikers` is how many have each rating, in order."""
    ratings = Die([()])
    for rating, count in strikers.items():
        ratings += (count @ (d6 >= skill)).map(lambda n, rating=rating: (rating,) * n)

    @cache
    def fate(team, dealt):
        return after(team, [one_hit(team, rating, firepower=1) for rating in dealt])

    def count(ending):
        def given(hits):
            fates = [fate(team, hits[n :: len(teams)]) for n, team in enumerate(teams)]
            return newly(ending, teams, fates)

        return ratings.map(given, star=False)

    return {
        "hits": ratings.map(len, star=False),
        "newly_destroyed": count(DESTROYED),
        "newly_bailed_out": count(BAILED_OUT),
    }
