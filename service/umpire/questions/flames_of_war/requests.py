"""What any Flames of War request may carry: house rules and, where it rolls, dice."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.dice_answer import WORK_OF_A_FEW_DICE, Faces, IncludeOdds, Seed
from umpire.operation import Request
from umpire.rules.values import Closed, Distance, doc

D6 = Annotated[int, Meta(ge=1, le=6)]


class FowHouseRules(Closed, frozen=True):
    """A club's own Flames of War rules. Store them once, and send them with any call."""

    hen_and_chicks_move: Annotated[
        Distance | UnsetType,
        doc("How far a tank may move without stopping the shooting, in the request's unit."),
    ] = UNSET
    wave_score: Annotated[D6 | UnsetType, doc("The score that brings on a new wave.")] = UNSET


class FowDice(Closed, frozen=True):
    """Where the six-sided dice come from. Leave it empty, and the service rolls."""

    rolls: Annotated[
        Faces[D6] | UnsetType,
        doc("Your own dice, in order. If they run out, with no seed, the answer has `next_roll`."),
    ] = UNSET
    seed: Seed = UNSET


class FowRequest(Request, frozen=True, kw_only=True):
    """A Flames of War question."""

    house_rules: Annotated[FowHouseRules, doc("Your club's own rules.")] = FowHouseRules()


class FowDiceRequest(FowRequest, frozen=True, kw_only=True):
    """A Flames of War question that may need dice."""

    dice: Annotated[FowDice | UnsetType, doc("Your own dice, or a seed.")] = UNSET
    include_odds: IncludeOdds = False

    def work(self) -> int:
        return WORK_OF_A_FEW_DICE * self.include_odds
