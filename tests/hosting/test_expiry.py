"""Idle tables are deleted only if the owner asks."""

import time
from types import SimpleNamespace

import pytest

from facedown.table import expiry
from facedown.table.tables import Tables
from tests.hosting.evening import eventually
from tests.support.server import Person


@pytest.fixture
def a_month_passes(monkeypatch):
    def wait():
        monkeypatch.setattr(expiry, "time", SimpleNamespace(time=lambda: time.time() + 30 * expiry.DAY))

    monkeypatch.setattr(expiry, "CHECK_SECONDS", 0.001)
    return wait


@pytest.mark.parametrize(("days", "kept"), [(29, False), (31, True)])
def test_a_table_goes_once_it_has_been_idle_for_long_enough_unless_it_is_open(
    site, a_month_passes, days, kept
):
    idle, watched, tables = Person.host(site), Person.host(site), site.app.state.tables
    site.portal.call(lambda: tables._in_use.pop(idle.table).autoplay.cancel())
    a_month_passes()
    site.portal.call(expiry.expire, tables, days)
    assert (idle.get().status_code, watched.get().status_code) == (200 if kept else 404, 200)


def test_the_owner_is_told_what_will_go_and_by_default_nothing_does(data, serve, a_month_passes, monkeypatch):
    monkeypatch.setattr(Tables, "is_in_use", lambda *_: False)
    a_month_passes()
    running = serve()
    hana = Person.host(running.http)
    assert hana.get().is_success and "deleted" not in running.banner
    running.http.close()
    running.uvicorn.should_exit = True
    running.thread.join()
    running = serve("--expire-after", 7)
    assert "idle for 7 days are deleted. In an hour, 1 will go." in running.banner
    eventually(lambda: running.http.get(hana.api).status_code == 404)
