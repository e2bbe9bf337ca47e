"""Nobody gets in where they do not belong."""

import json
import re
import signal

import pytest
from websockets.exceptions import InvalidStatus

from facedown.table.storage.reader import FILE
from tests.hosting.evening import closing_code, socket_of
from tests.support.server import Person

PUBLIC = "https://cards.test"


@pytest.mark.parametrize(
    ("flags", "everywhere"), [((), False), (("--public-url", PUBLIC), False), (("--lan",), True)]
)
def test_it_listens_beyond_this_computer_only_with_lan(serve, flags, everywhere):
    running = serve(*flags)
    assert running.everywhere == everywhere
    assert ("http://phones.test:" in running.banner) == everywhere
    assert running.http.get("/health").json() == {"ok": True}


@pytest.mark.parametrize(
    "url", ["cards.test", "ftp://cards.test", "https://a.test/cards", "https://a:port", ""]
)
def test_a_mistaken_public_url_is_refused(facedown, data, url):
    assert "must look like" in facedown("serve", "--port", 0, "--data", data, "--public-url", url).err


def test_a_second_server_is_refused_with_a_reason_and_the_first_goes_on(serve, facedown, data, tmp_path):
    running = serve()
    assert "Another Facedown is using" in facedown("serve", "--port", 0, "--data", data).err
    assert "cannot be used" in facedown("serve", "--port", running.port, "--data", tmp_path / "other").err
    assert facedown("tables", "delete", Person.host(running.http).table, "--yes", "--data", data).status == 0


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", {"name": "Eve"}),
        ("/quick", {"game": "market"}),
        ("/lab/jobs", {}),
        ("/decks/check", {}),
    ],
)
def test_on_the_internet_the_owners_things_need_the_owners_key(open_site, facedown, data, path, body):
    site = open_site(public_url=PUBLIC)
    assert site.post(path, json=body).status_code == 401
    facedown("owner-key", "--data", data)
    for wrong in ("", "Bearer", "Bearer wrong", f"Bearer {(data / 'owner-key.sha256').read_text()}"):
        assert site.post(path, json=body, headers={"Authorization": wrong}).status_code == 401


def test_the_owners_key_works_until_it_is_replaced_and_guests_need_none(open_site, facedown, data):
    site = open_site(public_url=PUBLIC)
    owner = {"Authorization": f"Bearer {facedown('owner-key', '--data', data).out.strip()}"}
    guest = Person.host(site, headers=owner).invite("Ana")
    guest.post("chat", text="Hello")
    assert site.post("/api/tables", json={"name": "Ana"}, headers=guest.headers).status_code == 401
    facedown("owner-key", "--data", data)
    assert site.post("/api/tables", json={"name": "Hana"}, headers=owner).status_code == 401


def test_the_owner_can_open_the_server_to_all(open_site):
    assert Person.host(open_site(public_url=PUBLIC, open_to_all=True)).state()["seq"] == 1


def test_a_token_opens_only_its_own_table_and_is_stored_nowhere(site, data):
    hana, other = Person.host(site), Person.host(site)
    ana = hana.invite("Ana")
    ana.post("chat", key=1, text="Hello")
    assert site.get(other.api, headers=hana.headers).status_code == 401
    stored = b"".join(file.read_bytes() for file in data.glob(f"{FILE}*"))
    assert b"Hello" in stored and not [each for each in (hana, ana) if each.token.encode() in stored]


def test_a_seat_on_a_shared_device_is_not_opened_by_an_empty_token(site):
    hana = Person.host(site)
    seat = hana.post("seats/local", name="Ben")["seat"]
    for headers in ({}, {"Authorization": "Bearer"}):
        assert site.get(f"{hana.api}?seat={seat}", headers=headers).status_code == 401
    assert site.get(f"{hana.api}?seat={seat}", headers=hana.invite("Eve").headers).status_code == 403


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.test", "null", "http://127.0.0.1:1", "http://cards.test"]
)
def test_another_sites_page_can_neither_post_nor_open_a_socket(serve, origin):
    hana = Person.host(serve("--public-url", PUBLIC, "--open").http)
    refused = hana.http.post(
        f"{hana.api}/chat", json={"text": "Hi"}, headers=hana.headers | {"Origin": origin}
    )
    assert refused.status_code == 403 and hana.state()["seq"] == 1
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(hana, origin=origin)
    for own in (PUBLIC, str(hana.http.base_url)):
        with socket_of(hana, origin=own) as socket:
            assert json.loads(socket.recv(10))["seq"] == 1


def test_every_page_has_a_strict_policy_and_is_never_cached(site):
    hana = Person.host(site)
    for page in (hana.page(), *map(site.get, ("/", "/odds", "/decks", "/lab", "/nowhere"))):
        policy = page.headers["content-security-policy"]
        assert (
            "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        )
        assert (page.headers["cache-control"], page.headers["referrer-policy"]) == ("no-store", "same-origin")
        assert not re.search(r"<script(?![^>]*\ssrc=)(?![^>]*json)|\son[a-z]+=\"", page.text)


@pytest.mark.parametrize(("origin", "secure"), [("http://testserver", False), (PUBLIC, True)])
def test_a_seats_cookie_is_hidden_from_scripts_and_secure_only_on_https(open_site, origin, secure):
    site = open_site(public_url=PUBLIC, open_to_all=True)
    made = site.post("/api/tables", json={"name": "Hana"}, headers={"Origin": origin, "Facedown-Page": "1"})
    cookie = made.headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie and ("; secure" in cookie) == secure


def test_removing_a_seat_ends_its_sockets_and_no_others(serve):
    hana = Person.host(serve().http)
    ana = hana.invite("Ana")
    with socket_of(hana) as staying, socket_of(ana) as leaving:
        staying.recv(10), leaving.recv(10)
        hana.post(f"seats/{ana.seat}/remove")
        assert closing_code(leaving) == 4401
        assert json.loads(staying.recv(10))["seq"] == 3
    with pytest.raises(InvalidStatus, match="401"):
        socket_of(ana)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_it_shuts_down_cleanly_and_its_log_holds_no_secret(start_server, facedown, how):
    server = start_server("--public-url", PUBLIC)
    key = facedown("owner-key", "--data", server.data).out.strip()
    hana = Person.host(server.http, headers={"Authorization": f"Bearer {key}"})
    invite, code = hana.state()["invite"], hana.get("transfer").json()["code"]
    for path in (f"/join/{hana.table}/{invite}", f"/move/{hana.table}/{code}", f"/nowhere/{invite}"):
        server.http.get(path)
    assert hana.get(f"games/{hana.start('market')}/odds").is_success  # This starts a worker.
    with pytest.raises(InvalidStatus):
        socket_of(hana, origin="https://elsewhere.test")
    with socket_of(hana) as socket:
        server.process.send_signal(how)
        assert closing_code(socket) == 1012
    assert server.process.wait(20) == (0 if how == signal.SIGTERM else 130)
    printed = server.process.stdout.read()
    assert server.errors.read_text() == ""
    assert not [each for each in (key, invite, code, hana.token) if each in printed]
    left = {file.name for file in server.data.iterdir()}
    assert left == {FILE, "facedown.lock", "facedown.reserve", "owner-key.sha256"}
