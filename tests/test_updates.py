"""A page that is built from updates, and from remembered HTML, is the page that a fresh render gives."""

import random
import secrets
import time
from contextlib import ExitStack

import jinja2
import pytest
from markupsafe import Markup
from starlette.testclient import TestClient

from facedown import registry
from facedown.web import macros
from facedown.web.app import create_app
from facedown.web.game_part import GamePart
from facedown.web.settings import Settings
from tests.support.page_socket import page_socket
from tests.support.server import Person


@pytest.fixture
def host(tmp_path, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # A running clock is on the page.
    with TestClient(create_app(Settings(tmp_path))) as http:
        monkeypatch.setattr(secrets, "token_hex", lambda size: "ab" * size)  # The same cards each time.
        yield Person.host(http)


def fresh_page(person, page):
    def nothing_is_plain(_):
        raise TypeError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(macros, "_encode", nothing_is_plain)
        return person.page(f"?page={page}").text


def an_evening(host, guest, game):
    """Takes steps of every kind, and pauses after each."""
    luck = random.Random(game)

    def play():
        games = [(person, person.game(1)) for person in (host, guest)]
        offers = [(person, move) for person, seen in games for move in seen["moves"]]
        person, move = luck.choice(offers)
        person.send(1, move)
        return person

    yield host.start(game)
    if game == "dramatic-action":
        yield host.play(1, "start_combat")
    early = host.state()["seq"]
    for _ in range(3):
        yield play()
    yield guest.post("chat", text="A line <!--game 1--> & more")
    yield guest.post("seats/me", name="Anabel", character="Moth")
    mover = next(mover for mover in (play() for _ in range(50)) if mover.game(1)["can_undo"])
    yield
    yield mover.post("games/1/undo")
    late = host.invite("Ben")
    yield
    yield host.post("settings", odds=False)
    yield host.post("games/1/rewind", to=early)
    yield host.post(f"seats/{late.seat}/remove")
    yield host.start("market", players=[host.seat])
    yield host.post("settings", host=guest.seat, odds=True)
    yield play()
    yield guest.post("games/1/close")


@pytest.mark.parametrize("game", [box.id for box in registry.boxes()])
def test_a_page_built_from_updates_equals_a_fresh_render_after_every_step(host, game):
    guest = host.invite("Ana")
    with ExitStack() as stack:
        pages = [(host, "seat"), (guest, "seat")]
        sockets = [stack.enter_context(page_socket(*page)) for page in pages]
        for _ in an_evening(host, guest, game):
            seq = host.state()["seq"]
            for socket, page in zip(sockets, pages, strict=True):
                socket.catch_up(seq)
                assert f'<div id="live">{socket.html}</div>' in fresh_page(*page)
                assert socket.html.count('class="dock') == socket.html.count("data-match="), "A game broke."


def test_chat_renders_no_game_and_a_move_renders_only_its_own(host, monkeypatch):
    host.start("market"), host.start("bonus-draws")
    rendered, html = [], GamePart.html
    monkeypatch.setattr(GamePart, "html", lambda part: (rendered.append(part.match.id), html(part))[1])
    with page_socket(host) as socket:
        whole = socket.receive()
        host.post("chat", text="Hello")
        assert len(socket.receive()) < len(whole) / 10
        assert (socket.patched, rendered) == ({"frame", "log"}, [1, 2])
        host.play(1, "draw")
        socket.receive()
        assert (socket.patched, rendered) == ({"frame", "log", "game 1"}, [1, 2, 1])
        socket.ask_again()
        assert not socket.patched


def test_a_tab_from_before_an_upgrade_is_still_sent_whole_pages(host):
    host.start("market")
    with host.http.websocket_connect(f"{host.api}/live?page=seat", headers=host.headers) as socket:
        assert socket.receive_json()["html"] in host.page().text


@pytest.fixture
def render():
    parts = "{% macro show(value) %}{{ value }}{{ secret }}{% endmacro %}"
    jinja = macros.Environment(loader=jinja2.DictLoader({"parts": parts}), autoescape=True)

    def render(value, how="", **context):
        source = f"{{% from 'parts' import show {how} %}}{{{{ show(value) }}}}"
        return jinja.from_string(source).render(value=value, **context)

    return render


def test_a_remembered_macro_tells_apart_arguments_that_are_equal_but_read_differently(render):
    assert [render(value) for value in (1, True, 1.0, "1")] == ["1", "True", "1.0", "1"]
    assert [render(value) for value in ("<", Markup("<"), "<")] == ["&lt;", "<", "&lt;"]


def test_a_macro_that_sees_its_context_is_never_remembered(render):
    assert [render("", "with context", secret=secret) for secret in "ab"] == ["a", "b"]


def test_remembered_html_stays_within_its_limit(render, monkeypatch):
    monkeypatch.setattr(macros, "REMEMBERED_CHARACTERS", 10_000)
    for number in range(20):
        render(str(number) * 500)
    assert 0 < sum(map(len, macros.memory._html.values())) <= 10_000
