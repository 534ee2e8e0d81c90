"""The table of Flames of War actions: when each is offered, and when it is due."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from umpire.battle.flames_of_war.actions.bombard import Bombard
from umpire.battle.flames_of_war.actions.charge import Assault
from umpire.battle.flames_of_war.actions.commander import CommanderRoll, LoseCommander
from umpire.battle.flames_of_war.actions.endings import ClaimObjective, EndBattle, EndStep
from umpire.battle.flames_of_war.actions.fighting import BreakOff, Consolidate, Counterattack, Fight
from umpire.battle.flames_of_war.actions.morale import CompanyMorale, PlatoonMorale
from umpire.battle.flames_of_war.actions.movement import DigIn, Move, Stormtrooper
from umpire.battle.flames_of_war.actions.record import Record
from umpire.battle.flames_of_war.actions.recovery import Free, Rally, Remount
from umpire.battle.flames_of_war.actions.reserves import Arrive, ReservesRoll
from umpire.battle.flames_of_war.actions.shoot import DefensiveFire, Shoot
from umpire.battle.flames_of_war.actions.transport import Dismount, Mount, SendToRear
from umpire.battle.flames_of_war.actions.waves import DeployWave, GiveUp, WaveRoll
from umpire.battle.flames_of_war.state import Battle, Stage, Step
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
    free: Annotated[Free | UnsetType, doc("Free vehicles."), Due(Step.STARTING, rank=3)] = UNSET
    reserves_roll: Annotated[
        ReservesRoll | UnsetType, doc("Roll for reserves."), Due(Step.STARTING, rank=3)
    ] = UNSET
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
    dig_in: Annotated[DigIn | UnsetType, doc("Dig in."), Offered(Step.MOVEMENT)] = UNSET
    give_up: Annotated[GiveUp | UnsetType, doc("Give a unit up."), Offered(Step.MOVEMENT)] = UNSET
    shoot: Annotated[Shoot | UnsetType, doc("Shoot."), Offered(Step.SHOOTING)] = UNSET
    bombard: Annotated[Bombard | UnsetType, doc("Bombard."), Offered(Step.SHOOTING)] = UNSET
    assault: Annotated[Assault | UnsetType, doc("Charge."), Offered(Step.ASSAULT)] = UNSET
    stormtrooper: Annotated[
        Stormtrooper | UnsetType, doc("Try a Stormtrooper move."), Offered(Step.ASSAULT)
    ] = UNSET
    defensive_fire: Annotated[
        DefensiveFire | UnsetType, doc("Fire at a charge."), Due(Stage.CHARGE, rank=3)
    ] = UNSET
    fight: Annotated[
        Fight | UnsetType, doc("Fight."), Due(Stage.CHARGE, Stage.COUNTERATTACK, rank=3)
    ] = UNSET
    counterattack: Annotated[
        Counterattack | UnsetType, doc("Test to fight back."), Due(Stage.STRUCK, rank=3)
    ] = UNSET
    consolidate: Annotated[
        Consolidate | UnsetType, doc("Win, with no enemy in reach."), Due(Stage.STRUCK, rank=3)
    ] = UNSET
    break_off: Annotated[BreakOff | UnsetType, doc("Break off."), Due(*Stage, rank=3)] = UNSET
    record: Annotated[Record | UnsetType, doc("Record an outcome."), Offered()] = UNSET
    lose_commander: Annotated[LoseCommander | UnsetType, doc("Lose a commander."), Offered()] = (
        UNSET
    )
    end_battle: Annotated[EndBattle | UnsetType, doc("End the battle."), Offered()] = UNSET
    end_step: Annotated[EndStep | UnsetType, doc("End the step."), Offered()] = UNSET
    # These follow `end_step`, so that a client that takes the first option plays as it did without.
    commander_roll: Annotated[
        CommanderRoll | UnsetType,
        doc("Roll for a commander who has just been lost."),
        Offered(Step.SHOOTING, Step.ASSAULT),
    ] = UNSET
    mount: Annotated[Mount | UnsetType, doc("Mount vehicles."), Offered(Step.MOVEMENT)] = UNSET
    dismount: Annotated[Dismount | UnsetType, doc("Dismount."), Offered(Step.MOVEMENT)] = UNSET
    send_to_rear: Annotated[
        SendToRear | UnsetType, doc("Send empty transports away."), Offered(Step.MOVEMENT)
    ] = UNSET


ACTIONS: ActionTable[Battle] = ActionTable(
    Action, Step, TURN, DUE, stages=dict.fromkeys(Stage, Step.ASSAULT)
)
