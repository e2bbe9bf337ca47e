"""One deck or die of a game, found from what the rules call it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from facedown.core import Box, Game, Names, Role, Sight, Stream
from facedown.table.state import Match


class Source(NamedTuple):
    stream: Stream
    owner: Role | None = None
    detail: str = ""

    def called(self, names: Names, reader: Role | None = None) -> str:
        """`the deck`, `Ana's deck` or `your deck`."""
        yours = self.owner == reader and (reader or 0) >= 0
        whose = "the" if self.owner is None else "your" if yours else f"{names[self.owner]}’s"
        return f"{whose} {self.stream.called}"

    def label(self, sight: Sight[Any, Any], outcome: Any) -> str:
        return self.stream.label(sight, self.card(outcome))

    def card(self, outcome: Any) -> Any:
        return msgspec.convert(outcome, self.stream.card)

    def places(self, sight: Sight[Any, Any]) -> dict[str, list[Any]]:
        """The cards, as JSON, that the onlooker knows to be out of the pile."""
        if self.owner is not None and self.owner not in sight.game.roles():
            return {}
        places = self.stream.places(sight.view, self.owner)
        found = {
            place: [plain(card) for card in cards if card is not None] for place, cards in places.items()
        }
        return {place: cards for place, cards in found.items() if cards}

    def audience(self, match: Match, drawer: Role) -> tuple[Role, ...] | None:
        """Who may hear which card was drawn. In a solo game that is nobody else's business."""
        return (drawer,) if self.stream.secret or match.is_solo else None


def source_of(box: Box, stream: str) -> Source | None:
    return next((Source(each, *found) for each in box.streams if (found := each.read(stream))), None)


def real_sources(match: Match, game: Game[Any, Any]) -> Iterator[Source]:
    for stream in match.box.streams:
        if stream.name in match.real:
            owners = [None] if stream.is_shared else filter(stream.may_own, game.roles())
            yield from (Source(stream, owner) for owner in owners)


def plain(card: object) -> Any:
    """A card as it comes back from JSON."""
    return card if isinstance(card, str | int) else msgspec.json.decode(msgspec.json.encode(card))


def is_same(one: Any, other: Any) -> bool:
    """In JSON, unlike Python, `true` is not 1."""
    return type(one) is type(other) and one == other
