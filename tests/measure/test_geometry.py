"""Distance, sight, concealment and facing, on figures small enough to work out on paper.

A base is 2 in wide and 1.25 in deep, so its corners' sight points are 1.25 in to each side of its
centre, and 0.875 in before and behind. Every figure is also tried turned and far from the origin.
"""

import random

import numpy as np
import pytest
from msgspec import convert

from tests.measure import plain
from tests.measure.shapes import box, freehand_piece, moved, on_a_grid, outline, varied_piece
from umpire.measure.geometry.bases import LayoutGeometry
from umpire.measure.layout import Layout
from umpire.rules.flames_of_war.distance import DistanceUnit

MOVES = [(0, 0, 0), (37, 0, 0), (90, -3, 8), (211.3, 90_000, -12_345.678)]


def team(x, y, **more):
    return {"unit": "", "team": "", "x": x, "y": y} | more


def geometry_of(teams, terrain, move=(0,), scale="inches"):
    layout = convert(moved({"teams": teams, "terrain": terrain}, *move), Layout)
    return LayoutGeometry(layout.teams, layout.terrain, DistanceUnit(scale))


def facts(teams, terrain, *more):
    """Each fact as a matrix, from every team to every team."""
    geometry, everyone = geometry_of(teams, terrain, *more), np.arange(len(teams))
    distance = geometry.distances(everyone, everyone)
    a, b = np.indices(distance.shape).reshape(2, -1)
    found = {
        "distance": distance,
        "sees": geometry.sight.sees(a, b, distance.ravel()),
        "concealed": geometry.sight.concealed(a, b),
        "in_cover": geometry.sight.in_cover(a, b),
        "sees_side": geometry.sees_side(everyone, everyone),
    }
    return {name: each.reshape(distance.shape).tolist() for name, each in found.items()}


def fact(name, shooter, target, *terrain, scale="inches"):
    first, *others = (facts([shooter, target], list(terrain), move, scale) for move in MOVES)
    assert all(other == first for other in others)
    assert first["sees"][0][1] == first["sees"][1][0]
    return first[name][0][1]


NEAR, FAR = team(0, 0), team(0, -20, facing=180)


@pytest.mark.parametrize(
    ("other", "distance"),
    [
        (FAR, 18.75),
        (team(10, 0), 8),
        (team(10, 0, facing=90), 8.375),
        (team(5, 5.25), 5),
        (team(10, 0, width=2, depth=2, facing=45), 7.586),
        (team(10, 0, width=0, depth=0), 9),
        (team(10.0625, 0), 8.063),
        (team(2, 0), 0),
        (NEAR, 0),
        (team(0, 0, width=0.5, depth=8), 0),
        (team(0, 0, width=9, depth=9), 0),
    ],
)
def test_distance_is_between_nearest_points(other, distance):
    assert fact("distance", NEAR, other) == fact("distance", other, NEAR) == distance


def test_the_usual_base_in_centimetres():
    assert fact("distance", NEAR, team(20, 0), scale="cm") == 15
    assert fact("distance", NEAR, team(0, 20), scale="cm") == 16.8


def drawn(*corners):
    return {"outline": outline(*corners), "sight": "solid"}


def line(*corners, **more):
    return drawn(*corners) | {"shape": "line"} | more


def hill(*edges, **more):
    return box(*edges, "hill", **more)


def wings(first, second):
    """A building, open to the left, with wings 3 in thick whose middles are at two depths."""
    a, b, c, d = first + 1.5, first - 1.5, second + 1.5, second - 1.5
    return (-3, a), (9, a), (9, d), (-3, d), (-3, c), (6, c), (6, b), (-3, b)


HILL_OF_NEAR, HILL_OF_FAR, RIDGE = hill(-5, -5, 5, 5), hill(-5, -25, 5, -15), hill(-5, -11, 5, -9)
HIGH = {"level": 2}
BOW_TIE = drawn((-6, -14), (6, -6), (6, -14), (-6, -6))

SIGHT = {
    "open ground": (True, []),
    "a building": (False, [box(-3, -11, 3, -9)]),
    "a hut that hides only the centre line": (True, [box(-1, -11, 1, -9)]),
    "a low piece": (True, [box(-3, -11, 3, -9, "low")]),
    "the outermost line runs along an edge": (False, [box(-3, -11, 1.25, -9)]),
    "it misses that edge": (True, [box(-3, -11, 1.24999, -9)]),
    "it grazes a corner": (False, [drawn((-3, -12), (1.25, -10), (-3, -8))]),
    "it misses that corner": (True, [drawn((-3, -12), (1.24999, -10), (-3, -8))]),
    "a seam on the centre line": (False, [box(-3, -11, 0, -9), box(0, -11, 3, -9)]),
    "a seam with rounding in it": (False, [box(-3, -11, -4e-7, -9), box(4e-7, -11, 3, -9)]),
    "pieces that meet at a corner": (False, [box(-3, -11, 0, -10), box(0, -10, 3, -9)]),
    "a slit": (True, [box(-3, -11, -0.001, -9), box(0.001, -11, 3, -9)]),
    "an outline that crosses itself": (False, [BOW_TIE]),
    "an outline that repeats points": (
        False,
        [drawn((-3, -11), (-3, -11), (3, -11), (3, -9), (3, -9), (-3, -9), (-3, -11))],
    ),
    "an outline with no area": (False, [drawn((-3, -10), (0, -10), (3, -10))]),
    "a spur with no area": (False, [drawn((5, -10), (-3, -10), (5, -10), (6, -9), (6, -11))]),
    "an outline of one point": (True, [drawn((0, -10), (0, -10), (0, -10))]),
    "a yard that is open towards the other": (
        True,
        [drawn((-3, -3), (-3, 3), (3, 3), (3, -3), (2, -3), (2, 2), (-2, 2), (-2, -3))],
    ),
    "a building that one is in": (True, [box(-3, -3, 3, 3)]),
    "a building that one only touches": (False, [box(-3, -3, 3, -0.5)]),
    "a building whose other wing is in the way": (False, [drawn(*wings(0, -10))]),
    "a building with one in each wing": (True, [drawn(*wings(0, -20))]),
    "a wing that a sight point stands out before": (False, [drawn(*wings(1.3, -10))]),
    "a thin wall that a sight point is through": (False, [box(-30, -0.8, 30, -0.7)]),
    "a wall of two points": (False, [drawn((-3, -10), (3, -10))]),
    "a line is not closed": (True, [line((-3, -10), (-3, 5), (3, 5), (3, -10))]),
    "a line that ends where it began": (False, [line((-3, -9), (0, 9), (3, -9), (-3, -9))]),
    "a gap in a line that is shut": (False, [line((-3, -9), (-0.1, -9)), line((0.1, -9), (3, -9))]),
    "one that is not": (True, [line((-3, -9), (-0.101, -9)), line((0.101, -9), (3, -9))]),
    "a wide line": (False, [line((0, -8), (0, -12), width=2.5)]),
    "one not wide enough": (True, [line((0, -8), (0, -12), width=2.49)]),
    "a hill between": (False, [RIDGE]),
    "one is on a hill": (True, [HILL_OF_NEAR]),
    "both are on one hill": (True, [hill(-5, -25, 5, 5)]),
    "a crest on that hill": (False, [hill(-5, -25, 5, 5), RIDGE | HIGH]),
    "a hill as high as the higher one": (False, [HILL_OF_NEAR, RIDGE]),
    "a hill as high as both": (True, [HILL_OF_NEAR, RIDGE, HILL_OF_FAR]),
    "a hill lower than the higher one": (True, [HILL_OF_NEAR | HIGH, RIDGE]),
    "a wood, from a hill": (False, [HILL_OF_NEAR | HIGH, box(-3, -11, 3, -9, "woods")]),
    "a wood that one is deep in": (False, [box(-3, -3, 3, 3, "woods")]),
    "a wood that one lines the edge of": (True, [box(-3, -0.625, 3, 3, "woods")]),
}


@pytest.mark.parametrize("figure", SIGHT)
def test_sight(figure):
    seen, terrain = SIGHT[figure]
    assert fact("sees", NEAR, FAR, *terrain) is seen


@pytest.mark.parametrize("x", [-4, 4])
def test_both_halves_of_an_outline_that_crosses_itself_are_solid(x):
    assert fact("in_cover", NEAR, team(x, -10), BOW_TIE | {"bulletproof": True})
    assert fact("sees", team(x, 0), team(x, -10), BOW_TIE)


def test_a_yard_that_an_outline_leaves_out_is_open():
    outer = [(-9, -9), (9, -9), (9, 9), (-9, 9), (-9, -9)]
    inner = [(-5, -5), (-5, 5), (5, 5), (5, -5), (-5, -5)]
    assert not fact("concealed", team(-2, 0), team(2, 0), drawn(*outer, *inner))
    assert not fact("sees", team(0, 0), team(20, 0), drawn(*outer, *inner))


def test_a_line_that_goes_round_a_yard_does_not_fill_it():
    walls = line((6, 4), (0, 10), (2, 2), (0, 10), (6, 4), (10, 8), (0, 10))
    assert not fact("concealed", team(5.5, 6), team(5.5, 6), walls)


def test_the_middle_of_a_star_is_part_of_it():
    star = drawn((0, -30), (18, 24), (-29, -9), (29, -9), (-18, 24))
    assert fact("concealed", team(-2, 0), team(2, 0), star)


@pytest.mark.parametrize(
    ("scale", "y", "seen"),
    [("inches", 7.25, True), ("inches", 7.251, False), ("cm", 18.2, True), ("cm", 18.21, False)],
)
def test_woods_do_not_block_at_close_range(scale, y, seen):
    assert fact("sees", NEAR, team(0, y), box(-30, -30, 30, 30, "woods"), scale=scale) is seen


@pytest.mark.parametrize("sight", ["solid", "woods", "low"])
def test_teams_on_top_of_each_other_see_each_other(sight):
    assert fact("sees", NEAR, NEAR, box(-3, -3, 3, 3, sight))
    assert fact("concealed", NEAR, NEAR, box(-3, -3, 3, 3, sight))
    assert not fact("concealed", NEAR, NEAR, box(5, 5, 8, 8, sight))


def wall(left, y, right, **more):
    return box(left, y, right, y + 0.5, **{"sight": "low", "bulletproof": True} | more)


@pytest.mark.parametrize(
    ("terrain", "concealed", "in_cover"),
    [
        ([wall(-3, -19.375, 3)], True, True),
        ([wall(-3, -19.375, 0), wall(0, -19.375, 3)], True, True),
        ([wall(-3, -19.375, 3, bulletproof=False)], True, False),
        ([wall(-3, -19.375, 3, sight="open")], False, False),
        ([wall(-3, -18.875, 3)], True, True),
        ([wall(-3, -18.874, 3)], True, False),
        ([wall(-3, -21.125, 3)], False, False),
        ([wall(-3, -21.125, 3), wall(-3, -10, 3)], True, False),
        ([wall(-3, -10, 0.3)], False, False),
        ([wall(-3, -1.125, 3)], False, False),
        ([wall(-3, -1.625, 3)], False, False),
        ([wall(-3, -1.626, 3)], True, False),
        ([line((-3, -18.775), (3, -18.775), sight="low", bulletproof=True)], True, True),
        ([line((-3, -18.774), (3, -18.774), sight="low", bulletproof=True)], True, False),
        ([hill(-9, -29, 9, -15, bulletproof=True)], False, False),
        ([HILL_OF_NEAR, wall(-3, -10, 3)], False, False),
        ([HILL_OF_NEAR, wall(-3, -19, 3)], True, True),
        ([HILL_OF_NEAR, wall(-3, -10, 3, sight="woods")], True, False),
        ([HILL_OF_FAR, wall(-3, -10, 3)], True, False),
        ([HILL_OF_NEAR, HILL_OF_FAR, wall(-3, -10, 3)], True, False),
        ([box(-9, -30, 9, 9, "low")], True, False),
    ],
)
def test_concealment_and_cover(terrain, concealed, in_cover):
    assert fact("concealed", NEAR, FAR, *terrain) is concealed
    assert fact("in_cover", NEAR, FAR, *terrain) is in_cover


@pytest.mark.parametrize(
    ("x", "y", "side"),
    [(0, -9, False), (9, -0.626, False), (9, -0.625, False), (-9, -0.624, True), (0, 9, True)],
)
def test_the_side_begins_behind_the_line_across_the_front(x, y, side):
    assert fact("sees_side", team(x, y), NEAR) is side


def test_facing_is_clockwise_from_up():
    assert not fact("sees_side", team(9, 0), team(0, 0, facing=90))
    assert fact("sees_side", team(-9, 0), team(0, 0, facing=90))


ROAD = box(-1, -20, 1, 0, "open", going="road")
RIVER = box(-20, -6, 20, -5, "open", going="very_difficult")
WOOD = box(-20, -12, 20, -8, "woods", going="difficult")


def stretches(routes, terrain, move):
    points = [moved(outline(*[(z.real, z.imag) for z in route]), *move) for route in routes]
    found = geometry_of([], terrain, move).terrain.stretches(
        [np.array([complex(each["x"], each["y"]) for each in route]) for route in points]
    )
    return [[(round(s.end, 3), s.going + " solid" * s.solid) for s in each] for each in found]


ROUTES = {
    (0, -19j): [(19, "road")],
    (1, 1 - 19j): [(19, "road")],
    (0, 0, -19j, -19j): [(19, "road")],
    (5,): [],
    (0, -20j, 9 - 20j): [(29, "road")],
    (3j, -19j): [(3, "cross_country"), (22, "road")],
    (5, 5): [],
    (3, 3 - 4j): [(4, "cross_country")],
    (0, -10j, 3 - 10j): [(11, "road"), (13, "difficult")],
    (3 - 7j, 3 - 8j): [(1, "cross_country"), (1, "difficult")],
    (3, 3 - 9j): [
        (5, "cross_country"),
        (6, "very_difficult"),
        (8, "cross_country"),
        (9, "difficult"),
    ],
    (-15j, 4 - 15j): [(1, "road"), (3, "impassable solid"), (4, "cross_country")],
}


@pytest.mark.parametrize("move", MOVES)
def test_the_going_is_the_worst_off_the_road(move):
    bend = box(1, -21, 10, -19, "open", going="road")
    gatehouse = box(-3, -16, 3, -14, going="impassable")
    assert stretches(ROUTES, [ROAD, bend, RIVER, WOOD, gatehouse], move) == list(ROUTES.values())


@pytest.mark.parametrize("move", [*MOVES, (3, 0, 0)])
@pytest.mark.parametrize("route", [(-4j, -7j), (-1 - 4j, 1 - 7j), (1 - 4j, 1 - 7j)])
def test_a_bridge_that_ends_on_the_banks_is_road(route, move):
    [found] = stretches([route], [RIVER, box(-1, -6, 1, -5, "open", going="road")], move)
    assert [going for _, going in found] == ["cross_country", "road", "cross_country"]


def crowd(seed, piece=varied_piece):
    rng = random.Random(seed)
    teams = [
        team(rng.uniform(0, 30), rng.uniform(0, 24), facing=rng.uniform(0, 360)) for _ in range(36)
    ]
    return teams, [piece(rng, 30, 24) for _ in range(10)]


@pytest.mark.parametrize("seed", range(12))
def test_the_shortcuts_agree_with_testing_every_line(seed):
    teams, terrain = crowd(seed, varied_piece if seed % 6 else freehand_piece)
    expected = plain.all_pairs(teams, teams, terrain)
    assert facts(teams, terrain) == {name: each.tolist() for name, each in expected.items()}


@pytest.mark.parametrize("seed", range(20))
def test_on_a_grid_sight_is_never_one_way_and_turning_changes_nothing(seed):
    teams, terrain = on_a_grid(list(crowd(seed)))
    scribbler = random.Random(seed)
    for piece in terrain[:3]:
        scribbler.shuffle(piece["outline"])
    first, *others = (facts(teams, terrain, move) for move in MOVES)
    assert first["sees"] == np.transpose(first["sees"]).tolist()
    assert all(other == first for other in others)


@pytest.mark.parametrize("seed", range(60))
def test_nor_does_it_with_scribbles_that_double_back_and_bases_of_no_size(seed):
    rng = random.Random(seed)
    sizes = [{}, {"width": 0}, {"width": 0, "depth": 0}, {"width": 1.5, "depth": 0.5}]
    teams = [
        team(rng.randrange(24) / 2, rng.randrange(24) / 2, facing=rng.randrange(0, 360, 45), **size)
        for size in sizes * 3
    ]
    corners = [(rng.randrange(0, 14, 2), rng.randrange(0, 14, 2)) for _ in range(7)]
    scribble = drawn(*rng.choices(corners, k=rng.randint(3, 9))) | {"bulletproof": True}
    scribble["shape"] = rng.choice(["area", "line"])
    first, *others = (facts(teams, [scribble], move) for move in MOVES)
    assert all(other == first for other in others)
