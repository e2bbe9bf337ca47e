"""How a sheet's rows become a deck of The Market, and what its designer should be warned of."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from facedown.core import SeededChance
from facedown.core.decks import Column, DeckFormat, Dial, Face, Resource, Row
from facedown.core.text import listed, quoted
from facedown.core.validation import validated
from facedown.games.market.cards import HOUSE_DECK, KINDS, LARGEST_NUMBER, Card, Deck
from facedown.games.market.game import Market
from facedown.games.market.icons import BULB, FROND, HEAP
from facedown.games.market.options import MarketOptions
from facedown.games.market.view import MarketView, PlayerView

_KIND = "type, resource, resource type, permanent, permanent resource, colour, color, suit, gives, produces"
_HOPE = "points, pts, vp, victory points, score, hope points, hope score, hope value"


class MarketFormat(DeckFormat[Deck, MarketOptions]):
    house = HOUSE_DECK
    columns = (
        Column("kind", "Kind", "resource", tuple(_KIND.split(", "))),
        Column("hope", "Hope", "number", tuple(_HOPE.split(", ")), LARGEST_NUMBER),
    )
    resources = (
        Resource(KINDS[0], (), "#8a5226", HEAP, LARGEST_NUMBER),
        Resource(KINDS[1], ("fiddlehead ferns",), "#2f7a43", FROND, LARGEST_NUMBER),
        Resource(KINDS[2], ("synth", "synth lite"), "#6d45b8", BULB, LARGEST_NUMBER),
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
            best = _BestCase(options, players)
            return [*_never_bought(best, best), *_out_of_reach(best)]
        alone, two, more = (_BestCase(options, players) for players in (1, 2, 3))
        return [*_never_bought(two, more), *_out_of_reach(alone), *_out_of_reach(two), *_out_of_reach(more)]


class _BestCase:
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


def _never_bought(one_deck: _BestCase, two_decks: _BestCase) -> Iterator[str]:
    always = two_decks.stuck()
    for card, shortfall in one_deck.stuck().items():
        when = "" if card in always else " with one or two players"
        yield (
            f"{quoted(card.name)} can never be bought{when}: full Buildings and every card that can be "
            f"bought still leave a player short by {shortfall}."
        )


def _out_of_reach(best: _BestCase) -> Iterator[str]:
    company = {1: "alone", 2: "with two players"}.get(best.players, "with three or four players")
    goals = [(best.game.target, f"to win {company}")]
    if best.players == 1:
        goals.append((best.options.top_rank, "for the top rank alone"))
    for goal, purpose in goals:
        if best.hope < goal:
            limit = f"all the cards that can be bought give {best.hope}"
            yield f"The {goal} Hope {purpose} cannot be reached: {limit}."


FORMAT = MarketFormat()
