import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, photograph

pytestmark = pytest.mark.browser

# A job gives way to everything else, and so to the other tests.
PATIENCE = 150_000


@pytest.mark.slow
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
    host.play(host.start("dramatic-action"), "save_encounter", name="Mill race", npcs=["Goblin x3"])
    page = device.of(host, server)
    page.goto(f"{server.browser_url}/lab?game=dramatic-action&table={host.table}")
    scenario, menu = page.locator("[name=scenario]"), page.locator("[data-fills]").first
    menu.select_option(label="Mill race")
    expect(scenario).to_have_value(re.compile("Mill race"))
    expect(scenario).to_have_value(re.compile('name = "Pia"'))
    menu.select_option(label="A sample")
    expect(scenario).not_to_have_value(re.compile("Mill race"))
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": 'name = "Café"'.encode("utf-16")}
    page.locator("[data-loads]").first.set_input_files(file)
    expect(scenario).to_have_value('name = "Café"')
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator("#toast")).to_have_text("In the scenario: Sides is missing.")


def sent(page):
    """What the form would ask for."""
    page.route("**/lab/jobs", lambda route: route.fulfill(status=400, json={"error": "Held back."}))
    with page.expect_request("**/lab/jobs") as asked:
        page.get_by_role("button", name="Let the bots play").click()
    return asked.value.post_data_json


def test_the_way_from_a_table_with_no_players_brings_its_scene_and_its_rulings(server, host, device):
    match = host.start("pocket-party", rules={"third_escalation": "success_stands"})
    host.play(match, "prepare", goal="Cross the quarry")
    page = device.of(host, server)
    page.goto(f"{server.browser_url}/t/{host.table}/games/{match}")
    page.get_by_role("link", name="in the lab").click()
    page.wait_for_url("**/lab?*")  # Until then the form has no script.
    expect(page.locator("[data-fills]").first.locator("option:checked")).to_contain_text("Cross the quarry")
    assert sent(page)["rules"]["third_escalation"] == "success_stands"

    page.goto(f"{server.browser_url}/lab?game=pocket-party&table=another")
    scenario = page.locator("[data-fills]").first.locator("option:checked")
    expect(scenario).to_have_text("A sample")
    assert sent(page)["rules"]["third_escalation"] != "success_stands"
    page.locator("[name=pack]").select_option(label="As at the table of Hana")
    expect(scenario).to_contain_text("Cross the quarry")
    assert sent(page)["other_rules"]["third_escalation"] == "success_stands"


def test_after_follows_before_but_for_what_was_changed_in_it(server, device):
    page = device()
    page.goto(f"{server.browser_url}/lab")
    page.get_by_label("What did my change do?").check()
    before, after = (page.get_by_role("group", name=name) for name in ("Before", "After"))
    for setup in (before, after):
        setup.get_by_text("House numbers").click()
    after.get_by_label("Hope to win").fill("5")
    before.get_by_label("Hope to win").fill("7")
    page.locator("[name='rules.building_limit']").fill("4")
    order = sent(page)
    assert [(order[side]["target"], order[side]["building_limit"]) for side in ("rules", "other_rules")] == [
        (7, 4),
        (5, 4),
    ]


@pytest.mark.slow
def test_a_pack_that_is_picked_brings_its_rules_and_words(server, device):
    opened = server.http.post(
        "/packs/open", json={"game": "market", "points": "Renown", "rules": {"target": 7}}
    )
    page = device()
    page.goto(f"{server.browser_url}/lab?game=market&pack=house")
    page.get_by_label("What did my change do?").check()
    before, after = (page.get_by_role("group", name=name) for name in ("Before", "After"))
    after.locator("[data-picks]").select_option(f"{opened.json()['id']}:1")
    expect(after.get_by_label("Renown to win")).to_have_value("7")
    before.get_by_text("House numbers").click()
    before.get_by_label("Hope to win").fill("5")
    order = sent(page)
    assert (order["rules"]["target"], order["other_rules"]["target"], order["players"]) == (5, 7, 2)


@pytest.mark.slow
def test_a_guide_mends_a_scene_and_brings_it_back_to_the_table(server, host, device):
    match = host.start("pocket-party")
    host.play(match, "prepare", goal="Cross the quarry", successes=3, draws=3)
    page = device.of(host, server, f"/games/{match}")
    page.get_by_role("link", name="in the lab").click()
    page.wait_for_url("**/lab?*")
    page.get_by_label("Games, at most").fill("10")
    page.get_by_label("Play for up to").select_option(label="Ten minutes")
    page.get_by_role("button", name="Let the bots play").click()
    page.get_by_role("link", name="Mend it").click(timeout=PATIENCE)
    page.wait_for_url("**/mend")
    expect(page.get_by_label("Hero cards")).to_be_checked()
    # With time to spare, the seed and the games settle the result.
    page.get_by_label("Spend up to").select_option(label="Ten minutes")
    page.get_by_label("Games, at most").fill("1500")
    check_page(page)
    photograph(page, "lab-mend")
    page.get_by_role("button", name="Find the changes").click()
    page.wait_for_url(re.compile("/lab/jobs/[0-9a-f]+$"))
    page.reload()
    expect(page.locator(".lab-changes")).to_contain_text(re.compile("Successes|Draws"), timeout=4 * PATIENCE)
    check_page(page)
    photograph(page, "lab-mended")
    page.get_by_role("button", name="Accept").click()
    page.get_by_role("button", name="Bring it to your table").click()
    page.wait_for_url(f"**/t/{host.table}?*")
    assert "you bring in 1 scene from “Cross the quarry, mended”" in page.content()


def test_a_job_that_a_restart_has_lost_says_so(server, device):
    job = server.http.post("/lab/jobs", json={"game": "market", "games": 1_000_000}).json()["job"]
    page = device()
    page.goto(f"{server.browser_url}/lab/jobs/{job}")
    gone = {"status": 404, "content_type": "text/html", "body": "That job is gone."}
    page.route(f"**/lab/jobs/{job}**", lambda route: route.fulfill(**gone))
    page.route(f"**/lab/jobs/{job}/state", lambda route: route.fulfill(**gone))
    expect(page.locator("body")).to_have_text("That job is gone.")
    server.http.post(f"/lab/jobs/{job}/stop")
