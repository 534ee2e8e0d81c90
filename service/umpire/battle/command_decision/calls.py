"""Starting and playing a Command Decision battle."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from umpire.battle import calls
from umpire.battle.calls import Actions, Game, IncludeBarred, IncludeOptions, StartBattleAnswer
from umpire.battle.command_decision.actions.endings import TURN
from umpire.battle.command_decision.contradictions import contradictions
from umpire.battle.command_decision.forces import Group, Side, Unit, rating_faults
from umpire.battle.command_decision.state import (
    OPERATIONAL,
    Battle,
    SideState,
    StandState,
    Step,
    UnitState,
)
from umpire.battle.command_decision.table import ACTIONS, Action
from umpire.battle.reducer import PlayResult
from umpire.battle.state import Sides, member_ids, new_roster_faults
from umpire.calls.dice_answer import DiceAnswer, IncludeOdds, ManyFaces, Seed
from umpire.faults import refuse_any, under
from umpire.rules.command_decision.house_rules import CdHouseRules, DamageTable
from umpire.rules.trace import Trace
from umpire.rules.values import Closed, doc

_GAME = Game(ACTIONS, contradictions)


class StartBattleRequest(Closed, frozen=True):
    """The forces of a new battle."""

    sides: Annotated[Sides[Side], doc("The two sides. They act together.")]
    house_rules: Annotated[
        CdHouseRules | UnsetType, doc("Your club's own rules, which the battle keeps.")
    ] = UNSET


class BattleDice(Closed, frozen=True):
    """Where a battle's ten-sided dice come from. Leave it empty, and the service rolls."""

    rolls: Annotated[
        ManyFaces[Annotated[int, Meta(ge=0, le=10)]] | UnsetType,
        doc("Your own dice for these actions; 0 is 10. If they run out, you get `next_roll`."),
    ] = UNSET
    seed: Seed = UNSET


class PlayRequest(Closed, frozen=True):
    """A battle, and what the players do next."""

    battle: Annotated[Battle, doc("The battle, as it was last returned.")]
    actions: Actions[Action]
    dice: Annotated[BattleDice | UnsetType, doc("Your own dice, or the battle's seed.")] = UNSET
    include_odds: IncludeOdds = False
    include_barred: IncludeBarred = False
    include_options: IncludeOptions = True


def start_battle(request: StartBattleRequest) -> StartBattleAnswer[Battle]:
    """Start a battle.

    Takes both forces, and gives a battle to store with its first options. The ratings, range
    bands and hits in the example are illustrative: use your own rulebook's.
    """
    rosters = [(s.id, [(unit.id, unit.stands) for unit in s.units]) for s in request.sides]
    refuse_any(new_roster_faults(rosters, "stands"))
    refuse_any(
        fault
        for s, side in enumerate(request.sides)
        for u, unit in enumerate(side.units)
        for fault in under(f"/sides/{s}/units/{u}/stands", rating_faults(unit.stands))
    )
    battle = Battle(
        format=1,
        house_rules=request.house_rules,
        turn=1,
        step=Step.FIRE,
        dice_thrown=0,
        sides=tuple(SideState(s.id, units=tuple(map(_fresh_unit, s.units))) for s in request.sides),
    )
    trace = Trace()
    trace.note(TURN, "The fire step of turn 1 begins.")
    return calls.start(_GAME, _without_empty_table(battle), trace)


def play(request: PlayRequest) -> DiceAnswer[PlayResult[Battle]]:
    """Play a battle.

    Plays actions in order, up to the first that the rules forbid, and says what changed and what
    may be done next. Umpire throws to hit from the numbers that the players give. They read an
    AFV's damage, and the result of a close combat, from their own rulebook.
    """
    return calls.play(_GAME, replace(request, battle=_without_empty_table(request.battle)))


def _fresh_unit(unit: Unit) -> UnitState:
    stands = tuple(stand for group in unit.stands for stand in _fresh_stands(group))
    return UnitState(unit.id, unit.morale, groups=unit.stands, stands=stands)


def _fresh_stands(group: Group) -> list[StandState]:
    movement, rate = group.movement_when(OPERATIONAL), group.rate_when(OPERATIONAL)
    ammunition = group.weapon.ammunition if group.weapon else UNSET
    return [
        StandState(each, OPERATIONAL, movement, rate, ammunition) for each in member_ids([group])
    ]


def _without_empty_table(battle: Battle) -> Battle:
    """Drop a damage table that has no rows, since a battle never holds an empty object."""
    if battle.house.damage_table != DamageTable():
        return battle
    return replace(battle, house_rules=replace(battle.house, damage_table=UNSET))
