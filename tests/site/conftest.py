import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.file_server import FileServer


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """One build for the whole run, however many processes share it. FACEDOWN_SITE may name a ready one."""
    if ready := os.environ.get("FACEDOWN_SITE"):
        return Path(ready)
    if not (shutil.which("node") and shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node and npm are not installed. See .ci/run.")
    fcntl = pytest.importorskip("fcntl")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            subprocess.run([sys.executable, "-m", "facedown", "site", "--out", shared / "site"], check=True)
    return shared / "site"


@pytest.fixture
def files(built):
    files = FileServer(built)
    yield files
    files.stop()
    assert [path for path in files.asked if not path.startswith((files.path, "/favicon"))] == []
