import sys
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from starlette.testclient import TestClient

from facedown.cli import main
from facedown.web import lan, server
from facedown.web.app import create_app
from facedown.web.settings import Settings


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def open_site(data):
    """The whole site in this process, with no socket."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(TestClient(create_app(Settings(data, **settings))))


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def facedown(monkeypatch, capsys):
    """Runs a command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["facedown", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=exit.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def serve(facedown, data, monkeypatch):
    """`facedown serve` in a thread, where a test can reach inside it. Even `--lan` stays on loopback."""
    listen, running = server.listen, SimpleNamespace()

    def on_loopback(port, everywhere):
        running.everywhere = everywhere
        return listen(port, everywhere=False)

    def in_a_thread(app, listener):
        running.app, running.port = app, listener.getsockname()[1]
        running.uvicorn = uvicorn.Server(server.configure(app))
        running.thread = threading.Thread(target=running.uvicorn.run, args=([listener],))
        running.thread.start()

    def start(*flags):
        running.banner = facedown("serve", "--port", 0, "--data", data, *flags).out
        running.http = httpx.Client(base_url=f"http://127.0.0.1:{running.port}", timeout=30, trust_env=False)
        while running.thread.is_alive() and not running.uvicorn.started:
            time.sleep(0.005)
        return running

    monkeypatch.setattr(server, "listen", on_loopback)
    monkeypatch.setattr(server, "run", in_a_thread)
    monkeypatch.setattr(lan, "lan_address", lambda: "phones.test")
    yield start
    if hasattr(running, "thread"):
        running.http.close()
        running.uvicorn.should_exit = True
        running.thread.join()
