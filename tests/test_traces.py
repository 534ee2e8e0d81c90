"""A trace settles an argument. The conformance cases leave its wording free, so these do not."""

import pytest

from tests.support.calls import ask, example
from umpire.rules.prose import team_list


def told(operation, **changes):
    return " ".join(step["text"] for step in ask(operation, example(operation, **changes))["trace"])


@pytest.mark.parametrize(
    ("moved", "unit", "sentence"),
    [
        (7, "inches", "T-26 #3 moved 7 in, more than 6 in, so no tank"),
        (6.0010004, "inches", "T-26 #3 moved 6.001 in, more than 6 in"),
        (15.1, "cm", "T-26 #3 moved 15.1 cm, more than 15 cm"),
    ],
)
def test_it_names_the_team_the_number_and_the_limit(moved, unit, sentence):
    teams = [{"id": "T-26 #3", "type": "tank", "moved": moved}]
    assert sentence in told("fow_fire_eligibility", teams=teams, distance_unit=unit)


def test_a_refusal_for_distance_gives_its_verdict_and_says_what_was_measured():
    text = told("fow_wave_deployment", team_distances=[2, 9])
    assert "(2 of 3 were measured), number 2, is 9 in" in text
    assert "more than 6 in, so the wave cannot deploy there." in text


def test_a_destroyed_vehicle_is_never_called_anything_better():
    wreck = {"crew_quality": "veteran", "status": "destroyed"}
    kill = [{"source": "anti_tank", "result": "destroyed"}]
    for text in (
        told("cd_damage_outcome", vehicle={"crew_quality": "veteran"}, hits=kill),
        told("cd_fire_eligibility", vehicle=wreck),
    ):
        assert "it is destroyed" in text
        assert "operational" not in text


def test_a_hopeless_check_does_not_say_that_the_face_marked_0_passes():
    request = {"morale": 0, "stands": [], "dice": {"rolls": []}}
    assert "no roll can pass" in ask("cd_morale_check", request)["next_roll"]["purpose"]


def test_the_largest_volley_takes_a_few_steps():
    request = example("fow_damage_outcome", shots=200, anti_tank=4)
    request["target"] = request["target"] | {"teams": {"fighting": 40, "destroyed": 0}}
    answer = ask("fow_damage_outcome", request)
    assert len(answer["rolls"]) > 300
    assert len(answer["trace"]) <= 8


@pytest.mark.parametrize(
    ("ids", "said"),
    [
        ("A #1,A #2,A #3", "A #1, A #2 and A #3"),
        ("A #8,A #9,A #10,A #11", "A #8 to #11"),
        ("A #1,B #2,A #3,A #4", "A #1, B #2, A #3 and A #4"),
        ("A #4,A #3,A #2,A #1", "A #4, A #3, A #2 and A #1"),
        ("A #1,A #3,A #4,A #5,A #6,B #7", "A #1, A #3 to #6 and B #7"),
        ("A #2 #97,A #2 #98,A #2 #99,A #2 #100,B #1", "A #2 #97 to #100 and B #1"),
    ],
)
def test_four_or_more_teams_that_follow_each_other_are_named_as_a_span(ids, said):
    assert team_list(ids.split(",")) == said
