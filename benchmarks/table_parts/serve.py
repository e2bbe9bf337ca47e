"""`facedown serve`, with a slower disk if asked, and a window on which tables are in memory."""

import asyncio
import gc
import os
import time

from starlette.responses import JSONResponse
from starlette.routing import Route

from facedown.cli import main
from facedown.table.storage.database import Database
from facedown.table.tables import IDLE_SECONDS
from facedown.web import api

commit = Database._commit


def slow_commit(database):
    time.sleep(float(os.environ["COMMIT_SECONDS"]))
    commit(database)


async def an_idle_minute_passes(request):
    """Gives the number of tables that are still in memory afterwards."""
    tables = request.app.state.tables
    for table in tables._in_use:
        tables._in_use[table].asked -= IDLE_SECONDS
    tables._let_idle_tables_go()
    for _ in range(10):  # A cancelled task takes several turns of the loop to end, however long each is.
        await asyncio.sleep(0.001)
    gc.collect()
    return JSONResponse(len(tables._alive))


if __name__ == "__main__":
    if "COMMIT_SECONDS" in os.environ:
        Database._commit = slow_commit
    api.routes.append(Route("/idle", an_idle_minute_passes))
    main()
