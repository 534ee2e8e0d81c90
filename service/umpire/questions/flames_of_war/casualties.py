"""Shooting at infantry, guns and unarmored vehicles."""

from enum import StrEnum, auto
from typing import Annotated

from umpire.calls.dice_answer import DiceAnswer, answer_with_dice
from umpire.calls.operation import Operation
from umpire.questions.flames_of_war.shooting import (
    Hits,
    Losses,
    NewlyDestroyed,
    OtherWeapon,
    OtherWeapons,
    ScoreToHit,
    ShootingRequest,
    Target,
    TeamsAfterwards,
    Weapon,
    shoot,
)
from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.shooting.odds import loss_odds
from umpire.rules.flames_of_war.shooting.volley import TargetTeam, ToHitModifier, default_save
from umpire.rules.flames_of_war.teams import Condition, TeamType
from umpire.rules.odds import Odds
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc


class UnarmoredType(StrEnum):
    """The kind of team that is shot at. Infantry save on 3+, and the others on 5+."""

    INFANTRY = auto()
    GUN = auto()
    UNARMORED_VEHICLE = auto()


_TEAM_TYPE = {
    UnarmoredType.INFANTRY: TeamType.INFANTRY,
    UnarmoredType.GUN: TeamType.GUN,
    UnarmoredType.UNARMORED_VEHICLE: TeamType.TRANSPORT,
}


class UnarmoredTarget(Target, frozen=True):
    """The infantry, guns or unarmored vehicles that are shot at."""

    type: Annotated[UnarmoredType, doc("What kind of teams they are.")]
    bulletproof_cover: Annotated[bool, doc("They are in bulletproof cover.")] = False


class CasualtiesRequest(ShootingRequest, frozen=True):
    """Shots at one kind of unarmored team."""

    target: Annotated[UnarmoredTarget, doc("What is shot at.")]
    to_hit_modifier: ToHitModifier = 0
    other_weapons: OtherWeapons[OtherWeapon] = ()

    def weapons(self) -> list[tuple[Weapon, int]]:
        return [(self, 0), *[(each, 0) for each in self.other_weapons]]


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
    bulletproof cover, firepower tests. Only a battle covers pinning. For armored vehicles, ask
    `damage-outcome`.
    """
    target = request.target
    save = default_save(_TEAM_TYPE[target.type])
    team = TargetTeam("", Condition.FIGHTING, save, in_cover=target.bulletproof_cover)
    volley = request.volley_at(target, team)

    def resolve(dice: Dice, trace: Trace) -> CasualtiesResult:
        score, hits, destroyed, _, teams, changes = shoot(volley, target, dice, trace)
        return CasualtiesResult(score, hits, destroyed, teams, changes)

    def odds() -> Odds:
        return {"newly_destroyed": loss_odds(volley)["newly_destroyed"]}

    return answer_with_dice(request, resolve, odds)


CASUALTIES = Operation(
    "fow_casualties",
    casualties,
    {
        "distance_unit": "inches",
        "range": 12,
        "shots": 9,
        "firepower": 6,
        "target": {
            "type": "infantry",
            "skill": "trained",
            "concealed": True,
            "teams": {"fighting": 7, "destroyed": 2},
        },
        "dice": {"seed": "5b9f10aa"},
        "include_odds": True,
    },
)
