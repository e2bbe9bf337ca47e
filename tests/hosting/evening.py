"""A table in the middle of an evening, and other things that these tests share."""

import time
from contextlib import suppress
from random import Random

from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import Person

GAMES = ("market", "bonus-draws", "pocket-party", "dramatic-action", "location-deck")


def busy_table(http, moves=8, packs=None):
    """Hana, Ana and Zoë, with all five games in mid-play."""
    hana = Person.host(http)
    people, random = [hana, hana.invite("Ana"), hana.invite("Zoë")], Random(0)
    for game in GAMES:
        match = hana.start(game, pack=(packs or {}).get(game))
        for _ in range(moves):
            play_a_move(people, match, random)
    hana.post("chat", text="Same time next week?")
    hana.post("notes", text="The ferryman owes us.\nAsk about the lantern.")
    return people


def play_a_move(people, match, random):
    for person in people:
        game = person.game(match)
        if owed := [move for move in game["moves"] if move["role"] in game["waiting_on"]]:
            return person.send(match, random.choice(owed))
    raise AssertionError("Nobody can move.")


def socket_of(person, **options):
    url = person.http.base_url.copy_with(scheme="ws", path=f"{person.api}/live")
    return connect(str(url), **{"additional_headers": person.headers, "proxy": None} | options)


def closing_code(socket):
    """Reads on until the server closes the socket."""
    with suppress(ConnectionClosed):
        while True:
            socket.recv(20)
    return socket.close_code


def eventually(holds, seconds=20):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def refusal(response):
    return response.status_code, response.json()["error"]


def until_refused(request, most):
    for done in range(most + 1):
        if (response := request()).is_error:
            return done, *refusal(response)
    raise AssertionError("It was never refused.")


def from_address(site, address):
    """Another client of the same running site."""
    other = TestClient(site.app, client=(address, 1))
    other.portal = site.portal
    return other
