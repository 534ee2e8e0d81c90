"""Rolling to hit."""

from collections.abc import Sequence
from itertools import islice

from umpire.rules.catalogue import rule
from umpire.rules.dice import Asking, Dice
from umpire.rules.flames_of_war.d6 import FACES, at_least, rolled
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.shooting.volley import LONG_RANGE, Shots, Skill, Volley
from umpire.rules.flames_of_war.sources import QUICK_REFERENCE
from umpire.rules.prose import counted, listed
from umpire.rules.trace import Trace

TO_HIT = rule(
    "fow.shooting.to_hit",
    "Rolling to hit",
    "The target's skill sets the score to hit: 2+ for conscripts, 3+ for trained troops and 4+ "
    "for veterans.",
    QUICK_REFERENCE,
    ruling="Add 1 beyond 16 in (40 cm), 1 if the target is concealed, 1 more if it has also gone "
    "to ground, and any modifier of the weapon's own. A score of 7+ cannot hit, and one of 1 or "
    "less always does.",
)

ALWAYS, NEVER = 1, 7

_SKILL_SCORE = {Skill.CONSCRIPT: 2, Skill.TRAINED: 3, Skill.VETERAN: 4}


def score_to_hit(volley: Volley, shots: Shots) -> int:
    """The target's skill and all that modifies it, from `ALWAYS` to `NEVER`."""
    return _score(volley, _modifiers(volley, shots))


def _modifiers(volley: Volley, shots: Shots) -> list[tuple[int, str]]:
    modifiers = []
    if volley.at_long_range(shots):
        far, unit = shots.range, volley.distance_unit
        modifiers.append((1, f"{length(far, unit)} ({LONG_RANGE.compare(far, unit)})"))
    if volley.concealed:
        modifiers.append((1, "concealment"))
        if volley.gone_to_ground:
            modifiers.append((1, "going to ground"))
    if shots.to_hit_modifier:
        modifiers.append((shots.to_hit_modifier, "its own modifier"))
    return modifiers


def _score(volley: Volley, modifiers: list[tuple[int, str]]) -> int:
    score = _SKILL_SCORE[volley.skill] + sum([amount for amount, _ in modifiers])
    return min(max(score, ALWAYS), NEVER)


def roll_to_hit(volley: Volley, dice: Dice, trace: Trace) -> list[int]:
    """Throw every shot in one handful, and count the hits of each run."""
    trace.note(TO_HIT, f"A {volley.skill} target is hit on {_SKILL_SCORE[volley.skill]}+.")
    if volley.gone_to_ground and not volley.concealed:
        trace.note(TO_HIT, "Going to ground counts only for a concealed target.", ruled=True)

    modified = [_modifiers(volley, shots) for shots in volley.shots]
    scores = [_score(volley, modifiers) for modifiers in modified]
    runs = list(zip(volley.shots, scores, strict=True))
    thrown = [(shots, score) for shots, score in runs if shots.count and ALWAYS < score < NEVER]
    count = sum([shots.count for shots, _ in thrown])
    faces = iter(dice.throw_asking(FACES, count, lambda: _ask(thrown)))

    hits, sentences = [], []
    for (shots, score), modifiers in zip(runs, modified, strict=True):
        own = list(islice(faces, shots.count if ALWAYS < score < NEVER else 0))
        die = at_least(score)
        hits.append(shots.count if score == ALWAYS else sum([die[face - 1] for face in own]))
        why = (
            f", with {listed(f'{n:+} for {cause}' for n, cause in modifiers)}" if modifiers else ""
        )
        source = f" from {shots.label}" if shots.label else ""
        sentences.append(
            f"{counted(shots.count, 'shot')}{source} at {score}+{why}: "
            f"{rolled(own)}, for {counted(hits[-1], 'hit')}."
        )
    trace.note(TO_HIT, " ".join(sentences), ruled=any(modified))
    return hits


def _ask(runs: Sequence[tuple[Shots, int]]) -> Asking:
    """Two runs of one weapon may be dealt to different teams, so each is numbered."""
    if len(runs) == 1:
        return f"Roll to hit: each {runs[0][1]}+ is a hit.", ()
    return "Roll to hit, for each weapon in turn.", [
        f"{shots.label} (group {number}), hitting on {score}+"
        for number, (shots, score) in enumerate(runs, 1)
        for _ in range(shots.count)
    ]
