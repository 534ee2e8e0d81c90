"""The page behind a proxy that mounts the service under a path."""

from playwright.sync_api import expect


def test_nothing_is_fetched_or_linked_outside_the_prefix(new_player, prefixed):
    player, fetched = new_player(prefixed, permissions=["clipboard-read", "clipboard-write"]), []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open("fow_wave_replacement").tap("I\u2019ll roll", 4, "Copy as curl")
    expect(player.verdict).to_have_text("Replaced")
    links = player.page.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert f"{prefixed}/docs" in links
    assert [url for url in fetched + links if not url.startswith(f"{prefixed}/")] == []
    expect(player.panel).to_contain_text("Copied")
    assert f"'{prefixed}/v1/" in player.page.evaluate("navigator.clipboard.readText()")


def test_a_battle_is_played_under_the_prefix_and_the_api_docs_link_back(new_player, prefixed):
    player = new_player(prefixed).sample("Flames of War").tap("End the starting step")
    expect(player.clock).to_contain_text("Movement step")
    player.page.get_by_role("link", name="API").click()
    player.page.get_by_role("link", name="Umpire at the table").click()
    expect(player.page.get_by_role("link", name="Go on")).to_be_visible()
    assert player.page.url == f"{prefixed}/"
