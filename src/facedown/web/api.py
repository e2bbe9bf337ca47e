"""The JSON API. The pages use it too."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from typing import Any

from msgspec import structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute

from facedown import registry
from facedown.core import Data, Name
from facedown.core.numbers import fraction
from facedown.packs import shipped
from facedown.packs.limits import LARGEST_TEXT
from facedown.table import access, commands
from facedown.table.archive import export_for_seat
from facedown.table.commands.command import Key
from facedown.table.errors import Forbidden, Unknown
from facedown.table.lessons import lesson_of
from facedown.table.recap import recap
from facedown.table.state import Seat
from facedown.table.table import Table
from facedown.table.views import as_data, log_page
from facedown.web import budgets
from facedown.web.exchange import BODY_BYTES, json_reply, long_download, query_number, read_json, tables_of
from facedown.web.identity import SEAT_COOKIE, remember, require_owner, seated, table_of, token_for
from facedown.web.live import live
from facedown.web.pack_files import read_pack_data
from facedown.web.repeats import repeats_of
from facedown.web.shelves import makers_of, shelf_at

Endpoint = Callable[[Request], Awaitable[Response]]


class NewTable(Data, frozen=True):
    name: Name
    key: Key = None


async def open_table(request: Request, host: str) -> tuple[Table, dict[str, Any]]:
    require_owner(request)
    with budgets.spending(request, budgets.for_a_table(request)):
        return await tables_of(request).create(host, next(iter(makers_of(request)), None))


async def take_step(
    request: Request, table: Table, command: commands.Command, seat: Seat | None = None
) -> dict[str, Any]:
    with budgets.spending(request, budgets.for_a_step(request, command, table, seat)):
        async with request.app.state.pacing.turn(table.id) if budgets.is_talk(command) else nullcontext():
            return await table.do(command, seat, shelf_at(request, table, seat) if seat else None)


def with_token(request: Request, table: Table, reply: dict[str, Any]) -> Response:
    response = json_reply(reply)
    remember(request, response, SEAT_COOKIE + table.id, reply["token"])
    return response


async def create(request: Request) -> Response:
    body = await read_json(request, NewTable)

    async def work() -> Response:
        return with_token(request, *await open_table(request, body.name))

    return await repeats_of(request).once(request, body.key, work)


async def show(request: Request) -> Response:
    return json_reply(as_data(*seated(request)))


async def delete(request: Request) -> Response:
    table, seat = seated(request)
    if not table.state.is_host(seat):
        raise Forbidden("Only the host can delete the table.")
    await tables_of(request).delete(table.id)
    return json_reply({"deleted": table.id})


async def earlier_log(request: Request) -> Response:
    return json_reply(
        {"log": [line.as_sent for line in log_page(*seated(request), query_number(request, "before"))]}
    )


async def download_recap(request: Request) -> Response:
    table, seat = seated(request)
    private = "private" in request.query_params
    text = recap(table, seat if private else None, whole="whole" in request.query_params)
    return await long_download(request, text, "recap-private.md" if private else "recap.md", "text/markdown")


async def transfer_code(request: Request) -> Response:
    table, seat = seated(request)
    return json_reply({"code": access.transfer_code(table.state, seat)})


async def claim_status(request: Request) -> Response:
    table = table_of(request)
    return json_reply({"waiting": access.claim_for(table.state, token_for(request, table.id)) is not None})


async def export(request: Request) -> Response:
    table, seat = seated(request)
    text = export_for_seat(table, seat)
    return await long_download(request, text, f"facedown-{table.id}.json", "application/json")


async def hint(request: Request) -> Response:
    table, seat = seated(request)
    match = table.state.match(request.path_params["match"])
    return json_reply(await tables_of(request).bots.hint(table, match, seat))


async def odds(request: Request) -> Response:
    table, seat = seated(request)
    figures = await tables_of(request).odds.figures(
        table, table.state.match(request.path_params["match"]), seat
    )
    return json_reply(
        {
            "odds": [
                {
                    "key": each.key,
                    "label": each.label,
                    "chances": {name: fraction(p) for name, p in each.chances},
                }
                for each in figures
            ]
        }
    )


async def games(request: Request) -> Response:
    return json_reply(
        {
            "games": [
                {
                    "game": box.id,
                    "title": box.title,
                    "players": box.players,
                    "story": box.story,
                    "lesson": lesson_of(box) is not None,
                    "options": list(box.options().offered().values()),
                    "real": {each.name: each.title for each in box.streams if each.can_be_real},
                    "packs": {each: bundle.pack.name for each, bundle in shipped(box).items()},
                }
                for box in registry.boxes()
            ]
        }
    )


def by_a_seat(kind: type[commands.Command]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        seated(request)  # Before the body is read, and again after: the seat may have gone meanwhile.
        in_path = {name: value for name, value in request.path_params.items() if name != "table"}
        limit = BODY_BYTES + LARGEST_TEXT * ("pack" in kind.__struct_fields__)
        command = await _with_its_pack_read(request, await read_json(request, kind, limit, **in_path))
        table, seat = seated(request)
        return json_reply(await take_step(request, table, command, seat))

    return endpoint


async def _with_its_pack_read(request: Request, command: commands.Command) -> commands.Command:
    """Outside the step, since a long one takes a while."""
    if not (isinstance(command, commands.StartGame | commands.BringPack) and isinstance(command.pack, dict)):
        return command
    if isinstance(command, commands.StartGame):
        box = registry.find(command.game)
    else:
        box = table_of(request).state.match(command.match).box
    return structs.replace(command, pack=await read_pack_data(request, box, command.pack))


def by_a_newcomer(kind: type[commands.Command], **also: Any) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        command = await read_json(request, kind, **also)
        table = table_of(request)

        async def work() -> Response:
            return with_token(request, table, await take_step(request, table, command))

        return await repeats_of(request).once(request, command.key, work)

    return endpoint


async def sit_down(request: Request) -> Response:
    """A browser has one cookie for a table, so a second seat would leave its first with no device."""
    if "facedown-page" in request.headers:
        with suppress(Unknown):
            return json_reply({"seat": seated(request)[1].id})
    former_token = token_for(request, request.path_params["table"])
    return await by_a_newcomer(commands.SitDown, former_token=former_token)(request)


_GAME = "/games/{match:int}"

_POSTS: dict[str, Endpoint] = {
    f"{_GAME}/moves": by_a_seat(commands.MakeMove),
    f"{_GAME}/undo": by_a_seat(commands.TakeBack),
    f"{_GAME}/rewind": by_a_seat(commands.Rewind),
    f"{_GAME}/rematch": by_a_seat(commands.Rematch),
    f"{_GAME}/roles": by_a_seat(commands.AssignRole),
    f"{_GAME}/real": by_a_seat(commands.ChooseReal),
    f"{_GAME}/pack": by_a_seat(commands.BringPack),
    f"{_GAME}/close": by_a_seat(commands.CloseGame),
    f"{_GAME}/hint": hint,
    f"{_GAME}/continue": by_a_seat(commands.GoOn),
    "/lessons": by_a_seat(commands.StartLesson),
    "/games": by_a_seat(commands.StartGame),
    "/seats": sit_down,
    "/seats/local": by_a_seat(commands.AddLocalSeat),
    "/seats/me": by_a_seat(commands.ChangeSeat),
    "/seats/{seat:int}/remove": by_a_seat(commands.RemoveSeat),
    "/seats/{seat:int}/return": by_a_seat(commands.AnswerReturn),
    "/claims": by_a_newcomer(commands.ClaimSeat),
    "/claims/{code}": by_a_seat(commands.AnswerClaim),
    "/transfer": by_a_newcomer(commands.TransferSeat),
    "/settings": by_a_seat(commands.ChangeSettings),
    "/invite": by_a_seat(commands.ReplaceInvite),
    "/chat": by_a_seat(commands.Chat),
    "/notes": by_a_seat(commands.SetNotes),
    "/dice": by_a_seat(commands.RollDice),
    "/cards": by_a_seat(commands.DrawCards),
    "/delete": delete,
}

routes = [
    Route("/api/tables/{table}", show),
    Mount(
        "/api/tables/{table}",
        routes=[
            *(Route(path, endpoint, methods=["POST"]) for path, endpoint in _POSTS.items()),
            WebSocketRoute("/live", live),
            Route("/log", earlier_log),
            Route("/claims", claim_status),
            Route("/export", export),
            Route("/recap", download_recap),
            Route("/transfer", transfer_code),
            Route(f"{_GAME}/odds", odds),
        ],
    ),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/games", games),
]
