"""Phones and laptops in a real Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

expect.set_options(timeout=20_000)

# Each new device would otherwise load the address bar's own pages, which doubles its cost.
# This list replaces Playwright's, so it repeats what the tests need from that one.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate"
)
FLAGS = [
    f"--disable-features={_UNWANTED}",
    "--disable-software-rasterizer",
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]

_VIOLATIONS = """async rules => {
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    return violations.flatMap(each => each.nodes.map(node => [each.id, node.html, node.failureSummary]));
}"""


def chromium_path():
    named = [
        os.environ.get("FACEDOWN_CHROMIUM"),
        *map(shutil.which, ("chromium", "chromium-browser", "google-chrome")),
    ]
    return next(filter(None, named), None)


def launch(playwright):
    try:
        return playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
    except Error as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(
            f"Chromium cannot be started. Install it, or name it in FACEDOWN_CHROMIUM. {error.message[:200]}"
        )


class Devices:
    """Makes pages, each with its own cookies. A script error or a blocked resource fails the test."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.problems = []

    def __call__(self, width=360, height=740, agrees=True, **options):
        """`page.questions` lists what the page has asked, and `agrees` is the answer to all of it."""
        options = {"reduced_motion": "reduce", "ignore_https_errors": True} | options
        context = self._browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(20_000)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda note: "Content Security" in note.text and self.problems.append(note.text))
        page.questions = []
        page.on("dialog", lambda dialog: page.questions.append(dialog.message))
        page.on("dialog", lambda dialog: dialog.accept() if agrees else dialog.dismiss())
        return page

    def of(self, person, server, query="", **options):
        """A device that is already seated as `person`, on the table's page."""
        page = self(**options)
        page.context.add_cookies(
            [{"name": f"seat-{person.table}", "value": person.token, "url": server.browser_url}]
        )
        page.goto(f"{server.browser_url}/t/{person.table}{query}")
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def seq(page):
    return int(page.locator("[data-seq]").get_attribute("data-seq"))


def catch_up(page, to):
    """Waits until the page shows step `to`, or a later one."""
    page.wait_for_function("to => Number(document.querySelector('[data-seq]').dataset.seq) >= to", arg=to)


def tap(button, *others):
    """Presses a button that takes a step, and waits until its page and `others` show it."""
    # A new page shows its buttons before its scripts have run.
    button.wait_for(state="attached")
    button.page.wait_for_load_state("domcontentloaded")
    # A test aims at the page as it is, so it need not sit out the guard against late taps.
    button.page.evaluate("document.querySelectorAll('.shield').forEach(each => each.remove())")
    with button.page.expect_response(lambda response: response.request.method == "POST") as answer:
        button.click()
    reply = answer.value.json()
    assert answer.value.ok, reply
    for page in (button.page, *others):
        catch_up(page, reply["seq"])


def move(page, kind):
    """The buttons and forms, in the game that is in front, for moves of one type."""
    return page.locator(f".game.front [data-move={kind}]")


def check_page(page):
    """It passes axe in light and dark, and nothing scrolls or spills sideways."""
    if page.evaluate("window.axe === undefined"):
        page.evaluate(Axe().axe_script)
    # Only the colours differ in the dark.
    for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(_VIOLATIONS, rules) == []
    spilling = page.evaluate(
        """[...document.querySelectorAll("html, .play, .front .board, .front .dock, .glance, #panel")]
            .filter(each => each.scrollWidth > each.clientWidth + 1)
            .map(each => each.className || each.tagName)"""
    )
    assert not spilling


def photograph(page, name):
    """Saves a picture in the folder that FACEDOWN_PICTURES names, if it names one."""
    if folder := os.environ.get("FACEDOWN_PICTURES"):
        page.screenshot(path=Path(folder) / f"{name}.png")


_LATE_TAP = """(control, milliseconds) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const steps = () => document.querySelector("[data-seq]").dataset.seq;
    const aimedAt = steps();
    window.lateTap = new Promise(landed => {
        const watcher = new MutationObserver(() => {
            if (steps() === aimedAt) return;
            watcher.disconnect();
            setTimeout(() => {
                const hit = document.elementFromPoint(left + width / 2, top + height / 2);
                landed(hit.closest("[data-post]")?.dataset.body ?? hit.className);
                hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
            }, milliseconds);
        });
        watcher.observe(document.body, { subtree: true, attributes: true });
    });
}"""


def aim_at(control, late=0.3):
    """A thumb that lands where `control` is now, `late` seconds after the page's next step.

    Gives a function that waits for it, and says what it hit. The page itself keeps the time.
    """
    control.evaluate(_LATE_TAP, late * 1000)
    return lambda: control.page.evaluate("window.lateTap")
