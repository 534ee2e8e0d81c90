"""A club's own Command Decision rules."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.rules.values import Closed, OneOrMore, doc


class DamageRule(StrEnum):
    """How damaged results add up: by the newsletter's table, or two to disable any crew."""

    CREW_QUALITY = auto()
    STANDARD = auto()


class DamageCell(StrEnum):
    """What one more damaged result does."""

    NO_EFFECT = auto()
    DAMAGED = auto()
    DISABLED = auto()


class MoraleEffect(StrEnum):
    """What failing a morale check does."""

    PINNED = auto()
    FORCED_BACK = auto()
    SHAKEN = auto()
    DEMORALIZED = auto()


_Row = OneOrMore[DamageCell] | UnsetType


class DamageTable(Closed, frozen=True):
    """Your own rows: the effect of the first damaged result, the second, and so on.

    A row replaces that crew's row under either damage rule. Past its end, a vehicle is disabled.
    """

    green: Annotated[_Row, doc("The row for green crews.")] = UNSET
    trained: Annotated[_Row, doc("The row for trained crews.")] = UNSET
    experienced: Annotated[_Row, doc("The row for experienced crews.")] = UNSET
    veteran: Annotated[_Row, doc("The row for veteran crews.")] = UNSET
    elite: Annotated[_Row, doc("The row for elite crews.")] = UNSET


class CdHouseRules(Closed, frozen=True):
    """A club's own Command Decision rules. Store them once, and send them with any call."""

    damage_rule: Annotated[DamageRule, doc("How damage adds up.")] = DamageRule.CREW_QUALITY
    damage_table: Annotated[DamageTable | UnsetType, doc("Your own rows of the damage table.")] = (
        UNSET
    )
    morale_failures: Annotated[
        OneOrMore[MoraleEffect] | UnsetType,
        doc("The effect of failing by 1, by 2, and so on. The last covers all worse failures."),
    ] = UNSET


NO_HOUSE_RULES = CdHouseRules()
