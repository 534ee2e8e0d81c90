"""Shooting at armored vehicles."""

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
from umpire.rules.flames_of_war.motivation import Motivation
from umpire.rules.flames_of_war.shooting.odds import loss_odds
from umpire.rules.flames_of_war.shooting.volley import Armor, Rating, TargetTeam, ToHitModifier
from umpire.rules.flames_of_war.teams import Condition, Teams
from umpire.rules.trace import Trace
from umpire.rules.values import Open, doc

AntiTank = Annotated[Rating, doc("The weapon's anti-tank rating.")]


class ArmoredTarget(Target, frozen=True):
    """The armored vehicles that are shot at."""

    motivation: Annotated[Motivation, doc("The crews' motivation.")]
    armor: Annotated[
        Rating,
        doc(
            "The armor rating of the side that is hit. For infantry, guns or trucks, which have "
            "none, ask `casualties` instead."
        ),
    ]


class OtherAntiTankWeapon(OtherWeapon, frozen=True):
    """More shots in the same volley at armor."""

    anti_tank: AntiTank


class DamageOutcomeRequest(ShootingRequest, frozen=True):
    """Shots at one kind of armored vehicle."""

    anti_tank: AntiTank
    target: Annotated[ArmoredTarget, doc("What is shot at.")]
    to_hit_modifier: ToHitModifier = 0
    other_weapons: OtherWeapons[OtherAntiTankWeapon] = ()

    def weapons(self) -> list[tuple[Weapon, int]]:
        return [(self, self.anti_tank), *[(each, each.anti_tank) for each in self.other_weapons]]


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

    It is only for armored vehicles: for infantry, guns and trucks, ask `casualties`. To learn how
    many `shots` a company has, give its weapons to `fire-eligibility`.
    """
    target = request.target
    tank = TargetTeam("", Condition.FIGHTING, Armor(target.armor, target.armor), target.motivation)
    volley = request.volley_at(target, tank, target.teams.bailed_out)

    def resolve(dice: Dice, trace: Trace) -> DamageOutcomeResult:
        return DamageOutcomeResult(*shoot(volley, target, dice, trace))

    return answer_with_dice(request, resolve, lambda: loss_odds(volley))


DAMAGE_OUTCOME = Operation(
    "fow_damage_outcome",
    damage_outcome,
    {
        "distance_unit": "inches",
        "range": 20,
        "shots": 6,
        "anti_tank": 7,
        "firepower": 4,
        "target": {
            "skill": "conscript",
            "motivation": "fearless",
            "armor": 1,
            "teams": {"fighting": 5, "destroyed": 0},
        },
        "dice": {"seed": "c41d7e02"},
        "include_odds": True,
    },
)
