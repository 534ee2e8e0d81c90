"""Forms from the contract, and what is shown of their answers."""

import re

import pytest
from playwright.sync_api import expect

from tests.system.page.player import LAPTOP, MARKUP, OWN_DICE, QUESTIONS, example


@pytest.mark.parametrize("operation", QUESTIONS)
def test_each_question_opens_on_its_example_and_gets_its_answer(player, server, operation):
    player.open(operation)
    request = example(operation)
    if "next_roll" in player.answer:
        player.tap("Roll for me")
        request["dice"] = {"rolls": player.answer["rolls"]}
    expected = server.post(QUESTIONS[operation]["path"], request)
    assert player.answer == expected
    expect(player.verdict).to_be_visible()
    expect(player.page.locator(".trace li > p:first-child")).to_have_text(
        [step["text"] for step in expected["trace"]]
    )
    assert not player.overflows
    player.form.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    shown = " ".join(player.page.locator(".ask, .baize").all_inner_texts())
    leaks = r"undefined|NaN|\[object|_|`|\b(returned|store|request|sent|absent|id|by 0)\b"
    leaks += r"|\bstate\b|“changes”|Without it,"
    assert re.search(leaks, shown, re.IGNORECASE) is None


def test_an_operation_added_to_the_contract_appears_with_no_change(player):
    def body(properties, **more):
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        return {"content": {"application/json": {"schema": schema, **more}}}

    def add_operation(route):
        spec = route.fetch().json()
        spec["components"]["schemas"]["Sea"] = {"type": "string", "enum": ["calm", "heavy_swell"]}
        fields = {"sea": {"$ref": "#/components/schemas/Sea"}, "knots": {"type": "number"}}
        result = {"type": "object", "properties": {"may_launch": {"type": "boolean"}}}
        spec["paths"]["/v1/convoy/launch"] = {
            "post": {
                "operationId": "convoy_launch",
                "tags": ["Convoy"],
                "summary": "May the boats launch?",
                "requestBody": body(fields, example={"sea": "calm", "knots": 4}),
                "responses": {"200": body({"result": result, "trace": {"type": "array"}})},
            }
        }
        route.fulfill(json=spec)

    def launch(route):
        result = {"may_launch": route.request.post_data_json == {"sea": "calm", "knots": 4}}
        route.fulfill(json={"result": result, "trace": []})

    player.page.route("**/openapi.json", add_operation)
    player.page.route("**/v1/convoy/launch", launch)
    player.open("fow_form_up_point").follow("Convoy")
    expect(player.verdict).to_have_text("May launch")
    player.form.get_by_label("Heavy swell").check()
    expect(player.verdict).to_have_text("May not launch")


def test_a_phone_picks_a_game_and_then_a_question_and_can_go_back(player):
    page = player.visit(player.url).follow("Questions").follow("Command Decision").page
    player.unfold("Other questions")
    player.follow("How safe are the passengers?")
    expect(player.verdict).to_have_text("Modifier −3")  # noqa: RUF001
    page.go_back()
    expect(page.get_by_role("heading", level=2)).to_have_text("What did the hits do?")


def test_a_laptop_lists_every_question_and_nothing_else(new_player):
    player = new_player(viewport=LAPTOP)
    links = player.open("fow_form_up_point").page.locator(".game li a")
    expect(links).to_have_text([question["summary"] for question in QUESTIONS.values()])


def test_the_verdict_follows_rows_as_they_are_removed_and_added(player):
    verdicts = player.open("fow_fire_eligibility").verdict.locator(".lead")
    expect(verdicts).to_have_text(["May not shoot", "May not shoot", "May shoot"])
    player.tap("Remove Team 2")
    expect(verdicts).to_have_text(["May shoot", "May shoot"])
    player.tap("Add team")
    player.choose("Type", "Tank", within="Team 3")
    player.write("Moved", "6", within="Team 3")
    expect(verdicts).to_have_text(["May shoot"] * 3)
    player.form.get_by_role("button", name="Increase Moved").last.click()
    expect(verdicts).to_have_text(["May not shoot", "May shoot", "May not shoot"])


@pytest.mark.parametrize(
    ("operation", "row"), [("fow_wave_replacement", "enemy team"), ("fow_morale_check", "company")]
)
def test_a_new_row_states_no_fact_so_there_is_no_verdict_until_it_is_filled(player, operation, row):
    player.open(operation).tap(f"Add {row}")
    for _ in range(2):
        expect(player.panel).to_have_text(re.compile("^Fill in"))
        boxes = player.form.locator(".row").last.locator("select, .stepper input").all()
        assert {box.input_value() for box in boxes if box.is_visible()} <= {"", "0"}
        player.reload()


def test_example_values_are_marked_until_they_are_changed(player):
    marks = player.open("fow_form_up_point").form.locator(
        ".field:has(.example:visible) > .caption label"
    )
    expect(marks).to_have_text(["Company type", "Distance to command team"])
    player.write("Distance to command team", "1")
    expect(marks).to_have_text(["Company type"])
    player.reload()
    expect(marks).to_have_text(["Company type"])


def test_a_form_can_be_cleared_and_reset_and_back_undoes_either(player):
    distance = player.open("fow_form_up_point").field("Distance to command team")
    player.write("Distance to command team", "1")
    player.tap("Clear the form")
    expect(distance).to_have_value("")
    expect(player.panel).to_contain_text("Fill in company type and distance to command team")
    player.tap("Reset to the example")
    assert player.request == example("fow_form_up_point")
    player.page.go_back()
    expect(distance).to_have_value("")
    player.page.go_back()
    expect(distance).to_have_value("1")


def test_a_reload_keeps_what_was_entered_in_other_questions(player):
    player.open("fow_wave_replacement").write("Name", "3rd Guards")
    player.follow("Command Decision").reload().follow("Flames of War").unfold("Other questions")
    expect(player.follow("Does a new wave come?").field("Name")).to_have_value("3rd Guards")


def test_a_negative_number_can_be_typed_on_a_phone(player):
    box = player.open("cd_morale_check").field("Other modifier")
    expect(box).to_have_attribute("inputmode", "text")
    player.write("Other modifier", "\u22122")
    assert player.request["other_modifier"] == -2


def test_a_pass_has_no_margin_of_failure(player):
    facts = player.open("cd_morale_check").tap(OWN_DICE, 1).page.locator(".facts")
    expect(player.verdict).to_have_text("Passed")
    expect(facts).not_to_contain_text("Failed by")
    player.tap("Undo last die", 10)
    expect(facts).to_contain_text("Failed by")


def test_rare_fields_are_folded_away_until_wanted(player):
    player.open("fow_company_update")
    expect(player.field("Waves lost")).to_be_hidden()
    player.unfold("waves lost")
    player.tap("Add attachments")
    player.write("Fighting", "4", within="Attachments")
    player.write("Destroyed", "0", within="Attachments")
    assert player.request["company"]["attachments"] == {"fighting": 4, "destroyed": 0}
    player.tap("Remove attachments")
    assert "attachments" not in player.request["company"]


def test_a_step_is_marked_with_its_basis_and_opens_its_rule(player, client):
    request = example("fow_fire_eligibility", soviet=True)
    steps = player.open("fow_fire_eligibility", request).page.locator(".trace li")
    expect(steps.locator(".badge")).to_have_text(["Printed", "Ruling"])
    link = steps.first.get_by_role("link")
    expect(link).to_have_attribute("href", f"{player.url}/v1/rules/fow.hen_and_chicks")
    link.click()
    rule = client.get("/v1/rules/fow.hen_and_chicks").json
    for part in ("title", "summary", "citation"):
        expect(player.page.get_by_role("dialog")).to_contain_text(rule[part])


@pytest.mark.parametrize(("typed", "meant"), [("6,5", 6.5), ("6.5", 6.5), (",25", 0.25), ("7,", 7)])
def test_a_decimal_comma_is_a_decimal_point(player, typed, meant):
    player.open("fow_form_up_point").write("Distance to command team", typed)
    assert player.request["distance_to_command_team"] == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("1,000", "plain number"), ("6 5", "plain number"), ("0x10", "plain number")],
)
def test_what_is_not_clearly_a_number_is_never_guessed(player, typed, advice):
    player.open("fow_form_up_point").write("Distance to command team", typed)
    expect(player.form.locator(".error:visible")).to_contain_text(advice)
    expect(player.verdict).to_have_count(0)


def test_an_error_appears_at_its_field_until_it_is_mended(player):
    player.open("fow_fire_eligibility").tap("Remove Team 1")
    player.write("Moved", "-1", within="Team 2")
    moved = player.field("Moved", within="Team 2")
    expect(player.form.locator("[aria-invalid]")).to_have_id(moved.get_attribute("id"))
    row = player.form.get_by_role("group", name="Team 2")
    expect(row.locator(".error:visible")).to_contain_text("not \u22121")
    player.panel.get_by_role("button", name="Moved").click()
    expect(moved).to_be_focused()
    player.write("Moved", "1", within="Team 2")
    expect(player.form.locator(".error:visible, [aria-invalid]")).to_have_count(0)
    expect(player.verdict).to_be_visible()


def test_an_error_in_a_folded_field_unfolds_it(player):
    player.open("fow_company_update").unfold("waves lost")
    player.field("Waves lost").fill("-1")
    player.unfold("waves lost")
    player.write("Turn", "3")
    expect(player.field("Waves lost")).to_have_attribute("aria-invalid", "true")


@pytest.mark.parametrize("name", [MARKUP, "snake_case `id`", "W" * 200])
def test_an_id_stays_text_as_it_was_written(player, name):
    player.open("fow_fire_eligibility").write("Name", name, within="Team 2")
    player.visit(player.page.url)
    expect(player.field("Name", within="Team 2")).to_have_value(name)
    expect(player.verdict).to_contain_text(name)
    expect(player.page.locator(".trace")).to_contain_text(name)
    expect(player.page.locator("main img")).to_have_count(0)
    assert not player.overflows


def test_a_late_answer_does_not_replace_a_newer_one(player):
    page, held = player.open("fow_form_up_point").page, []
    page.route("**/form-up-point", lambda route: held.append(route), times=1)
    with page.expect_request("**/form-up-point"):
        player.field("Distance to command team").fill("1")
    player.write("Distance to command team", "7")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("fetch('healthz')")
    expect(player.verdict).to_have_text("Not allowed")


def test_a_hung_reply_shows_at_once_as_waiting_and_then_in_plain_words(player):
    player.page.add_init_script(
        "AbortSignal.timeout = () => (window.stop_ ??= new AbortController()).signal"
    )
    bar = player.open("fow_form_up_point").page.locator(".peek [role=status]")
    expect(bar).to_have_text("Allowed")
    player.page.route("**/form-up-point", lambda route: None)
    with player.page.expect_request("**/form-up-point"):
        player.field("Distance to command team").fill("70")
        assert bar.inner_text() == "Waiting for the answer…"
    player.page.evaluate("stop_.abort()")
    expect(player.panel).to_contain_text("No answer came in 20 seconds.")


def test_a_contract_that_does_not_load_can_be_tried_again(player):
    player.page.route("**/openapi.json", lambda route: route.fulfill(status=502), times=1)
    player.page.goto(player.url)
    expect(player.page.locator("main")).to_contain_text("502")
    player.tap("Try again")
    expect(player.button("Play the sample")).to_have_count(2)
