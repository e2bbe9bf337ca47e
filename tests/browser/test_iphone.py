"""An iPhone's ways, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.slow]

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => (window.shared = [file.name, await file.text()]);"""
SILENT_UNTIL_RESUMED = """window.AudioContext = class {
    state = "suspended";
    async resume() { window.resumedBy = event.type }
}"""


def opened_with(script, device, server, host):
    page = device.of(host, server, has_touch=True)
    page.add_init_script(script)
    page.reload()
    return page


def test_a_home_screen_app_shares_a_download_and_stays_on_its_page(device, server, host):
    page = opened_with(f"navigator.standalone = true; {SHARE_SHEET}", device, server, host)
    page.get_by_role("button", name="Extras").click()
    page.get_by_role("link", name="recap").first.click()
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert name.endswith(".md") and "Hana" in text


def test_a_home_screen_app_that_cannot_share_says_so(device, server, host):
    page = opened_with("navigator.standalone = true", device, server, host)
    page.get_by_role("button", name="Extras").click()
    page.get_by_role("link", name="recap").first.click()
    expect(page.get_by_role("alert")).to_contain_text("cannot save files")


def test_sound_is_asked_for_at_the_end_of_a_touch(device, server, host):
    page = opened_with(SILENT_UNTIL_RESUMED, device, server, host)
    page.get_by_role("heading", level=1).tap()
    assert page.evaluate("window.resumedBy") in ("touchend", "click")
