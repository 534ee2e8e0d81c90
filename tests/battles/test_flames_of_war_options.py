"""The teams and targets that an option lists are just those that its action may name."""

from collections import Counter

import pytest

from tests.battles.flames_of_war import easiest_facts, left, named_by, seat
from tests.battles.games import action_for, play, random_game
from tests.battles.helpers import units


@pytest.fixture(scope="module")
def offers():
    """Options of each kind with their battles, at most one of a kind from a turn of a game."""
    found = {}
    for seed in range(100, 125):
        for before, _, _ in random_game("fow", seed, tries=120):
            for option in before["options"]:
                by_turn = found.setdefault(option["action"], {})
                by_turn[seed, before["battle"]["turn"]] = option, before["battle"]
    return {kind: list(by_turn.values())[:25] for kind, by_turn in found.items()}


def is_allowed(option, battle, ways):
    return any(play("fow", battle, [action_for(option, way)])["result"]["applied"] for way in ways)


def naming(option, battle, team):
    """Sets of facts that name a team, of which one is allowed if any is."""
    easiest = easiest_facts(option, battle)
    match option["action"]:
        case "shoot" | "defensive_fire":
            return [facts | {"fire": [{"teams": [team]}]} for facts in easiest]
        case "mount":
            return [{"teams": [seat(team, each)]} for each in named_by(option)]
        case "assault":  # A tank may need infantry beside it.
            teams = list({*option["teams"], team})
            return [facts | {"teams": teams} for facts in easiest]
    return [facts | {"teams": [team]} for facts in easiest]


KINDS = ["move", "dig_in", "shoot", "bombard", "stormtrooper", "assault", "defensive_fire", "fight"]
KINDS += ["mount", "dismount", "send_to_rear"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_team_may_be_named_exactly_if_it_is_listed(offers, kind):
    listed = Counter()
    for option, battle in offers[kind]:
        choices = {each["field"]: each["ids"] for each in option.get("choices", ())}
        for team in units(battle)[option["unit"]]["teams"]:
            allowed = is_allowed(option, battle, naming(option, battle, team["id"]))
            assert allowed == (team["id"] in choices.get("teams", option["teams"])), (option, team)
            listed[allowed] += 1
    assert min(listed[True], listed[False]) > 2


@pytest.mark.parametrize("kind", ["shoot", "bombard", "assault"])
def test_a_unit_may_be_aimed_at_exactly_if_it_is_listed(offers, kind):
    assert len(offers[kind]) > 10
    for option, battle in offers[kind]:
        allowed = {
            facts.get("target") or facts["under_template"][0]["unit"]
            for facts in easiest_facts(option, battle)
            if is_allowed(option, battle, [facts])
        }
        assert allowed == set(option["targets"]), option


@pytest.mark.parametrize("kind", ["defensive_fire", "fight"])
def test_a_team_that_is_listed_may_be_hit(offers, kind):
    assert len(offers[kind]) > 10
    for option, battle in offers[kind]:
        [target] = option["targets"]
        assert set(option["target_teams"]) <= set(left(units(battle)[target]))
        for team in option["target_teams"]:
            facts = easiest_facts(option, battle)[0] | {"target_teams": [team]}
            assert is_allowed(option, battle, [facts]), (option, team)
