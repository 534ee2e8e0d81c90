"""axe-core's rules, targets and names on a small phone, and play with no pointer."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.page.axe import AXE, VIOLATIONS
from tests.system.page.player import (
    BACK,
    FOW,
    LANDSCAPE,
    LAPTOP,
    OWN_DICE,
    PHONE,
    QUESTIONS,
    SMALL_PHONE,
    example,
)

SMALL_OR_CUT_OFF = """() => {
  const name = (node) => node.outerHTML.slice(0, 150);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const small = shown("a, button, summary, input, select, textarea").filter((node) => {
    const { width, height } = (node.closest(".segments label") ?? node).getBoundingClientRect();
    return height < 43.5 || width < 43.5;
  });
  const ruler = document.createElement("canvas").getContext("2d");
  const widest = (menu) => {
    ruler.font = getComputedStyle(menu).font;
    return Math.max(...[...menu.options].map(({ text }) => ruler.measureText(text).width));
  };
  const cut = [
    ...shown("select").filter((menu) => widest(menu) > menu.clientWidth - 31),
    ...shown(innerWidth < 768 ? "textarea, .peek span" : "textarea")
      .filter((box) => box.scrollHeight > box.clientHeight + 3),
    ...shown("button, label, summary, h2, h3, h4").filter((n) => n.scrollWidth > n.clientWidth + 1),
  ];
  return [...small.map((n) => `small: ${name(n)}`), ...cut.map((n) => `cut off: ${name(n)}`)];
}"""


def audit(player):
    player.page.evaluate(AXE)
    assert player.page.evaluate(VIOLATIONS) == []
    assert player.page.evaluate(SMALL_OR_CUT_OFF) == []
    assert not player.overflows


def unfold_all(player):
    player.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    return player


@pytest.mark.parametrize("operation", QUESTIONS)
def test_every_question_unfolded(player, operation):
    audit(unfold_all(player.open(operation)))


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_dice_a_verdict_a_rule_an_error_and_house_rules(new_player, viewport, scheme):
    player = new_player(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    request = example("fow_wave_replacement", house_rules={"wave_score": 3})
    audit(player.open("fow_wave_replacement", request).tap(OWN_DICE))
    audit(player.tap(5))
    audit(player.click(player.page.locator(".trace a").first))
    player.tap("Close").write("Turn", "0")
    audit(player)
    audit(player.click(player.page.get_by_role("button", name="House rules")))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_of_a_battle_whose_names_are_long(new_player, scheme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce")
    tanks, guns = "Panzerkampfwagenabteilung" * 3, "2nd Anti-tank Platoon of the 14th Company"
    forces = json.dumps(example("fow_start_battle"))
    for old, new in [("Tank Company", tanks), ("Gun Platoon", guns), ("PaK 36", "W" * 40)]:
        forces = forces.replace(old, new)
    forces = forces.replace("Soviet Battalion", "Gvardeyskiy" * 5)
    draft = ["umpire:/v1/flames-of-war/forces", forces]
    player.visit(player.url).page.evaluate("entry => localStorage.setItem(...entry)", draft)
    audit(unfold_all(player.visit(f"{player.url}/#game=flames-of-war")))
    player.tap("Begin the battle").end("starting", "movement").act("Record", tanks)
    audit(player.tap("T-26 #5, fighting", within="Bailed out"))
    audit(player.tap("Confirm", "T-26 #1, fighting"))
    player.act("Shoot", tanks).pick(guns)
    player.write("Range", "20")
    audit(unfold_all(player))
    audit(player.tap(OWN_DICE, 6, 6, 5))
    audit(player.tap(5))
    audit(player.tap("Back to the table", "Log"))
    player.tap("Close").act("Record", "Rifle Company").pick("Yes")
    player.tap("Confirm").end(
        *["shooting", "assault", "starting", "movement"], "shooting", "assault"
    )
    expect(player.page.get_by_role("region", name="Due")).to_be_visible()
    audit(player)
    audit(player.follow("Battles"))


def test_a_question_is_picked_changed_and_rolled_from_the_keyboard(new_player):
    player = new_player(viewport=LAPTOP)
    page = player.open("fow_form_up_point").page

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


@pytest.mark.parametrize("viewport", [SMALL_PHONE, LANDSCAPE], ids=["small", "landscape"])
def test_an_assault_and_a_bombardment_on_the_smallest_screens(new_player, viewport):
    player = new_player(viewport=viewport, reduced_motion="reduce").sample(FOW)
    player.end("starting", "movement", "shooting").tap("Grenadier team #1, fighting")
    audit(player.act("Assault", "Rifle Company").tap("Confirm"))
    audit(player.tap("Fight with Rifle Company", "Rifle team #1, fighting"))
    audit(player.tap(OWN_DICE))
    audit(player.tap(6, BACK, "Break off with Grenadier Platoon"))
    player.tap("Confirm", "End turn", "Due: rally", OWN_DICE, 6, BACK).end("starting", "movement")
    player.tap("T-26 #1, fighting").act("Bombard", "Mortar Platoon").write("Range", "30")
    audit(player)
    audit(player.tap("Close").follow("Battles").tap("Rename"))
