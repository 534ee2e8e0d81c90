"""Throwing to hit, dealing the hits round the target, and the odds of both."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.catalogue import rule
from umpire.rules.command_decision.sources import (
    ARTICLES_ON_FIRE,
    FOURTH_EDITION_CHANGES,
    THIRD_EDITION_REVIEW,
)
from umpire.rules.dice import Dice, Die
from umpire.rules.findings import Finding, objection
from umpire.rules.odds import Odds, Trial, count_yes, trial
from umpire.rules.prose import counted, listed, number
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, Distance, doc, is_beyond

TO_HIT = rule(
    "cd.fire.to_hit",
    "Throwing to hit",
    "A stand throws a ten-sided die for each point of its rate of fire.",
    ARTICLES_ON_FIRE,
    ruling="A face at or under the hit number, with its modifiers added, hits. No face always hits "
    "or always misses. The number is the players' own, or else that of the weapon's first band "
    "that reaches the target, and a stand with neither does not fire.",
)
DEALING = rule(
    "cd.fire.dealing",
    "Dealing the hits",
    "Hits are dealt evenly round the stands that are fired at, as in the third edition. The first "
    "edition dealt them at random.",
    THIRD_EDITION_REVIEW,
    ruling="They go one at a time, in the players' order or else the unit's. Those that a stand "
    "takes past the one that destroys it are lost.",
)
ELIMINATION = rule(
    "cd.damage.hits",
    "Hits add up",
    "A stand that is not an AFV is destroyed once it has taken a number of hits, from 2 to 4.",
    FOURTH_EDITION_CHANGES,
    ruling="The players give the number as `hits_to_eliminate`. Thrown and reported hits both "
    "count, from turn to turn. Without a number, the players report the stand's loss.",
)

HitNumber = Annotated[int, Meta(ge=0, le=20)]

MAX_BANDS = 10


class RangeBand(Closed, frozen=True):
    """One range band of a weapon, from your own chart."""

    range_inches: Annotated[Distance, doc("How far the band reaches, in inches.")]
    hit_number: Annotated[HitNumber, doc("The highest face of a ten-sided die that hits.")]


class Throw(NamedTuple):
    """What one stand throws to hit."""

    dice: int
    hit_number: int
    """The highest face that hits, with every modifier added."""


class Volley(NamedTuple):
    """One unit's fire at another."""

    unit: str
    target: str
    throws: Sequence[Throw]
    hits_to_destroy: Sequence[int | UnsetType]
    """For each stand that is fired at, in order, how many more hits destroy it, if any do."""


def hit_number_at(bands: Sequence[RangeBand], range_inches: float) -> int | UnsetType:
    """The hit number of the first band that reaches so far, if any does."""
    for band in bands:
        if not is_beyond(range_inches, band.range_inches):
            return band.hit_number
    return UNSET


def out_of_reach(who: str, range_inches: float) -> Finding:
    """Forbid a shot for which there is no hit number."""
    text = (
        f"{who} has no range band that reaches {number(range_inches)} in, so it cannot fire unless "
        "the players give it a hit number."
    )
    return objection(TO_HIT, text, ruled=True)


def throw_to_hit(volley: Volley, dice: Dice, trace: Trace) -> int:
    """How many hits are scored. Neighbours with the same hit number throw one handful."""
    hits = 0
    for highest, throws in groupby(volley.throws, lambda throw: throw.hit_number):
        count = sum([throw.dice for throw in throws])
        needs = f"hits on {highest} or less" if highest > 0 else f"at {highest} no roll can hit"
        aim = f"{volley.unit} fires at {volley.target}, and {needs}"
        faces = dice.throw(_hits_on(highest), count, f"{aim}. The face marked 0 counts as ten.")
        scored = sum([face <= highest for face in faces])
        text = f"{aim}. It rolled {listed(map(str, faces))}, for {counted(scored, 'hit')}."
        trace.note(TO_HIT, text, ruled=True)
        hits += scored
    return hits


def deal(hits: int, stands: int) -> list[int]:
    """Each stand's share. Five hits on three stands are 2, 2 and 1."""
    each, extra = divmod(hits, stands)
    return [each + (place < extra) for place in range(stands)]


def volley_odds(volley: Volley) -> Odds:
    """The weights of the number of hits, and of the number of stands that they destroy."""
    trials: Counter[Trial] = Counter()
    for throw in volley.throws:
        trials[trial(_hits_on(throw.hit_number))] += throw.dice
    hits = count_yes(trials)
    # Hits go round, so the second of three stands takes hits 2, 5, 8 and so on. `fatal` has
    # the number of the hit that destroys each stand.
    stands = len(volley.hits_to_destroy)
    fatal = {
        (needed - 1) * stands + place
        for place, needed in enumerate(volley.hits_to_destroy, 1)
        if needed is not UNSET
    }
    destroyed = [0]
    for count, weight in enumerate(hits):
        if count in fatal:
            destroyed.append(0)
        destroyed[-1] += weight
    return {"hits": hits, "newly_destroyed": destroyed}


def _hits_on(highest: int) -> Die[bool]:
    return tuple([face <= highest for face in range(1, 11)])
