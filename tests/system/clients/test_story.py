"""Generated clients play a battle against a live server, handing it straight back."""

import pytest

from tests.system.clients.workshop import HERE, block

# Direct fire spends the mortar's one round, and the 0 must reach the server to stop its next shot.
# The lost stand takes morale 8 to 6, so a 7 fails.
STORY = """\
fired ammunition_spent out_of_ammunition
ammunition 0
cd.fire.out_of_ammunition
destroyed
step_began
roll 1d10
morale_failed
"""


@pytest.mark.parametrize("client", ["csharp", "typescript", "python", "swift"])
def test_a_mortar_fires_its_last_round_and_its_target_fails_morale(workshop, server, client):
    assert workshop.run(f"{workshop.build(client)['story']} {server.url}") == STORY


def test_csharp_is_set_up_as_the_page_says():
    assert block("csharp") in (HERE / "csharp/Story.cs").read_text()
