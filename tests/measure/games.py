"""Whole games, played by the manual's bridge and watched from outside."""

import random
from collections import Counter
from copy import deepcopy
from functools import cache

import shapely
from shapely import affinity

from tests.measure.battlefields import BATTLEFIELDS
from tests.support.calls import ask
from tests.support.examples import blocks
from tests.support.server import ROOT

[BRIDGE] = [code for kind, code in blocks(ROOT / "docs/moving-tokens.md") if kind == "python"]
MOST_CALLS_IN_A_STEP = 400
MOST_TURNS = 40
VEHICLES = {"tank", "assault_gun", "transport", "armored_transporter"}


def kind_of(choice):
    [kind] = choice["actions"][0]
    return kind


def shape_of(piece, inch):
    points = [(each["x"], each["y"]) for each in piece["outline"]]
    if piece.get("shape") == "line":
        return shapely.LineString(points).buffer(0.1 * inch, cap_style="flat")
    return shapely.Polygon(points)


def base_of(token, inch):
    x, y = token.get("width", 2 * inch) / 2, token.get("depth", 1.25 * inch) / 2
    turned = affinity.rotate(shapely.box(-x, -y, x, y), token.get("facing", 0), origin=(0, 0))
    return affinity.translate(turned, token["x"], token["y"])


def standing(battle):
    """The group of each team that has a token of its own on the table."""
    return {
        (unit["id"], team["id"]): group
        for side in battle["sides"]
        for unit in side["units"]
        if unit["status"] == "on_table"
        for team, group in zip(
            unit["teams"],
            [group for group in unit["groups"] for _ in range(group.get("count", 1))],
            strict=True,
        )
        if team["condition"] != "destroyed" and not ({"riding", "in_rear"} & team.keys())
    }


def misplaced(battle, layout):
    """Each token that is off the table, in terrain that is closed to it, or on another."""
    inch, groups = (2.5 if battle["distance_unit"] == "cm" else 1), standing(battle)
    tokens = [each for each in layout["teams"] if (each["unit"], each["team"]) in groups]
    assert len(tokens) == len(groups)

    def all_that_is(**rating):
        pieces = [each for each in layout["terrain"] if rating.items() <= each.items()]
        return shapely.union_all([shape_of(each, inch) for each in pieces])

    roads = all_that_is(going="road")
    water, walls = all_that_is(going="impassable") - roads, all_that_is(sight="solid") - roads
    table = shape_of({"outline": layout["edge"]}, inch)
    bases = [base_of(each, inch).buffer(-0.001) for each in tokens]
    tree = shapely.STRtree(bases)
    for index, token in enumerate(tokens):
        centre, group = shapely.Point(token["x"], token["y"]), groups[token["unit"], token["team"]]
        is_tank = group["type"] == "tank" and group["armor"]["top"]
        if not table.covers(centre):
            yield "off the table", token
        if water.contains(centre) or (
            group["type"] in VEHICLES and not is_tank and walls.contains(centre)
        ):
            yield "in closed terrain", token
        for other in set(tree.query(centre, "within")) - {index}:
            yield f"on {tokens[other]}", token


class Game:
    """The bridge, with the service in this process.

    In an even game its player is the manual's. In an odd one he is whimsical: he breaks ties
    between means at random, and now and then lets a unit stand for a turn.
    """

    def __init__(self, battlefield, number):
        self.name, self._rng = f"{battlefield} {number}", random.Random(f"{battlefield}:{number}")
        forces, layout, self._aims = BATTLEFIELDS[battlefield]()
        self._chosen = {unit: self._rng.choice(aims) for unit, aims in self._aims.items()}
        self._goals, self._whimsical = dict(self._chosen), number % 2
        self.events, self.played = Counter(), Counter()
        self.turns = []
        """The battle and the layout, as each side's turn ended."""
        self.calls, self._calls_in_this_step, self._offered = 0, 0, []
        exec(BRIDGE, bridge := {})
        bridge["call"] = self._call
        if self._whimsical:
            worth = bridge["worth"]
            bridge["worth"] = lambda choice: (worth(choice), self._whim(choice))
        self.battle, self.refused = bridge["play"](forces, layout, self._goals, self.name)

    def _whim(self, choice):
        eagerness = {"claim_objective": 100, "end_step": 0.03, "send_to_rear": 0.02, "dig_in": 0.04}
        eagerness |= {"assault": 5, "mount": 0.1, "dismount": 0.1, "give_up": 0.1, "break_off": 0.3}
        return self._rng.random() * eagerness.get(kind_of(choice), 1)

    def _call(self, operation, **body):
        result = ask(f"fow_{operation.replace('-', '_')}", body)["result"]
        self.calls += 1
        self._calls_in_this_step += 1
        assert self._calls_in_this_step < MOST_CALLS_IN_A_STEP, f"{self.name} loops."
        if operation == "measure":
            self._offered = [choice["actions"] for choice in result["choices"]]
            self._layout, self._placements = body["layout"], result["placements"]
        elif operation == "play":
            self._watch(body["battle"], body["actions"], result)
        return result

    def _watch(self, battle, actions, result):
        assert actions in self._offered
        assert result["applied"] == len(actions)
        self.played.update(actions[0].keys())
        self.events.update([event["type"] for event in result["events"]])
        after = result["battle"]
        if after["step"] != battle["step"]:
            self._calls_in_this_step = 0
        if after["side"] != battle["side"] or "winner" in after:
            assert after["turn"] <= MOST_TURNS, f"{self.name} does not end."
            self.turns.append((battle, deepcopy(self._layout)))
            assert not (faults := list(misplaced(*self.turns[-1]))), (self.name, faults)
            self._choose_goals()

    def _choose_goals(self):
        """A unit that has got nowhere tries another goal."""
        if len(self.turns) % 12 == 0:
            self._chosen = {unit: self._rng.choice(aims) for unit, aims in self._aims.items()}
        self._goals.clear()
        for unit, goal in self._chosen.items():
            if not self._whimsical or self._rng.random() < 0.8:
                self._goals[unit] = goal


@cache
def game(battlefield, number):
    return Game(battlefield, number)
