"""The panel in which a pack's maker finds an icon."""

from starlette.requests import Request
from starlette.responses import Response

from facedown.core.icons import search_icons
from facedown.web.packs.chosen import chosen_by
from facedown.web.rendering import page

_BEFORE_A_SEARCH = (
    "anchor axe bird bone book-open bug castle cat cloud-lightning coins compass crown dices droplet "
    "eye feather fish flame flask-conical flower gem ghost hammer heart hourglass key leaf map moon "
    "mountain rocket scroll shield ship skull snowflake sparkles sun sword tent tree-pine wheat wind "
    "zap"
)


async def show(request: Request) -> Response:
    """The one with this `name`, or else the panel that finds them by `words`."""
    drawings, query = chosen_by(request).box.drawings, request.query_params
    if "name" in query:
        return page(request, "packs/icon.html", name=query["name"], drawings=drawings)
    words = query.get("words", "").strip()
    found = search_icons(words, drawings) if words else dict.fromkeys([*drawings, *_BEFORE_A_SEARCH.split()])
    return page(request, "packs/icons.html", found=found, drawings=drawings)
