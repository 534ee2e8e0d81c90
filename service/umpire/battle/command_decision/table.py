"""The actions of a Command Decision battle: when each is offered, and when it is due."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.command_decision.actions.endings import TURN, EndBattle, EndStep
from umpire.battle.command_decision.actions.fire import Fire
from umpire.battle.command_decision.actions.hit import Hit, who_owes_a_report
from umpire.battle.command_decision.actions.morale_checks import Contact, MoraleCheck
from umpire.battle.command_decision.actions.morale_effects import (
    ForcedBack,
    ReportEffect,
    who_owes_forced_back,
)
from umpire.battle.command_decision.actions.pin import Pin
from umpire.battle.command_decision.actions.recovery import Rally, Regroup
from umpire.battle.command_decision.stands import DUE
from umpire.battle.command_decision.state import Battle, Step
from umpire.battle.table import ActionTable, Due, Offered
from umpire.rules.values import Closed, doc


class Action(Closed, frozen=True):
    """One thing that a player does or reports. Give exactly one member."""

    fire: Annotated[Fire | UnsetType, doc("Fire, in the fire step."), Offered(Step.FIRE)] = UNSET
    hit: Annotated[
        Hit | UnsetType,
        doc("Report a hit, in any step. Due for each hit that is thrown on an AFV."),
        Offered(),
        Due(Step.FIRE, rank=0, owing=who_owes_a_report),
    ] = UNSET
    pin: Annotated[Pin | UnsetType, doc("Pin stands, in any step."), Offered()] = UNSET
    morale_check: Annotated[
        MoraleCheck | UnsetType,
        doc("Check a unit's morale. Due in the morale step, after a hit or a loss."),
        Due(Step.MORALE, rank=0),
    ] = UNSET
    contact: Annotated[
        Contact | UnsetType,
        doc("Check morale for stands in contact, in the close combat step."),
        Offered(Step.CLOSE_COMBAT),
    ] = UNSET
    morale_effect: Annotated[
        ReportEffect | UnsetType,
        doc("Say what a failed check does. Due after one, without `morale_failures`."),
        Due(Step.MORALE, Step.CLOSE_COMBAT, rank=0),
    ] = UNSET
    forced_back: Annotated[
        ForcedBack | UnsetType,
        doc("Force stands back, in any step. Due after that effect of a failed check."),
        Offered(),
        Due(Step.MORALE, Step.CLOSE_COMBAT, rank=0, owing=who_owes_forced_back),
    ] = UNSET
    rally: Annotated[Rally | UnsetType, doc("Rally stands, in any step."), Offered()] = UNSET
    regroup: Annotated[
        Regroup | UnsetType,
        doc("Make one stand of two that are destroyed, in any step."),
        Offered(),
    ] = UNSET
    end_battle: Annotated[EndBattle | UnsetType, doc("End the battle, in any step."), Offered()] = (
        UNSET
    )
    end_step: Annotated[EndStep | UnsetType, doc("End the step."), Offered()] = UNSET


ACTIONS: ActionTable[Battle] = ActionTable(Action, Step, TURN, DUE)
