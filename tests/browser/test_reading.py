"""People's own words can be read, whole."""

import random
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from facedown import registry
from tests.support.browser import catch_up, photograph
from tests.support.server import WITH_THE_SAME_CARDS, Person

pytestmark = pytest.mark.browser

UNREADABLE = (Path(__file__).parents[1] / "support/unreadable.js").read_text()
FORMS_OF_A_KIND = 6
TEXT_SIZES = ("100%", "150%")
WORDS = "Grandmother’s brass telescope of the Skeleton Archers and "


def longest(length, number):
    """They differ only at the end, so a cut makes them all alike."""
    return f"{(WORDS * 9)[: min(length, 500) - 3].strip()} {number % 100}"


def fill_in_forms(person, match, numbers, filled):
    """Sends a few forms of each kind that takes words, with the longest. A refusal changes nothing."""
    for form in person.game(match)["forms"]:
        titles = filled.setdefault((person.seat, form["default"]["type"]), set())
        words = {
            field["name"]: longest(field.get("most", 500), next(numbers))
            for field in form["fields"]
            if field["kind"] in ("text", "notes")
        } | {
            field["name"]: [longest(40, next(numbers))]
            for field in form["fields"]
            if field["kind"] == "lines"
        }
        if words and form["title"] not in titles and len(titles) < FORMS_OF_A_KIND:
            titles.add(form["title"])
            person.attempt(f"games/{match}/moves", move=form["default"] | words)


def unreadable(page, name):
    found = {}
    for size in TEXT_SIZES:
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        photograph(page, f"{name}-{size[:-1]}")
        faults = page.evaluate(UNREADABLE)
        for menu in page.locator(".front .menu").element_handles():
            menu.evaluate("menu => menu.open = true")
            faults += page.evaluate(UNREADABLE)
            menu.evaluate("menu => menu.open = false")
        found |= {f"{fault} at {size}": f"{name}: {words}" for fault, words in faults}
    return found


@pytest.mark.slow
@pytest.mark.parametrize("box", registry.boxes(), ids=lambda box: box.id)
def test_the_longest_words_can_be_read_on_a_phone_in_ordinary_and_large_text(device, start_server, box):
    server, numbers, luck = start_server(python=WITH_THE_SAME_CARDS), count(), random.Random(1)
    host = Person.host(server.http, longest(40, next(numbers)))
    people = [host, host.invite(longest(40, next(numbers))), host.invite("W" * 40)]
    rules = {}
    if "deck" in box.options.__struct_fields__:
        rules["deck"] = host.game(host.start(box.id))["view"]["options"]["deck"]
        for card in rules["deck"]["cards"]:
            card["name"] = longest(40, next(numbers))
        host.start(box.id, players=[host.seat], rules=rules)
    host.start(box.id, rules=rules)

    pages = [device.of(person, server) for person in people[:2]]
    found, filled, seen = {}, {}, set()
    for match in [game["id"] for game in host.state()["games"]][-2:]:
        for _ in range(60):
            for person, page in zip(people, pages, strict=False):
                moment = (match, person.seat, *sorted({move["type"] for move in person.game(match)["moves"]}))
                if moment not in seen:
                    seen.add(moment)
                    fill_in_forms(person, match, numbers, filled)
                    catch_up(page, person.state()["seq"])
                    page.evaluate("match => document.querySelector(`[data-show='${match}']`)?.click()", match)
                    found = unreadable(page, f"{box.id}-{len(seen)}") | found
            offers = [
                (move["type"], person, move) for person in people for move in person.game(match)["moves"]
            ]
            if not offers:
                break
            # Each kind of move is as likely as another, so that play gets on.
            kind = luck.choice(sorted({offer[0] for offer in offers}))
            _, person, move = luck.choice([offer for offer in offers if offer[0] == kind])
            person.send(match, move)

    for panel in pages[0].locator(".tools [data-panel]:visible").all():
        panel.click()
        expect(pages[0].locator("#panel")).to_be_visible()
        found = unreadable(pages[0], f"{box.id}-{panel.inner_text()}") | found
        pages[0].keyboard.press("Escape")
    assert not found, "".join(f"\n{fault}, in {where}" for fault, where in found.items())
    assert len(seen) > 4


def test_a_tap_shows_words_that_are_cut_short(device, server):
    name = longest(40, 1)
    page = device.of(Person.host(server.http, name), server)
    page.get_by_role("heading", level=1).click()
    expect(page.get_by_role("alert")).to_have_text(name)


def test_a_name_in_hebrew_leaves_the_words_after_it_in_order(device, server, host):
    guest = host.invite("דנה")
    page = device.of(host, server, width=1280)
    catch_up(page, guest.post("seats/me", name="דנה 3 cards left")["seq"])
    line = page.locator(".story li:last-child > span")
    lefts = line.evaluate(
        """({ firstChild: text }) => ["ד", "3", "left"].map(part => {
            const range = new Range();
            range.setStart(text, text.data.lastIndexOf(part));
            range.setEnd(text, text.data.lastIndexOf(part) + 1);
            return range.getClientRects()[0];
        }).map(box => [Math.round(box.top / 10), box.left])"""
    )
    assert lefts == sorted(lefts)

    copied = line.text_content()
    page.get_by_label("Say something").fill(copied)
    page.keyboard.press("Enter")
    expect(page.locator(".chat-line")).to_contain_text("דנה 3 cards left")
