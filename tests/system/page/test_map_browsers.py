"""A drag and a volley on the map, in the engines that the other tests do not use."""

import pytest
from selenium.webdriver import ActionChains

from tests.system.page import browsers
from tests.system.page.player import BACK

TOKEN = '[data-unit="{}"] .base'


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_token_is_dragged_and_a_target_is_tapped(server, tmp_path, engine):
    with getattr(browsers, engine)(tmp_path) as driver:
        driver.set_window_size(1000, 900)
        hand = browsers.Hand(driver)

        def over(unit):
            hand.until(lambda: hand.run("return !document.querySelector('[aria-busy=true]')"))
            token = driver.find_element("css selector", TOKEN.format(unit))
            return ActionChains(driver).move_to_element(token)

        driver.get(server.url)
        hand.tap("Play the sample on its map", "End the starting step")
        hand.sees(".panel", "Drag a token")
        over("Rifle Company").click_and_hold().move_by_offset(0, -40).release().perform()
        hand.sees(".panel", "1 team moved")
        hand.tap("End the movement step")
        hand.sees(".panel", "Tap a unit")
        over("Rifle Company").click().perform()
        hand.sees(".chart", "kills")
        over("Grenadier Platoon").click().perform()
        hand.sees(".offer", "Shoot at Grenadier Platoon")
        driver.find_element("css selector", ".offer").click()
        hand.tap("Roll for me", BACK)
        hand.sees(".panel", "Done: Shoot at Grenadier Platoon")
