import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import Person


def twice(http, path, **body):
    """Both at once, and neither with the cookies that the other is given."""
    body = {"key": secrets.token_hex(16)} | body
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda _: http.post(path, json=body).raise_for_status().json(), range(2)))


@pytest.mark.parametrize(("path", "body"), [("/api/tables", {"name": "Ana"}), ("/quick", {"game": "market"})])
def test_a_repeated_request_for_a_table_gives_the_same_one(site, path, body):
    first, second = twice(site, path, **body)
    assert first == second
    assert twice(site, path, **body)[0]["table"] != first["table"]


def test_a_repeated_join_gives_one_seat(site):
    host = Person.host(site)
    first, second = twice(site, f"{host.api}/seats", name="Ben", invite=host.state()["invite"])
    assert first == second
    assert [seat["name"] for seat in host.state()["seats"]] == ["Hana", "Ben"]


def test_a_key_that_could_be_guessed_gives_nobody_elses_token(site):
    host = Person.host(site)
    assert host.invite("Ben", key="1").token != host.invite("Ben", key="1").token


def test_a_refused_join_can_be_tried_again_with_its_key(site):
    host, key = Person.host(site), secrets.token_hex(16)
    assert (
        site.post(f"{host.api}/seats", json={"name": "Ben", "invite": "old", "key": key}).status_code == 403
    )
    assert host.invite("Ben", key=key).seat == 2


def test_a_browser_that_joins_from_two_tabs_has_one_seat(site):
    host = Person.host(site)
    body = {"name": "Ben", "invite": host.state()["invite"]}
    for _ in range(2):
        assert site.post(f"{host.api}/seats", json=body, headers={"Facedown-Page": "1"}).json()["seat"] == 2


def test_everyone_who_asks_for_a_rematch_gets_the_same_one(site):
    host = Person.host(site)
    match = host.start("market")
    host.play(match, "finish")
    assert host.post(f"games/{match}/rematch")["id"] == host.post(f"games/{match}/rematch")["id"]
    assert len(host.state()["games"]) == 1


def test_notes_may_have_the_line_ends_of_windows(site):
    host = Person.host(site)
    host.post("notes", text="One\r\nTwo")
    assert host.state()["notes"] == "One\nTwo"
    match = host.start("bonus-draws")
    host.play(match, "write_notes", notes="Three\r\nFour")
    assert "Three\\nFour" in host.get().text
