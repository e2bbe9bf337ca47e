"""Each test module names an `EXAMPLE`, whose folder has its game's id."""

import os
import shutil
import subprocess
import sys

import pytest

from facedown import registry


@pytest.fixture(scope="module")
def site(request, tmp_path_factory):
    """A folder that pip has installed the example into. It builds from a copy, to leave no litter."""
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(request.module.EXAMPLE, folder / "source")
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, "-m", "pip", *install, folder / "site", source], check=True)
    return folder / "site"


@pytest.fixture
def box(request, site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")]))
    registry._entries.cache_clear()
    yield registry.find(request.module.EXAMPLE.name)
    registry._entries.cache_clear()
    registry.find.cache_clear()
