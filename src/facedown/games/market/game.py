"""The Market as a `Game`: it hands each move to its rule, and turns a position into a view and back."""

from functools import lru_cache
from typing import Final, Literal, final

from facedown.core.chance import Chance
from facedown.core.forms import Form
from facedown.core.messages import Events, Move, Result, Role
from facedown.games.market import moves, results, rules
from facedown.games.market.amounts import NOTHING, Triple, less
from facedown.games.market.options import MarketOptions
from facedown.games.market.position import Player, Position
from facedown.games.market.prebuilt import FINISH, TAKES, Settings
from facedown.games.market.view import MarketView, PlayerView

_ONLY: Final[list[list[Role]]] = [[role] for role in range(4)]

# Compiled, a constant is at hand, where an imported name is looked up at every move.
_Gather: Final = moves.Gather
_Explore: Final = moves.Explore
_Decline: Final = moves.Decline
_Purchase: Final = moves.Purchase
_Buy: Final = moves.Buy
_Take: Final = moves.Take
_Draw: Final = moves.Draw
_Sell: Final = moves.Sell
_Sacrifice: Final = moves.Sacrifice


@lru_cache(maxsize=16)
def settings_for(options: MarketOptions, players: int) -> Settings:
    return Settings(options, players, rules.decks_for(players))


@final
class Market(Position):
    @classmethod
    def start(cls, options: MarketOptions, players: int, chance: Chance) -> "Market":
        settings = settings_for(options, players)
        seated = [Player(NOTHING, (), NOTHING, 0) for _ in range(players)]
        game = Market(settings, seated, settings.deck.copy(), 0)
        rules.set_up(game, chance)
        return game

    # Which rule applies.

    def roles(self) -> list[Role]:
        return list(range(len(self.players)))

    def waiting_on(self) -> list[Role]:
        return [] if self.over else _ONLY[self.turn]

    def moves(self, role: Role) -> list[Move]:
        if self.over or role != self.turn:
            return []
        if self.free_resources:
            return TAKES
        player, shown = self.players[role], self.shown
        if self.solo:
            if shown is None:
                return rules.solo_turn_choices(self, player)
            return rules.solo_explore_choices(self, player, shown)
        if shown is None:
            return rules.turn_choices(self, player)
        return rules.explore_choices(self, player, shown)

    def forms(self, role: Role) -> list[Form]:
        if self.solo and not self.over and role == self.turn and FINISH not in self.moves(role):
            return [Form(moves.Finish().label(self), FINISH)]
        return []

    def why_not(self, role: Role, move: Move) -> str | None:
        return moves.why_not(self, role, move)

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        player = self.players[role]
        if type(move) is _Gather:
            rules.gather(self, player, move.gain, events)
        elif type(move) is _Explore:
            if self.solo:
                rules.solo_explore(self, move.discard, chance, events)
            else:
                rules.explore(self, chance, events)
        elif type(move) is _Decline:
            if self.solo:
                rules.solo_decline(self, move.discard, events)
            else:
                rules.decline(self, chance, events)
        elif type(move) is _Purchase:
            rules.purchase(self, player, move.card, events)
        elif type(move) is _Buy:
            rules.buy(self, player, self.pick_up_shown(), events, off_the_deck=True)
        elif type(move) is _Take:
            rules.take_free_resource(self, player, move.gain, events)
        elif type(move) is _Draw:
            rules.solo_gather(self, chance, events)
        elif type(move) is _Sell:
            rules.sell(self, player, move.card, events)
        elif type(move) is _Sacrifice:
            rules.sacrifice(self, player, move.card, events)
        else:
            rules.solo_finish(self, events)
        # A turn lasts until its player has nothing more to answer.
        if self.shown is None and not self.free_resources and not self.over:
            if self.solo:
                rules.solo_end_turn(self, player)
            else:
                rules.end_turn(self, player)

    def result(self) -> Result | None:
        return results.result(self) if self.over else None

    # What pages and programs ask the rules.

    def cost(self, card: int, off_the_deck: bool = False) -> Triple:
        return rules.cost_now(self, card, off_the_deck)

    def price(self, role: Role, card: int, off_the_deck: bool = False) -> Triple:
        """What `role`'s Buildings would pay for a card now."""
        return rules.price(self, self.players[role], card, off_the_deck)

    def missing(self, role: Role, card: int, off_the_deck: bool = False) -> Triple:
        """What `role` lacks for a card now."""
        return less(rules.cost_now(self, card, off_the_deck), rules.buying_power(self.players[role]))

    def would_gain(self, role: Role, amounts: Triple) -> Triple:
        """How much of `amounts` would fit in `role`'s Buildings."""
        return rules.would_gain(self, self.players[role], amounts)

    def market_is_full(self) -> bool:
        return rules.market_is_full(self)

    def rank(self) -> Literal["fell_short", "won", "top_rank"]:
        """What the solo player's Hope earns as it stands."""
        return rules.solo_rank(self)

    # The position as data.

    def view(self, roles: frozenset[Role]) -> MarketView:
        hidden = self.hand if 0 not in roles else ()
        return MarketView(
            self.settings.options,
            tuple([PlayerView(player.stock, player.owned) for player in self.players]),
            tuple(sorted([*self.deck, *hidden])),
            self.first,
            self.turn,
            self.market,
            self.shown,
            self.second_card,
            self.free_resources,
            (None,) * len(hidden) or self.hand,
            self.discards,
            self.night,
            self.over,
        )

    @classmethod
    def from_view(cls, view: MarketView, chance: Chance) -> "Market":
        settings = settings_for(view.options, len(view.players))
        players = [Player(seen.stock, (), NOTHING, 0) for seen in view.players]
        for player, seen in zip(players, view.players, strict=True):
            for card in seen.owned:
                rules.own(player, settings.cards[card])
        game = Market(settings, players, list(view.unseen), view.first)
        game.turn = view.turn
        game.market = view.market
        game.shown = view.shown
        game.second_card = view.second_card
        game.free_resources = view.free_resources
        game.hand = tuple([chance.draw(game.deck) if held is None else held for held in view.hand])
        game.discards = view.discards
        game.night = view.night
        game.over = view.over
        return game

    def copy(self) -> "Market":
        game = Market(self.settings, [player.copy() for player in self.players], self.deck.copy(), self.first)
        game.turn = self.turn
        game.market = self.market
        game.shown = self.shown
        game.second_card = self.second_card
        game.free_resources = self.free_resources
        game.hand = self.hand
        game.discards = self.discards
        game.night = self.night
        game.over = self.over
        return game

    def census(self) -> dict[str, list[str]]:
        cards = [*self.deck, *self.market, *self.hand, *self.discards]
        cards += [card for player in self.players for card in player.owned]
        cards += [] if self.shown is None else [self.shown]
        return {"deck": sorted(self.card(card).name for card in cards)}
