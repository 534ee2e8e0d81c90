"""A Command Decision question and a battle give the same verdict on the same situation.

Each question is filled in from a battle as the contract's descriptions say.
"""

import random
from collections import Counter
from functools import cache

from tests.battles.command_decision import PHASES
from tests.battles.games import play, random_game
from tests.battles.helpers import sometimes, units
from tests.support.calls import ask


@cache
def played():
    moves = (move for seed in range(20) for move in random_game("cd", seed, tries=150))
    return [move for move in moves if move.answer["result"]["applied"]]


def moves_of(kind):
    """The battle before, the action's facts, and the answer."""
    return [(m.before["battle"], m.action[kind], m.answer) for m in played() if kind in m.action]


def rated(battle, unit_id, stand_id):
    unit = units(battle)[unit_id]
    [stand] = [each for each in unit["stands"] if each["id"] == stand_id]
    [group] = [each for each in unit["groups"] if each["name"] == stand_id.rpartition(" #")[0]]
    return stand, group


def question(name, battle, **fields):
    given = {field: value for field, value in fields.items() if value is not None}
    return ask(name, given | {"house_rules": battle.get("house_rules", {})})["result"]


def test_a_hit_does_the_same_damage():
    statuses = set()
    for battle, hit, answer in moves_of("hit"):
        before, group = rated(battle, hit["unit"], hit["stand"])
        if "crew_quality" not in group:
            continue
        harm = [{"source": hit["source"], "result": hit["result"]}] * (hit["result"] != "hit")
        vehicle = {"crew_quality": group["crew_quality"], "status": before["status"]}
        verdict = question(
            "cd_damage_outcome",
            battle,
            vehicle=vehicle | {"damaged_results": before.get("damaged_results", 0)},
            hits=harm,
            printed_movement=group.get("movement"),
            printed_rate_of_fire=group.get("weapon", {}).get("rate_of_fire"),
        )
        after, _ = rated(answer["result"]["battle"], hit["unit"], hit["stand"])
        for field in ("status", "movement", "rate_of_fire"):
            assert verdict.get(field) == after.get(field)
        assert verdict["vehicle"]["damaged_results"] == after.get("damaged_results", 0)
        statuses.add(verdict["status"])
    assert statuses == {"operational", "damaged", "disabled", "destroyed"}


def shots(rng):
    """A stand that some option offers, with any shot for it, allowed or not."""
    for move in rng.sample(played(), 600):
        options = [each for each in move.before["options"] if each["action"] == "fire"]
        if options and "targets" in (option := rng.choice(options)):
            stands = units(move.before["battle"])[option["unit"]]["stands"]
            shot = {
                "phase": rng.choice(PHASES),
                "mode": "direct",
                "target_visible": rng.random() < 0.9,
                "range_inches": rng.choice([3, 10, 10.5, 25]),
            } | sometimes(rng, 0.2, mode="indirect")
            for stand in stands:
                yield move.before["battle"], option, stand["id"], shot


def test_a_shot_is_allowed_for_the_same_reasons_and_has_the_same_dice_and_cost():
    seen = Counter()
    for battle, option, stand_id, shot in shots(random.Random(0)):
        stand, group = rated(battle, option["unit"], stand_id)
        before_hits = {each["phase"]: each["status"] for each in stand.get("before_hits", ())}
        status = before_hits.get(shot["phase"], stand["status"])
        crew, weapon = group.get("crew_quality"), group.get("weapon")
        if not weapon or (status == "destroyed" and not crew):
            continue
        verdict = question(
            "cd_fire_eligibility",
            battle,
            **shot,
            turn=battle["turn"],
            weapon=weapon["type"],
            printed_rate_of_fire=weapon["rate_of_fire"],
            bands=weapon.get("bands"),
            vehicle=crew and {"crew_quality": crew, "status": status},
            ammunition=stand.get("ammunition"),
            fired={"turn": battle["turn"], "phases": stand.get("fired", [])},
        )
        aim = {"target": option["targets"][0], "source": "anti_tank"} if "bands" in weapon else {}
        action = {"fire": shot | aim | {"unit": option["unit"], "stands": [stand_id]}}
        answer = play("cd", battle, [action], dice={"seed": "shot"})
        assert sorted(verdict["reasons"]) == sorted(answer["result"]["reasons"])
        after, _ = rated(answer["result"]["battle"], option["unit"], stand_id)
        assert verdict["fired"]["phases"] == after.get("fired", [])
        assert verdict.get("ammunition") == after.get("ammunition")
        if aim and verdict["may_fire"]:
            assert len(answer["rolls"]) == verdict["rate_of_fire"]
            hits = sum(event.get("hits", 0) for event in answer["result"]["events"])
            assert hits == sum(face <= verdict["hit_number"] for face in answer["rolls"])
            seen["fires back" if status != stand["status"] else "fires"] += 1
        seen.update(verdict["reasons"])
    reasons = "direct", "indirect", "mortar_close", "once_a_phase", "out_of_ammunition", "to_hit"
    damage = "cd.damage.cannot_fire", "cd.damage.rate_of_fire"
    assert seen.keys() == {"fires", "fires back", *damage, *(f"cd.fire.{r}" for r in reasons)}


def morale_question(battle, unit, **fields):
    hit = [stand for stand in unit["stands"] if "hits" in stand]
    stands = [
        {"id": s["id"], "hits": s["hits"], "eliminated": s["status"] == "destroyed"} for s in hit
    ]
    return question("cd_morale_check", battle, morale=unit["morale"], stands=stands, **fields)


def test_the_same_units_owe_a_morale_check():
    seen = set()
    for battle, ending, answer in moves_of("end_step"):
        due = {o["unit"] for o in answer["result"]["options"] if o["action"] == "morale_check"}
        for unit in units(battle).values() if ending["step"] == "fire" else ():
            if any(stand["status"] != "destroyed" for stand in unit["stands"]):
                assert morale_question(battle, unit)["owed"] == (unit["id"] in due)
                seen.add(unit["id"] in due)
    assert seen == {True, False}


def test_a_morale_check_goes_the_same_way():
    effects = set()
    for battle, check, answer in moves_of("morale_check"):
        verdict = morale_question(
            battle,
            units(battle)[check["unit"]],
            other_modifier=check.get("other_modifier"),
            dice={"rolls": answer["rolls"]},
        )
        outcome, *rest = (event["type"] for event in answer["result"]["events"])
        assert outcome == f"morale_{verdict['outcome']}"
        owes = units(answer["result"]["battle"])[check["unit"]].get("owes")
        effect = verdict.get("effect", "morale_effect" if verdict["failed_by"] else None)
        assert effect in (rest or [owes]) or rest == ["no_effect"]  # It was demoralized already.
        effects.add(effect)
    assert effects == {None, "morale_effect", "pinned", "forced_back", "shaken", "demoralized"}
