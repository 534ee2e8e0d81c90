"""The two operations of a Flames of War battle, with the sample battle as their example.

Its ratings are made up to illustrate the fields. They come from no army list.
"""

from msgspec import convert, to_builtins

from umpire.battle.calls import encode_played
from umpire.battle.flames_of_war.calls import StartBattleRequest, play, start_battle
from umpire.calls.operation import Json, Operation


def _weapon(name: str, reach: int, shots: int, anti_tank: int, firepower: int, **more: int) -> Json:
    ratings = {"rate_of_fire": shots, "anti_tank": anti_tank, "firepower": firepower}
    return {"name": name, "range": reach} | ratings | more


def _group(name: str, count: int, team_type: str, *weapons: Json, **more: object) -> Json:
    return {"name": name, "count": count, "type": team_type, **more, "weapons": list(weapons)}


def _unit(name: str, skill: str, motivation: str, *teams: Json, **more: object) -> Json:
    return {"id": name, **more, "skill": skill, "motivation": motivation, "teams": list(teams)}


_RIFLES = _weapon("Rifles", 16, 1, 2, 6)
_HULL_MG = _weapon("Machine-gun", 16, 3, 2, 6, vehicle_mg=True)
_HEAVY_MG = _weapon("Heavy machine-gun", 24, 5, 2, 6, pinned_rate_of_fire=2)

_ON_FOOT = {"cross_country": 6}
_PUSHED = {"cross_country": 4, "rough": 2}
_WHEELED = {"cross_country": 8, "road": 18, "rough": 4}
_TRACKED = {"cross_country": 12, "rough": 8}


def _infantry(name: str, count: int, weapon: Json, **more: object) -> Json:
    return _group(name, count, "infantry", weapon, movement=_ON_FOOT, **more)


def _tanks(name: str, count: int, gun: Json, front: int, side: int, **more: object) -> Json:
    armor = {"front": front, "side": side, "top": 1}
    return _group(name, count, "tank", gun, _HULL_MG, armor=armor, movement=_TRACKED, **more)


_COMMANDER = _infantry("Commander", 1, _RIFLES, commander=True)
_T26S = _tanks("T-26", 5, _weapon("45mm gun", 24, 2, 6, 4), front=1, side=1)
_RIDERS = _group(
    "Tank riders", 1, "tankodesantniki", _weapon("Submachine-guns", 4, 3, 1, 6), movement=_ON_FOOT
)
_STRELKOVAYA = (
    _infantry("Rifle team", 6, _RIFLES),
    _infantry("Komissar", 1, _weapon("Pistol", 4, 1, 1, 6), komissar=True),
    _group("Maksim", 1, "gun", _HEAVY_MG, attached=True, movement=_ON_FOOT),
)
_GRENADIERS = _infantry("Grenadier team", 5, _weapon("Rifles and MG", 16, 2, 2, 6))
_GUNS = _group(
    "PaK 36", 2, "gun", _weapon("3.7cm gun", 24, 3, 5, 4), gun_shield=True, movement=_PUSHED
)
_TRUCKS = {"name": "Truck", "count": 2, "type": "transport", "movement": _WHEELED}
_MORTARS = _group(
    "Mortar", 3, "gun", movement=_ON_FOOT, bombardment={"range": 40, "anti_tank": 2, "firepower": 6}
)
_PANZERS = _tanks("Panzer III", 3, _weapon("5cm gun", 24, 2, 7, 4), 4, 2, protected_ammo=True)

SAMPLE: Json = {
    "distance_unit": "inches",
    "sides": [
        {
            "id": "Soviet Battalion",
            "soviet": True,
            "motivation": "fearless",
            "units": [
                _unit(
                    "Tank Company",
                    "conscript",
                    "fearless",
                    _T26S,
                    _RIDERS,
                    type="light_tankovaya_t26",
                    mounted=[{"team": "Tank riders #1", "vehicle": "T-26 #1"}],
                ),
                _unit("Rifle Company", "conscript", "confident", *_STRELKOVAYA, type="strelkovaya"),
                _unit("Battalion HQ", "conscript", "fearless", _COMMANDER, role="headquarters"),
            ],
        },
        {
            "id": "German Company",
            "soviet": False,
            "motivation": "confident",
            "stormtroopers": True,
            "reserves_from_turn": 2,
            "units": [
                _unit("Grenadier Platoon", "veteran", "confident", _GRENADIERS, dug_in=True),
                _unit("Gun Platoon", "veteran", "confident", _GUNS, _TRUCKS),
                _unit("Panzer Platoon", "veteran", "confident", _PANZERS, in_reserve=True),
                _unit("Mortar Platoon", "veteran", "confident", _MORTARS),
                _unit("Company HQ", "veteran", "confident", _COMMANDER, role="headquarters"),
            ],
        },
    ],
}

START_BATTLE = Operation("fow_start_battle", start_battle, SAMPLE, battle_goes_to="fow_play")
PLAY = Operation(
    "fow_play",
    play,
    {
        "battle": to_builtins(start_battle(convert(SAMPLE, StartBattleRequest)).result.battle),
        "actions": [
            {"end_step": {"step": "starting"}},
            {"move": {"unit": "Tank Company", "distance": 5}},
            {"end_step": {"step": "movement"}},
            {"shoot": {"unit": "Tank Company", "target": "Gun Platoon", "range": 14}},
        ],
        "dice": {"seed": "3e7a91c4"},
    },
    encode=encode_played,
)
