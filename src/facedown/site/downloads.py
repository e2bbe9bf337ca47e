"""Gets Pyodide with npm and the wheels with pip, so that each uses whichever registry it is set up for."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from facedown.core import Refusal

_PINS = tomllib.loads((files("facedown.site") / "pins.toml").read_text("utf-8"))
PYODIDE = _PINS["pyodide"]
WHEELS: dict[str, str] = _PINS["wheels"]


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Refusal(
        f"Building the site needs {name}, which is not installed. It needs Node 20 or later, npm and pip. "
        "Playing and serving need none of them."
    )


def run(doing: str, *command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if line.strip() and "log of this run" not in line]
        raise Refusal(f"{doing} failed: {said[-1].strip() if said else 'it gave no reason'}")


def pyodide(cache: Path) -> Path:
    """Its package, as npm ships it."""
    name = f"pyodide-{PYODIDE['version']}.tgz"
    if not _is_sound(cache / name, PYODIDE["sha256"]):
        command = [program("npm"), "pack", "--ignore-scripts", f"pyodide@{PYODIDE['version']}"]
        _fetch("Getting Pyodide with npm", command, {name: PYODIDE["sha256"]}, cache)
    return cache / name


def wheels(cache: Path) -> list[Path]:
    if missing := {name: sha256 for name, sha256 in WHEELS.items() if not _is_sound(cache / name, sha256)}:
        pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [program("pip")]
        command = [
            *(*pip, "download", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check"),
            f"--python-version={PYODIDE['python']}",
            *(f"--platform={platform}" for platform in PYODIDE["platforms"]),
            *("==".join(name.split("-")[:2]) for name in missing),
        ]
        _fetch("Getting the wheels with pip", command, missing, cache)
    return [cache / name for name in WHEELS]


def _fetch(doing: str, command: list[str], hashes: dict[str, str], cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as folder:
        run(doing, *command, folder=Path(folder))
        for name, sha256 in hashes.items():
            if not _is_sound(Path(folder) / name, sha256):
                raise Refusal(f"The download of {name} does not have its pinned hash, so it was not used.")
            (Path(folder) / name).replace(cache / name)


def _is_sound(file: Path, sha256: str) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == sha256
