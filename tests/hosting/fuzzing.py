"""Mangled requests, socket messages and imports, for the tests and for `scripts/fuzz-table`.

Each property takes the client of a server that was started for it, and a seed.
"""

import asyncio
import json
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import quote

from websockets.exceptions import ConnectionClosed

from facedown.table import owner
from facedown.table.storage.export import export_table
from facedown.table.storage.reader import FORMAT, Reader
from facedown.table.storage.records import Records
from facedown.table.tables import Tables
from tests.hosting.evening import GAMES, socket_of
from tests.support.server import Person

JUNK = [
    *(None, True, 0, -1, 1, 2, 7, -2, 1.5, 1e308, 2**31, 2**63, -(2**63) - 1, 10**30),
    *("", " ", "1", "-1", "²", "٣", "NaN", "AS", "market", "\x00", "\ud800", "\u202e", "é" * 41, "x" * 600),
    *(
        "<b>",
        "{{ 7 }}",
        "../..",
        "'",
        "%",
        "1..9",
        [],
        [[]],
        [None],
        [1, 1],
        ["x"],
        {},
        {"": {}},
        {"type": 1},
    ),
]

POSTS = {
    "games/{match}/moves": {"key": 1},
    "games/{match}/undo": {},
    "games/{match}/rewind": {"to": 9},
    "games/{match}/rematch": {},
    "games/{match}/roles": {"role": 0, "seat": 2},
    "games/{match}/close": {},
    "games/{match}/hint": {},
    "games/{match}/continue": {"at": "0.1"},
    "games/{match}/real": {"real": True},
    "games/{match}/pack": {"pack": {"name": "Mine", "rules": {}}},
    "games/{match}/pack/file": {"name": "Mine"},
    "games/{match}/pack/save": {"name": "Mine"},
    "lessons": {"game": "bonus-draws"},
    "games": {
        "game": "market",
        "rules": {"target": 5},
        "players": [1, 2],
        "bots": [],
        "deck": None,
        "pack": "house",
    },
    "seats": {"name": "Cy", "invite": "", "spectator": False},
    "seats/local": {"name": "Di"},
    "seats/me": {"name": "Ed", "character": "Wren", "spectator": False},
    "seats/{match}/remove": {},
    "seats/{match}/return": {"approve": True},
    "claims": {"seat": 2, "invite": ""},
    "claims/{match}": {"approve": True},
    "transfer": {"code": "1.x"},
    "settings": {"locked": False, "odds": False, "host": 1},
    "invite": {},
    "chat": {"text": "Hello", "key": "k"},
    "notes": {"text": "Notes", "edit": 0},
    "dice": {"sides": 6, "count": 2},
    "cards": {"count": 2, "jokers": True},
    "delete": {},
}
OTHER_POSTS = {
    "/api/tables": {"name": "Flo"},
    "/quick": {"game": "market", "name": "Gil", "pack": 1},
    "/pictures": {},
    "/owner": {"owner_key": "key"},
    "/lab/jobs": {"game": "chess"},
    "/lab/jobs/{junk}/stop": {},
    "/lab/jobs/{junk}/more": {},
    "/lab/jobs/{junk}/mend": {"goals": {"win": 60}, "locked": ["Hope"]},
    "/lab/jobs/{junk}/accept": {},
    "/lab/jobs/{junk}/drop": {},
    "/decks/check": {"name": "Deck"},
    "/decks/{junk}/save": {"name": "Deck"},
    "/decks/{junk}/delete": {},
    "/packs/open": {"game": "market", "name": "Mine"},
    "/packs/house/check": {"pack": {"name": "Mine", "rules": {"target": 5}, "cards": [{"name": "Mill"}]}},
    "/packs/{junk}/save": {"pack": {"name": "Mine"}},
    "/packs/{junk}/restore": {},
    "/packs/{junk}/delete": {},
}
GETS = [
    *(f"/api/tables/{{table}}{path}" for path in ("", "/log", "/claims", "/export", "/recap", "/transfer")),
    *(f"/t/{{table}}{path}" for path in ("", "/people", "/games", "/character", "/extras", "/qr", "/device")),
    *(f"/t/{{table}}/{path}" for path in ("history", "start/{junk}", "games/{match}", "games/{match}/form")),
    *(f"/{path}/{{junk}}" for path in ("t", "help", "odds", "decks", "static", "lab/jobs", "api/tables")),
    *(f"/packs/{path}" for path in ("{junk}", "{junk}/edit", "{junk}/download", "icons?words={junk}")),
    *("/help/market?pack={junk}", "/packs/icons?name={junk}"),
    *("/pictures/{junk}", "/t/{table}/start/market?pack={junk}"),
    *(f"/t/{{table}}/games/{{match}}/{path}" for path in ("bring-pack", "save-pack")),
    *("/", "/solo", "/lab", "/join/{table}/{junk}", "/move/{table}/{junk}", "/decks/{junk}/download"),
]


def mangled(value, random):
    """One part of it, at any depth, is replaced, dropped or added."""
    if not (value and isinstance(value, dict | list)) or random.random() < 0.05:
        return random.choice(JUNK)
    copy = value.copy()
    place = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    luck = random.random()
    if luck < 0.1:
        del copy[place]
    elif luck < 0.15 and isinstance(copy, dict):
        copy[str(random.choice(JUNK))] = random.choice(JUNK)
    else:
        copy[place] = mangled(copy[place], random)
    return copy


def as_bytes(value, random):
    data = json.dumps(value).encode()
    if random.random() < 0.05:
        cut = random.randrange(len(data))
        return data[:cut] + random.randbytes(random.randrange(3)) + data[cut + 1 :]
    return data


def in_an_address(random):
    return quote(str(random.choice(JUNK)), safe="", errors="surrogatepass").replace(".", "%2E")


def check(response, request):
    assert response.status_code < 500, (request, response.text)
    if response.is_error and "json" in response.headers.get("content-type", ""):
        assert response.json()["error"], request


def no_request_breaks_it_and_a_refusal_changes_nothing(http, data, seed):
    random, hana = Random(seed), Person.host(http)
    people = [hana, hana, hana.invite("Ana")]
    hana.start(GAMES[seed % len(GAMES)])
    for _ in range(60):
        if (shown := hana.get()).is_error:
            return
        state, person = shown.json(), random.choice(people)
        words = {
            "table": hana.table,
            "junk": in_an_address(random),
            "match": random.choice([1] * 9 + [2, 2**70]),
        }
        names = random.sample(["seat", "before", "page", "key", "game"], random.choice([0, 0, 0, 1]))
        query = "".join(f"?{name}={in_an_address(random)}" for name in names)
        if random.random() < 0.2:
            path = random.choice(GETS).format(**words) + query
            check(http.get(path, headers=person.headers), path)
            continue
        path, body = _a_post(person, state, random)
        content = as_bytes(mangled(body, random) if random.random() < 0.8 else body, random)
        response = http.post(path.format(**words) + query, content=content, headers=person.headers)
        check(response, (path, query, content))
        if response.is_error and not any(game.get("deadline") for game in state["games"]):
            assert hana.state() == state, (path, content)
    with closing(Reader(data)) as reader:
        if Records(reader, hana.table).exists():  # Whatever came of it all can be imported elsewhere.
            asyncio.run(_import_elsewhere(export_table(reader, hana.table)))


async def _import_elsewhere(export):
    with TemporaryDirectory() as folder:
        async with Tables(Path(folder)) as tables:
            await tables.restore(tables.database.pace.through(export))


def _a_post(person, state, random):
    luck, own = random.random(), person.get()
    if luck < 0.5 and own.is_success and (games := own.json()["games"]):
        offers = games[0]["moves"] + [form["default"] for form in games[0]["forms"]]
        return f"{person.api}/games/{games[0]['id']}/moves", {"move": random.choice(offers or [{}])}
    if luck < 0.6:
        return random.choice(list(OTHER_POSTS.items()))
    path, body = random.choice(list(POSTS.items()))
    if (
        path.endswith(("delete", "close", "hint", "file")) and random.random() < 0.9
    ):  # They end the fun, or are slow.
        return _a_post(person, state, random)
    return f"{person.api}/{path}", body | ({"invite": state["invite"]} if "invite" in body else {})


def no_socket_message_breaks_it_or_makes_a_move(http, _, seed):
    random, hana = Random(seed), Person.host(http)
    with socket_of(hana, max_queue=None) as socket, suppress(ConnectionClosed):
        for _ in range(20):
            socket.recv(20)
            junk = json.dumps(mangled(POSTS["chat"], random))
            socket.send(random.choice([junk, random.randbytes(random.randrange(4500))]))
    assert hana.state()["seq"] == 1


def an_import_is_refused_or_gives_a_table_that_works(http, data, seed):
    random, saved = Random(seed), Path(__file__).parent / "saved" / f"format-{1 + seed % FORMAT}"
    export = json.loads(saved.with_suffix(".json").read_bytes())
    tokens = json.loads(saved.with_suffix(".seats.json").read_bytes())["tokens"]
    keeper = {"Authorization": f"Bearer {owner.serving(data).key}"}
    for _ in range(10):
        part = random.choice(["state", "state", "positions", "positions", *export])
        content = as_bytes(export | {part: mangled(export[part], random)}, random)
        response = http.post("/keeper/tables", content=content, headers=keeper)
        check(response, part)
        if response.is_success:
            table = response.json()["table"]
            person = Person(http, table, {"token": random.choice(tokens)})
            for each in (person.get(), person.page(), person.get("recap"), person.attempt("chat", text="Hi")):
                check(each, (part, each.url))
            assert http.post(f"/keeper/tables/{table}/delete", headers=keeper).is_success


PROPERTIES = [
    no_request_breaks_it_and_a_refusal_changes_nothing,
    no_socket_message_breaks_it_or_makes_a_move,
    an_import_is_refused_or_gives_a_table_that_works,
]
