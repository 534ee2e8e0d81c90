"""The call that measures a layout. Importing it does not load shapely or numpy."""

import os
from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.action import names, unknown_unit
from umpire.battle.flames_of_war.contradictions import contradictions
from umpire.battle.flames_of_war.state import Battle
from umpire.calls.meter import BUDGET_USED, OVER_BUDGET
from umpire.faults import Fault, OverBudgetError, refuse_any, under
from umpire.measure import rulings  # noqa: F401 (The catalogue lists them before any is applied.)
from umpire.measure.layout import Layout, layout_faults
from umpire.measure.moving import rulings as moving_rulings  # noqa: F401 (Likewise.)
from umpire.measure.result import MeasureResult
from umpire.rules.trace import Answer
from umpire.rules.values import Closed, Id, doc


class MeasureRequest(Closed, frozen=True):
    """A battle, and where everything in it stands."""

    battle: Annotated[Battle, doc("The battle, as it was last returned.")]
    layout: Annotated[Layout, doc("The table as it is now.")]
    unit: Annotated[Id | UnsetType, doc("Give only this unit's choices."), names("unit")] = UNSET
    include_odds: Annotated[bool, doc("Also give the exact means of each choice.")] = False
    include_placements: Annotated[
        bool, doc("Also say where tokens go, which are gone, and how far each may move.")
    ] = False


def measure(request: MeasureRequest) -> Answer[MeasureResult]:
    """Measure a layout.

    Turns where the teams and terrain stand into complete actions that `play` accepts, with their
    ranges, sight, cover and facing. It throws no dice, and changes nothing.
    """
    refuse_any(under("/battle", contradictions(request.battle)))
    refuse_any(_faults(request))
    # numpy reads this as it is first imported. Nothing here gains from a thread for each processor.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from umpire.measure.choices.by_action import all_choices  # noqa: PLC0415 (It is slow to load.)

    try:
        return all_choices(
            request.battle,
            request.layout,
            request.unit,
            request.include_odds,
            request.include_placements,
        )
    except OverBudgetError as error:
        if error.faults != (OVER_BUDGET,):
            raise
        raise OverBudgetError(Fault("", f"{BUDGET_USED} {_less_work(request)}")) from None


def _less_work(request: MeasureRequest) -> str:
    """Say how this request could ask for less."""
    layout = request.layout
    ways = {
        "Ask for one `unit` at a time.": request.unit is UNSET,
        "Leave out `include_odds`.": request.include_odds,
        "Give each `path` fewer points.": any(len(team.path or ()) > 1 for team in layout.teams),
        "Give the terrain fewer pieces or points.": bool(layout.terrain),
        "Leave out `include_placements`.": request.include_placements,
    }
    helpful = [way for way, applies in ways.items() if applies]
    return " ".join(helpful) or "Spread the teams out, or give them shorter ids."


def _faults(request: MeasureRequest) -> Iterator[Fault]:
    yield from under("/layout", layout_faults(request.layout, request.battle))
    if request.unit is not UNSET and not request.battle.find(request.unit):
        yield unknown_unit("/unit", request.unit, request.battle)
