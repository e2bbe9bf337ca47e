"""A table moves as a file, from the pages. That file holds every secret."""

import pytest

from facedown.web import table_files
from tests.support.server import Person

PUBLIC = "https://cards.example.org"


def take(person):
    return person.http.get(f"/files/{person.table}", headers=person.headers)


def owners_key(facedown, data):
    return {"Authorization": f"Bearer {facedown('owner-key', '--data', data).out.strip()}"}


def taken_away(hana):
    file = take(hana).content
    hana.post("delete")
    return file


def test_a_device_that_holds_every_seat_moves_its_table_and_plays_on(site):
    hana = Person.host(site)
    hana.post("seats/local", name="Ben")
    hana.post("games", game="market")
    before = hana.state()["games"]
    reply = site.post("/files", content=taken_away(hana)).json()
    moved = Person(site, reply["table"], reply)
    assert moved.table == hana.table and moved.state()["games"] == before
    assert site.get(hana.api, headers=hana.headers).status_code == 401


def test_with_a_second_device_at_the_table_only_the_owners_key_gets_the_file(site, facedown, data):
    hana = Person.host(site)
    ben = hana.invite("Ben")
    assert [take(each).status_code for each in (hana, ben)] == [403, 403]
    assert site.get(f"/files/{hana.table}").status_code == 401
    assert "/files/" not in site.get(f"/t/{hana.table}/file", headers=hana.headers).text
    assert site.get(f"/files/{hana.table}", headers=owners_key(facedown, data)).json()["kind"] == "table"


@pytest.mark.parametrize("removed", [True, False])
def test_a_host_does_not_get_the_secrets_of_someone_who_has_gone(site, removed):
    hana = Person.host(site)
    ben = hana.invite("Ben")
    if not removed:
        hana.post("games", game="dramatic-action")
    (hana if removed else ben).post(f"seats/{ben.seat}/remove")
    assert take(hana).status_code == 403


def test_a_file_never_replaces_a_table(site):
    hana = Person.host(site)
    file = take(hana).content
    hana.post("chat", text="Said since")
    assert "already here" in site.post("/files", content=file).json()["error"]
    assert "Said since" in hana.state()["log"][-1]["text"]


def test_on_the_internet_only_the_owner_brings_a_file(open_site, facedown, data):
    site = open_site(public_url=PUBLIC, open_to_all=True)
    file = taken_away(Person.host(site))
    assert "data-upload" not in site.get("/").text
    assert site.post("/files", content=file).status_code == 401
    assert site.post("/files", content=file, headers=owners_key(facedown, data)).status_code == 200


def test_a_file_that_is_too_large_or_is_no_table_is_refused(site, monkeypatch):
    monkeypatch.setattr(table_files, "FILE_BYTES", 2**20)
    assert "the limit is 1 MB" in site.post("/files", content=b" " * (2**20 + 1)).json()["error"]
    assert "not a whole export" in site.post("/files", content=b"name,cost").json()["error"]
