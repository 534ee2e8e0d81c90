"""The odds of a whole volley, from the odds of one hit."""

from math import gcd
from typing import NamedTuple

from umpire.rules.flames_of_war.volley import Effect
from umpire.rules.odds import Trial, Weights, count_after_dealing


class _Fate(NamedTuple):
    """The weights of the conditions that one team can be in."""

    fighting: int
    bailed_out: int
    destroyed: int


class VolleyOdds(NamedTuple):
    """A volley at some teams, in the terms that its odds depend on."""

    shots: int
    to_hit: Trial
    effects: list[Effect]
    """What one hit does, on each equally likely throw of its save and firepower test."""
    fighting: int
    bailed_out: int = 0
    stays: Trial = (0, 1)
    """The test of a crew that is made to bail out when it is out already."""

    def newly_destroyed(self) -> Weights:
        """The weights of how many teams are destroyed."""
        was_fighting, was_bailed_out = (
            [(fate.fighting + fate.bailed_out, fate.destroyed) for fate in self._fates(start)]
            for start in (_Fate(1, 0, 0), _Fate(0, 1, 0))
        )
        return self._count(was_fighting, was_bailed_out)

    def newly_bailed_out(self) -> Weights:
        """The weights of how many fighting teams end bailed out."""
        fates = self._fates(_Fate(1, 0, 0))
        was_fighting = [(fate.fighting + fate.destroyed, fate.bailed_out) for fate in fates]
        return self._count(was_fighting, [(sum(fate), 0) for fate in fates])

    def _count(self, was_fighting: list[Trial], was_bailed_out: list[Trial]) -> Weights:
        teams = [was_fighting] * self.fighting + [was_bailed_out] * self.bailed_out
        return count_after_dealing(self.shots, self.to_hit, teams[: self.shots])

    def _fates(self, start: _Fate) -> list[_Fate]:
        """A team's fate after 0, 1, 2... hits, for as many as the dealing can ask about."""
        ways, (fails, passes) = self.effects.count, self.stays
        one_hit = (
            ways(Effect.NOTHING) * (fails + passes),
            ways(Effect.BAILS_OUT) * passes,
            ways(Effect.BAILS_OUT) * fails,
            ways(Effect.DESTROYS) * (fails + passes),
        )
        common = gcd(*one_hit)
        nothing, steady, panics, destroys = (weight // common for weight in one_hit)
        fates = [start]
        for _ in range(self.shots // max(self.fighting + self.bailed_out, 1) + 2):
            fighting, bailed_out, _ = last = fates[-1]
            up = fighting * nothing
            out = fighting * (steady + panics) + bailed_out * (nothing + steady)
            total = sum(last) * (nothing + steady + panics + destroys)
            fates.append(_Fate(up, out, total - up - out))
        return fates
