"""Battles that were edited into impossible rides, and units that passengers could make immortal."""

import pytest

from tests.battles.flames_of_war import WEIGHTS, left
from tests.battles.games import play, random_game
from tests.battles.helpers import units
from tests.battles.scenes import battle_after, unit
from umpire.contract.problems import RefusalError

RIFLES = {"name": "Rifle", "type": "infantry", "count": 2}
TRUCKS = {"name": "Truck", "type": "transport", "count": 3, "capacity": 1}


def edited(index, **changes):
    """Rifle #1 rides in Truck #1, and Truck #2 is a wreck. Then one team is changed."""
    column = unit("Column", [RIFLES, TRUCKS], mounted=[{"team": "Rifle #1", "vehicle": "Truck #1"}])
    red = [column, unit("Late", [TRUCKS], in_reserve=True)]
    wreck = {"record": {"unit": "Column", "destroyed": ["Truck #2"]}}
    battle = battle_after(red, [unit("Enemy", [TRUCKS])], [wreck])
    units(battle)["Column"]["teams"][index] |= changes
    return battle


def riding(team, name="Column"):
    return {"riding": {"unit": name, "team": team}}


@pytest.mark.parametrize(
    ("index", "changes", "field"),
    [
        (1, riding("Rifle #2"), "1/riding"),
        (1, riding("Truck #2"), "1/riding"),
        (1, riding("Truck #1", "Enemy"), "1/riding"),
        (1, riding("Truck #1"), "1/riding"),
        (1, riding("Truck #9"), "1/riding"),
        (1, riding("Truck #1", "Late"), "1/riding"),
        (4, riding("Truck #1"), "4/riding"),
        (0, {"dug_in": True}, "0/riding"),
        (0, {"condition": "destroyed"}, "0/riding"),
        (2, {"in_rear": True}, "0/riding"),
        (1, {"in_rear": True}, "1/in_rear"),
        (3, {"in_rear": True}, "3/in_rear"),
        (4, {"dug_in": True}, "4/dug_in"),
    ],
    ids=str,
)
def test_an_impossible_ride_is_a_conflict_that_points_to_it(index, changes, field):
    with pytest.raises(RefusalError) as refused:
        play("fow", edited(index, **changes), [])
    problem = refused.value.problem
    assert problem.status == 409
    assert problem.errors[0].pointer == f"/battle/sides/0/units/0/teams/{field}"


def test_a_possible_one_is_played():
    assert play("fow", edited(1, **riding("Truck #3")), [])["result"]["options"]


def test_every_unit_on_the_table_has_a_team_that_an_enemy_can_reach():
    """It stands on the table itself, or rides in a vehicle that does."""
    rides = 0
    for seed in range(12):
        for _, _, answer in random_game("fow", seed, 100, weights=WEIGHTS | {"mount": 6}):
            every = units(answer["result"]["battle"])
            for each in every.values():
                vehicles = [team["riding"] for team in each["teams"] if "riding" in team]
                assert all(ref["team"] in left(every[ref["unit"]]) for ref in vehicles)
                assert each["status"] != "on_table" or left(each) or vehicles
                rides += len(vehicles)
    assert rides > 500
