"""Two positions that differ only in what a seat may not know must look the same to it, byte for byte.

A twin is made by filling the holes in the seat's view at random. It takes the real position's place at the
table, and everything that the seat can ask for is fetched again. So is the update that takes its page there
from an earlier position, after the other seats have left their HTML in the memory that all of them share.
"""

import random
import time

import msgspec
import pytest
from starlette.testclient import TestClient

from facedown import registry
from facedown.core import Private, Refusal, SeededChance, cards
from facedown.packs import shipped
from facedown.table import views
from facedown.table.commands.moves import stamp
from facedown.table.position import Position
from facedown.table.step import Step
from facedown.web import macros
from facedown.web.app import create_app
from facedown.web.settings import Settings
from facedown.web.updates import Updates
from tests.packs.inventing import invented
from tests.support.packs import SECRET, SECRET_PACKS
from tests.support.page_socket import page_socket
from tests.support.server import Person

GAMES = [box.id for box in registry.boxes()]
PACKS = [
    pytest.param(box.id, each, marks=pytest.mark.slow)
    for box in registry.boxes()
    for each in (*shipped(box), "invented")
]


@pytest.fixture
def http(tmp_path, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # A running clock is on the page.
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield http


class Evening:
    """A seeded random game, with a spectator. The Market is played alone, as only then has it a secret."""

    def __init__(self, http, game, pack=None):
        self.luck = random.Random(game)
        self.box = registry.find(game)
        host = Person.host(http)
        self.table = http.portal.call(self._open, http.app.state.tables, host.table)
        self.table.state.secret = "ab" * 32
        self.people = [host, *(host.invite(name) for name in ("Ana", "Ben") if self.box.story)]
        self.people.append(host.invite("Tv", spectator=True))
        if pack == "invented":
            pack = http.portal.call(http.app.state.tables.shelf.save_pack, invented(self.box, 0)).id
        host.start(game, pack=pack)
        self.opening = self.table.positions[1]

    @staticmethod
    async def _open(tables, table):
        return tables.open(table)

    @property
    def game(self):
        return self.table.positions[1].game

    def roles_of(self, person):
        match, seat = self.table.state.match(1), self.table.state.seat(person.seat)
        return frozenset(role for role in self.game.roles() if match.is_held(role, seat))

    def choices(self, role):
        """Every listed move, and every form with secret words typed into it."""
        filled = [
            msgspec.structs.replace(
                form.default, **{each.name: words for each in form.inputs() if each.kind in ("text", "notes")}
            )
            for form in self.game.forms(role)
            for words in ("Moth", "Wasp")
        ]
        return [*self.game.moves(role), *filled]

    def play(self, *kinds):
        """One step at random, or these steps by the host."""
        for kind in kinds:
            self.people[0].play(1, kind)
        if not kinds and (waiting := self.game.waiting_on()):
            role = self.luck.choice(waiting)
            person = next(person for person in self.people if role in self.roles_of(person))
            person.send(
                1, self.luck.choice([move for move in person.game(1)["moves"] if move["role"] == role])
            )

    def twin_for(self, person):
        """None if nothing is hidden from them."""
        view = self.game.view(self.roles_of(person))
        guesses = (self.box.rules.from_view(view, SeededChance(seed)) for seed in range(10))
        twin = next((guess for guess in guesses if guess.save() != self.game.save()), None)
        return twin and Position.of(self.box.id, twin, self.table.positions[1].counters, revealing=False)

    def sent_to(self, person, attempts):
        api = [person.get(path) for path in ("", "log", "recap", "export")]
        pages = [person.page(path) for path in ("", "?page=screen", "games/1", "history")]
        refusals = [person.attempt("games/1/moves", move=move) for move in attempts]
        assert all(each.is_success for each in api + pages) and all(each.is_client_error for each in refusals)
        sent = [f"{each.status_code} {each.text}" for each in api + pages + refusals]
        for query in ("", "?page=seat"):
            with person.http.websocket_connect(f"{person.api}/live{query}", headers=person.headers) as socket:
                sent.append(socket.receive_text())
        return sent

    def guesses(self, person):
        """Other people's moves, which may name their secret cards, as they are and as this seat's own."""
        others = [move for other in self.people if other is not person for move in other.game(1)["moves"]][:3]
        as_own = []
        for role in sorted(self.roles_of(person))[:1]:
            at = stamp(self.table.state.match(1), self.game, role)
            for move in others:
                bare = {name: value for name, value in move.items() if name not in ("role", "at")}
                if self.game.refusal(role, self.box.read_move(bare)):
                    as_own.append(bare | {"role": role, "at": at})
        return others[:1] + as_own

    def check_what_is_sent(self):
        """Gives the number of seats from which something was hidden."""
        real, compared = self.table.positions[1], 0
        for person in self.people:
            if twin := self.twin_for(person):
                attempts = self.guesses(person)
                expected = self.sent_to(person, attempts)
                self.table.positions[1] = twin
                assert self.sent_to(person, attempts) == expected, "What was sent shows a secret."
                self.table.positions[1] = real
                compared += 1
        return compared

    def updates_to(self, person, position):
        """What takes their page from the opening to `position`, which the others see first, and onwards."""
        real = self.table.positions[1]
        macros.memory.forget()
        self.table.positions[1] = position
        for other in self.people:
            if other is not person and self.roles_of(other):
                other.page()
        self.table.positions[1] = self.opening
        with page_socket(person) as socket:
            sent = [socket.receive()]
            for each in (position, real):
                self.table.positions[1] = each
                sent.append(socket.ask_again())
        return sent

    def check_the_updates(self):
        """A page learns nothing from what reaches it, nor from a change in nothing but a secret."""
        real, compared = self.table.positions[1], 0
        for person in self.people:
            if twin := self.twin_for(person):
                expected = self.updates_to(person, real)
                assert self.updates_to(person, twin) == expected, "An update shows a secret."
                compared += 1
        return compared

    def check_what_is_told(self):
        """Where two steps lead to positions that a seat cannot tell apart, its log must not either."""
        real = self.table.positions[1]
        for role in self.game.roles():
            steps = [(move, self._rehearse(real, role, move)) for move in dict.fromkeys(self.choices(role))]
            for person in (person for person in self.people if role not in self.roles_of(person)):
                roles, seat, told = self.roles_of(person), self.table.state.seat(person.seat), {}
                for move, step in (each for each in steps if each[1]):
                    after = step.positions[1]
                    lines = list(views.readable(step.state, seat, step.lines))
                    alike = (type(move), msgspec.json.encode(after.game.view(roles)))
                    save, expected = told.setdefault(alike, (after.save, lines))
                    assert save == after.save or lines == expected, "The log tells a secret."

    def _rehearse(self, position, role, move):
        step = Step(self.table.state, {1: position}, self.table.records, None, None)
        try:
            step.play(step.state.match(1), role, move)
        except Refusal:
            return None
        return step


def prepared(http, game, pack=None):
    """An evening with a secret in it already."""
    evening = Evening(http, game, pack)
    host = evening.people[0]
    if game == "market":
        evening.play("draw")
    else:
        notes = next(form for form in host.game(1)["forms"] if "notes" in form["default"]["type"])
        host.send(1, notes["default"] | {notes["fields"][0]["name"]: "The butler did it."})
    if game == "dramatic-action":
        evening.play("bring_in", "start_combat")
    return evening


@pytest.mark.parametrize(("game", "pack"), [*((game, None) for game in GAMES), *PACKS])
def test_no_seat_is_sent_or_told_a_secret_even_after_a_rewind(http, game, pack):
    evening = prepared(http, game, pack)
    host, start = evening.people[0], evening.table.state.seq
    assert evening.check_what_is_sent()
    for _ in range(2):
        evening.check_what_is_told()
        for _ in range(5):
            evening.play()
    evening.check_what_is_sent()
    evening.check_the_updates()
    host.post("games/1/rewind", to=start + 1)
    evening.check_what_is_sent()
    for person in evening.people[1:]:
        assert "butler" not in "".join(evening.sent_to(person, []))


@pytest.mark.parametrize(
    "game", [pytest.param(each, marks=[pytest.mark.slow] * (each != "pocket-party")) for each in SECRET_PACKS]
)
@pytest.mark.parametrize("brought_in", [True, False])
def test_only_the_game_master_learns_what_a_pack_prepares(http, game, brought_in):
    evening = Evening(http, game, None if brought_in else SECRET_PACKS[game])
    host, ana = evening.people[:2]
    if brought_in:
        host.post("games/1/pack", pack=SECRET_PACKS[game])
    assert SECRET in host.get().text
    others = [
        ana.get("recap?private"),
        *(ana.page(path) for path in ("games/1/help", f"start/{game}?like=1")),
    ]
    assert SECRET not in "".join([*evening.sent_to(ana, []), *(each.text for each in others)])
    assert SECRET not in host.page("?page=screen").text + host.get("recap").text
    refused = [
        ana.get("games/1/pack/download"),
        ana.attempt("games/1/pack/save"),
        ana.page("games/1/bring-pack"),
    ]
    assert [each.status_code for each in refused] == [403] * 3


def test_a_leak_planted_on_the_way_out_is_caught(http, monkeypatch):
    evening = prepared(http, "market")
    honest = type(evening.box).sight
    monkeypatch.setattr(
        type(evening.box), "sight", lambda box, game, _, names: honest(box, game, frozenset({0}), names)
    )
    with pytest.raises(AssertionError, match="shows a secret"):
        evening.check_what_is_sent()


def test_an_update_that_names_a_game_whose_secret_changed_is_caught(http, monkeypatch):
    evening = prepared(http, "market")
    assert evening.check_the_updates()
    honest = Updates.bring_up_to

    def naming_what_was_rendered(updates, page):
        before = {name: sent.source for name, sent in updates._sent.items()}
        update = honest(updates, page)
        for name, sent in updates._sent.items():
            if sent.source != before.get(name):
                update["patches"].setdefault(name, [[0, len(sent.lines)]])
        return update

    monkeypatch.setattr(Updates, "bring_up_to", naming_what_was_rendered)
    with pytest.raises(AssertionError, match="An update shows a secret"):
        evening.check_the_updates()


def test_html_that_is_remembered_under_too_little_is_caught(http, monkeypatch):
    """The planted key cannot tell one card from another."""
    evening = prepared(http, "dramatic-action")
    honest = macros._encode
    monkeypatch.setattr(
        macros, "_encode", lambda call: b"card" if call[0] and is_card(call[0][0]) else honest(call)
    )
    try:
        with pytest.raises(AssertionError, match="An update shows a secret"):
            evening.check_the_updates()
    finally:
        macros.memory.forget()


def is_card(value):
    return isinstance(value, str) and value[:-1] in cards.RANKS


def test_a_leak_planted_in_the_log_is_caught(http, monkeypatch):
    evening = prepared(http, "dramatic-action")
    monkeypatch.setattr(Private, "audience", lambda _: None)
    with pytest.raises(AssertionError, match="tells a secret"):
        evening.check_what_is_told()
