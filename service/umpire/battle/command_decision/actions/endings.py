"""Ending a step, a turn or the battle."""

from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from umpire.battle.action import EndStepBase, Referee
from umpire.battle.command_decision.actions.morale_checks import CARRIED_OVER, MoraleCheck
from umpire.battle.command_decision.actions.pin import with_pins
from umpire.battle.command_decision.stands import who
from umpire.battle.command_decision.state import ENDING, Battle, StandState, Step, UnitState, ids_of
from umpire.battle.ending import EndBattleBase
from umpire.battle.lasting import Lasts
from umpire.faults import at_most
from umpire.rules.catalogue import rule
from umpire.rules.command_decision.morale import CHECK_OWED
from umpire.rules.command_decision.pinning import pin_after
from umpire.rules.command_decision.sources import PLAYERS_PAGE
from umpire.rules.prose import listed, words
from umpire.rules.values import MAX_TURN
from umpire.rules.work import Work, count

TURN = rule(
    "cd.battle.turn",
    "The turn",
    "In each turn both sides fire, then check morale, then fight close combats.",
    PLAYERS_PAGE,
    ruling="Orders and movement are left to the players, so a hit, a pin, a forced-back result, "
    "a rally or a regrouping may be reported in any step.",
)


class EndStep(EndStepBase[Battle, Step], frozen=True):
    """End the step now being played, for both sides."""

    turn_rule = TURN

    def play(self, battle: Battle, actor: None, referee: Referee) -> Battle:
        if battle.step == Step.FIRE:
            battle = _without_return_fire(battle)
        if battle.step == Step.CLOSE_COMBAT:
            battle = _next_turn(battle, referee)
        elif battle.step == Step.MORALE:
            battle = replace(battle, step=Step.CLOSE_COMBAT)
        elif owing := [unit.id for unit in MoraleCheck.actors(battle)]:
            referee.trace.note(CHECK_OWED, f"{listed(owing)} must check morale for losses.")
            battle = replace(battle, step=Step.MORALE)
        else:
            referee.trace.note(CHECK_OWED, "No unit owes a check, so there is no morale step.")
            battle = replace(battle, step=Step.CLOSE_COMBAT)
        referee.trace.note(TURN, f"The {words(battle.step)} step of turn {battle.turn} begins.")
        referee.show("step_began", turn=battle.turn, step=battle.step.value)
        return battle


def _without_return_fire(battle: Battle) -> Battle:
    """Forget what let stands fire as they were before their hits."""
    for unit in battle.units:
        if hit := [Lasts.STEP.ended(stand) for stand in unit.stands if stand.before_hits]:
            battle = battle.with_unit(unit.with_stands(hit))
    return Lasts.STEP.ended(battle)


def _next_turn(battle: Battle, referee: Referee) -> Battle:
    turn = at_most(MAX_TURN, battle.turn + 1, "/battle/turn")
    sides = []
    for side in battle.sides:
        count(Work.GROUP, len(side.units))
        units = [_unit_in(turn, unit, referee) for unit in Lasts.TURN.ended_for_all(side.units)]
        sides.append(replace(side, units=tuple(units)))
    return replace(battle, turn=turn, step=Step.FIRE, sides=tuple(sides))


def _unit_in(turn: int, unit: UnitState, referee: Referee) -> UnitState:
    """A unit at the start of a turn: old pins end, and hits in close combat are carried over."""
    if carried := [stand for stand in unit.stands if stand.close_combat_hits]:
        text = f"{who(unit, carried)} was hit in close combat, which counts in turn {turn} too."
        referee.trace.note(CARRIED_OVER, text)
    if freed := [stand for stand in unit.stands if _pin_has_ended(stand, turn)]:
        unit = with_pins(unit, freed, partial(pin_after, causes=(), turn=turn, trace=referee.trace))
        referee.show("unpinned", unit=unit.id, stands=ids_of(freed))
    stands = Lasts.TURN.ended_for_all(unit.stands)
    if carried:
        pairs = zip(stands, unit.stands, strict=True)
        stands = tuple([replace(new, hits=old.close_combat_hits) for new, old in pairs])
    return replace(unit, stands=stands, carries_losses=bool(carried))


def _pin_has_ended(stand: StandState, turn: int) -> bool:
    return stand.pinned_through_turn is not UNSET and stand.pinned_through_turn < turn


class EndBattle(EndBattleBase[Battle], frozen=True):
    """End the battle: by a concession, the time limit or the scenario's own victory conditions."""

    end_rule = ENDING
