"""What any Command Decision request may carry: house rules and, where it rolls, dice."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.calls.dice_answer import Faces, IncludeOdds, Seed
from umpire.rules.command_decision.house_rules import NO_HOUSE_RULES, CdHouseRules
from umpire.rules.values import Closed, doc


class CdDice(Closed, frozen=True):
    """Where the ten-sided dice come from. Leave it empty, and the service rolls."""

    rolls: Annotated[
        Faces[Annotated[int, Meta(ge=0, le=10)]] | UnsetType,
        doc(
            "Your own dice, in order; 0 is read as 10. If they run out, with no seed, the answer "
            "has `next_roll`."
        ),
    ] = UNSET
    seed: Seed = UNSET


class CdRequest(Closed, frozen=True, kw_only=True):
    """A Command Decision question."""

    house_rules: Annotated[CdHouseRules, doc("Your club's own rules.")] = NO_HOUSE_RULES


class CdDiceRequest(CdRequest, frozen=True, kw_only=True):
    """A Command Decision question that needs dice."""

    dice: Annotated[CdDice | UnsetType, doc("Your own dice, or a seed.")] = UNSET
    include_odds: IncludeOdds = False
