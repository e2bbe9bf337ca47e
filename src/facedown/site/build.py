"""Builds the folder. All but three of its files are in folders named after their content, so a browser can
never mix two builds, and a new one costs only what has changed."""

import hashlib
import json
import os
import re
import shutil
import tarfile
from collections.abc import Callable
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from facedown.core import Refusal
from facedown.site import downloads, packages
from facedown.web.guard import CONTENT_POLICY

_HERE = Path(__file__).parent
_MARK = "// Facedown's service worker."
_AT_THE_TOP = ("manifest.json", "index.html", "sw.js")
"""In the order in which they are written: the last one tells browsers that there is a new build."""
_NAMED_BY_CONTENT = re.compile(r"(app|python)-[0-9a-f]{12}")
_RUNTIME = {  # Many hosts do not know that .mjs is a script.
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def build(out: Path, cache: Path, source: str = "", tell: Callable[[str], None] = print) -> dict[str, int]:
    """Gives each file of the site with its size. `source` is where visitors can get the whole of Facedown."""
    try:
        _check_replaceable(out)
        node = downloads.program("node")
        tell("Getting Pyodide and the libraries.")
        pyodide, wheels = downloads.pyodide(cache), downloads.wheels(cache)
        with TemporaryDirectory() as folder:
            work = Path(folder)
            unpack_pyodide(pyodide, work / "package")
            packages.unpack_library(work / "package/python_stdlib.zip", work / "library")
            packages.gather(wheels, work / "packages")
            tell("Compiling, and trying every game.")
            compiled = cache.absolute() / f"compiled-{downloads.PYODIDE['version']}"
            compiled.mkdir(exist_ok=True)
            shutil.copy(_HERE / "prepare.js", work / "prepare.mjs")
            downloads.run("Running the games in Pyodide", node, "prepare.mjs", compiled, source, folder=work)
            site = _assemble(work, source)
            _publish(site, out)
            return {name: len(content) for name, content in packages.contents(site).items()}
    except OSError as error:
        raise Refusal(f"The site could not be built: {error}.") from None


def unpack_pyodide(package: Path, folder: Path) -> None:
    folder.mkdir()
    with tarfile.open(package) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(content.read())


def _check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Refusal(f"{out} is a file. Name a folder for the site.")
    if not _is_a_site(out) and (taken := [name for name in _AT_THE_TOP if (out / name).exists()]):
        raise Refusal(
            f"{out / taken[0]} is not from a Facedown site, so it was left alone. Name a new folder."
        )


def _is_a_site(folder: Path) -> bool:
    return (folder / "sw.js").is_file() and (folder / "sw.js").read_bytes().startswith(_MARK.encode())


def _assemble(work: Path, source: str) -> Path:
    site, app, runtime = work / "site", work / "app", work / "python"
    site.mkdir()
    runtime.mkdir()
    for name, served_as in _RUNTIME.items():
        shutil.copyfile(work / "package" / name, runtime / served_as)
    packages.write_zip(work / "library", runtime / "python_stdlib.zip")
    python = _settle(runtime, site)

    shutil.copytree(_HERE / "static", app / "site", ignore=shutil.ignore_patterns(*_AT_THE_TOP))
    (app / "site/navigation.js").replace(app / "static/navigation.js")
    _make_imports_relative(app)
    packages.write_bundle(work / "packages", app / "packages.bin")
    (app / "licences.txt").write_text(
        packages.licences(work / "packages", downloads.PYODIDE["version"]), "utf-8"
    )
    lock = json.loads((work / "package/pyodide-lock.json").read_bytes()) | {"packages": {}}
    _fill(app / "site/built.js", built=json.dumps({"python": python, "lock": lock, "source": source}))
    policy = CONTENT_POLICY.replace("base-uri 'none'; frame-ancestors 'none'", "base-uri 'self'")
    _fill(app / "site/frame.html", policy=policy.replace("img-src", "img-src blob:"))
    add_app(app, site)
    return site


def add_app(app: Path, site: Path) -> None:
    """Moves that folder into the site, and writes the files at the top, which lead to it."""
    described = (app / "static/manifest.json").read_text("utf-8")
    name = _settle(app, site)
    manifest = json.loads(described.replace('"/static/', f'"{name}/static/'))
    (site / "manifest.json").write_text(json.dumps(manifest | {"start_url": "./#/solo", "scope": "./"}))
    _fill(site / "index.html", app=name)
    listed = {file: (len(content), _digest(content)) for file, content in packages.contents(site).items()}
    _fill(site / "sw.js", built=json.dumps({"app": name, "files": listed}))


def _make_imports_relative(app: Path) -> None:
    for script in app.rglob("*.js"):
        up = Path(os.path.relpath(app, script.parent)).as_posix()
        text = re.sub(r'\b(from |import |import\()"/', rf'\1"{up}/', script.read_text("utf-8"))
        script.write_text(text, "utf-8")


def _fill(target: Path, **values: str) -> None:
    text = (_HERE / "static" / target.name).read_text("utf-8")
    target.write_text(Template(text).safe_substitute(values), "utf-8")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _settle(folder: Path, site: Path) -> str:
    """Moves it into the site, named after its content."""
    listed = [(name, _digest(content)) for name, content in packages.contents(folder).items()]
    return folder.rename(site / f"{folder.name}-{_digest(json.dumps(listed).encode())[:12]}").name


def _publish(site: Path, out: Path) -> None:
    """Anything else in `out`, such as a CNAME, stays."""
    earlier = (
        [each for each in out.iterdir() if _NAMED_BY_CONTENT.fullmatch(each.name)] if _is_a_site(out) else []
    )
    for folder in filter(Path.is_dir, site.iterdir()):
        shutil.copytree(folder, out / folder.name, dirs_exist_ok=True)
    for name in _AT_THE_TOP:
        shutil.copyfile(site / name, out / name)
    for folder in earlier:
        if not (site / folder.name).exists():
            shutil.rmtree(folder)
