"""Three realistic tables for the armies of village.json, each with its players' goals."""

import json
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from tests.measure.shapes import box, moved, outline

VILLAGE = json.loads(Path(__file__).with_name("village.json").read_text())
WOOD = {"sight": "woods", "going": "difficult"}
RIVER = {"sight": "open", "going": "impassable"}
LENGTHS = {"x", "y", "width", "depth", "radius", "range", "cross_country", "road", "rough"}


class Battlefield(NamedTuple):
    forces: dict
    layout: dict
    goals: dict
    """For each unit that moves, the points that its player may make for."""


def area(*corners, **ratings):
    return {"outline": outline(*corners), **ratings}


def line(*corners, going="difficult", **ratings):
    return area(*corners, shape="line", going=going, **ratings)


def house(left, top, width=4, depth=3):
    return box(left, top, left + width, top + depth, bulletproof=True)


def armies(reserves):
    """With tank riders and motorised infantry, and with these units in reserve."""
    forces, layout = deepcopy(VILLAGE["forces"]), deepcopy(VILLAGE["layout"])
    units = {unit["id"]: unit for side in forces["sides"] for unit in side["units"]}
    riders = units["1st Strelk"]["teams"][2] | {"name": "Riders", "count": 3}
    units["T-26s"]["teams"].append(riders | {"type": "tankodesantniki"})
    units["T-26s"]["mounted"] = [
        {"team": f"Riders #{n}", "vehicle": f"T-26 #{3 * n}"} for n in (1, 2, 3)
    ]
    units["PzGren"]["mounted"] = [
        {"team": f"MG team #{n}", "vehicle": f"251 #{n % 3 + 1}"} for n in range(1, 6)
    ]
    for name, unit in units.items():
        unit["in_reserve"] = name in reserves
    layout["teams"] += [
        {"unit": unit, "team": f"{name} #{n + 1}", "x": -9, "y": -9, "width": 1.1, "depth": 2.1}
        for unit, name, count in (("Panzers", "PzIII", 4), ("PzGren", "251", 3))
        for n in range(count)
    ]
    layout["edge"] = outline((0, 0), (72, 0), (72, 48), (0, 48))
    layout["entries"] = [
        {"side": "German", "line": outline((36, 0), (56, 0))},
        {"side": "Soviet", "line": outline((16, 48), (36, 48))},
    ]
    return forces, layout


GOALS = {
    "Bn HQ": outline((26, 26), (40, 28)),
    "1st Strelk": outline((19, 8), (19, 8), (31, 10)),
    "2nd Strelk": outline((54, 7), (54, 7), (40, 8)),
    "T-26s": outline((40, 6), (19, 8), (54, 7)),
    "Panzers": outline((54, 43), (20, 44), (44, 24)),
    "PzGren": outline((20, 44), (54, 43), (44, 20)),
}


def village():
    forces, layout = armies({"Panzers", "PzGren"})
    layout["terrain"][-1]["sight"] = "hill"
    return Battlefield(forces, layout, GOALS)


def river():
    """An impassable river with a bridge and two fords, a marsh, and a hill with a crest."""
    forces, layout = armies({"Panzers", "PzGren", "2nd Strelk"})
    forces["sides"][0]["reserves_from_turn"] = 1
    layout["terrain"] = [
        area((0, 27), (12, 25), (12, 28), (0, 30), **RIVER),
        area((12, 25), (23, 25), (23, 28), (12, 28), sight="open", going="difficult"),
        area((23, 25), (42, 26), (42, 29), (23, 28), **RIVER),
        area((42, 26), (52, 25), (52, 28), (42, 29), sight="open", going="very_difficult"),
        area((52, 25), (72, 21), (72, 24), (52, 28), **RIVER),
        area((33, 0), (37, 0), (37, 48), (33, 48), going="road"),
        area((54, 29), (66, 26), (69, 33), (57, 35), sight="low", going="slow"),
        area((46, 8), (60, 6), (64, 14), (58, 19), (47, 18), sight="hill"),
        area((51, 9), (58, 9), (58, 13), (51, 13), sight="hill", level=2),
        area((2, 32), (9, 31), (10, 42), (3, 44), **WOOD),
        area((3, 8), (11, 6), (12, 17), (4, 19), **WOOD),
        box(27, 40.8, 45, 45, "low"),
        line((11, 16.4), (19, 16.4), bulletproof=True),
        *[house(*corner) for corner in ((14, 11), (20, 12), (28.5, 11), (20, 17.5), (29, 18))],
    ]
    return Battlefield(forces, layout, GOALS)


def bocage():
    """Hedged fields and a walled farm, in centimetres, on a table that is turned and shifted."""
    forces, layout = armies({"PzGren"})
    for n, tank in enumerate([each for each in layout["teams"] if each["unit"] == "Panzers"]):
        tank |= {"x": 60 + 2.5 * n, "y": 5, "facing": 180}
    farm = (27, 15), (27, 9), (34.5, 9), (34.5, 22), (27, 22), (27, 18)
    layout["terrain"] = [
        area((0, 30), (72, 27), (72, 29.5), (0, 32.5), going="road"),
        area((45, 0), (47.5, 0), (47.5, 28.5), (45, 28.5), going="road"),
        line((2, 17), (25, 16.5), (25, 29)),
        line((48.5, 17), (70, 17.5), (70, 26)),
        line((2, 34), (27, 33), (27, 46)),
        line((43.2, 46), (43.2, 33), (70, 31)),
        line((36, 15), (44, 15)),
        line(*farm, going="very_difficult", bulletproof=True),
        line((8, 22), (16, 23), going="impassable", sight="solid"),
        house(29, 11),
        house(29, 17, 5, 4),
        house(56, 21),
        area((58, 36), (68, 35), (70, 45), (60, 46), **WOOD),
        area((4, 3), (13, 2), (14, 9), (5, 10), **WOOD),
        area((36, 19), (41, 18.5), (42, 23), (37, 24), **RIVER),
    ]
    forces = in_cm(forces) | {"distance_unit": "cm"}
    return Battlefield(forces, *[moved(in_cm(each), 30, 500, -80) for each in (layout, GOALS)])


def in_cm(value):
    if isinstance(value, list):
        return [in_cm(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {name: each * 2.5 if name in LENGTHS else in_cm(each) for name, each in value.items()}


BATTLEFIELDS = {each.__name__: each for each in (village, river, bocage)}
