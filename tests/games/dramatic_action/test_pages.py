import random

import pytest
from starlette.testclient import TestClient

from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.server import Person


@pytest.fixture
def sam(tmp_path):
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield Person.host(http, "Sam")


def test_every_seats_page_is_drawn_whatever_is_played_and_always_names_the_players(sam):
    people = [sam, sam.invite("Ana"), sam.invite("Bo")]
    match = sam.start("dramatic-action")
    watcher = sam.invite("Wren", spectator=True)
    sam.play(match, "bring_encounter", encounter="Toll bridge")
    whim, stages = random.Random(1), set()
    for _ in range(100):
        person = whim.choice(people)
        game = person.game(match)
        stages.add(game["view"]["stage"])
        if game["moves"] and whim.random() < 0.8:
            person.send(match, whim.choice(game["moves"][:-1] or game["moves"]))
        elif whim.random() < 0.5:
            person.send(match, whim.choice(game["forms"][:12])["default"])
        page = whim.choice([*people, watcher]).page().text
        assert 'class="playbill"' in page
        assert "Player " not in page
    assert len(stages) >= 5
