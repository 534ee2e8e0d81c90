"""A club's own Flames of War rules, and the printed ones that they replace."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.flames_of_war.d6 import D6
from umpire.rules.flames_of_war.distance import DistanceUnit, Limit, converted
from umpire.rules.values import Closed, Distance, doc, measured

PRINTED_MOVE = Limit(inches=6, cm=15)
PRINTED_WAVE_SCORE = 4


class FowHouseRules(Closed, frozen=True):
    """A club's own Flames of War rules. Store them once, and send them with any call."""

    hen_and_chicks_move: Annotated[
        Distance | UnsetType,
        doc("How far a tank may move without stopping the shooting."),
        Meta(extra_json_schema={"x-printed": PRINTED_MOVE._asdict()}),
    ] = UNSET
    wave_score: Annotated[
        D6 | UnsetType,
        doc("The score that brings on a new wave."),
        Meta(extra_json_schema={"x-printed": PRINTED_WAVE_SCORE}),
    ] = UNSET
    distance_unit: Annotated[
        DistanceUnit | UnsetType,
        doc("The unit of the distances here, at 2.5 cm an inch. Without it, the request's."),
    ] = UNSET

    def move_limit(self, unit: DistanceUnit) -> float:
        """How far a tank may move under Hen and Chicks."""
        if self.hen_and_chicks_move is UNSET:
            return PRINTED_MOVE.on(unit)
        return measured(converted(self.hen_and_chicks_move, self.distance_unit or unit, unit))


NO_HOUSE_RULES = FowHouseRules()
