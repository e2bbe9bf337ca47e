import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, photograph

pytestmark = pytest.mark.browser

# A job gives way to everything else, and so to the other tests.
PATIENCE = 150_000


def test_a_designer_compares_two_options_stops_early_and_reads_the_report(server, device):
    page = device()
    page.goto(f"{server.browser_url}/lab")
    page.get_by_label("What did my change do?").check()
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator("#toast")).to_contain_text("set up alike")
    after = page.get_by_role("group", name="After")
    after.get_by_text("House numbers").click()
    after.get_by_label("Hope to win").fill("5")
    page.get_by_label("Play for up to").select_option(label="Ten minutes")
    page.get_by_label("Games, at most").fill("1000000")
    check_page(page)
    page.get_by_role("button", name="Let the bots play").click()

    expect(page.locator("[data-running]")).to_contain_text(re.compile(r"\d{3} of .* left"), timeout=PATIENCE)
    photograph(page, "lab-playing")
    page.get_by_role("button", name="Stop").click()
    findings = page.locator(".lab-findings")
    expect(findings).to_contain_text("“Hope to win” (target) went from the usual to 5.", timeout=PATIENCE)
    expect(findings).to_contain_text("They play differently")
    check_page(page)
    page.get_by_role("link", name="See the charts").click()
    expect(page.locator("section svg").first).to_be_visible()
    page.get_by_text("The figures").first.click()
    check_page(page)


def test_a_storyteller_finds_their_encounter_and_can_load_another(server, host, device):
    host.invite("Pia")
    host.play(host.start("dramatic-action"), "save_encounter", name="Toll bridge", npcs=["Goblin x3"])
    page = device.of(host, server)
    page.goto(f"{server.browser_url}/lab?game=dramatic-action&table={host.table}")
    scenario, menu = page.locator("[name=scenario]"), page.locator("[data-fills]").first
    menu.select_option(label="Toll bridge")
    expect(scenario).to_have_value(re.compile("Toll bridge"))
    expect(scenario).to_have_value(re.compile('name = "Pia"'))
    menu.select_option(label="A sample")
    expect(scenario).not_to_have_value(re.compile("Toll bridge"))
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": 'name = "Café"'.encode("utf-16")}
    page.locator("[data-loads]").first.set_input_files(file)
    expect(scenario).to_have_value('name = "Café"')
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator("#toast")).to_have_text("In the scenario: Sides is missing.")
