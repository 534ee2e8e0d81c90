"""Rolling to hit."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from umpire.rules.catalogue import rule
from umpire.rules.dice import Asking, Dice
from umpire.rules.flames_of_war.d6 import FACES, rolled
from umpire.rules.flames_of_war.distance import length
from umpire.rules.flames_of_war.shooting.volley import LONG_RANGE, Shots, Volley
from umpire.rules.flames_of_war.skill import Skill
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

Modifier = tuple[int, str]
"""What is added to the score to hit, and what for."""

_SKILL_SCORE = {Skill.CONSCRIPT: 2, Skill.TRAINED: 3, Skill.VETERAN: 4}


def score_to_hit(volley: Volley, shots: Shots) -> int:
    """The target's skill and all that modifies it, from `ALWAYS` to `NEVER`."""
    return volley.score or _score(volley, modifiers_of(volley, shots))


def modifiers_of(volley: Volley, shots: Shots) -> list[Modifier]:
    """All that makes it harder or easier for some shots to hit."""
    modifiers = []
    if volley.at_long_range(shots):
        unit = volley.distance_unit
        modifiers.append((1, f"a range of more than {length(LONG_RANGE.on(unit), unit)}"))
    if volley.concealed or shots.concealed:
        modifiers.append((1, "concealment"))
        if volley.gone_to_ground or shots.gone_to_ground:
            modifiers.append((1, "going to ground"))
    if shots.to_hit_modifier:
        modifiers.append((shots.to_hit_modifier, volley.modifier_is_for))
    return modifiers


def explain_modifiers(modifiers: Sequence[Modifier]) -> str:
    """Say ", with +1 for concealment", or nothing."""
    return f", with {listed([f'{n:+} for {why}' for n, why in modifiers])}" if modifiers else ""


def _score(volley: Volley, modifiers: list[Modifier]) -> int:
    score = _SKILL_SCORE[volley.skill] + sum([amount for amount, _ in modifiers])
    return min(max(score, ALWAYS), NEVER)


def like_shots_together(volley: Volley, *, named: bool = True) -> Volley:
    """The volley with each kind of shot in one run, at the place of the first of its kind.

    Kinds that may hit fewer teams then go first. Unless the labels are the weapons' names, they
    make no difference.
    """
    if len(volley.shots) == 1:
        return volley
    kinds: dict[Hashable, list[Shots]] = {}
    for shots in volley.shots:
        weapon = shots.label if named else "", shots.anti_tank, shots.firepower
        aim = score_to_hit(volley, shots), volley.at_long_range(shots)
        targets = shots.side_armor, shots.flanked, shots.may_hit
        kinds.setdefault((weapon, aim, targets), []).append(shots)
    runs = [
        alike[0]
        if len(alike) == 1
        else replace(
            alike[0],
            label=listed({each.label: None for each in alike}),
            count=sum([each.count for each in alike]),
        )
        for alike in kinds.values()
    ]
    runs.sort(key=lambda shots: len(volley.places_for(shots)))
    return replace(volley, shots=runs)


def roll_to_hit(volley: Volley, dice: Dice, trace: Trace) -> list[int]:
    """Throw every shot in one handful, and count the hits of each run."""
    runs = _explain_scores(volley, trace)
    thrown = [(shots, score) for shots, score in runs if shots.count and ALWAYS < score < NEVER]
    count = sum([shots.count for shots, _ in thrown])
    faces = dice.throw_asking(FACES, count, lambda: _ask(thrown))

    hits, sentences, end = [], [], 0
    for shots, score in runs:
        start, end = end, end + (shots.count if ALWAYS < score < NEVER else 0)
        own = faces[start:end]
        hits.append(shots.count if score == ALWAYS else len([n for n in own if n >= score]))
        sentences.append(
            f"{name_of(shots)} at {score}+: {rolled(own)}, for {counted(hits[-1], 'hit')}."
        )
    trace.note(TO_HIT, " ".join(sentences))
    return hits


def _explain_scores(volley: Volley, trace: Trace) -> list[tuple[Shots, int]]:
    """Each run with its score, explained before a player is asked to throw."""
    trace.note(TO_HIT, f"A {volley.skill} target is hit on {_SKILL_SCORE[volley.skill]}+.")
    if volley.gone_to_ground and not volley.concealed:
        trace.note(TO_HIT, "Going to ground counts only for a concealed target.", ruled=True)
    runs = []
    modified: dict[tuple[str, int, str], int] = defaultdict(int)
    for shots in volley.shots:
        modifiers = modifiers_of(volley, shots)
        runs.append((shots, score := _score(volley, modifiers)))
        if modifiers:
            modified[shots.label, score, explain_modifiers(modifiers)] += shots.count
    sentences = [
        f"For {_named(count, label)} it is {score}+{why}."
        for (label, score, why), count in modified.items()
    ]
    if sentences:
        trace.note(TO_HIT, " ".join(sentences), ruled=True)
    return runs


def name_of(shots: Shots) -> str:
    """Say "3 shots from Rifle"."""
    return _named(shots.count, shots.label)


def _named(count: int, label: str) -> str:
    return counted(count, "shot") + (f" from {label}" if label else "")


def _ask(runs: Sequence[tuple[Shots, int]]) -> Asking:
    """Two runs of one weapon may be dealt to different teams, so each is numbered."""
    if len(runs) == 1:
        return f"Roll to hit: each {runs[0][1]}+ is a hit.", ()
    return "Roll to hit, for each weapon in turn.", [
        f"{shots.label} (group {number}), hitting on {score}+"
        for number, (shots, score) in enumerate(runs, 1)
        for _ in range(shots.count)
    ]
