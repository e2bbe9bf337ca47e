"""A short game of each of the five, between a host and a guest, in Firefox and in WebKit."""

import os
import re
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import other_browsers
from tests.support.server import WITH_THE_SAME_CARDS, Person

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# The moves to make, the most urgent first, and the line of the story that ends the game.
GAMES = {
    "market": ("buy purchase decline take gather explore", r"wins|share the win"),
    "bonus-draws": ("decline draw call prepare", r"succeeds|fails"),
    "pocket-party": ("back_down pick turn ready add call", r"cards come"),
    "dramatic-action": ("take_damage attack pass set_for_npcs set_card reveal start_combat", r"Round 2"),
    "location-deck": ("name_joker resolve use_card enter_area", r"is resolved"),
}

_OFFERED = """document.querySelectorAll(".dock .fold").forEach(each => each.open = true);
return [...document.querySelectorAll(".front button[data-move]")]
    .filter(each => each.getClientRects().length).map(each => [each.dataset.move, each])"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with getattr(other_browsers, request.param)() as driver:
        driver.set_window_size(500, 900)
        yield driver


def until(driver, condition):
    return WebDriverWait(driver, 20, 0.05, [WebDriverException, KeyError]).until(lambda _: condition())


def visit(driver, address):
    """WebKit's driver comes back before the page's scripts have run."""
    driver.get(address)
    until(driver, lambda: driver.execute_script("return document.readyState") == "complete")


def press(driver, text):
    """Waits out whatever is in the way, as a person would."""
    until(driver, lambda: driver.find_element(By.XPATH, f"//button[contains(., '{text}')]").click() or True)


def step(driver):
    return int(driver.execute_script("return document.querySelector('[data-seq]')?.dataset.seq") or 0)


def look_as(driver, address, table):
    """Two names for one server have two sets of cookies, so one window can be two people's in turn."""
    if not driver.current_url.startswith(address):
        visit(driver, f"{address}/t/{table}")


@pytest.mark.parametrize("game", GAMES)
def test_a_short_game(driver, start_server, game):
    server = start_server(python=WITH_THE_SAME_CARDS)
    hosts, guests = server.url, f"http://localhost:{server.port}"
    kinds, ending = GAMES[game][0].split(), GAMES[game][1]

    visit(driver, hosts)
    driver.find_element(By.NAME, "name").clear()
    driver.find_element(By.NAME, "name").send_keys("Hana", Keys.ENTER)
    until(driver, lambda: step(driver))
    table = re.search(r"/t/(\w+)", driver.current_url)[1]
    host = Person(server.http, table, {"token": driver.get_cookie(f"seat-{table}")["value"]})
    visit(driver, f"{guests}/join/{table}/{host.state()['invite']}")
    driver.find_element(By.NAME, "name").clear()
    driver.find_element(By.NAME, "name").send_keys("Ana")
    press(driver, "Join")
    until(driver, lambda: step(driver))
    guest = Person(server.http, table, {"token": driver.get_cookie(f"seat-{table}")["value"]})

    match = host.start(game, rules={"target": 2} if game == "market" else {})
    if game == "dramatic-action":
        host.play(match, "bring_in")
    until(driver, lambda: driver.find_element(By.CSS_SELECTOR, f".front.game-{game}"))

    for turn in range(60):
        if re.search(ending, "\n".join(host.log())):
            break
        if game == "market" and turn % 3 == 0:
            kinds[-2:] = reversed(kinds[-2:])
        waiting_on = host.game(match)["waiting_on"]
        offers = [
            (move["type"], person)
            for person in (guest, host)
            for move in person.game(match)["moves"]
            if move["role"] in waiting_on or move["type"] != "set_card"  # A card that is set can be changed.
        ]
        kind, person = next(offer for kind in kinds for offer in offers if offer[0] == kind)
        look_as(driver, hosts if person is host else guests, table)
        before = host.state()["seq"]
        until(driver, lambda before=before: step(driver) >= before)
        until(driver, lambda kind=kind: dict(driver.execute_script(_OFFERED))[kind].click() or True)
        until(driver, lambda before=before: step(driver) > before)
    else:
        pytest.fail(f"The game did not end: {host.log()}")

    assert re.search(ending, driver.find_element(By.CSS_SELECTOR, ".story").get_attribute("textContent"))
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("FACEDOWN_PICTURES"):
        driver.save_screenshot(Path(folder) / f"{driver.name}-{game}.png")
