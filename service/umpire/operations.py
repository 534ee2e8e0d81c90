"""The table of operations. Routes, batch, spec, command line and page are all made from it."""

from umpire.operation import Json, Operation
from umpire.rules.command_decision import barrage, damage, fire, passengers, pins
from umpire.rules.command_decision import morale as cd_morale
from umpire.rules.flames_of_war import (
    armor,
    casualties,
    company_update,
    hen_and_chicks,
    wave_moves,
    waves,
)
from umpire.rules.flames_of_war import morale as fow_morale


def _t26s(status: str, fighting: int, destroyed: int, **more: int) -> Json:
    teams = {"fighting": fighting, "destroyed": destroyed}
    return {
        "id": "1st Company",
        "type": "light_tankovaya_t26",
        "status": status,
        "teams": teams,
    } | more


_TABLE = (
    Operation(
        "fow_fire_eligibility",
        hen_and_chicks.fire_eligibility,
        {
            "turn": 2,
            "distance_unit": "inches",
            "teams": [
                {"id": "T-26 #1", "type": "tank", "moved": 4},
                {"id": "T-26 #3", "type": "tank", "moved": 7},
                {"id": "Riders", "type": "tankodesantniki", "moved": 7},
            ],
        },
    ),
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
    Operation(
        "fow_company_update",
        company_update.company_update,
        {
            "company": _t26s("on_table", 6, 4),
            "turn": 3,
            "step": "enemy_turn_after",
            "changes": [{"change": "destroyed", "teams": 2}, {"change": "bailed_out", "teams": 1}],
        },
    ),
    Operation(
        "fow_platoon_morale_check",
        fow_morale.platoon_morale_check,
        {
            "company": _t26s("on_table", 4, 6),
            "took_losses_this_step": True,
            "motivation": "confident",
            "use_komissar": True,
            "dice": {"seed": "e7302c6d"},
            "include_odds": True,
        },
    ),
    Operation(
        "fow_form_up_point",
        wave_moves.form_up_point,
        {"company_type": "strelkovaya", "distance_unit": "inches", "distance_to_command_team": 5},
    ),
    Operation(
        "fow_voluntary_destruction",
        wave_moves.voluntary_destruction,
        {"company": _t26s("on_table", 3, 7), "turn": 4, "step": "movement"},
    ),
    Operation(
        "fow_wave_replacement",
        waves.wave_replacement,
        {
            "company": _t26s("destroyed", 0, 10),
            "turn": 5,
            "step": "starting",
            "distance_unit": "inches",
            "enemy_teams": [{"distance": 14, "form_up_point": "concealed"}],
            "dice": {"seed": "08a6f3b1"},
            "include_odds": True,
        },
    ),
    Operation(
        "fow_wave_deployment",
        wave_moves.wave_deployment,
        {
            "company": _t26s("awaiting_wave", 3, 0, waves_lost=1, arrival_turn=5),
            "turn": 5,
            "step": "movement",
            "distance_unit": "inches",
            "team_distances": [2, 4, 5.5],
        },
    ),
    Operation(
        "fow_morale_check",
        fow_morale.morale_check,
        {
            "companies": [
                _t26s("awaiting_wave", 10, 0, waves_lost=2, arrival_turn=7),
                _t26s("on_table", 6, 4) | {"id": "2nd Company"},
            ],
            "step": "starting",
            "motivation": "fearless",
            "dice": {"seed": "9d5c44f8"},
            "include_odds": True,
        },
    ),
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
