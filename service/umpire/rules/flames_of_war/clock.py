"""A point in the game, as one side sees it."""

from enum import StrEnum, auto
from typing import NamedTuple


class TurnStep(StrEnum):
    """The four Soviet steps, and the enemy's half of the game turn before or after them.

    In the enemy's turn, send `enemy_turn_before` if the enemy took the game's first turn, and
    `enemy_turn_after` if the Soviets did.
    """

    ENEMY_TURN_BEFORE = auto()
    STARTING = auto()
    MOVEMENT = auto()
    SHOOTING = auto()
    ASSAULT = auto()
    ENEMY_TURN_AFTER = auto()


_ORDER = list(TurnStep)


class Moment(NamedTuple):
    """One step of one game turn."""

    turn: int
    step: TurnStep

    def has_reached(self, turn: int, step: TurnStep) -> bool:
        """Whether that step of that turn has begun."""
        return (self.turn, _ORDER.index(self.step)) >= (turn, _ORDER.index(step))


def step_name(step: TurnStep) -> str:
    """Say "the movement step" or "the enemy's turn"."""
    enemy = step in (TurnStep.ENEMY_TURN_BEFORE, TurnStep.ENEMY_TURN_AFTER)
    return "the enemy's turn" if enemy else f"the {step} step"
