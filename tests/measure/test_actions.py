"""Every kind of action has a way to be measured."""

from umpire.battle.flames_of_war.table import ACTIONS
from umpire.measure.choices.by_action import KNOWN_ACTIONS


def test_each_kind_of_action_is_measured_or_left_out_on_purpose():
    assert {row.name for row in ACTIONS.rows} == KNOWN_ACTIONS
