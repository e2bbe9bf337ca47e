"""Behind a real nginx and a real Caddy, with https and the configurations that owners are given."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from facedown.web import budgets
from tests.hosting.evening import eventually
from tests.support.browser import tap
from tests.support.server import Person

ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs" / "hosting.md"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"This test needs {name}, which is not installed."
        )
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxied(serve, facedown, data, tmp_path):
    """A server for the Wi-Fi at `phones.test`, and for everyone else at `https://cards.test`."""
    nginx, openssl = program("nginx"), program("openssl")
    port = free_port()
    running = serve("--lan", "--public-url", f"https://cards.test:{port}")
    running.public, running.key = (
        f"https://cards.test:{port}",
        facedown("owner-key", "--data", data).out.strip(),
    )

    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=cards.test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "cards.test.key", "-out", "cards.test.crt"]
    subprocess.run([openssl, *certificate.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    for documented, here in [
        ("cards.example.org", "cards.test"),
        ("/etc/ssl", str(tmp_path)),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8000", f"127.0.0.1:{running.port}"),
    ]:
        site = site.replace(documented, here)
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (tmp_path / "nginx.conf").write_text(f"{main} http {{ {folders} {site} }}")

    running.trust = ssl.create_default_context(cafile=tmp_path / "cards.test.crt")
    with (
        subprocess.Popen([nginx, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as process,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}", verify=running.trust, trust_env=False
        ) as running.far,
    ):
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            yield running
        finally:
            process.kill()


def test_a_program_plays_through_https_and_hears_through_wss(proxied):
    assert proxied.far.post("/api/tables", json={"name": "Eve"}).status_code == 401
    hana = Person.host(proxied.far, headers={"Authorization": f"Bearer {proxied.key}"})
    url = str(proxied.far.base_url.copy_with(scheme="wss", path=f"{hana.api}/live"))
    with connect(
        url, ssl=proxied.trust, origin=proxied.public, additional_headers=hana.headers, proxy=None
    ) as live:
        live.recv(10)
        hana.start("market")
        assert json.loads(live.recv(10))["games"][0]["game"] == "market"
    assert "; secure" in hana.page().headers["set-cookie"].lower()


def test_a_client_cannot_choose_the_address_that_its_rate_is_counted_under(proxied):
    owner = {"Authorization": f"Bearer {proxied.key}", "X-Forwarded-For": "192.0.2.7"}
    Person.host(proxied.far, headers=owner)
    assert list(proxied.app.state.budgets._rates[budgets.NEW_TABLES]._buckets) == ["127.0.0.1"]


@pytest.fixture
def behind_caddy(serve, tmp_path):
    """Our Caddyfile, kept to loopback and to a certificate of Caddy's own that the system is not told of."""
    caddy, port = program("caddy"), free_port()
    running = serve("--public-url", f"https://localhost:{port}", "--open")
    here = "local_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nadmin off"
    text = (ROOT / "Caddyfile").read_text().replace("admin off", here).replace(":8000", f":{running.port}")
    (tmp_path / "Caddyfile").write_text(text)
    env = {"DOMAIN": f"localhost:{port}", "HOME": str(tmp_path)}
    running.public, running.log = f"https://localhost:{port}", tmp_path / "caddy.log"
    with (
        running.log.open("w") as log,
        subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env, stderr=log) as process,
    ):
        try:
            eventually(
                lambda: process.poll() is not None or "obtained successfully" in running.log.read_text()
            )
            running.trust = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
            yield running
        finally:
            process.kill()


@pytest.mark.slow
def test_caddy_passes_on_sockets_and_true_addresses_and_logs_no_invite(behind_caddy):
    running = behind_caddy
    visitor = httpx.HTTPTransport(verify=running.trust, local_address="127.0.0.7", retries=5)
    with httpx.Client(base_url=running.public, transport=visitor, trust_env=False) as far:
        hana = Person.host(far, headers={"X-Forwarded-For": "192.0.2.7", "Origin": running.public})
        assert list(running.app.state.budgets._rates[budgets.NEW_TABLES]._buckets) == ["127.0.0.7"]
        assert "; secure" in hana.page().headers["set-cookie"].lower()
        url = str(far.base_url.copy_with(scheme="wss", path=f"{hana.api}/live"))
        with connect(
            url, ssl=running.trust, origin=running.public, additional_headers=hana.headers, proxy=None
        ) as live:
            invite = json.loads(live.recv(10))["invite"]
        running.uvicorn.should_exit = True
        running.thread.join()
        assert far.get(f"/join/{hana.table}/{invite}").status_code == 502
    assert invite not in running.log.read_text()


@pytest.mark.browser
def test_a_phone_on_the_wifi_and_a_friend_far_away_play_at_one_table(proxied, device):
    hana = Person.host(proxied.http, headers={"Authorization": f"Bearer {proxied.key}"})
    links = dict.fromkeys(re.findall(r"https?://[\w.:]+/join/[\w/-]+", hana.page().text))
    assert [link.split("/join")[0] for link in links] == [
        f"http://phones.test:{proxied.port}",
        proxied.public,
    ]
    near, far = device(), device()
    for page, link, name in zip((near, far), links, ("Ana", "Ben"), strict=True):
        page.goto(link)
        page.get_by_role("textbox").first.fill(name)
        page.keyboard.press("Enter")
        page.wait_for_url(f"**/t/{hana.table}")
    hana.start("market", players=[2, 3], rules={"first": "1"})
    tap(far.locator(".game.front [data-move=take]").first, near)
    tap(near.locator(".game.front [data-move=explore]").first, far)
    assert [cookie["secure"] for page in (near, far) for cookie in page.context.cookies()] == [False, True]
