"""The build's trial run in Pyodide. It compiles the templates, and saves all that needs no Python to show."""

import shutil
from importlib.resources import files
from pathlib import Path

from starlette.routing import Mount, Route

from facedown import registry
from facedown.site.inside.edition import Edition
from facedown.web.assets import Assets
from facedown.web.rendering import jinja

_WEB = Path(str(files("facedown.web")))


async def rehearse(edition: Edition, folder: str) -> None:
    _compile_templates()
    out = Path(folder)
    pages = {"/": "front.txt"}  # Not .html, which some hosts would add to.
    for route in edition.app.routes:
        if isinstance(route, Mount) and isinstance(route.app, Assets):
            shutil.copytree(str(route.app.directory), out / route.path[1:], copy_function=shutil.copyfile)
        elif isinstance(route, Route) and route.path.endswith(".css"):
            pages[route.path] = route.path[1:]
    for address, name in pages.items():
        reply = await edition.request("GET", address, {}, b"")
        if reply.status != 200:
            raise RuntimeError(f"{address} cannot be shown.")
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(reply.body)


def _compile_templates() -> None:
    folders = {"": _WEB / "templates", **{f"{each.name}/": each for each in _WEB.iterdir()}}
    del folders["templates/"]
    folders |= {f"{box.id}/": Path(str(files(box.package))) for box in registry.boxes()}
    for prefix, folder in folders.items():
        for file in [*folder.rglob("*.html"), *folder.glob("cover.svg")]:
            jinja.get_template(prefix + file.relative_to(folder).as_posix())
