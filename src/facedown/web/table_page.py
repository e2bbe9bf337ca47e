"""What one seat's page shows of a table."""

from contextlib import suppress
from functools import cached_property, lru_cache

from markupsafe import Markup
from msgspec import Struct
from starlette.requests import HTTPConnection

from facedown import registry
from facedown.core import GM
from facedown.table import access
from facedown.table.errors import Unavailable
from facedown.table.scores import ranked
from facedown.table.state import Line, Match, Score, Seat
from facedown.table.table import Table
from facedown.table.undoing import ways_back
from facedown.table.views import log_page, need_of, seat_view, seconds_left
from facedown.web.exchange import settings_of
from facedown.web.game_names import subtitles
from facedown.web.game_part import GamePart
from facedown.web.hosts import is_loopback
from facedown.web.rendering import jinja

_GAME_HEADING = Markup('<li class="whose-lines" data-key="game at {}">{} {}</li>')


class Tab(Struct, frozen=True):
    """A game, as the frame names it."""

    id: int
    kind: str
    title: str
    subtitle: str
    is_mine: bool
    """Whether this seat is its game master."""


@lru_cache(maxsize=4096)
def _line_html(line: Line, game: str, back_to: int | None) -> str:
    """Kept, because each line is on every page of its table for many steps."""
    return jinja.get_template("line.html").render(line=line, game=game, back_to=back_to)


class TablePage:
    """A shared screen shows only what a spectator sees, whoever opened it."""

    def __init__(self, connection: HTTPConnection, table: Table, seat: Seat, screen: bool = False) -> None:
        self._connection = connection
        self.table = table
        self.state = table.state
        self.screen = screen
        self.seat = None if screen else seat
        self.is_host = not screen and table.state.is_host(seat)
        self.boxes = registry.boxes

    def html(self, template: str, **context: object) -> str:
        return jinja.get_template(template).render(
            {"page": self, "state": self.state, "seat": self.seat} | context
        )

    def frame_html(self) -> str:
        """All that changes but the games and the log, each of which has a comment to mark its place."""
        return self.html("live.html")

    def game_parts(self) -> dict[str, GamePart]:
        return {f"game {match.id}": self.game_part(match) for match in self.state.matches}

    def live_html(self) -> str:
        """The frame, with the games and the log in their places."""
        html = self.frame_html().replace("<!--log-->", self.lines_html(self.log))
        for name, part in self.game_parts().items():
            html = html.replace(f"<!--{name}-->", part.html())
        return html

    def game_part(self, match: Match) -> GamePart:
        return GamePart(
            table_id=self.table.id,
            match=match,
            position=self.table.positions[match.id],
            seat=self.seat,
            is_host=self.is_host,
            screen=self.screen,
            shows_odds=self.state.odds and not match.over,
            seconds_left=seconds_left(match),
            best_scores=self._best_scores(match) if match.over and match.is_solo else [],
        )

    @property
    def games(self) -> list[Tab]:
        return [
            Tab(match.id, match.game, match.title, self.subtitles.get(match.id, ""), self._runs(match))
            for match in self.state.matches
        ]

    def _runs(self, match: Match) -> bool:
        return self.seat is not None and match.is_held(GM, self.seat)

    @cached_property
    def _needs(self) -> dict[int, str]:
        return {match.id: self._need(match) for match in self.state.matches}

    def _need(self, match: Match) -> str:
        """Empty unless the game waits for this seat, and different for each new question."""
        with suppress(Exception):  # The game's own part reports a fault in its rules.
            # A game alone or against bots holds nobody up: it must not call its player from another.
            alone = (
                len(match.holders) == 1
                and (match.lesson or not match.box.story)
                and len(self.state.matches) > 1
            )
            if not alone:
                return need_of(self.table.positions[match.id], match, self.seat)
        return ""

    @cached_property
    def calls(self) -> dict[int, str]:
        return {match.id: self._call(match) for match in self.state.matches}

    def _call(self, match: Match) -> str:
        """As a need, but a running clock calls all who play, since they may want to act before it ends."""
        plays = self.seat and not self.seat.spectator and self.seat.id in match.holders.values()
        return self._needs[match.id] or (match.deadline.clock if match.deadline and plays else "")

    @cached_property
    def subtitles(self) -> dict[int, str]:
        return subtitles(self.state.matches)

    @property
    def is_needed(self) -> bool:
        return any(self._needs.values())

    @cached_property
    def log(self) -> list[Line]:
        return log_page(self.table, self.seat)

    def lines_html(self, lines: list[Line]) -> Markup:
        return Markup("\n".join(self.log_items(lines)))

    def log_items(self, lines: list[Line]) -> list[str]:
        matches = {match.id: match for match in self.state.matches}
        ways = ways_back(lines, self.state.matches) if self.is_host else {}
        parts: list[str] = []
        told = None
        for place, line in enumerate(lines):
            match = matches.get(line.match or 0)
            if match and match is not told and match.id in self.subtitles:
                heading = _GAME_HEADING.format(line.seq, match.title, self.subtitles[match.id])
                parts.append(str(heading))
            told = match or told
            parts.append(_line_html(line, match.game if match else "", ways.get(place)))
        return parts

    @cached_property
    def device_seats(self) -> list[Seat]:
        return [seat for seat in self.state.seats if self.seat and seat.device == self.seat.device]

    def pass_to(self) -> tuple[Seat, bool] | None:
        """The seat on this device that plays next, and whether to ask before showing its page."""
        if len(self.device_seats) < 2 or self.is_needed:
            return None
        for seat in self.device_seats:
            other = TablePage(self._connection, self.table, seat)
            if other.is_needed:
                return seat, other._views() != self._views()
        # Between draws a story needs nobody, but only its game master can carry it on.
        masters = [seat for seat in self.device_seats if any(m.is_held(GM, seat) for m in self.state.matches)]
        return (masters[0], True) if masters and self.seat not in masters else None

    def _views(self) -> list[object]:
        with suppress(Unavailable):
            return [seat_view(self.table, match, self.seat).sight.view for match in self.state.matches]
        return [self.seat]

    def is_here(self, seat: Seat) -> bool:
        return (self.table.id, seat.device) in self._connection.app.state.sockets.by_device

    @cached_property
    def scores(self) -> list[list[Score]]:
        return ranked(self.table.records.scores())

    def _best_scores(self, match: Match) -> list[Score]:
        """Of this table's solo games with the same deck and variant as `match`."""
        return next((group for group in self.scores if any(each.match == match.id for each in group)), [])

    @cached_property
    def addresses(self) -> dict[str, str]:
        """Where other devices can reach this server, by who would use each address."""
        settings, url = settings_of(self._connection), self._connection.url
        own = f"{'https' if url.is_secure else 'http'}://{url.netloc}"
        found = {"On the same Wi-Fi": settings.lan_url, "From anywhere": settings.public_url}
        if not any(found.values()):
            return {"": own}
        return {who: address for who, address in found.items() if address}

    @property
    def only_this_computer(self) -> bool:
        return "" in self.addresses and is_loopback(self._connection.url.hostname or "")

    @property
    def invite_path(self) -> str:
        return f"/join/{self.table.id}/{access.invite(self.state)}"
