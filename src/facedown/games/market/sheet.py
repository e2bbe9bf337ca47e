"""How a sheet's rows become a deck of The Market."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from facedown.core import Pack
from facedown.core.decks import Column, DeckFormat, Dial, Face, Resource, Row
from facedown.core.validation import validated
from facedown.games.market.cards import HOUSE_DECK, KINDS, LARGEST_NUMBER, Deck
from facedown.games.market.icons import BULB, FROND, HEAP
from facedown.games.market.look import COLOURS, LONGEST_FLAVOUR, POINTS, Art, Look, gathered_art
from facedown.games.market.options import MarketOptions
from facedown.games.market.pack import MarketPack
from facedown.games.market.reach import out_of_reach

_KIND = "type, resource, resource type, permanent, permanent resource, colour, color, suit, gives, produces"
_HOPE = "points, pts, vp, victory points, score, hope points, hope score, hope value"
_FLAVOUR = "flavor, flavour text, flavor text, quote"


class MarketFormat(DeckFormat[Deck, MarketOptions]):
    house = HOUSE_DECK
    columns = (
        Column("kind", "Kind", "resource", tuple(_KIND.split(", "))),
        Column("hope", POINTS, "number", tuple(_HOPE.split(", ")), LARGEST_NUMBER),
    )
    texts = (Column("flavour", "Flavour", "words", tuple(_FLAVOUR.split(", ")), LONGEST_FLAVOUR),)
    resources = (
        Resource(KINDS[0], (), COLOURS[0], HEAP, LARGEST_NUMBER),
        Resource(KINDS[1], ("fiddlehead ferns",), COLOURS[1], FROND, LARGEST_NUMBER),
        Resource(KINDS[2], ("synth", "synth lite"), COLOURS[2], BULB, LARGEST_NUMBER),
    )

    def deck(self, name: str, rows: Sequence[Row], resource_names: Sequence[str]) -> Deck:
        cards = [self.listing(row) for row in rows]
        deck: Deck = validated({"name": name, "cards": cards, "resources": list(resource_names)}, Deck)
        art = gathered_art(Art(row["name"], flavour=row["flavour"]) for row in rows if "flavour" in row)
        return deck.with_look(validated({"art": to_builtins(art)}, Look))

    def rows(self, deck: Deck) -> list[Row]:
        look = deck.look
        return [
            {"name": card.name, "kind": KINDS.index(card.kind), "hope": card.hope}
            | dict(zip(KINDS, card.cost, strict=True))
            | ({"flavour": art.flavour} if (art := look.art_of(card.name)) and art.flavour else {})
            | ({} if look.points == POINTS else {"points": look.points})
            for card in deck.cards
        ]

    def name(self, deck: Deck) -> str:
        return deck.name

    def resource_names(self, deck: Deck) -> tuple[str, ...]:
        return deck.resources

    def labels(self, deck: Deck) -> dict[str, str]:
        return super().labels(deck) | {"hope": deck.look.points}

    def with_labels(self, deck: Deck, labels: Mapping[str, str]) -> Deck:
        return deck.with_look(replace(deck.look, points=labels.get("hope", deck.look.points)))

    def listing(self, row: Row) -> Mapping[str, object]:
        cost = [row[kind] for kind in KINDS]
        return {"name": row["name"], "kind": KINDS[row["kind"]], "hope": row["hope"], "cost": cost}

    def face(self, row: Row) -> Face:
        costs = tuple(row[kind] for kind in KINDS)
        return Face(row["name"], row["kind"], row["hope"], row.get("points", POINTS), costs)

    def marks(self, deck: Deck) -> list[tuple[str, str]]:
        return list(zip(deck.look.colours, deck.icons, strict=True))

    def dials(self, options: MarketOptions) -> list[Dial]:
        return [Dial("Building", resource, options.building_limit) for resource in range(len(KINDS))]

    def warnings(self, options: MarketOptions, players: int | None = None) -> list[str]:
        return out_of_reach(options, players)

    def pack_with(self, pack: Pack, deck: Deck) -> MarketPack:
        assert isinstance(pack, MarketPack)
        return pack.with_deck(deck)

    def with_renamed(self, pack: Pack, was: Mapping[str, str]) -> MarketPack:
        assert isinstance(pack, MarketPack)
        designs = {each.name: each for each in reversed(pack.cards)}
        renamed = [replace(designs[old], name=new) for new, old in was.items() if old in designs]
        return replace(pack, cards=(*renamed, *pack.cards))


FORMAT = MarketFormat()
