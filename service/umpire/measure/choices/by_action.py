"""Going through a battle's options, and measuring what each one needs."""

from collections.abc import Callable

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from umpire.battle.flames_of_war.actions.bases import LedTest
from umpire.battle.flames_of_war.state import Battle, Step
from umpire.battle.flames_of_war.table import ACTIONS
from umpire.battle.flames_of_war.turn import TURN
from umpire.battle.flames_of_war.units import UnitState
from umpire.battle.options import BattleOption
from umpire.measure.choices import (
    arrivals,
    assaults,
    bombardments,
    leaders,
    moves,
    objectives,
    passengers,
    volleys,
)
from umpire.measure.layout import Layout
from umpire.measure.moving.called_for import CalledFor
from umpire.measure.moving.ground import refuse_bad_edge
from umpire.measure.moving.tokens import allowances, check_placed, gone
from umpire.measure.result import MeasureResult, Placement, RefusedChoice
from umpire.measure.survey import Survey
from umpire.rules.prose import words
from umpire.rules.trace import Answer

_OF_A_UNIT: dict[str, Callable[[Survey, BattleOption, UnitState], None]] = {
    "move": moves.move,
    "dig_in": moves.dig_in,
    "shoot": volleys.volleys,
    "defensive_fire": volleys.volleys,
    "bombard": bombardments.bombard,
    "assault": assaults.assault,
    "fight": assaults.fight,
    "counterattack": assaults.counterattack,
    "consolidate": assaults.consolidate,
    "break_off": assaults.break_off,
    "wave_roll": arrivals.wave_roll,
    "deploy_wave": arrivals.deploy_wave,
    "arrive": arrivals.arrive,
    "mount": passengers.mount,
    "dismount": passengers.dismount,
    "send_to_rear": passengers.send_to_rear,
}

_OF_A_SIDE: dict[str, Callable[[Survey, BattleOption], None]] = {
    "claim_objective": objectives.claim_objective,
    "commander_roll": leaders.commander_roll,
    "end_step": moves.end_step,
}

_NO_FACTS = {
    "company_morale",
    "rally",
    "remount",
    "free",
    "reserves_roll",
    "platoon_morale",
    "give_up",
    "stormtrooper",
}
"""These need nothing measured: an option names all that its action holds."""

_LEFT_OUT = {"record", "lose_commander", "end_battle"}
"""These report what the players have settled among themselves."""

KNOWN_ACTIONS = {*_OF_A_UNIT, *_OF_A_SIDE, *_NO_FACTS, *_LEFT_OUT}
"""Any other kind of action gives no choice. A test holds this to the battle's own list."""

_KINDS = {row.name: row.kind for row in ACTIONS.rows}


# Points that all but coincide make a line of no length, and numpy and shapely would warn of each.
@np.errstate(all="ignore")
def all_choices(
    battle: Battle,
    layout: Layout,
    unit: str | UnsetType,
    include_odds: bool,
    include_placements: bool,
) -> Answer[MeasureResult]:
    """The choices of every option, or of one unit's. The layout has no faults."""
    refuse_bad_edge(layout, battle.distance_unit)
    survey, placements = Survey(battle, layout, include_odds, include_placements), list[Placement]()
    if include_placements:
        survey, placements = _once_placed(survey, unit)
    if battle.step is Step.MOVEMENT:
        survey.paths.read(_asked(battle, unit))
    unplaced = list(check_placed(survey))
    for option in survey.options:
        if option.action in _LEFT_OUT or unit not in (UNSET, option.unit):
            continue
        if unplaced:
            survey.refuse(option, *unplaced)
        else:
            _measure(survey, option)
    if not unplaced:
        assaults.forfeited(survey, unit)
    if ending := battle.ending():
        survey.trace.tell([ending])
    elif unit is not UNSET and not (survey.choices or survey.refused):
        now = f"the {words(battle.step)} step of {battle.side}"
        survey.trace.note(TURN, f"This is {now}, and {unit} has nothing to do at this point.")
        barred = [b for b in ACTIONS.barred(battle) if b.unit == unit and b.action not in _LEFT_OUT]
        survey.refused += [RefusedChoice(**asdict(each)) for each in barred]
    result = MeasureResult(tuple(survey.choices), tuple(survey.refused))
    if include_placements:
        left = [
            each for one in _asked(battle, unit) for each in allowances(survey, survey.paths, one)
        ]
        result = replace(
            result, placements=tuple(placements), gone=gone(survey), allowances=tuple(left)
        )
    return survey.trace.answer(result)


def _asked(battle: Battle, only: str | UnsetType) -> list[UnitState]:
    return [unit for unit in battle.own.on_table if only in (UNSET, unit.id)]


def _once_placed(survey: Survey, only: str | UnsetType) -> tuple[Survey, list[Placement]]:
    """The moves that the battle calls for, and a survey of the table once they are made."""
    called_for = CalledFor(survey, survey.paths, _asked(survey.battle, only))
    survey = survey.with_places(called_for.places)
    survey.trace.tell(called_for.findings)
    for unit, findings in called_for.sent_back.items():
        if only in (UNSET, unit):
            survey.refuse(BattleOption("", unit=unit, action="move", due=False), *findings)
    return survey, list(map(Placement.of, called_for.places.values()))


def _measure(survey: Survey, option: BattleOption) -> None:
    if option.action in _OF_A_SIDE:
        _OF_A_SIDE[option.action](survey, option)
    elif option.action in _OF_A_UNIT:
        _OF_A_UNIT[option.action](survey, option, survey.battle.unit(str(option.unit)))
    elif option.action in _NO_FACTS:
        named = {"unit": option.unit, "side": option.side}
        fields = {name: value for name, value in named.items() if value is not UNSET}
        if isinstance(action := _KINDS[option.action](**fields), LedTest):
            leaders.offer_test(survey, option, action)
        else:
            survey.offer(option, [action])
