"""Firefox and WebKit as distributions ship them. Playwright drives only builds of its own, so these take Selenium."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common import StaleElementReferenceException as Stale
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from app.web.art.outlines import CELL
from app.web.templating import STATIC
from tests.browser.screens import Screen
from tests.servers import Server

# In seconds. Two whole browsers on a busy machine are slow to start.
PATIENCE = 60
_NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, Stale)
_LISTENER = """
function keepError(what) { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`; }
console.error = keepError;
addEventListener("error", (event) => keepError(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => keepError(event.reason));
addEventListener("securitypolicyviolation", (event) => keepError(event.violatedDirective));
"""
_SKYLINE = """
import os, pathlib, jinja2, app.web.templating as templating
templating.STATIC = pathlib.Path(os.environ["STATIC"])
templating.environment.bytecode_cache = jinja2.FileSystemBytecodeCache(os.environ["COMPILED_TEMPLATES"])
import app.cli
app.cli.main()
"""


def server_that_keeps_errors(folder):
    """WebKit's driver hands over no console. So the script that each page runs first begins with a listener."""
    static = shutil.copytree(STATIC, folder / "static")
    first = static / "js" / "lib" / "theme.js"
    first.write_text(_LISTENER + first.read_text(encoding="utf-8"), encoding="utf-8")
    return Server(folder / "data", command=[sys.executable, "-c", _SKYLINE], STATIC=str(static))


def _needed(name, *found):
    if not any(found):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} was not found.")
    return str(next(filter(None, found)))


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed("Firefox", shutil.which("firefox-esr"), shutil.which("firefox"))
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Without this, Firefox heeds no preference that keeps it from fetching settings from Mozilla.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    options.set_preference("services.settings.server", "data:,#remote-settings-dummy/v1")
    service = webdriver.FirefoxService(_needed("geckodriver", shutil.which("geckodriver")), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    program = _needed("WebKitWebDriver", shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _needed("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options.add_argument("--automation")
    _needed("Xvfb", shutil.which("Xvfb"))
    # It cannot be imported on Windows.
    from xvfbwrapper import Xvfb

    # Without a graphics card, compositing takes most of the time.
    environment = os.environ | {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (
        Xvfb(1400, 1000, environ=environment, timeout=PATIENCE),
        webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment)) as driver,
    ):
        yield driver


class Window(Screen):
    """Makes moves as a `Screen` does, with Selenium's clicks."""

    touch = False

    def __init__(self, driver, server, width):
        self.driver, self.origin = driver, server.url
        self.until = WebDriverWait(driver, PATIENCE, poll_frequency=0.05, ignored_exceptions=_NOT_YET).until
        driver.set_window_size(width, 900)

    def __call__(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), f"There is no {selector}")

    def go(self, path):
        self.driver.get(self.origin + path)
        return self

    def gets(self, selector):
        self(selector)

    def has_loaded(self, selector):
        self.gets(selector)
        self.until(lambda driver: driver.execute_script("return document.readyState") == "complete")

    def reads(self, selector, words):
        self.until(lambda _: words in self(selector).text, f"{selector} does not say {words}")

    def pick(self, card):
        # WebKit's driver does not scroll a list to what it is told to click.
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", self(f"#card-{card.id}"))
        super().pick(card)

    def holds(self, card):
        self.gets(f'#card-{card.id}[aria-pressed="true"]')
        self.until(lambda _: self("#builder").is_displayed(), "The builder is not shown")

    def press(self, selector):
        self.until(lambda _: self(selector).is_enabled() and not self(selector).click(), f"Cannot press {selector}")

    def press_cell(self, cell):
        script = "const p = new DOMPoint(...arguments).matrixTransform(map.getScreenCTM()); return [p.x, p.y]"
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*self.driver.execute_script(script, *((at + 0.5) * CELL for at in cell)))
        mouse.pointer_action.click()
        mouse.perform()

    def errors(self):
        """Of every page so far. One more is provoked, to show that they are kept."""
        script = """return new Promise(done => document.head.append(Object.assign(
            document.createElement("script"), {src: "/missing.js", onerror: () => done(sessionStorage.errors)})))"""
        *errors, provoked = self.driver.execute_script(script).splitlines()
        assert "missing.js" in provoked
        return errors
