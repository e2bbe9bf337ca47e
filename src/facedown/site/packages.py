"""Gathers the Python that the browser will run: the wheels, Facedown, and every installed game."""

import gzip
import json
import re
import shutil
from importlib.metadata import entry_points, version
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NOT_FOR_A_BROWSER = shutil.ignore_patterns("__pycache__", "*.pyc", "*.so", "*.pyd", "*.pyi", ".*")
_SERVERS_ONLY = (
    "adapters",
    "cli",
    "conformance",
    "lab/reports",
    "lab/simulation",
    "lab/tuning",
    "web/lab",
    "site/static",
)
_UNUSED_LIBRARY = ("_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/", "pydoc", "doctest", "pdb", "imaplib")
_ASSET = re.compile(r'\b(href|src)="/(?=[\w/]*static/|[\w/]+\.css)')


def gather(wheels: list[Path], folder: Path) -> None:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            wanted = (
                name for name in archive.namelist() if not name.endswith(("linux-gnu.so", ".c", ".pyi"))
            )
            archive.extractall(folder, wanted)
    for inner in folder.rglob("*.zip"):
        _loosen(inner)
    games = entry_points(group="facedown.games")
    for package in {"facedown", *(game.module.partition(".")[0] for game in games)}:
        shutil.copytree(str(files(package)), folder / package, ignore=_NOT_FOR_A_BROWSER)
        _make_assets_relative(folder / package)
    for part in _SERVERS_ONLY:
        shutil.rmtree(folder / "facedown" / part)
    (folder / "facedown/web/compiled").mkdir()
    about = folder / f"facedown-{version('facedown')}.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Name: facedown\nVersion: {version('facedown')}\n")
    listed = "".join(f"{game.name} = {game.value}\n" for game in games)
    (about / "entry_points.txt").write_text(f"[facedown.games]\n{listed}", "utf-8")


def _loosen(archive: Path) -> None:
    """Small files that are alike, such as icons, shrink far more in the bundle than one by one."""
    with ZipFile(archive) as packed:
        held = {name: packed.read(name) for name in packed.namelist()}
    with ZipFile(archive, "w") as loose:
        for name, content in held.items():
            loose.writestr(ZipInfo(name), content)


def _make_assets_relative(package: Path) -> None:
    """Styles, scripts and icons are real files, under a path that only the browser knows."""
    for template in [*package.rglob("*.html"), *package.rglob("*.svg")]:
        text = _ASSET.sub(r'\1="', template.read_text("utf-8"))
        # Packs' pictures are no files at all: see static/pictures.js.
        template.write_text(text.replace('src="/pictures/', 'data-picture="'), "utf-8")


def unpack_library(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as library:
        library.extractall(
            folder, (name for name in library.namelist() if not name.startswith(_UNUSED_LIBRARY))
        )


def contents(folder: Path) -> dict[str, bytes]:
    found = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    return {name: found[name].read_bytes() for name in sorted(found)}


def write_zip(folder: Path, target: Path) -> None:
    """With no dates in it, so that the same files give the same bytes."""
    with ZipFile(target, "w") as archive:
        for name, content in contents(folder).items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def write_bundle(folder: Path, target: Path) -> None:
    """A line of names and sizes, then the files, gzipped. A browser unpacks that without Python's help."""
    held = contents(folder)
    index = json.dumps([(name, len(content)) for name, content in held.items()]).encode()
    target.write_bytes(gzip.compress(b"".join([index, b"\n", *held.values()]), 6, mtime=0))


def licences(folder: Path, pyodide: str) -> str:
    """The notices that must travel with other people's code."""
    parts = [
        f"Facedown is under the MIT licence. This site holds Pyodide {pyodide}, under the Mozilla Public "
        "License 2.0, with its source at https://github.com/pyodide/pyodide; the Python that it contains, "
        "under the Python Software Foundation License; and these libraries."
    ]
    for notice in sorted(folder.glob("*.dist-info/**/LICEN[CS]E*")):
        library = notice.relative_to(folder).parts[0].removesuffix(".dist-info")
        parts.append(f"== {library} ==\n\n{notice.read_text('utf-8')}")
    return "\n\n".join(parts)
