"""`start-battle` and `play` for either game: what is checked before anything is played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Raw
from msgspec.json import encode
from msgspec.structs import replace

from umpire.battle import size
from umpire.battle.action import EndStepBase, Referee
from umpire.battle.ending import EndBattleBase
from umpire.battle.options import MAX_ACTIONS, Barred
from umpire.battle.reducer import PlayResult, reduce
from umpire.battle.state import BattleBase, BattleT
from umpire.battle.table import ActionTable
from umpire.calls.dice_answer import DiceAnswer, Rolling, answer_with_dice
from umpire.faults import Fault, refuse_any, under
from umpire.rules.dice import Dice
from umpire.rules.odds import Odds
from umpire.rules.trace import Steps, Trace
from umpire.rules.values import Closed, Open, T, doc
from umpire.rules.work import Work, count, count_sentence

Actions = Annotated[
    tuple[T, ...],
    Meta(max_length=MAX_ACTIONS),
    doc("Played in order, up to the first that is forbidden. With none, you get the options."),
]

IncludeBarred = Annotated[
    bool, doc("Also say why each unit is not offered a kind of action that this step has.")
]

IncludeOptions = Annotated[
    bool, doc("Give the next `options`. A client that never reads them is quicker without.")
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
    @property
    def include_barred(self) -> bool: ...
    @property
    def include_options(self) -> bool: ...


class StartBattleAnswer(Open, Generic[BattleT], frozen=True):
    """A new battle, with its first options."""

    result: Annotated[PlayResult[BattleT], doc("The battle as it begins.")]
    trace: Steps


def start(game: Game[BattleT], battle: BattleT, trace: Trace) -> StartBattleAnswer[BattleT]:
    """Answer with a new battle, unless it is too large to be sent back in."""
    size.check_new(battle)
    result = PlayResult(battle, 0, (), (), game.table.options(battle))
    count(Work.OPTION, len(result.options))
    return StartBattleAnswer(result, tuple(trace.steps))


def play(game: Game[BattleT], request: Playing[BattleT]) -> DiceAnswer[PlayResult[BattleT]]:
    """Check a battle and its actions, and play them with the dice that are asked for."""
    battle = request.battle
    refuse_any(under("/battle", game.contradictions(battle)))
    if len(request.actions) > 1:
        _count_passes(battle, len(request.actions) - 1)
    refuse_any(_action_faults(game, request))
    odds: Odds = {}

    def resolve(dice: Dice, trace: Trace) -> PlayResult[BattleT]:
        wanted = odds if request.include_odds else None
        result = reduce(game.table, battle, request.actions, Referee(dice, trace), wanted)
        if result.applied and not size.is_small(result.battle):
            size.check_growth(battle, result.battle, by_choice=not _is_needed(game, request))
        if request.include_options:
            result = replace(result, options=game.table.options(result.battle))
            count(Work.OPTION, len(result.options))
        if result.applied > 1:  # Events repeat long ids at no cost, until they are written out.
            for event in result.events:
                count(Work.BYTE, len(encode(event)))
        if request.include_barred:
            return replace(result, barred=tuple(_barred(game, result.battle)))
        return result

    return answer_with_dice(request, resolve, lambda: odds, battle.dice_thrown)


def encode_played(answer: DiceAnswer[PlayResult[BattleT]]) -> bytes:
    """Write an answer of `play`. Its battle has been written already, to see how large it is."""
    if result := answer.result:
        answer = replace(answer, result=replace(result, battle=Raw(result.battle.as_json)))
    return encode(answer)


def _is_needed(game: Game[BattleT], request: Playing[BattleT]) -> bool:
    """Whether this is one action that the game cannot go on without: an ending, or what is due."""
    [first] = game.table.members(request.actions[0])
    return len(request.actions) == 1 and (
        isinstance(first, EndStepBase | EndBattleBase)
        or any(option.due for option in game.table.options(request.battle))
    )


def _count_passes(battle: BattleT, passes: int) -> None:
    """Each action goes over the whole battle, to see what is due."""
    count(Work.UNIT, passes * len(battle.units))
    count(Work.MEMBER, passes * sum([group.count for u in battle.units for group in u.groups]))


def _barred(game: Game[BattleT], battle: BattleT) -> Iterator[Barred]:
    for each in game.table.barred(battle):
        count_sentence(each.text)
        yield each


def _action_faults(game: Game[BattleT], request: Playing[BattleT]) -> Iterator[Fault]:
    for index, sent in enumerate(request.actions):
        yield from under(f"/actions/{index}", game.table.faults(request.battle, sent))
