"""How a pack looks, and what its maker should be warned of."""

from collections.abc import Sequence

from starlette.requests import Request

from facedown import registry
from facedown.core import Box, Data, Options, Pack
from facedown.web.packs.outlines import draft_of, outline_of
from facedown.web.rendering import jinja
from facedown.web.work import here_or_in_a_worker


class Look(Data, frozen=True):
    preview: str
    warnings: Sequence[str]
    words: dict[str, str]
    """The labels of its form that read otherwise in this pack's words."""


async def look_of(request: Request, box: Box, pack: Pack) -> Look:
    """Its options count towards its size: a short pack may ask for thousands of copies of a card."""
    return await here_or_in_a_worker(request, _drawn, box.id, pack, box.options_for(pack))


def _drawn(game: str, pack: Pack, options: Options) -> Look:
    box = registry.find(game)
    preview = jinja.get_template("packs/look.html").render(
        box=box, pack=pack, options=options, outline=outline_of(box), draft=draft_of(box, pack)
    )
    words = {label: said for label in outline_of(box).labels() if (said := options.say(label)) != label}
    return Look(preview, list(pack.warnings(options)), words)
