"""Puts the routes together."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from facedown.core import Refusal
from facedown.table.expiry import keep_expiring
from facedown.table.storage.database import Database
from facedown.table.storage.records import count_tables
from facedown.table.tables import Tables
from facedown.web import (
    admin,
    api,
    assets,
    decks,
    game_packs,
    home,
    odds,
    packs,
    pages,
    pictures,
    table_files,
)
from facedown.web.budgets import Budgets
from facedown.web.exchange import json_reply, tables_of
from facedown.web.guard import Guard
from facedown.web.live import Sockets
from facedown.web.pacing import Pacing
from facedown.web.refusals import damaged, refused
from facedown.web.repeats import Repeats
from facedown.web.settings import Settings
from facedown.web.work import Queues


def create_app(settings: Settings, storage: Callable[[Path], Database] = Database) -> Starlette:
    tables = Tables(settings.data, storage)
    queues = Queues()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with tables:
            days = settings.expire_days
            expiring = asyncio.create_task(keep_expiring(tables, days)) if days else None
            yield
            if expiring:
                expiring.cancel()
        queues.close()

    routes: list[BaseRoute] = [
        *game_packs.routes,
        *api.routes,
        *pictures.routes,
        *pages.routes,
        *home.routes,
        *odds.routes,
        *packs.routes,
        *decks.routes,
        *table_files.routes,
        *admin.routes,
        *assets.routes,
        Route("/health", health),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, settings)],
        exception_handlers={
            Refusal: refused,
            HTTPException: refused,
            sqlite3.Error: damaged,
            msgspec.DecodeError: damaged,
        },
        lifespan=lifespan,
    )
    app.state.settings = settings
    app.state.tables = tables
    app.state.keeper_key = None
    app.state.queues = queues
    app.state.odds_jobs = odds.Jobs()
    app.state.repeats = Repeats()
    app.state.sockets = Sockets()
    app.state.budgets = Budgets()
    app.state.pacing = Pacing()
    if not settings.serverless:
        _add_lab(app)
    return app


def _add_lab(app: Starlette) -> None:
    from facedown.web import lab  # Its jobs are other programs, which a browser cannot start.

    app.router.routes += lab.routes
    app.state.lab_jobs = lab.Jobs()
    app.state.guests_lab_jobs = lab.Jobs()


async def health(request: Request) -> Response:
    database = tables_of(request).database
    count_tables(database)  # Fails if the database cannot be read.
    if not await database.can_write():
        return json_reply({"ok": False, "error": "Moves cannot be saved. Is the disk full?"}, 503)
    return json_reply({"ok": True})
