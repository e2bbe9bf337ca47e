"""Carries a browser's packs to another device, by a link that holds its secrets."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.table.access import hashed
from facedown.table.errors import NotFound, TooMany
from facedown.web.exchange import json_reply, settings_of, tables_of
from facedown.web.identity import is_owner, require_owner, set_cookie
from facedown.web.rendering import page
from facedown.web.shelves import DECKS_COOKIE, MOST_SECRETS, secrets_in, secrets_of


async def link_panel(request: Request) -> Response:
    require_owner(request)
    secrets = ".".join(secrets_of(request))
    link = secrets and f"{settings_of(request).public_url}/packs/carry/{secrets}"
    return page(request, "packs/carry_link.html", link=link, owner=is_owner(request))


async def arrive(request: Request) -> Response:
    """Asks first: whoever made the link will see the packs that this browser goes on to make."""
    require_owner(request)
    carried = secrets_in(request.path_params["secrets"])
    packs = tables_of(request).shelf.seen_by([hashed(secret) for secret in carried]).packs()
    if not packs:
        raise NotFound("That link leads to no packs. It may have been cut short.")
    if request.method != "POST":
        return page(request, "packs/carry.html", packs=packs)
    secrets = dict.fromkeys([*carried, *secrets_of(request)])
    if len(secrets) > MOST_SECRETS:
        raise TooMany(f"A browser can hold the packs of at most {MOST_SECRETS} others.")
    response = json_reply({})
    set_cookie(request, response, DECKS_COOKIE, ".".join(secrets))
    return response


routes = [
    Route("/packs/carry", link_panel),
    Route("/packs/carry/{secrets}", arrive, methods=["GET", "POST"]),
]
