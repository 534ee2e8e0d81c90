"""The table of operations. Routes, batch, spec, command line and page are all made from it."""

from umpire.battle.command_decision import operations as cd_battle
from umpire.operation import Operation
from umpire.questions.command_decision import (
    barrage,
    close_combat,
    damage,
    fire,
    morale,
    passengers,
    pins,
)
from umpire.questions.flames_of_war import (
    company_morale,
    company_update,
    fire_eligibility,
    platoon_morale,
    wave_moves,
    wave_replacement,
)
from umpire.rules.flames_of_war import armor, casualties

_TABLE = (
    fire_eligibility.FIRE_ELIGIBILITY,
    Operation(
        "fow_damage_outcome",
        armor.damage_outcome,
        {
            "distance_unit": "inches",
            "range": 20,
            "shots": 6,
            "anti_tank": 7,
            "firepower": 4,
            "target": {
                "skill": "conscript",
                "motivation": "fearless",
                "armor": 1,
                "teams": {"fighting": 5, "destroyed": 0},
            },
            "dice": {"seed": "c41d7e02"},
            "include_odds": True,
        },
    ),
    Operation(
        "fow_casualties",
        casualties.casualties,
        {
            "distance_unit": "inches",
            "range": 12,
            "shots": 9,
            "firepower": 6,
            "target": {
                "type": "infantry",
                "skill": "trained",
                "concealed": True,
                "teams": {"fighting": 7, "destroyed": 2},
            },
            "dice": {"seed": "5b9f10aa"},
            "include_odds": True,
        },
    ),
    company_update.COMPANY_UPDATE,
    platoon_morale.PLATOON_MORALE_CHECK,
    wave_moves.FORM_UP_POINT,
    wave_moves.VOLUNTARY_DESTRUCTION,
    wave_replacement.WAVE_REPLACEMENT,
    wave_moves.WAVE_DEPLOYMENT,
    company_morale.MORALE_CHECK,
    damage.DAMAGE_OUTCOME,
    fire.FIRE_ELIGIBILITY,
    morale.MORALE_CHECK,
    close_combat.CLOSE_COMBAT_MORALE,
    pins.PIN_STATUS,
    pins.FORCED_BACK,
    passengers.PASSENGER_MODIFIER,
    barrage.MORTAR_BARRAGE,
    cd_battle.START_BATTLE,
    cd_battle.PLAY,
)

OPERATIONS = {operation.id: operation for operation in _TABLE}
