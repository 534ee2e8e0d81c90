"""What one hit does to one team. The roll and the odds both ask here, so they cannot disagree."""

from enum import StrEnum, auto
from functools import cache, lru_cache

from msgspec import Struct

from umpire.rules.catalogue import Rule, rule
from umpire.rules.dice import Die
from umpire.rules.flames_of_war.d6 import FACES, at_least
from umpire.rules.flames_of_war.shooting.volley import (
    NO_SAVE,
    Armor,
    Protection,
    Shots,
    TargetTeam,
    Volley,
)
from umpire.rules.flames_of_war.sources import (
    FOURTH_EDITION,
    HOW_TO_PLAY,
    PLAYERS_SUMMARY,
    QUICK_REFERENCE,
)
from umpire.rules.flames_of_war.teams import Condition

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
SAVE = rule(
    "fow.shooting.save",
    "Saves without armor",
    "Infantry, tank riders among them, save a hit on 3+, and guns and unarmored vehicles on 5+. In "
    "a battle, a team may be given another `save`.",
    QUICK_REFERENCE,
)
UNSAVED = rule(
    "fow.shooting.unsaved",
    "A failed save",
    "A failed save destroys the team. In bulletproof cover, it does so only if the shooter then "
    "passes a firepower test.",
    HOW_TO_PLAY,
)
UNSAVED_IN_A_FIGHT = rule(
    "fow.assault.no_save",
    "No save in a fight",
    "An unarmored team that is hit in a fight has no save, and is destroyed.",
    PLAYERS_SUMMARY,
)


class Effect(StrEnum):
    """What a hit comes to, once its save and firepower test are thrown."""

    NOTHING = "no effect"
    BAILS_OUT = "bail-out"
    DESTROYS = "kill"


class Save(StrEnum):
    """How a save went. Armor has the first three."""

    STOPPED = auto()
    EQUAL = auto()
    THROUGH = auto()
    SAVED = auto()
    FAILED = auto()
    FAILED_IN_COVER = "failed in cover"


# What each save comes to if a firepower test fails, and if it passes.
_EFFECTS = {
    Save.STOPPED: (Effect.NOTHING, Effect.NOTHING),
    Save.EQUAL: (Effect.NOTHING, Effect.BAILS_OUT),
    Save.THROUGH: (Effect.BAILS_OUT, Effect.DESTROYS),
    Save.SAVED: (Effect.NOTHING, Effect.NOTHING),
    Save.FAILED: (Effect.DESTROYS, Effect.DESTROYS),
    Save.FAILED_IN_COVER: (Effect.NOTHING, Effect.DESTROYS),
}
TESTED = frozenset(save for save, (fails, passes) in _EFFECTS.items() if fails != passes)
"""The saves that call for a firepower test."""
HARMLESS = frozenset({Save.STOPPED, Save.SAVED})


class Blow(Struct, frozen=True, eq=False, gc=False):
    """What a run of shots can do to one kind of team."""

    shots: Shots
    save: Die[Save]
    save_rule: Rule
    result_rule: Rule
    terms: str
    """What the save is up against, in words."""

    @property
    def armored(self) -> bool:
        """Whether the team saves with its armor."""
        return self.save_rule is ARMOR_SAVE


Exposure = tuple[Protection, bool, bool]
"""What a team has against some shots: its protection, whether they see its side, and cover."""


def exposure(team: TargetTeam, shots: Shots) -> Exposure:
    """How a team stands against some shots. A gun shield is cover against those from its front."""
    flanked = shots.side_armor or team.id in shots.flanked
    return team.protection, flanked, team.in_cover or (team.gun_shield and not flanked)


def blow(volley: Volley, shots: Shots, exposed: Exposure) -> Blow:
    """Set some shots against a team's armor or save."""
    protection, flanked, in_cover = exposed
    if not isinstance(protection, Armor):
        die = _unarmored_save(protection, in_cover)
        if protection == NO_SAVE:
            return Blow(shots, die, UNSAVED_IN_A_FIGHT, UNSAVED_IN_A_FIGHT, "are not allowed")
        return Blow(shots, die, SAVE, UNSAVED, f"at {protection}+")
    if volley.from_above:
        facing, armor = "top armor", protection.from_above
    else:
        facing, armor = ("side armor", protection.side) if flanked else ("armor", protection.front)
    far = volley.at_long_range(shots)
    terms = (
        f"for {facing} {armor}{' +1 for range' if far else ''} against anti-tank {shots.anti_tank}"
    )
    return Blow(shots, _armor_save(shots.anti_tank - armor - far), ARMOR_SAVE, FIREPOWER, terms)


def can_harm(volley: Volley, shots: Shots) -> bool:
    """Whether some team that they may hit could fail to shrug a hit off."""
    exposures = {exposure(volley.teams[place], shots) for place in volley.places_for(shots)}
    return not all(HARMLESS.issuperset(blow(volley, shots, each).save) for each in exposures)


@cache
def firepower_test(save: Save, firepower: int) -> Die[Effect]:
    """What a hit comes to on each face. Unless its save is one of the `TESTED`, all are alike."""
    return tuple(_EFFECTS[save][passes] for passes in at_least(firepower))


@cache
def take_hit(condition: Condition, effect: Effect) -> tuple[Condition, bool]:
    """A team's condition after a hit, and whether it is then destroyed unless its crew holds."""
    if effect is Effect.DESTROYS or condition is Condition.DESTROYED:
        return Condition.DESTROYED, False
    if effect is Effect.BAILS_OUT:
        return Condition.BAILED_OUT, condition is Condition.BAILED_OUT
    return condition, False


@lru_cache(maxsize=128)
def _armor_save(equal: int) -> Die[Save]:
    return tuple(
        Save.STOPPED if face > equal else Save.THROUGH if face < equal else Save.EQUAL
        for face in FACES
    )


@lru_cache(maxsize=16)
def _unarmored_save(score: int, bulletproof_cover: bool) -> Die[Save]:
    failed = Save.FAILED_IN_COVER if bulletproof_cover else Save.FAILED
    return tuple(Save.SAVED if passes else failed for passes in at_least(score))
