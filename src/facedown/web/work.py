"""Pages' long work, such as an odds question or a PDF. It runs in other processes, so tables never wait."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, TypeVar

import msgspec
from starlette.requests import HTTPConnection

from facedown.table.errors import TooMany
from facedown.table.workers import Workers
from facedown.web.guard import address_of
from facedown.web.identity import is_owner

T = TypeVar("T")
Kind = Literal["odds", "files"]

WAITING = 12
WAITING_AN_ADDRESS = 4
_SMALL_BYTES = 16_000


class Queues:
    """One for each kind of work, for the owner and for guests. Each starts its process when first needed."""

    def __init__(self) -> None:
        self._workers: dict[tuple[Kind, bool], Workers] = {}
        self._waiting: Counter[tuple[Kind, str]] = Counter()

    async def run(self, asker: HTTPConnection, kind: Kind, work: Callable[..., T], *arguments: object) -> T:
        queue, share = (kind, owner := is_owner(asker)), (kind, address_of(asker))
        if queue not in self._workers:
            self._workers[queue] = Workers(1, queue=WAITING, seconds=30)
        if owner:
            return await self._workers[queue].run(work, *arguments)
        if self._waiting[share] >= WAITING_AN_ADDRESS:
            raise TooMany(f"One address can have {WAITING_AN_ADDRESS} such jobs waiting. Try again shortly.")
        self._waiting[share] += 1
        try:
            return await self._workers[queue].run(work, *arguments)
        finally:
            self._waiting -= Counter([share])

    def close(self) -> None:
        for workers in self._workers.values():
            workers.close()


async def in_a_worker(asker: HTTPConnection, kind: Kind, work: Callable[..., T], *arguments: object) -> T:
    queues: Queues = asker.app.state.queues
    return await queues.run(asker, kind, work, *arguments)


async def here_or_in_a_worker(asker: HTTPConnection, work: Callable[..., T], *arguments: object) -> T:
    """Work on a small pack takes less time than a trip to a worker."""
    small = len(msgspec.json.encode(arguments)) <= _SMALL_BYTES
    return work(*arguments) if small else await in_a_worker(asker, "files", work, *arguments)
