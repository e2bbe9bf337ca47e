import pytest

from facedown.lab.sheets import MOST_BYTES
from facedown.table import owner
from tests.sheets.samples import CARDS, HEAD, ROWS, cards, text, xlsx

RESOURCES = ["Compost", "Fiddleheads", "Synth Light"]
BEE = ["Bee Wall", "Compost", "1", "", "2", "1", "1"]


def draft(*rows, name="Spring", resources=RESOURCES):
    return {"name": name, "resources": resources, "rows": rows or [BEE]}


def save(server, body, deck="house"):
    return server.http.post(f"/decks/{deck}/save", json=body).raise_for_status().json()


def downloaded(server, deck, kind="csv", **query):
    return server.http.get(f"/decks/{deck}/download", params={"as": kind, **query})


def test_an_upload_becomes_a_draft_that_saves_and_downloads_as_the_same_cards(server):
    read = server.http.post("/decks/read?name=Spring", content=xlsx([*ROWS, ["Late game"]])).json()
    assert "“Late game”" in read["notes"][0]
    deck = save(server, read["draft"])["id"]
    for kind in ("csv", "xlsx"):
        assert cards(downloaded(server, deck, kind).content) == CARDS
    assert downloaded(server, deck, "letter", players=4).content.startswith(b"%PDF")


def test_an_upload_says_what_stands_in_its_way(server):
    def upload(content):
        return server.http.post("/decks/read", content=content).json()

    assert len(upload(f"{HEAD}\nA,Moss,x,0,0,0")["problems"]) == 2
    assert upload(xlsx(ROWS, lambda s: s.parent.copy_worksheet(s)))["worksheets"] == ["Cards", "Cards Copy"]
    assert "no row of headings" in upload("hello")["error"]
    assert "5 MB" in upload(text().encode().ljust(MOST_BYTES + 1))["error"]


def test_each_change_is_a_version_and_the_earlier_ones_stay(server):
    deck = save(server, draft())["id"]
    assert save(server, draft(), deck)["version"] == 1
    assert save(server, draft([*BEE[:2], "5", *BEE[3:]]), deck)["version"] == 2
    assert [cards(downloaded(server, deck, version=version).content)[0].hope for version in (1, 2)] == [1, 5]


def test_a_save_that_has_not_seen_the_latest_version_saves_nothing_and_gets_both_edits(server):
    deck = save(server, draft())["id"]
    server.http.post(f"/decks/{deck}/save?after=1", json=draft(name="Summer")).raise_for_status()
    mine = draft([*BEE[:2], "5", *BEE[3:]])
    late = server.http.post(f"/decks/{deck}/save?after=1", json=mine)
    assert (late.status_code, late.json()["latest"]) == (409, 2)
    assert (late.json()["draft"]["name"], late.json()["draft"]["rows"][0][2]) == ("Summer", "5")
    assert cards(downloaded(server, deck).content)[0].hope == 1
    assert server.http.post(f"/decks/{deck}/save?version=1", json=mine).json()["version"] == 3


def test_editing_a_deck_leaves_a_game_in_progress_alone(server, host):
    deck = save(server, draft(["Kiln", "Tin", "1", "1", "", "", "1"], resources=["Tin", "Wool", "Salt"]))[
        "id"
    ]
    match = host.start("market", deck=deck)
    save(server, draft(), deck)
    server.http.post(f"/decks/{deck}/delete").raise_for_status()
    assert server.http.get(f"/decks/{deck}").status_code == 404
    assert host.game(match)["view"]["options"]["deck"]["cards"][0]["name"] == "Kiln"
    assert "Wool" in host.page().text


def test_a_bad_cell_is_placed_in_the_grid_and_nothing_is_saved(server):
    before = server.http.get("/decks").text
    response = server.http.post("/decks/house/save", json=draft(BEE, [], [*BEE[:4], "x", *BEE[5:]]))
    assert [(each["row"], each["column"]) for each in response.json()["problems"]] == [(2, 4)]
    assert (response.status_code, server.http.get("/decks").text) == (400, before)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (draft([]), "at least one card"),
        (draft(name=" "), "Name"),
        (draft(resources=["Tin", "tins", "Salt"]), "different names"),
        (draft(resources=["Compost", "Compost", "Tin", "Salt"]), "different names"),
        (draft(resources=RESOURCES[::-1]), "in their own places"),
        (draft([*BEE[:-1], "2000"], BEE), "2,000 cards"),
    ],
)
def test_a_draft_that_is_no_deck_is_refused(server, body, reason):
    assert reason in server.http.post("/decks/house/save", json=body).json()["error"]


def test_a_large_deck_is_checked_and_shown_with_its_warnings(server):
    body = draft(*[BEE] * 100, ["Dear", "Compost", "1", "0", "9", "0", "1"])
    assert "“Dear” can never be bought" in server.http.post("/decks/check", json=body).json()["warnings"][0]
    assert "“Dear” can never be bought" in server.http.get(f"/decks/{save(server, body)['id']}").text


def test_names_stay_text_in_pages_and_headers(server):
    deck = save(server, draft(["<i>A</i>", *BEE[1:]], name='"><i>/塔'))["id"]
    for path in ("/decks", f"/decks/{deck}", f"/decks/{deck}/edit"):
        assert "<i>" not in server.http.get(path).raise_for_status().text
    assert (
        downloaded(server, deck).headers["content-disposition"].endswith("%22%3E%3Ci%3E%2F%E5%A1%94%20v1.csv")
    )


@pytest.mark.parametrize(
    "path",
    ["x", "9" * 30, "new?game=bonus-draws", "house/download?as=doc", "house/download?as=a4&players=0"],
)
def test_a_wrong_address_is_refused(server, path):
    assert server.http.get(f"/decks/{path}").status_code in (400, 404)


def test_on_the_internet_decks_are_for_the_owner(start_server):
    public = start_server("--public-url", "https://cards.test")
    key = {"Authorization": f"Bearer {owner.new_key(public.data)}"}
    public.http.post("/decks/house/save", json=draft(), headers=key).raise_for_status()
    for path in ("", "/new", "/1", "/1/edit", "/1/download?as=csv"):
        assert public.http.get(f"/decks{path}").status_code == 401
    for path in ("read", "import", "check", "1/save", "1/delete"):
        assert public.http.post(f"/decks/{path}", json=draft()).status_code == 401
