"""The source of the release, unpacked from git, to run beside the present one."""

import os
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "1e72668"

_scratch = TemporaryDirectory(prefix="facedown-release-")


@cache
def unpacked(commit: str = RELEASE) -> Path:
    """A folder with all of a commit's files. It lasts until this process ends."""
    folder = Path(_scratch.name, commit)
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def environment(tree: Path = ROOT) -> dict[str, str]:
    """For a child process that is to import Facedown from `tree`."""
    return os.environ | {"PYTHONPATH": str(tree / "src")}
