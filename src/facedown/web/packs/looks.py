"""How a pack looks, and what is wrong with a draft. All of it may run in a worker, so games go by id."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request

from facedown import registry
from facedown.core import Data, Pack
from facedown.packs import pack_from_data
from facedown.web.packs.outlines import draft_of, outline_of, without_usual_rules
from facedown.web.rendering import jinja
from facedown.web.work import in_a_worker

T = TypeVar("T")

_SMALL_BYTES = 16 * 1024


class Look(Data, frozen=True):
    preview: str
    warnings: Sequence[str]
    words: dict[str, str]
    """The labels of its form that read otherwise in this pack's words."""


async def worked_out(request: Request, work: Callable[..., T], *arguments: object) -> T:
    """A small pack takes less time than a trip to a worker. A large one must not hold up the tables."""
    small = len(msgspec.json.encode(arguments)) <= _SMALL_BYTES
    return work(*arguments) if small else await in_a_worker(request, "files", work, *arguments)


def pack_in(game: str, draft: dict[str, Any]) -> Pack:
    box = registry.find(game)
    return pack_from_data(box, without_usual_rules(box, draft))


def look_of(game: str, pack: Pack) -> Look:
    box = registry.find(game)
    options = box.options_for(pack)
    preview = jinja.get_template("packs/look.html").render(
        box=box, pack=pack, options=options, outline=outline_of(box), draft=draft_of(box, pack)
    )
    words = {label: said for label in outline_of(box).labels() if (said := options.say(label)) != label}
    return Look(preview, list(pack.warnings(options)), words)


def look_of_draft(game: str, draft: dict[str, Any]) -> Look:
    return look_of(game, pack_in(game, draft))
