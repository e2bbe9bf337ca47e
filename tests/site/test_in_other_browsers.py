"""The edition with no server in Firefox and in WebKit: play, lose the network, reload, and play on."""

import os
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import other_browsers

pytestmark = [pytest.mark.browser, pytest.mark.slow]

_PAGE = "const page = document.querySelector('iframe:not(.coming)').contentDocument;"


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_goes_on_after_a_reload_with_no_network(files, name):
    with getattr(other_browsers, name)() as driver:

        def until(expression):
            wait = WebDriverWait(driver, 90, 0.2, [WebDriverException])
            return wait.until(lambda _: driver.execute_script(f"{_PAGE} return {expression}"))

        def press(selector):
            until(f"page.querySelector(`{selector}`).click() ?? true")

        def step():
            return int(until("page.querySelector('[data-seq]').dataset.seq"))

        def move():
            before = step()
            press(".front .dock button[data-move]:not([aria-disabled=true])")
            return until(f"page.querySelector('[data-seq]').dataset.seq > {before}") and step()

        driver.set_window_size(500, 900)
        driver.get(files.url)
        until("!page.querySelector('[data-when=offline]').hidden")
        press("[data-post='/quick']")
        reached = move()
        files.stop()
        # The driver's own reload is a forced one, which in Firefox skips the service worker.
        driver.execute_script("window.isOld = true; location.reload()")
        until("!window.isOld")
        assert step() == reached
        assert move() == reached + 1
        press("[data-post$=hint]")
        assert until("page.querySelector('#toast').textContent").startswith("Hint:")
        if folder := os.environ.get("FACEDOWN_PICTURES"):
            driver.save_screenshot(Path(folder) / f"site-{name}.png")
