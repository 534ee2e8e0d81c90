"""What any Flames of War request may carry: house rules and, where it rolls, dice."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.calls.dice_answer import Faces, IncludeOdds, Seed
from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.house_rules import NO_HOUSE_RULES, FowHouseRules
from umpire.rules.values import Closed, doc


class FowDice(Closed, frozen=True):
    """Where the six-sided dice come from. Leave it empty, and the service rolls."""

    rolls: Annotated[
        Faces[D6] | UnsetType,
        doc("Your own dice, in order. If they run out, with no seed, the answer has `next_roll`."),
    ] = UNSET
    seed: Seed = UNSET


class FowRequest(Closed, frozen=True, kw_only=True):
    """A Flames of War question."""

    house_rules: Annotated[FowHouseRules, doc("Your club's own rules.")] = NO_HOUSE_RULES


class FowDiceRequest(FowRequest, frozen=True, kw_only=True):
    """A Flames of War question that may need dice."""

    dice: Annotated[FowDice | UnsetType, doc("Your own dice, or a seed.")] = UNSET
    include_odds: IncludeOdds = False
