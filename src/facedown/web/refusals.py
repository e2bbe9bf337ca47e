"""Answers each refusal with its status and its sentence: as a page for a browser, and otherwise as JSON."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from facedown.core import IllegalMove, Refusal
from facedown.packs import BadPack
from facedown.table import errors
from facedown.table.table import DAMAGED
from facedown.web.exchange import json_reply
from facedown.web.identity import NotOwner
from facedown.web.rendering import page

_STATUS: dict[type[Refusal], int] = {
    errors.Unknown: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Stale: 409,
    IllegalMove: 409,
    errors.TooLarge: 413,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}
_REASONS = {404: "There is nothing at that address.", 405: "That address takes another method."}


async def refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, reason = error.status_code, _REASONS.get(error.status_code, error.detail)
    else:
        status = next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 400)
        reason = str(error)
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        return page(request, "refused.html", status, reason=reason, ask_for_key=isinstance(error, NotOwner))
    if isinstance(error, BadPack):
        return json_reply({"error": reason, "problems": [each._asdict() for each in error.problems]}, status)
    return json_reply({"error": reason}, status)


async def damaged(request: Request, fault: Exception) -> Response:
    """A row that is read only now and then, such as an old line of a log, cannot be read."""
    errors.report_fault(None, fault)
    return await refused(request, errors.Unavailable(DAMAGED))
