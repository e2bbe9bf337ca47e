"""How a sheet's rows become a deck of The Market."""

from collections.abc import Mapping, Sequence

from facedown.core import Pack
from facedown.core.decks import Column, DeckFormat, Dial, Face, Resource, Row
from facedown.core.validation import validated
from facedown.games.market.cards import HOUSE_DECK, KINDS, LARGEST_NUMBER, Deck
from facedown.games.market.icons import BULB, FROND, HEAP
from facedown.games.market.look import COLOURS, POINTS
from facedown.games.market.options import MarketOptions
from facedown.games.market.pack import MarketPack
from facedown.games.market.reach import out_of_reach

_KIND = "type, resource, resource type, permanent, permanent resource, colour, color, suit, gives, produces"
_HOPE = "points, pts, vp, victory points, score, hope points, hope score, hope value"


class MarketFormat(DeckFormat[Deck, MarketOptions]):
    house = HOUSE_DECK
    columns = (
        Column("kind", "Kind", "resource", tuple(_KIND.split(", "))),
        Column("hope", POINTS, "number", tuple(_HOPE.split(", ")), LARGEST_NUMBER),
    )
    resources = (
        Resource(KINDS[0], (), COLOURS[0], HEAP, LARGEST_NUMBER),
        Resource(KINDS[1], ("fiddlehead ferns",), COLOURS[1], FROND, LARGEST_NUMBER),
        Resource(KINDS[2], ("synth", "synth lite"), COLOURS[2], BULB, LARGEST_NUMBER),
    )

    def deck(self, name: str, rows: Sequence[Row], resource_names: Sequence[str]) -> Deck:
        cards = [self.listing(row) for row in rows]
        return validated({"name": name, "cards": cards, "resources": list(resource_names)}, Deck)

    def rows(self, deck: Deck) -> list[Row]:
        return [
            {"name": card.name, "kind": KINDS.index(card.kind), "hope": card.hope}
            | dict(zip(KINDS, card.cost, strict=True))
            for card in deck.cards
        ]

    def name(self, deck: Deck) -> str:
        return deck.name

    def resource_names(self, deck: Deck) -> tuple[str, ...]:
        return deck.resources

    def listing(self, row: Row) -> Mapping[str, object]:
        cost = [row[kind] for kind in KINDS]
        return {"name": row["name"], "kind": KINDS[row["kind"]], "hope": row["hope"], "cost": cost}

    def face(self, row: Row) -> Face:
        return Face(row["name"], row["kind"], row["hope"], POINTS, tuple(row[kind] for kind in KINDS))

    def dials(self, options: MarketOptions) -> list[Dial]:
        return [Dial("Building", resource, options.building_limit) for resource in range(len(KINDS))]

    def warnings(self, options: MarketOptions, players: int | None = None) -> list[str]:
        return out_of_reach(options, players)

    def pack_with(self, pack: Pack, deck: Deck) -> MarketPack:
        assert isinstance(pack, MarketPack)
        return pack.with_deck(deck)


FORMAT = MarketFormat()
