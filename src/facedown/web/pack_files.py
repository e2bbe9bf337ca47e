"""Packs on their way in and out. A worker reads and writes them, so that no table waits."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from facedown import packs, registry
from facedown.core import Box, Pack
from facedown.packs import Bundle
from facedown.packs.limits import LARGEST_PACK, MB
from facedown.table.errors import TooLarge
from facedown.web import budgets
from facedown.web.exchange import download, read_bytes
from facedown.web.work import here_or_in_a_worker, in_a_worker

T = TypeVar("T")


async def read_upload(request: Request, limit: int, work: Callable[..., T], *arguments: object) -> T:
    """What `work` makes of the request's body."""
    with budgets.spending(request, budgets.for_an_upload(request, limit)):
        try:
            content = await read_bytes(request, limit)
        except TooLarge:
            raise TooLarge(f"That file is too large: the limit is {limit // MB} MB.") from None
        return await in_a_worker(request, "files", work, content, *arguments)


async def read_pack_file(request: Request, box: Box | None = None) -> Bundle:
    game, pack, pictures = await read_upload(request, LARGEST_PACK, _read, box and box.id)
    return Bundle(registry.find(game), pack, pictures)


async def read_pack_data(request: Request, box: Box, data: dict[str, Any]) -> Pack:
    return await here_or_in_a_worker(request, _from_data, box.id, data)


async def checked_pack(request: Request, box: Box, pack: Pack) -> Pack:
    """One that we made is read as any other, so that what is saved can be opened again."""
    return await read_pack_data(request, box, msgspec.to_builtins(pack))


async def pack_download(request: Request, bundle: Bundle) -> Response:
    content, ending = await in_a_worker(request, "files", _write, bundle.box.id, bundle.pack, bundle.pictures)
    return download(content, bundle.pack.name + ending, f"application/{ending[1:]}")


# A box cannot be pickled, so these take its id.


def _read(content: bytes, game: str | None) -> tuple[str, Pack, Mapping[str, bytes]]:
    bundle = packs.read_pack(content, registry.find(game) if game else None)
    return bundle.box.id, bundle.pack, bundle.pictures


def _from_data(game: str, data: dict[str, Any]) -> Pack:
    return packs.pack_from_data(registry.find(game), data)


def _write(game: str, pack: Pack, pictures: Mapping[str, bytes]) -> tuple[bytes, str]:
    return packs.write_pack(Bundle(registry.find(game), pack, pictures))
