"""Shooting at armor, said again in icepool: the oracle for middling volleys, and a peer to time."""

from functools import cache

from icepool import Die, d6

FIGHTING, BAILED_OUT, DESTROYED = "fighting", "bailed out", "destroyed"


def volley(shots, to_hit, armor, anti_tank, firepower, motivation, fighting, bailed_out):
    """The dice of teams newly destroyed and newly bailed out."""

    def effect(save, test):
        if save + armor < anti_tank:
            return DESTROYED if test >= firepower else BAILED_OUT
        return BAILED_OUT if save + armor == anti_tank and test >= firepower else FIGHTING

    def worsen(state, hit, holds):
        if state == DESTROYED or hit == FIGHTING:
            return state
        return DESTROYED if state == hit == BAILED_OUT and not holds else hit

    one_hit = d6.map(effect, d6).simplify()

    @cache
    def fate(start, hits):
        if not hits:
            return Die([start])
        return fate(start, hits - 1).map(worsen, one_hit, d6 >= motivation).simplify()

    starts = [FIGHTING] * fighting + [BAILED_OUT] * bailed_out

    def count(hits, ending, teams):
        each, extra = divmod(hits, len(starts))
        fates = (fate(start, each + (n < extra)) for n, start in enumerate(starts[:teams]))
        return sum((die == ending for die in fates), Die([0]))

    hits = shots @ (d6 >= to_hit)
    return (
        hits.map(lambda n: count(int(n), DESTROYED, len(starts))),
        hits.map(lambda n: count(int(n), BAILED_OUT, fighting)),
    )
