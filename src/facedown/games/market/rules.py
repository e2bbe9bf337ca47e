"""The rules of The Market, with company and alone."""

from typing import Final, Literal, final

from facedown.core.chance import Chance
from facedown.core.errors import Refusal
from facedown.core.forms import Form
from facedown.core.game import Game
from facedown.core.messages import Events, Move, Result, Role
from facedown.games.market import events as told
from facedown.games.market import refusals, scoring
from facedown.games.market.amounts import NOTHING, Trio, covers, less, plus
from facedown.games.market.cards import Card
from facedown.games.market.catalogue import (
    BUY,
    DECLINE,
    DRAW,
    EXPLORE,
    FINISH,
    GATHERS,
    TAKES,
    Catalogue,
    catalogue_for,
    opening_actions,
)
from facedown.games.market.moves import Buy, Decline, Draw, Explore, Gather, Purchase, Sacrifice, Sell, Take
from facedown.games.market.options import MarketOptions
from facedown.games.market.player import Player, without
from facedown.games.market.view import MarketView, PlayerView

# With three or four players, in turn order: nothing, a Synth Light, a Compost, a Fiddlehead.
HEAD_STARTS: Final[list[Trio]] = [(0, 0, 0), (0, 0, 1), (1, 0, 0), (0, 1, 0)]
SACRIFICE_BRINGS: Final = 3

_ONLY: Final[list[list[Role]]] = [[role] for role in range(4)]
_BUY_OR_DECLINE: Final[list[Move]] = [BUY, DECLINE]
_DECLINE_ONLY: Final[list[Move]] = [DECLINE]

# Compiled, a constant is at hand, where an imported name is looked up at every move.
_Gather: Final = Gather
_Explore: Final = Explore
_Decline: Final = Decline
_Purchase: Final = Purchase
_Buy: Final = Buy
_Take: Final = Take
_Draw: Final = Draw
_Sell: Final = Sell


@final
class Market(Game[MarketOptions, MarketView]):
    def __init__(self, catalogue: Catalogue, players: list[Player], deck: list[int], first: Role) -> None:
        self.catalogue = catalogue
        self.players = players
        self.solo = len(players) == 1
        self.target = catalogue.target_alone if self.solo else catalogue.target_with_company
        self.has_twins = catalogue.has_twins or len(players) > 2
        self.deck = deck
        self.first = first
        self.turn = first
        self.market: tuple[int, ...] = ()
        self.shown: int | None = None
        self.second_card = False
        self.free_resources = 0
        self.hand: tuple[int, ...] = ()
        self.discards: tuple[int, ...] = ()
        self.night = False
        self.market_wares = catalogue.wares
        self.over = False

    @classmethod
    def start(cls, options: MarketOptions, players: int, chance: Chance) -> "Market":
        catalogue = catalogue_for(options)
        deck = catalogue.numbers * (2 if players > 2 else 1)
        first = _first_player(options, players, chance)
        game = Market(catalogue, [Player(NOTHING, NOTHING, 0, ()) for _ in range(players)], deck, first)
        if players == 2:
            game.turn = 1 - first
            game.free_resources = 1
        elif players > 2:
            for role in range(players):
                game.players[role].stock = HEAD_STARTS[game.seat(role)]
        return game

    # What may be done.

    def roles(self) -> list[Role]:
        return list(range(len(self.players)))

    def waiting_on(self) -> list[Role]:
        return [] if self.over else _ONLY[self.turn]

    def moves(self, role: Role) -> list[Move]:
        if self.over or role != self.turn:
            return []
        if self.free_resources:
            return TAKES
        if self.shown is not None:
            return self._answers(self.shown)
        if self.solo:
            return self._solo_actions()
        player = self.players[role]
        actions = opening_actions(player.stock, self.catalogue.building_limit, not self.deck)
        # A Gather that gains nothing is for someone who can do nothing else.
        return (self._with_purchases(actions, player) if self.market else actions) or GATHERS

    def forms(self, role: Role) -> list[Form]:
        if self.solo and not self.over and role == self.turn and FINISH not in self.moves(role):
            return [Form("Finish and score now", FINISH)]
        return []

    def why_not(self, role: Role, move: Move) -> str | None:
        return refusals.why_not(self, role, move)

    def _solo_actions(self) -> list[Move]:
        catalogue, wares, player = self.catalogue, self.catalogue.wares, self.players[0]
        actions: list[Move] = []
        if self.deck:
            if len(self.hand) < catalogue.hand_limit:
                actions.append(DRAW)
            if self.market_is_full() and catalogue.discard_first:
                actions += [wares[card].explore_instead for card in self._distinct(self.market)]
            else:
                actions.append(EXPLORE)
        for card in self._distinct(self.hand):
            actions.append(wares[card].sell)
            if catalogue.sacrifice_hand:
                actions.append(wares[card].sacrifice)
        actions = self._with_purchases(actions, player)
        if catalogue.sacrifice_owned and player.owned and (actions or self.market):
            # A variant meant to help must never force anyone to give up what they have bought.
            actions = actions or [FINISH]
            actions += [wares[card].sacrifice for card in self._distinct(player.owned)]
        return actions

    def _with_purchases(self, others: list[Move], player: Player) -> list[Move]:
        """`others` may be a shared list, so it is copied before anything is added."""
        actions, means, wares = others.copy(), player.means(), self.market_wares
        for card in self._distinct(self.market) if self.has_twins else self.market:
            if covers(means, wares[card].cost):
                actions.append(wares[card].purchase)
        return actions

    def _answers(self, shown: int) -> list[Move]:
        can_buy = covers(self.players[self.turn].means(), self.cost(shown, True))
        if self.solo and self.market_is_full():
            declines = [self.catalogue.wares[card].decline_instead for card in self._distinct(self.market)]
            return [BUY, *declines] if can_buy else declines
        return _BUY_OR_DECLINE if can_buy else _DECLINE_ONLY

    def _distinct(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        """Copies of a card are one choice."""
        return tuple(dict.fromkeys(cards)) if self.has_twins else cards

    # Doing it.

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        player = self.players[role]
        if type(move) is _Gather:
            if events is not None:
                events.append(told.Gathered(role, self.would_gain(role, move.gain), self.catalogue.resources))
            player.stock = player.stock_with(move.gain, self.catalogue.building_limit)
        elif type(move) is _Explore:
            if self.solo:
                self._discard_from_market(move.discard, events)
            self._turn_up(chance, events)
        elif type(move) is _Decline:
            if self.solo:
                self._discard_from_market(move.discard, events)
            self._decline(chance, events)
        elif type(move) is _Purchase:
            self.market = without(self.market, move.card)
            self._buy(player, move.card, False, events)
        elif type(move) is _Buy:
            self._buy(player, self._pick_up_shown(), True, events)
        elif type(move) is _Take:
            if events is not None:
                events.append(told.Took(role, self.would_gain(role, move.gain), self.catalogue.resources))
            player.stock = player.stock_with(move.gain, self.catalogue.building_limit)
            self.free_resources -= 1
        elif type(move) is _Draw:
            self._draw(chance, events)
        elif type(move) is _Sell:
            self._sell(move.card, events)
        elif type(move) is Sacrifice:
            self._sacrifice(move.card, events)
        else:
            self._finish(events)
        if self.shown is None and not self.free_resources and not self.over:
            self._end_turn(player)

    def _turn_up(self, chance: Chance, events: Events) -> None:
        card = self.shown = chance.draw(self.deck, "deck")
        if events is not None:
            events.append(told.Explored(self.turn, self.card(card), self.second_card))
        if self.night and self.catalogue.any_explore_brings_day:
            self._set_night(False, events)

    def _pick_up_shown(self) -> int:
        card = self.shown
        assert card is not None
        self.shown = None
        self.second_card = False
        return card

    def _decline(self, chance: Chance, events: Events) -> None:
        was_second = self.second_card
        card = self._pick_up_shown()
        self.market += (card,)
        if events is not None:
            events.append(told.Declined(self.turn, self.card(card)))
        if self.solo:
            self._set_night(False, events)
        elif self.deck and not was_second:
            self.second_card = True
            self._turn_up(chance, events)
        else:
            self.free_resources = 1

    def _buy(self, player: Player, card: int, off_the_deck: bool, events: Events) -> None:
        price = player.price(self.cost(card, off_the_deck))
        player.stock = less(player.stock, price)
        player.own(self.catalogue.wares[card])
        if events is not None:
            names = self.catalogue.resources
            events.append(
                told.Bought(self.turn, self.card(card), price, names, player.hope, not off_the_deck)
            )

    def _discard_from_market(self, card: int | None, events: Events) -> None:
        if card is not None:
            self.market = without(self.market, card)
            self.discards += (card,)
            if events is not None:
                events.append(told.Discarded(self.turn, self.card(card)))

    def _draw(self, chance: Chance, events: Events) -> None:
        card = chance.draw(self.deck, "deck")
        self.hand += (card,)
        if events is not None:
            events += [told.Drew(self.turn), told.DrewCard((self.turn,), self.card(card))]
        self._set_night(self.catalogue.time, events)

    def _sell(self, card: int, events: Events) -> None:
        self.hand = without(self.hand, card)
        self.discards += (card,)
        player, value = self.players[0], self.catalogue.wares[card].cost
        if events is not None:
            events.append(told.Sold(0, self.card(card), self.would_gain(0, value), self.catalogue.resources))
        player.stock = player.stock_with(value, self.catalogue.building_limit)

    def _sacrifice(self, card: int, events: Events) -> None:
        if self.catalogue.sacrifice_owned:
            self.players[0].give_up(self.catalogue.wares[card])
        else:
            self.hand = without(self.hand, card)
        self.discards += (card,)
        self.free_resources = SACRIFICE_BRINGS
        if events is not None:
            events.append(told.Sacrificed(self.turn, self.card(card)))

    def _set_night(self, night: bool, events: Events) -> None:
        if events is not None and night != self.night:
            events.append(told.NightFell() if night else told.DayBroke())
        self.night = night
        self.market_wares = self.catalogue.night_wares if night else self.catalogue.wares

    def _finish(self, events: Events) -> None:
        if self.shown is not None:
            self.discards += (self._pick_up_shown(),)
        self.free_resources = 0
        self.over = True
        if events is not None:
            events.append(told.Finished(self.turn))

    # How it ends.

    def _end_turn(self, player: Player) -> None:
        if self.solo:
            self.over = not self.deck and not self._solo_actions()
        elif player.hope >= self.target or (not self.deck and self._has_stalled()):
            self.over = True
        else:
            self.turn = 0 if player is self.players[-1] else self.turn + 1

    def _has_stalled(self) -> bool:
        """Nobody could buy anything even with full Buildings. A round of empty Gathers implies this."""
        limit = self.catalogue.building_limit
        for player in self.players:
            most = plus(player.permanents, (limit, limit, limit))
            for card in self.market:
                if covers(most, self.market_wares[card].cost):
                    return False
        return True

    def result(self) -> Result | None:
        if not self.over:
            return None
        if self.solo:
            return scoring.alone(self.players[0].hope, self.catalogue)
        return scoring.with_company([player.hope for player in self.players], self.target)

    # Questions that pages and bots ask.

    def card(self, card: int) -> Card:
        return self.catalogue.wares[card].card

    def seat(self, role: Role) -> int:
        """A player's place in the order of turns, from 0."""
        return (role - self.first) % len(self.players)

    def hope(self, role: Role) -> int:
        return self.players[role].hope

    def permanents(self, role: Role) -> Trio:
        return self.players[role].permanents

    def cost(self, card: int, off_the_deck: bool = False) -> Trio:
        """As printed, but for a card in the market at Night."""
        return (self.catalogue.wares if off_the_deck else self.market_wares)[card].cost

    def price(self, role: Role, card: int, off_the_deck: bool = False) -> Trio:
        """What `role`'s Buildings would pay for a card now."""
        return self.players[role].price(self.cost(card, off_the_deck))

    def missing(self, role: Role, card: int, off_the_deck: bool = False) -> Trio:
        """What `role` lacks for a card now."""
        return less(self.cost(card, off_the_deck), self.players[role].means())

    def would_gain(self, role: Role, amounts: Trio) -> Trio:
        """How much of `amounts` would fit in `role`'s Buildings."""
        player = self.players[role]
        return less(player.stock_with(amounts, self.catalogue.building_limit), player.stock)

    def market_is_full(self) -> bool:
        return self.solo and len(self.market) >= self.catalogue.market_limit

    def rank(self) -> Literal["fell_short", "won", "top_rank"]:
        """What the solo player's Hope earns as it stands."""
        return scoring.rank(self.players[0].hope, self.catalogue)

    # The position as data.

    def view(self, roles: frozenset[Role]) -> MarketView:
        hidden = self.hand if 0 not in roles else ()
        return MarketView(
            self.catalogue.options,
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
        catalogue = catalogue_for(view.options)
        players = [Player(seen.stock, NOTHING, 0, ()) for seen in view.players]
        for player, seen in zip(players, view.players, strict=True):
            for card in seen.owned:
                player.own(catalogue.wares[card])
        game = Market(catalogue, players, list(view.unseen), view.first)
        game.turn = view.turn
        game.market = view.market
        game.shown = view.shown
        game.second_card = view.second_card
        game.free_resources = view.free_resources
        game.hand = tuple([chance.draw(game.deck) if held is None else held for held in view.hand])
        game.discards = view.discards
        game._set_night(view.night, None)
        game.over = view.over
        return game

    def copy(self) -> "Market":
        game = Market(
            self.catalogue, [player.copy() for player in self.players], self.deck.copy(), self.first
        )
        game.turn = self.turn
        game.market = self.market
        game.shown = self.shown
        game.second_card = self.second_card
        game.free_resources = self.free_resources
        game.hand = self.hand
        game.discards = self.discards
        game._set_night(self.night, None)
        game.over = self.over
        return game

    def census(self) -> dict[str, list[str]]:
        cards = [*self.deck, *self.market, *self.hand, *self.discards]
        cards += [card for player in self.players for card in player.owned]
        cards += [] if self.shown is None else [self.shown]
        return {"deck": sorted(self.card(card).name for card in cards)}


def _first_player(options: MarketOptions, players: int, chance: Chance) -> Role:
    if players == 1:
        return 0
    seat = chance.roll(players, "first") if options.first == "random" else int(options.first)
    if seat > players:
        raise Refusal(f"Seat {seat} cannot go first: there are only {players} players.")
    return seat - 1
