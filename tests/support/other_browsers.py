"""Firefox and WebKit. Playwright cannot drive a system's own builds of those, so Selenium does."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver


def _found(name, path=None):
    if not (path := path or shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed. See .ci/run.")
    return str(path)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _found("firefox", shutil.which("firefox-esr"))
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)  # So that it calls no other machine.
    with webdriver.Firefox(options, webdriver.FirefoxService(_found("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _found(
        "MiniBrowser", next(Path("/usr/lib").glob("*/webkit*/MiniBrowser"), None)
    )
    options.add_argument("--automation")
    program = _found("WebKitWebDriver")
    with _unseen_screen() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _unseen_screen():
    command = [_found("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
