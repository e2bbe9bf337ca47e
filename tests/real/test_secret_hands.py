"""Evenings that differ only in the cards that one seat enters look the same to the rest, byte for byte."""

import re
import time

import pytest
from starlette.testclient import TestClient

from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.page_socket import page_socket
from tests.support.server import Person

LOW, HIGH = ["AS", "2S", "3S", "4S", "5S"], ["9H", "10H", "JH", "QH", "KH"]


@pytest.fixture
def http(tmp_path, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield http


def seat(http, *guests):
    async def fix_the_secret():
        http.app.state.tables.open(host.table).state.secret = "ab" * 32

    host = Person.host(http)
    http.portal.call(fix_the_secret)
    return [host, *map(host.invite, guests), host.invite("Tv", spectator=True)]


def sent_to(person, attempts):
    replies = [person.get(path) for path in ("", "log", "recap?private", "export")]
    replies += [person.page(path) for path in ("", "?page=screen", "games/1", "history")]
    assert all(each.is_success for each in replies)
    refusals = [person.attempt("games/1/moves", move=move) for move in attempts]
    assert all(each.is_client_error for each in refusals)
    sent = [f"{each.status_code} {each.text}" for each in replies + refusals]
    with page_socket(person) as socket:
        sent.append(str(socket.receive()))
    invite = person.state()["invite"]
    return [re.sub(f"{person.table}|{re.escape(invite)}", "", each) for each in sent]


def deal(http, cards):
    """All that the others are sent, while Ana enters `cards`, and when she is asked again."""
    host, ana, ben, screen = seat(http, "Ana", "Ben")
    host.start("dramatic-action", real=["players"])
    guesses = [ana.offer(1, "came_up", outcome=card) for card in (LOW[0], HIGH[0])]
    ana.send(1, guesses[0] | {"outcome": cards[:3]})
    sent = [sent_to(each, guesses) for each in (host, ben, screen)]
    ana.send(1, guesses[0] | {"outcome": cards[3:]})
    ben.send(1, ben.offer(1, "came_up") | {"outcome": LOW})  # He may hold the same cards as she does.
    host.play(1, "correct_card", who=1, card="AS", place="hand")
    host.play(1, "deal", targets=[0], effect="cards", amount=2)
    guesses = [ana.offer(1, "came_up") | {"outcome": card} for card in (LOW[0], HIGH[0])]
    sent += [sent_to(each, guesses) for each in (host, ben)]
    host.play(1, "draw_for_me")
    return sent + [sent_to(each, []) for each in (host, ben)]


def test_a_hand_is_seen_by_the_seat_that_enters_it_alone(http):
    assert deal(http, LOW) == deal(http, HIGH)


def solo(http, card):
    host, screen = seat(http)
    host.start("market", real=True)
    host.play(1, "draw")
    host.play(1, "came_up", outcome=card)
    host.play(1, "draw")
    sent = sent_to(screen, [host.offer(1, "came_up") | {"outcome": 0}])
    host.play(1, "draw_for_me")
    return sent + sent_to(screen, [])


def test_a_solo_players_hand_is_kept_from_those_who_watch(http):
    assert solo(http, 0) == solo(http, 11)
