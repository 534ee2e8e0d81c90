"""The operation that measures, with the sample battle's first shooting step as its example."""

from msgspec import convert, to_builtins

from umpire.battle.flames_of_war.calls import PlayRequest, play
from umpire.battle.flames_of_war.operations import PLAY
from umpire.calls.operation import Json, Operation
from umpire.measure.calls import measure


def _teams(
    unit: str, name: str, facing: int, *places: tuple[float, ...], **size: float
) -> list[Json]:
    """A place is x and y, and may add a facing of its own."""
    return [
        {"unit": unit, "team": f"{name} #{number}", "facing": facing, **size}
        | dict(zip(("x", "y", "facing"), place, strict=False))
        for number, place in enumerate(places, 1)
    ]


def _piece(*corners: tuple[float, float], **ratings: object) -> Json:
    return {"outline": [{"x": x, "y": y} for x, y in corners], **ratings}


_TANK = {"width": 1.2, "depth": 2}
_SMALL = {"width": 1.25, "depth": 1}
_T26S = (6, 20.5), (8.5, 22), (11, 23), (13.5, 23.5), (16, 24)
_RIFLES = (25, 24), (27.5, 23), (30, 23), (32.5, 23), (35, 24), (30, 25.5)
_GRENADIERS = (24, 12), (26.5, 12), (29, 12), (31.5, 12), (34, 12)
_WALL = {"going": "difficult", "bulletproof": True}
_WOOD = {"sight": "woods", "going": "difficult"}

SAMPLE_LAYOUT: Json = {
    "teams": [
        *_teams("Tank Company", "T-26", 20, *_T26S, **_TANK),
        *_teams("Rifle Company", "Rifle team", 0, *_RIFLES),
        *_teams("Rifle Company", "Komissar", 0, (27.5, 26), **_SMALL),
        *_teams("Rifle Company", "Maksim", 0, (33, 26)),
        *_teams("Battalion HQ", "Commander", 0, (23.5, 28), **_SMALL),
        *_teams("Grenadier Platoon", "Grenadier team", 180, *_GRENADIERS),
        *_teams("Gun Platoon", "PaK 36", 190, (8, 9, 100), (17.2, 9)),
        *_teams("Panzer Platoon", "Panzer III", 160, (14, 4), (17, 3.5), (20.5, 8), **_TANK),
        *_teams("Mortar Platoon", "Mortar", 180, (26, 2), (29, 2), (32, 2)),
        *_teams("Company HQ", "Commander", 180, (22.6, 5), **_SMALL),
    ],
    "terrain": [
        _piece((19.5, 0), (21.5, 0), (21.5, 31), (19.5, 31), going="road"),
        _piece((9, 14), (14, 14), (14, 17), (9, 17), sight="solid", bulletproof=True),
        _piece((22.5, 12.6), (35.5, 12.6), (35.5, 13), (22.5, 13), **_WALL),
        _piece((15.5, 6), (19, 6), (19, 11), (15.5, 11)),
        _piece((24, 4.5), (33, 4), (35, 6), (32, 8.5), (25, 8), **_WOOD),
        _piece((4, 25), (14.5, 25), (14.5, 30.5), (4, 30.5)),
        _piece((25, 27), (37, 27), (37, 30.5), (25, 30.5)),
    ],
    "objectives": [{"x": 36, "y": 9.5, "side": "Soviet Battalion"}],
    "form_up_points": [
        {"unit": "Tank Company", "x": 10.3, "y": 25.5},
        {"unit": "Rifle Company", "x": 30, "y": 28},
    ],
}

_TO_THE_SHOOTING = [{"end_step": {"step": step}} for step in ("starting", "movement")]
_played = play(convert(PLAY.example | {"actions": _TO_THE_SHOOTING}, PlayRequest)).result
assert _played, "Those steps need no dice."

MEASURE = Operation(
    "fow_measure",
    measure,
    {"battle": to_builtins(_played.battle), "layout": SAMPLE_LAYOUT, "include_odds": True},
)
