"""How a sheet's rows become a deck of The Market, and what its designer should be warned of."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from facedown.core import SeededChance
from facedown.core.decks import Column, DeckFormat, Dial, Face, Resource, Row
from facedown.core.text import listed, quoted
from facedown.core.validation import validated
from facedown.games.market.cards import HOUSE_DECK, KINDS, LARGEST_NUMBER, Card, Deck
from facedown.games.market.options import MarketOptions
from facedown.games.market.rules import Market
from facedown.games.market.view import MarketView, PlayerView

_HEAP = (
    "M2.5 21 C4 16 7.5 13.5 12 13.5 C16.5 13.5 20 16 21.5 21 Z M12 13.5 L12 9 "
    "M12 10 C8.5 10 6.5 8 6.5 5 C10 5 12 7 12 10 M12 8.5 C12 5 14 3 17.5 3 C17.5 6.5 15.5 8.5 12 8.5 "
    "M8.5 18 L9 18 M12 16.8 L12.5 16.8 M15 18.3 L15.5 18.3"
)
_FROND = (
    "M8.5 22 C8 18 6.5 14 6.5 9.5 C6.5 5 9.5 2.5 13 2.5 C16.5 2.5 19 5 19 8 C19 11 16.8 13 14.2 13 "
    "C12 13 10.3 11.4 10.3 9.2 C10.3 7.4 11.6 6.3 13.1 6.3 C14.4 6.3 15.3 7.2 15.3 8.2 "
    "C15.3 9 14.8 9.4 14.1 9.4 M8.2 20 C10 17.8 12 17.2 14 17.5 M7.6 17.5 C6.5 16 5 15.3 3.5 15.3"
)
_BULB = (
    "M9.5 18 C9.5 15.5 7 14.5 7 11.5 C7 8.7 9.2 6.5 12 6.5 C14.8 6.5 17 8.7 17 11.5 "
    "C17 14.5 14.5 15.5 14.5 18 Z M10.3 21.2 L13.7 21.2 M12 1.8 L12 3.3 M5 4.5 L6.1 5.6 M19 4.5 L17.9 5.6 "
    "M2.2 11.5 L3.7 11.5 M20.3 11.5 L21.8 11.5"
)

_KIND = "type, resource, resource type, permanent, permanent resource, colour, color, suit, gives, produces"
_HOPE = "points, pts, vp, victory points, score, hope points, hope score, hope value"


class MarketFormat(DeckFormat[Deck, MarketOptions]):
    house = HOUSE_DECK
    columns = (
        Column("kind", "Kind", "resource", tuple(_KIND.split(", "))),
        Column("hope", "Hope", "number", tuple(_HOPE.split(", ")), LARGEST_NUMBER),
    )
    resources = (
        Resource(KINDS[0], (), "#8a5226", _HEAP, LARGEST_NUMBER),
        Resource(KINDS[1], ("fiddlehead ferns",), "#2f7a43", _FROND, LARGEST_NUMBER),
        Resource(KINDS[2], ("synth", "synth lite"), "#6d45b8", _BULB, LARGEST_NUMBER),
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
        return Face(row["name"], row["kind"], row["hope"], "Hope", tuple(row[kind] for kind in KINDS))

    def dials(self, options: MarketOptions) -> list[Dial]:
        return [Dial("Building", resource, options.building_limit) for resource in range(len(KINDS))]

    def warnings(self, options: MarketOptions, players: int | None = None) -> list[str]:
        if players is not None:
            spree = _Spree(options, players)
            return [*_never_bought(spree, spree), *_out_of_reach(spree)]
        alone, two, more = (_Spree(options, players) for players in (1, 2, 3))
        return [*_never_bought(two, more), *_out_of_reach(alone), *_out_of_reach(two), *_out_of_reach(more)]


class _Spree:
    """The most that one player could ever own: every card is on offer, and their Buildings never run down.

    The rules say what can be bought. Real play can only do worse, so no warning is ever a false alarm.
    """

    def __init__(self, options: MarketOptions, players: int) -> None:
        options = structs.replace(options, first="1")
        limit = options.building_limit
        self.left = Market.start(options, players, SeededChance(0)).deck
        owned: list[int] = []
        while True:
            buyer = PlayerView((limit, limit, limit), tuple(owned))
            view = MarketView(options, (buyer, *[PlayerView()] * (players - 1)), tuple(self.left))
            self.game = Market.load(view)
            bought = {card for card in set(self.left) if not any(self.game.missing(0, card))}
            if not bought:
                break
            owned += [card for card in self.left if card in bought]
            self.left = [card for card in self.left if card not in bought]
        self.options, self.players = options, players
        self.hope = self.game.hope(0)

    def stuck(self) -> dict[Card, str]:
        """Each card that is left, and by how much it is missed."""
        return {self.game.card(card): self._shortfall(card) for card in self.left}

    def _shortfall(self, card: int) -> str:
        missing = zip(self.game.missing(0, card), self.options.deck.resources, strict=True)
        return listed(f"{count} {name}" for count, name in missing if count)


def _never_bought(one_deck: _Spree, two_decks: _Spree) -> Iterator[str]:
    always = two_decks.stuck()
    for card, shortfall in one_deck.stuck().items():
        when = "" if card in always else " with one or two players"
        yield (
            f"{quoted(card.name)} can never be bought{when}: full Buildings and every card that can be "
            f"bought still leave a player short by {shortfall}."
        )


def _out_of_reach(spree: _Spree) -> Iterator[str]:
    company = {1: "alone", 2: "with two players"}.get(spree.players, "with three or four players")
    goals = [(spree.game.target, f"to win {company}")]
    if spree.players == 1:
        goals.append((spree.options.top_rank, "for the top rank alone"))
    for goal, purpose in goals:
        if spree.hope < goal:
            limit = f"all the cards that can be bought give {spree.hope}"
            yield f"The {goal} Hope {purpose} cannot be reached: {limit}."


FORMAT = MarketFormat()
