"""The volleys of random games, against a plain script that decides each pair from the rulings."""

import random
from collections import Counter
from functools import cache

import pytest
from msgspec import convert

from tests.measure import plain
from tests.measure.shapes import moved, on_a_grid, varied_piece
from tests.measure.tables import (
    at_step,
    measure,
    play,
    random_battle,
    random_layout,
    realistic_table,
)
from umpire import flames_of_war as fow

SEEDS = range(10)
VEHICLES = {"tank", "assault_gun", "transport", "armored_transporter"}


@cache
def game(seed):
    """Each battle, layout and result of one shooting step, among lines, hills and passengers."""
    rng, turns = random.Random(f"volleys:{seed}"), []
    if seed % 5:
        battle = at_step(random_battle(rng, 48, distance_unit="inches"), "shooting")
        layout = random_layout(rng, battle, 10, 30, 24, varied_piece)
    else:
        battle, layout = realistic_table(seed, 110, 25).values()
    layout = on_a_grid(layout) if seed % 2 else layout
    for _ in range(5):
        turns.append((battle, layout, result := measure(battle, layout)))
        if not (choices := [each for each in result["choices"] if "target" in each]):
            break
        actions = rng.choice(choices)["actions"]
        battle = play(battle, actions, dice={"seed": str(seed)})["result"]["battle"]
    return turns


def volleys(result):
    return [each for each in result["choices"] if "shoot" in each["actions"][0]]


def teams_of(battle):
    return {
        (unit["id"], team["id"]): team
        for side in battle["sides"]
        for unit in side["units"]
        for team in unit["teams"]
    }


def plain_facts(battle, layout):
    """A function that gives one fact of a shooter and an enemy. A rider is where its tank is."""
    places = {(each["unit"], each["team"]): n for n, each in enumerate(layout["teams"])}
    for name, team in teams_of(battle).items():
        if tank := team.get("riding"):
            places[name] = places[tank["unit"], tank["team"]]
    facts = plain.all_pairs(layout["teams"], layout["teams"], layout["terrain"])
    return lambda fact, ours, theirs: facts[fact][places[ours], places[theirs]]


def shots_in(battle, shoot):
    """Each team, weapon and range, and enemy team that it may hit, as `play` reads the action."""
    state, action = convert(battle, fow.Battle), convert(shoot, fow.Shoot)
    return [
        ((action.unit, team), weapon, firing, (action.target, enemy))
        for firing in action.aim(state, action.actor(state)).firings
        for team in firing.alike.ids
        for weapon, may_hit in firing.may_hit
        for enemy in may_hit
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_hit_falls_on_a_team_that_its_shooter_does_not_see_or_reach(seed):
    fact = plain_facts(*game(seed)[0][:2])
    for battle, _, result in game(seed):
        for choice in volleys(result):
            shots = shots_in(battle, choice["actions"][0]["shoot"])
            for ours, weapon, _, theirs in shots:
                assert fact("sees", ours, theirs)
                assert fact("distance", ours, theirs) <= weapon.range
            after = play(battle, choice["actions"], dice={"seed": "any"})["result"]["battle"]
            now = teams_of(after)
            harmed = {
                name
                for name, team in teams_of(battle).items()
                if now[name]["condition"] != team["condition"] and "riding" not in team
            }
            assert harmed <= {theirs for *_, theirs in shots}


@pytest.mark.parametrize("seed", SEEDS)
def test_range_concealment_cover_and_facing_are_as_the_rulings_have_them(seed):
    battle, layout, result = game(seed)[0]
    fact, state = plain_facts(battle, layout), convert(battle, fow.Battle)
    for shoot in [choice["actions"][0]["shoot"] for choice in volleys(result)]:
        shots, shooters, gaps = shots_in(battle, shoot), {}, {}
        for ours, weapon, firing, theirs in shots:
            shooters.setdefault(theirs, []).append(ours)
            if weapon is firing.weapon:
                gaps.setdefault((ours, firing.range), []).append(fact("distance", ours, theirs))
            if state.unit(theirs[0]).member(theirs[1])[1].has_sides:
                assert (theirs[1] in firing.entry.flanked) == fact("sees_side", ours, theirs)
        assert all(min(each) == given for (_, given), each in gaps.items())
        concealed, in_cover = (
            {b[1] for b, all_a in shooters.items() if all(fact(name, a, b) for a in all_a)}
            for name in ("concealed", "in_cover")
        )
        assert shoot.get("concealed", False) == (2 * len(concealed) >= len(shooters))
        assert set(shoot.get("teams_in_cover", [])) == in_cover


@pytest.mark.parametrize("seed", SEEDS)
def test_every_team_with_a_shot_is_in_the_usual_volley(seed):
    battle, layout, result = game(seed)[0]
    fact, state = plain_facts(battle, layout), convert(battle, fow.Battle)
    usual = {(c["unit"], c["target"]): c["actions"][0]["shoot"] for c in volleys(result)[::-1]}
    for option in [o for o in play(battle, [])["result"]["options"] if o["action"] == "shoot"]:
        unit = state.unit(option["unit"])
        for target in map(state.unit, option["targets"]):
            able = {
                team
                for team in option["teams"]
                for weapon in unit.member(team)[1].weapons
                for enemy, group in target.on_table
                if weapon.rate_of_fire and not weapon.passenger_fired
                if group.type in VEHICLES or not weapon.no_he
                if fact("sees", *(pair := ((unit.id, team), (target.id, enemy.id))))
                if fact("distance", *pair) <= weapon.range
            }
            entries = usual.get((unit.id, target.id), {"fire": []})["fire"]
            assert able <= {team for entry in entries for team in entry["teams"]}


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_the_layout_changes_nothing(seed):
    for battle, layout, result in game(seed)[:2]:
        for degrees in (3, 90, 211.3):
            assert measure(battle, moved(layout, degrees, 700, -70)) == result


def test_the_games_have_each_kind_of_volley_and_no_two_choices_share_a_label():
    results = [result for seed in SEEDS for *_, result in game(seed)]
    assert all(len({c["label"] for c in r["choices"]}) == len(r["choices"]) for r in results)
    ends = Counter(end for r in results for c in volleys(r) for end in c["label"].split(", "))
    for kind in ["machine-guns only", "at vehicles only", "at infantry and guns only"]:
        assert ends[kind]
    assert ends["giving up the charge"]
    assert ends["at moving rates so as to charge"]
