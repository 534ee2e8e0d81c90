"""Generated clients play against a live server, handing state straight back."""

import pytest

from tests.system.clients.workshop import block

# Four shots hit conscripts on 2+. Armor 1 and a save under 6 is below anti-tank 7, and three of the
# firepower tests make 4+. Confident troops fail on a 3, and a wave comes on a 4.
STORY = """\
destroyed 3, bailed out 1
below half true
morale failed, destroyed
roll 1d6
wave replaced, awaiting_wave
1-я рота on_table, fighting 5
turn 3 may shoot false [fow.wave.no_action]
turn 4 may shoot true []
"""


@pytest.mark.parametrize("client", ["typescript", "python", "swift"])
def test_t26s_break_and_come_back_as_a_wave_that_cannot_shoot(workshop, server, client):
    assert workshop.run(f"{workshop.build(client)['story']} {server.url}") == STORY


def test_the_example_on_the_page(workshop, server):
    workshop.generate("typescript")
    example = block("ts").replace("http://127.0.0.1:8000", server.url)
    (workshop.folder / "example.ts").write_text(example)
    workshop.compile_typescript("example.ts")
    assert workshop.run("node js/example.js") == "disabled\n"
