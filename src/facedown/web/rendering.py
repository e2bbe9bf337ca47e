"""Jinja, set up once. Everything is escaped, and a game's files are found as `GAME/FILE`."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

import jinja2
import msgspec
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from facedown import registry
from facedown.bots import LEVELS
from facedown.core import GM, Box, Refusal, cards
from facedown.core.colours import colour_classes, colour_styles
from facedown.core.icons import icon_shapes, is_picture
from facedown.core.numbers import fraction, percent
from facedown.core.streams import SHARED_SECRETS
from facedown.core.text import counted, listed, spoken
from facedown.table.unnamed import UNNAMED
from facedown.web.macros import Environment
from facedown.web.nesting import flattened

_WEB = Path(__file__).parent
COMPILED = _WEB / "compiled"
"""Only the edition with no server has it. Its build fills it, as compiling templates there takes seconds."""


def game_file(box: Box, name: str) -> str | None:
    path = files(box.package) / name
    return path.read_text("utf-8") if path.is_file() else None


def _from_a_game(template: str) -> str | None:
    game, _, name = template.partition("/")
    try:
        return game_file(registry.find(game), name)
    except Refusal:
        return None


@cache
def stylesheet() -> str:
    """The frame's styles and every game's, in one request."""
    own = [path.read_text("utf-8") for path in sorted((_WEB / "styles").glob("*.css"))]
    games = [flattened(game_file(box, "style.css") or "") for box in registry.boxes()]
    return "\n".join([colour_styles(), *own, *games])


@cache
def _edition() -> str:
    return hashlib.sha256(stylesheet().encode()).hexdigest()[:10]


def _qr(url: str) -> Markup:
    import segno  # Slow to import, and only a server has addresses to share.

    return Markup(segno.make(url, error="l").svg_inline(omitsize=True, border=2, light="#fff"))


jinja = Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.FileSystemLoader([_WEB / "templates", _WEB]), jinja2.FunctionLoader(_from_a_game)]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=jinja2.FileSystemBytecodeCache(str(COMPILED)) if COMPILED.is_dir() else None,
)
jinja.filters.update(
    json=lambda value: msgspec.json.encode(value).decode(),
    paired=lambda items, find: [(item, find(item)) for item in items],
    counted=counted,
    listed=listed,
    spoken=spoken,
    percent=percent,
    fraction=fraction,
    qr=_qr,
    coloured=colour_classes,
    shapes=icon_shapes,
)
jinja.tests.update(picture=is_picture)
jinja.globals.update(
    GM=GM,
    unnamed=UNNAMED,
    levels=LEVELS,
    cards=cards,
    shared_secrets=SHARED_SECRETS,
    edition=_edition,
    serverless=False,
)
jinja.globals["ui"] = jinja.get_template("ui.html").module


def page(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(jinja.get_template(template).render(request=request, **context), status)
