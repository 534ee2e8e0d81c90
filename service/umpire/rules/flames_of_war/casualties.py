"""Shooting at infantry, guns and unarmored vehicles."""

from enum import StrEnum, auto
from functools import partial
from itertools import product
from typing import Annotated

from umpire.dice_answer import DiceAnswer, answer_with_dice
from umpire.questions.flames_of_war.state import storable_teams
from umpire.rules.catalogue import rule
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.changes import ChangeKind, TeamChange
from umpire.rules.flames_of_war.d6 import at_least, throw
from umpire.rules.flames_of_war.sources import HOW_TO_PLAY, QUICK_REFERENCE
from umpire.rules.flames_of_war.teams import Strength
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
from umpire.rules.prose import counted, words
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc

SAVE = rule(
    "fow.shooting.save",
    "Saves without armor",
    "Infantry save a hit on 3+, and guns and unarmored vehicles on 5+.",
    QUICK_REFERENCE,
)
UNSAVED = rule(
    "fow.shooting.unsaved",
    "A failed save",
    "A failed save destroys the team. In bulletproof cover, it does so only if the shooter then "
    "passes a firepower test.",
    HOW_TO_PLAY,
)


class UnarmoredType(StrEnum):
    """The kind of team that is shot at. Infantry save on 3+, and the others on 5+."""

    INFANTRY = auto()
    GUN = auto()
    UNARMORED_VEHICLE = auto()


_SAVE_SCORE = {UnarmoredType.INFANTRY: 3, UnarmoredType.GUN: 5, UnarmoredType.UNARMORED_VEHICLE: 5}

# What a hit does, by whether it was saved and whether the firepower test passed.
_EFFECT = {
    (True, False): Effect.NOTHING,
    (True, True): Effect.NOTHING,
    (False, False): Effect.NOTHING,
    (False, True): Effect.DESTROYS,
}


class UnarmoredTarget(Target, frozen=True):
    """The infantry, guns or unarmored vehicles that are shot at."""

    type: Annotated[UnarmoredType, doc("What kind of teams they are.")]
    bulletproof_cover: Annotated[bool, doc("They are in bulletproof cover.")] = False


class CasualtiesRequest(Volley, frozen=True):
    """Shots from one kind of weapon at one kind of unarmored team."""

    target: Annotated[UnarmoredTarget, doc("What is shot at.")]

    def work(self) -> int:
        return self.work_against(self.target.teams.fighting)


class CasualtiesResult(Open, frozen=True):
    """What the shooting did."""

    score_to_hit: ScoreToHit
    hits: Hits
    newly_destroyed: NewlyDestroyed
    teams: TeamsAfterwards
    changes: Losses


def casualties(request: CasualtiesRequest) -> DiceAnswer[CasualtiesResult]:
    """Shoot at infantry or guns.

    Resolves a volley at teams without armor in three handfuls: to hit, saves and, against
    bulletproof cover, firepower tests. Pinning is not covered.
    """
    return answer_with_dice(request, partial(_resolve, request), partial(_odds, request))


def _score_to_kill(request: CasualtiesRequest) -> int:
    """In the open, any failed save kills: a firepower test that cannot fail."""
    return request.firepower if request.target.bulletproof_cover else 1


def _resolve(request: CasualtiesRequest, dice: Dice, trace: Trace) -> CasualtiesResult:
    target, before = request.target, request.target.teams
    hits = roll_to_hit(request, target, before.fighting, dice, trace)
    effects = _roll_effects(request, hits, dice, trace) if hits else []
    destroyed = sum([Effect.DESTROYS in taken for taken in deal(effects, before.fighting)])
    after = Strength(before.fighting - destroyed, before.destroyed + destroyed, before.bailed_out)
    if destroyed:
        text = f"That destroys {counted(destroyed, 'team')}, and leaves {after.fighting} fighting."
        trace.note(UNSAVED, text)
    return CasualtiesResult(
        score_to_hit(request, target),
        hits,
        destroyed,
        storable_teams(after, "/target/teams"),
        tuple(TeamChange(kind, n) for kind, n in {ChangeKind.DESTROYED: destroyed}.items() if n),
    )


def _roll_effects(request: CasualtiesRequest, hits: int, dice: Dice, trace: Trace) -> list[Effect]:
    """The effect of each hit, in hit order."""
    target = request.target
    score, teams = _SAVE_SCORE[target.type], f"{words(target.type)} teams"
    saves = throw(dice, at_least(score), hits, f"Roll saves for the {teams}: each {score}+ saves.")
    failed = saves.results.count(False)
    trace.note(
        SAVE, f"{counted(hits, 'save')} at {score}+ for {teams}: {saves}, so {failed} failed."
    )

    score = _score_to_kill(request)
    purpose = f"Roll firepower tests against bulletproof cover: each {score}+ passes."
    tests = throw(dice, at_least(score), failed, purpose)
    if failed and target.bulletproof_cover:
        trace.note(
            UNSAVED,
            f"{counted(failed, 'firepower test')} at {score}+ against bulletproof cover: {tests}, "
            f"so {tests.results.count(True)} passed.",
        )
    passes = iter(tests.results)
    return [_EFFECT[saved, not saved and next(passes)] for saved in saves.results]


def _odds(request: CasualtiesRequest) -> Odds:
    target = request.target
    throws = product(at_least(_SAVE_SCORE[target.type]), at_least(_score_to_kill(request)))
    to_hit, effects = at_least(score_to_hit(request, target)), [_EFFECT[both] for both in throws]
    odds = VolleyOdds(request.shots, trial(to_hit), effects, target.teams.fighting)
    return {"newly_destroyed": odds.newly_destroyed()}
