"""The table of Flames of War actions: when each is offered, and when it is due."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.actions.arrive import Arrive
from umpire.battle.flames_of_war.actions.claim_objective import ClaimObjective
from umpire.battle.flames_of_war.actions.company_morale import CompanyMorale
from umpire.battle.flames_of_war.actions.deploy_wave import DeployWave
from umpire.battle.flames_of_war.actions.end_step import EndStep
from umpire.battle.flames_of_war.actions.give_up import GiveUp
from umpire.battle.flames_of_war.actions.lose_commander import LoseCommander
from umpire.battle.flames_of_war.actions.move import Move
from umpire.battle.flames_of_war.actions.platoon_morale import PlatoonMorale
from umpire.battle.flames_of_war.actions.rally import Rally
from umpire.battle.flames_of_war.actions.record import Record
from umpire.battle.flames_of_war.actions.remount import Remount
from umpire.battle.flames_of_war.actions.shoot import Shoot
from umpire.battle.flames_of_war.actions.wave_roll import WaveRoll
from umpire.battle.flames_of_war.state import Battle, Step
from umpire.battle.flames_of_war.turn import DUE, TURN
from umpire.battle.table import ActionTable, Due, Offered
from umpire.rules.values import Closed, doc


class Action(Closed, frozen=True):
    """One thing that a player does. It has exactly one member, named for its kind."""

    wave_roll: Annotated[WaveRoll | UnsetType, doc("Roll for a new wave."), Due(rank=1)] = UNSET
    company_morale: Annotated[
        CompanyMorale | UnsetType, doc("Check a side's morale."), Due(Step.STARTING, rank=2)
    ] = UNSET
    rally: Annotated[Rally | UnsetType, doc("Rally."), Due(Step.STARTING, rank=3)] = UNSET
    remount: Annotated[Remount | UnsetType, doc("Remount."), Due(Step.STARTING, rank=3)] = UNSET
    deploy_wave: Annotated[
        DeployWave | UnsetType, doc("Deploy a new wave."), Due(Step.MOVEMENT, rank=3)
    ] = UNSET
    platoon_morale: Annotated[
        PlatoonMorale | UnsetType,
        doc("Check a unit's morale."),
        Due(Step.SHOOTING_MORALE, Step.ASSAULT_MORALE, rank=3),
    ] = UNSET
    claim_objective: Annotated[
        ClaimObjective | UnsetType, doc("Claim an objective."), Offered(Step.STARTING)
    ] = UNSET
    arrive: Annotated[
        Arrive | UnsetType, doc("Arrive from reserve."), Offered(Step.STARTING, Step.MOVEMENT)
    ] = UNSET
    move: Annotated[Move | UnsetType, doc("Move."), Offered(Step.MOVEMENT)] = UNSET
    give_up: Annotated[GiveUp | UnsetType, doc("Give a unit up."), Offered(Step.MOVEMENT)] = UNSET
    shoot: Annotated[Shoot | UnsetType, doc("Shoot."), Offered(Step.SHOOTING)] = UNSET
    record: Annotated[Record | UnsetType, doc("Record an outcome."), Offered()] = UNSET
    lose_commander: Annotated[LoseCommander | UnsetType, doc("Lose a commander."), Offered()] = (
        UNSET
    )
    end_step: Annotated[EndStep | UnsetType, doc("End the step."), Offered()] = UNSET


TABLE: ActionTable[Battle] = ActionTable(Action, Step, TURN, DUE)
