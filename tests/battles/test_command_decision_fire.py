"""Command Decision's options, odds and bookkeeping, beyond what conformance cases can say."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.battles.command_decision import PHASES
from tests.battles.games import action_for, play, random_game, start
from tests.battles.helpers import some, units
from tests.support.calls import example
from umpire.contract.problems import RefusalError

SEEN = {"target_visible": True, "range_inches": 1}


def results():
    moves = [move for seed in range(12) for move in random_game("cd", seed, tries=120)]
    return [move.before for move in random.Random(0).sample(moves, 120)]


def blind_facts(option, rng):
    """Ways to fill in an option from its own lists, with no look at the battle."""
    match option["action"]:
        case "fire":
            yield from ({"phase": phase, "mode": "direct"} | SEEN for phase in option["phases"])
            for shot in option["shots"]:
                facts = {"phase": shot["phase"], "mode": shot["mode"]} | SEEN
                yield facts | {"stands": shot["stands"]}
                if "targets" in option:
                    number = {} if "reach_inches" in shot else {"hit_number": 5}
                    aim = {"target": rng.choice(option["targets"]), "source": "small_arms"}
                    yield facts | aim | number
        case "hit":
            hit = {"source": option.get("source", "anti_tank")}
            for stand in option.get("stands") or [option["stand"]]:
                result = "damaged" if stand in option.get("afvs", ()) else "destroyed"
                phase = {"phase": rng.choice(option["phases"])} if "phases" in option else {}
                yield hit | phase | {"stand": stand, "result": result}
        case "contact":
            able = option["stands_by_unit"]
            yield {"stands": [{"unit": u["unit"], "stand": s} for u in able for s in u["stands"]]}
        case "regroup":
            yield {"stands": rng.sample(option["stands"], 2)}
        case "forced_back":
            yield {"entrenched": some(option.get("stands") or [option["stand"]], rng)}


def test_an_option_that_is_filled_in_from_its_own_lists_is_never_refused():
    rng, tried = random.Random(0), Counter()
    for result in results():
        for option in result["options"]:
            for facts in blind_facts(option, rng):
                answer = play("cd", result["battle"], [action_for(option, facts)])
                assert answer["result"]["reasons"] == [], (option, facts)
                tried[option["action"], option["due"]] += 1
    assert tried.keys() >= {("fire", False), ("hit", True), ("contact", False), ("regroup", False)}


def test_a_shot_that_an_option_leaves_out_is_refused():
    options = [(r["battle"], o) for r in results() for o in r["options"] if o["action"] == "fire"]
    assert len(options) > 40
    for battle, option in options[:40]:
        offered = {(s["phase"], s["mode"], each) for s in option["shots"] for each in s["stands"]}
        stands = [stand["id"] for stand in units(battle)[option["unit"]]["stands"]]
        for phase, mode, stand in set(product(PHASES, ["direct", "indirect"], stands)) - offered:
            facts = {"phase": phase, "mode": mode, "stands": [stand]} | SEEN
            assert play("cd", battle, [action_for(option, facts)])["result"]["reasons"]


def test_what_is_barred_is_not_offered_and_is_listed_once():
    for result in results():
        barred = play("cd", result["battle"], [], include_barred=True)["result"]["barred"]
        listed = Counter((each["action"], each["unit"]) for each in barred)
        assert set(listed.values()) <= {1}
        assert not listed.keys() & {(o["action"], o.get("unit")) for o in result["options"]}
        assert all(each["reasons"] and each["text"] for each in barred)


def test_the_odds_of_a_volley_are_those_of_playing_every_throw():
    """Three grenadiers throw six dice at 4 or less. A 1 stands for the 4 faces that hit."""
    battle = start("cd", example("cd_start_battle"))["battle"]
    stands = ["Rifle platoon #1", "Rifle platoon #2", "82mm mortar #1"]
    wound = {"unit": "Rifle Battalion", "stand": stands[1], "source": "small_arms", "result": "hit"}
    battle = play("cd", battle, [{"hit": wound}])["result"]["battle"]
    fire = {"unit": "Grenadier Company", "phase": "close", "mode": "direct"} | SEEN
    fire |= {"target": "Rifle Battalion", "target_stands": stands, "source": "small_arms"}
    fire |= {"stands": [f"Grenadier platoon #{n}" for n in (1, 2, 3)], "range_inches": 6}
    played = Counter()
    for rolls in product([1, 10], repeat=6):
        chance = Fraction(4, 10) ** rolls.count(1) * Fraction(6, 10) ** rolls.count(10)
        events = play("cd", battle, [{"fire": fire}], dice={"rolls": rolls})["result"]["events"]
        lost = [each for e in events if e["type"] == "destroyed" for each in e["stands"]]
        played["hits", str(sum(event.get("hits", 0) for event in events))] += chance
        played["newly_destroyed", str(len(lost))] += chance
    odds = play("cd", battle, [{"fire": fire}], include_odds=True)["odds"]
    assert {(each["field"], each["value"]): Fraction(each["fraction"]) for each in odds} == played
    assert played["newly_destroyed", "3"] == Fraction(4, 10) ** 6


def test_a_volley_says_what_it_needs_and_warns_of_the_stands_that_it_leaves_out():
    """At 20 in the riflemen, who reach 12, are left out. The mortar needs 3 or less."""
    battle = start("cd", example("cd_start_battle"))["battle"]
    fire = {"unit": "Rifle Battalion", "phase": "general", "mode": "direct"} | SEEN
    fire |= {"target": "Grenadier Company", "source": "high_explosive", "range_inches": 20}
    answer = play("cd", battle, [{"fire": fire}], dice={"rolls": []})
    assert "fires at Grenadier Company, and hits on 3 or less." in answer["next_roll"]["purpose"]
    [warning] = [step["text"] for step in answer["trace"] if step.get("warning")]
    assert "Rifle platoon #4 has no range band that reaches 20 in" in warning


@pytest.mark.parametrize(
    ("numbers", "opening"),
    [
        ([2], "In Tank Battalion, T-34 #2 is pinned"),
        ([1, 3], "In Tank Battalion, each of T-34 #1 and T-34 #3 is pinned"),
        ([1, 2, 3], "Each stand of Tank Battalion is pinned"),
    ],
)
def test_a_sentence_names_just_the_stands_that_it_is_about(numbers, opening):
    battle = start("cd", example("cd_start_battle"))["battle"]
    pin = {"unit": "Tank Battalion", "cause": "fire", "stands": [f"T-34 #{n}" for n in numbers]}
    assert play("cd", battle, [{"pin": pin}])["trace"][0]["text"].startswith(opening)


def test_no_sentence_for_players_has_the_name_of_a_field():
    for seed in range(12):
        for _, _, answer in random_game("cd", seed, tries=120):
            labels = [option["label"] for option in answer["result"]["options"]]
            assert not set("`_") & set("".join(labels + [s["text"] for s in answer["trace"]]))


TANK, RIFLE = "/sides/0/units/0/stands/0", "/sides/0/units/1/stands/0"
FIRED = {"/latest_fire": {"phase": "close"}}
WRECK = {f"{TANK}/status": "destroyed", f"{TANK}/movement": 0, f"{TANK}/rate_of_fire": 0}
WAS_WHOLE = {"phase": "close", "status": "operational"}


@pytest.mark.parametrize(
    ("pointer", "value", "also"),
    [
        (f"{RIFLE}/hits_taken", 2, {}),
        (f"{TANK}/hits_taken", 1, {}),
        (f"{TANK}/hits_to_report", 1, {}),
        (f"{RIFLE}/hits_to_report", 1, FIRED),
        (f"{TANK}/hits_to_report", 1, FIRED | WRECK),
        (f"{RIFLE}/gone_for_good", True, {}),
        (f"{TANK}/gone_for_good", True, WRECK),
        (f"{TANK}/before_hits", [WAS_WHOLE], {}),
        (f"{RIFLE}/before_hits", [WAS_WHOLE], {}),
        (f"{TANK}/before_hits", [WAS_WHOLE] * 2, WRECK),
        (f"{TANK}/before_hits", [WAS_WHOLE], WRECK | {"/step": "morale"}),
        ("/latest_fire", {"phase": "close"}, {"/step": "close_combat"}),
        ("/sides/0/units/0/groups/0/hits_to_eliminate", 2, {}),
        ("/sides/0/units/0/groups/0/weapon/bands/1/range_inches", 10, {}),
        ("/winner", "Italians", {}),
        ("/drawn", True, {"/winner": "Soviets"}),
    ],
)
def test_an_edit_that_no_game_could_make_is_pointed_out(pointer, value, also):
    battle = start("cd", example("cd_start_battle"))["battle"]
    for place, new in (also | {pointer: value}).items():
        holder, (*path, key) = battle, place.split("/")[1:]
        for step in path:
            holder = holder[int(step) if step.isdigit() else step]
        holder[key] = new
    with pytest.raises(RefusalError) as refusal:
        play("cd", battle, [])
    [fault] = refusal.value.problem.errors
    assert fault.pointer.startswith(f"/battle{pointer}")
