import pytest
from playwright.sync_api import expect

from tests.system.page.player import OWN_DICE, QUESTIONS, example


def sent_dice(player):
    """A list that gains the `dice` of each request from now on."""
    dice = []
    player.page.on("request", lambda r: r.post_data and dice.append(r.post_data_json["dice"]))
    return dice


def test_the_odds_come_before_the_roll(player):
    page = player.open("fow_morale_check").page  # Fearless troops pass on 3+.
    expect(page.locator(".odds li")).to_have_text(["Failed33.3%1/3", "Passed66.7%2/3"])
    assert page.locator("progress").last.evaluate("bar => bar.position") == pytest.approx(2 / 3)
    expect(player.verdict).to_have_count(0)


def test_a_count_has_its_mean_and_each_chance_of_at_least_so_many(player):
    request = example("fow_casualties", shots=2)  # 4+ to hit, 3+ to save: each kills 1 in 6.
    chart = player.open("fow_casualties", request).panel.get_by_role("group", name="Destroyed")
    expect(chart.locator(".mean")).to_have_text("mean 0.33")
    expect(chart.locator(".at-least")).to_have_text(["", "at least: 30.6%", "at least: 2.8%"])


@pytest.mark.parametrize(("face", "outcome"), [(4, "Replaced"), (3, "Permanently destroyed")])
def test_a_wave_on_the_players_own_die(player, face, outcome):
    player.open("fow_wave_replacement").tap(OWN_DICE)
    expect(player.page.locator(".purpose")).to_contain_text("4+")
    player.tap(face)
    expect(player.verdict).to_have_text(outcome)
    expect(player.page.locator(".odds [aria-current]")).to_contain_text(outcome)
    assert player.request["dice"] == {"rolls": [face]}


def test_a_volley_is_entered_handful_by_handful_and_a_slip_can_be_undone(player):
    call = player.open("fow_casualties", example("fow_casualties", shots=3)).page.locator(".lead")
    player.tap(OWN_DICE, 1, "Undo", 4, 6, 3)  # Trained and concealed: hit on 4+.
    expect(call).to_have_text("Roll 2 dice")
    player.tap(2, 3)  # Infantry save on 3+.
    expect(player.verdict).to_have_text("1 destroyed")
    player.tap("Undo last die", 1)
    expect(player.verdict).to_have_text("2 destroyed")
    assert player.request["dice"] == {"rolls": [4, 6, 3, 2, 1]}


def test_the_service_can_finish_a_handful(player):
    player.open("fow_damage_outcome").tap(OWN_DICE, 6, 1, "Roll the rest for me")
    expect(player.verdict).to_be_visible()
    assert player.answer["rolls"][:2] == [6, 1]


def test_ten_sided_dice_have_ten_faces(player):
    player.open("cd_morale_check").tap(OWN_DICE)
    expect(player.page.locator(".faces button")).to_have_text([str(n) for n in range(1, 11)])
    player.tap(10)
    expect(player.verdict).to_have_text("Failed")


@pytest.mark.parametrize(
    ("keys", "face"),
    [("1 0", 10), ("0", 10), ("1 Enter", 1), ("1 Backspace 7", 7), ("1 2", 1), ("9", 9)],
)
def test_a_typed_one_waits_to_see_whether_it_is_ten(player, keys, face):
    player.open("cd_morale_check").tap(OWN_DICE)
    for key in keys.split():
        player.page.keyboard.press(key)
    expect(player.verdict).to_be_visible()
    assert player.answer["rolls"] == [face]


def test_half_a_handful_survives_a_reload(player):
    player.open("fow_casualties", example("fow_casualties", shots=3)).tap(OWN_DICE, 1, 2).reload()
    expect(player.page.locator(".lead")).to_have_text("Roll 1 die")
    assert player.tap(3).answer["rolls"] == [1, 2, 3]


def test_a_roll_is_kept_while_another_question_is_open(player):
    rolled = player.open("fow_damage_outcome").tap("Roll for me").answer
    for question in ("Does a new wave come?", "Shoot at tanks"):
        player.unfold("Other questions")
        player.follow(question)
    assert player.answer == rolled


def test_each_roll_for_me_has_a_fresh_seed_and_never_the_examples(player):
    dice = sent_dice(player)
    player.open("fow_wave_replacement").tap("Roll for me", "New roll", "Roll for me")
    player.reload().tap("Reset to the example", "Roll for me")
    seeds = {each["seed"] for each in dice if "seed" in each}
    assert len(seeds) == 3
    assert not any(seed in str(QUESTIONS["fow_wave_replacement"]) for seed in seeds)


@pytest.mark.parametrize("recovery", ["retry", "reload"])
def test_a_lost_answer_does_not_mean_a_second_roll(player, recovery):
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort()

    player.open("fow_damage_outcome", example("fow_damage_outcome", shots=30))
    player.page.route("**/damage-outcome", lose, times=1)
    player.tap("Roll for me")
    expect(player.panel).to_contain_text("did not answer")
    if recovery == "retry":
        player.tap("Try again")
    else:
        player.visit(player.page.url)
    assert [player.answer] == lost


def test_changing_the_question_puts_the_dice_away_and_back_returns_to_them(player):
    player.open("fow_damage_outcome").tap("Roll for me")
    rolled = player.answer
    player.tap("Increase Shots")
    expect(player.page.locator(".lead")).to_have_text("Roll 7 dice")
    assert player.request["dice"] == {"rolls": []}
    player.page.go_back()
    expect(player.verdict).to_be_visible()
    assert player.answer == rolled


def test_a_question_that_needs_no_dice_offers_none(player):
    player.open("fow_wave_replacement").choose("Status", "On table")
    player.write("Fighting", "5")
    expect(player.verdict).to_have_text("Not due")
    expect(player.panel.get_by_role("button", name="roll")).to_have_count(0)


def test_a_fraction_of_hundreds_of_digits_is_whole_and_fits_a_phone(player):
    request = example("fow_damage_outcome", shots=200)
    request["target"]["teams"]["fighting"] = 100
    page = player.open("fow_damage_outcome", request).page
    fractions = [chance["fraction"] for chance in player.answer["odds"]]
    assert max(map(len, fractions)) > 200
    page.locator(".answer details").evaluate_all("folds => folds.forEach(each => each.open = true)")
    assert sorted(page.locator(".fraction:not(:empty)").all_inner_texts()) == sorted(fractions)
    assert not {"0%", "100%"} & set(page.locator(".percent").all_inner_texts())
    assert not player.overflows
