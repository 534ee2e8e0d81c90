"""Random games on random layouts, played from `measure`'s choices alone."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.battles.edits import edited_requests
from tests.measure.games import kind_of
from tests.measure.shapes import moved, on_a_grid, varied_piece
from tests.measure.tables import measure, play, random_battle, random_layout, with_paths
from umpire.contract.problems import RefusalError

SEEDS = range(12)
LEFT_OUT = {"record", "lose_commander", "end_battle"}
WEIGHTS = {"assault": 20, "fight": 5, "counterattack": 5, "shoot": 3, "claim_objective": 0.01}


def is_stuck(result):
    """The step cannot end, and the only paths left to report are not allowed."""
    waits = any(each["action"] == "end_step" for each in result["refused"])
    return waits and "move" not in map(kind_of, result["choices"])


def with_paths_cleared(layout):
    return layout | {"teams": [team | {"path": []} for team in layout["teams"]]}


@cache
def game(seed):
    """Each battle, layout and result in turn. The teams are set out afresh now and then."""
    rng, turns = random.Random(f"measure:{seed}"), []
    battle = random_battle(rng, 24)
    for number in range(120):
        if number and is_stuck(turns[-1][2]):
            layout = with_paths_cleared(turns[-1][1])
        elif number % 10 == 0 or not turns[-1][2]["choices"]:
            layout = with_paths(rng, random_layout(rng, battle, 6, 22, 16, varied_piece), 0.3)
            layout = on_a_grid(layout) if seed % 2 else layout
        turns.append((battle, layout, result := measure(battle, layout, include_odds=True)))
        if choices := result["choices"]:
            [choice] = rng.choices(choices, [WEIGHTS.get(kind_of(each), 1) for each in choices])
            battle = play(battle, choice["actions"], dice={"seed": str(seed)})["result"]["battle"]
        elif not result["refused"]:
            break
    return turns


@pytest.mark.parametrize("seed", SEEDS)
def test_play_accepts_every_choice_and_gives_the_same_means(seed):
    for battle, _, result in game(seed):
        for choice in result["choices"]:
            answer = play(battle, choice["actions"], dice={"seed": "any"}, include_odds=True)
            assert answer["result"]["applied"] == len(choice["actions"])
            assert answer["means"] == choice.get("means", [])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_option_has_a_choice_or_a_reason(seed):
    for battle, _, result in game(seed):
        options = play(battle, [])["result"]["options"]
        offered = {(o["action"], o.get("unit")) for o in options if o["action"] not in LEFT_OUT}
        answered = {(kind_of(choice), choice.get("unit")) for choice in result["choices"]}
        answered |= {(each["action"], each.get("unit")) for each in result["refused"]}
        assert {kind for kind, _ in answered - offered} <= {"assault"}  # It was forfeited.
        assert answered >= offered
        assert all(each["reasons"] and each["text"] for each in result["refused"])
        assert bool(answered) == ("winner" not in battle)


@pytest.mark.parametrize("seed", SEEDS)
def test_moving_or_turning_the_layout_changes_nothing(seed):
    rng = random.Random(seed)
    for battle, layout, result in game(seed):
        elsewhere = moved(layout, rng.choice([37, 90, 211.3]), rng.uniform(-999, 999), -70)
        assert measure(battle, elsewhere, include_odds=True) == result


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_one_units_choices_are_those_that_it_has_among_all(seed):
    for battle, layout, result in game(seed):
        for unit in {choice["unit"] for choice in result["choices"][:2] if "unit" in choice}:
            assert measure(battle, layout, unit=unit, include_odds=True) == {
                name: [each for each in found if each.get("unit") == unit]
                for name, found in result.items()
            }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_is_offered_once_and_clearing_the_paths_always_gives_a_way_on(seed):
    for battle, layout, result in game(seed):
        for choice in [each for each in result["choices"] if kind_of(each) == "move"]:
            after = play(battle, choice["actions"], dice={"seed": "any"})["result"]["battle"]
            again = measure(after, layout, unit=choice["unit"])["choices"]
            assert "move" not in map(kind_of, again)
        if is_stuck(result):
            assert not is_stuck(measure(battle, with_paths_cleared(layout)))


def test_the_games_reach_the_kinds_of_action_that_are_measured():
    met = {kind_of(c) for seed in SEEDS for _, _, result in game(seed) for c in result["choices"]}
    assert met >= {"move", "shoot", "bombard", "wave_roll", "assault", "defensive_fire", "fight"}
    assert met >= {"counterattack", "consolidate", "break_off", "rally", "end_step"}


@pytest.mark.parametrize("flag", ["include_odds", "include_placements"])
def test_a_battle_edited_by_hand_gives_an_answer_or_a_409(flag):
    rng, statuses = random.Random(0), Counter()
    for request in [request for seed in range(4) for request in edited_requests("fow", seed)]:
        layout = with_paths(rng, random_layout(rng, request["battle"], 3, 20, 16), 0.2)
        try:
            measure(request["battle"], layout, **{flag: True})
            statuses[200] += 1
        except RefusalError as refusal:
            statuses[refusal.problem.status] += 1
    assert statuses.keys() == {200, 409}
