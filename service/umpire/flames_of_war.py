"""Flames of War as a library: battles, measuring and single questions, in one import.

Each operation is a function from its request to its answer, named as over HTTP. Building a request
in Python does not check its bounds: `decode` does, so use it for input that you do not trust.
"""

from msgspec import UNSET

from umpire.battle.calls import StartBattleAnswer
from umpire.battle.flames_of_war.actions.bombard import Bombard
from umpire.battle.flames_of_war.actions.charge import Assault, RoughCharge
from umpire.battle.flames_of_war.actions.commander import CommanderRoll, LoseCommander
from umpire.battle.flames_of_war.actions.endings import (
    ClaimObjective,
    EndBattle,
    EndStep,
    NearbyTeam,
)
from umpire.battle.flames_of_war.actions.fighting import BreakOff, Consolidate, Counterattack, Fight
from umpire.battle.flames_of_war.actions.morale import CompanyMorale, PlatoonMorale
from umpire.battle.flames_of_war.actions.movement import DigIn, Move, Stormtrooper
from umpire.battle.flames_of_war.actions.record import Record
from umpire.battle.flames_of_war.actions.recovery import Free, Rally, Remount
from umpire.battle.flames_of_war.actions.reserves import Arrive, ReservesRoll
from umpire.battle.flames_of_war.actions.shoot import DefensiveFire, Shoot
from umpire.battle.flames_of_war.actions.transport import Dismount, Mount, Mounting, SendToRear
from umpire.battle.flames_of_war.actions.waves import DeployWave, GiveUp, WaveRoll
from umpire.battle.flames_of_war.battery import ShelledTeam
from umpire.battle.flames_of_war.calls import (
    BattleDice,
    PlayRequest,
    StartBattleRequest,
    play,
    start_battle,
)
from umpire.battle.flames_of_war.firing import Fire
from umpire.battle.flames_of_war.forces import Arc, Bombardment, Group, Seat, Side, Unit, Weapon
from umpire.battle.flames_of_war.state import AssaultState, Battle, SideState, Stage, Step
from umpire.battle.flames_of_war.table import Action
from umpire.battle.flames_of_war.units import TeamRef, TeamState, UnitState
from umpire.battle.options import (
    Barred,
    BattleEvent,
    BattleOption,
    FieldChoices,
    NotTarget,
    OfferedShot,
    OfferedStands,
    OfferedTeams,
)
from umpire.battle.reducer import PlayResult
from umpire.calls.dice_answer import Chance, CountMean, DiceAnswer
from umpire.contract.codec import decode, encode
from umpire.contract.problems import Problem, RefusalError
from umpire.faults import ConflictError, Fault
from umpire.measure.calls import MeasureRequest, measure
from umpire.measure.layout import Entry, FormUpPoint, Layout, Objective, PlacedTeam
from umpire.measure.pieces import Point, Sight, TerrainGoing, TerrainPiece, TerrainShape
from umpire.measure.result import (
    Allowance,
    LineOfFire,
    MeasuredChoice,
    MeasureResult,
    Placement,
    RefusedChoice,
    TablePoint,
    Token,
)
from umpire.questions.flames_of_war.casualties import (
    CasualtiesRequest,
    CasualtiesResult,
    UnarmoredTarget,
    UnarmoredType,
    casualties,
)
from umpire.questions.flames_of_war.company_morale import (
    MoraleCheckRequest,
    MoraleCheckResult,
    morale_check,
)
from umpire.questions.flames_of_war.company_update import (
    CompanyUpdateRequest,
    CompanyUpdateResult,
    company_update,
)
from umpire.questions.flames_of_war.damage_outcome import (
    ArmoredTarget,
    DamageOutcomeRequest,
    DamageOutcomeResult,
    OtherAntiTankWeapon,
    damage_outcome,
)
from umpire.questions.flames_of_war.fire_eligibility import (
    FireEligibilityRequest,
    FireEligibilityResult,
    MovedTeam,
    TeamVerdict,
    TeamWeapon,
    fire_eligibility,
)
from umpire.questions.flames_of_war.platoon_morale import (
    PlatoonMoraleCheckRequest,
    PlatoonMoraleCheckResult,
    platoon_morale_check,
)
from umpire.questions.flames_of_war.requests import FowDice
from umpire.questions.flames_of_war.shooting import OtherWeapon
from umpire.questions.flames_of_war.wave_moves import (
    CompanyActionResult,
    FormUpPointRequest,
    FormUpPointResult,
    VoluntaryDestructionRequest,
    WaveDeploymentRequest,
    form_up_point,
    voluntary_destruction,
    wave_deployment,
)
from umpire.questions.flames_of_war.wave_replacement import (
    WaveReplacementRequest,
    WaveReplacementResult,
    wave_replacement,
)
from umpire.rules.catalogue import Basis
from umpire.rules.dice import NextRoll
from umpire.rules.flames_of_war.artillery import Template
from umpire.rules.flames_of_war.changes import ChangeKind, TeamChange
from umpire.rules.flames_of_war.clock import TurnStep
from umpire.rules.flames_of_war.company import Company, CompanyStatus, CompanyType, UnitRole
from umpire.rules.flames_of_war.distance import DistanceUnit
from umpire.rules.flames_of_war.house_rules import FowHouseRules
from umpire.rules.flames_of_war.motivation import MoraleOutcome, Motivation
from umpire.rules.flames_of_war.movement import Going, Movement
from umpire.rules.flames_of_war.shooting.volley import Armor
from umpire.rules.flames_of_war.skill import Skill
from umpire.rules.flames_of_war.teams import Condition, Strength, TeamType
from umpire.rules.flames_of_war.waves import EnemyTeam, FormUpVisibility, WaveOutcome
from umpire.rules.trace import Answer, TraceStep

__all__ = [
    "UNSET",
    "Action",
    "Allowance",
    "Answer",
    "Arc",
    "Armor",
    "ArmoredTarget",
    "Arrive",
    "Assault",
    "AssaultState",
    "Barred",
    "Basis",
    "Battle",
    "BattleDice",
    "BattleEvent",
    "BattleOption",
    "Bombard",
    "Bombardment",
    "BreakOff",
    "CasualtiesRequest",
    "CasualtiesResult",
    "Chance",
    "ChangeKind",
    "ClaimObjective",
    "CommanderRoll",
    "Company",
    "CompanyActionResult",
    "CompanyMorale",
    "CompanyStatus",
    "CompanyType",
    "CompanyUpdateRequest",
    "CompanyUpdateResult",
    "Condition",
    "ConflictError",
    "Consolidate",
    "CountMean",
    "Counterattack",
    "DamageOutcomeRequest",
    "DamageOutcomeResult",
    "DefensiveFire",
    "DeployWave",
    "DiceAnswer",
    "DigIn",
    "Dismount",
    "DistanceUnit",
    "EndBattle",
    "EndStep",
    "EnemyTeam",
    "Entry",
    "Fault",
    "FieldChoices",
    "Fight",
    "Fire",
    "FireEligibilityRequest",
    "FireEligibilityResult",
    "FormUpPoint",
    "FormUpPointRequest",
    "FormUpPointResult",
    "FormUpVisibility",
    "FowDice",
    "FowHouseRules",
    "Free",
    "GiveUp",
    "Going",
    "Group",
    "Layout",
    "LineOfFire",
    "LoseCommander",
    "MeasureRequest",
    "MeasureResult",
    "MeasuredChoice",
    "MoraleCheckRequest",
    "MoraleCheckResult",
    "MoraleOutcome",
    "Motivation",
    "Mount",
    "Mounting",
    "Move",
    "MovedTeam",
    "Movement",
    "NearbyTeam",
    "NextRoll",
    "NotTarget",
    "Objective",
    "OfferedShot",
    "OfferedStands",
    "OfferedTeams",
    "OtherAntiTankWeapon",
    "OtherWeapon",
    "PlacedTeam",
    "Placement",
    "PlatoonMorale",
    "PlatoonMoraleCheckRequest",
    "PlatoonMoraleCheckResult",
    "PlayRequest",
    "PlayResult",
    "Point",
    "Problem",
    "Rally",
    "Record",
    "RefusalError",
    "RefusedChoice",
    "Remount",
    "ReservesRoll",
    "RoughCharge",
    "Seat",
    "SendToRear",
    "ShelledTeam",
    "Shoot",
    "Side",
    "SideState",
    "Sight",
    "Skill",
    "Stage",
    "StartBattleAnswer",
    "StartBattleRequest",
    "Step",
    "Stormtrooper",
    "Strength",
    "TablePoint",
    "TeamChange",
    "TeamRef",
    "TeamState",
    "TeamType",
    "TeamVerdict",
    "TeamWeapon",
    "Template",
    "TerrainGoing",
    "TerrainPiece",
    "TerrainShape",
    "Token",
    "TraceStep",
    "TurnStep",
    "UnarmoredTarget",
    "UnarmoredType",
    "Unit",
    "UnitRole",
    "UnitState",
    "VoluntaryDestructionRequest",
    "WaveDeploymentRequest",
    "WaveOutcome",
    "WaveReplacementRequest",
    "WaveReplacementResult",
    "WaveRoll",
    "Weapon",
    "casualties",
    "company_update",
    "damage_outcome",
    "decode",
    "encode",
    "fire_eligibility",
    "form_up_point",
    "measure",
    "morale_check",
    "platoon_morale_check",
    "play",
    "start_battle",
    "voluntary_destruction",
    "wave_deployment",
    "wave_replacement",
]
