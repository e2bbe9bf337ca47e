"""A plug-in gets real cards by describing them, and one that does not is told why it has none."""

import pytest
from starlette.testclient import TestClient

from facedown import registry
from facedown.core import Box, Data, Game, Move, Stream
from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.server import Person


class Gaze(Move, frozen=True):
    pass


class Sky(Data, frozen=True):
    seen: tuple[str, ...] = ()


class Omens(Game):
    """A card, a die for its strength, and a second die that is never real."""

    @classmethod
    def start(cls, options, players, chance):
        return cls.from_view(Sky(), chance)

    @classmethod
    def from_view(cls, view, chance):
        game = cls()
        game.seen = view.seen
        return game

    def view(self, roles):
        return Sky(self.seen)

    def roles(self):
        return [0]

    waiting_on = roles

    def moves(self, role):
        return [Gaze()]

    def play(self, role, move, chance, events):
        omen = chance.draw(["sun", "sun", "<moon>"], "omens")
        self.seen += (f"{omen} {chance.roll(4, 'die')} {chance.roll(1, 'wind')}",)


@pytest.fixture
def host_of(tmp_path, monkeypatch):
    def host(*streams):
        box = Box("omens", "Omens", "tests.real", Omens, Sky, (Gaze,), (1, 1), streams=streams)
        monkeypatch.setattr(
            registry, "find", lambda game, find=registry.find: box if game == "omens" else find(game)
        )
        return Person.host(http)

    with TestClient(create_app(Settings(tmp_path))) as http:
        yield host


def test_its_cards_and_dice_are_asked_for_in_turn(host_of):
    host = host_of(Stream("omens", "The omens"), Stream("die", "The die", "die"))
    match = host.start("omens", real=True)
    host.play(match, "gaze")
    assert [move["outcome"] for move in host.game(match)["moves"]] == ["<moon>", "sun"]
    page = host.page().text
    assert page.count('data-move="came_up"') == 2 and "<moon>" not in page
    host.play(match, "came_up", outcome="sun")
    for wrong in (0, 5, True, "3"):
        refusal = host.attempt("games/1/moves", move=host.offer(match, "came_up") | {"outcome": wrong})
        assert refusal.json() == {"error": "That die shows 1 to 4."}
    host.play(match, "came_up", outcome=3)
    assert host.game(match)["view"] == {"seen": ["sun 3 1"]}


@pytest.mark.parametrize("streams", [(), (Stream("omens", "The omens", secret=True),)])
def test_the_start_page_says_why_secret_hands_from_a_shared_deck_stay_with_the_app(host_of, streams):
    host, why = host_of(*streams), "would show what the others hold"
    page = host.page("start/omens").text
    assert why in page and 'name="real"' not in page
    assert why in host.attempt("games", game="omens", real=True).json()["error"]
