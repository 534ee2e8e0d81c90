"""Ending a battle, in either game."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from umpire.battle.action import ActionBase, Referee, names
from umpire.battle.options import Offer
from umpire.battle.state import BattleT
from umpire.faults import Fault, unknown
from umpire.rules.catalogue import Rule
from umpire.rules.values import Id, doc


class EndBattleBase(ActionBase[BattleT, None], frozen=True):
    """The players end the battle. A game's own class gives the rule that the trace cites."""

    end_rule: ClassVar[Rule]

    winner: Annotated[
        Id | UnsetType, doc("The side that has won. Without it, a draw."), names("side")
    ] = UNSET

    @classmethod
    def actors(cls, battle: BattleT) -> Iterable[None]:
        return [None]

    @classmethod
    def offer(cls, battle: BattleT, actor: None) -> Offer:
        return Offer(label="End the battle")

    def faults(self, battle: BattleT) -> Iterator[Fault]:
        return side_faults("/winner", self.winner, battle)

    def actor(self, battle: BattleT) -> None:
        return None

    def play(self, battle: BattleT, actor: None, referee: Referee) -> BattleT:
        result = "It is a draw" if self.winner is UNSET else f"{self.winner} wins"
        referee.trace.note(self.end_rule, f"The players end the battle. {result}.")
        if self.winner is not UNSET:
            return won_by(battle, self.winner, referee)
        referee.show("battle_drawn")
        return replace(battle, drawn=True)


def won_by(battle: BattleT, side_id: str, referee: Referee) -> BattleT:
    """The battle once a side has won it."""
    referee.show("battle_won", side=side_id)
    return replace(battle, winner=side_id)


def side_faults(pointer: str, given: str | UnsetType, battle: BattleT) -> Iterator[Fault]:
    """The fault, if any, in a field that names a side."""
    if given is not UNSET and given not in (known := [side.id for side in battle.sides]):
        yield unknown(pointer, "side", given, known)


def result_faults(battle: BattleT) -> Iterator[Fault]:
    """What is contradictory in the way that a battle is said to have ended."""
    yield from side_faults("/winner", battle.winner, battle)
    if battle.drawn and battle.winner is not UNSET:
        yield Fault("/drawn", "A battle that has a winner is not drawn.")
