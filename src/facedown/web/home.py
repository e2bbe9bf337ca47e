"""The front page, and the short way from it into a game alone, against a bot, or as a lesson."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from facedown import registry
from facedown.core import Data, Name
from facedown.packs.bundle import HOUSE
from facedown.table import owner
from facedown.table.commands import ChangeSeat, CloseGame, StartGame, StartLesson
from facedown.table.commands.command import Key, Number
from facedown.table.errors import Unavailable
from facedown.table.lessons import lesson_of
from facedown.table.state import Level, Match, Seat
from facedown.table.table import Table
from facedown.table.unnamed import UNNAMED
from facedown.table.views import seat_view
from facedown.web.api import open_table, take_step
from facedown.web.exchange import json_reply, read_json, settings_of
from facedown.web.identity import OWNER_COOKIE, SEAT_COOKIE, NotOwner, is_owner, may_make, my_tables, remember
from facedown.web.pack_choices import first_choice, offered
from facedown.web.rendering import page
from facedown.web.repeats import repeats_of
from facedown.web.shelves import keep_secrets, shelf_of

SOLO_COOKIE = "solo"


class QuickGame(Data, frozen=True):
    game: str
    name: Name = UNNAMED
    bot: Level | None = None
    deck: int | None = None
    """As `pack`, with 0 for the house's."""
    pack: Number | Name | None = None
    """Asks for a new game with this saved or shipped pack."""
    lesson: bool = False
    key: Key = None


class OwnerKey(Data, frozen=True):
    owner_key: str


async def front_page(request: Request) -> Response:
    shelf = shelf_of(request)
    boxes = registry.boxes()
    own = _own_table(request)
    first = {box: first_choice(box, shelf, own[0].state if own else None) for box in boxes if not box.story}
    response = page(
        request,
        "home.html",
        boxes=boxes,
        packs={box.id: offered(box, shelf)[each] for box, each in first.items() if each != HOUSE},
        teachers=list(filter(lesson_of, boxes)),
        lesson=_unfinished_lesson(request),
        tables=my_tables(request),
        owner=may_make(request),
        opens_files=is_owner(request),
    )
    return keep_secrets(request, response)


def _own_table(request: Request) -> tuple[Table, Seat] | None:
    """Each browser plays its quick games at one table, which therefore keeps its scores."""
    wanted = request.cookies.get(SOLO_COOKIE)
    return next(
        (each for each in my_tables(request) if each[0].id == wanted and each[0].state.host == each[1].id),
        None,
    )


def _unfinished_lesson(request: Request) -> Match | None:
    if not (found := _own_table(request)):
        return None
    table, _ = found
    return next((each for each in table.state.matches if each.lesson and not _is_finished(table, each)), None)


async def quick_game(request: Request) -> Response:
    asked = await read_json(request, QuickGame)
    return await repeats_of(request).once(request, asked.key, lambda: _find_or_start(request, asked))


async def _find_or_start(request: Request, asked: QuickGame) -> Response:
    box, bots = registry.find(asked.game), (asked.bot,) if asked.bot else ()
    pack = asked.pack if asked.deck is None else asked.deck or HOUSE
    token = None
    if found := _own_table(request):
        table, seat = found
        if seat.name == UNNAMED != asked.name:
            await table.do(ChangeSeat(name=asked.name), seat)
    else:
        table, reply = await open_table(request, asked.name)
        token = reply["token"]
        seat = table.seat_for(token)
    for finished in [match for match in table.state.matches if _is_finished(table, match)]:
        await table.do(CloseGame(finished.id), seat)
    alike = (
        match
        for match in reversed(table.state.matches)
        if (match.game, len(match.names), tuple(match.bots.values())) == (box.id, 1 + len(bots), bots)
    )
    if asked.lesson:
        begun = next((match for match in table.state.matches if match.lesson and match.game == box.id), None)
        match_id = begun.id if begun else (await take_step(request, table, StartLesson(box.id), seat))["id"]
    elif pack is None and (in_progress := next(alike, None)):
        match_id = in_progress.id
    else:
        pack = first_choice(box, shelf_of(request), table.state) if pack is None else pack
        start = StartGame(box.id, players=(seat.id,), bots=bots, pack=pack)
        match_id = (await take_step(request, table, start, seat))["id"]
    response = json_reply({"table": table.id, "id": match_id})
    remember(request, response, SOLO_COOKIE, table.id)
    if token:
        remember(request, response, SEAT_COOKIE + table.id, token)
    return response


def _is_finished(table: Table, match: Match) -> bool:
    """A lesson that nobody can go on with counts too."""
    if not match.lesson:
        return match.over
    try:
        beat = seat_view(table, match, None).beat
    except Unavailable:
        return True
    return beat is None or beat.ends


async def home_screen_icon(request: Request) -> Response:
    found = _own_table(request)
    return RedirectResponse(f"/t/{found[0].id}" if found else "/")


async def unlock(request: Request) -> Response:
    key = (await read_json(request, OwnerKey)).owner_key.strip()
    if not owner.is_key(settings_of(request).data, key):
        raise NotOwner("That is not the owner's key.")
    response = json_reply({})
    remember(request, response, OWNER_COOKIE, key)
    return response


routes = [
    Route("/", front_page),
    Route("/quick", quick_game, methods=["POST"]),
    Route("/solo", home_screen_icon),
    Route("/owner", unlock, methods=["POST"]),
]
