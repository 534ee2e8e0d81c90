"""Battles as someone might edit them by hand: within the schema, but maybe not making sense."""

import copy
import random

from tests.battles.games import GAMES, action_for, is_over, play, random_game
from tests.support.generate import value_of
from tests.support.spec import answer_schema, request_schema, resolved, validator
from umpire.contract.problems import RefusalError


def places(value, schema):
    """Every holder, key and schema, with the optional fields that are absent."""
    schema = resolved(schema)
    if "properties" in schema:
        inner = schema["properties"].items()
    else:
        inner = (
            [(index, schema["items"]) for index in range(len(value))] if "items" in schema else []
        )
    for key, its_schema in inner:
        yield value, key, its_schema
        if isinstance(value, list) or key in value:
            yield from places(value[key], its_schema)


def edit(request, schema, rng):
    """Change one thing, choosing first a field's name so that rare fields get their share."""
    by_name = {}
    for place in places(request, schema):
        by_name.setdefault(place[1] if isinstance(place[1], str) else "", []).append(place)
    alike = rng.choice(list(by_name.values()))
    holder, key, its_schema = rng.choice(alike)
    present = [h[k] for h, k, s in alike if s == its_schema and (isinstance(h, list) or k in h)]
    move = rng.random()
    if move < 0.15 and (isinstance(holder, list) or key in holder):
        del holder[key]
    elif move < 0.4 and present:
        holder[key] = copy.deepcopy(rng.choice(present))
    else:
        holder[key] = value_of(its_schema, rng)


def edited_requests(game, seed):
    """Requests from one random game, each edited a few times, that get past the schema."""
    rng, schema = random.Random(f"edits:{game}:{seed}"), request_schema(f"{game}_play")
    for before, action, _ in random_game(game, seed, tries=100, members=16):
        request = copy.deepcopy({"battle": before["battle"], "actions": [action]})
        for _ in range(rng.choice([1, 1, 2, 4])):
            edit(request, schema, rng)
        if validator(schema).is_valid(request):
            yield request


def status_of(game, request):
    """Play it. An answer fits the spec, is valid input, and leaves something that can be played."""
    try:
        answer = play(game, **request | {"include_options": True})
        validator(answer_schema(f"{game}_play")).validate(answer)
        if "result" in answer:
            assert_not_stuck(game, answer["result"])
    except RefusalError as refusal:
        return refusal.problem.status
    return 200


def assert_not_stuck(game, result):
    battle = result["battle"]
    try:
        assert play(game, battle, [])["result"]["options"] == result["options"]
    except RefusalError as refusal:
        raise AssertionError(f"A returned battle is refused: {refusal}") from None
    assert result["options"] or is_over(battle)
    for option in result["options"][:1]:
        actions = (action_for(option, facts) for facts in GAMES[game].easiest_facts(option, battle))
        assert any(play(game, battle, [each])["result"]["applied"] for each in actions), option
