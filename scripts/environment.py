"""Makes the virtual environments that the scripts run in, with nothing but the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ("pyproject.toml", "setup.py", "README.md", "LICENSE")


def run(*command: object, **variables: str) -> None:
    """Runs a command in the project's folder. If it fails, so does the script."""
    status = subprocess.run([str(part) for part in command], cwd=ROOT, env=os.environ | variables).returncode
    if status:
        sys.exit(status)


def make_environment(folder: Path) -> Path:
    """Gives the path of its Python."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Facedown needs Python 3.11 or later.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists() and subprocess.run([sys.executable, "-m", "venv", "--clear", folder]).returncode:
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    return python


def source_files() -> list[Path]:
    made = ("__pycache__", "facedown.egg-info")
    found = (path for path in (ROOT / "src").rglob("*") if path.is_file() and path.parent.name not in made)
    return sorted(found) + [ROOT / name for name in PACKAGING]


@contextmanager
def clean_source() -> Iterator[Path]:
    """A copy to build from. Compiled modules left in the checkout would hide later edits."""
    with tempfile.TemporaryDirectory() as folder:
        for path in source_files():
            copy = Path(folder, path.relative_to(ROOT))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
        yield Path(folder)


class Stamp:
    """Remembers what a folder was installed from, so that nothing is installed twice."""

    def __init__(self, folder: Path, files: list[Path]) -> None:
        self._path = folder / "installed-from"
        contents = b"".join(str(path).encode() + path.read_bytes() for path in files)
        self._fingerprint = hashlib.sha256(contents).hexdigest()

    def is_current(self) -> bool:
        return self._path.exists() and self._path.read_text() == self._fingerprint

    def write(self) -> None:
        self._path.write_text(self._fingerprint)
