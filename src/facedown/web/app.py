"""Puts the routes together, and answers each refusal with its status and its sentence."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from facedown.core import IllegalMove, Refusal
from facedown.table import errors
from facedown.table.storage.records import count_tables
from facedown.table.table import DAMAGED
from facedown.table.tables import Tables
from facedown.table.workers import Workers
from facedown.web import admin, api, assets, decks, home, lab, odds, pages
from facedown.web.exchange import json_reply, tables_of
from facedown.web.guard import Guard, Rate
from facedown.web.identity import NotOwner
from facedown.web.live import Sockets
from facedown.web.rendering import page
from facedown.web.repeats import Repeats
from facedown.web.settings import Settings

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


def create_app(settings: Settings) -> Starlette:
    tables = Tables(settings.data)
    workers = Workers(1, queue=8, seconds=30)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with tables:
            yield
        workers.close()

    routes: list[BaseRoute] = [
        *api.routes,
        *pages.routes,
        *home.routes,
        *odds.routes,
        *decks.routes,
        *lab.routes,
        *admin.routes,
        *assets.routes,
        Route("/health", health),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, settings)],
        exception_handlers={
            Refusal: _refused,
            HTTPException: _refused,
            sqlite3.Error: _damaged,
            msgspec.DecodeError: _damaged,
        },
        lifespan=lifespan,
    )
    app.state.settings = settings
    app.state.tables = tables
    app.state.keeper_key = None
    app.state.workers = workers
    app.state.odds_jobs = odds.Jobs(workers)
    app.state.lab_jobs = lab.Jobs()
    app.state.repeats = Repeats()
    app.state.sockets = Sockets()
    app.state.new_tables = Rate(api.NEW_TABLES_A_MINUTE / 60, api.NEW_TABLE_BURST)
    return app


async def health(request: Request) -> Response:
    count_tables(tables_of(request).database)  # Fails if the database cannot be read.
    return json_reply({"ok": True})


async def _damaged(request: Request, fault: Exception) -> Response:
    """A row that is read only now and then, such as an old line of a log, cannot be read."""
    errors.report_fault(None, fault)
    return await _refused(request, errors.Unavailable(DAMAGED))


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        reason = {404: "There is nothing at that address.", 405: "That address takes another method."}.get(
            status, error.detail
        )
    else:
        status, reason = (
            next((code for kind, code in _STATUS.items() if isinstance(error, kind)), 400),
            str(error),
        )
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return page(request, "refused.html", status, reason=reason, ask_for_key=isinstance(error, NotOwner))
    return json_reply({"error": reason}, status)
