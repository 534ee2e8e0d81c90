"""How smooth the map is with 200 tokens: `python -m tests.system.page.map_pace`."""

import shutil
import statistics

import requests
from playwright.sync_api import sync_playwright

from tests.support.server import Server
from tests.system.page.general import General
from tests.system.page.player import LAPTOP, Player, example

UNITS, TEAMS, FRAMES = 10, 20, 120

# One event for each frame, as a hand makes them. It gives the milliseconds between frames.
_GESTURE = """async (chart, [type, x, y, frames]) => {
  const times = [];
  for (let n = 0; n < frames; n += 1) {
    const sway = 40 * Math.sin(n / 10);
    const at = {clientX: x + sway, clientY: y - 20 - n / 4, pointerId: 1, deltaY: -sway / 4};
    chart.dispatchEvent(new (type === "wheel" ? WheelEvent : PointerEvent)(type, at));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, n) => time - times[n]);
}"""


def crowded(url):
    """The sample's table, with five rifle companies of 20 teams a side."""
    forces, layout = example("fow_start_battle"), example("fow_measure")["layout"]
    rifles = next(unit for unit in forces["sides"][0]["units"] if unit["id"] == "Rifle Company")
    group = rifles["teams"][0] | {"name": "Team", "count": TEAMS}
    units = [
        rifles | {"id": f"Company {n}", "type": "other", "teams": [group]} for n in range(UNITS)
    ]
    for side, own in zip(forces["sides"], (units[5:], units[:5]), strict=True):
        side["units"] = own
    layout["form_up_points"] = []
    layout["teams"] = [
        {"unit": unit["id"], "team": f"Team #{n + 1}", "x": 2 + 2.3 * n, "y": y}
        for unit, y in zip(units, (1, 3, 5, 7, 9, 26, 28, 30, 32, 34), strict=True)
        for n in range(TEAMS)
    ]
    answer = requests.post(f"{url}/v1/flames-of-war/start-battle", json=forces, timeout=30).json()
    return {"battle": answer["result"]["battle"], "layout": layout}


def report(general):
    page = general.page
    device = page.context.new_cdp_session(page)
    device.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = device.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    for name, event, place in [
        ("Drag 20 tokens", "pointermove", general.place("Company 5", "Team #10")),
        ("Pan", "pointermove", 24 + 15j),
        ("Zoom", "wheel", 24 + 15j),
    ]:
        x, y = general.pixel(place)
        page.mouse.move(x, y)
        page.mouse.down()
        start = busy()
        gaps = general.chart.evaluate(_GESTURE, [event, x, y, FRAMES])
        work, gap = (busy() - start) / FRAMES, statistics.median(gaps)
        print(f"{name}: {work:.1f} ms of the page's thread a frame, and a frame every {gap:.1f} ms")
        page.mouse.up()
        general.roll()


if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        general = General(Player(browser.new_page(viewport=LAPTOP), server.url))
        general.sample().paste(crowded(server.url))
        general.page.wait_for_function("() => document.querySelectorAll('.counter').length == 200")
        general.player.settle().end("starting")
        report(general.choose("Company 5"))
