"""axe-core's rules, and play with no pointer."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.system.page.player import LAPTOP, PHONE, QUESTIONS, example

AXE = Path(__file__).with_name("node_modules") / "axe-core/axe.min.js"


def violations(player):
    player.page.evaluate(AXE.read_text())
    found = player.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


@pytest.mark.parametrize("operation", QUESTIONS)
def test_axe_passes_every_question_unfolded(player, operation):
    folds = player.open(operation).page.locator("details")
    folds.evaluate_all("folds => folds.forEach(each => each.open = true)")
    assert violations(player) == []
    assert not player.overflows


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_axe_passes_dice_a_verdict_a_rule_and_an_error(new_player, viewport, scheme):
    player = new_player(viewport=viewport, color_scheme=scheme)
    request = example("fow_wave_replacement", house_rules={"wave_score": 3})
    player.open("fow_wave_replacement", request).tap("I\u2019ll roll")
    assert violations(player) == []
    player.tap(5)
    assert violations(player) == []
    player.page.locator(".trace a").first.click()
    assert violations(player) == []
    player.tap("Close")
    player.write("Turn", "0")
    assert violations(player) == []


def test_a_question_is_picked_changed_and_rolled_from_the_keyboard(new_player):
    player = new_player(viewport=LAPTOP)
    page = player.visit(player.url).page

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("node => node === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}.")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            player.settle()

    tab_to(page.get_by_role("link", name="Does the unit hold?"))
    press("Enter")
    expect(page.get_by_role("heading", name="Does the unit hold?")).to_be_focused()
    tab_to(player.field("Morale"))
    press("ArrowUp")  # Morale 10, less 3 for its losses.
    tab_to(page.get_by_role("button", name="I\u2019ll roll"))
    press("Enter", "7")
    expect(player.verdict).to_have_text("Passed")
    expect(player.verdict).to_be_focused()
