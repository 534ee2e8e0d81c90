"""The rules on their own, as a battle or a program composes them."""

from umpire.rules.dice import Dice
from umpire.rules.flames_of_war.company import Company, CompanyStatus, CompanyType
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.house_rules import NO_HOUSE_RULES
from umpire.rules.flames_of_war.teams import Strength
from umpire.rules.flames_of_war.waves import (
    EnemyTeam,
    FormUpVisibility,
    check_may_roll,
    roll_for_wave,
)
from umpire.rules.trace import Trace


def test_a_forbidden_wave_does_not_forbid_the_next_on_the_same_trace():
    company = Company("A", CompanyType.STRELKOVAYA, CompanyStatus.DESTROYED, Strength(0, 5))
    dice, trace = Dice([4]), Trace()

    def roll(*enemies):
        conditions = list(check_may_roll(company, enemies, DistanceUnit.INCHES))
        return roll_for_wave(company.id, conditions, NO_HOUSE_RULES, dice, trace)

    assert roll(EnemyTeam(8, FormUpVisibility.HIDDEN)) == "permanently_destroyed"
    assert roll() == "replaced"
