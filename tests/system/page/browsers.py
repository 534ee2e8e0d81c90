"""Chromium, Firefox and WebKit as Debian ships them. Playwright drives only its own builds of the
last two, so these go through WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import ROOT

_PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.StaleElementReferenceException,
)

# What is on top, once no answer is awaited, and in it the first element that has some name.
_FIND = """
const [selector, name, within] = arguments;
if (document.querySelector("[inert], [aria-busy=true]")) return null;
const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const nameOf = (node) => node.ariaLabel ?? node.labels?.[0]?.textContent
  ?? (node.textContent || node.firstChild?.ariaLabel);
const named = (scope, some, text) =>
  [...scope.querySelectorAll(some)].find((node) => nameOf(node)?.trim() === text);
const found = named(within ? named(top, "[aria-label]", within) : top, selector, name);
found?.scrollIntoView({block: "center"});
dispatchEvent(new KeyboardEvent("keydown"));  // So that the tap is no half of a double tap.
// WebKit clicks amiss until the scroll is painted.
return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(found))));
"""


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (
        "headless",
        "no-sandbox",
        "disable-background-networking",
        "disable-component-update",
    ):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    options.set_preference("network.dns.disabled", True)  # Or it keeps calling home.
    service = webdriver.FirefoxService(str(ROOT / ".venv/page/bin/geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """It has no headless mode, so it gets a screen of its own."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(folder),
            }
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Hand:
    """Taps and types, each time waiting for the control to be there."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition, message=""):
        wait = WebDriverWait(self.driver, 90, 0.05, _PASSING)
        return wait.until(lambda _: condition(), message)

    def _use(self, selector, name, within, action):
        def attempt():
            control = self.run(_FIND, selector, str(name), within)
            return control and (action(control) or True)

        self.until(attempt, f"There is no {name} to use.")

    def tap(self, *names, within=None):
        for name in names:
            self._use("a, button, input, summary", name, within, lambda control: control.click())

    def write(self, label, text):
        self._use("input, select", label, None, lambda control: control.send_keys(text))

    def sees(self, selector, text):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(n => n.textContent).join()"
        )
        self.until(lambda: text in self.run(script, selector), f"{selector} never says {text}.")
