"""Past each limit comes a 4xx that names it, and real use stays within them."""

import re
from contextlib import ExitStack, suppress
from pathlib import Path
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from facedown.table import limits
from facedown.web import api, budgets, exchange, game_packs, guard, live, packs, protocol, work
from tests.hosting.evening import closing_code, eventually, socket_of, until_refused
from tests.hosting.fuzzing import POSTS
from tests.support.server import Person

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("path", "content", "status", "reason"),
    [
        ("chat", b" " * (exchange.BODY_BYTES + 1), 413, "256 KB"),
        ("chat", iter([b" " * 1024] * 300), 413, "256 KB"),
        ("games", b'{"rules": ' + b"[" * 17 + b"]" * 17 + b"}", 400, "16 levels"),
        ("games", b"[" * 200_000, 400, "16 levels"),
        ("chat", b'{"text": "%s"}' % (b"x" * 501), 400, "500 characters"),
        ("notes", b'{"text": "%s"}' % (b"x" * 10_001), 400, "10,000 characters"),
        ("seats/me", b'{"name": "%s"}' % (b"x" * 41), 400, "40 characters"),
        (f"games/{'9' * 5000}/undo", b"{}", 414, "4,000 characters"),
    ],
    ids=range(8),
)
def test_what_is_too_large_is_refused_and_changes_nothing(site, path, content, status, reason):
    hana = Person.host(site)
    response = site.post(f"{hana.api}/{path}", content=content, headers=hana.headers)
    assert response.status_code == status and reason in response.json()["error"]
    assert hana.state()["seq"] == 1


def test_seats_games_and_requests_for_a_seat_run_out(site):
    hana = Person.host(site)
    claim = {"seat": hana.invite("Ana").seat, "invite": hana.state()["invite"]}
    for request, room, limit in [
        (lambda: hana.attempt("games", game="market"), limits.GAMES, limits.GAMES),
        (lambda: hana.attempt("seats/local", name="Ben"), limits.SEATS - 2, limits.SEATS),
        (lambda: hana.attempt("claims", **claim), limits.CLAIMS, limits.CLAIMS),
    ]:
        done, status, reason = until_refused(request, limit)
        assert (done, status) == (room, 429) and f"at most {limit}" in reason.lower()


def test_a_game_masters_characters_run_out(site):
    hana = Person.host(site)
    match = hana.start("bonus-draws")
    move = hana.offer(match, "bring_in")
    _, status, reason = until_refused(lambda: hana.attempt("games/1/moves", move=move | {"copies": 7}), 9)
    assert status == 409 and "the limit is 24" in reason


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"facedown.table.limits.TABLES": 3}, "at most 3 tables"),
        ({"facedown.web.budgets.NEW_TABLES": budgets.Budget(3, 0, "new tables")}, "tables a minute"),
        (
            {"facedown.web.guard.REQUEST_BURST": 3, "facedown.web.guard.REQUESTS_A_SECOND": 0},
            "requests a second",
        ),
    ],
)
def test_tables_and_requests_run_out(open_site, monkeypatch, changes, reason):
    for name, value in changes.items():
        monkeypatch.setattr(name, value)
    site = open_site()
    done, status, said = until_refused(lambda: site.post("/api/tables", json={"name": "Hana"}), 3)
    assert (done, status) == (3, 429) and reason in said


def test_a_rate_refills_with_time_and_each_address_has_its_own(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(guard, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    rate = guard.Rate(guard.REQUESTS_A_SECOND, guard.REQUEST_BURST)
    one, other = "one", "other"
    assert sum(rate.allows(one) for _ in range(9000)) == guard.REQUEST_BURST and rate.allows(other)
    for _ in range(60):  # A minute of a script, faster than the server can go.
        now[0] += 1
        assert all(rate.allows(one) for _ in range(guard.REQUESTS_A_SECOND))


def test_sockets_run_out_for_a_seat_and_in_all_and_come_back(serve, monkeypatch):
    monkeypatch.setattr(live, "SOCKETS_A_SEAT", 2)
    monkeypatch.setattr(live, "SOCKETS", 3)
    running = serve()
    hana = Person.host(running.http)
    ana = hana.invite("Ana")
    with ExitStack() as sockets:
        for person, room, reason in [(hana, 2, b"at most 2 live"), (ana, 1, b"at most 3 live")]:
            for _ in range(room):
                sockets.enter_context(socket_of(person))
            with pytest.raises(InvalidStatus, match="429") as refused:
                socket_of(person)
            assert reason in refused.value.response.body
    eventually(lambda: running.app.state.sockets.total == 0)


def test_a_socket_that_says_too_much_is_closed(serve):
    hana = Person.host(serve().http)
    for messages, code in [(["x" * 5000], 1009), (["again"] * (live.MESSAGES_A_MINUTE + 30), 1008)]:
        with socket_of(hana, max_queue=None) as socket:
            with suppress(ConnectionClosed):
                for message in messages:
                    socket.send(message)
            assert closing_code(socket) == code


def test_a_body_that_never_arrives_is_given_up_on(serve, monkeypatch):
    monkeypatch.setattr(exchange, "BODY_SECONDS", 0.05)
    with create_connection(("127.0.0.1", serve().port), timeout=20) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        assert connection.recv(99).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize(
    "opening",
    [
        b"GET /health HTTP/1.1\r\nHost: x\r\nPadding: ",
        b"GET /health?",
        b"POST /api/tables HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nPadding: ",
    ],
    ids=["header", "address", "trailer"],
)
def test_headers_without_an_end_are_refused(serve, opening):
    with create_connection(("127.0.0.1", serve().port), timeout=5) as connection:
        connection.sendall(opening.ljust(protocol.HEADER_BYTES + 1, b"x"))
        assert connection.recv(999).endswith(b"the limit is 64 KB.")


def test_long_headers_and_bodies_do_not_add_up_on_one_connection(serve):
    hana = Person.host(serve().http)
    padded = hana.headers | {"Padding": "x" * (protocol.HEADER_BYTES - 1000)}
    for _ in range(3):
        body = b'{"text": "Hello"}'.ljust(exchange.BODY_BYTES)
        assert hana.http.post(f"{hana.api}/chat", content=body, headers=padded).status_code == 200
        assert hana.http.get(hana.api, headers=padded).status_code == 200


def test_the_manual_gives_the_limits_as_they_are():
    manual = (DOCS / "hosting.md").read_text("utf-8")
    for limit in [
        f"body | {exchange.BODY_BYTES // 1024} KB",
        f"nesting | {exchange.BODY_DEPTH} levels",
        f"arrive | {exchange.BODY_SECONDS} seconds",
        f"headers | {protocol.HEADER_BYTES // 1024} KB",
        f"address | {guard.LONGEST_ADDRESS:,} characters",
        f"{guard.REQUESTS_A_SECOND:,} a second, after a burst of {guard.REQUEST_BURST:,}",
        f"{budgets.NEW_TABLES.a_minute} a minute, after a burst of {budgets.NEW_TABLES.burst:,}",
        *(
            f"| {kind} | {talk.burst:,}, then {talk.a_minute:,} a minute | "
            f"{text.burst:,} KB, then {text.a_minute:,} KB a minute |"
            for (kind, talk), text in zip(budgets.TALK.items(), budgets.TEXT.values(), strict=True)
        ),
        f"{work.WAITING} of each kind, and {work.WAITING_AN_ADDRESS} from one",
        f"server | {limits.TABLES:,}; guests can add none past {limits.GUESTS_TABLES:,} |",
        f"{budgets.NEW_DECKS.a_minute} a minute, after a burst of {budgets.NEW_DECKS.burst:,}",
        f"Seats at a table | {limits.SEATS} |",
        f"Games at a table | {limits.GAMES} |",
        f"for a seat | {limits.CLAIMS} |",
        f"{live.SOCKETS_A_SEAT} for a seat, and {live.SOCKETS:,} in all",
        f"socket | {live.MESSAGES_A_MINUTE} a minute",
        f"read | {live.SEND_SECONDS} seconds",
        f"{limits.DECKS} for a maker, with {limits.DECK_VERSIONS} versions of each",
        f"{limits.GUESTS_DECKS:,} for all guests",
        f"{limits.GUESTS_PICTURE_BYTES // 2**20:,} MB for all guests",
        f"kept for {limits.DRAFT_PICTURE_DAYS} days",
        *(
            f"{each.a_minute:,} KB a minute, after a burst of {each.burst:,} KB"
            for each in (budgets.UPLOADS, budgets.PICTURES)
        ),
        f"as saved | {limits.ROW_BYTES // 2**20} MB",
    ]:
        assert limit in manual


def test_the_manual_lists_every_route_and_the_fuzzer_posts_to_each():
    served = set()
    for route in [*api.routes, *game_packs.api_routes]:
        for inner in getattr(route, "routes", [route]):
            path = route.path + (inner.path if inner is not route else "")
            path = (
                path.replace(":int", "").replace("/api/tables/{table}", "T").replace("T/games/{match}", "G")
            )
            served.add(f"{min(getattr(inner, 'methods', ['WS']))} {path}")
    listed = set(re.findall(r"^\| `([A-Z]+ \S+)`", (DOCS / "api.md").read_text("utf-8"), re.MULTILINE))
    of_packs = {each for each in listed if each.split()[1].startswith(("P/", "/packs/"))}
    assert listed - of_packs == served | {"GET /health"}
    pages = {f"{method} {each.path}" for each in packs.routes for method in getattr(each, "methods", ())}
    assert {each.partition("?")[0].replace("P/", "/packs/{pack}/") for each in of_packs} <= pages
    assert len([route for route in served if route.startswith(("POST T", "POST G"))]) == len(POSTS)


def test_the_manuals_example_plays_a_game_at_full_speed(serve, capsys):
    example = re.search(r"```py\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)[1]
    exec(example.replace('localhost:8000"', f'127.0.0.1:{serve().port}", trust_env=False'), {})
    assert "'ending'" in capsys.readouterr().out
