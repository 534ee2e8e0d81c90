"""`start-battle` and `play` for either game: what is checked first, and what a call costs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Meta
from msgspec.json import encode

from umpire.battle.action import MAX_ACTIONS
from umpire.battle.reducer import PlayResult, reduce
from umpire.battle.state import BattleBase, BattleT, GroupBase, heft_of
from umpire.battle.table import Action, ActionTable
from umpire.dice_answer import (
    WORK_OF_A_FEW_DICE,
    DiceAnswer,
    Rolling,
    answer_with_dice,
    work_of_dice,
)
from umpire.faults import ConflictError, Fault, refuse_any, under
from umpire.rules.dice import MAX_DICE
from umpire.rules.findings import allows
from umpire.rules.odds import Odds
from umpire.rules.trace import Steps, Trace
from umpire.rules.values import Closed, Open, T, doc

MAX_BATTLE_BYTES = 512 * 1024
"""Half a body, which leaves room for its actions and for a client's own spacing."""

_WORK_OF_AN_ACTION = 60

Actions = Annotated[
    tuple[T, ...],
    Meta(max_length=MAX_ACTIONS),
    doc("Played in order, up to the first that is forbidden. With none, you get the options."),
]

_BattleT_co = TypeVar("_BattleT_co", bound=BattleBase, covariant=True)  # type: ignore[type-arg]


class Game(NamedTuple, Generic[BattleT]):
    """All that the reducer needs to know of one game."""

    table: ActionTable[BattleT]
    contradictions: Callable[[BattleT], Iterable[Fault]]
    """What a battle's schema cannot rule out, and no game could have led to."""


class Playing(Rolling, Protocol[_BattleT_co]):
    """Either game's request to play."""

    @property
    def battle(self) -> _BattleT_co: ...
    @property
    def actions(self) -> Sequence[Closed]: ...


class StartBattleAnswer(Open, Generic[BattleT], frozen=True):
    """A new battle, with its first options."""

    result: Annotated[PlayResult[BattleT], doc("The battle as it begins.")]
    trace: Steps


def start(game: Game[BattleT], battle: BattleT, trace: Trace) -> StartBattleAnswer[BattleT]:
    """Answer with a new battle, unless it is too large to be sent back in."""
    if (size := len(encode(battle))) > MAX_BATTLE_BYTES:
        detail = (
            f"This battle would take {size:,} bytes, past the limit of {MAX_BATTLE_BYTES:,}. Use "
            "shorter names, or `count` for those that are alike."
        )
        raise ConflictError(Fault("/sides", detail))
    result = PlayResult(battle, 0, (), (), game.table.options(battle))
    return StartBattleAnswer(result, tuple(trace.steps))


def play(game: Game[BattleT], request: Playing[BattleT]) -> DiceAnswer[PlayResult[BattleT]]:
    """Check a battle and its actions, and play them with the dice that are asked for."""
    battle = request.battle
    _check(game, request)
    resolve = partial(reduce, game.table, battle, request.actions)
    return answer_with_dice(request, resolve, partial(_odds, game, request), battle.dice_thrown)


def work_of_start(units: Sequence[Sequence[GroupBase]]) -> int:
    """What it costs to write out units of these groups, which can be far larger than the body."""
    return 100 + 30 * len(units) + 3 * min(sum(map(heft_of, units)), MAX_BATTLE_BYTES // 10)


def work_of_play(game: Game[BattleT], request: Playing[BattleT]) -> int:
    """The most that a call can cost. The options name every unit, and an action may name one."""
    battle, units = request.battle, request.battle.units
    # The battle's size in bytes pays for going through it once.
    each = _WORK_OF_AN_ACTION + len(units) + (battle.heft() if len(request.actions) > 1 else 0)
    more = sum([action.work(battle) for action in game.table.members(request.actions)])
    work = len(units) * (len(units) + 30) + each * len(request.actions) + more
    work += work_of_dice(request, min(more, MAX_DICE))
    if request.include_odds and _is_sound(game, request) and (first := _first(game, request)):
        action, actor = first
        work += WORK_OF_A_FEW_DICE + each + action.work_of_odds(battle, actor)
    return work


def _check(game: Game[BattleT], request: Playing[BattleT]) -> None:
    refuse_any(under("/battle", game.contradictions(request.battle)))
    refuse_any(_action_faults(game, request))


def _is_sound(game: Game[BattleT], request: Playing[BattleT]) -> bool:
    return not any(game.contradictions(request.battle)) and not any(_action_faults(game, request))


def _action_faults(game: Game[BattleT], request: Playing[BattleT]) -> Iterator[Fault]:
    for index, sent in enumerate(request.actions):
        yield from under(f"/actions/{index}", game.table.faults(request.battle, sent))


def _first(game: Game[BattleT], request: Playing[BattleT]) -> tuple[Action, object] | None:
    """The first action and its actor, if there is one and it is allowed."""
    for action in game.table.members(request.actions[:1]):
        actor = action.actor(request.battle)
        if allows(game.table.judge(request.battle, action, actor)):
            return action, actor
    return None


def _odds(game: Game[BattleT], request: Playing[BattleT]) -> Odds:
    if first := _first(game, request):
        action, actor = first
        return action.odds(request.battle, actor)
    return {}
