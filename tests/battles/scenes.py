"""Requests to fight or to bombard, at teams as `icepool_bombardment` describes them."""

from tests.battles.games import play, start
from tests.support.icepool_volley import BAILED_OUT

SKILL = {3: "veteran", 4: "trained", 5: "conscript"}
"""By the score of its skill test."""
HIT_ON = {2: "conscript", 3: "trained", 4: "veteran"}


def ends(*steps):
    return [{"end_step": {"step": step}} for step in steps]


def battle_after(own, enemy, actions, rolls=(), **own_side):
    """Red's units and Blue's, once they have played some actions."""
    side = {"soviet": False, "motivation": "confident"}
    sides = [side | {"id": "Red", "units": own} | own_side, side | {"id": "Blue", "units": enemy}]
    battle = start("fow", {"sides": sides, "distance_unit": "inches"})["battle"]
    result = play("fow", battle, actions, dice={"rolls": rolls})["result"]
    assert result["applied"] == len(actions), result["reasons"]
    return result["battle"]


def unit(name, groups, skill="trained", **more):
    return {"id": name, "skill": skill, "motivation": "confident", "teams": groups} | more


def _target(teams, skill):
    """The unit, the ids of its teams, and the action that bails some of them out."""
    groups = [
        {"name": str(n), "type": "gun", "save": min(team.save, 6)}
        if team.top is None
        else {"name": str(n), "type": "tank", "armor": {"front": 9, "side": 9, "top": team.top}}
        for n, team in enumerate(teams)
    ]
    ids = [f"{n} #1" for n in range(len(teams))]
    out = [each for each, team in zip(ids, teams, strict=True) if team.condition == BAILED_OUT]
    return unit("Target", groups, skill), ids, {"record": {"unit": "Target", "bailed_out": out}}


def bombardment(teams, to_range_in, skill, reroll, anti_tank, firepower):
    ratings = {"range": 72, "anti_tank": anti_tank, "firepower": firepower}
    count = {"hits": 2, None: 4, "misses": 8}[reroll]
    guns = {"name": "Gun", "type": "gun", "count": count, "bombardment": ratings}
    target, ids, bail_out = _target(teams, HIT_ON[to_range_in])
    before = [bail_out, *ends("starting", "movement")]
    under = [
        {"unit": "Target", "team": each, "in_cover": team.in_cover}
        for each, team in zip(ids, teams, strict=True)
    ]
    return {
        "battle": battle_after([unit("Battery", [guns], SKILL[skill])], [target], before),
        "actions": [{"bombard": {"unit": "Battery", "range": 40, "under_template": under}}],
    }


def fight(strikers, skill, teams):
    groups = [
        {"name": f"Rated {rating}", "type": "infantry", "count": count, "assault_rating": rating}
        for rating, count in strikers.items()
    ]
    target, ids, bail_out = _target(teams, "trained")
    charge = {"assault": {"unit": "Chargers", "target": "Target"}}
    before = [bail_out, *ends("starting", "movement", "shooting"), charge]
    # With a team that is not struck, the fight cannot end in the capture of bailed-out tanks.
    target["teams"].append({"name": "Bystander", "type": "infantry"})
    return {
        "battle": battle_after([unit("Chargers", groups, SKILL[skill])], [target], before, [6]),
        "actions": [{"fight": {"unit": "Chargers", "target_teams": ids}}],
    }
