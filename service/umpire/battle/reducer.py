"""The one reducer: a battle and some actions give the next battle, for either game."""

from collections.abc import Sequence
from typing import Annotated, Generic

from msgspec import Meta
from msgspec.structs import replace

from umpire.battle.action import MAX_ACTIONS, BattleEvent, BattleOption, Tabletop
from umpire.battle.state import MAX_DICE_THROWN, BattleT
from umpire.battle.table import ActionTable
from umpire.faults import at_most, refuse_any, under
from umpire.rules.dice import Dice
from umpire.rules.findings import reasons_in
from umpire.rules.trace import Reasons, Trace
from umpire.rules.values import Closed, Open, doc


class PlayResult(Open, Generic[BattleT], frozen=True):
    """The battle afterwards, what changed, and what may be done next."""

    battle: Annotated[BattleT, doc("The battle after the actions that were played. Store it.")]
    applied: Annotated[int, Meta(ge=0, le=MAX_ACTIONS), doc("How many actions were played.")]
    reasons: Reasons
    events: Annotated[
        tuple[BattleEvent, ...], Meta(max_length=100_000), doc("What changed, in order.")
    ]
    options: Annotated[
        tuple[BattleOption, ...], Meta(max_length=10_000), doc("What may be done now.")
    ]


def reduce(
    table: ActionTable[BattleT],
    battle: BattleT,
    actions: Sequence[Closed],
    dice: Dice,
    trace: Trace,
) -> PlayResult[BattleT]:
    """Play actions in order, up to the first that the rules forbid. They have no faults so far."""
    tabletop = Tabletop(dice, trace)
    reasons: tuple[str, ...] = ()
    for index, sent in enumerate(actions):
        if index:  # An earlier action can take away a team that this one names.
            refuse_any(under(f"/actions/{index}", table.faults(battle, sent)))
        [action] = table.members([sent])
        actor = action.actor(battle)
        findings = table.judge(battle, action, actor)
        trace.tell(findings)
        if reasons := reasons_in(findings):
            break
        battle = action.play(battle, actor, tabletop)
        tabletop.playing += 1
    thrown = at_most(MAX_DICE_THROWN, battle.dice_thrown + len(dice.used), "/battle/dice_thrown")
    battle = replace(battle, dice_thrown=thrown)
    events = tuple(tabletop.events)
    return PlayResult(battle, tabletop.playing, reasons, events, table.options(battle))
