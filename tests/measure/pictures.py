"""Draws the manual's pictures from the example of `measure` and its real answer.

Run `python -m tests.measure.pictures` to write them.
"""

from html import escape

from tests.support.calls import ask
from tests.support.server import ROOT
from umpire.measure.operations import MEASURE

SHOOTER, TARGET = "Tank Company", "Gun Platoon"

TERRAIN = {
    "open": "#d9cdb4",
    "low": "#e6dc8f",
    "woods": "#8fb37f",
    "solid": "#77716b",
    "hill": "#d8b48c",
}
SIDES = ("#b3261e", "#1f4e8c")


def tag(name, content="", **attributes):
    written = [f"{v:.2f}" if isinstance(v, float) else v for v in attributes.values()]
    pairs = [f'{k.replace("_", "-")}="{v}"' for k, v in zip(attributes, written, strict=True)]
    return f"<{name} {' '.join(pairs)}>{content}</{name}>"


def label(text, x, y, size=0.75, color="#222"):
    return tag("text", escape(text), x=x, y=y, font_size=size, fill=color, text_anchor="middle")


def spaced(points):
    return " ".join(f"{point['x']},{point['y']}" for point in points)


def terrain(layout):
    """Hills are drawn first, as the rest stands on them."""
    for piece in sorted(layout["terrain"], key=lambda piece: piece.get("sight") != "hill"):
        color = TERRAIN[piece.get("sight", "open" if piece.get("going") == "road" else "low")]
        points, edge = spaced(piece["outline"]), "#222" if piece.get("bulletproof") else "none"
        if piece.get("shape") == "line" or len(piece["outline"]) == 2:
            color = "#8f8a2e" if edge == "none" else edge
            yield tag("polyline", points=points, fill="none", stroke=color, stroke_width=0.2)
        else:
            yield tag("polygon", points=points, fill=color, stroke=edge, stroke_width=0.08)


def units(request):
    """Each unit, with its color and the places of its teams that are not riding."""
    places = {(place["unit"], place["team"]): place for place in request["layout"]["teams"]}
    for side, color in zip(request["battle"]["sides"], SIDES, strict=True):
        for unit in side["units"]:
            teams = [team["id"] for team in unit["teams"] if "riding" not in team]
            yield unit, color, [places[unit["id"], team] for team in teams]


def base(place, color, opacity=1):
    """A rectangle, with a notch at its front."""
    x, y = place.get("width", 2) / 2, place.get("depth", 1.25) / 2
    body = tag("rect", x=-x, y=-y, width=2 * x, height=2 * y, fill=color)
    notch = tag("polygon", points=f"0,{-y} 0.3,{0.45 - y:.2f} -0.3,{0.45 - y:.2f}", fill="white")
    moved = f"translate({place['x']} {place['y']}) rotate({place['facing']})"
    return tag("g", body + notch, transform=moved, opacity=opacity)


def picture(title, left, top, width, height, parts):
    ground = tag("rect", x=left, y=top, width=width, height=height, fill="#f4f1e6")
    content = "\n".join(["", f"<title>{title}</title>", ground, *parts, ""])
    size = {"viewBox": f"{left} {top} {width} {height}", "width": 720}
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", **size)


def layout():
    sample = MEASURE.example["layout"]
    parts = list(terrain(sample))
    for unit, color, places in units(MEASURE.example):
        reserve = unit["status"] == "in_reserve"
        parts += [base(place, color, 0.35 if reserve else 1) for place in places]
        x, y = places[len(places) // 3]["x"], places[len(places) // 3]["y"]
        y += 1.9 if unit.get("role") else -1.7
        parts.append(label(unit["id"] + " (in reserve)" * reserve, x, y, color=color))
    marks = {"objective": sample["objectives"], "form-up point": sample["form_up_points"]}
    for name, points in marks.items():
        for x, y in [(point["x"], point["y"]) for point in points]:
            parts += [tag("circle", cx=x, cy=y, r=0.25), label(name, x, y + 1)]
    for number, (sight, color) in enumerate(TERRAIN.items()):
        y = 29.5 + 1.2 * number
        parts += [
            tag("rect", x=43, y=y - 0.7, width=1, height=0.9, fill=color),
            label(sight, 45.5, y),
        ]
    return picture("The sample layout", 0, 0, 48, 36, parts)


def drawn(request, choice):
    """One choice on its table. The teams that take no part in it are faint."""
    [action] = choice["actions"][0].values()
    notes = {(each["unit"], each["team"]): [] for each in action.get("under_template", ())}
    notes |= {(action["unit"], team): [] for team in action.get("teams", ())}
    for team in action.get("target_teams", ()):
        in_cover = team in action.get("teams_in_cover", ())
        notes[choice["target"], team] = [team, *["in cover"] * in_cover]
    for entry in action.get("fire", ()):
        flanks = [f"flanks #{team.split('#')[-1]}" for team in entry.get("flanked", ())]
        notes |= {(action["unit"], t): [f"{entry['range']} in", *flanks] for t in entry["teams"]}
    yield from terrain(request["layout"])
    if corners := choice.get("template"):
        yield tag("polygon", points=spaced(corners), fill="#f80", opacity=0.4)
    for _, color, places in units(request):
        for place in places:
            said = notes.get((place["unit"], place["team"]))
            yield base(place, color, 0.2 if said is None else 1)
            for n, text in enumerate(said or ()):
                yield label(text, place["x"], place["y"] + 1.6 + 0.6 * n, 0.5)
    for line in choice["lines"]:
        points = spaced([line["start"], line["end"]])
        yield tag("polyline", points=points, fill="none", stroke="#222", stroke_width=0.05)


def volley():
    request = MEASURE.example | {"unit": SHOOTER, "include_placements": True}
    choices = ask(MEASURE.id, request)["result"]["choices"]
    choice = next(each for each in choices if each["target"] == TARGET)
    return picture(choice["label"], 0, 1, 32, 32, drawn(request, choice))


PICTURES = {ROOT / "docs/measuring-layout.svg": layout, ROOT / "docs/measuring-volley.svg": volley}

if __name__ == "__main__":
    for path, draw in PICTURES.items():
        path.write_text(draw() + "\n")
