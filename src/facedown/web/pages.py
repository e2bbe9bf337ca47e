"""The pages of a table, and the panels that open over them."""

from msgspec import DecodeError
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from facedown import registry
from facedown.core import Pack, Refusal
from facedown.core.story.move import PREPARE
from facedown.table import access
from facedown.table.commands.roles import can_be_a_bot
from facedown.table.errors import Unknown
from facedown.table.real.handling import layout
from facedown.table.views import log_page
from facedown.web.exchange import query_number, tables_of
from facedown.web.identity import SEAT_COOKIE, remember, seated, table_of, token_for
from facedown.web.pack_choices import choice_in, first_choice, offered
from facedown.web.packs.chosen import asked_for
from facedown.web.rendering import page
from facedown.web.shelves import shelf_at
from facedown.web.table_page import TablePage


def _table_page(request: Request) -> TablePage:
    return TablePage(request, *seated(request), screen=request.query_params.get("page") == "screen")


async def table_page(request: Request) -> Response:
    table = table_of(request)
    token = token_for(request, table.id)
    if claim := access.claim_for(table.state, token):
        return page(request, "waiting.html", claim=claim, name=table.state.seat(claim.seat).name)
    table.seat_for(token)
    try:
        shown = _table_page(request)
    except Refusal:  # The seat that this device was playing as has gone.
        return RedirectResponse(request.url.path)
    response = HTMLResponse(shown.html("table.html", request=request))
    remember(request, response, SEAT_COOKIE + table.id, token)  # A campaign outlasts any one cookie.
    return response


async def join(request: Request) -> Response:
    table, invite = table_of(request), request.path_params["invite"]
    try:
        seat = table.seat_for(token_for(request, table.id))
    except Unknown:
        access.check_invite(table.state, invite)
        return page(request, "join.html", state=table.state, invite=invite)
    return RedirectResponse(f"/t/{table.id}{'?page=screen' * seat.screen}")


async def transfer(request: Request) -> Response:
    table, code = table_of(request), request.path_params["code"]
    return page(
        request,
        "transfer.html",
        state=table.state,
        code=code,
        seat=access.seat_to_transfer(table.state, code),
    )


def panel(template: str) -> Route:
    async def endpoint(request: Request) -> Response:
        return HTMLResponse(TablePage(request, *seated(request)).html(f"panels/{template}.html"))

    return Route(f"/t/{{table}}/{template}", endpoint)


async def start_panel(request: Request) -> Response:
    """With `?like=`, it begins from a game on the table. With `?pack=`, it has that pack and its options."""
    shown = _table_page(request)
    shelf = shelf_at(request, *seated(request))
    box = registry.find(request.path_params["game"])
    asked = query_number(request, "like")
    like = next((match for match in shown.state.matches if (match.id, match.game) == (asked, box.id)), None)
    packs = offered(box, shelf)
    chosen = next((each for each in packs if str(each) == request.query_params.get("pack")), None)
    first = choice_in(like, packs, shown.table.records) if like else first_choice(box, shelf, shown.state)
    options = shown.table.records.options(like) if like and chosen is None else None
    chosen = chosen or first
    if options is None:
        try:
            options = box.options_for(shelf.chosen(box, chosen).pack)
        except (Refusal, DecodeError):  # Starting it says why. The other packs must stay within reach.
            options = box.options()
    packs = {first: packs[first]} | packs
    return HTMLResponse(
        shown.html("panels/start.html", box=box, like=like, options=options, packs=packs, chosen=chosen)
    )


async def device_panel(request: Request) -> Response:
    table, seat = seated(request)
    path = f"/move/{table.id}/{access.transfer_code(table.state, seat)}"
    return HTMLResponse(
        _table_page(request).html("panels/device.html", path=path, minutes=access.TRANSFER_MINUTES)
    )


async def history_panel(request: Request) -> Response:
    shown = _table_page(request)
    lines = log_page(shown.table, shown.seat, query_number(request, "before"))
    return HTMLResponse(shown.html("panels/history.html", lines=lines))


async def game_panel(request: Request) -> Response:
    shown = _table_page(request)
    context = shown.game_part(shown.state.match(request.path_params["match"])).context()
    context |= {"prepare": PREPARE, "has_a_library": context["box"].pack.bring_into is not Pack.bring_into}
    return HTMLResponse(shown.html("panels/game.html", can_be_a_bot=can_be_a_bot, layout=layout, **context))


async def form_panel(request: Request) -> Response:
    shown = _table_page(request)
    context = shown.game_part(shown.state.match(request.path_params["match"])).context()
    offers = (offer for offer in context["offers"].every_form if offer.key == request.query_params.get("key"))
    return HTMLResponse(shown.html("panels/form.html", offer=next(offers, None), **context))


async def odds_strip(request: Request) -> Response:
    shown = _table_page(request)
    match = shown.state.match(request.path_params["match"])
    figures = await tables_of(request).odds.figures(shown.table, match, shown.seat)
    return HTMLResponse(shown.html("odds_strip.html", figures=figures))


async def help_panel(request: Request) -> Response:
    box = registry.find(request.path_params["game"])
    return page(request, "panels/help.html", box=box, options=asked_for(request, box).options, players=None)


async def rules_panel(request: Request) -> Response:
    """The same help, with the options and the number of players of a game on the table."""
    table, _ = seated(request)
    match = table.state.match(request.path_params["match"])
    options = table.records.options(match)
    return page(request, "panels/help.html", box=match.box, options=options, players=len(match.names))


routes = [
    Route("/t/{table}", table_page),
    Route("/join/{table}/{invite}", join),
    Route("/move/{table}/{code}", transfer),
    *map(panel, ("people", "games", "character", "extras", "qr")),
    Route("/t/{table}/start/{game}", start_panel),
    Route("/t/{table}/device", device_panel),
    Route("/t/{table}/history", history_panel),
    Route("/t/{table}/games/{match:int}", game_panel),
    Route("/t/{table}/games/{match:int}/form", form_panel),
    Route("/t/{table}/games/{match:int}/odds", odds_strip),
    Route("/t/{table}/games/{match:int}/help", rules_panel),
    Route("/help/{game}", help_panel),
]
