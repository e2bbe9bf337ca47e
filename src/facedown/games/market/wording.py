"""The words about a whole position. A move's own are in moves.py, and an event's in events.py."""

from collections import Counter
from collections.abc import Callable

from facedown.core import Move, Names, Panel, Result, Role, Sight, Wording
from facedown.core.text import counted, listed
from facedown.games.market.cards import KINDS, Card, Deck, amounts_text, card_text
from facedown.games.market.game import Market
from facedown.games.market.head_starts import head_starts_for
from facedown.games.market.icons import DRAWINGS
from facedown.games.market.look import Art
from facedown.games.market.moves import Buy, MarketMove
from facedown.games.market.options import MarketOptions
from facedown.games.market.prebuilt import GATHERS, TAKES
from facedown.games.market.view import MarketView

MarketSight = Sight[Market, MarketView]


class MarketWording(Wording[Market, MarketView]):
    # For the pages.
    gathers = GATHERS
    takes = TAKES

    def look(self, deck: Deck) -> dict[str, object]:
        """What every piece in pieces.html is drawn from. It leaves out the cards' art, which may be long."""
        look = deck.look
        resources = {"kinds": KINDS, "names": deck.resources, "colours": look.colours, "icons": deck.icons}
        return resources | {"drawings": DRAWINGS, "points": look.points, "back": look.back}

    def printed(self, deck: Deck) -> Callable[[int], tuple[Card, Art | None]]:
        """From a card's number to all that is on its face."""
        return lambda number: (card := deck.cards[number], deck.look.art_of(card.name))

    def piles(self, deck: Deck) -> list[tuple[int, int]]:
        """Each distinct card's number, and its copies."""
        numbers = {card: number for number, card in enumerate(deck.cards)}
        return [(numbers[card], copies) for card, copies in Counter(deck.cards).items()]

    def head_starts(self, options: MarketOptions, players: int | None) -> str:
        """Who begins with what, at this table or at any."""
        if players is not None:
            told = _begin_with(options, players)
            return f"{told[0].upper()}{told[1:]}."
        return " ".join(f"With {count} players, {_begin_with(options, count)}." for count in (2, 3, 4))

    def prompt(self, sight: MarketSight) -> str:
        game, name = sight.game, sight.names[sight.view.turn]
        if (result := game.result()) is not None:
            return self.ending_under(game.options, result, sight.names)
        if game.free_resources:
            what = "a free resource" if game.free_resources == 1 else f"{game.free_resources} free resources"
            return f"{name}, take {what}." if sight.owed else f"{name} is taking {what}."
        if game.shown is not None:
            card = game.card(game.shown).name
            if not sight.owed:
                return f"{name} is looking at {card}."
            return (
                f"{name}, buy {card}?"
                if Buy() in game.moves(game.turn)
                else f"{name}, you cannot pay for {card}."
            )
        return f"Your turn, {name}." if sight.owed else f"It is {name}’s turn."

    def tip(self, sight: MarketSight) -> str:
        game, points = sight.game, sight.view.options.deck.look.points
        if game.free_resources:
            return "Your three Buildings hold the resources that pay for cards."
        if game.shown is not None:
            return "A card that you leave can be bought from the market later."
        if any(game.players[role].owned for role in sight.roles):
            return "Each card that you own takes 1 of its kind off every cost, for good."
        if game.solo:
            return f"Aim for {game.target} {points}. Gather cards to sell, and Explore for cards to buy."
        return f"First to {game.target} {points} wins. Gather resources, then Explore for cards to buy."

    def label(self, sight: MarketSight, role: Role, move: Move) -> str:
        assert isinstance(move, MarketMove)
        return move.label(sight.game)

    def risk(self, sight: MarketSight, role: Role, move: Move) -> str:
        assert isinstance(move, MarketMove)
        return move.risk(sight.game)

    def ending(self, result: Result, names: Names) -> str:
        return self.ending_under(MarketOptions(), result, names)

    def ending_under(self, options: MarketOptions, result: Result, names: Names) -> str:
        score = f"{max(result.scores.values())} {options.deck.look.points}"
        won = f"{super().ending(result, names).removesuffix('.')} with {score}"
        return {
            "fell_short": f"{names[0]} ends on {score}, short of a win.",
            "top_rank": f"{won}: the top rank!",
            "stalled": f"Nothing more can be bought. {won}.",
        }.get(result.ending, f"{won}!")

    def panels(self, sight: MarketSight) -> list[Panel]:
        game, view = sight.game, sight.view
        deck = view.options.deck
        resources, points = deck.resources, deck.look.points

        def described(cards: tuple[int | None, ...]) -> tuple[str, ...]:
            return tuple(
                "A hidden card" if card is None else card_text(game.card(card), deck) for card in cards
            )

        title = f"Market{' at Night' if game.night else ''} ({counted(len(game.deck), 'card')} in the deck)"
        panels = [Panel(title, described(view.market) or ("Empty",))]
        if view.shown is not None:
            panels.append(Panel("Turned up", described((view.shown,))))
        if view.hand:
            panels.append(Panel("Hand", described(view.hand)))
        for role, player in enumerate(view.players):
            holdings = (
                f"Buildings: {amounts_text(player.stock, resources)}",
                f"Permanent: {amounts_text(game.permanents(role), resources)}",
            )
            panels.append(
                Panel(f"{sight.names[role]}: {game.hope(role)} of {game.target} {points}", holdings)
            )
        return panels


def _begin_with(options: MarketOptions, players: int) -> str:
    parts: list[str] = []
    places = ("first", "second", "third", "fourth")
    for place, (given, picks) in zip(places, head_starts_for(options.head_starts, players), strict=False):
        gifts = [amounts_text(given, options.deck.resources)] * any(given)
        gifts += [f"any {counted(picks, 'resource')}"] * (picks > 0)
        if gifts:
            parts.append(f"the {place} {'' if parts else 'to play begins '}with {' plus '.join(gifts)}")
    return listed(parts) or "everyone begins with nothing"
