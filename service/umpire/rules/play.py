"""What operations with dice share: their answer, and stopping to ask for a roll."""

from collections.abc import Callable
from typing import Annotated, Generic, Protocol, TypeVar

from msgspec import UNSET, Meta, UnsetType

from umpire.rules.dice import MAX_ROLLS, Dice, Faces, NextRoll, OutOfDiceError
from umpire.rules.odds import Chance
from umpire.rules.trace import ResultT, Steps, Trace
from umpire.rules.values import Open, doc

IncludeOdds = Annotated[bool, doc("Also give the exact chances, as they are before any roll.")]

WORK_OF_A_FEW_DICE = 100
"""The work of finding odds by running a rule down every path."""


class DiceOptions(Protocol):
    """Either game's `dice` object."""

    @property
    def rolls(self) -> tuple[int, ...] | UnsetType: ...
    @property
    def seed(self) -> str | UnsetType: ...


class Rolling(Protocol):
    """Either game's request for an operation with dice."""

    @property
    def dice(self) -> DiceOptions | UnsetType: ...
    @property
    def include_odds(self) -> bool: ...


RollingT = TypeVar("RollingT", bound=Rolling)


class DiceAnswer(Open, Generic[ResultT], frozen=True, kw_only=True):
    """What was decided and why or, when your own dice ran out, what to roll next."""

    result: Annotated[
        ResultT | UnsetType, doc("What was decided. Absent while there is a `next_roll`.")
    ] = UNSET
    next_roll: Annotated[
        NextRoll | UnsetType, doc("Throw these, add them to `dice.rolls` and ask again.")
    ] = UNSET
    rolls: Annotated[
        Faces[Annotated[int, Meta(ge=1, le=10)]],
        doc("The faces used. Sent back as `dice.rolls`, they give the same result and trace."),
    ]
    unused_rolls: Annotated[
        int, Meta(ge=0, le=MAX_ROLLS), doc("How many of your own dice were left over.")
    ]
    odds: Annotated[
        Annotated[tuple[Chance, ...], Meta(max_length=2000)] | UnsetType,
        doc("Present with `include_odds`. Impossible values are left out."),
    ] = UNSET
    trace: Steps


def play(
    request: RollingT,
    resolve: Callable[[RollingT, Dice, Trace], ResultT],
    odds: Callable[[RollingT], list[Chance]],
) -> DiceAnswer[ResultT]:
    """Resolve a request with the dice that it asks for."""
    options = request.dice
    dice = Dice(UNSET) if options is UNSET else Dice(options.rolls, options.seed)
    trace = Trace()
    result: ResultT | UnsetType = UNSET
    next_roll: NextRoll | UnsetType = UNSET
    try:
        result = resolve(request, dice, trace)
    except OutOfDiceError as stop:
        next_roll = stop.next_roll
    return DiceAnswer(
        result=result,
        next_roll=next_roll,
        rolls=tuple(dice.used),
        unused_rolls=dice.unused,
        odds=tuple(odds(request)) if request.include_odds else UNSET,
        trace=tuple(trace.steps),
    )
