"""The Market in words."""

from facedown.core import Event, Move, Names, Panel, Result, Role, Sight, Wording
from facedown.core.text import counted, listed
from facedown.games.market import events as told
from facedown.games.market.cards import KINDS, Amounts, Card, resource_name
from facedown.games.market.moves import Buy, Decline, Draw, Explore, Gather, Purchase, Sacrifice, Sell, Take
from facedown.games.market.rules import Market
from facedown.games.market.view import MarketView

MarketSight = Sight[Market, MarketView]


def amounts(counts: Amounts, resources: tuple[str, str, str]) -> str:
    """`2 Compost and 1 Fiddlehead`."""
    parts = (
        f"{count} {resource_name(name, count)}"
        for count, name in zip(counts, resources, strict=True)
        if count
    )
    return listed(parts) or "nothing"


def card_text(card: Card, resources: tuple[str, str, str]) -> str:
    kind = resources[KINDS.index(card.kind)]
    return f"{card.name}: {card.hope} Hope, counts as {kind}, costs {amounts(card.cost, resources)}"


class MarketWording(Wording[Market, MarketView]):
    def prompt(self, sight: MarketSight) -> str:
        game, name = sight.game, sight.names[sight.view.turn]
        if game.over:
            return super().prompt(sight)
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
        game = sight.game
        if game.free_resources:
            return "Your three Buildings hold the resources that pay for cards."
        if game.shown is not None:
            return "A card that you leave can be bought from the market later."
        if any(game.players[role].owned for role in sight.roles):
            return "Each card that you own takes 1 of its kind off every cost, for good."
        if game.solo:
            return f"Aim for {game.target} Hope. Gather cards to sell, and Explore for cards to buy."
        return f"First to {game.target} Hope wins. Gather resources, then Explore for cards to buy."

    def label(self, sight: MarketSight, role: Role, move: Move) -> str:
        resources = sight.view.options.deck.resources
        match move:
            case Gather(gain):
                return f"Gather {amounts(gain, resources)}"
            case Take(gain):
                return f"Take {amounts(gain, resources)}"
            case Explore(discard):
                return "Explore" if discard is None else f"Discard {_named(sight, discard)} and Explore"
            case Decline(discard):
                return "Leave it" if discard is None else f"Leave it, in place of {_named(sight, discard)}"
            case Buy() if sight.view.shown is not None:
                return f"Buy {_named(sight, sight.view.shown)}"
            case Purchase(card):
                return f"Buy {_named(sight, card)}"
            case Draw():
                return "Gather"
            case Sell(card):
                return f"Sell {_named(sight, card)}"
            case Sacrifice(card):
                return f"Sacrifice {_named(sight, card)}"
        return "Finish and score now"

    def risk(self, sight: MarketSight, role: Role, move: Move) -> str:
        game, options = sight.game, sight.view.options
        resources = options.deck.resources
        match move:
            case Gather(gain) | Take(gain) if (fits := game.would_gain(role, gain)) != gain:
                return f"Only {sum(fits)} fits" if any(fits) else "No room"
            case Buy() if game.shown is not None:
                return f"Pay {amounts(game.price(role, game.shown, True), resources)}"
            case Purchase(card):
                return f"Pay {amounts(game.price(role, card), resources)}"
            case Sell(card):
                return f"Gain {amounts(game.would_gain(role, game.card(card).cost), resources)}"
            case Sacrifice(card) if options.sacrifice == "owned":
                return f"Lose its {game.card(card).hope} Hope, take any resources"
            case Sacrifice():
                return "Take any resources"
            case Draw():
                return "Draw a card to sell" + (
                    ". Night falls" if options.time == "on" and not game.night else ""
                )
            case Explore():
                return "Turn up a card to buy"
            case Decline() if not game.solo:
                return "Others may buy it"
        return ""

    def event(self, event: Event, names: Names) -> str:
        match event:
            case told.Gathered(who, gained, resources):
                return f"{names[who]} gathers {amounts(gained, resources)}."
            case told.Took(who, gained, resources):
                return f"{names[who]} takes {amounts(gained, resources)}."
            case told.Explored(who, card, second):
                return f"{names[who]} {'looks further' if second else 'explores'} and finds {card.name}."
            case told.Declined(who, card):
                return f"{names[who]} leaves {card.name} in the market."
            case told.Bought(who, card, paid, resources, hope):
                return f"{names[who]} buys {card.name} for {amounts(paid, resources)}, and has {hope} Hope."
            case told.Discarded(who, card):
                return f"{names[who]} discards {card.name} to make room."
            case told.Drew(who):
                return f"{names[who]} gathers a card."
            case told.DrewCard(_, card):
                return f"It is {card.name}."
            case told.Sold(who, card, gained, resources):
                return f"{names[who]} sells {card.name} for {amounts(gained, resources)}."
            case told.Sacrificed(who, card):
                return f"{names[who]} sacrifices {card.name}."
            case told.NightFell():
                return "Night falls, and the market’s prices rise."
            case told.DayBroke():
                return "Day breaks, and prices are as printed."
            case told.Finished(who):
                return f"{names[who]} calls it a day."
        return super().event(event, names)

    def ending(self, result: Result, names: Names) -> str:
        hope = max(result.scores.values())
        won = f"{super().ending(result, names).removesuffix('.')} with {hope} Hope"
        return {
            "fell_short": f"{names[0]} ends on {hope} Hope, short of a win.",
            "top_rank": f"{won}: the top rank!",
            "stalled": f"Nothing more can be bought. {won}.",
        }.get(result.ending, f"{won}!")

    def panels(self, sight: MarketSight) -> list[Panel]:
        game, view = sight.game, sight.view
        resources = view.options.deck.resources

        def described(cards: tuple[int | None, ...]) -> tuple[str, ...]:
            return tuple(
                "A hidden card" if card is None else card_text(game.card(card), resources) for card in cards
            )

        title = f"Market{' at Night' if game.night else ''} ({counted(len(game.deck), 'card')} in the deck)"
        panels = [Panel(title, described(view.market) or ("Empty",))]
        if view.shown is not None:
            panels.append(Panel("Turned up", described((view.shown,))))
        if view.hand:
            panels.append(Panel("Hand", described(view.hand)))
        for role, player in enumerate(view.players):
            holdings = (
                f"Buildings: {amounts(player.stock, resources)}",
                f"Permanent: {amounts(game.permanents(role), resources)}",
            )
            panels.append(Panel(f"{sight.names[role]}: {game.hope(role)} of {game.target} Hope", holdings))
        return panels


def _named(sight: MarketSight, card: int) -> str:
    """A sheet may give unlike cards one name. Then it takes more to tell them apart."""
    deck, own = sight.view.options.deck, sight.game.card(card)
    unique = all(other == own for other in deck.cards if other.name == own.name)
    return own.name if unique else f"({card_text(own, deck.resources)})"
