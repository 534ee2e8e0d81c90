"""Command Decision as a library: battles and single questions, in one import.

Each operation is a function from its request to its answer, named as over HTTP. Building a request
in Python does not check its bounds: `decode` does, so use it for input that you do not trust.
"""

from msgspec import UNSET

from umpire.battle.calls import StartBattleAnswer
from umpire.battle.command_decision.actions.endings import EndBattle, EndStep
from umpire.battle.command_decision.actions.fire import Fire
from umpire.battle.command_decision.actions.hit import Hit, ReportedResult
from umpire.battle.command_decision.actions.morale_checks import (
    Contact,
    MoraleCheck,
    StandInContact,
)
from umpire.battle.command_decision.actions.morale_effects import (
    ForcedBack,
    ReportedEffect,
    ReportEffect,
)
from umpire.battle.command_decision.actions.pin import Pin
from umpire.battle.command_decision.actions.recovery import Rally, Regroup
from umpire.battle.command_decision.calls import (
    BattleDice,
    PlayRequest,
    StartBattleRequest,
    play,
    start_battle,
)
from umpire.battle.command_decision.forces import Band, Group, Side, Unit, Weapon
from umpire.battle.command_decision.state import (
    Battle,
    BeforeHit,
    LatestFire,
    MoraleState,
    Owed,
    SideState,
    StandState,
    Step,
    UnitState,
)
from umpire.battle.command_decision.table import Action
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
from umpire.questions.command_decision.barrage import (
    MortarBarrageRequest,
    MortarBarrageResult,
    PassingStand,
    mortar_barrage,
)
from umpire.questions.command_decision.damage import (
    DamageOutcomeRequest,
    DamageOutcomeResult,
    damage_outcome,
)
from umpire.questions.command_decision.fire import (
    Fired,
    FireEligibilityRequest,
    FireEligibilityResult,
    fire_eligibility,
)
from umpire.questions.command_decision.morale import (
    CloseCombatMoraleRequest,
    CloseCombatMoraleResult,
    CombatStand,
    CombatUnit,
    MoraleCheckRequest,
    MoraleCheckResult,
    Stand,
    StandCheck,
    close_combat_morale,
    morale_check,
)
from umpire.questions.command_decision.passengers import (
    IncomingFire,
    PassengerModifierRequest,
    PassengerModifierResult,
    passenger_modifier,
)
from umpire.questions.command_decision.pins import (
    ForcedBackOutcome,
    ForcedBackRequest,
    ForcedBackResult,
    PinStatusRequest,
    PinStatusResult,
    forced_back,
    pin_status,
)
from umpire.questions.command_decision.requests import CdDice
from umpire.rules.catalogue import Basis
from umpire.rules.command_decision.damage import (
    CrewQuality,
    FireSource,
    HitResult,
    Vehicle,
    VehicleStatus,
)
from umpire.rules.command_decision.damage import Hit as VehicleHit
from umpire.rules.command_decision.damage_effects import Phase
from umpire.rules.command_decision.fire import FireMode, TargetType
from umpire.rules.command_decision.fire import Weapon as WeaponType
from umpire.rules.command_decision.house_rules import (
    CdHouseRules,
    DamageCell,
    DamageRule,
    DamageTable,
    MoraleEffect,
)
from umpire.rules.command_decision.morale import CheckOutcome
from umpire.rules.command_decision.passengers import PassengerPosition
from umpire.rules.command_decision.pinning import PinCause
from umpire.rules.command_decision.volley import RangeBand
from umpire.rules.dice import NextRoll
from umpire.rules.trace import Answer, TraceStep

__all__ = [
    "UNSET",
    "Action",
    "Answer",
    "Band",
    "Barred",
    "Basis",
    "Battle",
    "BattleDice",
    "BattleEvent",
    "BattleOption",
    "BeforeHit",
    "CdDice",
    "CdHouseRules",
    "Chance",
    "CheckOutcome",
    "CloseCombatMoraleRequest",
    "CloseCombatMoraleResult",
    "CombatStand",
    "CombatUnit",
    "ConflictError",
    "Contact",
    "CountMean",
    "CrewQuality",
    "DamageCell",
    "DamageOutcomeRequest",
    "DamageOutcomeResult",
    "DamageRule",
    "DamageTable",
    "DiceAnswer",
    "EndBattle",
    "EndStep",
    "Fault",
    "FieldChoices",
    "Fire",
    "FireEligibilityRequest",
    "FireEligibilityResult",
    "FireMode",
    "FireSource",
    "Fired",
    "ForcedBack",
    "ForcedBackOutcome",
    "ForcedBackRequest",
    "ForcedBackResult",
    "Group",
    "Hit",
    "HitResult",
    "IncomingFire",
    "LatestFire",
    "MoraleCheck",
    "MoraleCheckRequest",
    "MoraleCheckResult",
    "MoraleEffect",
    "MoraleState",
    "MortarBarrageRequest",
    "MortarBarrageResult",
    "NextRoll",
    "NotTarget",
    "OfferedShot",
    "OfferedStands",
    "OfferedTeams",
    "Owed",
    "PassengerModifierRequest",
    "PassengerModifierResult",
    "PassengerPosition",
    "PassingStand",
    "Phase",
    "Pin",
    "PinCause",
    "PinStatusRequest",
    "PinStatusResult",
    "PlayRequest",
    "PlayResult",
    "Problem",
    "Rally",
    "RangeBand",
    "RefusalError",
    "Regroup",
    "ReportEffect",
    "ReportedEffect",
    "ReportedResult",
    "Side",
    "SideState",
    "Stand",
    "StandCheck",
    "StandInContact",
    "StandState",
    "StartBattleAnswer",
    "StartBattleRequest",
    "Step",
    "TargetType",
    "TraceStep",
    "Unit",
    "UnitState",
    "Vehicle",
    "VehicleHit",
    "VehicleStatus",
    "Weapon",
    "WeaponType",
    "close_combat_morale",
    "damage_outcome",
    "decode",
    "encode",
    "fire_eligibility",
    "forced_back",
    "morale_check",
    "mortar_barrage",
    "passenger_modifier",
    "pin_status",
    "play",
    "start_battle",
]
