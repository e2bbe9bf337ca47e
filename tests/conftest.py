import pytest

from tests.support.server import Person, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all the tests that only need tables of their own."""
    server = Server(tmp_path_factory.mktemp("served") / "data")
    yield server
    server.stop()
    assert "Traceback" not in server.errors.read_text()


@pytest.fixture
def start_server(tmp_path):
    """Servers of a test's own, to restart or to start with flags."""
    started = []

    def start(*flags, **options):
        started.append(Server(tmp_path / f"data-{len(started)}", *flags, **options))
        return started[-1]

    yield start
    for server in started:
        server.kill()


@pytest.fixture
def host(server):
    return Person.host(server.http)


@pytest.fixture(scope="module")
def browser():
    # Not for the whole run: while Playwright is open, its thread cannot run another event loop.
    from playwright.sync_api import sync_playwright

    from tests.support.browser import launch

    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def device(browser):
    from tests.support.browser import Devices

    devices = Devices(browser)
    yield devices
    devices.close()
    assert not devices.problems
