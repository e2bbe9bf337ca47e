"""The server answers only to names that no stranger can own, and to those that its owner gave."""

import mimetypes
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from facedown.table import access
from facedown.table.state import TableState
from facedown.web import hosts, lan
from tests.hosting.evening import socket_of
from tests.support.server import Person

PAGES = ("/", "/decks", "/odds", "/lab", "/decks/house/download?as=csv")


def test_another_sites_name_gets_no_page_and_cannot_post(site):
    for name in ("evil.example", "localhost.evil.example:8000", "127.0.0.1.evil.example.", "[", "a.local.io"):
        for page in PAGES:
            refused = site.get(page, headers={"Host": name, "Accept": "text/html"})
            assert refused.status_code == 403 and "--allow-host" in refused.text
        as_its_page = {"Host": name, "Origin": f"http://{name}"}
        for refused in (
            site.post("/api/tables", json={"name": "Eve"}, headers=as_its_page),
            site.get("/api/games", headers=as_its_page),
        ):
            assert refused.status_code == 403 and "--allow-host" in refused.json()["error"]


def test_local_names_and_addresses_work(site, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Desk.example.org")
    names = "LOCALHOST:8000 localhost. 192.168.1.4:8000 [::1]:8000 desk desk.local desk.lan desk.example.org"
    for name in names.split():
        assert site.get("/decks", headers={"Host": name}).status_code == 200


def test_the_names_that_the_owner_gave_work_and_no_others(serve):
    http = serve("--allow-host", "Desk.fritz.box:8000", "--public-url", "https://cards.example.org").http
    for name, status in [("desk.fritz.box:1", 200), ("cards.example.org", 200), ("example.org", 403)]:
        assert http.get("/", headers={"Host": name}).status_code == status


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Forwarded-Host", "X-Real-IP"])
def test_a_tunnel_without_a_public_url_makes_no_visitor_the_owner(site, header):
    tunnel = {"Host": "localhost", header: "192.0.2.7"}
    for refused in (
        site.get("/decks", headers=tunnel),
        site.post("/api/tables", json={"name": "Eve"}, headers=tunnel | {"Origin": "http://localhost"}),
    ):
        assert refused.status_code == 403 and "--public-url" in refused.json()["error"]


def test_a_program_uses_the_api_under_any_name_and_a_page_gets_no_socket(serve):
    http = serve().http
    http.headers.update({"Host": "tunnel.example", "X-Forwarded-For": "192.0.2.7"})
    hana = Person.host(http)
    assert hana.state()["seq"] == 1 and http.get("/health").is_success
    forwarded = hana.headers | {"X-Forwarded-For": "192.0.2.7"}
    with socket_of(hana, additional_headers=forwarded) as socket:
        assert socket.recv(10)
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(hana, additional_headers=forwarded, origin=str(http.base_url))


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Bücher.example:443/", "https://xn--bcher-kva.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("http://[2001:DB8:0::1]:8080", "http://[2001:db8::1]:8080"),
    ],
)
def test_a_public_url_is_spelled_as_a_browser_spells_it(given, origin):
    assert hosts.as_origin(given) == origin


@pytest.mark.parametrize("flag", ["--allow-host", "--lan-address"])
def test_a_mistaken_name_is_refused(facedown, data, flag):
    assert f"{flag} takes one name" in facedown("serve", "--port", 0, "--data", data, flag, "*").err


LINUX = "Iface\tDestination\tGateway\nvboxnet0\t0038A8C0\t00000000\nwlan0\t00000000\t0100000A\n"
MACOS = "Destination Gateway Flags Netif\ndefault 10.0.0.1 UGScg wlan0\ndefault link#20 UCSIg bridge100\n"
WINDOWS = "Network Destination Netmask Gateway Interface Metric\n 0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.7 35\n"


@pytest.mark.parametrize(
    ("routes", "other"),
    [
        *((routes, "Ethernet 2") for routes in (LINUX, MACOS, WINDOWS)),
        ("", "VirtualBox Host-Only Ethernet Adapter"),
        ("", "VMware Virtual Ethernet Adapter for VMnet8"),
        ("", "Hyper-V Virtual Ethernet Adapter"),
        ("", "bridge100"),
        ("default link#9 UCSg utun4", "utun4"),
    ],
)
def test_phones_are_given_the_wifis_address(monkeypatch, routes, other):
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [("lo", "127.0.0.1"), (other, "192.168.56.1"), ("wlan0", "10.0.0.7")]
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "_routing_table", lambda: routes)
    assert lan.lan_address() == "10.0.0.7"


def test_the_owner_can_choose_the_address_for_phones(serve):
    running = serve("--lan-address", "10.1.2.3")
    assert running.everywhere and f"http://10.1.2.3:{running.port}" in running.banner


def test_a_script_is_a_script_whatever_the_system_calls_it(site, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    for script in ("/static/page.js", "/decks/static/editor.js", "/odds/static/odds.js"):
        assert site.get(script).headers["content-type"].startswith("text/javascript")


def test_no_invite_ends_in_what_a_chat_program_drops_and_those_already_sent_still_work():
    states = [TableState("table", f"{number:064x}") for number in range(300)]
    assert all(access.invite(state)[-1].isalnum() for state in states)
    shortened = next(state for state in states if len(access.invite(state)) == 23)
    for ending in "-_":
        access.check_invite(shortened, access.invite(shortened) + ending)


@pytest.mark.parametrize("body", [b'{"name": "Hana"}', [b'{"name": ', b'"Hana"}']], ids=["whole", "chunked"])
def test_a_post_that_offers_an_upgrade_to_http_2_keeps_its_body(serve, body):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
    with httpx.Client(base_url=serve().http.base_url, headers=offer, trust_env=False) as http:
        for _ in range(2):
            assert "token" in http.post("/api/tables", content=body).json()
        assert http.request("CONNECT", "/").status_code == 400
