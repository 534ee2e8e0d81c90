"""The morale checks that come before a close combat."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from umpire.rules.catalogue import rule
from umpire.rules.command_decision.house_rules import CdHouseRules
from umpire.rules.command_decision.morale import Check, UnitMorale, check_stands
from umpire.rules.command_decision.sources import newsletter
from umpire.rules.dice import Dice
from umpire.rules.odds import Odds, Trial, count_yes, trial
from umpire.rules.prose import counted
from umpire.rules.trace import Trace

CLOSE_COMBAT = rule(
    "cd.morale.close_combat",
    "Morale before close combat",
    "Every stand in contact with an enemy stand checks morale before close combat is resolved.",
    newsletter("Close Combat Morale"),
    ruling="Both sides check, each stand that is not eliminated in the order sent, against its "
    "own unit's modified morale.",
)


class InContact(NamedTuple):
    """A unit, and one or more of its surviving stands that touch the enemy."""

    unit: UnitMorale
    stands: Sequence[str]


def check_contact(
    contacts: Sequence[InContact], house: CdHouseRules, dice: Dice, trace: Trace
) -> list[tuple[str, str, Check]]:
    """Check every stand in contact. Each check comes with the names of its unit and stand."""
    count = sum(len(stands) for _, stands in contacts)
    text = f"{counted(count, 'stand')} in contact must check morale before the close combat."
    trace.note(CLOSE_COMBAT, text if count else "No surviving stand is in contact.", ruled=True)
    return [
        (unit.name, stand, check)
        for unit, stands in contacts
        for stand, check in zip(stands, check_stands(unit, stands, house, dice, trace), strict=True)
    ]


def odds_of_contact(contacts: Sequence[InContact]) -> Odds:
    """The weights of how many stands fail."""
    trials: Counter[Trial] = Counter()
    for unit, stands in contacts:
        trials[trial(unit.fails_on)] += len(stands)
    return {"stands_failed": count_yes(trials)}
