"""What holds in every battle, tried on seeded random games."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.battles.games import GAMES, action_for, is_over, play, random_game, subject
from tests.support.calls import ask
from tests.support.spec import answer_schema, request_schema, validator
from umpire.rules.catalogue import RULES

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def games(game):
    return {seed: list(random_game(game, seed, tries=150)) for seed in range(30)}


def moves(game, at_most=None):
    every = [move for played in games(game).values() for move in played]
    return random.Random(0).sample(every, at_most) if at_most else every


def is_allowed(game, option, battle):
    untimely = {f"{game}.battle.turn", f"{game}.battle.due"}
    for facts in GAMES[game].easiest_facts(option, battle):
        reasons = play(game, battle, [action_for(option, facts)])["result"]["reasons"]
        if not reasons or untimely & set(reasons):  # Other facts would not change the time.
            return not reasons
    return False


def test_the_games_reach_every_action_and_event(game):
    played = [move for move in moves(game) if move.answer["result"]["applied"]]
    kinds = {each["action"] for each in GAMES[game].subjects(played[0].before["battle"])}
    assert {kind for move in played for kind in move.action} == kinds
    events = {event["type"] for move in played for event in move.answer["result"]["events"]}
    assert events == GAMES[game].EVENTS


def positions(game):
    """Moves from all over the games, with some from each kind of choice that there was."""
    by_choice = {}
    for move in moves(game, len(moves(game))):
        kinds = {option["action"] for option in move.before["options"] if option["due"]}
        by_choice.setdefault((move.before["battle"]["step"], *sorted(kinds)), []).append(move)
    return moves(game, 30) + [move for alike in by_choice.values() for move in alike[:2]]


def test_every_option_can_be_played_and_nothing_else_can(game):
    for move in positions(game):
        battle, offered = move.before["battle"], [subject(each) for each in move.before["options"]]
        legal = [each for each in GAMES[game].subjects(battle) if is_allowed(game, each, battle)]
        assert Counter(map(repr, offered)) == Counter(repr(subject(each)) for each in legal)


def test_what_is_barred_is_not_offered_and_is_refused_for_the_reasons_given(game):
    checked = 0
    for before, _, _ in positions(game):
        battle = before["battle"]
        result = play(game, battle, [], include_barred=True)["result"]
        listed = [(each["action"], each.get("unit")) for each in result["barred"]]
        offered = {(each["action"], each.get("unit")) for each in result["options"]}
        assert len(set(listed) - offered) == len(listed)
        for barred in result["barred"]:
            for facts in GAMES[game].easiest_facts(barred, battle)[:1]:
                refusal = play(game, battle, [action_for(barred, facts)])
                assert refusal["result"]["reasons"] == barred["reasons"] != []
                assert any(step["text"] in barred["text"] for step in refusal["trace"])
                checked += 1
    assert checked > 20


def test_a_game_is_never_stuck_and_what_is_due_is_offered_alone(game):
    for _, _, answer in moves(game):
        battle, options = answer["result"]["battle"], answer["result"]["options"]
        assert bool(options) != is_over(battle)
        assert len({option["due"] for option in options}) <= 1
        if options and not options[0]["due"]:
            assert "end_step" in [option["action"] for option in options]


def test_a_refusal_changes_nothing(game):
    refused = [move for move in moves(game) if not move.answer["result"]["applied"]]
    assert len(refused) > 100
    for before, _, answer in refused:
        result = answer["result"]
        assert result["reasons"]
        assert (result["battle"], result["options"]) == (before["battle"], before["options"])
        assert result["events"] == answer["rolls"] == []


def empties(value):
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return sum(map(empties, inner)) if value else 1
    return 0


def test_every_answer_fits_the_spec_and_its_battle_is_valid_input(game):
    fits, is_valid = (
        validator(schema(f"{game}_play")) for schema in (answer_schema, request_schema)
    )
    for _, _, answer in moves(game):
        fits.validate(answer)
        battle = answer["result"]["battle"]
        is_valid.validate({"battle": battle, "actions": []})
        assert next(iter(battle.items())) == ("format", 1)
        assert not empties(battle)


def test_every_action_is_explained_by_its_own_games_rules(game):
    for _, _, answer in moves(game):
        cited = {step["rule"] for step in answer["trace"]}
        assert cited
        assert set(answer["result"]["reasons"]) <= cited <= RULES.keys()
        assert {rule.partition(".")[0] for rule in cited} == {game}
        assert all(step["text"].endswith(".") for step in answer["trace"])


def test_the_events_account_for_every_change(game):
    rules = GAMES[game]
    for played in games(game).values():
        table = rules.view(played[0].before["battle"])
        for _, _, answer in played:
            for event in answer["result"]["events"]:
                rules.apply(table, event)
            assert table == rules.view(answer["result"]["battle"])


def test_one_at_a_time_all_at_once_and_a_replay_give_the_same_battle(game):
    for seed, tried in games(game).items():
        played = [move for move in tried if move.answer["result"]["applied"]]
        opening, actions = played[0].before["battle"], [move.action for move in played]
        at_once = play(game, opening, actions, dice={"seed": str(seed)})
        last = played[-1].answer["result"]
        events = [
            e | {"action": n} for n, m in enumerate(played) for e in m.answer["result"]["events"]
        ]
        assert at_once["result"] == last | {"applied": len(played), "events": events}
        assert at_once["trace"] == [step for move in played for step in move.answer["trace"]]
        assert at_once["rolls"] == [face for move in played for face in move.answer["rolls"]]
        assert play(game, opening, actions, dice={"rolls": at_once["rolls"]}) == at_once


def with_dice(game):
    rolling = [move for move in moves(game) if move.answer["rolls"]]
    assert len(rolling) > 200
    return rolling


def test_following_next_roll_leads_to_the_same_answer(game):
    for before, action, answer in with_dice(game):
        rolls = []
        while "next_roll" in (
            so_far := play(game, before["battle"], [action], dice={"rolls": rolls})
        ):
            wanted = so_far["next_roll"]
            assert len(wanted.get("labels", range(wanted["count"]))) == wanted["count"]
            rolls = answer["rolls"][: len(rolls) + wanted["count"]]
        assert so_far == answer


def test_odds_come_before_the_roll_and_do_not_depend_on_it(game):
    for before, action, answer in with_dice(game):
        unrolled, rolled = (
            play(game, before["battle"], [action], dice={"rolls": rolls}, include_odds=True)["odds"]
            for rolls in ([], answer["rolls"])
        )
        assert unrolled
        assert unrolled == rolled


def test_a_batch_answers_as_single_calls_do(game):
    rng = random.Random(0)
    forces = [GAMES[game].forces(rng, 8) for _ in range(5)]
    plays = [
        {"battle": m.before["battle"], "actions": [m.action], "dice": {"seed": "b"}}
        for m in moves(game, 20)
    ]
    batch = {f"{game}_start_battle": forces, f"{game}_play": plays}
    assert ask("batch", batch) == {
        name: [ask(name, each) for each in batch[name]] for name in batch
    }
