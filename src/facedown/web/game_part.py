"""One game, as one seat's page shows it."""

import zlib
from typing import Any

import msgspec

from facedown.core import GM, Sight
from facedown.table.bots import has_bots, hintable
from facedown.table.errors import Unavailable, report_fault
from facedown.table.odds import has_odds
from facedown.table.position import Position
from facedown.table.state import Match, Score, Seat
from facedown.table.unnamed import addressed
from facedown.table.views import view_from
from facedown.web.generic import card_taps
from facedown.web.offers import Offers
from facedown.web.rendering import jinja


class GamePart(msgspec.Struct, frozen=True):
    """Everything that a game is rendered from. While it stays equal, the game is not rendered again.

    To show something more in a game's template, add a field here.
    """

    table_id: str
    match: Match
    position: Position
    seat: Seat | None
    is_host: bool
    screen: bool
    shows_odds: bool
    seconds_left: int | None
    best_scores: list[Score]

    def context(self) -> dict[str, Any]:
        """All that a game's template gets. None of it knows more than this seat does."""
        seen = view_from(self.table_id, self.position, self.match, self.seat, self.is_host)
        sight = seen.sight
        return {
            "match": self.match,
            "seat": self.seat,
            "is_host": self.is_host,
            "screen": self.screen,
            "odds_version": _version(sight)
            if self.shows_odds and not seen.waiting and has_odds(seen.box, sight)
            else None,
            "seconds_left": self.seconds_left,
            "best_scores": self.best_scores,
            "seen": seen,
            "box": seen.box,
            "words": seen.box.wording,
            "prompt": addressed(seen.prompt, self.seat),
            "sight": sight,
            "view": sight.view,
            "game": sight.game,
            "names": sight.names,
            "roles": sight.roles,
            "owed": [] if seen.waiting else sight.owed,
            "me": next((role for role in sight.roles if role > GM), None),
            "is_gm": GM in sight.roles,
            "offers": Offers(seen),
            "beat": seen.beat,
            "card_taps": card_taps,
            "has_bots": has_bots(seen),
            "can_hint": hintable(seen) is not None,
        }

    def html(self) -> str:
        try:
            template = jinja.select_template([f"{self.match.game}/table.html", "game.html"])
            return template.render(self.context())
        except Exception as fault:
            reason = fault if isinstance(fault, Unavailable) else report_fault(self.table_id, fault)
            broken = jinja.get_template("broken.html")
            return broken.render(match=self.match, is_host=self.is_host, reason=str(reason))


def _version(sight: Sight[Any, Any]) -> int:
    """The page asks for its odds again when this changes."""
    return zlib.crc32(msgspec.json.encode((sorted(sight.roles), sight.view)))
