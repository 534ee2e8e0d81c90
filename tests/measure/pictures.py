"""Draws the manual's pictures from the example of `measure` and its real answer.

Run `python -m tests.measure.pictures` to write them.
"""

from html import escape
from itertools import product

import numpy as np
import shapely
from msgspec import convert

from tests.support.calls import ask
from tests.support.server import ROOT
from umpire.measure.calls import MeasureRequest
from umpire.measure.geometry.arrays import lines
from umpire.measure.operations import MEASURE
from umpire.measure.rulings import SIZES
from umpire.measure.survey import Survey

SHOOTER, TARGET = "Tank Company", "Gun Platoon"

REQUEST = convert(MEASURE.example, MeasureRequest)
SURVEY = Survey(REQUEST.battle, REQUEST.layout, include_odds=False, placing=False)
TERRAIN = {"open": "#d9cdb4", "low": "#e6dc8f", "woods": "#8fb37f", "solid": "#77716b"}
SIDES = ("#b3261e", "#1f4e8c")


def tag(name, content="", **attributes):
    written = [f"{v:.2f}" if isinstance(v, float) else v for v in attributes.values()]
    pairs = [f'{k.replace("_", "-")}="{v}"' for k, v in zip(attributes, written, strict=True)]
    return f"<{name} {' '.join(pairs)}>{content}</{name}>"


def label(text, x, y, size=0.75, color="#222"):
    return tag("text", escape(text), x=x, y=y, font_size=size, fill=color, text_anchor="middle")


def color_of(unit):
    return SIDES[REQUEST.battle.side_of(REQUEST.battle.unit(unit)).id != REQUEST.battle.side]


def terrain():
    for piece in REQUEST.layout.terrain:
        points = " ".join(f"{point.x},{point.y}" for point in piece.outline)
        edge = "#222" if piece.bulletproof else "none"
        yield tag(
            "polygon",
            points=points,
            fill=TERRAIN[piece.effective_sight],
            stroke=edge,
            stroke_width=0.08,
        )


def base(place, opacity=1):
    """A rectangle, with a notch at its front."""
    usual = SIZES[REQUEST.battle.distance_unit]
    x, y = (place.width or usual.width) / 2, (place.depth or usual.depth) / 2
    body = tag("rect", x=-x, y=-y, width=2 * x, height=2 * y, fill=color_of(place.unit))
    notch = tag("polygon", points=f"0,{-y} 0.3,{0.45 - y:.2f} -0.3,{0.45 - y:.2f}", fill="white")
    moved = f"translate({place.x} {place.y}) rotate({place.facing})"
    return tag("g", body + notch, transform=moved, opacity=opacity)


def picture(title, left, top, width, height, parts):
    ground = tag("rect", x=left, y=top, width=width, height=height, fill="#f4f1e6")
    content = "\n".join(["", f"<title>{title}</title>", ground, *parts, ""])
    size = {"viewBox": f"{left} {top} {width} {height}", "width": 720}
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", **size)


def layout():
    parts = list(terrain())
    for unit in REQUEST.battle.units:
        places = [place for place in REQUEST.layout.teams if place.unit == unit.id]
        reserve = unit.status == "in_reserve"
        parts += [base(place, 0.35 if reserve else 1) for place in places]
        x, y = np.mean([place.x for place in places]), min(place.y for place in places) - 1.2
        parts.append(label(unit.id + " (in reserve)" * reserve, x, y, color=color_of(unit.id)))
    marks = {"objective": REQUEST.layout.objectives, "form-up point": REQUEST.layout.form_up_points}
    for name, points in marks.items():
        for point in points:
            parts += [
                tag("circle", cx=point.x, cy=point.y, r=0.25),
                label(name, point.x, point.y + 1),
            ]
    for number, (sight, color) in enumerate(TERRAIN.items()):
        y = 1.0 + 1.2 * number
        parts += [
            tag("rect", x=2, y=y - 0.7, width=1, height=0.9, fill=color),
            label(sight, 4.5, y),
        ]
    return picture("The sample layout", 1, -0.6, 38, 32, parts)


def sight_lines(shooter, target):
    """Those of the 25 lines between two teams that no building or wood blocks."""
    geometry = SURVEY.geometry
    starts, ends = geometry.sight.points[SURVEY.bases([(SHOOTER, shooter), (TARGET, target)])]
    pairs = np.array(list(product(starts, ends)))
    blocking = geometry.terrain.shapes[geometry.terrain.solid | geometry.terrain.woods]
    for start, end in pairs[~shapely.intersects(lines(*pairs.T)[:, None], blocking).any(axis=1)]:
        ends = {"x1": start.real, "y1": start.imag, "x2": end.real, "y2": end.imag}
        yield tag("line", **ends, stroke=SIDES[0], stroke_width=0.02, opacity=0.45)


def volley():
    choices = ask(MEASURE.id, MEASURE.example | {"unit": SHOOTER})["result"]["choices"]
    [[action]] = [choice["actions"] for choice in choices if choice["target"] == TARGET]
    shoot, parts, notes = action["shoot"], list(terrain()), []
    for entry in shoot["fire"]:
        for team in entry["teams"]:
            parts += [line for each in shoot["target_teams"] for line in sight_lines(team, each)]
            place = SURVEY.places[SHOOTER, team]
            said = [
                team,
                f"{entry['range']} in",
                *[f"flanks {t[-2:]}" for t in entry.get("flanked", ())],
            ]
            notes += [
                label(t, place.x - 0.3, place.y + 1.8 + 0.6 * n, 0.5) for n, t in enumerate(said)
            ]
    for team in shoot["target_teams"]:
        place = SURVEY.places[TARGET, team]
        notes.append(label(team, place.x, place.y - 1.8, 0.5))
    bases = [base(place) for place in REQUEST.layout.teams if place.unit in (SHOOTER, TARGET)]
    return picture(f"{SHOOTER} shoots at {TARGET}", 0, 5.5, 24, 22.5, parts + bases + notes)


PICTURES = {ROOT / "docs/measuring-layout.svg": layout, ROOT / "docs/measuring-volley.svg": volley}

if __name__ == "__main__":
    for path, draw in PICTURES.items():
        path.write_text(draw() + "\n")
