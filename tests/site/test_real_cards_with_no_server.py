import pytest
from playwright.sync_api import expect

from tests.site.visitor import Visitor

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_question_about_a_real_card_survives_a_reload(device, files):
    ana = Visitor(device(), files.url).ready().start_solo()
    ana.post("games/1/real", real=True)
    ana.move("explore")
    ana.reload().tap(ana.page.get_by_role("button", name="Fog Nets"))
    expect(ana.page.locator(".story .lines")).to_contain_text("Fog Nets")
