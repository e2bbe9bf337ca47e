"""Styles, scripts and icons."""

from os import PathLike
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from facedown.web.rendering import stylesheet

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""The system's own list cannot be trusted: Windows often calls a script plain text, which no browser runs."""


class Assets(StaticFiles):
    """A folder of files that a browser may keep, as long as it checks them before each use."""

    def file_response(self, full_path: str | PathLike[str], *arguments: Any, **named: Any) -> Response:
        response = super().file_response(full_path, *arguments, **named)
        response.headers["Cache-Control"] = "no-cache"
        if media_type := _TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = media_type
        return response


async def styles(request: Request) -> Response:
    # Its address carries a hash of its content, so it never goes stale.
    return Response(stylesheet(), media_type="text/css", headers={"Cache-Control": "max-age=31536000"})


routes = [Route("/styles.css", styles), Mount("/static", Assets(directory=Path(__file__).parent / "static"))]
