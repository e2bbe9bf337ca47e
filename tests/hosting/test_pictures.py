"""Pictures are stored once, for as long as something uses them, and travel with a table."""

import base64
import json
import time
from random import Random

import pytest

from facedown.packs import read_pack
from facedown.table import limits
from facedown.table.workers import Workers
from facedown.web import budgets
from tests.hosting.evening import play_a_move, refusal
from tests.hosting.stored import rows_left, sql
from tests.support.packs import NoProcesses, market_pack, picture, zipped
from tests.support.server import Person


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(Workers, "make_pool", NoProcesses)


def upload(site, content):
    return site.post("/pictures", content=content).raise_for_status().json()["picture"]


def shelve(site, colour, number=None):
    """Gives the pack's number and its picture's name."""
    bundle = read_pack(zipped(market_pack("quay.png"), **{"quay.png": picture(colour)}))
    return site.portal.call(site.app.state.tables.shelf.save_pack, bundle, number).id, *bundle.pictures


def kept(site, data):
    site.portal.call(site.app.state.tables.shelf.pictures.sweep)
    return {name for (name,) in sql(data, "SELECT name FROM pictures")}


def test_a_picture_is_redrawn_stored_once_and_served_as_nothing_but_a_picture(site, data):
    name = upload(site, picture() + b"<script>")
    assert upload(site, picture(kind="GIF")) == name and kept(site, data) == {name}
    shown = site.get(f"/pictures/{name}")
    assert b"script" not in shown.content and shown.headers["content-type"] == "image/png"
    assert shown.headers["x-content-type-options"] == "nosniff"
    assert (
        "sandbox" in shown.headers["content-security-policy"]
        and "immutable" in shown.headers["cache-control"]
    )
    missing = site.get(f"/pictures/{'0' * 32}.png")
    assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-store")
    assert "must be a PNG" in refusal(site.post("/pictures", content=b"<svg/>"))[1]


def test_a_picture_for_a_draft_that_was_never_saved_goes_after_a_while(site, data, monkeypatch):
    unused, played = upload(site, picture("red")), upload(site, picture("blue"))
    Person.host(site).start("market", pack=market_pack(played))
    assert kept(site, data) == {unused, played}
    later = time.time() + limits.DRAFT_PICTURE_DAYS * 86_400 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert kept(site, data) == {played}


def test_a_game_and_its_rematch_keep_their_pack_until_they_are_put_away(site, data):
    hana, (number, first) = Person.host(site), shelve(site, "red")
    hana.start("market", pack=number)
    began = hana.game(1)["view"]["options"]
    _, second = shelve(site, "blue", number)
    assert kept(site, data) == {first, second}
    site.portal.call(site.app.state.tables.shelf.delete, number)
    assert sql(data, "SELECT name FROM pictures") == [(first,)]
    random = Random(0)
    while not hana.game(1)["over"]:
        play_a_move([hana], 1, random)
    again = hana.post("games/1/rematch")["id"]
    assert hana.game(again)["view"]["options"] == began and kept(site, data) == {first}
    hana.post(f"games/{again}/close")
    assert kept(site, data) == set()


def test_a_tables_file_carries_its_pictures_which_are_redrawn_and_replace_none(site, data):
    hana, (number, name) = Person.host(site), shelve(site, "red")
    hana.start("market", pack=number)
    site.portal.call(site.app.state.tables.shelf.delete, number)
    red, file = (
        site.get(f"/pictures/{name}").content,
        site.get(f"/files/{hana.table}", headers=hana.headers).json(),
    )

    def shown_after_import(content=None):
        site.portal.call(site.app.state.tables.delete, hana.table)
        rows = [row | {"content": base64.b64encode(content or red).decode()} for row in file["pictures"]]
        reply = site.post("/files", content=json.dumps(file | {"pictures": rows} if content else file))
        return site.get(f"/pictures/{name}").content if reply.is_success else reply.json()["error"]

    assert shown_after_import() == red and kept(site, data) == {name}
    assert shown_after_import(red + b"<script>") == red
    assert shown_after_import(picture("blue")) != red
    shelve(site, "red")
    assert site.get(f"/pictures/{name}").content == shown_after_import(picture("blue")) == red
    assert "A picture in that file" in shown_after_import(b"<svg/>") and rows_left(data) == 0


def test_guests_pictures_have_a_budget_and_a_limit_that_leave_the_owner_room(
    open_site, facedown, data, monkeypatch
):
    site = open_site(public_url="https://cards.test", open_to_all=True)
    key = {"Authorization": f"Bearer {facedown('owner-key', '--data', data).out.strip()}"}
    name = upload(site, picture("red"))
    monkeypatch.setattr(limits, "GUESTS_PICTURE_BYTES", 5_000)
    assert "for its guests" in refusal(site.post("/pictures", content=picture("blue")))[1]
    assert upload(site, picture("red")) == name
    assert site.post("/pictures", content=picture("blue"), headers=key).is_success
    for budget in ("PICTURES", "UPLOADS"):
        monkeypatch.setattr(budgets, budget, budgets.Budget(1, 1, budget))
        assert budget in refusal(site.post("/pictures", content=picture("red").ljust(4_000)))[1]


def test_on_a_closed_server_only_the_owner_uploads_a_picture(open_site):
    assert open_site(public_url="https://cards.test").post("/pictures", content=picture()).status_code == 401
