"""A step of the trace is a warning if the action leaves someone out, or costs something later."""

import pytest

from tests.battles.games import play
from tests.battles.scenes import battle_after, ends, unit

RIFLE = {"name": "Rifle", "range": 16, "rate_of_fire": 1, "anti_tank": 2, "firepower": 6}
RIFLES = {"name": "Rifle", "type": "infantry", "count": 2, "weapons": [RIFLE]}
TANK = {"name": "Tank", "type": "tank", "armor": {"front": 1, "side": 1}, "weapons": [RIFLE]}
SHOOT = {"shoot": {"unit": "A", "target": "B", "range": 8}}
FIRST_SHOT = {"shoot": SHOOT["shoot"] | {"target": "C", "fire": [{"teams": ["Rifle #1"]}]}}


def move(team, distance, **more):
    return {"move": {"unit": "A", "teams": [team], "distance": distance, **more}}


@pytest.mark.parametrize(
    ("before", "action", "rules"),
    [
        ([], move("Tank #1", 6), []),
        ([], move("Tank #1", 7), ["fow.hen_and_chicks"]),
        ([], move("Rifle #1", 7, at_the_double=True), ["fow.move.double"]),
        (
            [{"record": {"unit": "A", "pinned": True}}],
            move("Rifle #1", 1),
            ["fow.shooting.pinned_move"],
        ),
        ([], {"dig_in": {"unit": "A"}}, ["fow.move.digging_in"]),
        ([move("Tank #1", 7), *ends("movement")], SHOOT, ["fow.hen_and_chicks"]),
        ([*ends("movement"), FIRST_SHOT], SHOOT, []),
    ],
)
def test_which_steps_warn(before, action, rules):
    enemies = [unit("B", [RIFLES]), unit("C", [RIFLES])]
    battle = battle_after(
        [unit("A", [RIFLES, TANK])], enemies, ends("starting") + before, [1], soviet=True
    )
    answer = play("fow", battle, [action], dice={"rolls": [1, 1, 1]})
    assert answer["result"]["applied"] == 1
    assert [step["rule"] for step in answer["trace"] if step.get("warning")] == rules
