"""The table of operations. Routes, batch, spec, command line and page are all made from it."""

from umpire.operation import Operation
from umpire.questions.flames_of_war import (
    company_morale,
    company_update,
    fire_eligibility,
    platoon_morale,
    wave_moves,
    wave_replacement,
)
from umpire.rules.command_decision import barrage, damage, fire, passengers, pins
from umpire.rules.command_decision import morale as cd_morale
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
    Operation(
        "cd_damage_outcome",
        damage.damage_outcome,
        {
            "vehicle": {"crew_quality": "veteran", "damaged_results": 1},
            "hits": [{"source": "anti_tank", "result": "damaged"}],
            "printed_movement": 15,
            "printed_rate_of_fire": 2,
        },
    ),
    Operation(
        "cd_fire_eligibility",
        fire.fire_eligibility,
        {
            "turn": 3,
            "phase": "close",
            "weapon": "mortar",
            "mode": "direct",
            "printed_rate_of_fire": 2,
            "target_visible": True,
            "range_inches": 8,
            "ammunition": 4,
        },
    ),
    Operation(
        "cd_morale_check",
        cd_morale.morale_check,
        {
            "morale": 9,
            "stands": [{"id": "1st Platoon", "eliminated": True}, {"id": "2nd Platoon", "hits": 1}],
            "dice": {"seed": "71e8b95c"},
            "include_odds": True,
        },
    ),
    Operation(
        "cd_close_combat_morale",
        cd_morale.close_combat_morale,
        {
            "units": [
                {
                    "id": "Rifles",
                    "morale": 8,
                    "stands": [
                        {"id": "1st Platoon", "in_contact": True, "hits": 1},
                        {"id": "2nd Platoon", "in_contact": True},
                    ],
                },
                {"id": "Grenadiers", "morale": 9, "stands": [{"id": "1. Zug", "in_contact": True}]},
            ],
            "dice": {"seed": "2fa0d637"},
            "include_odds": True,
        },
    ),
    Operation("cd_pin_status", pins.pin_status, {"turn": 4, "new_pins": ["fire"]}),
    Operation("cd_forced_back", pins.forced_back, {"turn": 4, "surrounded": True}),
    Operation(
        "cd_passenger_modifier",
        passengers.passenger_modifier,
        {"fire": "small_arms", "position": "in_halftrack"},
    ),
    Operation(
        "cd_mortar_barrage",
        barrage.mortar_barrage,
        {
            "same_spot_as_last_turn": True,
            "stands": [
                {"id": "1st Platoon", "passed_through": True},
                {"id": "2nd Platoon", "passed_through": False},
            ],
        },
    ),
)

OPERATIONS = {operation.id: operation for operation in _TABLE}
