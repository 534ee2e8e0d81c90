"""The two operations of a Command Decision battle, with the sample battle as their example.

Its ratings are made up to illustrate the fields. They come from no rulebook.
"""

from msgspec import convert, to_builtins

from umpire.battle.command_decision.calls import StartBattleRequest, play, start_battle
from umpire.calls.operation import Json, Operation


def _stands(name: str, count: int, movement: int, weapon: str, rate: int, **more: int) -> Json:
    armament = {"type": weapon, "rate_of_fire": rate} | more
    return {"name": name, "count": count, "movement": movement, "weapon": armament}


SAMPLE: Json = {
    "sides": [
        {
            "id": "Soviets",
            "units": [
                {
                    "id": "Tank Battalion",
                    "morale": 8,
                    "stands": [_stands("T-34", 3, 30, "other", 1) | {"crew_quality": "trained"}],
                },
                {
                    "id": "Rifle Battalion",
                    "morale": 7,
                    "stands": [
                        _stands("Rifle platoon", 4, 12, "other", 1),
                        _stands("82mm mortar", 1, 8, "mortar", 2, ammunition=3),
                    ],
                },
            ],
        },
        {
            "id": "Germans",
            "units": [
                {
                    "id": "Panzer Company",
                    "morale": 9,
                    "stands": [
                        _stands("Panzer IV", 2, 25, "other", 2) | {"crew_quality": "veteran"}
                    ],
                },
                {
                    "id": "Grenadier Company",
                    "morale": 8,
                    "stands": [
                        _stands("Grenadier platoon", 3, 12, "other", 2),
                        _stands("2cm Flak", 1, 6, "light_aa", 3),
                        _stands("Infantry gun", 1, 6, "artillery", 1, ammunition=4),
                    ],
                },
            ],
        },
    ]
}

START_BATTLE = Operation("cd_start_battle", start_battle, SAMPLE, battle_goes_to="cd_play")
PLAY = Operation(
    "cd_play",
    play,
    {
        "battle": to_builtins(start_battle(convert(SAMPLE, StartBattleRequest)).result.battle),
        "actions": [
            {
                "hit": {
                    "unit": "Tank Battalion",
                    "stand": "T-34 #1",
                    "source": "anti_tank",
                    "result": "damaged",
                }
            },
            {"end_step": {"step": "fire"}},
            {"morale_check": {"unit": "Tank Battalion"}},
        ],
        "dice": {"seed": "4be1a09c"},
    },
)
