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


def _points(*points: tuple[float, float]) -> list[Json]:
    return [{"x": x, "y": y} for x, y in points]


def _piece(*corners: tuple[float, float], **ratings: object) -> Json:
    return {"outline": _points(*corners), **ratings}


def _house(left: float, top: float, right: float, bottom: float) -> Json:
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return _piece(*corners, sight="solid", bulletproof=True)


_TANK = {"width": 1.2, "depth": 2}
_SMALL = {"width": 1.25, "depth": 1}
_T26S = (7.5, 28.5), (10, 29), (12.5, 29.5), (15, 29), (17.5, 28.5)
_RIFLES = (29, 27), (31.5, 26), (34, 26), (36.5, 26), (39, 27), (34, 28.5)
_GRENADIERS = (28.5, 14.1), (31, 14.1), (33.5, 14.1), (36, 14.1), (38.5, 14.1)
_ROAD = (23, 0), (25.5, 0), (25.5, 20), (24.5, 36), (22, 36), (23, 20)
_HILL = (3, 9), (5, 6.5), (10, 5.8), (14.5, 7), (16, 10), (13.5, 12.8), (8, 13.3), (4, 12)
_WALL = {"shape": "line", "going": "difficult", "bulletproof": True}
_WOOD = {"sight": "woods", "going": "difficult"}
_POND = {"sight": "open", "going": "impassable"}

SAMPLE_LAYOUT: Json = {
    "teams": [
        *_teams("Tank Company", "T-26", 0, *_T26S, **_TANK),
        *_teams("Tank Company", "Tank riders", 0, _T26S[0], **_SMALL),
        *_teams("Rifle Company", "Rifle team", 0, *_RIFLES),
        *_teams("Rifle Company", "Komissar", 0, (31.5, 29), **_SMALL),
        *_teams("Rifle Company", "Maksim", 0, (37, 29)),
        *_teams("Battalion HQ", "Commander", 0, (28.8, 29.8), **_SMALL),
        *_teams("Grenadier Platoon", "Grenadier team", 180, *_GRENADIERS),
        *_teams("Gun Platoon", "PaK 36", 180, (7, 10.5, 110), (12.5, 10.5)),
        *_teams("Gun Platoon", "Truck", 180, (7, 3.5), (11.5, 3.5), width=1, depth=2),
        *_teams("Panzer Platoon", "Panzer III", 180, (13, 15.5), (15.5, 15), (24.2, 14), **_TANK),
        *_teams("Mortar Platoon", "Mortar", 180, (30, 3), (33, 3), (36, 3)),
        *_teams("Company HQ", "Commander", 180, (28.5, 9.5), **_SMALL),
    ],
    "terrain": [
        _piece(*_HILL, sight="hill"),
        _piece(*_ROAD, going="road"),
        _house(17.5, 10, 22, 13),
        _house(18.5, 17, 22, 21),
        _house(26.5, 7.5, 30.5, 10.5),
        _piece((26.5, 15), (40, 15), (42, 11.5), **_WALL),
        _piece((10, 19.5), (17, 20), shape="line", going="difficult"),
        _piece((39, 3), (43, 1.5), (46.5, 3.5), (46, 8), (42, 9.5), (38.5, 7), **_WOOD),
        _piece((1, 18), (4.5, 16.5), (7, 19), (6.5, 23), (3, 24.5), (1, 22), **_WOOD),
        _piece((42.5, 21), (45, 19.5), (47, 21.5), (46.5, 24.5), (43.5, 24.5), **_POND),
        _piece((5.5, 27), (19.5, 27), (19.5, 34.5), (5.5, 34.5)),
        _piece((27.5, 28), (41, 28), (41, 34.5), (27.5, 34.5)),
    ],
    "objectives": [
        {"x": 35, "y": 9.5, "side": "Soviet Battalion", "radius": 1},
        {"x": 16.5, "y": 5.5, "side": "Soviet Battalion", "radius": 1},
        {"x": 25.8, "y": 32.5, "side": "German Company", "radius": 1},
    ],
    "form_up_points": [
        {"unit": "Tank Company", "x": 12.5, "y": 32},
        {"unit": "Rifle Company", "x": 34, "y": 31},
    ],
    "edge": _points((0, 0), (48, 0), (48, 36), (0, 36)),
    "entries": [
        {"side": "Soviet Battalion", "line": _points((14, 36), (34, 36))},
        {"side": "German Company", "line": _points((14, 0), (30, 0))},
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
