"""The two operations of a Command Decision battle, with the sample battle as their example.

Its ratings, bands and hits are made up to illustrate the fields. They come from no rulebook.
"""

from msgspec import convert, to_builtins

from umpire.battle.calls import encode_played
from umpire.battle.command_decision.calls import StartBattleRequest, play, start_battle
from umpire.calls.operation import Json, Operation


def _group(name: str, count: int, movement: int, weapon: Json, **more: object) -> Json:
    return {"name": name, "count": count, "movement": movement, "weapon": weapon} | more


def _weapon(kind: str, rate: int, hit_numbers: dict[int, int], **more: int) -> Json:
    bands = [{"range_inches": inches, "hit_number": n} for inches, n in hit_numbers.items()]
    return {"type": kind, "rate_of_fire": rate, "bands": bands} | more


_TANK_GUN = {10: 7, 20: 5, 30: 2}
_RIFLES = {3: 6, 6: 4, 12: 2}

_T34 = _group("T-34", 3, 30, _weapon("other", 1, _TANK_GUN), crew_quality="trained")
_RIFLE = _group("Rifle platoon", 4, 12, _weapon("other", 1, _RIFLES), hits_to_eliminate=2)
_MORTAR = _group(
    "82mm mortar", 1, 8, _weapon("mortar", 2, {60: 3}, ammunition=3), hits_to_eliminate=2
)
_PANZER = _group("Panzer IV", 2, 25, _weapon("other", 2, _TANK_GUN), crew_quality="veteran")
_GRENADIER = _group("Grenadier platoon", 3, 12, _weapon("other", 2, _RIFLES), hits_to_eliminate=3)
_FLAK = _group("2cm Flak", 1, 6, _weapon("light_aa", 3, {10: 5, 20: 3}), hits_to_eliminate=2)
_GUN = _group(
    "Infantry gun", 1, 6, _weapon("artillery", 1, {20: 5, 70: 3}, ammunition=4), hits_to_eliminate=2
)

SAMPLE: Json = {
    "sides": [
        {
            "id": "Soviets",
            "units": [
                {"id": "Tank Battalion", "morale": 8, "stands": [_T34]},
                {"id": "Rifle Battalion", "morale": 7, "stands": [_RIFLE, _MORTAR]},
            ],
        },
        {
            "id": "Germans",
            "units": [
                {"id": "Panzer Company", "morale": 9, "stands": [_PANZER]},
                {"id": "Grenadier Company", "morale": 8, "stands": [_GRENADIER, _FLAK, _GUN]},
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
                "fire": {
                    "unit": "Grenadier Company",
                    "phase": "general",
                    "mode": "direct",
                    "target_visible": True,
                    "range_inches": 6,
                    "target": "Rifle Battalion",
                    "source": "small_arms",
                }
            },
            {"end_step": {"step": "fire"}},
            {"morale_check": {"unit": "Rifle Battalion"}},
        ],
        "dice": {"seed": "4be1a09c"},
    },
    encode=encode_played,
)
