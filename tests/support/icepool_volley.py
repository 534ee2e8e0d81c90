"""Shooting at armor, said again in icepool: the oracle for middling volleys, and a peer to time."""

from functools import cache
from typing import NamedTuple

import icepool
from icepool import Die, d6

FIGHTING, BAILED_OUT, DESTROYED = "fighting", "bailed_out", "destroyed"


class Gun(NamedTuple):
    shots: int
    to_hit: int
    anti_tank: int
    firepower: int


def worsen(state, hit, holds):
    if state == DESTROYED or hit == FIGHTING:
        return state
    return DESTROYED if state == hit == BAILED_OUT and not holds else hit


def volley(guns, tanks, motivation):
    """The dice of tanks newly destroyed and newly bailed out. A tank is its armor and its state."""

    @cache
    def one_hit(gun, armor):
        def effect(save, test):
            if save + armor < gun.anti_tank:
                return DESTROYED if test >= gun.firepower else BAILED_OUT
            equal = save + armor == gun.anti_tank
            return BAILED_OUT if equal and test >= gun.firepower else FIGHTING

        return d6.map(effect, d6).simplify()

    @cache
    def fate(tank, hits):
        armor, start = tank
        if not hits:
            return Die([start])
        last = one_hit(hits[-1], armor)
        return fate(tank, hits[:-1]).map(worsen, last, d6 >= motivation).simplify()

    @cache
    def newly(ending, tank, hits):
        return fate(tank, hits) == ending if tank[1] != ending else Die([False])

    def count(ending):
        def given(*hits_by_gun):
            hits = [gun for gun, n in zip(guns, hits_by_gun, strict=True) for _ in range(n)]
            each = (
                newly(ending, tank, tuple(hits[n :: len(tanks)])) for n, tank in enumerate(tanks)
            )
            return sum(each, Die([0]))

        return icepool.map(given, *[gun.shots @ (d6 >= gun.to_hit) for gun in guns])

    return count(DESTROYED), count(BAILED_OUT)
