"""Shooting at armored vehicles."""

from enum import StrEnum, auto
from functools import lru_cache, partial
from itertools import product
from typing import Annotated

from msgspec import Meta

from umpire.dice_answer import DiceAnswer, answer_with_dice
from umpire.questions.flames_of_war.state import storable_teams
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice, Die
from umpire.rules.flames_of_war.changes import ChangeKind, TeamChange
from umpire.rules.flames_of_war.d6 import FACES, at_least, throw
from umpire.rules.flames_of_war.motivation import MOTIVATION_SCORE, Motivation
from umpire.rules.flames_of_war.sources import FOURTH_EDITION, HOW_TO_PLAY
from umpire.rules.flames_of_war.teams import Strength, Teams
from umpire.rules.flames_of_war.volley import (
    Effect,
    Hits,
    Losses,
    NewlyDestroyed,
    ScoreToHit,
    Target,
    TeamsAfterwards,
    Volley,
    deal,
    roll_to_hit,
    score_to_hit,
)
from umpire.rules.flames_of_war.volley_odds import VolleyOdds
from umpire.rules.odds import Odds, trial
from umpire.rules.prose import counted
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc

_FOURTH_EDITION_TOO = "This fourth-edition rule is used here too."

ARMOR_SAVE = rule(
    "fow.shooting.armor_save",
    "Armor saves",
    "For each hit, add a die to the armor, and 1 more beyond 16 in (40 cm). A total above the "
    "weapon's anti-tank rating stops the hit.",
    FOURTH_EDITION,
    ruling=_FOURTH_EDITION_TOO,
)
FIREPOWER = rule(
    "fow.shooting.firepower",
    "Firepower against armor",
    "Where the save equals the anti-tank rating, a passed firepower test bails the crew out. Where "
    "it is less, a passed test destroys the vehicle and a failed one bails the crew out.",
    FOURTH_EDITION,
    ruling=_FOURTH_EDITION_TOO,
)
BAILED_AGAIN = rule(
    "fow.shooting.bailed_again",
    "Bailed out again",
    "Each bail-out result on a vehicle that is already bailed out needs a motivation test, and "
    "any failure destroys it.",
    HOW_TO_PLAY,
)

Rating = Annotated[int, Meta(ge=0, le=50)]


class Save(StrEnum):
    """How die plus armor compares with the anti-tank rating."""

    ABOVE = auto()
    EQUAL = auto()
    BELOW = auto()


# What a hit does, by its save and by whether the firepower test passed.
_EFFECT = {
    (Save.ABOVE, False): Effect.NOTHING,
    (Save.ABOVE, True): Effect.NOTHING,
    (Save.EQUAL, False): Effect.NOTHING,
    (Save.EQUAL, True): Effect.BAILS_OUT,
    (Save.BELOW, False): Effect.BAILS_OUT,
    (Save.BELOW, True): Effect.DESTROYS,
}


class ArmoredTarget(Target, frozen=True):
    """The armored vehicles that are shot at."""

    motivation: Annotated[Motivation, doc("The crews' motivation.")]
    armor: Annotated[Rating, doc("The armor rating of the side that is hit.")]

    @property
    def vehicles(self) -> int:
        """How many can be hit: bailed-out vehicles are still targets."""
        return self.teams.fighting + self.teams.bailed_out


class DamageOutcomeRequest(Volley, frozen=True):
    """Shots from one kind of weapon at one kind of armored vehicle."""

    anti_tank: Annotated[Rating, doc("The weapon's anti-tank rating.")]
    target: Annotated[ArmoredTarget, doc("What is shot at.")]

    def work(self) -> int:
        return self.work_against(self.target.vehicles)


class DamageOutcomeResult(Open, frozen=True):
    """What the shooting did."""

    score_to_hit: ScoreToHit
    hits: Hits
    newly_destroyed: NewlyDestroyed
    newly_bailed_out: Annotated[Teams, doc("Teams that were fighting and are now bailed out.")]
    teams: TeamsAfterwards
    changes: Losses


def damage_outcome(request: DamageOutcomeRequest) -> DiceAnswer[DamageOutcomeResult]:
    """Shoot at tanks.

    Resolves a volley at armor in four handfuls: to hit, armor saves, firepower tests, and the
    motivation tests of crews that are made to bail out twice.
    """
    return answer_with_dice(request, partial(_resolve, request), partial(_odds, request))


def _score_to_equal(request: DamageOutcomeRequest) -> int:
    return request.anti_tank - request.target.armor - request.is_long_range


@lru_cache(maxsize=128)
def _save_die(equal: int) -> Die[Save]:
    return tuple(
        Save.ABOVE if f > equal else Save.BELOW if f < equal else Save.EQUAL for f in FACES
    )


def _resolve(request: DamageOutcomeRequest, dice: Dice, trace: Trace) -> DamageOutcomeResult:
    target, before = request.target, request.target.teams
    hits = roll_to_hit(request, target, target.vehicles, dice, trace)
    effects = _test_firepower(request, _roll_saves(request, hits, dice, trace), dice, trace)
    fates = _fates(target, deal(effects, target.vehicles), dice, trace)

    were_fighting = fates[: before.fighting]
    killed, bailed_out = were_fighting.count(Effect.DESTROYS), were_fighting.count(Effect.BAILS_OUT)
    destroyed, fighting = fates.count(Effect.DESTROYS), before.fighting - killed - bailed_out
    after = Strength(fighting, before.destroyed + destroyed, target.vehicles - destroyed - fighting)
    if after != before:
        harmful = hits - effects.count(Effect.NOTHING)
        overlap = harmful > len(fates) - fates.count(Effect.NOTHING)
        trace.note(
            FIREPOWER,
            f"{'Some results fell on the same vehicle. ' if overlap else ''}In all, the target has "
            f"{counted(destroyed, 'vehicle')} newly destroyed and {bailed_out} newly bailed out, "
            f"which leaves {fighting} fighting.",
            ruled=True,
        )
    changes = {
        ChangeKind.DESTROYED: killed,
        ChangeKind.DESTROYED_WHILE_BAILED_OUT: destroyed - killed,
        ChangeKind.BAILED_OUT: bailed_out,
    }
    return DamageOutcomeResult(
        score_to_hit(request, target),
        hits,
        destroyed,
        bailed_out,
        storable_teams(after, "/target/teams"),
        tuple(TeamChange(kind, n) for kind, n in changes.items() if n),
    )


def _roll_saves(request: DamageOutcomeRequest, hits: int, dice: Dice, trace: Trace) -> list[Save]:
    if not hits:
        return []
    for_range = " +1 for range" if request.is_long_range else ""
    contest = f"armor {request.target.armor}{for_range} against anti-tank {request.anti_tank}"
    equal = _score_to_equal(request)
    stops = f"{equal + 1}+ stops the hit" if equal < 6 else "nothing beats it"
    purpose = f"Roll saves for {contest}: {equal} equals it, and {stops}."
    saves = throw(dice, _save_die(equal), hits, purpose)
    above, level, below = map(saves.results.count, (Save.ABOVE, Save.EQUAL, Save.BELOW))
    trace.note(
        ARMOR_SAVE,
        f"{counted(hits, 'save')} for {contest}: {saves}, for {above} stopped, {level} equal and "
        f"{below} through.",
        ruled=True,
    )
    return saves.results


def _test_firepower(
    request: DamageOutcomeRequest, saves: list[Save], dice: Dice, trace: Trace
) -> list[Effect]:
    """The effect of each hit, in hit order."""
    count, score, stopped = len(saves) - saves.count(Save.ABOVE), request.firepower, Save.ABOVE
    tests = throw(dice, at_least(score), count, f"Roll firepower tests: each {score}+ passes.")
    passes = iter(tests.results)
    effects = [_EFFECT[save, save is not stopped and next(passes)] for save in saves]
    if count:
        trace.note(
            FIREPOWER,
            f"{counted(count, 'firepower test')} at {score}+: {tests}, for "
            f"{counted(effects.count(Effect.DESTROYS), 'kill')} and "
            f"{counted(effects.count(Effect.BAILS_OUT), 'bail-out')}.",
            ruled=True,
        )
    return effects


def _fates(
    target: ArmoredTarget, dealt: list[list[Effect]], dice: Dice, trace: Trace
) -> list[Effect]:
    """The worst that befalls each vehicle that is hit, once the crews have taken their tests."""
    fates: list[Effect] = []
    testing: list[int] = []  # A vehicle for each test, in team order.
    for vehicle, effects in enumerate(dealt):
        if Effect.DESTROYS in effects:
            fates.append(Effect.DESTROYS)
        elif bail_outs := effects.count(Effect.BAILS_OUT):
            fates.append(Effect.BAILS_OUT)
            # A fighting crew's first bail-out needs no test.
            testing += [vehicle] * (bail_outs - (vehicle < target.teams.fighting))
        else:
            fates.append(Effect.NOTHING)

    if count := len(testing):
        score = MOTIVATION_SCORE[target.motivation]
        purpose = f"Roll motivation for crews bailed out again: each {score}+ passes."
        tests = throw(dice, at_least(score), count, purpose)
        lost = {vehicle for vehicle, ok in zip(testing, tests.results, strict=True) if not ok}
        for vehicle in lost:
            fates[vehicle] = Effect.DESTROYS
        trace.note(
            BAILED_AGAIN,
            f"{counted(count, 'motivation test')} at {score}+ for bailing out again: {tests}, for "
            f"{counted(len(lost), 'vehicle')} destroyed.",
        )
    return fates


def _odds(request: DamageOutcomeRequest) -> Odds:
    target = request.target
    throws = product(_save_die(_score_to_equal(request)), at_least(request.firepower))
    odds = VolleyOdds(
        request.shots,
        trial(at_least(score_to_hit(request, target))),
        [_EFFECT[both] for both in throws],
        target.teams.fighting,
        target.teams.bailed_out,
        trial(at_least(MOTIVATION_SCORE[target.motivation])),
    )
    return {"newly_destroyed": odds.newly_destroyed(), "newly_bailed_out": odds.newly_bailed_out()}
