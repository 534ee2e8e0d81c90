"""The reducer: a battle and some actions in, the next battle and its events out."""

from collections.abc import Sequence
from typing import Annotated, Generic

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle.action import Referee
from umpire.battle.options import MAX_ACTIONS, Barred, BattleEvent, BattleOption
from umpire.battle.state import MAX_DICE_THROWN, BattleT
from umpire.battle.table import ActionTable
from umpire.faults import at_most, refuse_any, under
from umpire.rules import work
from umpire.rules.findings import reasons_in
from umpire.rules.odds import Odds
from umpire.rules.trace import Reasons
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
        tuple[BattleOption, ...],
        Meta(max_length=10_000),
        doc("What may be done now. Empty if `include_options` is false."),
    ]
    barred: Annotated[
        Annotated[tuple[Barred, ...], Meta(max_length=10_000)] | UnsetType,
        doc("Present with `include_barred`: what each unit is not offered in this step, and why."),
    ] = UNSET


def reduce(
    table: ActionTable[BattleT],
    battle: BattleT,
    actions: Sequence[Closed],
    referee: Referee,
    odds: Odds | None = None,
) -> PlayResult[BattleT]:
    """Play actions in order, up to the first that the rules forbid. They have no faults so far.

    The result has no options yet. Any `odds` are filled with the first action's, before its dice
    are thrown and can run out.
    """
    reasons: tuple[str, ...] = ()
    for index, sent in enumerate(actions):
        work.count(work.Work.ACTION)
        if index:  # An earlier action can take away a team that this one names.
            refuse_any(under(f"/actions/{index}", table.faults(battle, sent)))
        [action] = table.members(sent)
        actor = action.actor(battle)
        findings = table.judge(battle, action, actor)
        referee.trace.tell(findings)
        if reasons := reasons_in(findings):
            break
        if odds is not None and not index:
            odds.update(action.odds(battle, actor))
        battle = action.play(battle, actor, referee)
        referee.playing += 1
    thrown = battle.dice_thrown + len(referee.dice.used)
    battle = replace(battle, dice_thrown=at_most(MAX_DICE_THROWN, thrown, "/battle/dice_thrown"))
    return PlayResult(battle, referee.playing, reasons, tuple(referee.events), ())
