"""Packs at a table: starting with one, bringing one in, saving one, and whose they are."""

import json
import re
from random import Random

import pytest
from starlette.testclient import TestClient

from facedown import registry
from facedown.core import Pack
from facedown.core.decks import DeckFormat, deck_format
from facedown.packs import Bundle, pack_from_data, read_pack, shipped
from facedown.table.storage.records import as_json
from facedown.table.workers import Workers
from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.hosting.evening import from_address, play_a_move, refusal
from tests.hosting.stored import saved_folder, sql
from tests.support.packs import SECRET, SECRET_PACKS, NoProcesses, market_pack, with_deck
from tests.support.server import Person

DRAWS = "bonus-draws"


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    monkeypatch.setattr(Workers, "make_pool", NoProcesses)


def shelve(site, game, data, number=None):
    box = registry.find(game)
    bundle = Bundle(box, pack_from_data(box, data))
    return site.portal.call(site.app.state.tables.shelf.save_pack, bundle, number).id


def options(person, match):
    return person.game(match)["view"]["options"]


def knows_the_secret(person, match=1):
    return SECRET in json.dumps(person.game(match)["view"])


def chosen_in(panel):
    return re.search(r'<select name="pack".*?value="([^"]*)" selected', panel.text, re.DOTALL)[1].strip(
        "&#34;"
    )


def test_a_game_starts_from_json_a_number_or_an_id_and_rules_go_over_the_packs(site):
    hana, number = Person.host(site), shelve(site, "market", market_pack())
    for pack in (market_pack(), number):
        began = options(hana, hana.start("market", pack=pack, rules={"time": "on"}))
        assert (began["deck"]["name"], began["target"], began["time"]) == ("Harbour", 5, "on")
    assert options(hana, hana.start("market", pack=number, rules={"target": 9}))["target"] == 9
    alone = options(hana, hana.start("market", deck=number))
    assert (alone["deck"]["name"], alone["target"]) == ("Harbour", None)
    assert options(hana, hana.start("market")) == options(hana, hana.start("market", pack="house"))
    assert options(hana, hana.start("market", pack="last-harbour"))["deck"]["name"] == "Last Harbour"


def test_a_pack_that_cannot_be_played_is_refused_with_the_reason(site):
    hana, other = Person.host(site), shelve(site, DRAWS, {})
    deck = options(hana, hana.start("market"))["deck"]
    before = hana.state()
    for body, status, words in [
        ({"pack": other}, 404, "not a deck or pack for The Market"),
        ({"pack": 99}, 404, "no such"),
        ({"pack": "../house"}, 404, "last-harbour"),
        ({"pack": {"game": DRAWS}}, 400, "not for The Market"),
        ({"pack": market_pack("0" * 32 + ".png")}, 400, "not on this server"),
        ({"pack": "house", "rules": {"deck": deck}}, 400, "its own deck"),
    ]:
        found, error = refusal(hana.attempt("games", game="market", **body))
        assert found == status and words in error
    problems = hana.attempt("games", game="market", pack={"points": "", "cards": []}).json()["problems"]
    assert sorted(each["place"] for each in problems) == [["cards"], ["points"]]
    assert hana.state() == before


def test_a_pack_longer_than_any_other_body_can_be_posted(site):
    hana, pack = Person.host(site), market_pack()
    pack["cards"] = [pack["cards"][0] | {"name": f"Quay {n}", "copies": 1} for n in range(300)]
    body = json.dumps({"game": "market", "pack": pack}).ljust(300_000)
    site.post(f"{hana.api}/games", content=body, headers=hana.headers).raise_for_status()
    assert len(options(hana, 1)["deck"]["cards"]) == 300


def test_a_deck_from_the_release_opens_whole_as_a_pack(open_site, data):
    saved_folder(data, 1)
    site, box = open_site(), registry.find("market")
    shelf, hana = site.app.state.tables.shelf, Person.host(site)
    [(stored,)] = sql(data, "SELECT content FROM deck_versions")
    deck = options(hana, hana.start("market", pack=1))["deck"]
    assert type(shelf.pack(box, 1)) is box.pack and json.loads(stored).items() <= deck.items()


def test_a_game_that_takes_a_sheet_and_declares_no_pack_keeps_its_decks(site, monkeypatch):
    box, shelf, hana = registry.find("market"), site.app.state.tables.shelf, Person.host(site)
    form = deck_format(box)
    monkeypatch.setitem(vars(box), "pack", Pack)
    monkeypatch.setattr(type(form), "pack_with", DeckFormat.pack_with)
    deck = form.deck("Thin", form.rows(form.house)[:5], form.resource_names(form.house))
    number = site.portal.call(shelf.save_pack, with_deck(deck)).id
    assert shelf.deck(box, number) == deck
    assert len(options(hana, hana.start("market", pack=number))["deck"]["cards"]) == 5


def test_a_pack_of_a_newer_format_is_refused_and_leaves_the_others_within_reach(site, data):
    hana, number = Person.host(site), shelve(site, DRAWS, {})
    sql(data, "UPDATE deck_versions SET format = format + 1")
    assert "newer Facedown" in refusal(hana.attempt("games", game=DRAWS, pack=number))[1]
    assert "Night train" in hana.page(f"start/{DRAWS}").text


def test_the_start_panel_offers_the_last_pack_first_with_its_own_options(site, monkeypatch):
    hana, box = Person.host(site), registry.find("market")
    monkeypatch.setitem(vars(box), "first_pack", "last-harbour")
    assert chosen_in(hana.page("start/market")) == "last-harbour"
    assert options(hana, hana.start("market"))["deck"]["name"] == box.pack().name
    number = shelve(site, "market", market_pack())
    target = re.compile(r'name="rules.target"[^>]* value="(\d*)"')
    for used, shown in [(number, "5"), ("house", "")]:
        match = hana.start("market", pack=used)
        panel = hana.page("start/market")
        assert (chosen_in(panel), target.search(panel.text)[1]) == (str(used), shown)
    assert target.search(hana.page(f"start/market?like={match}&pack={number}").text)[1] == "5"
    match = hana.start("market", pack=number, rules={"target": 7})
    hana.start("market", pack="house")
    panel = hana.page(f"start/market?like={match}")
    assert (chosen_in(panel), target.search(panel.text)[1]) == (str(number), "7")


def test_play_solo_deals_the_pack_that_the_game_offers_first_until_another_is_chosen(site, monkeypatch):
    monkeypatch.setitem(vars(registry.find("market")), "first_pack", "last-harbour")
    site.headers["Facedown-Page"] = "1"

    def dealt(**body):
        made = site.post("/quick", json={"game": "market", **body}).json()
        table = f"/api/tables/{made['table']}"
        name = site.get(table).json()["games"][-1]["view"]["options"]["deck"]["name"]
        site.post(f"{table}/games/{made['id']}/close").raise_for_status()
        return name

    assert "Pack: Last Harbour" in site.get("/").text and dealt() == "Last Harbour"
    assert dealt(pack="house") == dealt() == "House deck" and "Pack:" not in site.get("/").text


@pytest.mark.parametrize("game", SECRET_PACKS)
def test_a_pack_that_is_brought_in_can_be_undone_and_outlasts_a_rewind(site, game):
    hana = Person.host(site)
    ana, began = hana.invite("Ana"), hana.post("games", game=game)["seq"]
    bring = {"pack": SECRET_PACKS[game]}
    assert ana.attempt("games/1/pack", **bring).status_code == 403
    hana.post("games/1/pack", **bring)
    assert knows_the_secret(hana) and not ana.game(1)["can_undo"]
    hana.post("games/1/undo")
    assert not knows_the_secret(hana)
    assert hana.post("games/1/pack", **bring)["brought"] in hana.log()[-1]
    assert hana.attempt("games/1/pack", **bring).status_code == 400
    assert not any("bring in" in line or "takes back" in line for line in ana.log())
    hana.post("games/1/rewind", to=began)
    assert knows_the_secret(hana)


@pytest.mark.parametrize("brought_in", [False, True])
def test_a_library_outlasts_the_dealing_of_real_cards(site, brought_in):
    hana, game = Person.host(site), "dramatic-action"
    ana = hana.invite("Ana")
    hana.start(game, real=True, pack=None if brought_in else SECRET_PACKS[game])
    if brought_in:
        hana.post("games/1/pack", pack=SECRET_PACKS[game])
    assert ana.game(1)["questions"]
    while hana.game(1)["view"] is None:
        play_a_move([ana, hana], 1, Random(0))
    assert knows_the_secret(hana)


def test_a_scenarios_file_is_brought_in_like_a_packs(site):
    hana = Person.host(site)
    hana.start("pocket-party")
    path = f"{hana.api}/games/1/pack/file"
    reply = site.post(path, content='name = "Tame the Zebra"\nsuccesses = 2\ndraws = 4', headers=hana.headers)
    assert reply.json()["brought"] == "1 scene" and knows_the_secret(hana)
    assert (
        "not for Pocket Party"
        in refusal(site.post(path, content=f'game = "{DRAWS}"', headers=hana.headers))[1]
    )


@pytest.mark.parametrize("game", SECRET_PACKS)
@pytest.mark.slow
def test_a_guest_downloads_what_they_prepared_without_notes_and_it_starts_the_same_game(
    open_site, facedown, data, game
):
    site = open_site(public_url="https://cards.test")
    key = {"Authorization": f"Bearer {facedown('owner-key', '--data', data).out.strip()}"}
    hana, box = Person.host(site, headers=key), registry.find(game)
    ana, rule = hana.invite("Ana"), next(iter(box.options().offered().values()))
    changed = next(each.value for each in rule.choices if each.value != rule.value)
    hana.start(game, game_master=ana.seat, pack=next(iter(shipped(box))), rules={rule.name: changed})
    ana.post("games/1/pack", pack=SECRET_PACKS[game])
    notes = next(form for form in ana.game(1)["forms"] if "notes" in form["default"]["type"])
    ana.send(1, notes["default"] | {notes["fields"][0]["name"]: "The butler did it."})

    assert "Download" in ana.page("games/1/save-pack").text
    assert ana.attempt("games/1/pack/save").status_code == 401
    assert hana.get("games/1/pack/download").status_code == 403
    file = ana.get("games/1/pack/download?name=Ours").content
    assert b"butler" not in file and read_pack(file).pack.name == "Ours"
    again = hana.start(game, game_master=ana.seat, pack=json.loads(as_json(read_pack(file).pack)))
    assert options(ana, again) == options(ana, 1) and knows_the_secret(ana, again)
    assert ana.get(f"games/{again}/pack/download?name=Ours").content == file


@pytest.mark.parametrize("settings", [{}, {"public_url": "https://cards.test", "open_to_all": True}])
def test_no_player_reaches_the_game_masters_saved_pack_even_as_a_later_host(open_site, settings):
    site = open_site(**settings)
    hers, his = from_address(site, "192.0.2.7"), from_address(site, "192.0.2.8")
    hana = Person.host(hers)
    hana.start(DRAWS, pack=SECRET_PACKS[DRAWS])
    number = hana.post("games/1/pack/save", name="Campaign")["pack"]
    assert knows_the_secret(hana, hana.start(DRAWS, pack=number))
    ben = hana.invite("Ben")
    ben.http = his
    hana.post("settings", host=ben.seat)
    for table in (ben, Person.host(his)):
        match = table.start(DRAWS)
        assert (
            "Campaign" not in table.page(f"start/{DRAWS}").text + table.page(f"games/{match}/bring-pack").text
        )
        assert table.attempt("games", game=DRAWS, pack=number).status_code == 404
        assert table.attempt(f"games/{match}/pack", pack=number).status_code == 404
    assert his.post("/quick", json={"game": DRAWS, "pack": number}).status_code == 404
    at_the_server = Person.host(from_address(site, "127.0.0.1"))
    assert at_the_server.attempt("games", game=DRAWS, pack=number).is_success == (not settings)


def test_a_table_that_a_phone_opened_at_home_reaches_no_story_pack_once_the_server_is_public(data, open_site):
    with TestClient(create_app(Settings(data))) as home:
        number = shelve(home, DRAWS, SECRET_PACKS[DRAWS])
        ben, owner = (Person.host(from_address(home, address)) for address in ("192.0.2.8", "127.0.0.1"))
    ben.http = owner.http = open_site(public_url="https://cards.test")
    assert ben.attempt("games", game=DRAWS, pack=number).status_code == 404
    assert knows_the_secret(owner, owner.start(DRAWS, pack=number))


def test_on_a_home_network_a_pack_with_no_secrets_is_for_every_phone(site):
    number = shelve(site, "market", market_pack())
    ben = Person.host(from_address(site, "192.0.2.8"))
    assert "Harbour" in ben.page("start/market").text and ben.start("market", pack=number)
