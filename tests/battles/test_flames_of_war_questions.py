"""A Flames of War question and a battle give the same verdict on the same situation.

Each question is filled in from a battle as the contract's descriptions say.
"""

import random
from collections import Counter
from functools import cache

import pytest

from tests.battles.games import play, random_game
from tests.battles.helpers import units
from tests.support.calls import ask
from umpire.contract.problems import RefusalError

CONDITIONS = "fighting", "destroyed", "bailed_out"
RATES = "range", "rate_of_fire", "moving_rate_of_fire", "pinned_rate_of_fire", "vehicle_mg"


@cache
def played():
    moves = (move for seed in range(40) for move in random_game("fow", seed, tries=200))
    return [move for move in moves if move.answer["result"]["applied"]]


def question(name, battle, **fields):
    return ask(name, fields | {"house_rules": battle.get("house_rules", {})})


def only(fields, *names):
    return {name: fields[name] for name in names if name in fields}


def side_of(battle, unit_id):
    [side] = [side for side in battle["sides"] if unit_id in [u["id"] for u in side["units"]]]
    return side


def roster(unit):
    groups = {group["name"]: group for group in unit["groups"]}
    return [(team, groups[team["id"].rpartition(" #")[0]]) for team in unit["teams"]]


def on_the_table(unit):
    return [
        (team, group)
        for team, group in roster(unit)
        if team["condition"] != "destroyed" and not only(team, "riding", "in_rear")
    ]


def strength(teams):
    counts = Counter(team["condition"] for team in teams)
    return {condition: counts[condition] for condition in CONDITIONS}


def only_transports(unit):
    return all("transport" in g["type"] for t, g in roster(unit) if t["condition"] != "destroyed")


def company(unit):
    """A transport counts towards a unit's strength once it is destroyed, or if no other is left."""
    counted = [
        (team, group)
        for team, group in roster(unit)
        if team["condition"] == "destroyed"
        or "transport" not in group["type"]
        or only_transports(unit)
    ]
    own, attached = (
        [t for t, g in counted if g.get("attached", False) is it] for it in (False, True)
    )
    kept = only(
        unit, "id", "type", "status", "role", "waves_lost", "wave_roll_turn", "arrival_turn"
    )
    return {"type": "other", "teams": strength(own), "attachments": strength(attached)} | kept


def has_moved(unit, team):
    return unit.get("arrived") or any(
        map(team.get, ("moved", "counts_as_moved", "tried_to_dig", "bog_checked"))
    )


def described(battle, unit, team, group):
    facts = {
        "id": team["id"],
        "type": group["type"],
        "moved": team.get("moved", 0),
        "bailed_out": team["condition"] == "bailed_out",
        "at_the_double": team.get("doubled", False),
        "bogged": team.get("bogged", False),
        "counts_as_moved": bool(has_moved(unit, team)),
        "armored": "armor" in group,
    }
    if ride := team.get("riding"):
        carrier = units(battle)[ride["unit"]]
        [(vehicle, kind)] = [each for each in roster(carrier) if each[0]["id"] == ride["team"]]
        aboard = [t for u in units(battle).values() for t in u["teams"] if t.get("riding") == ride]
        facts |= {
            "riding": True,
            "alone_on_a_tank": kind["type"] in ("tank", "assault_gun") and len(aboard) == 1,
            "at_the_double": vehicle.get("doubled", False),
            "counts_as_moved": facts["counts_as_moved"] or bool(has_moved(carrier, vehicle)),
        }
    return facts


def shooting_steps():
    """Each battle whose shooting step has just begun, with each unit to shoot and a target."""
    rng = random.Random(0)
    for move in played():
        battle = move.answer["result"]["battle"]
        if move.action.get("end_step", {}).get("step") == "movement" and "winner" not in battle:
            present = [unit for unit in units(battle).values() if unit["status"] == "on_table"]
            ours = [u for u in present if side_of(battle, u["id"])["id"] == battle["side"]]
            if theirs := [unit for unit in present if unit not in ours and on_the_table(unit)]:
                yield from ((battle, unit, rng.choice(theirs), rng) for unit in ours)


def test_the_same_teams_may_shoot_and_have_the_same_dice():
    seen = Counter()
    for battle, unit, target, rng in shooting_steps():
        left = [(t, g) for t, g in roster(unit) if t["condition"] != "destroyed"]
        odd = [(t, g) for t, g in left if only(t, "riding", "bogged", "doubled", "moved")]
        team, group = rng.choice(odd or left)
        weapons = group.get("weapons", [])
        if not weapons or only(team, "in_rear", "has_shot"):
            continue
        if any(w.get("no_he") or w.get("passenger_fired") for w in weapons):
            continue
        weapon, distance = rng.choice(weapons), rng.choice([3, 8, 16, 20, 50])
        machine_guns = [w for w in weapons if w.get("vehicle_mg") and w["rate_of_fire"]]
        others = [each["range"] for each in machine_guns if each is not weapon]
        armed = {"weapon": only(weapon, *RATES), "machine_gun_ranges": others}
        teams = [
            described(battle, unit, *each) | (armed if each[0] is team else {})
            for each in roster(unit)
        ]
        verdicts = question(
            "fow_fire_eligibility",
            battle,
            **only(battle, "turn", "distance_unit"),
            teams=teams,
            company=company(unit) | {"teams": strength(unit["teams"])},
            soviet=side_of(battle, unit["id"])["soviet"],
            pinned=unit.get("pinned", False),
            range=distance,
            target_at_the_double=any(each.get("doubled") for each, _ in on_the_table(target)),
        )["result"]["teams"]
        [verdict] = [each for each in verdicts if each["id"] == team["id"]]

        never_misses = {"teams": [team["id"]], "weapon": weapon["name"], "to_hit_modifier": -6}
        shoot = {"unit": unit["id"], "target": target["id"], "range": distance}
        action = {"shoot": shoot | {"fire": [never_misses]}}
        result = play("fow", battle, [action], dice={"seed": "shot"})["result"]
        assert verdict["may_shoot"] == bool(result["applied"]), (result["reasons"], verdict)
        hits = [e["hits"] for e in result["events"] if e["type"] == "hit"]
        assert verdict["shots"] + verdict.get("machine_gun_shots", 0) == sum(hits[:1])
        seen.update(set(verdict["reasons"]) & set(result["reasons"]))
        if verdict["may_shoot"]:
            seen["shoots as it rides" if "riding" in team else "shoots"] += 1
    reasons = "hen_and_chicks", "move.double", "move.bogging", "company.bailed_out"
    more = "passengers.riding", "shooting.pinned_move", "shooting.range"
    assert seen.keys() >= {"shoots", "shoots as it rides", *(f"fow.{r}" for r in reasons + more)}


def tank_battle(rng):
    """Some tanks to shoot at others, of which some may have bailed out."""
    gun = {"name": "Gun", "range": 32, "rate_of_fire": rng.randint(1, 3)}
    gun |= {"anti_tank": rng.randint(3, 10), "firepower": rng.randint(2, 6)}

    def side(name):
        armor = {"front": rng.randint(1, 6), "side": 1}
        tanks = {"name": "Tank", "count": rng.randint(2, 6), "type": "tank", "armor": armor}
        crews = {
            "skill": rng.choice(["conscript", "trained", "veteran"]),
            "motivation": rng.choice(["reluctant", "confident", "fearless"]),
        }
        unit = {"id": f"{name} tanks", "teams": [tanks | {"weapons": [gun]}]} | crews
        return {"id": name, "soviet": False, "motivation": "confident", "units": [unit]}

    forces = {"distance_unit": "inches", "sides": [side("Red"), side("Blue")]}
    battle = ask("fow_start_battle", forces)["result"]["battle"]
    steps = [{"end_step": {"step": step}} for step in ("starting", "movement")]
    battle = play("fow", battle, steps)["result"]["battle"]
    for team in units(battle)["Blue tanks"]["teams"][1:]:
        team["condition"] = rng.choice(CONDITIONS + ("fighting",) * 2)
    return battle, gun


def test_a_volley_at_tanks_has_the_same_dice_losses_and_odds():
    losses = Counter()
    for seed in range(100):
        battle, gun = tank_battle(rng := random.Random(seed))
        ours, theirs = units(battle).values()
        distance, concealed = rng.choice([8, 16, 17]), rng.random() < 0.4
        hiding = {"concealed": concealed, "gone_to_ground": concealed and rng.random() < 0.5}
        thrown = {"dice": {"seed": str(seed)}, "include_odds": True}
        shoot = {"unit": ours["id"], "target": theirs["id"], "range": distance} | hiding
        fought = play("fow", battle, [{"shoot": shoot}], **thrown)
        target = only(theirs, "skill", "motivation") | hiding
        asked = question(
            "fow_damage_outcome",
            battle,
            **only(gun, "anti_tank", "firepower"),
            **thrown,
            distance_unit="inches",
            range=distance,
            shots=gun["rate_of_fire"] * len(ours["teams"]),
            target=target
            | {"armor": theirs["groups"][0]["armor"]["front"], "teams": strength(theirs["teams"])},
        )
        after = units(fought["result"]["battle"])[theirs["id"]]
        assert asked["rolls"] == fought["rolls"]
        assert asked["result"]["teams"] == strength(after["teams"])
        assert asked["odds"] == [each for each in fought["odds"] if each["field"] != "hits"]
        losses.update(change["change"] for change in asked["result"]["changes"])
    assert losses.keys() == {"destroyed", "bailed_out", "destroyed_while_bailed_out"}


def test_a_volley_at_infantry_is_sent_to_the_right_question():
    target = {"skill": "trained", "teams": {"fighting": 5, "destroyed": 0}}
    shots = {"distance_unit": "inches", "range": 8, "shots": 3, "firepower": 6}
    with pytest.raises(RefusalError) as refused:
        ask("fow_damage_outcome", shots | {"target": target})
    faults = {fault.pointer: fault.detail for fault in refused.value.problem.errors}
    assert "`casualties`" in faults["/target/armor"]


def step_for(battle, side):
    if battle["side"] == side["id"]:
        return battle["step"].removesuffix("_morale")
    return "enemy_turn_after" if side is battle["sides"][0] else "enemy_turn_before"


def test_a_wave_roll_has_the_same_outcome_and_turn_of_arrival():
    seen = set()
    for move in played():
        if roll := move.action.get("wave_roll"):
            battle = move.before["battle"]
            step = step_for(battle, side_of(battle, roll["unit"]))
            asked = question(
                "fow_wave_replacement",
                battle,
                **only(battle, "turn", "distance_unit"),
                company=company(units(battle)[roll["unit"]]),
                step=step,
                enemy_teams=roll["enemy_teams"],
                dice={"rolls": move.answer["rolls"]},
            )
            after = units(move.answer["result"]["battle"])[roll["unit"]]
            compared = "status", "arrival_turn"
            assert only(asked["result"]["company"], *compared) == only(after, *compared)
            assert asked["rolls"] == move.answer["rolls"]
            seen |= {after["status"], step}
    assert seen >= {
        "awaiting_wave",
        "permanently_destroyed",
        "enemy_turn_before",
        "enemy_turn_after",
    }


def morale_question(battle, side, rolls=()):
    commanders = [t for u in side["units"] for t, group in roster(u) if group.get("commander")]
    return question(
        "fow_morale_check",
        battle,
        companies=list(map(company, side["units"])),
        step="starting",
        motivation=side["motivation"],
        has_commander=side.get("has_commander", True)
        and all(team["condition"] != "destroyed" for team in commanders),
        dice={"rolls": rolls, "seed": "spare"},
    )["result"]


def test_a_battalion_checks_when_a_battle_says_so_and_with_the_same_outcome():
    seen = set()
    for move in played():
        before, result = move.before["battle"], move.answer["result"]
        battle = result["battle"]
        [side] = [each for each in battle["sides"] if each["id"] == battle["side"]]
        if battle["side"] != before["side"] and result["options"]:
            due = side.get("owes_morale", False)
            assert (morale_question(battle, side)["outcome"] != "not_required") == due
            seen.add(due)
        elif "company_morale" in move.action:
            [side] = [each for each in before["sides"] if each["id"] == before["side"]]
            verdict = morale_question(before, side, move.answer["rolls"])
            assert verdict["battle_lost"] == ("winner" in battle)
            seen.add(verdict["outcome"])
    assert seen == {True, False, "passed", "failed"}


def test_a_company_that_owes_its_own_check_is_listed_as_below_half_strength():
    checks = [move for move in played() if "platoon_morale" in move.action]
    for move in checks:
        battle, unit = move.before["battle"], move.action["platoon_morale"]["unit"]
        assert (
            only_transports(units(battle)[unit])
            or unit in morale_question(battle, side_of(battle, unit))["below_half_strength"]
        )
    assert len(checks) > 10
