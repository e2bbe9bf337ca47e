import random

import pytest
from starlette.testclient import TestClient

from facedown.table import tables
from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.server import Person


@pytest.fixture
def sam(tmp_path, monkeypatch):
    monkeypatch.setattr(tables.secrets, "token_hex", lambda size: "5e" * size)  # It decides every deal.
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield Person.host(http, "Sam")


def is_drawn(*people):
    pages = [each.page().text for each in people]
    return all('class="playbill"' in page and "Player " not in page for page in pages)


def test_every_seats_page_is_drawn_whatever_it_is_asked_and_always_names_the_players(sam):
    people = [sam, sam.invite("Ana"), sam.invite("Bo")]
    match = sam.start("dramatic-action")
    watcher = sam.invite("Wren", spectator=True)
    sam.play(match, "bring_encounter", encounter="Toll bridge")
    sam.play(match, "open_conflict")
    sam.play(match, "propose")
    whim, met = random.Random(1), set()
    for _ in range(120):
        person = whim.choice(people)
        game = person.game(match)
        asked = (person is sam, game["view"]["stage"], frozenset(move["type"] for move in game["moves"]))
        if asked not in met:
            met.add(asked)
            assert is_drawn(person, watcher)
        if moves := [move for move in game["moves"] if move["type"] not in ("no_conflict", "arbitrate")]:
            person.send(match, whim.choice(moves))
    for is_storyteller in (True, False):
        kinds = {kind for who, _, offered in met if who == is_storyteller for kind in offered}
        assert kinds >= {"set_card", "attack", "use_power", "grasp"}


def test_a_fight_on_hold_offers_the_player_a_way_back_and_the_storyteller_a_way_on(sam):
    ana = sam.invite("Ana")
    match = sam.start("dramatic-action")
    sam.play(match, "start_combat")
    ana.play(match, "sit_out")
    assert is_drawn(sam, ana)
    assert "Decide the fight" in sam.page().text and "Enter the scene" in ana.page().text
