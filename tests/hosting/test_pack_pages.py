"""The routes under /packs, as the editor's page uses them."""

import dataclasses
import json
import re
from html import unescape
from typing import Annotated, Literal

import pytest
from msgspec import Meta
from msgspec.structs import replace

from facedown import registry
from facedown.core import Data, Name, Notes, Pack, one_of, option
from facedown.core.packs import Colour, Icon, Picture
from facedown.packs import read_pack, shipped
from facedown.packs.writing import as_toml
from facedown.web.packs.merging import merge
from facedown.web.packs.outlines import outline_of
from tests.packs.inventing import invented
from tests.sheets.samples import HEAD, text

GIVEN = [(box.id, key) for box in registry.boxes() for key in ("house", *shipped(box))]


def in_editor(http, address, what="draft"):
    page = http.get(address).raise_for_status().text
    return json.loads(unescape(re.search(f'data-{what}="(.*?)"', page)[1]))


def draft(http, game, key="house", **changes):
    return in_editor(http, f"/packs/{key}/edit?game={game}")["pack"] | changes


def save(http, game, pack, key="house", after=""):
    return http.post(f"/packs/{key}/save?game={game}&after={after}", json={"pack": pack})


def stored(site, game, number, version=None):
    return site.app.state.tables.shelf.pack(registry.find(game), number, version)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "key"), GIVEN)
def test_a_pack_goes_through_its_form_unchanged_and_has_a_page(site, game, key):
    given = site.app.state.tables.shelf.chosen(registry.find(game), key).pack
    number = save(site, game, draft(site, game, key, name=given.name, about=given.about), key).json()["id"]
    box = registry.find(game)
    assert box.options_for(stored(site, game, number)) == box.options_for(given)
    assert draft(site, game, number) == draft(site, game, key, name=given.name, about=given.about)
    assert given.name in unescape(site.get(f"/packs/{number}").raise_for_status().text)


@pytest.mark.slow
@pytest.mark.parametrize("game", registry.ids())
def test_a_strangers_pack_goes_through_its_form_unchanged_and_its_words_stay_text(site, game):
    bundle = invented(registry.find(game), 1)
    number = site.portal.call(site.app.state.tables.shelf.save_pack, bundle).id
    pack = draft(site, game, number)
    save(site, game, pack, number).raise_for_status()
    assert replace(stored(site, game, number), rules={}) == replace(bundle.pack, rules={})
    assert draft(site, game, number) == pack
    assert all("<b>&amp;" not in site.get(f"/packs/{number}{page}").text for page in ("", "/edit"))


def test_only_the_rules_that_differ_are_stored(site):
    pack = draft(site, "market")
    assert len(pack["rules"]) > 5
    pack["rules"]["hand_limit"] = 5
    assert stored(site, "market", save(site, "market", pack).json()["id"]).rules == {"hand_limit": 5}


def test_every_mistake_is_placed_at_once_and_nothing_is_saved(site):
    pack = draft(site, "dramatic-action", name=" ", hp="many")
    pack["encounters"][0]["npcs"][0]["name"] = "Nobody"
    pack["rules"]["grasp_cost"] = -4
    wanted = [["name"], ["hp"], ["encounters", 0, "npcs", 0, "name"], ["rules", "grasp_cost"]]
    for act, status in (("check", 200), ("save", 400)):
        reply = site.post(f"/packs/house/{act}?game=dramatic-action", json={"pack": pack})
        assert reply.status_code == status
        assert sorted(each["place"] for each in reply.json()["problems"]) == sorted(wanted)
    assert {"place": ["name"], "sentence": "This cannot be empty."} in reply.json()["problems"]
    assert not site.app.state.tables.shelf.packs()


def test_a_picture_that_the_server_no_longer_has_is_asked_for_at_its_field(site):
    pack = draft(site, "market")
    pack["cards"][3]["picture"] = "0" * 32 + ".png"
    assert [each["place"] for each in save(site, "market", pack).json()["problems"]] == [
        ["cards", 3, "picture"]
    ]


def test_a_check_shows_the_draft_and_gives_the_forms_labels_in_its_words(site):
    pack = draft(site, "market", points="Coin")
    pack["resources"]["compost"]["name"] = "<Oil>"
    look = site.post("/packs/house/check?game=market", json={"pack": pack}).json()
    assert "&lt;Oil&gt;" in look["preview"] and "<Oil>" not in look["preview"]
    assert (look["words"]["Resource A"], look["words"]["Hope"]) == ("<Oil>", "Coin")


def test_going_back_to_a_version_keeps_those_in_between(site):
    pack = draft(site, "bonus-draws", name="First")
    number = save(site, "bonus-draws", pack).json()["id"]
    save(site, "bonus-draws", pack | {"name": "Second"}, number, after=1)
    assert site.post(f"/packs/{number}/restore?version=1").json()["version"] == 3
    assert [stored(site, "bonus-draws", number, each).name for each in (2, 3)] == ["Second", "First"]


def test_a_save_that_has_not_seen_the_latest_version_gets_both_edits(site):
    game = "dramatic-action"
    number = save(site, game, draft(site, game)).json()["id"]
    theirs, mine = draft(site, game, number, hp=7), draft(site, game, number, hp=8)
    theirs["npcs"].reverse()
    theirs["characters"][0]["about"] = "Theirs"
    mine["characters"][0]["hp"] = 3
    save(site, game, theirs, number, after=1).raise_for_status()
    late = save(site, game, mine, number, after=1)
    assert (late.status_code, stored(site, game, number).hp) == (409, 7)
    theirs["characters"][0]["hp"] = 3
    assert late.json()["draft"]["pack"] == theirs | {"hp": 8}
    assert late.json()["notes"] == ["HP was saved as “7”, and is “8” here."]


def test_saving_in_the_grid_keeps_the_rest_of_the_pack_even_from_a_later_version(site):
    number = save(site, "market", draft(site, "market")).json()["id"]
    grid = in_editor(site, f"/decks/{number}/edit")
    pack = draft(site, "market", number, points="Coin", about="Harbour trade")
    pack["cards"][0]["flavour"], pack["rules"]["hand_limit"] = "It hums.", 4
    save(site, "market", pack, number, after=1).raise_for_status()
    grid["renamed"] = {"Kiln": grid["rows"][0][0]}
    grid["rows"][0][0], grid["rows"][0][2] = "Kiln", "9"
    site.post(f"/decks/{number}/save?version=1&after=2", json=grid).raise_for_status()
    pack["cards"][0] |= {"name": "Kiln", "hope": 9}
    assert draft(site, "market", number) == pack


@pytest.mark.slow
def test_a_sheets_flavour_text_stays_with_a_card_that_is_renamed_in_the_grid(server):
    sheet = "Name,Kind,Points: Coin,Oil,Rope,Salt,Flavour\nMill,Oil,1,0,1,0,It hums."
    grid = server.http.post("/decks/import", content=sheet).json()["draft"]
    grid["rows"][0][0], grid["renamed"] = "Kiln", {"Kiln": "Mill"}
    pack = draft(server.http, "market", server.http.post("/decks/house/save", json=grid).json()["id"])
    assert (pack["points"], pack["cards"][0]["flavour"]) == ("Coin", "It hums.")


def opened(http, name, content):
    return http.post("/packs/open", params={"name": name}, content=content)


@pytest.mark.slow
def test_a_pack_a_scenario_or_a_sheet_opens_in_one_step_and_only_once(server):
    http = server.http
    pack = http.get("/packs/deep-water/download?game=location-deck").content
    samples = {box.id: as_toml(box.scenarios.sample) for box in registry.boxes() if box.scenarios}
    files = [("location-deck", "a.toml.txt", pack), ("market", "Spring.CSV", text() + "\nLate game")]
    for game, name, content in [*files, *((game, "fight.toml", each) for game, each in samples.items())]:
        reply = opened(http, name, content).raise_for_status().json()
        assert read_pack(http.get(f"/packs/{reply['id']}/download").content).box.id == game
        assert opened(http, name, content).json()["id"] == reply["id"]
        assert ("Late game" in str(reply["notes"])) == (game == "market")


@pytest.mark.slow
def test_a_file_that_cannot_be_opened_has_all_its_mistakes_told(server):
    pack = opened(server.http, "a.toml", 'game = "dramatic-action"\nhp = 0\nhand_size = "x"')
    sheet = opened(server.http, "a.csv", f"{HEAD}\nA,Moss,x,0,0,0")
    assert [(each.status_code, len(each.json()["lines"])) for each in (pack, sheet)] == [(400, 2)] * 2
    assert server.http.get(sheet.json()["grid"]).is_success


@pytest.mark.slow
def test_a_pack_drives_the_odds_page_and_the_help(server):
    http = server.http
    types = {"clubs": ["Pressure"], "diamonds": ["Cold", "Sting"], "hearts": ["Sting"], "spades": ["Bite"]}
    pack = draft(http, "location-deck", damage_types=types | {"faces": ["Madness"]})
    pack["rules"]["faces"] = "planar_only"
    number = save(http, "location-deck", pack).json()["id"]
    assert ",10,27" in http.get(f"/odds/location-deck.csv?pack={number}&type=sting").text
    for path in ("/odds/location-deck", "/help/location-deck"):
        page = http.get(f"{path}?pack={number}").text
        assert "Madness" in page and "Caustic" not in page and "odds-problem" not in page


@pytest.mark.slow
def test_a_page_offers_printing_only_where_there_are_cards_to_print(server):
    offered = [
        game for game in registry.ids() if 'value="tts"' in server.http.get(f"/packs/house?game={game}").text
    ]
    assert sorted(offered) == ["market", "pocket-party"]
    assert server.http.get("/packs/house/download?game=bonus-draws&as=a4").status_code == 400


def test_icons_are_found_by_their_words(site):
    found = site.get("/packs/icons?game=market&words=anchor").text
    assert 'data-icon="anchor"' in found and "<path" in site.get("/packs/icons?name=anchor").text
    first = re.findall('data-icon="(.*?)"', site.get("/packs/icons?game=bonus-draws").text)
    assert [name for name in first if f'"{name}"' not in site.get(f"/packs/icons?words={name}").text] == []


class Beast(Data, frozen=True, omit_defaults=True):
    icon: Icon
    name: Name
    colour: Colour = "#224466"
    picture: Picture = ""
    legs: Annotated[int, option("Legs", least=2, most=8)] | None = 4
    mood: Literal["calm", "very_cross"] = "calm"
    tame: bool = False


class Zoo(Pack, frozen=True, kw_only=True):
    story: Notes = ""
    beasts: Annotated[tuple[Beast, ...], Meta(max_length=5)] = (Beast("cat", "Tom", mood="very_cross"),)
    pens: Annotated[tuple[tuple[Annotated[Name, one_of("beasts")], int], ...], Meta(max_length=5)] = (
        ("Tom", 2),
    )
    keeper: Beast | None = None


@pytest.fixture
def zoo(monkeypatch):
    box = dataclasses.replace(registry.find("bonus-draws"), id="zoo", package="tests.support", pack=Zoo)
    box = dataclasses.replace(box, options=type("Plain", (box.options.__base__,), {}))
    find = registry.find
    monkeypatch.setattr(registry, "find", lambda game: box if game == "zoo" else find(game))
    return box


def test_a_plug_in_gets_a_form_and_a_preview_from_its_type_alone(site, zoo):
    parts = {each["name"]: each for each in in_editor(site, "/packs/house/edit?game=zoo", "outline")["parts"]}
    beast = parts["beasts"]["item"]
    kinds = ["icon", "text", "colour", "picture", "number", "choice", "flag"]
    assert ([each["kind"] for each in beast["parts"]], beast["known_by"]) == (kinds, 1)
    assert parts["pens"]["item"]["parts"][0]["table"] == "beasts" and parts["keeper"]["optional"]
    pack = draft(site, "zoo")
    pack["beasts"].append(beast["blank"] | {"name": "<Rex>"})
    number = save(site, "zoo", pack).json()["id"]
    assert stored(site, "zoo", number).beasts == (*Zoo().beasts, Beast("", "<Rex>"))
    page = site.get(f"/packs/{number}").text
    assert "Very cross" in page and "&lt;Rex&gt;" in page and "<Rex>" not in page


def test_two_edits_that_each_add_a_part_that_was_not_there_are_joined(zoo):
    outline = outline_of(zoo)
    blank = next(part.blank for part in outline.parts if part.name == "keeper")
    saved, mine = (outline.blank | {"keeper": blank | each} for each in ({"name": "Ann"}, {"tame": True}))
    both, notes = merge(outline, outline.blank, saved, mine)
    assert (both["keeper"], notes) == (blank | {"name": "Ann", "tame": True}, [])
