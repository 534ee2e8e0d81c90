"""The commander's roll tells the players how near his substitute must be."""

import pytest

from tests.battles.games import play, start

PRINTED = {
    ("tank", "inches"): ("4 in", "6 in", "8 in"),
    ("tank", "cm"): ("10 cm", "15 cm", "20 cm"),
    ("infantry", "inches"): ("2 in", "4 in", "6 in"),
    ("infantry", "cm"): ("5 cm", "10 cm", "15 cm"),
}
SKILLS = ("conscript", "trained", "veteran")


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(("kind", "scale"), PRINTED)
def test_it_depends_on_his_skill_and_whether_he_is_a_tank(kind, scale, skill):
    def side(name, *teams, **more):
        unit = {"id": f"{name} 1", "skill": skill, "motivation": "confident", "teams": teams}
        return {"id": name, "soviet": False, "motivation": "confident", "units": [unit | more]}

    gun = {"name": "Gun", "range": 9, "rate_of_fire": 1, "anti_tank": 20, "firepower": 1}
    team = {"type": kind} | ({"armor": {"front": 0, "side": 0}} if kind == "tank" else {})
    staff = team | {"name": "Major", "commander": True}, team | {"name": "Aide"}
    sides = [
        side("Red", {"name": "Gun", "type": "gun", "weapons": [gun]}),
        side("Blue", *staff, role="headquarters"),
    ]
    battle = start("fow", {"distance_unit": scale, "sides": sides})["battle"]
    actions = [{"end_step": {"step": step}} for step in ("starting", "movement")]
    actions.append({"shoot": {"unit": "Red 1", "target": "Blue 1", "range": 1}})
    options = play("fow", battle, actions, dice={"rolls": [6, 1]})["result"]["options"]
    [roll] = [each for each in options if each["action"] == "commander_roll"]
    assert roll["label"].endswith(f"within {PRINTED[kind, scale][SKILLS.index(skill)]}")
